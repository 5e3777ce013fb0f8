"""The real site beside its model: four browsers, a moderator, and a clock that the steps move."""

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from uuid import UUID

import time_machine
from django.core.management import call_command

from accounts.models import User
from games import models
from games.engine.moves import play, reveals, step_of
from games.engine.notation import parse_move
from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.journey.levels import levels, proofs
from games.pool.sealed import UNTIL_TAKEN
from tests.players import Player
from tests.simulation.model import Model
from tests.simulation.records import Daily, Entry, Person, Status

_WINS = map(json.loads, Path(__file__).with_name("wins.jsonl").read_text().splitlines())
LINES = {win["seed"]: win["moves"].split() for win in _WINS}
OPEN_SEEDS, DAILY_SEEDS, RACE_SEEDS = list(LINES)[:2], list(LINES)[2:6], list(LINES)[6:]
LEVEL = levels()[0]
LINES[LEVEL.seed] = proofs()[LEVEL.seed]
OPEN_SEEDS.append(LEVEL.seed)
FIRST_MOMENT = datetime(2025, 3, 10, 23, tzinfo=UTC)


def _places_that_show_a_card(seed):
    position, places = opening(IRMGARD, seed), set()
    for place, move in enumerate(map(parse_move, LINES[seed])):
        if reveals(step_of(position, move)):
            places.add(place)
        position = play(position, move)
    return places


SHOWS_A_CARD = {seed: _places_that_show_a_card(seed) for seed in LINES}


@dataclass(eq=False)
class Browser:
    player: Player = field(default_factory=Player)
    person: Person | None = None
    set_aside: Person | None = None

    @property
    def is_banned(self):
        return self.person is not None and self.person.status.banned


class Site:
    def __init__(self):
        self.travel = time_machine.travel(FIRST_MOMENT, tick=False)
        self.clock = self.travel.start()
        self.model = Model(FIRST_MOMENT)
        self.numbers = count(1)
        self.moderator = User.objects.create_superuser("moderator")
        self.stranger = Browser()
        self.browsers = [Browser() for _ in range(4)]
        self.viewer = self.stranger
        self.spare_seeds = list(RACE_SEEDS)
        for seed in RACE_SEEDS:
            deal = models.Deal.objects.create(
                variant="irmgard", seed=seed, sealed_until=UNTIL_TAKEN
            )
            models.Proof.objects.create(deal=deal, par=len(LINES[seed]))
        self.closed, self.has_just_ruled, self.rated_at = {}, False, None
        self.move_clock_to(FIRST_MOMENT)

    def close(self):
        self.travel.stop()
        call_command("flush", interactive=False, verbosity=0, inhibit_post_migrate=True)

    @property
    def playing(self):
        return [browser for browser in self.browsers if browser.person and not browser.is_banned]

    def move_clock_to(self, moment):
        self.clock.move_to(moment)
        self.model.now = moment
        dailies = self.model.dailies
        if not dailies or dailies[-1].day < moment.date():
            daily = Daily(moment.date(), DAILY_SEEDS[len(dailies)])
            dailies.append(daily)
            deal = models.Deal.objects.create(
                variant="irmgard", seed=daily.seed, sealed_until=daily.closes_at
            )
            models.Daily.objects.create(day=daily.day, deal=deal)

    def new_id(self):
        return str(UUID(int=next(self.numbers), version=4))

    def page(self, path, browser=None):
        """No answer may hold a seed that is sealed."""
        response = (browser or self.stranger).player.client.get(path)
        model = self.model
        contests = [c for c in model.dailies + model.races if c.seed and model.now < c.sealed_until]
        for seed in [*self.spare_seeds, *(contest.seed for contest in contests)]:
            assert seed not in response.text
        return response

    def read(self, route, browser=None):
        response = self.page(f"/api/v1/{route}", browser)
        assert response.status_code == 200
        return response.json()

    def note_new_player(self, browser):
        """After a request that makes a guest or an account."""
        me = self.read("me", browser)
        if browser.person is None or browser.person.id != me["id"]:
            assert all(person.id != me["id"] for person in self.model.people)
            status = Status(guest=me["guest"])
            browser.person = Person(me["id"], me["name"], [(self.model.now, status)])
            self.model.people.append(browser.person)
        return browser.person

    def send_moves(self, browser, game, moves):
        """Gives the last request, to repeat. In a sealed game, a new card ends a batch."""
        batch, place, request = [], len(game.standing_moves), None
        for number, move in enumerate(moves, 1):
            batch.append(move)
            shows_a_card = move != "undo" and place in SHOWS_A_CARD[game.seed]
            place += -1 if move == "undo" else 1
            if number == len(moves) or (shows_a_card and game.is_sealed(self.model.now)):
                body = {"seq": len(game.log), "moves": batch}

                def request(body=body):
                    return browser.player.post(f"games/{game.id}/moves", body)

                assert request().status_code == 200
                by_bot = game.person.status.bot
                game.log += [Entry(m, self.model.now, next(self.numbers), by_bot) for m in batch]
                batch = []
        return request
