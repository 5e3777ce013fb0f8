from functools import cache

import pytest

from games.coach.planner import Planner


@pytest.fixture(scope="session")
def planner_for():
    return cache(Planner)
