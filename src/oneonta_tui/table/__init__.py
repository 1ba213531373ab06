"""A game's whole life, with no screen: one person's place at it, and all that is kept of it."""
