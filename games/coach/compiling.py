from games.coach.planner import Planner
from games.engine.moves import play
from games.engine.notation import DEAL
from games.engine.position import opening
from games.engine.variants import IRMGARD


def compile_kernel() -> None:
    """Compiles all that a plan needs, or loads it from disk, by making one that looks ahead."""
    position = opening(IRMGARD, "1")
    while len(position.stock) > IRMGARD.columns:
        position = play(position, DEAL)
    Planner(IRMGARD).plan(position)
