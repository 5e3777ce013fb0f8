"""Settings for the database and the channel layer."""

import warnings
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote

import environ
from psycopg.pq import Conninfo
from redis import ConnectionPool, RedisError

from irmgard_site.config.environment import BadSetting, split_url
from irmgard_site.postgresql.watchdog import WatchedConnection

POSTGRES_OPTIONS = {
    "pool": {
        "connection_class": WatchedConnection,
        "min_size": 1,
        "max_size": 16,
        "timeout": 5,
        # The pool's retries back off without limit, so it would be slow to recover from a long
        # outage. With this it gives up early, and the next request starts a new attempt.
        "reconnect_timeout": 2,
    },
    # A database host that vanishes closes no connections.
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
}
SQLITE_OPTIONS = {
    "init_command": "PRAGMA journal_mode=WAL",
    # SQLite has no row locks: taking the write lock up front stands in for them.
    "transaction_mode": "IMMEDIATE",
    "timeout": 20,
}
POSTGRES_SCHEMES = {"postgres", "postgresql", "psql", "pgsql"}
DJANGO_OPTIONS = {"assume_role", "isolation_level", "prepare_threshold", "server_side_binding"}
DATABASE_EXAMPLE = "postgres://user:password@host/irmgard or sqlite:////path/to/file"
REDIS_SCHEMES = {
    **dict.fromkeys(["redis", "valkey"], "redis"),
    **dict.fromkeys(["rediss", "valkeys"], "rediss"),
    **dict.fromkeys(["unix", "redis+unix", "valkey+unix", "redis+socket"], "unix"),
}
REDIS_EXAMPLE = "redis://host, rediss://host or unix:///path/to/socket"


def database(url: str, data_dir: Path) -> dict[str, Any]:
    if url and not url.lower().startswith("sqlite:"):
        return _postgres(url)
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_dir / "db.sqlite3"}
    # It warns of a host, as in sqlite://file. `serve` explains that mistake better.
    with warnings.catch_warnings(action="ignore"):
        chosen = environ.Env.db_url_config(url) if url else {}
    return {**config, **chosen, "OPTIONS": dict(SQLITE_OPTIONS)}


def _postgres(url: str) -> dict[str, Any]:
    parts = split_url("DATABASE_URL", url, DATABASE_EXAMPLE)
    # SQLAlchemy's URLs name a driver, as in postgresql+psycopg.
    if parts.scheme.partition("+")[0] not in POSTGRES_SCHEMES:
        raise BadSetting("DATABASE_URL", f"must name Postgres or SQLite, as in {DATABASE_EXAMPLE}.")
    config = environ.Env.db_url_config(
        f"postgres://{parts.netloc}{parts.path or '/'}?{parts.query}"
    )
    options = config.get("OPTIONS", {})
    # django-environ would make a number of the password 007, and leaves a socket's path escaped.
    options |= {key: value for key, value in parse_qsl(parts.query) if key == "password"}
    config["HOST"] = unquote(config["HOST"])
    config["NAME"] = str(options.pop("dbname", config["NAME"]))
    if not (config["NAME"] or "service" in options):
        raise BadSetting("DATABASE_URL", "names no database. End it with one, such as /irmgard.")
    known = DJANGO_OPTIONS | {option.keyword.decode() for option in Conninfo.get_defaults()}
    if unknown := options.keys() - known:
        raise BadSetting("DATABASE_URL", f"has the option {min(unknown)}, which Postgres lacks.")
    if config.get("CONN_MAX_AGE", 0) != 0:
        raise BadSetting("DATABASE_URL", "cannot set conn_max_age, since connections are pooled.")
    return {**config, "ENGINE": "irmgard_site.postgresql", "OPTIONS": POSTGRES_OPTIONS | options}


def redis_address(url: str) -> str:
    """The URL in the one form that redis-py, Channels and the rate limiter all take."""
    if not url:
        return ""
    parts = split_url("REDIS_URL", url, REDIS_EXAMPLE)
    scheme = REDIS_SCHEMES.get(parts.scheme)
    if scheme is None or (scheme == "unix" and (parts.hostname or not parts.path)):
        raise BadSetting("REDIS_URL", f"must be like {REDIS_EXAMPLE}.")
    url = f"{scheme}://{parts.netloc}{parts.path}{'?' if parts.query else ''}{parts.query}"
    try:
        # This does not connect yet.
        ConnectionPool.from_url(url).make_connection()
    except (RedisError, TypeError, ValueError) as error:
        raise BadSetting("REDIS_URL", f"has an option that cannot be used: {error}") from None
    return url


def channel_layer(redis_url: str) -> dict[str, Any]:
    """For consumers that an operator adds. The site's own pushes go through `games.realtime`."""
    if not redis_url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": redis_url, "socket_connect_timeout": 1}]},
    }
