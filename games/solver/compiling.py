from functools import cache

from games.solver.numba_cache import cache_folder

_FINISHED = "finished"


def is_compiled() -> bool:
    """Whether the kernel can be loaded from disk. This does not import Numba."""
    folder = cache_folder()
    return folder is not None and (folder / _FINISHED).exists()


@cache
def compile_kernel() -> None:
    """Compile the kernel, or load it from disk. Only a process's first call takes any time."""
    # Importing a module of the kernel registers its entry points.
    from games.solver.kernel import blind, exhaust, jit, layer, retrace  # noqa: F401

    jit.compile_entry_points()
    if folder := cache_folder():
        (folder / _FINISHED).touch()
