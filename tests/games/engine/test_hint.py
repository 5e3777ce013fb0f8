from games.engine import hint_search
from games.engine.hint import Hint, hint
from games.engine.notation import DEAL, parse_move
from tests.positions import arrange, play_line

BLOCKED = ("2C 4C",) * 5


def test_it_names_the_stock_and_says_that_cards_could_still_be_rearranged():
    position = arrange("9C 8H", "2D 9S", "QC QS", "QC QS", *BLOCKED, stock="AS " * 7)
    assert hint(position) == Hint([DEAL], can_rearrange=True)


def test_it_shifts_a_run_to_uncover_a_card_that_can_be_banked():
    position = arrange("3S 2H", "9D 3C", stock="AS " * 7, foundations=(0, 0, 0, 0, 0, 0, 2, 0))
    assert hint(position).moves == [parse_move("ab")]


def test_it_prefers_turning_a_card():
    position = arrange("JC 5H", "AS | 5D", "6S", stock="AS " * 7)
    assert hint(position).moves == [parse_move("bc"), parse_move("ac")]


def test_it_does_not_call_a_game_stuck_while_splitting_a_run_leads_on():
    position = arrange("QC 3S 2H", "9D 3C", *["QC QS"] * 7, foundations=(0, 0, 0, 0, 0, 0, 2, 0))
    assert hint(position) == Hint([parse_move("ab")])


def test_with_the_stock_empty_it_names_the_start_of_a_chain():
    # Nothing goes forward until a space is made for the king.
    position = arrange("8H", "2D 9S", "AS | KD", "QH QD", *BLOCKED)
    assert hint(position) == Hint([parse_move("ab")])
    assert hint(play_line(position, ["ab"])).moves[0] == parse_move("ca")


def test_a_position_with_only_idle_moves_is_a_dead_end():
    position = arrange("9C 8H", "2D 9S", "QC QS", "QC QS", *BLOCKED)
    assert hint(position) == Hint([], dead_end=True)


def test_a_search_that_gives_up_declares_no_dead_end(monkeypatch):
    monkeypatch.setattr(hint_search, "MAX_POSITIONS", 1)
    position = arrange("9C 8H", "2D 9S", "QC QS", "QC QS", *BLOCKED)
    assert hint(position) == Hint([], dead_end=False)
