import pytest

from games.races.rooms import COUNTDOWN
from tests.rooms import Room


@pytest.fixture
def race(clock, ada, bob, visitor, spare):
    """Ada, Bob and a guest, just after the countdown."""
    room = Room(ada, bob, visitor, minutes=10)
    assert room.do(ada, "start").json()["status"] == "starting"
    clock.shift(COUNTDOWN)
    return room
