import json
from uuid import uuid4

import pytest
from redis import Redis
from websockets import ConnectionClosed

from games.play import rates
from games.pool.sealed import UNTIL_TAKEN, secret_seed
from games.ws.base import ACCESS_ENDED
from tests.faults.listening import hear, listen, watch
from tests.players import PASSWORD
from tests.shipping.visitors import Visitor, eventually


def test_a_move_on_one_reaches_a_watcher_and_a_second_tab_on_the_other(cluster):
    here, there = cluster.webs
    ada = Visitor(here)
    shared, private = (ada.post("games", seed="1") for _ in range(2))
    with watch(there, ada, shared) as watcher, ada.go_to(there).socket(private) as tab:
        hear(watcher, seq=0)
        for game, socket in [(shared, watcher), (private, tab)]:
            for move in ("ce", "deal", "undo"):
                game = ada.go_to(here).play(game, [move])
                assert hear(socket, seq=game["seq"])["board"] == game["board"]


def test_a_process_hears_only_what_its_sockets_want(cluster):
    here, there = cluster.webs
    ada = Visitor(here)
    watched, unwatched = (ada.post("games", seed="1") for _ in range(2))
    with Redis.from_url(cluster.redis.url) as redis:

        def published():
            return redis.info("commandstats").get("cmdstat_publish", {"calls": 0})["calls"]

        with watch(there, ada, watched) as watcher, ada.socket(unwatched) as own:
            hear(watcher, seq=0)
            before = published()
            for _ in range(5):
                unwatched = ada.play(unwatched, ["deal"])
            hear(own, seq=5)
            ada.play(watched, ["deal"])
            hear(watcher, seq=1)
            assert published() == before + 1
        eventually(lambda: not redis.pubsub_channels(f"*{watched['id']}"))


def test_a_move_on_one_reaches_a_race_on_the_other(cluster):
    here, there = cluster.webs
    spare = "INSERT INTO games_deal (variant, seed, sealed_until) VALUES ('irmgard', %s, %s)"
    cluster.sql(spare, secret_seed(), UNTIL_TAKEN)
    ada, bob = Visitor(here), Visitor(there)
    race = f"races/{ada.post('races')['id']}"
    bob.post(f"{race}/join")
    ada.post(f"{race}/start")
    cluster.sql("UPDATE games_race SET starts_at = now()")
    game = ada.post(f"{race}/play")
    with listen(there, race) as room:
        hear(room, type="changed")
        # The first news could still be of the start, but not the second.
        for moves in (1, 2):
            game = ada.play(game, ["deal"])
            hear(room, type="changed")
            assert [racer["moves"] for racer in bob.get(race)["racers"]] == [moves, 0]


def test_of_two_moves_sent_to_both_at_once_exactly_one_is_taken(cluster):
    here, there = cluster.webs
    ada = Visitor(here)
    game, log = ada.post("games", seed="1"), []
    with ada.socket(game) as first, ada.go_to(there).socket(game) as second:
        rivals = {first: ["ce", "undo"], second: ["gb", "undo"]}
        for seq in range(0, 40, 2):
            for socket, moves in rivals.items():
                socket.send(json.dumps({"type": "moves", "seq": seq, "moves": moves, "ref": seq}))
            verdicts = {hear(socket, ref=seq).get("code"): socket for socket in rivals}
            assert verdicts.keys() == {None, "out_of_sync"}
            log += rivals[verdicts[None]]
    assert ada.get(f"games/{game['id']}/moves")["moves"] == log


def test_signing_out_on_one_ends_a_socket_on_the_other(cluster):
    here, there = cluster.webs
    ada = Visitor(there).sign_up(uuid4().hex[:20])
    with ada.socket(ada.post("games")) as socket:
        ada.go_to(here).http.post("/accounts/logout/", headers=ada.credentials)
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(60)
    assert closed.value.rcvd.code == ACCESS_ENDED


def test_a_rate_limit_counts_on_both_together(cluster):
    allowed = rates.RACES.allowance.amount

    def is_shared():
        ada, statuses = Visitor(cluster.webs[0]), []
        for web in cluster.webs * (allowed // 2 + 1):
            answer = ada.go_to(web).http.post("/api/v1/races", json={}, headers=ada.credentials)
            statuses.append(answer.status_code)
        return statuses == [201] * allowed + [429] * 2

    # After an earlier test has stopped Redis, each process counts alone for a while.
    eventually(is_shared, patience=3 * rates.REDIS_REST_SECONDS)


def test_wrong_passwords_count_on_both_together(cluster):
    name = uuid4().hex[:20]
    Visitor(cluster.webs[0]).sign_up(name)
    guesser = Visitor(cluster.webs[0])
    for web, password in zip(cluster.webs * 3, [*"12345", PASSWORD], strict=True):
        form = {"login": name, "password": password}
        page = guesser.go_to(web).http.post(
            "/accounts/login/", data=form, headers=guesser.credentials
        )
    assert "Too many" in page.text
    assert guesser.get("me")["name"] is None
