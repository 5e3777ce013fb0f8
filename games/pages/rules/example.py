"""The first moves of a real deal of each variant, played by the engine and explained."""

from typing import NamedTuple

from django.utils.translation import gettext

from games.engine.moves import play, step_of
from games.engine.notation import Bank, DealRow, Move, parse_move
from games.engine.position import Position, opening
from games.engine.variants import Variant
from games.pages.rules import picture
from games.pages.rules.picture import Picture
from games.play.wording import local_card_name


class Example(NamedTuple):
    seed: str
    moves: str


# Each moves a card, moves a run, starts a foundation, fills a space and then deals a row.
EXAMPLES = {
    "irmgard": Example("6", "ga ai2 g* ea deal"),
    "gypsy": Example("46", "hb bc2 b* bf ab deal"),
    "yeast-dough": Example("108", "de hd2 h* ah deal"),
    "milligan-harp": Example("35", "ea ab2 f* ba3 deal"),
    "eternal-triangle": Example("10", "ca ad2 b* ga deal"),
}


class Figure(NamedTuple):
    picture: Picture
    sentences: list[str]


def first_position(variant: Variant) -> Position:
    return opening(variant, EXAMPLES[variant.id].seed)


def worked_example(variant: Variant) -> list[Figure]:
    position, figures = first_position(variant), []
    for move in map(parse_move, EXAMPLES[variant.id].moves.split()):
        sentences = [_instruction(position, move), *_consequences(position, move)]
        figures.append(Figure(picture.of_table(position, move), sentences))
        position = play(position, move)
    ending = gettext("Every column has one new card, whether it fits or not. Now play goes on.")
    return [*figures, Figure(picture.of_table(position, None), [ending])]


def _instruction(position: Position, move: Move) -> str:
    if isinstance(move, DealRow):
        return gettext("When you want new cards, tap the stock to deal a row.")
    source = position.columns[move.source].up
    if isinstance(move, Bank):
        text = gettext("An ace starts a foundation. Move the %(card)s there.")
        return text % {"card": local_card_name(source[-1])}
    target = position.columns[move.target].up
    names = {"card": local_card_name(source[-move.count])}
    if target:
        names["target"] = local_card_name(target[-1])
    if target and move.count == 1:
        text = gettext("Put the %(card)s on the %(target)s: one rank lower, in the other colour.")
    elif target:
        text = gettext(
            "A run moves as one. Put the run that starts with the %(card)s on the %(target)s."
        )
    elif position.variant.spaces_take_kings_only:
        text = gettext("Only a king may fill a space. Move the %(card)s there.")
    elif move.count == 1:
        text = gettext("Any card or run may fill a space. Move the %(card)s there.")
    else:
        text = gettext(
            "Any card or run may fill a space. Move the run that starts with the %(card)s there."
        )
    return text % names


def _consequences(position: Position, move: Move) -> list[str]:
    if isinstance(move, DealRow):
        return []
    if step_of(position, move).turned:
        return [gettext("The hidden card that it covered turns over.")]
    if not play(position, move).columns[move.source].up:
        return [gettext("This leaves a space.")]
    return []
