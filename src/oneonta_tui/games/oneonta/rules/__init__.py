"""The rules of Oneonta: pure values, with no I/O, clock or randomness."""
