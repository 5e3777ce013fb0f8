from tests.people import bearer


def test_the_apis_page_opens_whatever_token_is_sent(client, db):
    assert client.get("/api/v1/docs", headers=bearer("revoked")).status_code == 200
