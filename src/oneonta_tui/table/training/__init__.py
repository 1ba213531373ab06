"""Solving puzzles, with no screen."""
