import copy
import json

from django.test import Client

PASSWORD = "a-long-packed-run"


class Player:
    """A browser's cookie jar, which meets the site as any client does, CSRF checks included."""

    def __init__(self):
        self.client = Client(enforce_csrf_checks=True)
        self.get("me")

    def other_tab(self):
        tab = Player()
        tab.client.cookies = copy.deepcopy(self.client.cookies)
        return tab

    @property
    def token(self):
        return self.client.cookies["csrftoken"].value

    def get(self, route, **query):
        return self.client.get(f"/api/v1/{route}", query)

    def post(self, route, body=None, content_type="application/json"):
        data = body if isinstance(body, bytes) else json.dumps(body or {})
        headers = {"X-CSRFToken": self.token}
        return self.client.post(f"/api/v1/{route}", data, content_type, headers=headers)

    def submit(self, path, **fields):
        return self.client.post(path, {"csrfmiddlewaretoken": self.token, **fields})

    def try_sign_up(self, name, **fields):
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        return self.submit("/accounts/signup/", username=name, **passwords | fields)

    def sign_up(self, name, **fields):
        assert self.try_sign_up(name, **fields).status_code == 302
        return self

    def sign_in(self, name, password=PASSWORD):
        self.submit("/accounts/login/", login=name, password=password)
        return self

    @property
    def name(self):
        return self.get("me").json()["name"]

    def start(self, seed="1", **fields):
        response = self.post("games", {"seed": seed, **fields})
        assert response.status_code == 201, response.json()
        return response.json()

    def start_daily(self):
        return self.post("daily/play").json()

    def send(self, game, moves, **fields):
        return self.post(
            f"games/{game['id']}/moves", {"seq": game["seq"], "moves": moves, **fields}
        )

    def play(self, game, moves, **fields):
        """A move at a time in a sealed game, where a batch must stop at each new card."""
        for batch in [moves] if game["seed"] else [[move] for move in moves]:
            response = self.send(game, batch, **fields)
            assert response.status_code == 200, response.json()
            game = response.json()
        return game

    def fetch(self, game):
        return self.get(f"games/{game['id']}").json()

    def log(self, game):
        return self.get(f"games/{game['id']}/moves").json()["moves"]

    def seed_board(self, seed="1", **query):
        return self.get(f"deals/irmgard/{seed}/leaderboard", **query).json()

    def daily_board(self, day="today", **query):
        return self.get(f"daily/{day}/leaderboard", **query).json()


def standings(board):
    return [(row["player"], row["banked"], row["moves"]) for row in board["results"]]


def refusal(response):
    assert set(response.json()) == {"code", "detail"}
    return response.status_code, response.json()["code"]


def banking(line, cards):
    """The start of a line, up to the move that banks this many cards."""
    banks = [index for index, move in enumerate(line) if move.endswith("*")]
    return line[: banks[cards - 1] + 1]
