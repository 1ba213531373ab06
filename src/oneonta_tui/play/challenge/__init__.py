"""A game's cards and one player's scores, as a short code. See docs/duplicate.md."""
