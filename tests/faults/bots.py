"""Clients that keep to the documented protocol: send a batch until it is acknowledged."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from games.engine.moves import play
from games.engine.notation import UNDO, format_move
from games.engine.position import opening
from games.engine.rules import legal_moves
from games.engine.variants import IRMGARD
from tests.faults.errands import Errands
from tests.faults.wires import Http, Socket
from tests.shipping.visitors import Visitor, eventually

THINKING_SECONDS = 0.05
RETRY_SECONDS = 0.1
PATIENCE_SECONDS = 120


def wander(seed):
    """Endless legal play, with no pattern in which a doubled or lost move could hide."""
    chance, positions = random.Random(seed), [opening(IRMGARD, seed)]
    while True:
        moves = legal_moves(positions[-1])
        if len(positions) > 1 and (not moves or chance.random() < 0.3):
            positions.pop()
            yield UNDO
        else:
            move = chance.choice(moves)
            positions.append(play(positions[-1], move))
            yield format_move(move)


class Bot:
    def __init__(self, web, seed, wire):
        self.visitor = Visitor(web)
        self.game = self.visitor.post("games", seed=seed)
        self.web, self.wire = web, wire(self.visitor, self.game)
        self.acknowledged, self.setbacks = [], []

    def play_until(self, stopping):
        line = wander(self.game["seed"])
        with closing(self.wire):
            while not stopping.wait(THINKING_SECONDS):
                self.play([next(line) for _ in range(1 + len(self.acknowledged) % 2)])

    def play(self, moves):
        batch = {"seq": len(self.acknowledged), "moves": moves}
        deadline = time.monotonic() + PATIENCE_SECONDS
        while "seq" not in (answer := self.wire.ask(batch) or {"code": "no answer"}):
            assert answer["code"] in ("no answer", "unavailable"), answer
            assert time.monotonic() < deadline, "The site never came back."
            self.setbacks.append(answer["code"])
            time.sleep(RETRY_SECONDS)
        assert answer["seq"] == batch["seq"] + len(moves)
        self.acknowledged += moves


class Crowd:
    def __init__(self, bots, threads):
        self.bots, self.stopping = bots, threading.Event()
        self.playing = [threads.submit(bot.play_until, self.stopping) for bot in bots]

    def on(self, web):
        return [bot for bot in self.bots if bot.web is web]

    def until(self, condition):
        def is_met():
            for playing in self.playing:
                if playing.done():
                    playing.result()
            return condition()

        eventually(is_met)

    def plays_on(self, bots=None):
        """Waits until each has had ten more moves acknowledged."""
        goals = {bot: len(bot.acknowledged) + 10 for bot in bots or self.bots}
        self.until(lambda: all(len(bot.acknowledged) >= goal for bot, goal in goals.items()))


@contextmanager
def playing_crowd(cluster, wires=(Socket, Socket, Socket, Http)):
    places = [(web, wire) for web in cluster.webs for wire in wires]
    bots = [Bot(web, str(seed), wire) for seed, (web, wire) in enumerate(places, 1)]
    errands = [Errands(web) for web in cluster.webs]
    with ThreadPoolExecutor(len(bots) + len(errands)) as threads:
        crowd = Crowd(bots, threads)
        running = [threads.submit(each.run_until, crowd.stopping) for each in errands]
        try:
            crowd.plays_on()
            yield crowd
        finally:
            cluster.mend()
            crowd.stopping.set()
    for each, ran in zip(errands, running, strict=True):
        ran.result()
        each.check_each_is_stored_once(cluster)
    for bot, playing in zip(bots, crowd.playing, strict=True):
        playing.result()
        log = "SELECT number, move FROM games_entry WHERE game_id = %s ORDER BY number"
        assert cluster.sql(log, bot.game["id"]) == list(enumerate(bot.acknowledged, 1))
