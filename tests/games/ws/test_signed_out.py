"""A socket that opens after the device has signed out, but before any request has said so."""

import pytest
from websockets import InvalidStatus

from tests.players import PASSWORD


def test_it_is_not_the_accounts_and_is_the_guests_who_was_set_aside(ada, visitor, open_socket):
    accounts_game, guests_game = ada.start(), visitor.start()
    visitor.submit("/accounts/login/", login="ada", password=PASSWORD, guest_games="not_mine")
    visitor.client.cookies["signed_out"] = visitor.get("me").json()["id"]
    with pytest.raises(InvalidStatus):
        open_socket(visitor, f"games/{accounts_game['id']}")
    assert open_socket(visitor, f"games/{guests_game['id']}").send_moves(0, "i*")["ack"]
