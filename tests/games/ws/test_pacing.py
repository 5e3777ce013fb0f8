import time

from games.ws.base import OTHER_ANSWERS_A_SECOND


def test_a_flood_of_mistakes_is_answered_in_full_but_no_faster_than_the_pace(
    ada, open_socket, settings
):
    socket = open_socket(ada, f"games/{ada.start()['id']}")
    settings.RATE_LIMITS_ON = True
    count, started = 2 * OTHER_ANSWERS_A_SECOND, time.monotonic()
    for _ in range(count):
        socket.connection.send("not JSON")
    assert [socket.answer()["code"] for _ in range(count)] == ["malformed"] * count
    # The first second's worth comes at once. A slow machine only makes this longer.
    assert time.monotonic() - started > 0.9
