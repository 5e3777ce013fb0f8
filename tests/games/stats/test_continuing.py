"""Statistics go on from their stored tally of earlier games, and must equal a full count."""

import random
from uuid import uuid4

from games.engine.variants import IRMGARD
from games.models import Statistics
from games.stats import summary
from tests.people import account
from tests.simulation.site import LINES, OPEN_SEEDS

SEED = OPEN_SEEDS[0]


def test_they_equal_a_full_count_after_any_first_move_win_or_fork(ada, clock, monkeypatch):
    monkeypatch.setattr(summary, "RECENT_GAMES", 3)
    dice, games, continued = random.Random(1), [], 0
    for _ in range(90):
        clock.shift(dice.choice([0, 1, 1, 1]))
        unwon = [game for game in games if game["status"] != "won"]
        if unwon and dice.random() < 0.6:
            game = dice.choice(unwon[-dice.choice([1, 1, 9]) :])
            game |= ada.play(game, LINES[SEED][game["seq"] :][: dice.choice([1, 999])])
        else:
            parent = dice.choice(games)["id"] if games and dice.random() < 0.15 else None
            body = {"id": str(uuid4()), "seed": SEED, "fork_of": parent}
            games.append(ada.post("games", body).json())
        continued += Statistics.objects.filter(is_current=False).exclude(recent_from=None).exists()
        assert ada.get("me/stats").json() == summary.work_out_summary(account("ada"), IRMGARD)
    assert continued > 10
