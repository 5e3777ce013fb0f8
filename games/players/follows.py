from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.play import rates
from games.play.access import lock_player
from games.play.refusals import NotNow

MAX_FOLLOWED = 500


@transaction.atomic
def follow(*, follower: User, followed: User) -> None:
    rates.spend(rates.FOLLOWS, follower.pk)
    if followed == follower:
        raise NotNow(_("That is you, and you are always on your own leaderboards."))
    lock_player(follower.pk)
    if followed_by(follower).exclude(pk=followed.pk).count() >= MAX_FOLLOWED:
        raise NotNow(
            _("You can follow at most %(most)s players. Stop following one first."),
            most=MAX_FOLLOWED,
        )
    follower.follows.get_or_create(followed=followed)


def unfollow(*, follower: User, followed: User) -> None:
    rates.spend(rates.FOLLOWS, follower.pk)
    follower.follows.filter(followed=followed).delete()


def followed_by(follower: User) -> QuerySet[User]:
    followed = User.objects.filter(followers__follower=follower, is_active=True)
    return followed.order_by("folded_name")


def self_and_followed(player: User | None) -> QuerySet[User]:
    """Those whom a player follows, and the player."""
    if player is None:
        return User.objects.none()
    return User.objects.filter(
        pk__in=[player.pk, *player.follows.values_list("followed", flat=True)]
    )
