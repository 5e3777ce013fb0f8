"""Tells whether sockets' permissions need checking again, for many heartbeats in one query."""

from collections.abc import Sequence
from uuid import UUID

from django.db import connection
from django.utils import timezone

from accounts.sessions import Credentials
from games.db.queries import GAME
from games.db.row_mapping import Row, fetch

_SQL = """
    WITH asked (number, game_id, session_key, digest) AS (VALUES {rows})
    SELECT asked.number, game.seq, game.watch_key, player.id, player.password, player.is_active,
        player.is_guest, player.merged_into_id,
        (SELECT session_data FROM django_session
            WHERE session_key = asked.session_key AND expire_date > %s),
        (SELECT account_id FROM accounts_token WHERE digest = asked.digest)
    FROM asked
    JOIN games_game game ON game.id = asked.game_id
    JOIN accounts_user player ON player.id = game.player_id"""


def seqs_and_permissions(asked: Sequence[tuple[UUID, Credentials]]) -> list[tuple[int, Row]]:
    """Each game's seq, and every value that access depends on. A deleted game gives (0, [])."""
    params = [
        param
        for number, (game_id, credentials) in enumerate(asked)
        for param in (
            number,
            *GAME.keys([game_id]),
            credentials.session_key,
            credentials.token_digest,
        )
    ]
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    rows = fetch(_SQL.format(rows=", ".join(["(%s, %s, %s, %s)"] * len(asked))), [*params, now])
    found = {number: (seq, permissions) for number, seq, *permissions in rows}
    return [found.get(number, (0, [])) for number in range(len(asked))]


def seq_and_permissions(game_id: UUID, credentials: Credentials) -> tuple[int, Row]:
    return seqs_and_permissions([(game_id, credentials)])[0]
