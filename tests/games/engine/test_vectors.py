import pytest

from games.engine.moves import play, step_of, take_back
from games.engine.notation import UNDO, parse_move
from games.engine.position import is_won, opening
from games.engine.variants import IRMGARD, VARIANTS
from tests.positions import play_line
from tests.vectors import layout, load_lines
from tests.vectors.record import observe


def each(name):
    return pytest.mark.parametrize(
        "vector", load_lines(name), ids=lambda line: f"{line['variant']}-{line['seed']}"
    )


def dealt(vector):
    return opening(VARIANTS[vector["variant"]], vector["seed"])


@each("deals.jsonl")
def test_a_seed_deals_the_cards_it_always_has(vector):
    assert layout(dealt(vector)) == {"columns": vector["columns"], "stock": vector["stock"]}


@pytest.mark.parametrize(
    ("seed", "row"), [("1", "4C JS QC 4H KD 2H TD 8S AC"), ("32000", "7S 9D QD 4C 7C JD KD 7C KC")]
)
def test_both_shuffles_give_pysolfc_face_up_row(seed, row):
    assert [column.up[0] for column in opening(IRMGARD, seed).columns] == row.split()


@each("games.jsonl")
def test_legal_moves_hints_and_objections_are_as_recorded(vector):
    position, standing = dealt(vector), []
    for step in vector["steps"]:
        assert observe(position, parse_move(step["tried"][0])).items() <= step.items()
        if step.get("move") == UNDO:
            position = take_back(position, standing.pop())
        elif "move" in step:
            standing.append(step_of(position, parse_move(step["move"])))
            position = play(position, standing[-1].move)
    assert layout(position) == vector["final"]


@each("wins.jsonl")
def test_a_winning_line_wins(vector):
    assert is_won(play_line(dealt(vector), vector["moves"]))
