"""What drives and checks the program, for both the tests and the benchmarks."""
