import json
import os
import signal
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.engine.position import is_won, opening
from games.engine.variants import IRMGARD, VARIANTS
from games.management.commands import solve as command
from games.solver.compiling import compile_kernel
from tests.positions import arrange, play_line

QUICKLY = ("--first-win", "--seconds", "600")


@pytest.fixture(autouse=True)
def compiled():
    compile_kernel()


def run(*arguments):
    out, err = StringIO(), StringIO()
    call_command("solve", *arguments, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def answers(*arguments):
    return [json.loads(line) for line in run("--json", *arguments)[0].splitlines()]


@pytest.fixture
def launch(tmp_path):
    """The real command, with a database that cannot be opened."""
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "irmgard_site.settings",
        "IRMGARD_DATA_DIR": str(tmp_path),
        "DATABASE_URL": f"sqlite:///{tmp_path}/missing/db",
    }
    processes = []

    def launch(*arguments):
        line = [sys.executable, "-m", "irmgard_site", "solve", *arguments]
        pipe = subprocess.PIPE
        processes.append(subprocess.Popen(line, env=environment, stdout=pipe, stderr=pipe))
        return processes[-1]

    yield launch
    for process in processes:
        with process:
            process.kill()


def test_json_has_a_line_for_each_seed_in_order():
    lines = answers(*QUICKLY, "2", "1", "100000000000000000000")
    assert [line["seed"] for line in lines] == ["2", "1", "100000000000000000000"]
    for line in lines:
        assert list(line) == ["seed", "verdict", "moves"]
        assert line["verdict"] == "winnable"
        assert is_won(play_line(opening(IRMGARD, line["seed"]), line["moves"]))


def test_seeds_may_be_typed_in_any_form():
    forms = ["#617", " 617 ", "00617", "MS617", "６１７", "https://example.org/play/irmgard/617"]
    assert answers(*QUICKLY, *forms) == answers(*QUICKLY, "617") * len(forms)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--variant", "yeast-dough", "5"],
        ["--variant", " Yeast Dough", "5"],
        ["--variant=YEAST_DOUGH", "5"],
        ["https://example.org/play/yeast-dough/5"],
    ],
)
def test_the_variant_is_named_or_comes_from_a_link(arguments):
    (line,) = answers(*QUICKLY, *arguments)
    assert is_won(play_line(opening(VARIANTS["yeast-dough"], "5"), line["moves"]))


def test_readable_output_holds_the_whole_line_with_a_paragraph_for_each_row():
    heading, *rows = run(*QUICKLY, "1")[0].splitlines()
    moves = " ".join(rows).split()
    assert heading.startswith(f"Irmgard 1: winnable with all cards known, in {len(moves)} moves")
    assert is_won(play_line(opening(IRMGARD, "1"), moves))
    assert sum(row.startswith("  deal") for row in rows) == 9
    assert max(map(len, rows)) <= 80


def test_a_spent_budget_gives_unknown():
    assert answers("--seconds", "1e-9", "1") == [{"seed": "1", "verdict": "unknown", "moves": []}]
    assert run("--seconds", "1e-9s", "1")[0].startswith("Irmgard 1: unknown after")


def test_a_lost_deal_says_so(monkeypatch):
    lost = arrange("JH QH", "KH KH", foundations=(13, 13, 13, 13, 12, 10, 13, 13))
    monkeypatch.setattr(command, "opening", lambda variant, seed: lost)
    assert answers("1") == [{"seed": "1", "verdict": "lost", "moves": []}]
    assert run("1")[0].startswith("Irmgard 1: lost.")


def test_the_rest_of_the_budget_shortens_the_win_with_progress_on_stderr(monkeypatch):
    (first,) = answers(*QUICKLY, "1")
    readings = iter(range(10**6))
    monkeypatch.setattr(command, "monotonic", lambda: next(readings) / 200)
    out, err = run("--json", "1", "2")
    assert len(json.loads(out.splitlines()[0])["moves"]) < len(first["moves"])
    assert "Irmgard 2 (2 of 2): won in" in err
    assert 8 <= len(err.splitlines()) <= 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "at least one seed"),
        (["1", "0"], "'0': Seeds start at 1"),
        (["-5"], "negative"),
        (["1.5"], "whole number"),
        ([""], "empty"),
        (["9" * 21], "too large"),
        (["9" * 10**5], r"9…': That is too long"),
        (["ms32000"], "stop at 31999"),
        (["--variant", "gypsy", "https://example.org/play/irmgard/1"], "not Gypsy"),
        (["--variant", "spider", "1"], "'spider' is none of irmgard, gypsy"),
        *((["--seconds", bad, "1"], "above 0") for bad in ("0", "-1", "nan", "inf", "soon", "")),
    ],
)
def test_bad_input_is_refused_with_its_cause_before_any_search(arguments, cause):
    out = StringIO()
    with pytest.raises(CommandError, match=cause):
        call_command("solve", *arguments, stdout=out)
    assert not out.getvalue()


@pytest.mark.parametrize(
    ("stop", "ending"),
    [
        (lambda process: process.send_signal(signal.SIGINT), signal.SIGINT),
        (lambda process: process.stdout.close(), signal.SIGPIPE),
    ],
    ids=["Ctrl-C", "closed pipe"],
)
def test_it_needs_no_database_and_stops_quietly(launch, stop, ending):
    process = launch("--json", *QUICKLY, *["1"] * 5000)
    assert json.loads(process.stdout.readline())["verdict"] == "winnable"
    stop(process)
    assert process.wait() == -ending
    assert all(line.startswith(b"Irmgard 1 (") for line in process.stderr)
