"""Beside the moves: puzzles, challenges and reports, each sent again until it is answered."""

from contextlib import suppress
from itertools import count
from uuid import uuid4

import httpx

from games.puzzles.shipped import shipped
from tests.puzzles import solution
from tests.shipping.visitors import Visitor, eventually

THINKING_SECONDS = 0.5


class Errands:
    def __init__(self, web):
        self.visitor, self.rounds = Visitor(web), 0
        self.player = self.visitor.post("me")["id"]
        self.game = self.visitor.play(self.visitor.post("games", seed="1"), ["ce"])
        self.challenges = []

    def post(self, route, **body):
        def answer():
            with suppress(httpx.TransportError):
                headers = self.visitor.credentials
                response = self.visitor.http.post(f"/api/v1/{route}", json=body, headers=headers)
                return response.status_code != 503 and response.raise_for_status().json()

        return eventually(answer)

    def run_until(self, stopping):
        for number in count():
            problem = shipped()[number]
            assert self.post(f"puzzles/{problem.id}/attempts", moves=solution(problem))["solved"]
            self.post(f"games/{self.game['id']}/report")
            # More would pass the limit on new races.
            if number < 50:
                self.run_a_challenge()
            self.rounds += 1
            if stopping.wait(THINKING_SECONDS):
                return

    def run_a_challenge(self):
        race = f"races/{self.post('challenges', id=str(uuid4()))['id']}"
        game = self.post(f"{race}/play")
        self.post(f"games/{game['id']}/moves", seq=0, moves=["deal"])
        self.post(f"{race}/leave")
        assert self.post(f"{race}/end")["racers"][0]["moves"] == 1
        self.challenges.append(race)

    def check_each_is_stored_once(self, cluster):
        stored = [
            cluster.sql(f"SELECT count(*) FROM games_{table} WHERE player_id = %s", self.player)
            for table in ("puzzleattempt", "coachreport", "seat", "game")
        ]
        runs = len(self.challenges)
        assert stored == [[(self.rounds,)], [(1,)], [(runs,)], [(runs + 1,)]]
