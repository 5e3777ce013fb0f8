"""A cheap look at whether anything has changed that a socket was let in on.

Working out who a session is takes several queries, and every open socket has a heartbeat.
"""

from uuid import UUID

from django.db import connection
from django.utils import timezone

from accounts.sessions import Credentials
from games.db.columns import Row, fetch
from games.db.queries import GAME

_SQL = """
    SELECT game.seq, game.watch_key, player.id, player.password, player.is_active,
        player.is_guest, player.merged_into_id,
        (SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s),
        (SELECT account_id FROM accounts_token WHERE digest = %s)
    FROM games_game game JOIN accounts_user player ON player.id = game.player_id
    WHERE game.id = %s"""


def seq_and_grounds(game_id: UUID, credentials: Credentials) -> tuple[int, Row]:
    """While the grounds stay the same, so does access. A game that has gone has none."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    params = [credentials.session_key, now, credentials.token_digest, *GAME.keys([game_id])]
    for seq, *grounds in fetch(_SQL, params):
        return seq, grounds
    return 0, []
