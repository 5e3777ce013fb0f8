"""Link previews (Open Graph). They are the same for everyone, so they hold only public data."""

from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.template.defaultfilters import pluralize
from django.utils.dateformat import format as format_date

from games import contests
from games.daily.schedule import today
from games.engine.cards import PACK_SIZE
from games.engine.variants import VARIANTS, Variant
from games.models import Result
from games.moderation.reports import public_result
from games.players.records import leader_of
from games.races.rooms import MAX_RACERS, find_race
from games.races.standings import racer_name


class Preview(NamedTuple):
    title: str
    description: str


def of_deal(variant: Variant, seed: str) -> Preview:
    leader = leader_of(variant.id, seed)
    best = f"{leader.player} {describe_result(leader)}. Can you do better? " if leader else ""
    return Preview(f"{variant.name} #{seed}", f"{best}Play this deal free, with no sign-up.")


def of_daily(day: date) -> Preview:
    title = f"The Irmgard daily for {format_date(day, 'j F Y')}"
    if day == today():
        return Preview(title, "One deal for everyone, and one attempt each. Where will you place?")
    return Preview(title, "See how everybody did, then play the deal yourself.")


def of_replay(game_id: UUID) -> Preview:
    result = public_result(game_id)
    player = player_label(result)
    return Preview(
        f"{player} plays {result.deal.rules.name} #{result.deal.seed}",
        f"{player} {describe_result(result)}. Watch the replay, then try the deal yourself.",
    )


def of_race(race_id: UUID) -> Preview:
    race = find_race(race_id)
    is_full = len(contests.race_seats(race)) >= MAX_RACERS
    invitation = {
        "waiting": "The room is full." if is_full else "Take a seat: no sign-up needed.",
        "over": "See the results and replays.",
    }.get(race.status, "Follow it live.")
    return Preview(
        f"A {race.minutes}-minute race at {VARIANTS[race.variant].name}",
        f"Everybody gets the same winnable deal, and the first to win takes it. {invitation}",
    )


def player_label(result: Result) -> str:
    name = result.player.name or racer_name(result.game) or "A guest"
    return f"{name} (bot)" if result.player.is_bot or result.game.played_by_bot else name


def describe_result(result: Result) -> str:
    cards = f"banked {result.banked} card{pluralize(result.banked)}"
    moves = f"{result.moves} move{pluralize(result.moves)}"
    return f"{'won' if result.banked == PACK_SIZE else cards} in {moves}"
