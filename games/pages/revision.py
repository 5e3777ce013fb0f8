"""Tells the service worker when its copies of the server's pages are out of date."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from games.legal import is_published

ROOT = Path(__file__).parents[2]
SOURCES = [
    "games/pages/**/*.py",
    "games/templatetags/*.py",
    "games/templates/games/**/*.html",
    "games/locale/**/*.mo",
    "irmgard_site/templates/*.*",
    "irmgard_site/locale/**/*.mo",
]


def pages_revision() -> str:
    return _digest_of_sources() + ("-legal" if is_published() else "")


@cache
def _digest_of_sources() -> str:
    paths = sorted(path for pattern in SOURCES for path in ROOT.glob(pattern))
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]
