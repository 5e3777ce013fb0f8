from games.realtime import pushes
from games.realtime.hub import TOLD_AT_A_TIME
from games.ws import audience
from games.ws.leaderboards import SeedSocket

PATH = "deals/irmgard/1/leaderboard"


def test_a_crowd_shares_one_reading_and_a_few_fetch_their_own(open_socket, ada, bob, monkeypatch):
    readings, read = [], SeedSocket.read_first_page
    monkeypatch.setattr(SeedSocket, "read_first_page", lambda s: readings.append(1) or read(s))
    released = open_socket(bob, PATH)
    viewers = [open_socket(bob, f"{PATH}?shared") for _ in range(TOLD_AT_A_TIME)]
    ada.play(ada.start("1"), ["i*"])
    assert [socket.receive() for socket in [released, *viewers]] == [{"type": "changed"}] * 11
    assert viewers[0].ask({"type": "ping"}) == {"type": "pong"}

    viewers += [open_socket(bob, f"{PATH}?shared") for _ in range(5)]
    bob.play(bob.start("1"), ["i*"])
    page = bob.seed_board("1") | {"me": None}
    for viewer in viewers:
        assert viewer.receive() == {"type": "changed", "crowded": True, "first_page": page}
    assert (released.receive(), readings) == ({"type": "changed"}, [1])
    assert viewers[0].ask({"type": "ping"})["crowded"]


def test_a_heartbeat_makes_up_for_a_push_that_a_crowd_has_lost(open_socket, ada, monkeypatch):
    viewers = [open_socket(ada, f"{PATH}?shared") for _ in range(TOLD_AT_A_TIME + 1)]
    monkeypatch.setattr(pushes, "leaderboards_changed", lambda game: None)
    ada.play(ada.start("1"), ["i*"])
    monkeypatch.setattr(audience, "HEARTBEAT_SECONDS", 0)
    viewers[0].connection.send('{"type": "ping"}')
    assert viewers[1].receive()["first_page"]["count"] == 1
