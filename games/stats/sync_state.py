"""Queries with which a device compares its stored games with the server's."""

from collections.abc import Sequence
from typing import TypedDict
from uuid import UUID

from django.db.models import OuterRef, Subquery

from accounts.models import User
from games.models import Entry
from games.play.visible import GameSummary, game_summary

RECENT_GAMES = 50


class GameState(TypedDict):
    id: UUID
    seq: int
    undos: int
    elapsed: float | None
    assisted_from: int | None
    fork_of: UUID | None
    hints: int


def game_states(player: User | None, ids: Sequence[UUID]) -> list[GameState]:
    """How far each game has got. One that is not the player's is left out, as if it were lost."""
    if player is None:
        return []
    fields = "pk", "seq", "undos", "seconds", "assisted_from", "origin", "hints"
    return [
        GameState(
            id=pk,
            seq=seq,
            undos=undos,
            elapsed=seconds,
            assisted_from=assisted,
            fork_of=origin,
            hints=hints,
        )
        for pk, seq, undos, seconds, assisted, origin, hints in player.games.filter(
            pk__in=ids
        ).values_list(*fields)
    ]


def unfinished_game(player: User | None) -> GameSummary | None:
    """Of the player's recent games outside contests, the one last moved in, unless it is won."""
    if player is None:
        return None
    last_entry = Entry.objects.filter(game=OuterRef("pk"), number=OuterRef("seq"))
    recent = (
        player.games.filter(seq__gt=0, topic="")
        .select_related("deal")
        .defer("cards")
        .annotate(moved_at=Subquery(last_entry.values("committed_at")))
        .order_by("-started_at")[:RECENT_GAMES]
    )
    latest = max(recent, key=lambda game: game.moved_at or game.started_at, default=None)
    return game_summary(latest) if latest and not latest.is_won else None
