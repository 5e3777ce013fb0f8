import re
from pathlib import Path
from typing import NamedTuple

from django.urls import get_resolver

ROLES = ["stranger", "guest", "owner", "other", "staff"]


class Row(NamedTuple):
    method: str
    path: str
    outcomes: dict[str, str]


def table():
    lines = Path(__file__).with_name("access.txt").read_text().splitlines()
    cells = [line.split() for line in lines if line and not line.startswith("#")]
    return [Row(method, path, dict(zip(ROLES, rest, strict=True))) for method, path, *rest in cells]


def routes(resolver=None, prefix=""):
    """Each route of the site, spelt as `resolve` spells it, with its view."""
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + str(entry.pattern).removeprefix("^")
        if hasattr(entry, "url_patterns"):
            yield from routes(entry, route)
        else:
            yield route, entry.callback


def filled(route, value):
    return "/" + re.sub(r"\(\?P<.*?\)|<.*?>", lambda _: value, route).removesuffix("$")
