"""Each game's own table layout, in a package named after the game."""
