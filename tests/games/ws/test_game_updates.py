import asyncio
import json

from games.ws.game_updates import FollowingSocket


def sent_to_a_stalled_client(first, meanwhile):
    """The seqs that it gets, if these pushes arrive while the first is stuck on its way."""

    async def run():
        sent, stuck, flowing = [], asyncio.Event(), asyncio.Event()

        async def send(event):
            stuck.set()
            await flowing.wait()
            sent.append(json.loads(event["text"])["seq"])

        socket = FollowingSocket()
        socket.base_send, socket.is_open = send, True
        socket.hear({"seq": first})
        await stuck.wait()
        for seq in meanwhile:
            socket.hear({"seq": seq})
        flowing.set()
        await socket.telling
        return sent

    return asyncio.run(run())


def test_a_slow_client_skips_to_the_latest():
    assert sent_to_a_stalled_client(1, range(2, 500)) == [1, 499]


def test_late_and_repeated_pushes_are_not_passed_on():
    assert sent_to_a_stalled_client(5, [5, 4, 5]) == [5]
    assert sent_to_a_stalled_client(5, [7, 6]) == [5, 7]
