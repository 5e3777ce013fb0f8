from datetime import timedelta

from games.review.reports import trend
from games.review.reports.jobs import write_next_report
from tests.judges import scripted

NOTHING = {"games": [], "commonest_mistake": None}


def judged(player, moves, losses, seed="1", **fields):
    game = player.start(seed, **fields)
    game = player.play(game, moves) if moves else game
    player.post(f"games/{game['id']}/report")
    write_next_report(scripted(losses))
    return player.get(f"games/{game['id']}/report").json() | {"game": game}


def test_a_stranger_and_a_player_with_no_accuracy_have_no_trend(ada, visitor):
    judged(ada, [], {})
    ada.post(f"games/{ada.play(ada.start(), ['deal'])['id']}/report")
    assert ada.get("me/accuracy").json() == visitor.get("me/accuracy").json() == NOTHING


def test_the_latest_games_of_one_player_and_variant_come_oldest_first(ada, bob, clock, monkeypatch):
    monkeypatch.setattr(trend, "LATEST", 2)
    reports = []
    for loss in (0.2, 0.04, 0):
        reports.append(judged(ada, ["deal"], {1: loss}))
        clock.shift(timedelta(minutes=1))
    judged(ada, ["deal"], {}, variant="gypsy")
    judged(bob, ["deal"], {1: 0.3})
    games = [
        {"id": report["game"]["id"], "played_at": report["game"]["started_at"], "accuracy": figure}
        for report, figure in zip(reports[1:], (50, 100), strict=True)
    ]
    assert ada.get("me/accuracy").json() == {"games": games, "commonest_mistake": None}
    assert len(ada.get("me/accuracy", variant="gypsy").json()["games"]) == 1


def test_the_commonest_mistake_comes_with_advice_and_a_forks_copy_is_not_counted(ada):
    tidy = ["ce", "gb", "deal"]
    first = judged(ada, tidy, {3: 0.1})
    code = first["moves"][2]["reason"]["code"]
    judged(ada, tidy, {3: 0.1})
    judged(ada, tidy, {3: 0.1}, fork_of=first["game"]["id"])
    judged(ada, tidy, {3: 0.04})
    mistake = ada.get("me/accuracy").json()["commonest_mistake"]
    assert (mistake["code"], mistake["count"]) == (code, 2)
    assert mistake["text"].startswith("Before you deal")


def test_it_takes_one_query_that_reads_no_moves(ada, django_assert_max_num_queries):
    for _ in range(3):
        judged(ada, ["deal"], {1: 0.1})
    with django_assert_max_num_queries(10) as queries:
        ada.get("me/accuracy")
    [query] = [each["sql"] for each in queries if "games_" in each["sql"]]
    assert "LIMIT 50" in query
    assert "findings" not in query
