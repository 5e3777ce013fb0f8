from games.review.reports.jobs import write_next_report
from tests.judges import scripted
from tests.players import refusal

MOVES = ["deal", "deal", "deal", "deal", "deal"]


def review(player, losses):
    game = player.play(player.start("1"), MOVES)
    player.post(f"games/{game['id']}/report")
    write_next_report(scripted(losses))
    return game


def mistakes(player):
    return player.get("me/mistakes").json()["results"]


def test_a_reports_three_costliest_choices_come_back_with_their_positions(ada, bob):
    review(ada, {1: 0.06, 2: 0.07, 3: 0.2, 4: 0.1, 5: 0.01})
    assert [len(mistake["before"]) for mistake in mistakes(ada)] == [2, 3, 1]
    assert all(each["seed"] == "1" and each["reported"]["better"] for each in mistakes(ada))
    assert mistakes(bob) == []


def test_a_corrected_mistake_stays_away_even_if_another_game_repeats_it(visitor):
    review(visitor, {1: 0.2, 2: 0.1})
    first, second = mistakes(visitor)
    for _ in range(2):
        assert visitor.post(f"me/mistakes/{first['id']}/correction").json()["count"] == 1
    review(visitor.sign_up("ada"), {1: 0.2, 2: 0.1})
    assert [mistake["id"] for mistake in mistakes(visitor)] == [second["id"]]


def test_nobody_corrects_anothers_mistake(ada, bob):
    review(ada, {1: 0.2})
    route = f"me/mistakes/{mistakes(ada)[0]['id']}/correction"
    assert refusal(bob.post(route)) == (404, "not_found")
    assert refusal(bob.post(route, {"owner": ada.get("me").json()["id"]})) == (409, "other_player")
    assert len(mistakes(ada)) == 1
