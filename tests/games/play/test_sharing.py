from datetime import timedelta

from games.models import Game
from games.moderation.sanctions import set_removed
from tests.players import banking, refusal
from tests.vectors import winning_line

SEED, LINE = winning_line()


def test_a_row_opens_its_game_as_far_as_its_result(ada, visitor):
    moves = ["deal", "undo", *banking(LINE, 3)]
    ada.play(ada.start(SEED), [*moves, "deal"])
    route = f"replays/{visitor.seed_board(SEED)['results'][0]['replay']}"
    replay = visitor.get(route).json()
    assert (replay["player"], replay["seed"], replay["moves"]) == ("ada", SEED, moves)
    assert ada.get(route).json()["moves"] == [*moves, "deal"]
    set_removed(Game.objects.get(), removed=True)
    assert refusal(visitor.get(route)) == (404, "not_found")


def test_a_game_with_no_result_has_no_public_replay(ada, bob):
    game = ada.play(ada.start(), ["deal"])
    assert refusal(bob.get(f"replays/{game['id']}")) == (404, "not_found")


def test_a_dailys_replays_open_when_it_closes(ada, bob, daily, clock):
    game = ada.play(ada.start_daily(), banking(daily[1], 1))
    assert bob.daily_board()["results"][0]["replay"] is None
    for player in (ada, bob):
        assert refusal(player.get(f"replays/{game['id']}")) == (409, "sealed")
    clock.shift(timedelta(hours=13))
    assert bob.daily_board("2025-03-10")["results"][0]["replay"] == game["id"]
    assert bob.get(f"replays/{game['id']}").json()["seed"] == daily[0]


def test_a_sealed_game_cannot_be_shared(ada, daily):
    assert refusal(ada.post(f"games/{ada.start_daily()['id']}/watch")) == (409, "sealed")
