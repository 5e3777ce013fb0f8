"""The procedures of docs/hosting.md, on a site that is being played."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from scripts.services import require
from tests.e2e.site import Site
from tests.shipping.visitors import Visitor
from tests.vectors import winning_line

EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    for row in model._base_manager.values():
        print(model._meta.label, json.dumps(row, default=str, sort_keys=True))
"""
STORE_RELEASED_ROWS = f"""
import sys
sys.path.append({str(Path(__file__).parents[2])!r})
from tests.upgrade.released_database import store_released_rows
store_released_rows()
"""
CHANGE_A_LOG = "Entry.objects.update(move='deal')"


def every_row(site):
    """But for the worker's notes on ranks, which each database makes for itself."""
    rows = site.python(EVERY_ROW).splitlines()
    return sorted(row for row in rows if not row.startswith("games.RankChange "))


def by_backup(old, new, file):
    old.run("backup", file)
    assert file.stat().st_mode & 0o077 == 0
    new.run("restore", file)


def by_the_sqlite_file(old, new, file):
    new.run("restore", old.environment["DATABASE_URL"].removeprefix("sqlite:///"))


def by_pg_dump(old, new, file):
    assert "pg_dump" in old.refusal("backup", file)
    programs = require("initdb").resolve().parent
    dump = ["--format=custom", f"--file={file}", old.environment["DATABASE_URL"]]
    subprocess.run([programs / "pg_dump", *dump], check=True)
    restore = ["--single-transaction", "--no-owner", f"--dbname={new.environment['DATABASE_URL']}"]
    subprocess.run([programs / "pg_restore", *restore, file], check=True)


@pytest.mark.parametrize(
    ("old_kind", "new_kind", "carry"),
    [
        ("sqlite", "sqlite", by_backup),
        ("sqlite", "postgres", by_the_sqlite_file),
        ("postgres", "postgres", by_pg_dump),
    ],
)
def test_play_goes_on_in_the_new_database(web, new_database, tmp_path, old_kind, new_kind, carry):
    old, new = web(new_database(old_kind)).start(), web(new_database(new_kind))
    seed, line = winning_line()
    board = f"deals/irmgard/{seed}/leaderboard"
    ada, guest = Visitor(old).sign_up("ada"), Visitor(old)
    ada.play(ada.post("games", seed=seed), line)
    daily = ada.play(ada.post("daily/play"), ["deal"])
    unfinished = guest.play(guest.post("games", seed=seed), line[:-1])
    standings = ada.get(board)
    old.python("LegalNotice.objects.create(language='de', text='Hauptstraße 1')")

    carry(old, new, tmp_path / "backup")
    assert every_row(new) == every_row(old)
    assert "append-only" in new.attempt("shell", "--command", CHANGE_A_LOG).stderr

    new.start()
    assert ada.go_to(new).get(board) == standings
    assert ada.post("daily/play") == daily
    assert guest.go_to(new).play(unfinished, line[-1:])["status"] == "won"
    # The same line, so only the entries' ids put the later win second.
    assert guest.sign_up("bob").get(board)["me"]["rank"] == 2
    assert guest.post("games", seed="2")["seq"] == 0


def test_a_backup_of_the_release_is_restored_as_it_would_be_upgraded(web, new_database, tmp_path):
    old, new = web(new_database("sqlite")), web(new_database("postgres"))
    old.run("migrate")
    old.python(STORE_RELEASED_ROWS)
    by_the_sqlite_file(old, new, None)
    old.run("migrate")
    assert every_row(new) == every_row(old)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A stopped site that has a player, and its backup."""
    folder = tmp_path_factory.mktemp("original")
    site = Site("--no-worker", DATABASE_URL=f"sqlite:///{folder}/db", REDIS_URL="").start()
    try:
        Visitor(site).post("games")
    finally:
        site.stop()
    site.run("backup", folder / "backup")
    return site, folder / "backup"


def test_nothing_is_overwritten(original):
    site, backup = original
    before = backup.read_bytes()
    assert "File exists" in site.refusal("backup", backup)
    assert "already has players" in site.refusal("restore", backup)
    assert backup.read_bytes() == before


def test_a_database_that_is_being_served_is_left_alone(original, web, new_database):
    assert "Stop it first" in web(new_database("sqlite")).start().refusal("restore", original[1])


def test_a_file_that_cannot_be_restored_is_named(original, web, new_database, tmp_path):
    site, later = web(new_database("sqlite")), shutil.copy(original[1], tmp_path / "later")
    with closing(sqlite3.connect(later)) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (999, 'games', 'next', '2999-01-01')"
        )
    assert "from a later version" in site.refusal("restore", later)
    assert "not a database" in site.refusal("restore", Path(__file__))


def test_another_secret_key_is_pointed_out(original, web, new_database):
    site = web(new_database("sqlite"), IRMGARD_SECRET_KEY="another")
    done = site.attempt("restore", original[1])
    assert (done.returncode, done.stdout) == (0, "Restored. Players: 1. Games: 1.\n")
    assert "another secret key" in done.stderr
