import json
import os
import subprocess
import sys
from io import BytesIO, StringIO, TextIOWrapper

import pytest
from django.core.management import CommandError, call_command

from games.coach import training
from games.coach.weights import weights_file
from games.engine.notation import format_move
from games.engine.position import opening
from games.engine.variants import IRMGARD, VARIANTS
from games.play.visible import visible_board

BOARD = visible_board(opening(IRMGARD, "1"))
COLUMNS = BOARD["columns"]


def line(variant="irmgard", **changes):
    return json.dumps({"variant": variant, "board": BOARD | changes}).encode()


@pytest.fixture
def ask(monkeypatch):
    def ask(*lines, arguments=("--json",)):
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(b"\n".join(lines))))
        call_command("coach", *arguments, stdout=(out := StringIO()))
        return out.getvalue().splitlines()

    return ask


def test_it_answers_each_line_before_the_next_comes_and_needs_no_database(planner_for, tmp_path):
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "irmgard_site.settings",
        "IRMGARD_DATA_DIR": str(tmp_path),
        "DATABASE_URL": f"sqlite:///{tmp_path}/missing/db",
    }
    command = [sys.executable, "-m", "irmgard_site", "coach", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        for variant in VARIANTS.values():
            start = opening(variant, "1")
            question = {"variant": variant.id, "board": visible_board(start)}
            print(json.dumps(question), file=process.stdin, flush=True)
            chance, moves = planner_for(variant).plan(start)
            expected = {"chance": round(chance, 4), "moves": list(map(format_move, moves))}
            assert json.loads(process.stdout.readline()) == expected
    assert process.returncode == 0


def test_a_pasted_line_gives_the_same_answer_as_a_clean_one(ask):
    assert len(set(ask(line(), b"\xef\xbb\xbf  " + line(" Irmgard ") + b" \r"))) == 1


def test_without_json_it_answers_in_words(ask):
    [answer] = ask(line(), arguments=("--seconds", "0.01"))
    assert answer.startswith("The coach wins ")


@pytest.mark.parametrize(
    ("bad", "code", "cause"),
    [
        (b"", "malformed", "JSON object"),
        (b"\xff{", "malformed", "JSON object"),
        (b"[" * 50_000, "malformed", "JSON object"),
        (b" " * 250_000, "too_large", "100,000 bytes"),
        (b"{}", "malformed", '"columns"'),
        (line("spider"), "unknown_variant", "'spider' is none of"),
        (line(stock=True), "malformed", '"stock"'),
        (line(stock=10**30), "malformed", '"stock"'),
        (line(foundations={"C": [14, 0]}), "malformed", 'for "C"'),
        (line(columns=[{"down": -1, "up": []}]), "malformed", '"down"'),
        (line(columns=[{"down": 0, "up": ["10H", []]}]), "malformed", '"TH"'),
        (line("gypsy"), "impossible_position", "8 columns"),
        (line(stock=78), "impossible_position", "never holds 78"),
        (line(stock=70), "impossible_position", "95 cards"),
        (line(banked=3), "impossible_position", "hold 0 cards"),
        (line(columns=COLUMNS[1:] + COLUMNS[:1]), "impossible_position", "Column a has at most 0"),
        (line(columns=[c | {"up": ["AS"]} for c in COLUMNS]), "impossible_position", "9 copies"),
        (line(columns=[c | {"up": []} for c in COLUMNS]), "impossible_position", "Column b ends"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_refused_with_its_cause_and_the_next_is_read(ask, bad, code, cause):
    refusal, answer = map(json.loads, ask(bad, line()))
    assert refusal["code"] == code
    assert cause in refusal["detail"]
    assert answer["moves"]


def test_training_gives_the_same_weights_on_any_number_of_threads(tmp_path):
    arguments = ("--variant", "irmgard", "--games", "128", "--out", tmp_path)
    call_command("train_coach", *arguments, stdout=StringIO(), stderr=StringIO())
    first, last = training.train(IRMGARD, games=128, threads=3)
    written = weights_file(IRMGARD, tmp_path).read_bytes()
    assert written == last.weights.tobytes() != first.weights.tobytes()
    assert len(written) == weights_file(IRMGARD).stat().st_size


def test_training_refuses_a_missing_folder_before_it_begins(tmp_path):
    with pytest.raises(CommandError, match="not a folder"):
        call_command("train_coach", "--out", tmp_path / "missing")
