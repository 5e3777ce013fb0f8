"""Rewrites games.jsonl and coach-hints.jsonl after a change to a hint, the weights or a message:
python -m tests.vectors.record

It leaves deals.jsonl and wins.jsonl alone, since a seed's cards never change.
"""

import json
import random

from games.coach import hint as coach
from games.coach.network import network_for
from games.engine.hint import hint
from games.engine.moves import play, step_of, take_back
from games.engine.notation import UNDO, Bank, Shift, format_move
from games.engine.position import masked, opening
from games.engine.rules import legal_moves, objection
from games.engine.variants import VARIANTS
from tests.vectors import FOLDER, layout


def observe(position, tried):
    moves, dead_end, can_rearrange = hint(position)
    return {
        "legal": " ".join(map(format_move, legal_moves(position))),
        "hint": [" ".join(map(format_move, moves)), dead_end, can_rearrange],
        "tried": [format_move(tried), objection(position, tried)],
    }


def record(variant, seed, *, straying):
    """Follows the hint to its end, straying at times into any legal move or an undo."""
    dice, position, standing, steps = random.Random(seed), opening(variant, seed), [], []
    while True:
        source, target = dice.randrange(10), dice.randrange(10)
        tried = dice.choice([Bank(source), *(Shift(source, target, n) for n in (1, 1, 2, 3))])
        steps.append(observe(position, tried))
        if not (hinted := hint(position).moves):
            return {"variant": variant.id, "seed": seed, "steps": steps, "final": layout(position)}
        strays = dice.random() < straying
        if strays and standing and dice.random() < 0.5:
            position = take_back(position, standing.pop())
            steps[-1]["move"] = UNDO
        else:
            move = dice.choice(legal_moves(position)) if strays else hinted[0]
            standing.append(step_of(position, move))
            position = play(position, move)
            steps[-1]["move"] = format_move(move)


def record_coach(variant, seed):
    """Follows the coach's hint to its end, straying at times into any legal move."""
    dice, position, steps = random.Random(seed), opening(variant, seed), []
    while hinted := coach.hint(position).moves:
        move = dice.choice(legal_moves(position)) if dice.random() < 0.03 else hinted[0]
        score = network_for(variant).score(masked(position))
        words = " ".join(map(format_move, hinted))
        steps.append({"score": score, "hint": words, "move": format_move(move)})
        position = play(position, move)
    return {"variant": variant.id, "seed": seed, "steps": steps}


if __name__ == "__main__":
    with (FOLDER / "coach-hints.jsonl").open("w") as file:
        for variant in VARIANTS.values():
            print(json.dumps(record_coach(variant, "7"), separators=(",", ":")), file=file)
    with (FOLDER / "games.jsonl").open("w") as file:
        for variant in VARIANTS.values():
            for seed, straying in [("7", 0), ("40004", 0.25)]:
                game = record(variant, seed, straying=straying)
                print(json.dumps(game, separators=(",", ":")), file=file)
