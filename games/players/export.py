"""A player's data, a piece at a time, since a keen player's logs outgrow memory."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, QuerySet

from accounts.models import User
from games.models import Analysis, Entry, Result
from games.play.visible import game_summary

GAMES_AT_A_TIME = 50
CSV_COLUMNS = ["id", "started_at", "variant", "seed", "topic", "status", "most_banked"]
CSV_COLUMNS += ["seq", "undos", "elapsed", "assisted_from", "moves"]

Row = dict[str, Any]


def as_json(player: User) -> Iterator[str]:
    yield "{\n"
    for name, section in _sections(player).items():
        yield f'"{name}": {_encode(section)},\n'
    yield '"games": ['
    for index, games in enumerate(_games(player)):
        yield ("," if index else "") + ",".join(f"\n{_encode(game)}" for game in games)
    yield "\n]}\n"


def as_csv(player: User) -> Iterator[str]:
    """A row a game. No cell holds text that anybody typed, so none can be a formula."""
    yield _csv_lines([dict(zip(CSV_COLUMNS, CSV_COLUMNS, strict=True))])
    for games in _games(player):
        yield _csv_lines(map(_spreadsheet_row, games))


def _sections(player: User) -> dict[str, Any]:
    rulings = ("kind", "reason", "made_at", "undo_reason", "undone_at")
    return {
        "player": {
            "id": player.pk,
            "name": player.name,
            "email": player.email,
            "joined_at": player.date_joined,
            "signed_in_at": player.last_login,
            "private": player.is_private,
            "bot_since": player.bot_since,
            "staff": player.is_staff,
        },
        "email_addresses": list(player.emailaddress_set.values("email", "verified")),
        "merged_guests": list(player.merged_guests.values("id", "date_joined")),
        "tokens": list(player.tokens.values("label", "created_at", "used_at")),
        "following": list(player.follows.values("since", name=F("followed__username"))),
        # Whom somebody follows is their own business.
        "followers": player.followers.count(),
        "races": list(player.seats.values("race", "number", "taken_at", "gave_up")),
        "statistics": list(player.statistics.values("variant", "summary")),
        "reports": list(player.reports.values("game", "detail", "raised_at")),
        "rulings": list(player.rulings.values(*rulings, "game", "old_name", "new_name")),
        "rulings_made": list(player.rulings_made.values("kind", "made_at")),
        "rulings_undone": list(player.rulings_undone.values("kind", "undone_at")),
        "admin_edits": list(LogEntry.objects.filter(user=player).values("action_time")),
    }


def _games(player: User) -> Iterator[list[Row]]:
    in_order = player.games.order_by("started_at", "pk")
    ids = list(in_order.values_list("pk", flat=True))
    for start in range(0, len(ids), GAMES_AT_A_TIME):
        some = ids[start : start + GAMES_AT_A_TIME]
        games = list(in_order.filter(pk__in=some).select_related("deal").defer("cards"))
        logs = _by_game(Entry.objects.filter(game__in=some), "move", "committed_at", "seconds")
        results = _by_game(
            Result.objects.filter(game__in=some),
            *("in_contest", "undo_free", "banked", "moves", "undos", "seconds", "listed"),
        )
        analyses = _by_game(Analysis.objects.filter(game__in=some), "seq", "findings")
        yield [
            {
                # Built by the same code as the API's answers, so a sealed seed stays out.
                **game_summary(game),
                "fork_of": game.origin_id,
                "removed": game.removed,
                "log": logs[game.pk][: game.seq],
                "results": results[game.pk],
                "analysis": next(iter(analyses[game.pk]), None),
            }
            for game in games
        ]


def _by_game(rows: QuerySet[Any], *fields: str) -> defaultdict[UUID, list[Row]]:
    grouped = defaultdict(list)
    for row in rows.values("game", *fields):
        grouped[row.pop("game")].append(row)
    return grouped


def _spreadsheet_row(game: Row) -> Row:
    # As a number, a long seed would be rounded to 15 digits.
    seed = game["seed"] and f"#{game['seed']}"
    return game | {"seed": seed, "moves": " ".join(entry["move"] for entry in game["log"])}


def _csv_lines(rows: Iterable[Row]) -> str:
    lines = io.StringIO()
    csv.DictWriter(lines, CSV_COLUMNS, extrasaction="ignore").writerows(rows)
    return lines.getvalue()


def _encode(data: object) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder)
