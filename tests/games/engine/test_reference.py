"""Against deals and games recorded from PySolFC, where IRMGARD_REFERENCE_DIR holds them."""

import os
from pathlib import Path

import pytest

from games.engine.notation import format_move
from games.engine.position import banked, is_won, opening
from games.engine.rules import legal_moves
from games.engine.seeds import parse_deal
from games.engine.variants import VARIANTS
from tests.positions import play_line
from tests.vectors import layout, load_lines

FOLDER = os.environ.get("IRMGARD_REFERENCE_DIR")
pytestmark = pytest.mark.skipif(not FOLDER, reason="IRMGARD_REFERENCE_DIR is not set")


def records(name):
    lines = load_lines(Path(FOLDER, name).resolve())
    assert lines
    return [(line, opening(*parse_deal(line["seed"], VARIANTS[line["variant"]]))) for line in lines]


def test_every_deal_matches():
    for deal, position in records("deals.jsonl") + records("games.jsonl"):
        assert layout(position) == {"columns": deal["columns"], "stock": deal["stock"]}


def test_every_game_has_the_same_legal_moves_and_end():
    for game, position in records("games.jsonl"):
        for step in game["steps"]:
            assert sorted(map(format_move, legal_moves(position))) == sorted(step["legal"])
            position = play_line(position, [step["move"]])
        assert game["final"] == {
            "columns": layout(position)["columns"],
            "stock": len(position.stock),
            "banked": banked(position),
            "won": is_won(position),
        }


def test_every_winning_line_wins():
    for win, position in records("wins.jsonl"):
        assert is_won(play_line(position, win["moves"]))
