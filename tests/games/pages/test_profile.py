from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.daily.schedule import closes_at, today
from games.engine.variants import VARIANTS
from games.models import Daily, Deal
from tests.people import account, act, win, words_of
from tests.players import Player, banking


def test_it_shows_statistics_placings_records_and_games(ada, bob, visitor, daily):
    won = win(ada)
    for player, cards in ((bob, 2), (ada, 1), (Player().sign_up("cat"), 1)):
        player.play(player.start_daily(), banking(daily[1], cards))
    response = visitor.client.get("/players/ada")
    words = words_of(response)
    assert f"Played 2 Won 1 Win rate 50% Most wins in a row 1 Fewest moves {won['seq']}" in words
    assert "10 March 1 2 of 3" in words
    assert f"Records held 1 Irmgard #{won['seed']} Won in {won['seq']} moves" in words
    assert "The daily deal of 10 March 1 of 104 cards on the foundations" in words
    assert 'aria-label="10 March: played"' in response.text
    assert "No games of Gypsy" in visitor.client.get("/players/ada?variant=gypsy").text


def test_a_private_profile_shows_others_only_the_name(ada, bob, visitor):
    game = win(ada)
    ada.submit("/accounts/privacy/", private="on")
    for other in (bob, visitor):
        response = other.client.get("/players/ada")
        assert words_of(response).endswith("This profile is private.")
        assert game["id"] not in response.text
    assert game["id"] in ada.client.get("/players/ada").text
    ada.submit("/accounts/privacy/", private="off")
    assert game["id"] in bob.client.get("/players/ada").text


def test_only_an_account_in_good_standing_has_one(ada, visitor, staff):
    assert visitor.client.get("/players/ADA").url == "/players/ada"
    visitor.start()
    guest = visitor.get("me").json()["id"].replace("-", "")
    act(staff, "accounts/user", "ban", account("ada").pk)
    for name in ("ada", "nobody", f"guest:{guest}", "%00", "x" * 500):
        assert visitor.client.get(f"/players/{name}").status_code == 404


@pytest.mark.parametrize(
    ("asked", "month"), [("2025-03", 3), ("0001-01", 3), ("9999-12", 5), ("soon", 5), ("", 5)]
)
def test_the_calendar_runs_from_the_first_daily_to_today(ada, daily, clock, asked, month):
    ada.play(ada.start_daily(), ["deal"])
    clock.shift(timedelta(days=60))
    shown = ada.client.get("/players/ada", {"month": asked}).context["month"]
    assert shown.first == date(2025, month, 1)
    assert (bool(shown.earlier), bool(shown.later)) == (month > 3, month < 5)


def test_queries_do_not_grow_with_rows(ada, clock):
    def add_rows(variant, beaten_at):
        deal, _ = Deal.objects.get_or_create(variant="irmgard", seed="1")
        Daily.objects.create(day=today(), deal=deal)
        Deal.objects.filter(pk=deal.pk).update(sealed_until=closes_at(today()))
        rival = Player().sign_up(f"rival-{variant}")
        for player in (ada, rival):
            player.play(player.start_daily(), ["i*"])
        Deal.objects.filter(pk=deal.pk).update(seed=f"9{deal.pk}")
        win(ada, variant)
        win(ada, beaten_at, wasting=2)
        win(rival, beaten_at)
        clock.shift(timedelta(days=2))

    def count_queries():
        counts = []
        for path in ("/players/ada", "/records"):
            ada.client.get(path)
            with CaptureQueriesContext(connection) as queries:
                context = ada.client.get(path).context
            counts.append(len(queries))
        return counts, len(context["beaten"])

    first, second, third, fourth = list(VARIANTS)[:4]
    add_rows(first, second)
    few, _ = count_queries()
    add_rows(third, fourth)
    assert count_queries() == (few, 2)
