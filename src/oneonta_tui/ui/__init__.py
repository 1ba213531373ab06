"""Everything that a player sees and presses."""
