import io
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command

from benchmarks.ratings import rank_correlation
from games.models import Daily, Rating, Ruling
from games.ratings import skill, tables
from games.ratings.verify import rebuilt_skills
from tests.people import account, act, words_of
from tests.players import PASSWORD, Player, banking
from tests.rooms import Room
from tests.standings import catch_up, play_a_daily


def rating(player):
    return player.get("me/rating").json()


def stored():
    return {r.pk: skill.Skill(r.mu, r.sigma, r.contests) for r in Rating.objects.all()}


@pytest.fixture
def cyd(db):
    return Player().sign_up("cyd")


@pytest.fixture
def games(clock, ada, bob, cyd):
    days = [{ada: 3, bob: 2, cyd: 1}, {ada: 1, bob: 2, cyd: 3}, {bob: 1, cyd: 2}]
    played = [play_a_daily(clock, cards) for cards in days]
    catch_up()
    return played


@pytest.mark.parametrize("players", [10, 200])
def test_thirty_contests_order_players_of_known_strength(players):
    assert rank_correlation(players, contests=30, seed=1) > 0.9


def test_a_daily_rates_accounts_once_it_has_closed_and_only_with_a_rival(clock, ada, bob, visitor):
    play_a_daily(clock, {ada: 1, visitor: 2})
    catch_up()
    assert rating(ada)["rating"] is rating(visitor)["rating"] is None
    play_a_daily(clock, {ada: 2, bob: 1})
    clock.shift(timedelta(days=-1))
    catch_up()
    assert rating(ada)["rating"] is None
    clock.shift(timedelta(days=1))
    catch_up()
    assert rating(ada)["rating"] > 1500 > rating(bob)["rating"]
    assert (rating(ada)["contests"], rating(ada)["provisional"]) == (1, True)


def test_a_race_rates_those_who_saw_the_cards_even_if_they_banked_none(spare, clock, ada, bob, cyd):
    room = Room(ada, bob, cyd, minutes=5)
    room.do(ada, "start")
    clock.shift(6)
    room.game(bob)
    ada.play(room.game(ada), banking(spare[1], 1))
    clock.shift(timedelta(minutes=6))
    catch_up()
    assert rating(ada)["rating"] > 1500 > rating(bob)["rating"]
    assert rating(cyd)["rating"] is None


@pytest.mark.parametrize("how", ["ban", "remove", "void", "delete"])
def test_a_ruling_or_a_deletion_gives_the_ratings_of_a_rebuild(games, ada, staff, how):
    before = stored()
    {
        "ban": lambda: act(staff, "accounts/user", "ban", account("ada").pk),
        "remove": lambda: act(staff, "games/game", "remove_results", games[0][0]["id"]),
        "void": lambda: act(staff, "games/daily", "void_dailies", Daily.objects.earliest("day").pk),
        "delete": lambda: ada.submit("/accounts/delete/", password=PASSWORD),
    }[how]()
    catch_up()
    assert stored() == rebuilt_skills()
    assert stored()[account("cyd").pk] != before[account("cyd").pk]
    if how != "delete":
        act(staff, "games/ruling", "undo_rulings", Ruling.objects.get().pk)
        catch_up()
        assert stored() == before


def test_verify_finds_a_wrong_rating_and_has_it_rebuilt(games):
    def verify(*arguments):
        call_command("verify", *arguments, stdout=io.StringIO(), stderr=io.StringIO())

    sound = stored()
    verify()
    Rating.objects.update(mu=99)
    with pytest.raises(CommandError):
        verify()
    verify("--repair")
    catch_up()
    assert stored() == sound


def test_the_table_has_only_settled_and_public_ratings(games, cyd, visitor, monkeypatch):
    def listed():
        return [row["player"] for row in visitor.get("ratings").json()["results"]]

    assert listed() == []
    monkeypatch.setattr(tables, "SETTLED_AFTER", 3)
    assert listed() == ["cyd", "bob"]
    assert "Provisional rating" in words_of(visitor.client.get("/players/cyd"))
    cyd.submit("/accounts/privacy/", private="on")
    assert listed() == ["bob"]
    assert "rating" not in words_of(visitor.client.get("/players/cyd"))
    assert "<polyline" in cyd.client.get("/ratings").text
