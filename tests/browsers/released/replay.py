"""Sends the released app's recorded requests to today's server. record.py made the recording."""

import json
import re
import time
from collections import defaultdict
from datetime import datetime
from pathlib import Path
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from tests.vectors import winning_line

FOLDER = Path(__file__).parent
NAME = "ada_lovelace"
OWNERS_DEVICES = ["tablet", "phone"]
STRETCH = 60
"""A second between two games' starts in the recording becomes a minute."""

# Run on the server first, in place of the solver: today's daily, and two proved deals.
DAILY_SEED = winning_line(long_seed=True)[0]
DEALS = f"""
from games.daily.schedule import ensure_daily, today
from games.pool.sealed import secret_seed
Deal.objects.filter(seed='{DAILY_SEED}').update(seed=secret_seed())
Deal.objects.filter(pk=ensure_daily(today()).pk).update(seed='{DAILY_SEED}')
for seed, difficulty in [('501', 'easy'), ('502', 'hard')]:
    deal, _ = Deal.objects.get_or_create(variant='irmgard', seed=seed)
    Proof.objects.get_or_create(deal=deal, par=180, grade=1, difficulty=difficulty)
"""
RACE_DEAL = """
from games.pool.sealed import UNTIL_TAKEN
deal = Deal.objects.create(variant='yeast-dough', seed=str(10**19), sealed_until=UNTIL_TAKEN)
Proof.objects.create(deal=deal, par=180, grade=1)
"""

UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
DAY_OR_TIME = r"\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|\+00:00))?"
VARYING = re.compile(f"{UUID}|{DAY_OR_TIME}|{NAME}")
"""What differs from one run to the next."""


def recorded_store():
    return json.loads((FOLDER / "store.json").read_text())


def recorded_traffic():
    return [json.loads(line) for line in (FOLDER / "traffic.jsonl").read_text().splitlines()]


class Replay:
    def __init__(self, site, name):
        self.site = site
        self.cookies = defaultdict(httpx.Cookies)
        # What stands in this run for each id, time and name of the recording.
        self.replacements = {NAME: name}
        self.time_shift = None

    def age_of(self, game):
        """Keeps games in the recording's order, however long this run takes between them."""
        started = STRETCH * datetime.fromisoformat(game["started_at"]).timestamp()
        self.time_shift = self.time_shift or time.time() - 3600 - started
        return round(time.time() - started - self.time_shift)

    def translated(self, recorded):
        """An id that the server has not given is the app's own choice, so it gets a new one."""

        def replace(match):
            if re.fullmatch(UUID, match[0]):
                return self.replacements.setdefault(match[0], str(uuid4()))
            return self.replacements.get(match[0], match[0])

        return json.loads(VARYING.sub(replace, json.dumps(recorded)))

    def send(self, exchange):
        """Returns today's status and answer."""
        deadline = time.monotonic() + 30
        path, sent = self.translated([exchange["path"], exchange["sent"]])
        if sent and "age" in sent:
            sent["age"] = self.age_of(exchange["answer"])
        while True:
            status, answer = self._ask(exchange["device"], exchange["method"], path, sent)
            # The recorded app waited for a race's countdown before it asked for its game.
            is_early = path.endswith("/play") and status == 409
            if not is_early or time.monotonic() > deadline:
                break
            time.sleep(0.2)
        for _, old, new in paired_values(exchange["answer"], answer):
            for before, now in zip(*(VARYING.findall(str(it)) for it in (old, new)), strict=False):
                self.replacements.setdefault(before, now)
        return status, answer

    def _ask(self, device, method, path, sent):
        cookies = self.cookies[device]
        if method == "SOCKET":
            return 101, self._ask_socket(cookies, path, sent)
        with httpx.Client(base_url=self.site.url, cookies=cookies, timeout=60) as client:
            if method == "FORM":
                client.get(path)
                token = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
                response = client.post(path, data=sent | token)
            else:
                headers = {"X-CSRFToken": client.cookies.get("csrftoken", "")}
                response = client.request(method, path, json=sent, headers=headers)
            self.cookies[device] = client.cookies
        is_json = response.headers.get("Content-Type") == "application/json"
        return response.status_code, response.json() if is_json else None

    def _ask_socket(self, cookies, path, sent):
        headers = {"Cookie": "; ".join(map("=".join, cookies.items()))}
        url = self.site.url.replace("http", "ws") + path
        with connect(url, origin=self.site.url, additional_headers=headers) as socket:
            message = json.loads(socket.recv(60))
            if sent:
                socket.send(json.dumps(sent))
            while sent and message.get("ref") != sent["ref"]:
                message = json.loads(socket.recv(60))
            return message


def paired_values(old, new, place=""):
    """Each value in a recorded answer, and the one now in its place. New fields are left out."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            yield from paired_values(value, new.get(name, "(missing)"), f"{place}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from paired_values(*pair, f"{place}[{index}]")
    else:
        yield place, old, new
