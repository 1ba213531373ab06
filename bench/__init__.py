"""Benchmarks. Each one runs as `python -m bench.NAME` from the root of the checkout."""
