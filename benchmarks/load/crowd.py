"""A big site's worth of rows, made by Postgres itself. The games have results and no logs."""

from typing import TypedDict
from uuid import uuid4

from django.db import connection
from django.db.models import Model

from accounts.models import User
from benchmarks.load.lines import SEED
from benchmarks.load.seating import sign_in
from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.models import Deal, Game, Result

GAMES_EACH = 10
OTHER_DEALS = 1000
PLAYERS_FOR_EACH_REGULARS_GAME = 50
REGULAR = "md5('player' || 1)::uuid"


class Crowd(TypedDict):
    games: int
    regular: str
    regulars_games: int
    cookie: str


def grow(players: int) -> Crowd:
    """Add accounts, up to this many. Each has ten games, one on the crowded leaderboard.

    The first is a regular, who has many more games and comes last there.
    """
    first = User.objects.count() + 1
    seeds = [SEED, *(str(100 + number) for number in range(OTHER_DEALS))]
    Deal.objects.bulk_create(
        [Deal(variant=IRMGARD.id, seed=seed) for seed in seeds], ignore_conflicts=True
    )
    crowded = Deal.objects.get(seed=SEED)
    others = list(Deal.objects.filter(seed__in=seeds[1:]).values_list("pk", flat=True))
    other_deal = f"('{{{','.join(map(str, others))}}}'::int[])[1 + (n + k) %% {OTHER_DEALS}]"
    game = Game(deal=crowded, player_id=uuid4(), seq=150)
    game.position = opening(IRMGARD, SEED)
    accounts = f"generate_series({first}, {players}) n"
    regulars_games = (players - first + 1) // PLAYERS_FOR_EACH_REGULARS_GAME

    with connection.cursor() as cursor:
        # Checking each row's foreign keys would take most of the time.
        cursor.execute("SET session_replication_role = replica")
    _insert(User(), accounts, id="md5('player' || n)::uuid", username="'player' || n")
    _insert(
        game,
        f"{accounts}, generate_series(1, {GAMES_EACH}) k",
        id="gen_random_uuid()",
        player_id="md5('player' || n)::uuid",
        deal_id=f"CASE k WHEN 1 THEN {crowded.pk} ELSE {other_deal} END",
        most_banked="CASE n WHEN 1 THEN 1 ELSE 2 + (n * k) %% 103 END",
        seq="150 + n %% 300",
    )
    _insert(
        game,
        f"generate_series(1, {regulars_games}) n, generate_series(1, 1) k",
        id="gen_random_uuid()",
        player_id=REGULAR,
        deal_id=other_deal,
        most_banked="104 - n %% 3",
        started_at="now() - n * interval '1 hour'",
    )
    _insert(
        Result(in_contest=False, undo_free=False, undos=0, listed=True),
        "(SELECT DISTINCT ON (player_id, deal_id) * FROM games_game g WHERE NOT EXISTS"
        " (SELECT FROM games_result WHERE player_id = g.player_id AND deal_id = g.deal_id)) g",
        id="nextval(pg_get_serial_sequence('games_result', 'id'))",
        game_id="g.id",
        player_id="g.player_id",
        deal_id="g.deal_id",
        banked="most_banked",
        moves="seq",
        penalty="(104 - most_banked) * 1e15 + seq * 1e10",
        arrival=f"{first * GAMES_EACH * 2} + row_number() OVER ()",
    )
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
    regular = User.objects.get(username="player1")
    return {
        "games": Game.objects.count(),
        "regular": regular.username,
        "regulars_games": regular.games.count(),
        "cookie": sign_in(regular),
    }


def _insert(template: Model, source: str, **expressions: str) -> None:
    """A copy of the template for each row of the source, but for these columns."""
    fields = template._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    values = ", ".join(expressions.get(field.attname, "%s") for field in fields)
    copied = [
        field.get_db_prep_save(getattr(template, field.attname), connection)
        for field in fields
        if field.attname not in expressions
    ]
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {template._meta.db_table} ({columns}) SELECT {values} FROM {source}",
            copied,
        )
