import gc

import pytest
from hypothesis import settings

# The default spends much of a long run walking through the same objects.
gc.set_threshold(20_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.players", "tests.positions", "tests.simulation")
pytest_plugins = ["tests.fixtures"]


def pytest_itemcollected(item):
    if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
        item.add_marker("database")
