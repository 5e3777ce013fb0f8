"""Access ends here behind the site's back, as it seems to when the push that says so is lost."""

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Token, User
from accounts.sessions import Credentials
from games.models import Game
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


@pytest.mark.parametrize("has_account", [True, False])
def test_opening_and_heartbeats_need_no_full_check_of_the_session(
    open_socket, visitor, monkeypatch, has_account
):
    player = visitor.sign_up("ada") if has_account else visitor
    game = player.start()
    monkeypatch.delattr(Credentials, "find_player")
    tab = open_socket(player, f"games/{game['id']}")
    player.play(game, ["deal"])
    assert tab.ask(PING) == {"type": "pong", "seq": 1}
