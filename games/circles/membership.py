"""Making, joining and leaving circles. Always lock the player first, then the circle."""

from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Circle, Membership
from games.play import rates
from games.play.refusals import Forbidden, NotFound, NotNow
from games.play.start import lock_starter

MOST_MEMBERS = 100
MOST_CIRCLES = 10
"""That one account is in."""
NO_SUCH_CIRCLE = _("There is no such circle among yours.")


def circles_of(player: User | None) -> QuerySet[Circle]:
    own = Membership.objects.filter(player=player).values("circle")
    return Circle.objects.filter(pk__in=own).order_by("name", "pk")


def own_circle(player: User | None, circle_id: UUID) -> Circle:
    """An outsider gets the same answer as for a circle that does not exist."""
    if player and (circle := circles_of(player).filter(pk=circle_id).first()):
        return circle
    raise NotFound(NO_SUCH_CIRCLE)


def invited_circle(invitation: UUID) -> Circle:
    if circle := Circle.objects.filter(invitation=invitation).first():
        return circle
    raise NotFound(_("This invitation no longer works. Ask for a new link."))


def members_of(circle: Circle) -> QuerySet[Membership]:
    return circle.memberships.filter(player__is_active=True).select_related("player")


@transaction.atomic
def make_circle(*, player: User, name: str) -> Circle:
    """A second click finds the circle that the first made."""
    lock_starter(player)
    if same := player.memberships.filter(is_owner=True, circle__name=name).first():
        return same.circle
    _check_room(player)
    circle = Circle.objects.create(name=name)
    circle.memberships.create(player=player, is_owner=True)
    return circle


@transaction.atomic
def join(*, player: User, invitation: UUID) -> Circle:
    lock_starter(player)
    list(Circle.objects.select_for_update().filter(invitation=invitation))
    circle = invited_circle(invitation)
    if not circle.memberships.filter(player=player).exists():
        _check_room(player)
        if members_of(circle).count() >= MOST_MEMBERS:
            raise NotNow(_("This circle is full: it takes %(most)s members."), most=MOST_MEMBERS)
        circle.memberships.create(player=player)
        circle.memberships.filter(player__is_active=False).update(is_owner=False)
        _keep_an_owner(circle)
    return circle


@transaction.atomic
def leave(*, player: User, circle_id: UUID) -> None:
    """An owner's circle passes to its oldest member, and the last to leave takes it with them."""
    for circle in Circle.objects.select_for_update().filter(pk=circle_id):
        circle.memberships.filter(player=player).delete()
        _keep_an_owner(circle)


def leave_all(player: User) -> None:
    for circle_id in player.memberships.order_by("circle_id").values_list("circle", flat=True):
        leave(player=player, circle_id=circle_id)


@transaction.atomic
def pass_on_circles(banned: User) -> None:
    """Otherwise nobody could look after a banned owner's circles."""
    owned = banned.memberships.filter(is_owner=True)
    for circle in (
        Circle.objects.filter(pk__in=owned.values("circle")).order_by("pk").select_for_update()
    ):
        owned.filter(circle=circle).update(is_owner=False)
        _keep_an_owner(circle)


@transaction.atomic
def remove(*, owner: User, circle_id: UUID, member_id: int) -> None:
    """The invitation changes too, since they could come back with it."""
    circle = _owned(owner, circle_id)
    if circle.memberships.filter(pk=member_id, is_owner=False).delete()[0]:
        renew_invitation(owner=owner, circle_id=circle_id)


@transaction.atomic
def hand_over(*, owner: User, circle_id: UUID, member_id: int) -> None:
    circle = _owned(owner, circle_id)
    heir = members_of(circle).filter(pk=member_id).first()
    if heir is None:
        raise NotNow(_("That player is no longer in this circle."))
    circle.memberships.update(is_owner=False)
    circle.memberships.filter(pk=heir.pk).update(is_owner=True)


@transaction.atomic
def renew_invitation(*, owner: User, circle_id: UUID) -> None:
    Circle.objects.filter(pk=_owned(owner, circle_id).pk).update(invitation=uuid4())


@transaction.atomic
def delete_circle(*, owner: User, circle_id: UUID) -> None:
    _owned(owner, circle_id).delete()


def _owned(player: User, circle_id: UUID) -> Circle:
    list(Circle.objects.select_for_update().filter(pk=circle_id))
    circle = own_circle(player, circle_id)
    if not circle.memberships.filter(player=player, is_owner=True).exists():
        raise Forbidden(_("Only the circle's owner can do that."))
    return circle


def _keep_an_owner(circle: Circle) -> None:
    if not circle.memberships.filter(is_owner=True).exists():
        if heir := members_of(circle).first() or circle.memberships.first():
            circle.memberships.filter(pk=heir.pk).update(is_owner=True)
        else:
            circle.delete()


def _check_room(player: User) -> None:
    if player.memberships.count() >= MOST_CIRCLES:
        raise NotNow(
            _("You can be in at most %(most)s circles. Leave one first."), most=MOST_CIRCLES
        )
    rates.spend(rates.CIRCLES, player.pk)
