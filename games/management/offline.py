"""What the commands that need no database have in common."""

import math
import os
import signal
from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from django.core.management import BaseCommand, CommandError
from django.utils.text import Truncator, slugify

from games.engine.variants import VARIANTS, Variant


class OfflineCommand(BaseCommand):
    requires_system_checks = []
    suppressed_base_arguments = frozenset(
        {"--version", "--verbosity", "--settings", "--pythonpath", "--traceback"}
        | {"--no-color", "--force-color"}
    )  # type: ignore[assignment]

    def run_from_argv(self, argv: list[str]) -> None:
        # There is nothing to clean up, and a KeyboardInterrupt can get lost in Numba's compiler.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        super().run_from_argv(argv)

    def note(self, text: str) -> None:
        self.stderr.write(text, str)


def variant_argument(typed: str) -> Variant:
    if variant := VARIANTS.get(slugify(typed.replace("_", " "))):
        return variant
    raise ArgumentTypeError(f"{quoted(typed)} is none of {', '.join(VARIANTS)}")


def seconds_argument(typed: str) -> float:
    refusal = ArgumentTypeError(f"{quoted(typed)} is not a number above 0, such as 10 or 0.5")
    try:
        seconds = float(typed.strip().removesuffix("s"))
    except ValueError:
        raise refusal from None
    if not 0 < seconds < math.inf:
        raise refusal
    return seconds


def count_argument(typed: str) -> int:
    if not typed.strip().isdecimal() or int(typed) == 0:
        raise ArgumentTypeError(f"{quoted(typed)} is not a whole number above 0, such as 20000")
    return int(typed)


def write_new_file(path: Path, make_text: Callable[[], str]) -> None:
    """A bad path is refused before the text is made, which may take long."""
    if path.exists() or not os.access(path.parent, os.W_OK):
        raise CommandError(f"{path} exists already, or cannot be written to.", returncode=2)
    path.write_text(make_text())


def quoted(typed: str) -> str:
    return repr(Truncator(typed).chars(60))
