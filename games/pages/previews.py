"""Link previews (Open Graph). They are the same for everyone, so they hold only public data."""

from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext, npgettext

from games import contests
from games.daily.schedule import today
from games.engine.cards import PACK_SIZE
from games.engine.variants import IRMGARD, VARIANTS, Variant
from games.models import Result
from games.moderation.reports import public_result
from games.players.records import leader_of
from games.races.rooms import MAX_RACERS, find_race
from games.races.standings import racer_name


class Preview(NamedTuple):
    title: str
    description: str
    image: str = IRMGARD.id
    """One of the names in scripts/preview_images.py."""


def of_home() -> Preview:
    return Preview(
        gettext("Irmgard: free solitaire (patience) with two decks"),
        gettext(
            "Play five patience games, or a daily deal. "
            "No adverts, no sign-up, and it works offline."
        ),
    )


def of_archive(number: int) -> Preview:
    title = gettext("Past dailies") if number == 1 else gettext("Past dailies, page %(number)s")
    description = gettext(
        "Every past deal of the daily solitaire, with its winner. Play any of them free."
    )
    return Preview(title % {"number": number}, description, image="daily")


def of_privacy() -> Preview:
    return Preview(
        gettext("What is stored"),
        gettext("What this site stores about you, and how to download or delete it."),
    )


def of_deal(variant: Variant, seed: str) -> Preview:
    leader = leader_of(variant.id, seed)
    sentences = [gettext("Play this solitaire deal free, with no sign-up.")]
    if leader:
        sentences[:0] = [
            _result_sentence(str(leader.player), leader),
            gettext("Can you do better?"),
        ]
    return Preview(_deal_name(variant, seed), " ".join(sentences), image=variant.id)


def of_daily(day: date) -> Preview:
    named = {"day": date_format(day)}
    if day == today():
        text = gettext(
            "A new solitaire deal every day, with the same cards for everyone. "
            "Where will you place?"
        )
    else:
        text = gettext(
            "See how everybody did in the daily solitaire of %(day)s, then play the deal yourself."
        )
    return Preview(gettext("The Irmgard daily for %(day)s") % named, text % named, image="daily")


def of_replay(game_id: UUID) -> Preview:
    result = public_result(game_id)
    player, deal = player_label(result), _deal_name(result.deal.rules, result.deal.seed)
    invitation = gettext("Watch the replay, then try the deal yourself.")
    return Preview(
        gettext("%(player)s plays %(deal)s") % {"player": player, "deal": deal},
        f"{_result_sentence(player, result)} {invitation}",
        image=result.deal.variant,
    )


def of_race(race_id: UUID) -> Preview:
    race = find_race(race_id)
    is_full = len(contests.race_seats(race)) >= MAX_RACERS
    invitation = {
        "waiting": gettext("The room is full.")
        if is_full
        else gettext("Join in: you need no account."),
        "over": gettext("See the results and replays."),
    }.get(race.status, gettext("Follow it live."))
    named = {"minutes": race.minutes, "game": VARIANTS[race.variant].name}
    rule = gettext("Everybody gets the same winnable deal, and the first to finish wins.")
    title = ngettext(
        "A %(minutes)s-minute race at %(game)s",
        "A %(minutes)s-minute race at %(game)s",
        race.minutes,
    )
    return Preview(title % named, f"{rule} {invitation}", image=race.variant)


def player_label(result: Result) -> str:
    name = result.player.name or racer_name(result.game) or gettext("A guest")
    is_bot = result.player.is_bot or result.game.played_by_bot
    return gettext("%(name)s (bot)") % {"name": name} if is_bot else name


def describe_result(result: Result) -> str:
    """What follows the player's name in a sentence."""
    moves = npgettext("won in", "%(count)s move", "%(count)s moves", result.moves)
    moves %= {"count": result.moves}
    if result.banked == PACK_SIZE:
        return gettext("won in %(moves)s") % {"moves": moves}
    return ngettext(
        "banked %(count)s card in %(moves)s", "banked %(count)s cards in %(moves)s", result.banked
    ) % {"count": result.banked, "moves": moves}


def _result_sentence(player: str, result: Result) -> str:
    return f"{player} {describe_result(result)}."


def _deal_name(variant: Variant, seed: str) -> str:
    return gettext("%(variant)s #%(seed)s") % {"variant": variant.name, "seed": seed}
