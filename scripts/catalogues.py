"""Updates the server's catalogues from its source, and lists what is left to translate.

Entries are sorted, unwrapped and without line numbers, so that git can merge them.
"""

import argparse
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

import django
import polib
from compile_catalogues import ROOT, compile_catalogues
from django.conf import settings
from django.core.management import call_command
from django.utils.translation import to_locale

from irmgard_site.config.languages import LANGUAGE_CODE, LANGUAGES

APPS = ["accounts", "games", "irmgard_site"]
PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[sd]|%|\{\w*\}")
TAG = re.compile(r"</?\w+")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/translations", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    only_check = parser.parse_args().check
    settings.configure()
    django.setup()
    problems = []
    for app in APPS:
        for locale in (to_locale(code) for code, _ in LANGUAGES if code != LANGUAGE_CODE):
            path = ROOT / app / "locale" / locale / "LC_MESSAGES" / "django.po"
            name, written = path.relative_to(ROOT), path.read_text() if path.exists() else ""
            catalogue = updated(polib.pofile(written), extract(ROOT / app, locale), locale)
            if not only_check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(str(catalogue))
            elif str(catalogue) != written:
                problems.append(f"{name} is out of date. Run scripts/translations.")
            problems += [f"{name}: {problem}" for problem in find_problems(catalogue)]
    if not only_check:
        compile_catalogues()
    sys.exit("\n".join(problems) or None)


def extract(app: Path, locale: str) -> polib.POFile:
    """The marked messages, untranslated. It works on a copy, since makemessages writes in place."""
    with tempfile.TemporaryDirectory() as copy, chdir(copy):
        skipped = shutil.ignore_patterns("__pycache__", "locale", "migrations", "static")
        shutil.copytree(app, copy, ignore=skipped, dirs_exist_ok=True)
        Path("locale").mkdir()
        call_command("makemessages", locale=[locale], no_location=True, verbosity=0)
        made = Path("locale", locale, "LC_MESSAGES", "django.po")
        return polib.pofile(made.read_text() if made.exists() else "")


def updated(old: polib.POFile, extracted: polib.POFile, locale: str) -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Language": locale,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": extracted.metadata.get("Plural-Forms", "nplurals=2; plural=(n != 1);"),
    }
    known = {_key(entry): entry for entry in old}
    for entry in sorted(extracted, key=_key):
        # Versions of xgettext guess differently at formats, and find_problems needs no flag.
        entry.flags = []
        if before := known.get(_key(entry)):
            entry.msgstr, entry.msgstr_plural = before.msgstr, before.msgstr_plural
            entry.tcomment = before.tcomment
            entry.flags = ["fuzzy"] if before.fuzzy else []
        catalogue.append(entry)
    return catalogue


def find_problems(catalogue: polib.POFile) -> Iterator[str]:
    for entry in catalogue:
        english = entry.msgid_plural or entry.msgid
        *others, last = [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        if entry.fuzzy:
            yield f"marked as fuzzy: {entry.msgid!r}"
        elif not entry.translated():
            yield f"not translated: {entry.msgid!r}"
        # A singular may spell out its number, and so leave out a placeholder.
        elif _markup(last) != _markup(english) or any(
            not _markup(text) <= _markup(english) | _markup(entry.msgid) for text in others
        ):
            yield f"placeholders or tags differ: {entry.msgid!r}"


def _key(entry: polib.POEntry) -> tuple[str, str, str]:
    return entry.msgid, entry.msgctxt or "", entry.msgid_plural


def _markup(text: str) -> set[str]:
    return {*PLACEHOLDER.findall(text), *TAG.findall(text)}


if __name__ == "__main__":
    main()
