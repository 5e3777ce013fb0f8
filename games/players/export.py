"""A player's data, in pieces of bounded size, since a keen player's logs outgrow memory.

No cursor or transaction stays open between pieces: the reader may stop for as long as it likes.
"""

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
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Analysis, BestRush, CoachReport, Entry, Game, Rating, Result
from games.play.refusals import NotFound
from games.play.visible import game_summary, logged_moves

GAMES_AT_A_TIME = 50
ROWS_AT_A_TIME = 1000
"""Of a log, or of any other list. Such a piece is about 80 kB."""
CSV_COLUMNS = ["id", "started_at", "variant", "seed", "topic", "status", "most_banked"]
CSV_COLUMNS += ["seq", "undos", "elapsed", "assisted_from", "moves", "hints", "all_hints_counted"]
ENTRY_FIELDS = ("move", "committed_at", "seconds", "hints")
RESULT_FIELDS = (
    *Result.LEADERBOARD,
    *("banked", "moves", "undos", "hints", "all_hints_counted", "seconds", "listed"),
)
COACH_REPORT_FIELDS = ("seq", "accuracy", "mistakes", "findings")
PUZZLE_ATTEMPT_FIELDS = ("puzzle", "moves", "solved", "made_at", "rating", "puzzle_rating")

Row = dict[str, Any]


def as_json(player: User) -> Iterator[str]:
    yield "{\n"
    for name, section in _sections(player).items():
        if isinstance(section, QuerySet):
            yield from _json_list(f'"{name}": ', _pages(section), ",\n")
        else:
            yield f'"{name}": {_encode(section)},\n'
    yield '"games": ['
    for index, games in enumerate(_games(player)):
        if index:
            yield ","
        if games[0].seq > ROWS_AT_A_TIME:
            yield from _long_game(games[0])
        else:
            yield _short_games(games)
    yield "\n]}\n"


def as_csv(player: User) -> Iterator[str]:
    """A row a game. No cell holds text that anybody typed, so none can be a formula."""
    yield _csv_lines([dict(zip(CSV_COLUMNS, CSV_COLUMNS, strict=True))])
    for games in _games(player):
        yield _spreadsheet_rows(games)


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
        "email_addresses": player.emailaddress_set.values("email", "verified"),
        "merged_guests": player.merged_guests.values("id", "date_joined"),
        "tokens": player.tokens.values("label", "created_at", "used_at"),
        "following": player.follows.values("since", name=F("followed__username")),
        # Only a count: who follows a player is the followers' data.
        "followers": player.followers.count(),
        "races": player.seats.values("race", "number", "taken_at", "gave_up"),
        "statistics": player.statistics.filter(is_current=True).values("variant", "summary"),
        "puzzle_attempts": player.puzzle_attempts.values(*PUZZLE_ATTEMPT_FIELDS),
        "best_rush": BestRush.objects.filter(player=player).values("score", "attempts", "made_at"),
        "corrected_mistakes": player.corrections.values("mistake", "made_at"),
        "circles": player.memberships.values("is_owner", "joined_at", name=F("circle__name")),
        "rating": Rating.objects.filter(player=player).values("mu", "sigma", "contests"),
        "places": player.places.values("contest", "rank", "players", "mu", "sigma"),
        "months": player.month_scores.values("month", "rank", "points", "days"),
        "reports": player.reports.values("game", "detail", "raised_at"),
        "rulings": player.rulings.values(*rulings, "game", "old_name", "new_name"),
        "rulings_made": player.rulings_made.values("kind", "made_at"),
        "rulings_undone": player.rulings_undone.values("kind", "undone_at"),
        "admin_edits": LogEntry.objects.filter(user=player).values("action_time"),
    }


def _pages(rows: QuerySet[Any]) -> Iterator[list[Row]]:
    in_order, start = rows.order_by(*rows.model._meta.ordering, "pk"), 0
    while page := list(in_order[start : start + ROWS_AT_A_TIME]):
        yield page
        start += len(page)


def _games(player: User) -> Iterator[list[Game]]:
    """Yields games in groups whose logs fit one piece. A longer game is yielded alone."""
    in_order = remaining = player.games.order_by("started_at", "pk")
    while games := list(remaining.select_related("deal").defer("cards")[:GAMES_AT_A_TIME]):
        group: list[Game] = []
        for game in games:
            if group and game.seq + sum(other.seq for other in group) > ROWS_AT_A_TIME:
                yield group
                group = []
            group.append(game)
        yield group
        last = games[-1]
        remaining = in_order.filter(started_at__gte=last.started_at).exclude(
            started_at=last.started_at, pk__lte=last.pk
        )
    # If the player has gone, abort, so that the browser marks the download as failed.
    if not User.objects.filter(pk=player.pk, merged_into=None).exists():
        raise NotFound(_("The player was deleted or merged during their download."))


def _summary(game: Game) -> Row:
    return {**game_summary(game), "hints": game.hints, "all_hints_counted": game.all_hints_counted}


def _short_games(games: list[Game]) -> str:
    # A game may have grown since it was read.
    entries = Entry.objects.filter(game__in=games, number__lte=max(game.seq for game in games))
    logs, findings = _by_game(entries, *ENTRY_FIELDS), _findings(games)
    rows = (_summary(game) | {"log": logs[game.pk][: game.seq]} | findings[game] for game in games)
    return ",".join(f"\n{_encode(row)}" for row in rows)


def _long_game(game: Game) -> Iterator[str]:
    pages = (
        game.entries.filter(
            number__gt=start, number__lte=min(start + ROWS_AT_A_TIME, game.seq)
        ).values(*ENTRY_FIELDS)
        for start in range(0, game.seq, ROWS_AT_A_TIME)
    )
    yield from _json_list(f'\n{{{_members(_summary(game))}, "log": ', pages, ", ")
    yield _members(_findings([game])[game]) + "}"


def _findings(games: list[Game]) -> dict[Game, Row]:
    results = _by_game(Result.objects.filter(game__in=games), *RESULT_FIELDS)
    analyses = _by_game(Analysis.objects.filter(game__in=games), "seq", "findings")
    reports = _by_game(CoachReport.objects.filter(game__in=games), *COACH_REPORT_FIELDS)
    return {
        game: {
            "results": results[game.pk],
            "analysis": next(iter(analyses[game.pk]), None),
            "coach_report": next(iter(reports[game.pk]), None),
        }
        for game in games
    }


def _by_game(rows: QuerySet[Any], *fields: str) -> defaultdict[UUID, list[Row]]:
    grouped = defaultdict(list)
    for row in rows.values("game", *fields):
        grouped[row.pop("game")].append(row)
    return grouped


def _spreadsheet_rows(games: list[Game]) -> str:
    """CSV rows. Logs are not split here, since a move takes only five bytes."""
    rows = []
    for game in games:
        summary = _summary(game)
        # As a number, a long seed would be rounded to 15 digits.
        seed = summary["seed"] and f"#{summary['seed']}"
        rows.append({**summary, "seed": seed, "moves": " ".join(logged_moves(game))})
    return _csv_lines(rows)


def _csv_lines(rows: Iterable[Row]) -> str:
    lines = io.StringIO()
    csv.DictWriter(lines, CSV_COLUMNS, extrasaction="ignore").writerows(rows)
    return lines.getvalue()


def _json_list(before: str, pages: Iterable[Iterable[Row]], after: str) -> Iterator[str]:
    yield f"{before}["
    # Through `map`, so that a page's rows are freed while its text waits to be read.
    for index, text in enumerate(filter(None, map(_members, map(list, pages)))):
        yield f", {text}" if index else text
    yield f"]{after}"


def _members(data: object) -> str:
    """A JSON list or object without its brackets."""
    return _encode(data)[1:-1]


def _encode(data: object) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False)
