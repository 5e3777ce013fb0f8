import json
from functools import reduce
from pathlib import Path

import pytest

from benchmarks.choose_lessons import LESSONS, checked
from games.coach.planner import Planner
from games.engine.moves import play
from games.engine.notation import parse_move
from games.engine.position import opening
from games.engine.variants import IRMGARD

FILE = Path(__file__).parents[3] / "frontend/src/screens/learn/lessons.json"


@pytest.mark.parametrize("name", LESSONS)
def test_the_coach_bears_out_each_position_and_its_figures(name):
    positions = json.loads(FILE.read_text())[name]
    assert len(positions) == 3
    for each in positions:
        moves = map(parse_move, each.pop("moves").split())
        position = reduce(play, moves, opening(IRMGARD, each.pop("seed")))
        assert checked(Planner(IRMGARD), LESSONS[name], position) == each
