import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.players import Player, banking, refusal, standings
from tests.vectors import winning_line

SEED, LINE = winning_line()
DAWDLE = ["deal", "undo"]


def test_an_unplayed_deal_has_an_empty_leaderboard(visitor):
    assert visitor.seed_board("99") == {"count": 0, "results": [], "me": None, "par": None}


def test_a_win_is_listed(ada, visitor):
    game = ada.play(ada.start(SEED), LINE, elapsed=300)
    row = {
        "rank": 1,
        "player": "ada",
        "banked": 104,
        "moves": len(LINE),
        "undos": 0,
        "hints": None,
        "all_hints_counted": False,
        "seconds": None,
        "replay": game["id"],
    }
    assert ada.seed_board(SEED) == {"count": 1, "results": [row], "me": row, "par": None}
    assert visitor.seed_board(f"ms{SEED}") == {
        "count": 1,
        "results": [row],
        "me": None,
        "par": None,
    }


def test_a_game_with_no_card_banked_is_not_listed(ada):
    ada.play(ada.start(), ["deal"])
    assert ada.seed_board() == {"count": 0, "results": [], "me": None, "par": None}


def test_more_cards_then_fewer_moves_then_the_first_committed(ada, bob):
    one, two = banking(LINE, 1), banking(LINE, 2)
    cy, di = Player().sign_up("cy"), Player().sign_up("di")
    started_first = di.start(SEED)
    ada.play(ada.start(SEED), DAWDLE + one, elapsed=1)
    cy.play(cy.start(SEED), one, elapsed=900)
    di.play(started_first, one, elapsed=1)
    bob.play(bob.start(SEED), DAWDLE * 9 + two)
    board = di.seed_board(SEED)
    assert [row["player"] for row in board["results"]] == ["bob", "cy", "di", "ada"]
    assert board["me"]["rank"] == 3


def test_a_result_never_gets_worse(ada):
    game = ada.play(ada.start("1"), ["i*"])
    ada.play(game, ["undo", "deal", "undo", "i*", "undo"])
    assert standings(ada.seed_board()) == [("ada", 1, 1)]


def test_an_account_is_listed_once_with_its_best_game(ada):
    for moves, best in [([*DAWDLE, "i*"], 3), (["i*"], 1), (["ce", "i*"], 1)]:
        ada.play(ada.start("1"), moves)
        assert standings(ada.seed_board()) == [("ada", 1, best)]


def test_without_undo_a_game_counts_as_it_stood_before_its_first(ada, bob):
    two = banking(LINE, 2)
    ada.play(ada.start(SEED), two + DAWDLE + LINE[len(two) :])
    bob.play(bob.start(SEED), DAWDLE + LINE)
    assert [row["undos"] for row in ada.seed_board(SEED)["results"]] == [1, 1]
    assert standings(ada.seed_board(SEED, undo="none")) == [("ada", 2, len(two))]
    assert bob.seed_board(SEED, undo="none")["me"] is None


def test_a_guest_sees_the_rank_they_would_take_but_is_not_listed(ada, bob, visitor):
    ada.play(ada.start("1"), ["i*"])
    bob.play(bob.start("1"), [*DAWDLE, "i*"])
    visitor.play(visitor.start("1"), ["ce", "i*"])
    board = visitor.seed_board()
    assert (board["count"], board["me"]["rank"], board["me"]["player"]) == (2, 2, None)
    assert bob.seed_board()["me"]["rank"] == 2


def test_pages_hold_50_rows_and_your_own_row_is_on_each(db):
    def queries_for_a_page():
        with CaptureQueriesContext(connection) as queries:
            player.seed_board()
        return len(queries)

    counts = set()
    for number in range(1, 53):
        player = Player().sign_up(f"p{number}")
        player.play(player.start("1"), ["i*"])
        counts.add(queries_for_a_page())
    first, second = player.seed_board(), player.seed_board(page=2)
    assert [row["rank"] for row in first["results"]] == list(range(1, 51))
    assert [(row["rank"], row["player"]) for row in second["results"]] == [(51, "p51"), (52, "p52")]
    assert first["me"] == second["me"] == second["results"][1]
    assert player.seed_board(page=3)["results"] == []
    assert len(counts) == 1


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ("deals/irmgard/1/leaderboard?page=0", (400, "malformed")),
        ("deals/irmgard/1/leaderboard?page=" + "9" * 30, (400, "malformed")),
        ("deals/irmgard/1/leaderboard?undo=some", (400, "malformed")),
        ("deals/irmgard/0/leaderboard", (400, "bad_seed")),
        ("deals/klondike/1/leaderboard", (404, "not_found")),
    ],
)
def test_a_bad_address_is_refused(visitor, route, expected):
    assert refusal(visitor.client.get(f"/api/v1/{route}")) == expected
