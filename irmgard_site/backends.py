"""Settings for the database and the channel layer."""

from pathlib import Path
from typing import Any

import environ

from irmgard_site.postgresql.freezes import WatchedConnection

POSTGRES_OPTIONS = {
    "pool": {
        "connection_class": WatchedConnection,
        "min_size": 1,
        "max_size": 16,
        "timeout": 5,
        # Its retries back off without limit, so after a long outage it would be slow to notice
        # the end. Once it has given up, the next request has it try afresh.
        "reconnect_timeout": 2,
    },
    # A database host that vanishes closes no connections.
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 10,
}


def database(url: str, data_dir: Path) -> dict[str, Any]:
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir / "db.sqlite3",
    }
    if url:
        config = environ.Env.db_url_config(url)
    if config["ENGINE"].endswith("sqlite3"):
        config["OPTIONS"] = {
            "init_command": "PRAGMA journal_mode=WAL",
            # SQLite has no row locks: taking the write lock up front stands in for them.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    else:
        config["ENGINE"] = "irmgard_site.postgresql"
        config["OPTIONS"] = {**POSTGRES_OPTIONS, **config.get("OPTIONS", {})}
    return config


def channel_layer(redis_url: str) -> dict[str, Any]:
    if not redis_url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": redis_url, "socket_connect_timeout": 1}]},
    }
