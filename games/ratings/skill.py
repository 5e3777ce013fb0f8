"""Skill from places, by the Weng-Lin method."""

from collections.abc import Mapping
from hashlib import sha256
from math import ceil
from typing import NamedTuple
from uuid import UUID

from openskill.models import PlackettLuce

MODEL = PlackettLuce()
LARGEST_GROUP = 16
"""The method's work grows as the square of the field, so a larger one is rated in groups."""
SETTLED_AFTER = 10


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    contests: int = 0

    @property
    def rating(self) -> int:
        return round(1500 + 25 * (self.mu - MODEL.mu))

    @property
    def is_provisional(self) -> bool:
        return self.contests < SETTLED_AFTER


def skills_after(
    topic: str, ranks: Mapping[UUID, int], before: Mapping[UUID, Skill]
) -> dict[UUID, Skill]:
    """The groups are as good as random, but the same contest always gives the same ones."""
    players = sorted(ranks, key=lambda player: sha256(f"{topic} {player}".encode()).digest())
    after = {player: before.get(player, Skill()) for player in players}
    groups = ceil(len(players) / LARGEST_GROUP) if len(players) > 1 else 0
    for group in (players[first::groups] for first in range(groups)):
        teams = [[MODEL.rating(after[player].mu, after[player].sigma)] for player in group]
        rated = MODEL.rate(teams, ranks=[ranks[player] for player in group])
        for player, [new] in zip(group, rated, strict=True):
            after[player] = Skill(new.mu, new.sigma, after[player].contests + 1)
    return after
