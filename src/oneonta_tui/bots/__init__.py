"""Computer players. Each gets a view and a seed, and nothing else."""
