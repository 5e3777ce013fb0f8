"""Races and dailies set up in a running site's database, so that no test waits for a deadline."""

from datetime import UTC, date, datetime, timedelta
from itertools import count

import psycopg

from games.engine.notation import format_move
from games.engine.position import opening
from games.engine.rules import legal_moves
from games.engine.variants import IRMGARD
from games.pool.sealed import secret_seed

BEFORE_A_HEARTBEAT = {"timeout": 18_000}

_past_days = (date(2020, 1, 1) + timedelta(days=days) for days in count())


def sql(site, query, *params):
    with psycopg.connect(site.environment["DATABASE_URL"], autocommit=True) as database:
        cursor = database.execute(query, params)
        return cursor.fetchall() if cursor.description else None


def seed_with_an_ace():
    """A new seed, and a first move on it that banks a card."""
    while True:
        seed = secret_seed()
        for move in map(format_move, legal_moves(opening(IRMGARD, seed))):
            if move.endswith("*"):
                return seed, move


class SealedDeal:
    def __init__(self, site):
        self.site = site
        self.seed, self.bank = seed_with_an_ace()
        insert = """INSERT INTO games_deal (variant, seed, sealed_until)
            VALUES ('irmgard', %s, now() + interval '20 minutes') RETURNING id"""
        [(self.deal,)] = sql(site, insert, self.seed)

    def close(self, *, in_seconds=0):
        """Nothing is pushed, just as when the clock closes it."""
        moment = datetime.now(UTC) + timedelta(seconds=in_seconds)
        sql(self.site, "UPDATE games_deal SET sealed_until = %s WHERE id = %s", moment, self.deal)


class Race(SealedDeal):
    """A room with these players in it. Each needs only `api` and `post`."""

    def __init__(self, site, host, *others):
        super().__init__(site)
        host.api("me")
        self.id = host.post("races")["id"]
        self.route, self.path = f"races/{self.id}", f"/races/{self.id}"
        for other in others:
            other.api("me")
            other.post(f"{self.route}/join")

    def start(self):
        start = "UPDATE games_race SET deal_id = %s, starts_at = now() WHERE id = %s"
        sql(self.site, start, self.deal, self.id)
        return self

    def open_table(self, racer):
        return racer.open(f"/games/{racer.post(f'{self.route}/play')['id']}")

    def play(self, racer, *moves):
        game = racer.post(f"{self.route}/play")
        for move in moves:
            game = racer.post(f"games/{game['id']}/moves", seq=game["seq"], moves=[move])


class Daily(SealedDeal):
    """A past day's, in its hour of grace, so that closing it leaves today's for other tests."""

    def __init__(self, site):
        super().__init__(site)
        self.day = next(_past_days)
        self.path = f"/daily/{self.day}"
        insert = "INSERT INTO games_daily (day, deal_id, void) VALUES (%s, %s, false)"
        sql(site, insert, self.day, self.deal)

    def enter(self, player):
        """The id of the player's attempt."""
        player.api("me")
        return self.site.python(
            "from games.play.start import enter_contest;"
            f"player = User.objects.get(pk='{player.post('me')['id']}');"
            f"deal = Deal.objects.get(pk={self.deal});"
            f"print(enter_contest(player=player, deal=deal, topic='daily.{self.day}')[0].pk)"
        ).strip()


def wake_laptop(table, *, minutes):
    """After a sleep with the page in view, the date has jumped and no timer knows of it."""
    table.page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=minutes))


def lose_next_answer(table, pattern, method="POST"):
    """The server gets the next such request, and the page never hears back."""
    lost = []

    def carry(route):
        if lost or route.request.method != method:
            return route.fallback()
        lost.append(route.fetch())
        return route.abort()

    table.page.route(pattern, carry)


def click_twice(table, name):
    """Both clicks come before any answer or repaint."""
    button = table.page.get_by_role("button", name=name, exact=True)
    button.evaluate("(button) => { button.click(); button.click() }")
