"""The queries of the move path. Each serves any number of games."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import F

from accounts.models import User
from games.models import Entry, Game, Result


def lock_players(player_ids: Collection[UUID], *, wait: bool) -> dict[UUID, User]:
    """The lock of `access.lock_player`. Without `wait`, players locked by others are left out."""
    players = User.objects.select_for_update(no_key=True, skip_locked=not wait)
    return {player.pk: player for player in players.filter(pk__in=player_ids)}


def games_with_deals(game_ids: Collection[UUID]) -> dict[UUID, Game]:
    return Game.objects.select_related("deal").in_bulk(game_ids)


def entries_between(game: Game, first: int, last: int) -> list[Entry]:
    return list(game.entries.filter(number__range=(first, last)))


def listed_rivals(game_ids: Collection[UUID]) -> list[Result]:
    return list(
        Result.objects.filter(
            listed=True, player__games__in=game_ids, deal=F("player__games__deal")
        ).exclude(game__in=game_ids)
    )


def insert_entries(entries: Sequence[Entry]) -> None:
    Entry.objects.bulk_create(entries)


def update_games(games: Sequence[Game], fields: Sequence[str]) -> None:
    Game.objects.bulk_create(
        games, update_conflicts=True, unique_fields=["id"], update_fields=fields
    )


def upsert_results(results: Sequence[Result], fields: Sequence[str]) -> None:
    Result.objects.bulk_create(
        results,
        update_conflicts=True,
        unique_fields=["game", "in_contest", "undo_free"],
        update_fields=fields,
    )
