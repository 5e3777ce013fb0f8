"""Appends moves to a log, under their player's lock. A whole batch is committed, or none of it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from accounts.models import User
from games import contests
from games.db import queries
from games.db.round_trips import one_round_trip
from games.models import Game, Result
from games.play.access import NO_SUCH_GAME
from games.play.apply_moves import Draft, Known
from games.play.batches import Batch
from games.play.help import record_help
from games.play.refusals import GameFull, NotFound, OutOfSync, Refusal
from games.play.results import record_results
from games.play.visible import VisibleGame, visible_game
from games.play.wording import lazy_number
from games.realtime import pushes

MAX_ENTRIES = 20_000


class Append(NamedTuple):
    player_id: UUID
    game_id: UUID
    batch: Batch


class Stored(NamedTuple):
    players: dict[UUID, User]
    games: dict[UUID, Game]
    rivals: list[Result]


GameOrRefusal = VisibleGame | Refusal


@transaction.atomic
def append_moves(*, player_id: UUID, game_id: UUID, batch: Batch) -> VisibleGame:
    """Append one batch, waiting for its player's lock if need be."""
    appends = [Append(player_id, game_id, batch)]
    [outcome] = _append(appends, _lock_and_read(appends, wait=True))
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


@transaction.atomic
def append_together(appends: Sequence[Append]) -> list[GameOrRefusal | None]:
    """Appends many players' batches in one transaction, with as few queries as one batch takes.

    It never waits for a lock. The result is None for a batch whose player is locked, and for a
    player's second batch. The caller passes those to `append_moves`.
    """
    stored = _lock_and_read(appends, wait=False)
    firsts: dict[UUID, int] = {}
    for place, append in enumerate(appends):
        if append.player_id in stored.players:
            firsts.setdefault(append.player_id, place)
    taken = [appends[place] for place in firsts.values()]
    outcomes = dict(zip(firsts.values(), _append(taken, stored), strict=True))
    return [outcomes.get(place) for place in range(len(appends))]


def _lock_and_read(appends: Sequence[Append], *, wait: bool) -> Stored:
    game_ids = [append.game_id for append in appends]
    with one_round_trip():
        return Stored(
            queries.lock_players([append.player_id for append in appends], wait=wait),
            queries.games_with_deals(game_ids),
            queries.listed_rivals(game_ids),
        )


def _append(appends: Sequence[Append], stored: Stored) -> list[GameOrRefusal]:
    """Takes at most one batch for each player. The caller holds the players' locks."""
    players, games, rivals = stored
    now = timezone.now()
    outcomes: list[GameOrRefusal] = []
    drafts: list[Draft] = []
    for player_id, game_id, batch in appends:
        try:
            draft = draft_batch(players.get(player_id), games.get(game_id), batch, now)
        except Refusal as refusal:
            outcomes.append(refusal)
            continue
        visible = visible_game(draft.game, draft.position)
        outcomes.append(visible)
        if draft.entries:
            drafts.append(draft)
            announce(draft.game, visible)
    if drafts:
        _store(drafts, rivals)
    return outcomes


def draft_batch(
    player: User | None,
    game: Game | None,
    batch: Batch,
    now: datetime,
    known: Known | None = None,
) -> Draft:
    """Checks a batch, and advances the game in memory."""
    if not (player and player.may_play and game and game.player_id == player.pk):
        raise NotFound(NO_SUCH_GAME)
    game._state.fields_cache["player"] = player
    draft = Draft(game, now=now, known=known)
    if new_moves := _not_yet_logged(game, batch):
        if game.seq + len(new_moves) > MAX_ENTRIES:
            raise GameFull(
                _("A game holds at most %(most)s moves. Play the deal again."),
                most=lazy_number(MAX_ENTRIES),
            )
        draft.extend(new_moves, elapsed=batch.elapsed)
        game.played_by_bot |= player.is_bot
        record_help(draft, batch)
    return draft


def _not_yet_logged(game: Game, batch: Batch) -> list[str]:
    overlap = min(game.seq - batch.seq, len(batch.moves))
    if overlap < 0:
        raise OutOfSync(
            ngettext_lazy(
                "The game has only %(count)s move. Fetch it, then send again.",
                "The game has only %(count)s moves. Fetch it, then send again.",
                game.seq,
            ),
            count=game.seq,
        )
    if overlap > 0:
        logged = queries.entries_between(game, batch.seq + 1, batch.seq + overlap)
        if [entry.move for entry in logged] != batch.moves[:overlap]:
            raise OutOfSync(_("The game has moved on elsewhere. Fetch it, then send again."))
    return batch.moves[overlap:]


def _store(drafts: list[Draft], rivals: list[Result]) -> None:
    with one_round_trip():
        queries.insert_entries([entry for draft in drafts for entry in draft.entries])
        queries.update_games([draft.game for draft in drafts])
        record_results(drafts, rivals)
        queries.outdate_statistics([draft.game.pk for draft in drafts if draft.changes_statistics])


def announce(game: Game, visible: VisibleGame) -> None:
    pushes.game_changed(visible, is_shared=game.watch_key is not None)
    if game.is_sealed:
        if game.is_won:
            # After the commit, so that of two last wins at once, one sees the other.
            transaction.on_commit(lambda: contests.close_if_finished(game.deal), robust=True)
        pushes.progress_changed(game.topic)
