"""Real processes, each test's on a new database."""

import os
from uuid import uuid4

import psycopg
import pytest

from tests.e2e.site import Site


@pytest.fixture
def new_database(tmp_path):
    def make(kind):
        name = f"site_{uuid4().hex}"
        if kind == "sqlite":
            return f"sqlite:///{tmp_path / name}"
        with psycopg.connect(os.environ["DATABASE_URL"], autocommit=True) as server:
            server.execute(f"CREATE DATABASE {name}")
        return f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{name}"

    return make


@pytest.fixture
def web():
    """Makes web processes that have yet to be started. They share the data folder and its key."""
    sites = []

    def make(database, *options, **environment):
        environment = {"DATABASE_URL": database, "REDIS_URL": ""} | environment
        sites.append(Site("--no-worker", *options, **environment))
        return sites[-1]

    yield make
    for site in sites:
        if site.process:
            site.stop()
