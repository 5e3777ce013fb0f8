"""Checks that `serve` runs first, so that a wrong setting is reported at start-up."""

import logging
import os

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from redis import AuthenticationError, Redis, RedisError, ResponseError

logger = logging.getLogger(__name__)


def check_before_serving() -> None:
    if not (settings.FRONTEND_BUILD_DIR / "manifest.json").exists():
        raise CommandError("The frontend is not built. Run scripts/serve, which builds it.")
    if not os.access(settings.DATA_DIR, os.W_OK):
        raise CommandError(f"This user cannot write in {settings.DATA_DIR} (see IRMGARD_DATA_DIR).")
    if connection.settings_dict["NAME"] == ":memory:":
        raise CommandError(
            "DATABASE_URL names no file. Write sqlite:///file with three slashes, "
            "or sqlite:////path/to/file with four."
        )
    if settings.REDIS_URL:
        _check_redis()


def _check_redis() -> None:
    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2
        ) as redis:
            redis.ping()
    except (AuthenticationError, ResponseError) as error:
        raise CommandError(f"Redis refused the connection (see REDIS_URL): {error}") from error
    except RedisError as error:
        # It may only be down, and play does not need it.
        logger.warning("Cannot reach Redis (see REDIS_URL), so going on without it: %s", error)
