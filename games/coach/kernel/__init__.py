"""The coach in Numba, for the worker and commands. Web processes never import it."""
