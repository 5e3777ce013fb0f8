import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.players import Player


@pytest.mark.parametrize("route", ["deals/irmgard/1/leaderboard", "me/stats", "me/games"])
def test_queries_do_not_grow_with_rows(ada, route):
    def queries_after_games_by(*players):
        for player in players:
            player.play(player.start("1"), ["i*"])
        with CaptureQueriesContext(connection) as queries:
            assert ada.get(route).status_code == 200
        return len(queries)

    few = queries_after_games_by(ada)
    others = [Player().sign_up(name) for name in ("bob", "cy", "di")]
    assert queries_after_games_by(*others, ada, ada, ada) == few
