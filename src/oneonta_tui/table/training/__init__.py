"""Courses, puzzles and the player's own mistakes."""
