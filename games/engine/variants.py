from dataclasses import dataclass

LETTERS = "abcdefghij"


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    id: str
    name: str
    columns: int
    passes: tuple[str, ...]
    """The columns of each pass that comes before the last, face-up one."""
    passes_face_up: bool
    spaces_take_kings_only: bool
    last_row: str
    """The columns that the stock's last row reaches."""


def _staircase(letters: str) -> tuple[str, ...]:
    return tuple(letters[start:] for start in range(len(letters)))


IRMGARD = Variant(
    id="irmgard",
    name="Irmgard",
    columns=9,
    passes=("bcdefgh", "cdefg", "def", "e"),
    passes_face_up=False,
    spaces_take_kings_only=True,
    last_row="bcdefgh",
)

VARIANTS = {
    variant.id: variant
    for variant in (
        IRMGARD,
        Variant(
            id="gypsy",
            name="Gypsy",
            columns=8,
            passes=("abcdefgh", "abcdefgh"),
            passes_face_up=False,
            spaces_take_kings_only=False,
            last_row="abcdefgh",
        ),
        Variant(
            id="yeast-dough",
            name="Yeast Dough",
            columns=8,
            passes=("abcdefgh", "abcdefgh"),
            passes_face_up=True,
            spaces_take_kings_only=False,
            last_row="abcdefgh",
        ),
        Variant(
            id="milligan-harp",
            name="Milligan Harp",
            columns=8,
            passes=_staircase("bcdefgh"),
            passes_face_up=False,
            spaces_take_kings_only=False,
            last_row="abcd",
        ),
        Variant(
            id="eternal-triangle",
            name="Eternal Triangle",
            columns=10,
            passes=_staircase("bcdefghij"),
            passes_face_up=True,
            spaces_take_kings_only=True,
            last_row="abcdefghi",
        ),
    )
}


def row_columns(variant: Variant, stock: int) -> list[int]:
    """The columns that the next row reaches, while the stock holds this many cards."""
    letters = LETTERS[: variant.columns] if stock > variant.columns else variant.last_row
    return [LETTERS.index(letter) for letter in letters]
