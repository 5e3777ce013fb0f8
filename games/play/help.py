"""Records the help that a game has had: hints, and the coach at the table.

Both run in the browser, so the server has only the client's word. That word can raise a count or
mark a game, but never lowers one or changes a result that is already stored.
"""

from uuid import UUID

from django.db import transaction
from django.db.models import F

from accounts.models import User
from games.models import Game
from games.play.access import lock_player, own_game
from games.play.apply_moves import Draft
from games.play.batches import Batch


def record_help(draft: Draft, batch: Batch) -> None:
    """Notes on a draft, in memory, what its batch says of the help behind its new moves."""
    game = draft.game
    for entry in draft.entries:
        count = batch.hints[entry.number - batch.seq - 1] if batch.hints else None
        if count is not None:
            game.hints = max(game.hints, count)
            if game.hints_counted_to == entry.number - 1:
                game.hints_counted_to = entry.number
        entry.hints = game.hints
    helped_at = batch.assisted_from
    if helped_at is not None and helped_at <= game.seq and not (game.is_assisted or draft.sealed):
        game.assisted_from = max(helped_at, game.seq - len(draft.entries))


@transaction.atomic
def count_served_hint(game: Game) -> None:
    """Counts a hint for the game as it was read. Asking again before the next move adds none."""
    lock_player(game.player_id)
    stored = Game.objects.filter(pk=game.pk).exclude(hint_served_at=game.seq)
    stored.update(hints=F("hints") + 1, hint_served_at=game.seq)


@transaction.atomic
def report_hints(*, player: User, game_id: UUID, hints: int) -> int:
    """Takes a count ahead of the next move, which may be made on another device."""
    game = own_game(lock_player(player.pk), game_id)
    if hints > game.hints and not game.is_won:
        game.hints = hints
        game.save(update_fields=["hints"])
    return game.hints
