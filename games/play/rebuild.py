"""Rebuilds a game's cached fields and results from its log."""

from itertools import takewhile
from typing import NamedTuple

from games import contests
from games.engine.notation import is_well_formed
from games.engine.position import opening
from games.models import Entry, Game, Result
from games.play.apply_moves import Draft
from games.play.refusals import IllegalMove
from games.play.results import results_at


class BrokenLog(Exception):
    """A log is the only record of play, so nothing can repair one."""


class Replayed(NamedTuple):
    game: Game
    """Unsaved. Only its `FROM_LOG` fields mean anything."""
    results: list[Result]


def replay_log(game: Game, log: list[Entry]) -> Replayed:
    for number, entry in enumerate(log, 1):
        if entry.number != number:
            raise BrokenLog(f"Move {number} is missing.")
        if not is_well_formed(entry.move):
            raise BrokenLog(f"Move {number} ({entry.move}) is not a move.")

    # It has no topic, so it is not sealed, and a batch may be of any length.
    fresh = Game(id=game.pk, deal=game.deal, counts_until=game.counts_until)
    fresh.seconds = log[-1].seconds if log else None
    fresh.position = opening(game.deal.rules, game.deal.seed)
    draft = Draft(fresh, now=game.started_at)
    in_time = list(takewhile(lambda entry: contests.is_in_time(game, entry.committed_at), log))
    try:
        for batch in filter(None, (in_time, log[len(in_time) :])):
            draft.now = batch[0].committed_at
            draft.extend([entry.move for entry in batch])
    except IllegalMove as refusal:
        raise BrokenLog(str(refusal)) from refusal

    for stored, played in zip(log, draft.entries, strict=True):
        if _for_undo(stored) != _for_undo(played):
            raise BrokenLog(f"Move {stored.number} ({stored.move}) would be undone wrongly.")
    # The stored entries know when they were committed, and in what order.
    peaks = [peak._replace(entry=log[peak.entry.number - 1]) for peak in draft.peaks]
    return Replayed(fresh, results_at(game, peaks))


def _for_undo(entry: Entry) -> tuple[object, ...]:
    return entry.turned, entry.banked_card, entry.beneath
