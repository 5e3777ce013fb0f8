from uuid import uuid4

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from accounts.models import User
from benchmarks.load.won_game import SEED
from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.models import Deal, Game

WATCHED_ONE_IN = 10


def sign_in(player: User) -> str:
    """A Cookie header."""
    session = SessionStore()
    session[auth.SESSION_KEY] = str(player.pk)
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[auth.HASH_SESSION_KEY] = player.get_session_auth_hash()
    session.create()
    return f"{settings.SESSION_COOKIE_NAME}={session.session_key}"


@transaction.atomic
def seat(count: int) -> list[tuple[str, str, str | None]]:
    """New accounts, since theirs are the results that get listed, each at a game on one deal."""
    deal, _ = Deal.objects.get_or_create(variant=IRMGARD.id, seed=SEED)
    players = User.objects.bulk_create(User(username=uuid4().hex[:30]) for _ in range(count))
    games = [Game(player=player, deal=deal) for player in players]
    for number, game in enumerate(games):
        game.position = opening(IRMGARD, SEED)
        game.watch_key = None if number % WATCHED_ONE_IN else uuid4()
    return [
        (sign_in(game.player), str(game.pk), str(game.watch_key) if game.watch_key else None)
        for game in Game.objects.bulk_create(games)
    ]
