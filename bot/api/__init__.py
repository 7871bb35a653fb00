"""The solvers as JSON over HTTP."""
