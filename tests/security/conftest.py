from types import SimpleNamespace

import pytest

from accounts.models import Token
from games.models import Circle
from games.puzzles.shipped import shipped
from tests.games.ws.conftest import open_socket  # noqa: F401
from tests.players import Player, banking
from tests.vectors import winning_line


@pytest.fixture
def world(daily, ada, bob, staff):
    """Ada, who owns one of everything, and four who are not she. `ids` fills in addresses."""
    seed, line = winning_line()
    game = ada.play(ada.start(seed), banking(line, 1))
    unranked = ada.play(ada.start("2"), ["deal"])
    ada.post(f"games/{game['id']}/analysis")
    ada.post(f"games/{game['id']}/report")
    ada.submit("/accounts/tokens/", label="script")
    guest = Player()
    guest.start()
    ada.submit("/circles", name="Family")
    ids = {
        "circle": Circle.objects.get().pk,
        "invitation": Circle.objects.get().invitation,
        "game": game["id"],
        "unranked": unranked["id"],
        "sealed": ada.play(ada.start_daily(), banking(daily[1], 1))["id"],
        "key": ada.post(f"games/{game['id']}/watch").json()["key"],
        "race": ada.post("races").json()["id"],
        "puzzle": shipped()[0].id,
        "token": Token.objects.get().pk,
    }
    callers = {"stranger": Player(), "guest": guest, "owner": ada, "other": bob, "staff": staff}
    return SimpleNamespace(ids=ids, callers=callers, seq=game["seq"], sealed_seed=daily[0])
