"""Deals and lines of play that several tests need."""

from games.engine.moves import play, reveals, step_of
from games.engine.notation import parse_move
from games.engine.position import opening
from games.engine.variants import IRMGARD
from tests.positions import play_line
from tests.vectors import load_lines, winning_line

SEED, WIN = winning_line()

DEAD_END = next(game for game in load_lines("games.jsonl") if game["steps"][-1]["hint"][1])


def after(*moves, seed="1"):
    return play_line(opening(IRMGARD, seed), moves)


def resume_after(table, moves, seed=SEED, variant="irmgard"):
    """Sets a game up through the API, and opens it on the table."""
    table.api("me")
    game = table.post("games", seed=seed, variant=variant)
    table.post(f"games/{game['id']}/moves", seq=0, moves=moves)
    return table.open(f"/games/{game['id']}")


def before_the_finish(line=WIN):
    """A winning line, up to where only banks are left."""
    return line[: max(i for i, move in enumerate(line) if not move.endswith("*")) + 1]


def sealed_batches(line, seed):
    """Each ends at a move that shows a card, and comes with the seq at which it starts."""
    position, start = opening(IRMGARD, seed), 0
    for end, move in enumerate(map(parse_move, line), 1):
        if reveals(step_of(position, move)) or end == len(line):
            yield start, line[start:end]
            start = end
        position = play(position, move)
