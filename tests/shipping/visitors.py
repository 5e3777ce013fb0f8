import json
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.players import PASSWORD


class Visitor:
    """A cookie jar that meets a real process over the network."""

    def __init__(self, site):
        # Without keep-alive, there is no connection to close.
        self.http = httpx.Client(
            base_url=site.url, headers={"Connection": "close"}, trust_env=False, timeout=60
        )
        self.get("me")

    def go_to(self, site):
        self.http.base_url = site.url
        return self

    @property
    def credentials(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return {"Cookie": cookies, "X-CSRFToken": self.http.cookies["csrftoken"]}

    def get(self, route):
        return self.http.get(f"/api/v1/{route}").raise_for_status().json()

    def post(self, route, **body):
        response = self.http.post(f"/api/v1/{route}", json=body, headers=self.credentials)
        return response.raise_for_status().json()

    def play(self, game, moves):
        return self.post(f"games/{game['id']}/moves", seq=game["seq"], moves=moves)

    def sign_up(self, name):
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        assert self.http.post("/accounts/signup/", data=form, headers=self.credentials).is_redirect
        return self

    @contextmanager
    def socket(self, game):
        host = self.http.base_url.netloc.decode()
        address, headers = f"ws://{host}/ws/games/{game['id']}", self.credentials
        with connect(
            address, origin=f"http://{host}", additional_headers=headers, proxy=None
        ) as ws:
            assert json.loads(ws.recv(60))["id"] == game["id"]
            yield ws


def eventually(look, patience=120):
    """What `look` returns, once that is something."""
    deadline = time.monotonic() + patience
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found
