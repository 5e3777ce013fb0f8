"""The pages that scripts/preview_images.py photographs. They are here for their translations."""

from base64 import b64encode
from collections.abc import Iterator

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext

from games.engine.moves import play
from games.engine.notation import DEAL
from games.engine.variants import IRMGARD, VARIANTS, Variant
from games.pages.rules import picture
from games.pages.rules.example import first_position


def pages(font: bytes) -> Iterator[tuple[str, str]]:
    """Each image's file name, without its ending, and its HTML."""
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            for name, (variant, heading, line) in _images().items():
                position = first_position(variant)
                context = {
                    "font": b64encode(font).decode(),
                    "heading": heading,
                    "line": line,
                    "picture": picture.of_layout(play(position, DEAL)),
                }
                yield f"{name}-{language}", render_to_string("games/preview_image.html", context)


def _images() -> dict[str, tuple[Variant, str, str]]:
    line = gettext("Solitaire with two decks, free to play")
    return {
        **{each.id: (each, each.name, line) for each in VARIANTS.values()},
        "games": (VARIANTS["eternal-triangle"], gettext("The five games"), line),
        "daily": (IRMGARD, gettext("The daily solitaire"), gettext("The same cards for everyone")),
    }
