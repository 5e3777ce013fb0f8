"""Writes `database.json.gz`: what a release stored after a few days of play, and what it answered.

Copy this file and `tests/simulation/wins.jsonl` into the `tests` folder of a clone at the release,
and run `scripts/test sqlite tests/record_database.py` there.
"""

import gzip
import io
import json
from datetime import timedelta
from pathlib import Path

from django.core.management import call_command
from django.utils import timezone

from games.models import Deal, Game, Proof, Ruling
from games.players import rulings
from games.pool.sealed import UNTIL_TAKEN
from tests.people import account, make_token, win
from tests.players import Player, banking

FOLDER = Path(__file__).parent
SECRET_KEY = "the key that signed the stored sessions"


def _start_race(clock, seed, host, *others):
    deal = Deal.objects.create(variant="irmgard", seed=seed, sealed_until=UNTIL_TAKEN)
    Proof.objects.create(deal=deal, par=150)
    race = f"races/{host.post('races', {'minutes': 10}).json()['id']}"
    for player in others:
        player.post(f"{race}/join")
    host.post(f"{race}/start")
    clock.shift(timedelta(seconds=10))
    return race, [player.post(f"{race}/play").json() for player in (host, *others)]


def test_record(db, settings, clock, daily):
    settings.SECRET_KEY = SECRET_KEY
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
    line = daily[1]
    wins = [json.loads(text) for text in (FOLDER / "wins.jsonl").read_text().splitlines()]
    players = {"ada": Player().sign_up("ada", email="Ada@Example.org")}
    for name in ("late_winner", "late_mover", "bot_since", "bot_once", "banned", "removed", "back"):
        players[name] = Player().sign_up(name)
    players |= {"guest": Player(), "late_account": Player(), "scout": Player()}
    ada, guest = players["ada"], players["guest"]
    root = type(account("ada")).objects.create_superuser("root")
    ruling = {"moderator": root, "reason": "It looked wrong."}

    def wait(**time):
        clock.shift(timedelta(**time or {"seconds": 1}))

    won = win(ada, "gypsy")
    wait()
    helped = ada.play(ada.start("1"), ["ce", "undo", "i*"], elapsed=41.5)
    wait()
    ada.play(ada.start("1", fork_of=helped["id"]), ["gb", "i*"])
    ada.post(f"games/{helped['id']}/analysis")
    watch_key = ada.post(f"games/{helped['id']}/watch").json()["key"]
    ada.submit("/accounts/following/", name="late_winner")
    token = make_token(ada)

    players["bot_once"].submit("/accounts/bot/", bot="on")
    attempts = {}
    for cards, (name, player) in enumerate(players.items(), 1):
        wait()
        moves = {"late_mover": [], "removed": line}.get(name, banking(line, cards))
        attempts[name] = player.play(player.start_daily(), moves)
    wait()
    players["bot_once"].submit("/accounts/bot/", bot="off")
    players.pop("scout").sign_in("ada")
    rulings.ban(account("banned"), **ruling)
    rulings.remove_result(Game.objects.get(pk=attempts["removed"]["id"]), **ruling)
    ada.submit(f"/replays/{won['id']}/report", detail="Is this right?")

    wait()
    race_line = wins[0]["moves"].split()
    timed_out, games = _start_race(clock, wins[0]["seed"], ada, guest)
    ada.play(games[0], banking(race_line, 3))
    given_up = guest.play(games[1], banking(race_line, 1))
    wait()
    guest.post(f"{timed_out}/leave")
    wait()
    guest.play(given_up, race_line[given_up["seq"] : 60])

    wait(minutes=20)
    closed_early, games = _start_race(clock, wins[1]["seed"], ada, players["back"])
    rulings.ban(account("back"), **ruling)
    ada.post(f"{closed_early}/leave")
    wait()
    rulings.undo(Ruling.objects.latest("pk"), **ruling)
    players["back"].play(games[1], banking(wins[1]["moves"].split(), 2))

    wait(days=1)
    for name in ("late_winner", "late_mover"):
        attempt = players[name].fetch(attempts[name])
        players[name].play(attempt, line[attempt["seq"] :] if name == "late_winner" else line[:1])
    players["late_account"].sign_up("late_account")
    players["bot_since"].submit("/accounts/bot/", bot="on")
    ada.play(ada.start_daily(), ["deal"])
    del players["banned"]

    routes = {"stranger": [timed_out, closed_early, f"watch/{watch_key}", f"replays/{won['id']}"]}
    routes["stranger"] += ["daily/2025-03-10/leaderboard", f"deals/irmgard/{daily[0]}/leaderboard"]
    for name, player in players.items():
        ids = Game.objects.filter(player=player.get("me").json()["id"]).values_list("pk", flat=True)
        routes[name] = ["me", "me/stats", "me/attendance", *(f"games/{pk}/record" for pk in ids)]
    routes["ada"] += ["me/stats?variant=gypsy", f"games/{helped['id']}/analysis"]
    callers = players | {"stranger": Player()}
    answers = {
        name: {route: callers[name].client.get(f"/api/v1/{route}").json() for route in asked}
        for name, asked in routes.items()
    }
    rows = io.StringIO()
    call_command("dumpdata", "accounts", "account", "games", "sessions", stdout=rows)
    recording = {
        "now": timezone.now().isoformat(),
        "secret_key": SECRET_KEY,
        "sessions": {name: p.client.cookies["sessionid"].value for name, p in players.items()},
        "token": token,
        "races": {"timed_out": timed_out, "closed_early": closed_early},
        "answers": answers,
        "rows": json.loads(rows.getvalue()),
    }
    assert all("code" not in answer for asked in answers.values() for answer in asked.values())
    (FOLDER / "database.json.gz").write_bytes(gzip.compress(json.dumps(recording).encode()))
