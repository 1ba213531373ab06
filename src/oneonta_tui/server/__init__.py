"""`oneonta serve`: an always-on card room with no screen of its own."""
