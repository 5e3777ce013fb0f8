"""Parses a client's batch of moves, the same way for HTTP and the websocket."""

import json
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.engine.notation import is_well_formed
from games.play.refusals import Malformed, TooLarge
from games.play.wording import lazy_number

MAX_MOVES = 1000
MAX_ELAPSED = 365 * 24 * 60 * 60
MAX_HINTS = 1_000_000


class Batch(NamedTuple):
    seq: int
    """How many entries the sender believes that the log has."""
    moves: list[str]
    elapsed: float | None = None
    hints: list[int | None] | None = None
    """For each move, how many hints the game had shown by then, if the sender knows."""
    assisted_from: int | None = None
    """How many entries the log had when the sender began to get help."""


def too_large() -> TooLarge:
    limit = (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) // 1024
    return TooLarge(_("A request or message holds at most %(size)s KiB."), size=limit)


def decode_object(raw: bytes) -> dict[str, Any]:
    try:
        decoded = json.loads(raw)
    except (ValueError, RecursionError) as error:
        raise Malformed(_("That is not valid JSON.")) from error
    if not isinstance(decoded, dict):
        raise Malformed(_("Send a JSON object."))
    return decoded


def parse_batch(fields: dict[str, Any]) -> Batch:
    seq, moves, elapsed = fields.get("seq"), fields.get("moves"), fields.get("elapsed")
    # isinstance() would take true and false for numbers.
    if type(seq) is not int or seq < 0:
        raise Malformed(_("seq must be a whole number: how many moves the game has so far."))
    if not isinstance(moves, list) or not moves:
        raise Malformed(_("moves must be a list of at least one move."))
    if len(moves) > MAX_MOVES:
        raise TooLarge(_("Send at most %(most)s moves at a time."), most=lazy_number(MAX_MOVES))
    for place, move in enumerate(moves, 1):
        if not isinstance(move, str) or not is_well_formed(move):
            raise Malformed(
                _(
                    "Item %(place)s of moves is not a move. "
                    "Moves look like ae, ae3, a*, deal or undo."
                ),
                place=place,
            )
    if elapsed is not None and not (type(elapsed) in (int, float) and 0 <= elapsed <= MAX_ELAPSED):
        raise Malformed(_("elapsed must be a number of seconds, from 0 up to a year."))
    assisted_from = fields.get("assisted_from")
    if assisted_from is not None and (type(assisted_from) is not int or assisted_from < 0):
        raise Malformed(_("assisted_from must be a whole number of moves."))
    return Batch(seq, moves, elapsed, _parse_hints(fields.get("hints"), len(moves)), assisted_from)


def _parse_hints(hints: Any, moves: int) -> list[int | None] | None:
    if hints is None:
        return None
    counts = hints if isinstance(hints, list) else [hints] * moves
    if len(counts) != moves or not all(
        count is None or (type(count) is int and count >= 0) for count in counts
    ):
        raise Malformed(_("hints must be a whole number, or a list with one for each move."))
    # Capped and not refused, since a refusal would hold up the moves for good.
    return [count and min(count, MAX_HINTS) for count in counts]
