"""Search with all cards known. Web processes import this file, so it must not import Numba."""
