"""The computer players. Each is given a View and nothing else."""
