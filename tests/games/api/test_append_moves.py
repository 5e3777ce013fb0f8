import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from games.models import Entry
from games.play import append
from tests.players import refusal
from tests.vectors import load_lines, winning_line


@pytest.fixture
def game(ada):
    """Seed 1 after two moves. Whatever a test sends, it must still be so afterwards."""
    game = ada.play(ada.start("1"), ["ce", "i*"])
    yield game
    assert ada.fetch(game) == game
    assert ada.log(game) == ["ce", "i*"]


def test_moves_are_logged_with_their_undos(ada):
    start = ada.start("1")
    game = ada.play(start, ["i*", "deal", "undo"], elapsed=4.5)
    assert (game["seq"], game["undos"], game["elapsed"]) == (3, 1, 4.5)
    assert game["board"]["foundations"]["C"] == [1, 0]
    assert ada.get(f"games/{game['id']}/moves", **{"from": 1}).json() == {
        "seq": 1,
        "moves": ["deal", "undo"],
    }


@pytest.mark.parametrize("win", load_lines("wins.jsonl"), ids=lambda win: win["variant"])
def test_a_whole_game_can_be_undone_replayed_and_won(ada, win):
    start = ada.start(win["seed"], variant=win["variant"])
    *all_but_last, last = win["moves"]
    game = ada.play(ada.play(start, all_but_last), ["undo"] * len(all_but_last))
    assert game["board"] == start["board"]
    game = ada.play(ada.play(game, all_but_last), [last])
    assert (game["status"], game["board"]["banked"], game["legal"]) == ("won", 104, [])


def test_an_undo_passes_over_moves_already_undone(ada):
    game = after_first = ada.play(ada.start("1"), ["ce"])
    for move in ["deal", "deal", "undo", "undo", "i*", "undo"]:
        game = ada.play(game, [move])
    assert game["board"] == after_first["board"]


def test_the_cost_of_an_undo_does_not_grow_with_the_log(ada):
    def queries_for_an_undo(game):
        with CaptureQueriesContext(connection) as queries:
            ada.play(game, ["undo"])
        return len(queries)

    short = ada.play(ada.start(), ["deal", "deal"])
    long = ada.play(ada.start(), ["deal", "deal", *["deal", "undo"] * 400])
    assert queries_for_an_undo(long) == queries_for_an_undo(short)


@pytest.mark.parametrize(("seq", "moves"), [(0, ["ce", "i*"]), (0, ["ce"]), (1, ["i*"])])
def test_a_retry_changes_nothing(ada, game, seq, moves):
    response = ada.send(game, moves, seq=seq, elapsed=99)
    assert (response.status_code, response.json()) == (200, game)


def test_a_batch_that_overlaps_the_log_adds_only_its_new_moves(ada):
    start = ada.start("1")
    ada.play(start, ["ce"])
    assert ada.log(ada.play(start, ["ce", "deal"])) == ["ce", "deal"]


def test_a_won_game_takes_a_retry_but_no_more_moves(ada):
    seed, line = winning_line()
    start = ada.start(seed)
    assert refusal(ada.send(start, [*line, "undo"])) == (422, "illegal_move")
    won = ada.play(start, line)
    assert ada.play(start, line) == won
    assert "already won" in ada.send(won, ["undo"]).json()["detail"]


@pytest.mark.parametrize(
    ("seq", "moves"), [(3, ["deal"]), (10**30, ["deal"]), (1, ["deal"]), (0, ["ce", "aa", "aa"])]
)
def test_a_batch_that_does_not_fit_the_log_is_out_of_sync(ada, game, seq, moves):
    assert refusal(ada.send(game, moves, seq=seq)) == (409, "out_of_sync")


@pytest.mark.parametrize(
    ("moves", "detail"),
    [
        (["ab"], "Move 3 (ab) is not allowed. The 4 of clubs cannot go on the jack of spades"),
        (["deal", "aa"], "Move 4 (aa) is not allowed. The cards are in that column already."),
        (["aj"], "Irmgard has no column j."),
        (["ai"], "A space takes only a king"),
        (["a*"], "The 4 of clubs needs the 3 of clubs"),
        (["undo"] * 3, "Move 5 (undo) is not allowed. There is nothing to undo."),
        (["deal"] * 10, "The stock is empty."),
    ],
)
def test_an_illegal_move_says_which_and_why(ada, game, moves, detail):
    response = ada.send(game, moves)
    assert refusal(response) == (422, "illegal_move")
    assert detail in response.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [
        *(
            b"",
            b"{",
            b"[]",
            b"null",
            b"\xff\xfe\xfd",
            b"[" * 50_000,
            b'{"seq": %s}' % (b"9" * 5000),
        ),
        *({"moves": ["deal"], "seq": seq} for seq in (None, -1, "2", 2.5, True)),
        *(
            {"seq": 2, "moves": moves}
            for moves in (None, [], "deal", ["ae1"], [7], ["deal\n"], [[]])
        ),
        *({"seq": 2, "moves": ["deal"], "elapsed": e} for e in (-1, "3", True, 1e30, float("nan"))),
    ],
    ids=lambda body: str(body)[:50],
)
def test_a_malformed_body_is_refused(ada, game, body):
    assert refusal(ada.post(f"games/{game['id']}/moves", body)) == (400, "malformed")


@pytest.mark.parametrize(
    "content_type",
    ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"],
)
def test_only_json_is_parsed(ada, game, content_type):
    body = b'{"seq": 2, "moves": ["deal"]}'
    assert refusal(ada.post(f"games/{game['id']}/moves", body, content_type)) == (400, "malformed")


def test_an_oversized_batch_is_refused(ada, game):
    assert refusal(ada.send(game, ["deal", "undo"] * 500 + ["deal"])) == (413, "too_large")
    assert refusal(ada.send(game, ["deal"], padding="x" * 65536)) == (413, "too_large")


def test_a_log_ends_at_20000_entries(ada):
    game = ada.start()
    while game["seq"] < 19_000:
        game = ada.play(game, ["deal", "undo"] * 500)
    game = ada.play(game, ["deal", "undo"] * 499 + ["deal"])
    assert refusal(ada.send(game, ["undo", "aa"])) == (413, "game_full")
    assert ada.play(game, ["undo"])["seq"] == 20_000


def test_nobody_else_can_see_or_move_a_game(game, bob, visitor):
    for outsider in (bob, visitor):
        for route in ("", "/moves", "/hint", "/record"):
            assert refusal(outsider.get(f"games/{game['id']}{route}")) == (404, "not_found")
        for moves in (["deal"], ["nonsense"], ["deal"] * 20_000):
            assert refusal(outsider.send(game, moves)) == (404, "not_found")


def test_a_failure_before_the_commit_stores_nothing(ada, game, monkeypatch):
    def fail(*args):
        raise RuntimeError

    monkeypatch.setattr(append, "record_results", fail)
    ada.client.raise_request_exception = False
    assert refusal(ada.send(game, ["deal"])) == (500, "server_error")


def test_an_open_clock_never_runs_backwards(ada):
    game = ada.play(ada.start(), ["deal"], elapsed=30)
    assert ada.play(game, ["deal"], elapsed=5)["elapsed"] == 30


def test_the_database_refuses_to_change_a_log(game):
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        Entry.objects.update(move="deal")


def test_of_racing_appends_exactly_one_wins(ada, at_once):
    for _ in range(5):
        game, moves = ada.start("1"), ["ce", "deal", "gb", "i*"]
        tabs = [(ada.other_tab(), move) for move in moves]
        responses = at_once(*(lambda t=t, m=m, g=game: t.send(g, [m]) for t, m in tabs))
        statuses = [response.status_code for response in responses]
        assert sorted(statuses) == [200, 409, 409, 409]
        assert ada.log(game) == [moves[statuses.index(200)]]


def test_racing_retries_store_one_copy(ada, at_once):
    game, tab = ada.start("1"), ada.other_tab()
    responses = at_once(lambda: ada.send(game, ["deal"]), lambda: tab.send(game, ["deal"]))
    assert [response.status_code for response in responses] == [200, 200]
    assert ada.log(game) == ["deal"]
