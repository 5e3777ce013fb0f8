from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games import contests
from games.db import queries
from games.engine.moves import play, reveals, step_of, take_back
from games.engine.notation import UNDO, parse_move
from games.engine.position import Position, banked
from games.engine.rules import why_illegal
from games.models import Entry, Game
from games.play.refusals import IllegalMove, PastReveal
from games.play.wording import lazy_reason


class Peak(NamedTuple):
    """The entry at which a game first had this many cards banked."""

    entry: Entry
    banked: int
    undos: int


class Known(NamedTuple):
    """What a draft would otherwise have to decode, or to read from the log."""

    position: Position
    undoable: Sequence[Entry] = ()
    """The entries that the next undos would take back, in that order."""


class Draft:
    """Checks new moves against the engine and advances a game in memory. It saves nothing."""

    def __init__(self, game: Game, *, now: datetime, known: Known | None = None) -> None:
        self.game = game
        self.now = now
        self.sealed = game.is_sealed
        self.was_unplayed = game.seq == 0
        self.position = known.position if known else game.position
        self.entries: list[Entry] = []
        self.peaks: list[Peak] = []
        self._by_number = {entry.number: entry for entry in known.undoable} if known else {}

    @property
    def changes_statistics(self) -> bool:
        return self.was_unplayed or self.game.is_won

    def known(self, *, undos: int) -> Known:
        """For the game's next draft, with the entries for up to this many undos."""
        undoable: list[Entry] = []
        entry = self._by_number.get(self.game.standing)
        while entry and len(undoable) < undos:
            undoable.append(entry)
            entry = self._by_number.get(entry.beneath)
        return Known(self.position, undoable)

    def extend(self, moves: list[str], *, elapsed: float | None = None) -> None:
        game = self.game
        if self.sealed and game.opens_at:
            elapsed = round((self.now - game.opens_at).total_seconds(), 3)
        if elapsed is not None:
            game.seconds = max(game.seconds or 0.0, float(elapsed))
        was_in_time = game.counts_until is not None and game.counted_stock is None
        is_in_time = was_in_time and contests.is_in_time(game, self.now)
        if moves and was_in_time and not is_in_time:
            game.counted_stock = len(self.position.stock)
        last = game.seq + len(moves)
        for number, move in enumerate(moves, game.seq + 1):
            entry = Entry(
                game_id=game.pk,
                number=number,
                move=move,
                committed_at=self.now,
                seconds=game.seconds,
            )
            if game.is_won:
                raise _illegal(entry, _("The game is already won."))
            if move == UNDO:
                self._undo(entry, moves_after=last - number)
            else:
                self._play(entry, is_last=number == last)
            self.entries.append(entry)
        game.seq = last
        game.position = self.position
        if is_in_time:
            game.counted_moves, game.counted_banked = game.seq, game.most_banked

    def _play(self, entry: Entry, *, is_last: bool) -> None:
        game, move = self.game, parse_move(entry.move)
        if reason := why_illegal(self.position, move):
            raise _illegal(entry, lazy_reason(reason))
        step = step_of(self.position, move)
        # Refuse before reading the next move, or its legality would reveal the hidden card.
        if self.sealed and reveals(step) and not is_last:
            raise PastReveal(
                _("Move %(number)s (%(move)s) shows a new card, so it must end its batch."),
                number=entry.number,
                move=entry.move,
            )
        self.position = play(self.position, move)
        entry.turned, entry.banked_card = step.turned, step.banked_card or ""
        entry.beneath, game.standing = game.standing, entry.number
        self._by_number[entry.number] = entry
        if step.banked_card and banked(self.position) > game.most_banked:
            game.most_banked = banked(self.position)
            self.peaks.append(Peak(entry, game.most_banked, game.undos))

    def _undo(self, entry: Entry, *, moves_after: int) -> None:
        game = self.game
        if not game.standing:
            raise _illegal(entry, _("There is nothing to undo."))
        if game.standing not in self._by_number:
            # The rest of the batch may be undos too, so read that many earlier entries now.
            nearby = queries.entries_between(game, game.standing - moves_after, game.standing)
            self._by_number |= {earlier.number: earlier for earlier in nearby}
        undone = self._by_number[game.standing]
        self.position = take_back(self.position, undone.step)
        game.standing = undone.beneath
        game.undos += 1


def _illegal(entry: Entry, reason: object) -> IllegalMove:
    message = _("Move %(number)s (%(move)s) is not allowed. %(reason)s")
    return IllegalMove(message, number=entry.number, move=entry.move, reason=reason)
