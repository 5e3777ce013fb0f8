import inspect
from pathlib import Path
from pkgutil import resolve_name

RELEASED = Path(__file__).with_name("released_names.txt").read_text().splitlines()


def _what_is_missing(name, *arguments):
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError):
        return [name]
    if not arguments or isinstance(found, property):
        return []
    parameters = inspect.signature(found).parameters
    return [f"{name}({argument})" for argument in arguments if argument not in parameters]


def test_every_released_function_class_and_argument_is_still_there():
    assert [missing for line in RELEASED for missing in _what_is_missing(*line.split())] == []
