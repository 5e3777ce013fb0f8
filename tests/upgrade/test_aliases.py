import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from irmgard_site.aliases import ALIASES

ROOT = Path(__file__).parents[2]
MOVED = {old: new for old, new in ALIASES.items() if ":" not in old}
RENAMED = {old: new for old, new in ALIASES.items() if ":" in old}
CONSTANTS = Path(__file__).with_name("released_constants.txt").read_text().split()


@pytest.mark.parametrize("old", MOVED)
def test_a_moved_module_is_the_same_object_however_it_is_imported(old):
    package, _, name = old.rpartition(".")
    names = {}
    exec(f"import {old}; dotted = {old}; from {package} import {name} as plain", names)
    new = import_module(MOVED[old])
    assert names["dotted"] is names["plain"] is sys.modules[old] is new
    assert new.__spec__.name == MOVED[old]


@pytest.mark.parametrize("old", RENAMED)
def test_a_renamed_name_is_the_same_object_as_its_new_one(old):
    module, new = old.partition(":")[0], RENAMED[old]
    assert resolve_name(old) is resolve_name(new if ":" in new else f"{module}:{new}")


def test_an_old_name_works_as_a_programs_first_import_without_django():
    code = "from games.solver.grading import blind_win_rate; print(blind_win_rate.__module__)"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.strip() == "games.solver.win_rate"


def _exists(name):
    try:
        resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


def test_every_released_constant_is_still_there():
    assert [name for name in CONSTANTS if not _exists(name)] == []


def _names_used(path):
    """Imports, their attributes, and strings, which settings and patches use to name code."""
    imported = {}
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                imported[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                yield f"{node.module}.{alias.name}"
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in imported:
            yield f"{imported[node.value.id]}.{node.attr}"
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from node.value.replace(";", " ").split()


def test_our_own_code_uses_no_alias():
    old_names = tuple(f"{old.replace(':', '.')}." for old in ALIASES)
    folders = ("accounts", "benchmarks", "games", "irmgard_site", "scripts", "tests")
    assert [
        f"{path.relative_to(ROOT)}: {name}"
        for folder in folders
        for path in (ROOT / folder).rglob("*.py")
        # record_database.py runs in a clone of the release.
        if path.name not in ("aliases.py", "test_aliases.py", "record_database.py")
        for name in _names_used(path)
        if f"{name}.".startswith(old_names)
    ] == []
