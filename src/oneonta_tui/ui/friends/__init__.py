"""The screens for playing with friends."""
