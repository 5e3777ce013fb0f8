"""The costliest choices in a player's reports, served again until they find a better move."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Annotated, TypedDict, cast

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.json_types import UuidText, VariantId
from games.models import CoachReport, Correction
from games.play.refusals import NotFound
from games.play.start import lock_starter
from games.review.reports.asking import ReportedMove, describe_move
from games.review.reports.findings import Findings

LATEST_REPORTS = 30
EACH_REPORT = 3
MOST_AT_ONCE = 20


class OwnMistake(TypedDict):
    id: str
    game: UuidText
    variant: VariantId
    seed: str
    before: Annotated[list[str], "The moves that led to it."]
    reported: ReportedMove


class OwnMistakes(TypedDict):
    count: int
    results: Annotated[list[OwnMistake], "Up to 20, from the latest games first."]


def uncorrected_mistakes(player: User | None) -> OwnMistakes:
    made = {mistake["id"]: mistake for mistake in _mistakes(player)} if player else {}
    done = Correction.objects.filter(player=player, mistake__in=made)
    for mistake_id in done.values_list("mistake", flat=True):
        del made[mistake_id]
    return {"count": len(made), "results": list(made.values())[:MOST_AT_ONCE]}


@transaction.atomic
def note_correction(*, player: User, mistake_id: str) -> None:
    """The browser's coach has judged the move. This changes only the player's own list."""
    player = lock_starter(player)
    if all(mistake["id"] != mistake_id for mistake in _mistakes(player)):
        raise NotFound(_("There is no such thing among yours."))
    Correction.objects.get_or_create(player=player, mistake=mistake_id)


def merge_corrections(*, guest: User, account: User) -> None:
    guest.corrections.filter(mistake__in=account.corrections.values("mistake")).delete()
    guest.corrections.update(player=account)


def _mistakes(player: User) -> Iterator[OwnMistake]:
    written = player.coach_reports.filter(findings__isnull=False).select_related("game__deal")
    for report in written.defer("game__cards").order_by("-played_at")[:LATEST_REPORTS]:
        if report.mistakes:
            yield from _of_report(report)


def _of_report(report: CoachReport) -> Iterator[OwnMistake]:
    deal, rows = report.game.deal, cast(Findings, report.findings)["moves"]
    for mistake in report.mistakes[:EACH_REPORT]:
        *before, made = rows[: mistake["number"]]
        moves = [row["move"] for row in before]
        # Not the game's id, so that a fork or a second report does not bring it back.
        text = " ".join([deal.variant, deal.seed, *moves, made["move"]])
        yield {
            "id": sha256(text.encode()).hexdigest()[:16],
            "game": str(report.game_id),
            "variant": deal.variant,
            "seed": deal.seed,
            "before": moves,
            "reported": describe_move(mistake["number"], made),
        }
