"""Finds a socket's game with one query, so that a socket is cheap to open."""

from uuid import UUID

from django.db import connection
from django.utils import timezone

from accounts.models import User
from accounts.sessions import Credentials
from games.db.queries import DEAL, GAME, PLAYER, load_game_and_deal
from games.db.row_mapping import Columns, fetch
from games.models import Game
from games.play.access import own_game

OWNER = Columns(User, "password", *(field.name for field in PLAYER.fields))

_SQL = f"""
    SELECT (SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s),
        {OWNER.each("owner.{}")}, {GAME.each("game.{}")}, {DEAL.each("deal.{}")}
    FROM games_game game
    JOIN games_deal deal ON deal.id = game.deal_id
    JOIN accounts_user owner ON owner.id = game.player_id
    WHERE game.id = %s"""


def find_own_game(credentials: Credentials, game_id: UUID) -> Game:
    """Whatever is not plainly the owner's session, such as a token, gets the full check."""
    if credentials.session_key:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        for session, *row in fetch(_SQL, [credentials.session_key, now, *GAME.keys([game_id])]):
            owner = OWNER.load(row[: len(OWNER)])
            if session and credentials.plainly_belong_to(owner, session):
                game = load_game_and_deal(row[len(OWNER) :])
                game.player = owner
                return game
    return own_game(credentials.find_player(), game_id)
