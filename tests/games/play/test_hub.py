import asyncio

from games.play.hub import Hub, Push

MOMENT = 0.001


def test_a_push_reaches_only_its_groups_present_members():
    hub, heard, outsider = Hub(), [], []
    hub.join(["a", "b"], heard.append)
    hub.join(["c"], outsider.append)
    hub.deliver(Push("a", {"seq": 1}))
    hub.leave(["a", "b"], heard.append)
    hub.deliver(Push("a", {"seq": 2}))
    assert (heard, outsider) == ([{"seq": 1}], [])


def test_a_delayed_push_stands_for_all_that_come_while_it_waits():
    async def messages_after_each_burst():
        hub, heard, counts = Hub(), [], []
        hub.join(["leaderboard"], heard.append)
        for _ in range(2):
            for _ in range(100):
                hub.deliver(Push("leaderboard", delay=MOMENT))
            # Timers fire in order, so this one ends after all of those.
            await asyncio.sleep(2 * MOMENT)
            counts.append(len(heard))
        return counts

    assert asyncio.run(messages_after_each_burst()) == [1, 2]
