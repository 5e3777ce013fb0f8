"""Looks through dailies and races for results that a moderator should see.

A flag's words hold only counts and times, since staff may read them while the deal is sealed.
"""

import hashlib
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from games import contests
from games.coach.hint import hint
from games.engine.cards import PACK_SIZE
from games.engine.hint import hint as plain_hint
from games.engine.moves import play
from games.engine.notation import DEAL, UNDO, Shift, parse_move
from games.engine.position import opening
from games.models import Deal, Entry, Flag, Game, Result, Screening
from games.rankings import par_of
from games.review.findings import moves_not_undone

LOOK_BACK = timedelta(days=7)
QUIET = timedelta(minutes=1)
GAMES_AT_A_TIME = 10
"""Few, since the worker's heartbeat waits for a batch, and a game may take half a second."""
FEWEST_MOVES = 20

PACE_SAMPLE = 40
FASTEST_SECONDS_A_CHOICE = 1.0
NEAR_PAR = 1.05
CHECKPOINT_ROW = 6
OWN_CHOICES = 10


def screen_contests() -> bool:
    """Screens a batch of games. It skips any with a recent move, to avoid rereading at each."""
    now = timezone.now()
    recent = Deal.objects.filter(sealed_until__gt=now - LOOK_BACK)
    fresh_move = Entry.objects.filter(
        game=OuterRef("pk"), number=OuterRef("seq"), committed_at__gt=now - QUIET
    )
    games = Game.objects.filter(deal__in=recent, topic__gt="", seq__gte=FEWEST_MOVES)
    owed = games.exclude(screening__seq=F("seq")).filter(~Exists(fresh_move))
    some = list(owed.select_related("deal", "player").defer("cards")[:GAMES_AT_A_TIME])
    for game in some:
        _screen(game)
    return len(some) == GAMES_AT_A_TIME


def _screen(game: Game) -> None:
    in_time = game.entries.filter(number__lte=game.counted_moves)
    log = list(in_time.values_list("move", flat=True))
    fingerprint = _fingerprint(game.deal, moves_not_undone(log))
    with transaction.atomic():
        Screening.objects.update_or_create(
            game=game, defaults={"seq": game.seq, "fingerprint": fingerprint}
        )
        if result := _ranked_result(game):
            _check_pace(result, log)
            _check_par(result)
        if fingerprint:
            _check_line(game, fingerprint)


def _ranked_result(game: Game) -> Result | None:
    if game.bot_at_close or game.banned_at_close or not contests.is_public(game):
        return None
    return game.results.filter(in_contest=True, undo_free=False).first()


def _check_pace(result: Result, log: list[str]) -> None:
    # Banks and undos are not counted: auto-play and a held key make them very fast.
    choices = sum(move != UNDO and not move.endswith("*") for move in log[: result.moves])
    seconds = result.seconds or 0
    if choices >= PACE_SAMPLE and seconds < choices * FASTEST_SECONDS_A_CHOICE:
        detail = f"{choices} moves, not counting banks and undos, in {seconds:.0f} s."
        _flag(result.game, Flag.Ground.PACE, detail)


def _check_par(result: Result) -> None:
    par = par_of(result.deal)
    if par and result.banked == PACK_SIZE and result.moves <= par * NEAR_PAR:
        detail = f"Won in {result.moves} moves. The solver, seeing every card, needed {par}."
        _flag(result.game, Flag.Ground.NEAR_PAR, detail)


def _check_line(game: Game, fingerprint: str) -> None:
    """Of two games that match, the one started later had the chance to copy."""
    twins = Game.objects.filter(deal=game.deal, screening__fingerprint=fingerprint)
    first, *later = twins.select_related("player").defer("cards").order_by("started_at", "pk")
    for copy in later if game == first else [game]:
        if _ranked_result(copy):
            detail = f"On dealing row {CHECKPOINT_ROW}, every card lay as in an earlier game."
            _flag(copy, Flag.Ground.SAME_LINE, detail, twin=first)


def _fingerprint(deal: Deal, moves: list[str]) -> str:
    """A hash of the position at the checkpoint, so that reordering copied moves does not hide them.

    It is empty if the player mostly followed the hint, since all such games look alike.
    """
    position, rows, own_choices = opening(deal.rules, deal.seed), 0, 0
    for move in map(parse_move, moves):
        rows += move == DEAL
        if rows == CHECKPOINT_ROW:
            cards = repr((position.columns, position.stock)).encode()
            return hashlib.sha256(cards).hexdigest() if own_choices >= OWN_CHOICES else ""
        if own_choices < OWN_CHOICES and isinstance(move, Shift):
            # Installed apps, and any that have yet to download the coach, give the plain hint.
            own_choices += all(move not in of(position).moves[:1] for of in (plain_hint, hint))
        position = play(position, move)
    return ""


def _flag(game: Game, ground: str, detail: str, twin: Game | None = None) -> None:
    Flag.objects.get_or_create(
        game=game, ground=ground, reporter=None, defaults={"detail": detail, "twin": twin}
    )
