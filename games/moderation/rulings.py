"""What moderators do. Each act is recorded with its reason, and can be undone."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games import contests
from games.models import Circle, Daily, Flag, Game, Ruling
from games.moderation.sanctions import set_banned, set_name, set_removed, set_void
from games.play.access import lock_owner, lock_player
from games.play.refusals import Forbidden, NotNow

Kind = Ruling.Kind
PERMISSIONS: dict[str, str] = {
    Kind.REMOVAL: "games.change_game",
    Kind.BAN: "accounts.change_user",
    Kind.RENAME: "accounts.change_user",
    Kind.VOID: "games.change_daily",
    Kind.CIRCLE: "games.change_circle",
}
STAFF_NEED_SUPERUSER = "Only a superuser can rule on staff."


@transaction.atomic
def remove_result(game: Game, *, moderator: User, reason: str) -> None:
    player = lock_owner(game)
    if _is_repeat(Kind.REMOVAL, moderator, reason, game=game):
        return
    if active_rulings(Kind.REMOVAL).filter(game=game).exists():
        raise NotNow("Its result is already removed.")
    _record(Kind.REMOVAL, moderator, reason, player=player, game=game)
    set_removed(game, removed=True)
    _uphold(game.flags.all())


@transaction.atomic
def ban(player: User, *, moderator: User, reason: str) -> None:
    player = lock_player(player.pk)
    if _is_repeat(Kind.BAN, moderator, reason, player=player):
        return
    if player.is_staff:
        raise Forbidden("Staff cannot be banned. Take away their staff status first.")
    if player.merged_into:
        raise NotNow(f"That guest's games now belong to {player.merged_into}.")
    if not player.is_active:
        raise NotNow("They are already banned.")
    _record(Kind.BAN, moderator, reason, player=player)
    set_banned(player, banned=True)
    _uphold(Flag.objects.filter(game__player=player))


@transaction.atomic
def rename(player: User, *, name: str, moderator: User, reason: str) -> None:
    player = lock_player(player.pk)
    if player.is_guest:
        raise NotNow("A guest has no name.")
    if name == player.username:
        if _is_repeat(Kind.RENAME, moderator, reason, player=player, new_name=name):
            return
        raise NotNow("That is already their name.")
    _record(Kind.RENAME, moderator, reason, player=player, old_name=player.username, new_name=name)
    set_name(player, name=name)


@transaction.atomic
def void_daily(daily: Daily, *, moderator: User, reason: str) -> None:
    if Daily.objects.select_for_update().get(pk=daily.pk).void:
        if _is_repeat(Kind.VOID, moderator, reason, daily=daily):
            return
        raise NotNow("It is already void.")
    _record(Kind.VOID, moderator, reason, daily=daily)
    set_void(daily, void=True)


@transaction.atomic
def rename_circle(circle: Circle, *, name: str, moderator: User, reason: str) -> None:
    old_name = Circle.objects.select_for_update().get(pk=circle.pk).name
    if name == old_name:
        if _is_repeat(Kind.CIRCLE, moderator, reason, circle=circle, new_name=name):
            return
        raise NotNow("That is already its name.")
    _record(Kind.CIRCLE, moderator, reason, circle=circle, old_name=old_name, new_name=name)
    Circle.objects.filter(pk=circle.pk).update(name=name)


@transaction.atomic
def undo(ruling: Ruling, *, moderator: User, reason: str) -> None:
    player = _lock_subject(ruling)
    _check_power(moderator, ruling.kind, over=player)
    undone = {"undone_at": timezone.now(), "undone_by": moderator, "undo_reason": reason}
    if not active_rulings(ruling.kind).filter(pk=ruling.pk).update(**undone):
        raise NotNow("It has already been undone.")
    if ruling.game:
        set_removed(ruling.game, removed=False)
    elif ruling.daily:
        set_void(ruling.daily, void=False)
    elif ruling.circle_id:
        renamed = Circle.objects.filter(pk=ruling.circle_id, name=ruling.new_name)
        if not renamed.update(name=ruling.old_name):
            raise NotNow("It has been renamed again since. Undo that first.")
    elif player and ruling.kind == Kind.BAN:
        set_banned(player, banned=False)
    elif player:
        if player.username != ruling.new_name:
            raise NotNow("They have been renamed again since. Undo that first.")
        set_name(player, name=ruling.old_name)
    if player:
        # Reopen the flags that only this ruling upheld.
        shown = contests.public_games(player)
        upheld = Flag.objects.filter(game__in=shown, verdict=Flag.Verdict.UPHELD)
        upheld.update(verdict=Flag.Verdict.OPEN)


def judge_flags(flags: QuerySet[Flag], *, dismissed: bool, moderator: User) -> int:
    """Dismisses or reopens the flags, and returns how many. Upheld flags are left alone."""
    flags = flags.exclude(verdict=Flag.Verdict.UPHELD)
    if not moderator.is_superuser and flags.filter(game__player__is_staff=True).exists():
        raise Forbidden(STAFF_NEED_SUPERUSER)
    return flags.update(verdict=Flag.Verdict.DISMISSED if dismissed else Flag.Verdict.OPEN)


def active_rulings(kind: str) -> QuerySet[Ruling]:
    return Ruling.objects.filter(kind=kind, undone_at=None)


def _lock_subject(ruling: Ruling) -> User | None:
    if ruling.game:
        return lock_owner(ruling.game)
    return lock_player(ruling.player_id) if ruling.player_id else None


def _is_repeat(kind: str, moderator: User, reason: str, **subject: object) -> bool:
    """Whether this ruling was just made, so that a double click's second request can succeed."""
    return active_rulings(kind).filter(made_by=moderator, reason=reason, **subject).exists()


def _record(
    kind: str, moderator: User, reason: str, player: User | None = None, **details: object
) -> None:
    _check_power(moderator, kind, over=player)
    Ruling.objects.create(kind=kind, made_by=moderator, reason=reason, player=player, **details)


def _check_power(moderator: User, kind: str, *, over: User | None) -> None:
    if not moderator.has_perm(PERMISSIONS[kind]):
        raise Forbidden("You lack the permission for that.")
    if over and over.is_staff and not moderator.is_superuser:
        raise Forbidden(STAFF_NEED_SUPERUSER)


def _uphold(flags: QuerySet[Flag]) -> None:
    flags.filter(verdict=Flag.Verdict.OPEN).update(verdict=Flag.Verdict.UPHELD)
