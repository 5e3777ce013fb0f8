"""Annotations for the TypedDicts that the API returns. `api.schema` puts them in the schema.

Inside `Annotated[...]`, a plain string is the field's description.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from games.engine.variants import VARIANTS


class Format(NamedTuple):
    name: Literal["uuid", "date", "date-time"]


class OneOf:
    def __init__(self, choices: Iterable[object]) -> None:
        self.choices = [str(choice) for choice in choices]


UuidText = Annotated[str, Format("uuid")]
DateText = Annotated[str, Format("date")]
Timestamp = Annotated[str, Format("date-time")]
VariantId = Annotated[str, OneOf(VARIANTS)]
