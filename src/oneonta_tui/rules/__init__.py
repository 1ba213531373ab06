"""The rules of each game: pure values, with no I/O, clock or randomness."""
