"""Rates imagined players of known strength. See docs/ratings.md."""

import random
import statistics
from uuid import UUID

from benchmarks.report import figure
from games.ratings.skill import Skill, skills_after

LUCK = 1.0
"""The spread of one player's results, as a multiple of the spread of the players' strengths."""


def rank_correlation(players: int, *, contests: int, seed: int) -> float:
    dice = random.Random(seed)
    strengths = {UUID(int=number): dice.gauss() for number in range(players)}
    skills: dict[UUID, Skill] = {}
    for contest in range(contests):
        results = {player: dice.gauss(strength, LUCK) for player, strength in strengths.items()}
        skills = skills_after(str(contest), _ranks(results), skills)
    true, rated = _ranks(strengths), _ranks({player: skills[player].mu for player in skills})
    return statistics.correlation([true[each] for each in true], [rated[each] for each in true])


def _ranks(values: dict[UUID, float]) -> dict[UUID, int]:
    best_first = sorted(values, key=values.__getitem__, reverse=True)
    return {player: rank for rank, player in enumerate(best_first, 1)}


def main() -> None:
    for players, sites in ((3, 200), (10, 200), (100, 20), (10_000, 1)):
        found = [rank_correlation(players, contests=30, seed=seed) for seed in range(sites)]
        name = f"{players:,} players, mean of {sites} sites"
        figure(name, statistics.fmean(found), "rank correlation", at_least=0.9)


if __name__ == "__main__":
    main()
