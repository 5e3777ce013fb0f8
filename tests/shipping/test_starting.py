import os
import signal
import subprocess

import psycopg
import pytest

from tests.shipping.visitors import Visitor, eventually


def refusal(site):
    return site.refusal("serve", "--no-worker", "--port=0")


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_without_redis_a_second_web_process_is_refused_until_the_first_dies(
    web, new_database, kind
):
    database = new_database(kind)
    first, second = web(database).start(), web(database)
    assert "only if each has REDIS_URL" in refusal(second)
    first.stop(signal.SIGKILL)
    assert Visitor(second.start()).post("games")["seq"] == 0


def test_processes_that_start_together_on_a_new_database_all_come_up(web, new_database, tmp_path):
    database = new_database("postgres")
    shared = {"REDIS_URL": os.environ["REDIS_URL"], "IRMGARD_DATA_DIR": str(tmp_path)}
    first, second = web(database, **shared).launch(), web(database, **shared).launch()
    with subprocess.Popen([first.program, "worker"], env=first.environment) as worker:
        try:
            ada = Visitor(first.wait_until_ready())
            game = ada.post("daily/play")
            assert ada.go_to(second.wait_until_ready()).post("daily/play") == game
            eventually(lambda: first.attempt("worker", "--check").returncode == 0)
        finally:
            worker.terminate()
    assert worker.returncode == 0
    assert "only if each has REDIS_URL" in refusal(web(database))


def test_a_worker_clears_out_unasked(web, new_database):
    site = web(database := new_database("postgres"))
    site.run("migrate")
    with psycopg.connect(database, autocommit=True) as postgres:
        postgres.execute("INSERT INTO django_session VALUES ('expired', '', '2000-01-01')")
        with site.worker():
            eventually(lambda: not postgres.execute("SELECT FROM django_session").rowcount)


def test_a_web_process_claims_its_database_again_after_losing_its_connections(web, new_database):
    database = new_database("postgres")
    web(database).start()
    holders = """SELECT pid FROM pg_locks JOIN pg_database ON oid = database
                 WHERE locktype = 'advisory' AND datname = current_database()"""
    with psycopg.connect(database, autocommit=True) as postgres:
        [lost] = postgres.execute(holders)
        postgres.execute("SELECT pg_terminate_backend(%s)", lost)
        eventually(lambda: set(postgres.execute(holders)) - {lost})


def test_a_database_that_is_not_there_is_named(web, new_database):
    assert "see DATABASE_URL" in refusal(web(f"{new_database('postgres')}_missing"))
