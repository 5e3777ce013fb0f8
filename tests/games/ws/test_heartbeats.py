"""Access ends here behind the site's back, as it seems to when the push that says so is lost."""

from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Token, User
from games.models import Game
from games.ws.game import GameSocket
from tests.games.ws.conftest import close_code
from tests.people import account, make_token

PING = {"type": "ping"}
ENDINGS = {
    "sign-out": lambda: Session.objects.all().delete(),
    "expiry": lambda: Session.objects.update(expire_date=timezone.now()),
    "new password": lambda: User.objects.update(password="another"),
    "ban": lambda: User.objects.update(is_active=False),
    "merge": lambda: Game.objects.update(player=account("bob")),
    "deletion": lambda: account("ada").delete(),
}


def assert_ended_by(ending, socket):
    assert socket.ask(PING) == {"type": "pong", "seq": 0}
    ending()
    assert socket.ask(PING)["code"] == "not_found"
    assert close_code(socket) == 4403


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_heartbeat_ends_a_players_socket(open_socket, ada, bob, ending):
    assert_ended_by(ENDINGS[ending], open_socket(ada, f"games/{ada.start()['id']}"))


def test_a_heartbeat_ends_a_scripts_socket(script, ada):
    assert_ended_by(lambda: Token.objects.all().delete(), script(make_token(ada), ada.start()))


def test_a_heartbeat_ends_a_watchers_socket(open_socket, ada, visitor):
    key = ada.post(f"games/{ada.start()['id']}/watch").json()["key"]
    watcher = open_socket(visitor, f"watch/{key}")
    assert_ended_by(lambda: Game.objects.update(watch_key=None), watcher)


def test_a_heartbeat_makes_the_full_check_only_after_a_change(open_socket, ada, monkeypatch):
    game = ada.start()
    tab = open_socket(ada, f"games/{game['id']}")
    checks, find_game = [], GameSocket.find_game
    monkeypatch.setattr(GameSocket, "find_game", lambda self: checks.append(1) or find_game(self))
    ada.play(game, ["deal"])
    assert tab.ask(PING) == {"type": "pong", "seq": 1}
    assert len(checks) == 0
    Game.objects.update(watch_key=uuid4())
    assert tab.ask(PING) == tab.ask(PING) == {"type": "pong", "seq": 1}
    assert len(checks) == 1
