import pytest
from django.db import InterfaceError, OperationalError, connection

from tests.people import bearer, make_token
from tests.players import refusal


def database_down(error=OperationalError):
    def fail(*query):
        raise error("the server closed the connection")

    return connection.execute_wrapper(fail)


@pytest.mark.parametrize("error", [OperationalError, InterfaceError])
def test_the_api_answers_503_and_the_move_can_be_sent_again(ada, visitor, error):
    game, secret = ada.start(), make_token(ada)
    with database_down(error):
        answers = [
            ada.send(game, ["deal"]),
            ada.get("me"),
            visitor.post("games"),
            visitor.client.get("/api/v1/me", headers=bearer(secret)),
        ]
    assert set(map(refusal, answers)) == {(503, "unavailable")}
    assert ada.play(game, ["deal"])["seq"] == 1


def test_the_table_still_loads_and_other_pages_say_what_is_wrong(ada):
    with database_down():
        assert 'id="app"' in ada.client.get("/play/irmgard/1").text
        for path in ("/records", "/players/ada", "/accounts/following/"):
            response = ada.client.get(path)
            assert response.status_code == 503
            assert "cannot reach its database" in response.text
