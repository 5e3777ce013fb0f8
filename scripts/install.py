"""Brings a clone up to date. It runs before anything is installed, so it is plain Python."""

import hashlib
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / "bin"
FRONTEND = ROOT / "frontend"
BUILD = ROOT / "irmgard_site" / "static" / "app"
SYSTEM_PYTHON = "/usr/bin/python3"
NEEDS_NODE = "Irmgard needs Node 20.19 or a later 20, or Node 22.12 or later, with npm"


def check_machine() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Irmgard needs Python 3.11 or later.")
    _check_platform()
    check_node()


def install(requirements: str) -> None:
    check_machine()
    lock, modules = ROOT / "requirements" / requirements, FRONTEND / "node_modules"
    _when_stale(
        VENV / f"{lock.stem}.stamp",
        [lock, ROOT / "pyproject.toml"],
        "Installing Python packages",
        lambda: _install_python(lock),
    )
    _when_stale(
        ROOT / "irmgard_site" / "locale" / "compiled.stamp",
        _catalogues(),
        "Compiling the translations",
        lambda: _run(BIN / "python", "scripts/compile_catalogues.py"),
    )
    _when_stale(
        modules / "lock.stamp",
        [FRONTEND / "package-lock.json"],
        "Installing Node packages",
        lambda: _run("npm", "ci", "--silent", "--include=dev", cwd=FRONTEND),
    )
    _when_stale(
        BUILD / ".stamp",
        _frontend_sources(),
        "Building the frontend",
        lambda: _run("npm", "run", "--silent", "build", "--", "--logLevel=warn", cwd=FRONTEND),
    )


def _check_platform() -> None:
    if platform.system() == "Windows":
        sys.exit("Irmgard does not run on Windows itself. Use WSL 2, or Docker: see README.md.")
    if any(VENV.glob("lib/*/site-packages/numba")):
        return  # Somebody may have built it by hand.
    is_intel_mac = (platform.system(), platform.machine()) == ("Darwin", "x86_64")
    if is_intel_mac or "musl" in str(sysconfig.get_config_var("HOST_GNU_TYPE")):
        sys.exit(
            "The solver needs Numba, which has no build for Intel Macs or for Alpine Linux. "
            "Use Docker there: see README.md. On Apple silicon, use a Python built for arm64."
        )


def check_node() -> None:
    """The range is Vite's, and is also in frontend/package.json."""
    if not (shutil.which("node") and shutil.which("npm")):
        sys.exit(f"{NEEDS_NODE}: see nodejs.org.")
    answer = subprocess.run(["node", "--version"], capture_output=True, text=True, check=False)
    version = tuple(map(int, re.findall(r"\d+", answer.stdout)[:2]))
    if not ((20, 19) <= version < (21, 0) or version >= (22, 12)):
        sys.exit(f"{NEEDS_NODE}. This one says: {(answer.stdout or answer.stderr).strip()}")


def _install_python(lock: Path) -> None:
    if not (BIN / "pip").exists():
        python = _python_for_tests() if lock.stem == "dev" else sys.executable
        print(f"Making .venv with {python}…", flush=True)
        _run(python, "-m", "venv", VENV)
    pip = (BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    _run(*pip, "--require-hashes", "--requirement", lock)
    _run(*pip, "--no-deps", "--editable", ROOT)


def _python_for_tests() -> str:
    """Distributions optimise their Python. One that was compiled without takes a half longer."""
    if "--enable-optimizations" in str(sysconfig.get_config_var("CONFIG_ARGS")):
        return sys.executable
    if platform.system() != "Linux" or not Path(SYSTEM_PYTHON).exists():
        return sys.executable
    is_alike = f"import ensurepip, sys; sys.exit(sys.version_info[:2] != {sys.version_info[:2]})"
    answer = subprocess.run([SYSTEM_PYTHON, "-c", is_alike], capture_output=True, check=False)
    return sys.executable if answer.returncode else SYSTEM_PYTHON


def _catalogues() -> list[Path]:
    return sorted(ROOT.glob("*/locale/*/LC_MESSAGES/django.po"))


def _frontend_sources() -> list[Path]:
    folders = [FRONTEND / "src", FRONTEND / "build", FRONTEND / "public"]
    paths = [*FRONTEND.iterdir(), *(path for folder in folders for path in folder.rglob("*"))]
    paths.append(ROOT / "games" / "pages" / "page_routes.json")
    paths += [ROOT / "games/journey/levels.json", ROOT / "games/puzzles/shipped.json"]
    paths += (ROOT / "games" / "coach" / "weights").iterdir()
    return sorted(path for path in paths if path.is_file())


def _when_stale(stamp: Path, inputs: Iterable[Path], doing: str, work: Callable[[], None]) -> None:
    digest = hashlib.sha256()
    for path in inputs:
        digest.update(bytes(path) + path.read_bytes())
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        print(f"{doing}…", flush=True)
        work()
        stamp.write_text(digest.hexdigest())


def _run(*command: str | Path, cwd: Path = ROOT) -> None:
    if subprocess.run(command, cwd=cwd, check=False).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
