"""The parts of the solver that Numba compiles. They work in place and allocate nothing."""
