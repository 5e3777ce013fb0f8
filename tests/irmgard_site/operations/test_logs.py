import json
import logging
import sys
from uuid import uuid4

import pytest
from django.db import IntegrityError, transaction

from accounts.models import User
from accounts.tokens import PREFIX, issue_token
from games.models import Deal
from irmgard_site.operations.logs import JsonLines, TextLines

pytestmark = pytest.mark.parametrize("style", [TextLines, JsonLines])


def written(style, message):
    failure = sys.exc_info() if sys.exception() else None
    record = logging.LogRecord("games", logging.ERROR, "", 0, message, (), failure)
    return style().format(record)


def test_secrets_are_hidden_in_messages_and_tracebacks(style, ada, daily):
    token = issue_token(account=User.objects.get(), label="script").removeprefix(PREFIX)
    secrets = {
        "seed {}": daily[0],
        f"Bearer {PREFIX}{{}}": token,
        "/ws/watch/{}": str(uuid4()),
        "/accounts/password/reset/key/{}/": "1-cz4k1x-0f3a",
    }
    for text, secret in secrets.items():
        try:
            raise ValueError(text.format(secret))
        except ValueError as error:
            line = written(style, str(error))
        assert secret not in line
        assert line.count(text.format("[hidden]")) == 2


def test_a_row_that_the_database_refuses_is_not_quoted(style, db):
    Deal.objects.create(variant="irmgard", seed="1")
    try:
        with transaction.atomic():
            Deal.objects.bulk_create([Deal.objects.get()])
    except IntegrityError:
        line = written(style, "Refused")
    assert "IntegrityError" in line
    assert "already exists" not in line


def test_the_rest_is_kept(style):
    line = written(style, message := f"Game {uuid4()} of seed 617")
    assert (json.loads(line)["message"] if style is JsonLines else line).endswith(message)
