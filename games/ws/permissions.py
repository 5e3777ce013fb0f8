"""One query that tells whether a socket's permission needs checking again.

The full check takes several queries, which is too many for every heartbeat of every socket.
"""

from uuid import UUID

from django.db import connection
from django.utils import timezone

from accounts.sessions import Credentials
from games.db.queries import GAME
from games.db.row_mapping import Row, fetch

_SQL = """
    SELECT game.seq, game.watch_key, player.id, player.password, player.is_active,
        player.is_guest, player.merged_into_id,
        (SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s),
        (SELECT account_id FROM accounts_token WHERE digest = %s)
    FROM games_game game JOIN accounts_user player ON player.id = game.player_id
    WHERE game.id = %s"""


def seq_and_permissions(game_id: UUID, credentials: Credentials) -> tuple[int, Row]:
    """The game's seq, and every value that access depends on. A deleted game gives (0, [])."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    params = [credentials.session_key, now, credentials.token_digest, *GAME.keys([game_id])]
    for seq, *permissions in fetch(_SQL, params):
        return seq, permissions
    return 0, []
