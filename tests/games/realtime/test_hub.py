import asyncio
from collections import Counter

from games.realtime.hub import TOLD_AT_A_TIME, Hub, Push

CHANGE = Push("leaderboard", delay=0.01)


def test_a_push_reaches_only_its_groups_present_members():
    hub, heard, outsider = Hub(), [], []
    hub.join(["a", "b"], heard.append)
    hub.join(["c"], outsider.append)
    hub.deliver(Push("a", {"seq": 1}))
    hub.leave(["a", "b"], heard.append)
    hub.deliver(Push("a", {"seq": 2}))
    assert (heard, outsider) == ([{"seq": 1}], [])


async def until_quiet():
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})


def test_a_delayed_push_stands_for_all_that_come_while_it_waits():
    async def messages_after_each_burst():
        hub, heard, counts = Hub(), [], []
        hub.join(["leaderboard"], heard.append)
        for _ in range(2):
            for _ in range(100):
                hub.deliver(CHANGE)
            await until_quiet()
            counts.append(len(heard))
        return counts

    assert asyncio.run(messages_after_each_burst()) == [1, 2]


def test_a_crowd_is_told_in_turns_and_again_if_there_is_news_meanwhile():
    crowd, heard = range(3 * TOLD_AT_A_TIME + 1), []

    async def change_twice():
        hub = Hub()
        for viewer in crowd:
            hub.join(["leaderboard"], lambda game, viewer=viewer: heard.append(viewer))
        hub.deliver(CHANGE)
        while not heard:  # noqa: ASYNC110
            await asyncio.sleep(0)
        assert len(heard) == TOLD_AT_A_TIME
        hub.deliver(CHANGE)
        await until_quiet()

    asyncio.run(change_twice())
    assert Counter(heard) == dict.fromkeys(crowd, 2)
