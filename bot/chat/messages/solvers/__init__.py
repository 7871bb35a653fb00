"""What the solvers say."""
