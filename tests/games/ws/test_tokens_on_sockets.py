import pytest
from websockets.exceptions import InvalidStatus

from accounts.models import Token
from tests.games.ws.conftest import close_code
from tests.people import account, act, make_token
from tests.players import PASSWORD


def test_revoking_a_token_closes_its_socket_and_no_other(script, ada):
    game = ada.start()
    revoked, kept = (script(make_token(ada, label), game) for label in ("old", "new"))
    assert revoked.send_moves(0, "deal")["ack"]
    ada.submit(f"/accounts/tokens/{Token.objects.get(label='old').pk}/revoke/")
    assert close_code(revoked) == 4403
    assert kept.send_moves(1, "deal")["seq"] == 2


def test_a_wrong_token_does_not_fall_back_on_the_cookie(script, ada, bob):
    cookie = f"sessionid={ada.client.cookies['sessionid'].value}"
    for secret in ("irm_wrong", make_token(bob)):
        with pytest.raises(InvalidStatus, match="404"):
            script(secret, ada.start(), Cookie=cookie, Origin="https://example.org")


@pytest.mark.parametrize("ending", ["ban", "deletion"])
def test_an_accounts_end_closes_all_its_sockets(script, open_socket, ada, staff, ending):
    game = ada.start()
    sockets = [script(make_token(ada), game), open_socket(ada, f"games/{game['id']}")]
    if ending == "ban":
        act(staff, "accounts/user", "ban", account("ada").pk)
    else:
        ada.submit("/accounts/delete/", password=PASSWORD)
    assert list(map(close_code, sockets)) == [4403, 4403]
