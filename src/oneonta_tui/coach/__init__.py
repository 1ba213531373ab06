"""Hints and reviews, for any game: the expert, asked about the player's own views."""
