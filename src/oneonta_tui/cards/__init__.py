"""Cards, tricks, options, and what every game provides: pure values, with no I/O or clock."""
