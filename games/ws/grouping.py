import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")

MAX_GROUP = 100


class GroupingQueue(Generic[Item, Answer]):
    """A lone item is handled at once, and those that arrive meanwhile are handled together."""

    def __init__(
        self,
        handle: Callable[[list[Item]], Awaitable[Sequence[Answer]]],
        *,
        rest: float = 0,
        at_once: int = 1,
    ) -> None:
        """`rest` is the seconds to wait after each group, which makes the next one larger.

        Up to `at_once` groups are handled side by side.
        """
        self._handle, self._rest, self._at_once = handle, rest, at_once
        self._waiting: list[tuple[Item, asyncio.Future[Answer]]] = []
        self._draining: list[asyncio.Task[None]] = []

    def add(self, item: Item) -> asyncio.Future[Answer]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        self._draining = [task for task in self._draining if not task.done()]
        if len(self._draining) < self._at_once:
            self._draining.append(asyncio.create_task(self._drain()))
        return answer

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:MAX_GROUP], self._waiting[MAX_GROUP:]
            answers = await self._handle([item for item, _ in group])
            for (_, future), answer in zip(group, answers, strict=True):
                if not future.cancelled():
                    future.set_result(answer)
            if self._rest and len(self._waiting) < MAX_GROUP:
                await asyncio.sleep(self._rest)
