"""The crowd's fixture checks each log once a test is over."""

from signal import SIGINT, SIGKILL, SIGQUIT, SIGSTOP

import pytest

from tests.faults.bots import playing_crowd
from tests.faults.listening import hear, watch
from tests.faults.wires import LossySocket
from tests.shipping.visitors import Visitor


def test_a_killed_web_process_disturbs_only_its_own_players_until_it_is_back(cluster, crowd):
    killed, spared = cluster.webs
    killed.stop(SIGKILL)
    crowd.plays_on(crowd.on(spared))
    cluster.mend()
    crowd.plays_on()
    assert all(bot.setbacks for bot in crowd.on(killed))
    assert not any(bot.setbacks for bot in crowd.on(spared))


def test_play_waits_for_a_crashed_postgres_and_then_goes_on(cluster, crowd):
    # It then writes no checkpoint, and must recover from its write-ahead log.
    with cluster.stopped(cluster.postgres, SIGQUIT):
        crowd.until(lambda: all("unavailable" in bot.setbacks for bot in crowd.bots))
    crowd.plays_on()


def test_after_a_restart_of_postgres_not_even_the_first_request_fails(cluster):
    visitors = [Visitor(web) for web in cluster.webs]
    games = [visitor.post("games") for visitor in visitors]
    cluster.postgres.stop(SIGINT)
    cluster.mend()
    for visitor, game in zip(visitors, games, strict=True):
        assert visitor.play(game, ["deal"])["seq"] == 1


@pytest.mark.parametrize("how", [SIGKILL, SIGSTOP], ids=["killed", "frozen"])
def test_play_goes_on_without_redis_and_pushes_resume_with_it(cluster, crowd, how):
    here, there = cluster.webs
    ada = Visitor(here)
    game = ada.post("games")
    with watch(there, ada, game) as far_watcher:
        hear(far_watcher, seq=0)
        with cluster.stopped(cluster.redis, how):
            crowd.plays_on()
            assert Visitor(there).post("games")["seq"] == 0
            with watch(here, ada, game) as near_watcher:
                hear(near_watcher, seq=0)
                game = ada.play(game, ["deal"])
                hear(near_watcher, seq=1)
        # It learns of the move that it missed without waiting for another.
        hear(far_watcher, seq=1)
        ada.play(game, ["deal"])
        hear(far_watcher, seq=2)
    assert not any(bot.setbacks for bot in crowd.bots)


def test_dropped_doubled_and_delayed_messages_leave_each_move_once(cluster):
    with playing_crowd(cluster, [LossySocket] * 2) as crowd:
        wires = [bot.wire for bot in crowd.bots]
        crowd.until(lambda: all(w.mishaps[kind] > 1 for w in wires for kind in w.MISHAPS))
