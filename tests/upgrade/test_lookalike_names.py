"""The release allowed names that would now be refused as look-alikes or as staff titles."""

import pytest
from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.people import account
from tests.players import PASSWORD, Player

BEFORE = ("accounts", "0003_attempt")
NAMES = ["Ian", "lan", "1an", "rn", "m", "Moderator", "a.-_"]


@pytest.fixture
def migrated(transactional_db):
    executor = MigrationExecutor(connection)
    try:
        executor.migrate([BEFORE])
        users = executor.loader.project_state(BEFORE).apps.get_model("accounts", "User").objects
        for name in NAMES:
            last = users.create(username=name, password=make_password(PASSWORD))
        users.create(username="guest:1", is_guest=True, merged_into=last)
    finally:
        call_command("migrate", verbosity=0)


def test_each_keeps_its_name_and_is_still_protected(migrated):
    for name in NAMES:
        assert Player().sign_in(name.swapcase()).name == name
        account(name).full_clean()
        account(name).save()
    account("rn").delete()
    assert "looks too much like “m”" in Player().try_sign_up("rn").text
