"""How the machines choose their moves, and how long they take over them."""

import random
from collections.abc import Callable, Sequence
from itertools import accumulate

from games.engine.hint import hint
from games.engine.moves import play, reveals, step_of
from games.engine.notation import DEAL, Bank, Move
from games.engine.position import Position, masked
from games.engine.purposes import candidates
from games.engine.rules import objection

Player = Callable[[Position], Sequence[Move]]
"""Given a masked position, the next moves. None ends its game."""

CASUAL, STEADY, EXPERT = STRENGTHS = (1, 2, 3)
SECONDS_A_SHIFT = {CASUAL: 7.0, STEADY: 5.5, EXPERT: 4.5}
SECONDS_A_BANK = 1.8
SECONDS_TO_LOOK = {False: 2.0, True: 6.0}
"""After a card has turned, and after a row has been dealt."""
MOST_MOVES = 600


def casual(position: Position) -> Sequence[Move]:
    """Any useful move."""
    moves = candidates(position) or ([DEAL] if position.stock else [])
    return random.sample(moves, min(1, len(moves)))


def steady(position: Position) -> Sequence[Move]:
    return hint(position).moves[:1]


WITHOUT_THE_COACH: dict[int, Player] = {CASUAL: casual, STEADY: steady}


def play_out(player: Player, position: Position, strength: int) -> tuple[list[Move], list[float]]:
    """The moves of a whole game, each checked by the engine, and the clock at each."""
    line: list[Move] = []
    pauses, looking = [], SECONDS_TO_LOOK[True]
    while len(line) < MOST_MOVES and (moves := player(masked(position))):
        for move in moves:
            if reason := objection(position, move):
                raise ValueError(f"A machine chose an illegal move. {reason}")
            usual = SECONDS_A_BANK if isinstance(move, Bank) else SECONDS_A_SHIFT[strength]
            pauses.append((looking + usual) * random.lognormvariate(0, 0.4))
            looking = SECONDS_TO_LOOK[move == DEAL] * reveals(step_of(position, move))
            line.append(move)
            position = play(position, move)
    return line, [round(clock, 1) for clock in accumulate(pauses)]
