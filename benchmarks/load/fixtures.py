"""Fills a stack's database. It is a process of its own, since Django is set up for one database."""

import json
import os
import sys
from collections.abc import Callable

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "irmgard_site.settings"
django.setup()

from benchmarks.load import big_site_data, players  # noqa: E402
from games.ranks.markers import update_markers  # noqa: E402

TASKS: dict[str, Callable[..., object]] = {
    "seat": players.seat,
    "grow": big_site_data.grow,
    "update_markers": update_markers,
}

print(json.dumps(TASKS[sys.argv[1]](*map(int, sys.argv[2:]))))
