"""What `scripts/translations --check` lets through."""

import polib
import pytest

from tests.pseudo_language import ROOT


@pytest.fixture
def catalogues(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    import catalogues

    return catalogues


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ('msgid "Hi %(name)s"\nmsgstr "Hallo %(name)s"', None),
        ('msgid "Hi"\nmsgstr ""', "not translated"),
        ('#, fuzzy\nmsgid "Hi"\nmsgstr "Hallo"', "marked as fuzzy"),
        ('msgid "Hi %(name)s"\nmsgstr "Hallo %(Name)s"', "placeholders or tags differ"),
        ('msgid "Hi %(name)s"\nmsgstr "100% %(name)s"', "placeholders or tags differ"),
        ('msgid "<b>Hi</b>"\nmsgstr "<b>Hallo"', "placeholders or tags differ"),
        ('msgid "one"\nmsgid_plural "%(n)s"\nmsgstr[0] "eins"\nmsgstr[1] "%(n)s"', None),
        ('msgid "one"\nmsgid_plural "%(n)s"\nmsgstr[0] "eins"\nmsgstr[1] ""', "not translated"),
        (
            'msgid "one"\nmsgid_plural "%(n)s"\nmsgstr[0] "%(m)s"\nmsgstr[1] "%(n)s"',
            "placeholders or tags differ",
        ),
    ],
)
def test_a_faulty_translation_is_named(catalogues, source, problem):
    found = [each.partition(":")[0] for each in catalogues.find_problems(polib.pofile(source))]
    assert found == ([problem] if problem else [])


def test_an_update_keeps_translations_drops_unused_ones_and_sorts(catalogues):
    old = polib.pofile('msgid "Won"\nmsgstr "Gewonnen"\n\nmsgid "Gone"\nmsgstr "Weg"')
    extracted = polib.pofile('msgid "Won"\nmsgstr ""\n\nmsgid "New"\nmsgstr ""')
    updated = catalogues.updated(old, extracted, "de")
    assert [(entry.msgid, entry.msgstr) for entry in updated] == [("New", ""), ("Won", "Gewonnen")]
