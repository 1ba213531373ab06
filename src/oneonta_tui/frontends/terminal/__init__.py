"""Terminals: cells go out, keys and clicks come in, and each is left as it was found."""
