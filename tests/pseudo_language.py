"""A made-up language, in which any plain English that is left was never marked for translation.

Each message becomes ⟦Ŵîţĥ áççéñţš···⟧ and a third longer, as German is. It is never shipped.
"""

import re
import string
from pathlib import Path

import allauth
import django
import polib
import rest_framework

CODE = "en-xa"
ROOT = Path(__file__).resolve().parent.parent

_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"
)
_MARKUP = re.compile(r"(%%|%(?:\(\w+\))?[sdr]|\{\w*\}|<[^>]*>|&#?\w+;)")


def disguise(english: str) -> str:
    pieces = _MARKUP.split(english)
    pieces[::2] = [words.translate(_ACCENTED) for words in pieces[::2]]
    padding = re.sub(r"(.{6})", r"\1 ", "·" * (len("".join(pieces[::2])) // 3))
    return f"⟦{''.join(pieces)}{padding}⟧"


def write_catalogue(folder: Path, locale: str = "en_XA") -> Path:
    """Covers our messages and the libraries'. Returns the folder, for LOCALE_PATHS."""
    homes = [*ROOT.iterdir(), Path(django.__path__[0], "conf"), Path(allauth.__path__[0])]
    homes += [*Path(django.__path__[0], "contrib").iterdir(), Path(rest_framework.__path__[0])]
    entries = {}
    for home in homes:
        for compiled in home.glob("locale/de/LC_MESSAGES/django.mo"):
            entries |= {(each.msgctxt, each.msgid): each for each in polib.mofile(str(compiled))}
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    for (context, english), entry in entries.items():
        disguised = polib.POEntry(msgid=english, msgctxt=context, msgid_plural=entry.msgid_plural)
        if entry.msgid_plural:
            disguised.msgstr_plural = {0: disguise(english), 1: disguise(entry.msgid_plural)}
        else:
            disguised.msgstr = disguise(english)
        catalogue.append(disguised)
    (folder / locale / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
    catalogue.save_as_mofile(str(folder / locale / "LC_MESSAGES" / "django.mo"))
    return folder
