"""Lists the public names of a clone's Python, with the parameters of each function and method.

`released_names.txt` is its output for release 09447b8: `python python_names.py CLONE`.
`released_constants.txt` is its output with `--constants` after that.
"""

import ast
import sys
from pathlib import Path

PACKAGES = ("accounts", "games", "irmgard_site")


def _names(body, prefix):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            arguments = [argument.arg for argument in node.args.args + node.args.kwonlyargs]
            yield prefix + node.name, [name for name in arguments if name not in ("self", "cls")]
        elif isinstance(node, ast.ClassDef):
            yield prefix + node.name, []
            methods = [member for member in node.body if isinstance(member, ast.FunctionDef)]
            yield from _names(methods, f"{prefix}{node.name}.")


def _constants(body, prefix):
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                names = target.elts if isinstance(target, ast.Tuple) else [target]
                yield from ((prefix + name.id, []) for name in names if isinstance(name, ast.Name))


def public_names(clone, find=_names):
    for path in sorted(path for name in PACKAGES for path in (clone / name).rglob("*.py")):
        parts = path.relative_to(clone).with_suffix("").parts
        if not {"migrations", "kernel"} & set(parts):
            for name, arguments in find(ast.parse(path.read_text()).body, ""):
                if not any(part.startswith("_") for part in name.split(".")):
                    yield " ".join(
                        [f"{'.'.join(parts).removesuffix('.__init__')}:{name}", *arguments]
                    )


if __name__ == "__main__":
    find = _constants if "--constants" in sys.argv else _names
    print(*public_names(Path(sys.argv[1]), find), sep="\n")
