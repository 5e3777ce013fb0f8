from games.engine.moves import play
from games.engine.notation import parse_move
from games.engine.position import Column, Position
from games.engine.rules import objection
from games.engine.variants import IRMGARD


def arrange(*columns, stock="", foundations=(0,) * 8, variant=IRMGARD):
    """Columns are written "2C 3C | 9H 8S", with the face-down cards before the bar."""
    padded = [*columns, *[""] * (variant.columns - len(columns))]
    parts = [column.rpartition("|") for column in padded]
    return Position(
        variant,
        tuple(Column(tuple(down.split()), tuple(up.split())) for down, _, up in parts),
        tuple(stock.split()),
        tuple(foundations),
    )


def play_line(position, moves):
    for move in map(parse_move, moves):
        assert objection(position, move) is None
        position = play(position, move)
    return position
