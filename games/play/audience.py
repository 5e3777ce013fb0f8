"""What others may see of a game: its replay, and its moves live if the player shares a link."""

from typing import TypedDict
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Max

from accounts.models import User
from games.models import Game
from games.play import pushes
from games.play.access import lock_player, own_game
from games.play.refusals import NotFound, Sealed
from games.play.visible import VisibleGame, logged_moves, visible_game


class Replay(TypedDict):
    id: str
    variant: str
    seed: str
    player: str | None
    topic: str | None
    moves: list[str]


class WatchedGame(VisibleGame):
    player: str | None


def replay(game_id: UUID, viewer: User | None) -> Replay:
    """Others get the log as far as the game's result. Its player and moderators get all of it."""
    missing = NotFound("There is no such replay.")
    game = Game.objects.select_related("deal", "player").filter(pk=game_id).first()
    if game is None:
        raise missing
    length = game.seq
    if not (viewer and (viewer == game.player or viewer.has_perm("games.view_game"))):
        length = game.results.aggregate(last=Max("moves"))["last"]
        if not length or game.removed or not game.player.is_active:
            raise missing
    if game.is_sealed:
        raise Sealed("This deal is still sealed. Its replays open when it closes.")
    return {
        "id": str(game.pk),
        "variant": game.deal.variant,
        "seed": game.deal.seed,
        "player": game.player.name,
        "topic": game.topic or None,
        "moves": logged_moves(game)[:length],
    }


@transaction.atomic
def invite_watchers(*, player: User, game_id: UUID) -> UUID:
    game = own_game(lock_player(player.pk), game_id)
    if game.is_sealed:
        raise Sealed("Nobody can watch a sealed game until its contest closes.")
    if game.watch_key is None:
        game.watch_key = uuid4()
        game.save(update_fields=["watch_key"])
    return game.watch_key


@transaction.atomic
def dismiss_watchers(*, player: User, game_id: UUID) -> None:
    game = own_game(lock_player(player.pk), game_id)
    game.watch_key = None
    game.save(update_fields=["watch_key"])
    pushes.recheck_access(game.player)


def find_watched(key: UUID) -> Game:
    games = Game.objects.select_related("deal", "player")
    if game := games.filter(watch_key=key, player__is_active=True).first():
        return game
    raise NotFound("Nobody is sharing a game at this link, or they have stopped.")


def watched_game(game: Game) -> WatchedGame:
    return {**visible_game(game), "player": game.player.name}
