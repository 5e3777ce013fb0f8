"""Which names may be chosen. Each refusal names its cause."""

import re
from collections.abc import Callable

import icu
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.names import keys_of, tidy

MAX_LENGTH = 30
MAX_MARKS_ON_A_LETTER = 4
# ICU's check for a dot that a letter's own dot would hide. PyICU has no name for it.
_HIDDEN_OVERLAY = 256

_INVISIBLE = icu.UnicodeSet("[[:Default_Ignorable_Code_Point:][:Cc:][:Cf:]]")
_LETTERS = icu.UnicodeSet("[:L:]")
_DIGITS = icu.UnicodeSet("[:Nd:]")
_MARKS = icu.UnicodeSet("[[:Mn:][:Mc:]]")
# The last is the dot that Japanese puts between the parts of a foreign name.
_SEPARATORS = " _.-'\u30fb"

_ONE_SCRIPT = icu.SpoofChecker()
# This level counts kana with kanji as one script, and Hangul with hanja.
_ONE_SCRIPT.setRestrictionLevel(icu.URestrictionLevel.SINGLE_SCRIPT_RESTRICTIVE)
_ONE_SCRIPT.setChecks(icu.USpoofChecks.RESTRICTION_LEVEL)
_HIDDEN_MARKS = icu.SpoofChecker()
_HIDDEN_MARKS.setChecks(icu.USpoofChecks.INVISIBLE | _HIDDEN_OVERLAY)


def validate_name(typed: str) -> None:
    name = tidy(typed)
    if len(name) > MAX_LENGTH:
        raise ValidationError(_("A name has at most %(most)s characters.") % {"most": MAX_LENGTH})
    _check_characters(name)
    _check_marks(name)
    _check_one_script(name)
    _check_not_like_a_guest(name)


def validate_not_staff_title(name: str) -> None:
    """Only whoever runs the site may make an account with such a name."""
    # Translators: a list, not a sentence. Give every usual form, separated by commas.
    titles = _in_every_language(lambda: _("Admin, Administrator, Moderator"))
    for title in (title.strip() for listed in titles for title in listed.split(",")):
        if _resembles(name, title):
            message = _(
                "Names that look like “%(name)s” are kept for the people who run this site."
            )
            raise ValidationError(message % {"name": title})


def _resembles(name: str, reserved: str) -> bool:
    return any(
        ours == theirs
        for form in (reserved, reserved.upper())
        for ours, theirs in zip(keys_of(name), keys_of(form), strict=True)
    )


def _check_characters(name: str) -> None:
    if _INVISIBLE.containsSome(name):
        raise ValidationError(
            _("That name contains an invisible character. Type it again instead of pasting it.")
        )
    for character in name:
        is_allowed = any(kind.contains(character) for kind in (_LETTERS, _DIGITS, _MARKS))
        if not is_allowed and character not in _SEPARATORS:
            message = _(
                "A name cannot contain “%(character)s”. "
                "Use letters, digits, spaces and these signs: _ . - '"
            )
            raise ValidationError(message % {"character": character})
    if not (name and (_LETTERS.contains(name[0]) or _DIGITS.contains(name[0]))):
        raise ValidationError(_("A name must start with a letter or a digit."))


def _check_marks(name: str) -> None:
    kinds = "".join(
        "M" if _MARKS.contains(c) else "L" if _LETTERS.contains(c) else " " for c in name
    )
    if " M" in kinds or "M" * (MAX_MARKS_ON_A_LETTER + 1) in kinds or _HIDDEN_MARKS.check(name):
        raise ValidationError(_("That name has a stray accent, or too many accents on one letter."))


def _check_one_script(name: str) -> None:
    for end, second in enumerate(name, 1):
        if _ONE_SCRIPT.check(name[:end]):
            first = next((c for c in name[:end] if _ONE_SCRIPT.check(c + second)), name[0])
            message = _(
                "That name mixes alphabets: “%(first)s” and “%(second)s” belong to different ones, "
                "even if they do not look it. Type the name again in one alphabet."
            )
            raise ValidationError(message % {"first": first, "second": second})


def _check_not_like_a_guest(name: str) -> None:
    message = _("Names that look like “%(name)s” are kept for players without an account.")
    for label in _in_every_language(lambda: _("A guest")):
        if _resembles(name, label):
            raise ValidationError(message % {"name": label})
    keys = keys_of(name)
    for example in _in_every_language(lambda: _("Guest %(number)s") % {"number": 2}):
        # In a skeleton, 0 and 1 have become o and l.
        pattern = re.escape(keys_of(example).folded_skeleton).replace("2", r"[\dol]+")
        if re.fullmatch(pattern, keys.skeleton) or re.fullmatch(pattern, keys.folded_skeleton):
            raise ValidationError(message % {"name": example})


def _in_every_language(words: Callable[[], str]) -> list[str]:
    translated = []
    for code in dict(settings.LANGUAGES):
        with translation.override(code):
            translated.append(words())
    return translated
