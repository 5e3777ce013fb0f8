"""How logs are written, and what is kept out of them."""

import logging
import re
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError
from pythonjsonlogger.core import RESERVED_ATTRS
from pythonjsonlogger.json import JsonFormatter

# Our own messages name none of these, but Django's quote addresses, and a driver's quote rows.
_SECRETS = re.compile(
    r"""
      (?<![0-9]) [0-9]{20} (?![0-9])                             # a sealed seed
    | (?<=/watch/) [\w-]+                                        # a watch key
    | (?: (?<=/reset/key/) | (?<=/confirm-email/) ) [\w:%-]+     # a link sent by mail
    | (?<=irm_) [0-9a-f]+                                        # an API token
    | (?<=DETAIL:\ \ ) .+                                        # the row that Postgres refused
    """,
    re.VERBOSE,
)


def redact(text: str) -> str:
    return _SECRETS.sub("[hidden]", text)


class TextLines(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


class JsonLines(JsonFormatter):
    def __init__(self) -> None:
        super().__init__(
            ["levelname", "name", "process", "message"],
            rename_fields={"levelname": "level", "name": "logger", "exc_info": "exception"},
            reserved_attrs=[*RESERVED_ATTRS, "request"],
            timestamp="time",
        )

    def process_log_record(self, log_data: dict[str, Any]) -> dict[str, Any]:
        time = log_data.pop("time").isoformat(timespec="milliseconds")
        return {"time": time} | {
            field: value if isinstance(value, int | float | None) else redact(str(value))
            for field, value in log_data.items()
        }


def _shorten_outages(record: logging.LogRecord) -> bool:
    """Drops the traceback of a database outage, which would be repeated for every request."""
    if record.exc_info and isinstance(
        error := record.exc_info[1], InterfaceError | OperationalError
    ):
        record.msg, record.args, record.exc_info = f"{record.getMessage()}: {error}", (), None
    return True


def logging_config(style: str, *, requests: bool) -> dict[str, Any]:
    formatters = {"text": TextLines, "json": JsonLines}
    if style not in formatters:
        raise ImproperlyConfigured(f"IRMGARD_LOG_FORMAT is text or json, not {style!r}.")
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"chosen": {"()": formatters[style]}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "chosen"}},
        # Below this level, libraries log headers and frames.
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "games": {"level": "INFO"},
            "irmgard_site.operations.request_metrics": {"level": "INFO" if requests else "WARNING"},
            # Do not log 4xx responses. The metrics count them.
            "django.request": {"level": "ERROR", "filters": [_shorten_outages]},
            "django.security.DisallowedHost": {"level": "CRITICAL"},
            "django.security.RequestDataTooBig": {"level": "CRITICAL"},
            "django.security.TooManyFieldsSent": {"level": "CRITICAL"},
        },
    }
