"""Reads settings as people type them. A message names the setting, and never quotes a secret."""

import os
import re
from contextlib import suppress
from ipaddress import IPv6Address
from unicodedata import normalize
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured

ON = {"on", "true", "yes", "y", "ok", "enabled"}
OFF = {"off", "false", "no", "n", "none", "disabled"}
QUOTES = {'""', "''", "“”", "\u2018\u2019"}

ESCAPE_PASSWORD = (
    "seems to have a / or ? in its password or user name, or a stray @. "
    "Inside a URL, write / as %2F, ? as %3F, @ as %40 and % as %25."
)
BAD_PORT = "has a port that is not a number up to 65535, or lacks the @ between password and host."


class BadSetting(ImproperlyConfigured):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name} {problem}")


def text(name: str) -> str:
    """Empty if it is not set. `$OTHER` stands for the variable of that name."""
    value = _unquoted(os.environ.get(name, ""))
    if not value.startswith("$"):
        return value
    if (other := value.lstrip("$").strip("{}")) == name or other not in os.environ:
        raise BadSetting(name, "begins with $, but no other variable of that name is set.")
    return _unquoted(os.environ[other])


def _unquoted(value: str) -> str:
    """Some launchers, such as `docker run --env-file`, pass on the quotes around a value."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] + value[-1] in QUOTES else value


def flag(name: str, *, default: bool) -> bool:
    return parse_flag(name, value) if (value := text(name)) else default


def parse_flag(name: str, value: str) -> bool:
    if value.lower() in ON | OFF:
        return value.lower() in ON
    with suppress(ValueError):
        return int(value) != 0
    raise BadSetting(name, f"must be on or off, not {value!r}.")


def seconds(name: str, *, default: int) -> int:
    value = text(name)
    if value.lower() in OFF:
        return 0
    if value and not re.fullmatch(r"\+?[0-9]+([ ,_][0-9]{3})*", value):
        raise BadSetting(name, f"must be a whole number of seconds, such as 3600, not {value!r}.")
    return int(re.sub(r"\D", "", value) or default)


def choice(name: str, *choices: str) -> str:
    """The first is the default."""
    if (value := text(name).lower() or choices[0]) not in choices:
        raise BadSetting(name, f"is {' or '.join(choices)}, not {value!r}.")
    return value


def items(name: str) -> list[str]:
    return re.findall(r"""[^\s,;"']+""", text(name))


def hosts(name: str) -> list[str]:
    return [_host(name, item) for item in items(name)]


def _host(name: str, item: str) -> str:
    """As Django compares it with a Host header: without scheme or port, and in ASCII."""
    if item == "*":
        return item
    with suppress(ValueError):
        return f"[{IPv6Address(item)}]"
    with suppress(ValueError):
        url = urlsplit(item if "://" in item else f"//{item}")
        if url.path.strip("/"):
            raise BadSetting(name, "holds a path, but the site must have a name to itself.")
        host, _ = url.hostname or "", url.port
        if ":" in host:
            return f"[{IPv6Address(host)}]"
        subdomains = "." if host.startswith((".", "*.")) else ""
        labels = host.removeprefix("*.").strip(".").split(".")
        host = ".".join(map(_ascii_label, labels))
        if re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", host):
            return subdomains + host
    shown = item.rpartition("@")[2]
    raise BadSetting(name, f"must list names such as cards.example, and {shown!r} is not one.")


def _ascii_label(label: str) -> str:
    # Python's "idna" codec would turn ß into ss, which browsers no longer do.
    return (
        label if label.isascii() else f"xn--{normalize('NFC', label).encode('punycode').decode()}"
    )


def split_url(name: str, url: str, example: str) -> SplitResult:
    """Refuses a URL that would be misread, since errors about its host could show its password."""
    if not re.match(r"[a-z][a-z0-9+]*://", url, re.IGNORECASE):
        raise BadSetting(name, f"must be a URL, such as {example}.")
    # These are safe to escape: no setting has a fragment, and only a host has brackets.
    credentials, at, rest = url.replace("#", "%23").rpartition("@")
    try:
        parts = urlsplit(credentials.replace("[", "%5B").replace("]", "%5D") + at + rest)
    except ValueError:
        raise BadSetting(name, f"cannot be read as a URL, such as {example}.") from None
    if "@" in parts.path or any("@" in pair.partition("=")[0] for pair in parts.query.split("&")):
        raise BadSetting(name, ESCAPE_PASSWORD)
    for address in parts.netloc.rpartition("@")[2].split(","):
        port = address.rpartition("]")[2].partition(":")[2]
        if port and not (port.isascii() and port.isdigit() and int(port) < 2**16):
            problem = ESCAPE_PASSWORD if at and "@" not in parts.netloc else BAD_PORT
            raise BadSetting(name, problem)
    return parts
