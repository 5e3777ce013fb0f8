from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Entry, Game, Statistics
from games.play import pushes
from games.play.access import lock_player, own_game
from games.play.batches import Batch
from games.play.draft import Draft
from games.play.refusals import GameFull, OutOfSync
from games.play.results import record_results
from games.play.visible import VisibleGame, visible_game

MAX_ENTRIES = 20_000


@transaction.atomic
def append_moves(*, player_id: UUID, game_id: UUID, batch: Batch) -> VisibleGame:
    """The only way that a move gets into a log: the whole batch is committed, or none of it."""
    game = own_game(lock_player(player_id), game_id)
    new_moves = _not_yet_logged(game, batch)
    if not new_moves:
        return visible_game(game)
    if game.seq + len(new_moves) > MAX_ENTRIES:
        raise GameFull(f"A game holds at most {MAX_ENTRIES:,} moves. Play the deal again.")

    was_unplayed = game.seq == 0
    draft = Draft(game, now=timezone.now(), elapsed=batch.elapsed)
    draft.extend(new_moves)
    Entry.objects.bulk_create(draft.entries)
    game.save(update_fields=Draft.GAME_FIELDS)
    if not game.is_assisted:
        record_results(game, draft.peaks)
    if was_unplayed or game.is_won:
        Statistics.objects.filter(player=game.player, variant=game.deal.variant).delete()

    visible = visible_game(game)
    pushes.game_changed(visible)
    if game.is_sealed:
        pushes.progress_changed(game.topic)
    return visible


def _not_yet_logged(game: Game, batch: Batch) -> list[str]:
    overlap = min(game.seq - batch.seq, len(batch.moves))
    if overlap < 0:
        raise OutOfSync(f"The game has only {game.seq} moves. Fetch it, then send again.")
    if overlap > 0:
        logged = game.entries.filter(number__range=(batch.seq + 1, batch.seq + overlap))
        if list(logged.values_list("move", flat=True)) != batch.moves[:overlap]:
            raise OutOfSync("The game has moved on elsewhere. Fetch it, then send again.")
    return batch.moves[overlap:]
