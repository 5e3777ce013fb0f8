"""Serializers for request bodies and query strings."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema_field
from rest_framework import serializers

from games.engine.notation import WELL_FORMED
from games.engine.variants import IRMGARD, VARIANTS
from games.play.batches import MAX_ELAPSED, MAX_HINTS, MAX_MOVES
from games.play.deal_input import NO_SUCH_VARIANT
from games.play.refusals import UnreadableSeed

Serializer = serializers.Serializer[Any]

# Listed so that our catalogue replaces these of DRF's translations, which are informal in German.
gettext_noop("Ensure this value is greater than or equal to {min_value}.")
gettext_noop("Ensure this value is less than or equal to {max_value}.")

DAY_PATH = [
    OpenApiParameter(
        "day",
        location="path",
        description="YYYY-MM-DD, or `today`.",
        examples=[OpenApiExample("Today", "today")],
    )
]
DEAL_PATH = [
    OpenApiParameter("variant", location="path", enum=list(VARIANTS)),
    OpenApiParameter(
        "seed",
        location="path",
        description="In any typed form.",
        examples=[OpenApiExample("A seed", "617")],
    ),
]


class VariantField(serializers.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        messages = {"invalid_choice": NO_SUCH_VARIANT}
        super().__init__(list(VARIANTS), error_messages=messages, **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        return VARIANTS[super().to_internal_value("-".join(str(data).lower().split()) or "?")]

    def to_representation(self, value: Any) -> Any:
        return value.id


class SeedField(serializers.CharField):
    """Passes text on untouched: the engine's parser has the better messages."""

    def run_validation(self, data: Any = serializers.empty) -> Any:
        is_empty, data = self.validate_empty_values(data)
        if not is_empty and not isinstance(data, str):
            raise UnreadableSeed(
                _('Send the seed as a string, such as "617": seeds exceed 64 bits.')
            )
        return data


class IdField(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        # DRF would take a number, or true.
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Owned(Serializer):
    owner = IdField(
        required=False, allow_null=True, help_text="Refuse unless the caller is this player."
    )


class NewGame(Owned):
    variant = VariantField(required=False, allow_null=True)
    seed = SeedField(required=False, allow_null=True, help_text="In any typed form, or a link.")
    id = IdField(required=False, allow_null=True, help_text="Makes a retry harmless.")
    fork_of = IdField(
        required=False, allow_null=True, help_text="Counts as one with this game in statistics."
    )
    assisted = serializers.BooleanField(
        required=False, help_text="The solver or the coach helps, so it sets no result."
    )
    age = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=MAX_ELAPSED,
        help_text="For a game begun offline: how many seconds ago.",
    )


HINT_COUNT = {"type": "integer", "minimum": 0}


@extend_schema_field(
    {"oneOf": [HINT_COUNT, {"type": "array", "items": HINT_COUNT | {"nullable": True}}]}
)
class HintCounts(serializers.JSONField):
    """Only for the schema: `parse_batch` reads it."""


class Moves(Serializer):
    """A batch is stored whole or not at all."""

    seq = serializers.IntegerField(min_value=0)
    moves = serializers.ListField(
        child=serializers.RegexField(f"^(?:{WELL_FORMED.pattern})$"),
        min_length=1,
        max_length=MAX_MOVES,
    )
    elapsed = serializers.FloatField(
        required=False, allow_null=True, min_value=0, max_value=MAX_ELAPSED
    )
    hints = HintCounts(
        required=False,
        allow_null=True,
        help_text="How many hints the game has shown, or a list of that count at each move.",
    )
    assisted_from = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=0,
        help_text="Moves after this many were made with a coach. Ignored while the deal is sealed.",
    )


class HintCount(Serializer):
    hints = serializers.IntegerField(min_value=0, max_value=MAX_HINTS)


class LogQuery(Serializer):
    def get_fields(self) -> dict[str, Any]:
        # "from" is a Python keyword, so it cannot be an attribute.
        return {"from": serializers.IntegerField(default=0, min_value=0)}


class PageQuery(Serializer):
    page = serializers.IntegerField(default=1, min_value=1, max_value=1_000_000)


class LeaderboardQuery(PageQuery):
    undo = serializers.ChoiceField(["any", "none"], default="any", allow_blank=True)
    help = serializers.ChoiceField(
        ["any", "none"],
        default="any",
        allow_blank=True,
        help_text="`none` ranks play without undo or hint.",
    )
    among = serializers.ChoiceField(
        ["everyone", "following"],
        default="everyone",
        allow_blank=True,
        help_text="`following` ranks only the caller and those whom they follow.",
    )


class VariantQuery(Serializer):
    variant = VariantField(default=IRMGARD)


class HistoryQuery(PageQuery, VariantQuery):
    seed = SeedField(required=False)
