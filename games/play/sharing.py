"""What others may see of a game: its replay, and its moves live if the player shares a link."""

from datetime import timedelta
from typing import Annotated, TypedDict
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.json_types import UuidText, VariantId
from games.models import Game
from games.play.access import lock_player, own_game
from games.play.refusals import NotFound, Sealed
from games.play.visible import VisibleGame, logged_moves, visible_game
from games.realtime import pushes

FOLLOWS_FOR = timedelta(hours=12)
"""A link that has been on one game for longer is likely forgotten, and must not show new ones."""


class Replay(TypedDict):
    id: UuidText
    variant: VariantId
    seed: str
    player: str | None
    topic: str | None
    moves: list[str]


class WatchedGame(VisibleGame):
    player: str | None
    idle_seconds: Annotated[float, "Since the last move, or since the game was shared."]


class WatchLink(TypedDict):
    key: Annotated[UUID | None, "For /watch/{key} and /ws/watch/{key}."]
    game: Annotated[UUID | None, "The game that the key shows."]


def replay(game_id: UUID, viewer: User | None) -> Replay:
    return find_replay(game_id, viewer)[1]


def find_replay(game_id: UUID, viewer: User | None) -> tuple[Game, Replay]:
    """Others get the log as far as the game's result. Its player and moderators get all of it."""
    missing = NotFound(_("There is no such replay."))
    game = Game.objects.select_related("deal", "player").filter(pk=game_id).first()
    if game is None:
        raise missing
    length = game.seq
    if not (viewer and (viewer == game.player or viewer.has_perm("games.view_game"))):
        length = game.results.aggregate(last=Max("moves"))["last"]
        if not length or not contests.is_public(game):
            raise missing
    if game.is_sealed:
        raise Sealed(_("This deal is still sealed. Its replays open when it closes."))
    return game, {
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
        raise Sealed(_("Nobody can watch a sealed game until its contest closes."))
    return game.watch_key or _give_key(game, uuid4())


@transaction.atomic
def dismiss_watchers(*, player: User, game_id: UUID) -> None:
    game = own_game(lock_player(player.pk), game_id)
    _end_links(player, Game.objects.filter(pk=game.pk))


def current_link(player: User | None) -> WatchLink:
    """The link that the player last made or moved."""
    game = _shared_games(player).first() if player else None
    return {"key": game.watch_key, "game": game.pk} if game else {"key": None, "game": None}


@transaction.atomic
def move_link(*, player: User, game_id: UUID) -> WatchLink:
    """Moves the player's watch link to this game. A sealed game or an old link ends it instead."""
    game = own_game(lock_player(player.pk), game_id)
    if game.watch_key:
        return {"key": game.watch_key, "game": game.pk}
    shared = _shared_games(player)
    left = shared.filter(shared_at__gt=timezone.now() - FOLLOWS_FOR).first()
    if left is None or left.watch_key is None or game.is_sealed:
        _end_links(player, shared)
        return {"key": None, "game": None}
    _end_links(player, shared.filter(pk=left.pk))
    return {"key": _give_key(game, left.watch_key), "game": game.pk}


@transaction.atomic
def end_all_links(*, player: User) -> None:
    _end_links(player, _shared_games(lock_player(player.pk)))


def find_watched(key: UUID) -> Game:
    games = Game.objects.select_related("deal", "player")
    if game := games.filter(watch_key=key, player__is_active=True).first():
        return game
    raise NotFound(_("Nobody is sharing a game at this link, or they have stopped."))


def watched_game(game: Game) -> WatchedGame:
    last_move = game.entries.filter(number=game.seq).values_list("committed_at", flat=True)
    active_at = max([game.shared_at or game.started_at, *last_move])
    return {
        **visible_game(game),
        "player": game.player.name,
        "idle_seconds": round((timezone.now() - active_at).total_seconds(), 1),
    }


def _shared_games(player: User) -> QuerySet[Game]:
    shared = player.games.filter(watch_key__isnull=False)
    return shared.order_by(F("shared_at").desc(nulls_last=True))


def _give_key(game: Game, key: UUID) -> UUID:
    game.watch_key, game.shared_at = key, timezone.now()
    game.save(update_fields=["watch_key", "shared_at"])
    return key


def _end_links(player: User, games: QuerySet[Game]) -> None:
    if games.update(watch_key=None, shared_at=None):
        pushes.recheck_access(player)
