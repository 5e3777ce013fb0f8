"""Chooses deals whose win rates fall evenly. Only the command `choose_journey` imports this."""

from collections.abc import Iterator
from typing import NamedTuple

from games.coach.narrow_players import NarrowPlayers
from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.solver.solve import shorten, solve
from games.solver.win_rate import blind_win_rate

GUIDED_SEED = "5032"
"""The first deal. Its first six moves show each rule, and the guide plays them."""
EASIEST, HARDEST = 0.97, 0.005
STEEPNESS = 1.25
"""Above 1, the rates fall faster at first, and the last ten are all hard."""
GAMES = 200


class Chosen(NamedTuple):
    seed: str
    win_rate: float
    line: list[str]


def choose(count: int, *, among: int, seconds: float) -> Iterator[Chosen]:
    """From seeds 1 to `among`, easiest first. `seconds` are spent on shortening each win."""
    players = NarrowPlayers(IRMGARD)
    rates = {str(seed): _win_rate(players, str(seed)) for seed in range(1, among + 1)}
    # A deal that none of them ever wins may need sight of the hidden cards.
    rates = {seed: rate for seed, rate in rates.items() if rate > 0 and seed != GUIDED_SEED}
    chosen = [_nearest(rates, _target(index / (count - 1))) for index in range(1, count)]
    first = GUIDED_SEED, _win_rate(players, GUIDED_SEED)
    for seed, rate in [first, *sorted(chosen, key=lambda pair: -pair[1])]:
        start = opening(IRMGARD, seed)
        line = solve(start, seconds=60).moves
        yield Chosen(seed, rate, shorten(start, line, seconds=seconds))


def _win_rate(players: NarrowPlayers, seed: str) -> float:
    """Two unlike kinds of player count equally, so that neither's blind spots set the order."""
    start = opening(IRMGARD, seed)
    return (blind_win_rate(start, games=GAMES) + players.win_rate(start)) / 2


def _target(share: float) -> float:
    return float(HARDEST + (EASIEST - HARDEST) * (1 - share) ** STEEPNESS)


def _nearest(rates: dict[str, float], target: float) -> tuple[str, float]:
    seed = min(rates, key=lambda seed: abs(rates[seed] - target))
    return seed, rates.pop(seed)
