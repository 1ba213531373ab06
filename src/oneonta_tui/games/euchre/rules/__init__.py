"""The rules of Euchre: pure values, with no I/O, clock or randomness."""
