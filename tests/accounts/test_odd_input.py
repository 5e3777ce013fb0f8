"""Whatever is typed into a form or its address, the answer is a page and never a crash."""

import pytest

from tests.people import account
from tests.players import PASSWORD, Player
from tests.security.routes import table
from tests.security.test_access import undone

PATHS = {row.path for row in table() if row.path.startswith("/accounts/") and "{" not in row.path}
PATHS |= {"/admin/login/", "/accounts/password/reset/key/zz-set-password/"}
FIELDS = [
    *("next", "username", "login", "email", "password", "oldpassword", "password1", "password2"),
    *("label", "name", "player", "guest_games"),
]
BUTTONS = ["action_add", "action_remove", "action_send"]
ODD = ["http://[", "a\0b", "a\r\nb: c", "İ@ß.example", "x" * 3000, "a@" + "é" * 70 + ".org", " "]


@pytest.mark.parametrize("text", ODD, ids=range(len(ODD)))
def test_odd_text_in_every_field_breaks_no_account_page(staff, visitor, limits_on, smtp, text):
    form = dict.fromkeys(FIELDS, text)
    for player in (staff, visitor):
        for path in PATHS:
            assert player.other_tab().client.get(path, form).status_code < 500, path
            with undone():
                assert player.other_tab().submit(path, **form).status_code < 500, path
    for button in BUTTONS:
        sent = {"email": text, "password": PASSWORD, button: ""}
        assert staff.submit("/accounts/email/", **sent).status_code < 500
    assert Player().try_sign_up("ada", email=text, next=text).status_code < 500
    for page in ("accounts/user", "games/game", "games/flag", "games/ruling", "games/daily"):
        assert staff.client.get(f"/admin/{page}/", {"q": text}).status_code < 500
    chosen = {"action": "rename", "_selected_action": account("root").pk}
    assert staff.submit("/admin/accounts/user/", reason=text, name=text, **chosen).status_code < 500
