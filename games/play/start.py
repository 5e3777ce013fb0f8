from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.engine.position import opening
from games.engine.seeds import random_seed
from games.engine.variants import IRMGARD, Variant
from games.models import Deal, Game
from games.play.access import lock_player
from games.play.refusals import IdTaken, OtherPlayer

ID_TAKEN = _("That id belongs to a different game. Choose another.")


@transaction.atomic
def start_open_game(
    *,
    player: User,
    variant: Variant | None = None,
    seed: str | None = None,
    game_id: UUID | None = None,
    fork_of: UUID | None = None,
    assisted: bool = False,
    age: float = 0,
) -> tuple[Game, bool]:
    """Returns the game and whether it is new. Repeating an id returns the same game."""
    player = lock_starter(player)
    if game_id and (game := Game.objects.select_related("deal").filter(pk=game_id).first()):
        same_deal = variant in (None, game.deal.rules) and seed in (None, game.deal.seed)
        if game.player_id != player.pk or game.is_sealed or not same_deal:
            raise IdTaken(ID_TAKEN)
        if assisted and not game.is_assisted:
            # The device knows of help that the server does not: the coach's, or after a restore.
            game.assisted_from = game.seq
            game.save(update_fields=["assisted_from"])
        return game, False
    deal, _created = Deal.objects.get_or_create(
        variant=(variant or IRMGARD).id, seed=seed or random_seed()
    )
    started_at = timezone.now() - timedelta(seconds=age)
    game = Game(id=game_id or uuid4(), player=player, deal=deal, started_at=started_at)
    if fork_of and (parent := player.games.filter(pk=fork_of, deal=deal).first()):
        game.origin_id = parent.origin_id or parent.pk
        assisted |= parent.is_assisted
        game.hints = parent.hints
    game.assisted_from = 0 if assisted else None
    try:
        return _lay_out(game), True
    except IntegrityError as error:
        # Another player, under another lock, took the id a moment ago.
        raise IdTaken(ID_TAKEN) from error


@transaction.atomic
def enter_contest(
    *, player: User, deal: Deal, topic: str, opens_at: datetime | None = None
) -> tuple[Game, bool]:
    """The player's one attempt at a sealed deal, and whether it is new."""
    player = lock_starter(player)
    if attempt := contests.attempt_at(deal, player):
        return attempt, False
    opens_at = opens_at or timezone.now()
    return start_attempt(player=player, deal=deal, topic=topic, opens_at=opens_at), True


def start_attempt(
    *,
    player: User,
    deal: Deal,
    topic: str,
    opens_at: datetime,
    counts_until: datetime | None = None,
) -> Game:
    """The caller holds the player's lock, and knows that they have no attempt yet."""
    attempt = Game(
        player=player,
        deal=deal,
        started_at=opens_at,
        topic=topic,
        opens_at=opens_at,
        counts_until=counts_until or deal.sealed_until,
        contends=True,
        **contests.status_of(player),
    )
    return _lay_out(attempt)


def lock_starter(player: User) -> User:
    player = lock_player(player.pk)
    if not player.may_play:
        raise OtherPlayer(_("Who is signed in here has just changed. Try again."))
    return player


def _lay_out(game: Game) -> Game:
    game.position = opening(game.deal.rules, game.deal.seed)
    game.save(force_insert=True)
    return game
