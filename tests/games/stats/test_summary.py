from uuid import uuid4

from games.models import Statistics
from games.stats import summary
from tests.vectors import winning_line

SEED, LINE = winning_line()


def stats(player, **query):
    return player.get("me/stats", **query).json()


def play_games(player, outcomes):
    for outcome in outcomes:
        player.play(player.start(SEED), LINE if outcome == "W" else ["deal"])


def test_a_stranger_has_played_nothing(visitor):
    assert stats(visitor).items() >= {"played": 0, "won": 0, "fewest_moves": None}.items()


def test_a_game_is_played_once_it_has_a_move(ada):
    game = ada.start(SEED)
    assert stats(ada)["played"] == 0
    game = ada.play(game, LINE[:1])
    assert (stats(ada)["played"], stats(ada)["won"]) == (1, 0)
    ada.play(game, LINE[1:])
    assert (stats(ada)["won"], stats(ada)["fewest_moves"]) == (1, len(LINE))
    assert stats(ada, variant="gypsy")["played"] == 0


def test_times_and_undos_come_from_wins(ada):
    ada.play(ada.start(SEED), LINE, elapsed=300)
    ada.play(ada.start(SEED), ["deal", "undo", *LINE], elapsed=100)
    ada.play(ada.start(SEED), LINE)
    ada.play(ada.start(SEED), ["deal"], elapsed=1)
    expected = {"best_seconds": 100, "average_seconds": 200, "wins_without_undo": 2}
    assert stats(ada).items() >= (expected | {"win_rate": 0.75}).items()


def test_any_unwon_game_but_the_latest_ends_a_streak(ada, monkeypatch):
    monkeypatch.setattr(summary, "RECENT_GAMES", 2)
    play_games(ada, "WWWLWWL")
    assert (stats(ada)["current_streak"], stats(ada)["best_streak"]) == (2, 3)
    play_games(ada, "L")
    assert (stats(ada)["current_streak"], stats(ada)["played"]) == (0, 8)


def test_an_offline_game_takes_its_place_by_when_it_was_started(ada):
    play_games(ada, "WW")
    ada.play(ada.start(SEED, age=3600), ["deal"])
    play_games(ada, "W")
    assert stats(ada)["current_streak"] == 3


def test_a_game_and_its_forks_count_once(ada):
    game = ada.play(ada.start(SEED), ["deal"])
    fork = ada.play(ada.start(SEED, fork_of=game["id"]), ["deal", "undo", *LINE])
    ada.play(ada.start(SEED, fork_of=fork["id"]), LINE)
    assert stats(ada).items() >= {"played": 1, "won": 1, "fewest_moves": len(LINE)}.items()
    ada.play(ada.start(SEED, fork_of=str(uuid4())), ["deal"])
    assert stats(ada)["played"] == 2


def test_stored_statistics_can_be_rebuilt(ada):
    play_games(ada, "WL")
    before = stats(ada)
    assert Statistics.objects.all().delete()[0] == 1
    assert stats(ada) == before


def test_history_lists_played_games_latest_first(ada, bob):
    first, second = (ada.play(ada.start(seed), ["deal"]) for seed in ("1", "2"))
    ada.start("3")
    assert [game["id"] for game in ada.get("me/games").json()["results"]] == [
        second["id"],
        first["id"],
    ]
    assert [game["id"] for game in ada.get("me/games", seed="#1").json()["results"]] == [
        first["id"]
    ]
    assert bob.get("me/games").json() == {"count": 0, "results": []}
