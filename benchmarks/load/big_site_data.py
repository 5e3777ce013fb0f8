"""A big site's worth of rows, made by Postgres itself. The games have results and no logs."""

from datetime import timedelta
from typing import TypedDict
from uuid import uuid4

from django.db import connection
from django.db.models import Model

from accounts.models import User
from benchmarks.load.players import sign_in
from benchmarks.load.won_game import SEED
from games.daily.schedule import today, topic
from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.models import Daily, Deal, Game, MonthScore, Rating, Result, Statistics
from games.ranks.counting import leaderboard_key
from games.ranks.markers import forget_markers, update_markers

GAMES_EACH = 10
WITH_MANY_GAMES = 100_000
"""Later accounts have one game, or the largest site would take half an hour to make."""
OTHER_DEALS = 1000
PLAYERS_FOR_EACH_REGULARS_GAME = 50
REGULAR = "md5('player' || 1)::uuid"


class Crowd(TypedDict):
    day: str
    games: int
    regular: str
    regulars_games: int
    cookie: str


def grow(players: int) -> Crowd:
    """Add accounts, up to this many. Each has a game at the same past daily.

    The first is a regular, who has many more games and came last that day.
    """
    first = User.objects.count() + 1
    seeds = [SEED, *(str(100 + number) for number in range(OTHER_DEALS))]
    Deal.objects.bulk_create(
        [Deal(variant=IRMGARD.id, seed=seed) for seed in seeds], ignore_conflicts=True
    )
    crowded = Deal.objects.get(seed=SEED)
    past = {"day": today() - timedelta(days=2)}
    daily, _ = Daily.objects.get_or_create(deal=crowded, defaults=past)
    others = list(Deal.objects.filter(seed__in=seeds[1:]).values_list("pk", flat=True))
    other_deal = f"('{{{','.join(map(str, others))}}}'::int[])[1 + (n + k) %% {OTHER_DEALS}]"
    game = Game(deal=crowded, player_id=uuid4(), seq=150)
    game.position = opening(IRMGARD, SEED)
    accounts = f"generate_series({first}, {players}) n"
    games_each = f"CASE WHEN n > {WITH_MANY_GAMES} THEN 1 ELSE {GAMES_EACH} END"
    name = "'player' || n"
    regulars_games = (players - first + 1) // PLAYERS_FOR_EACH_REGULARS_GAME

    with connection.cursor() as cursor:
        # Checking each row's foreign keys would take most of the time.
        cursor.execute("SET session_replication_role = replica")
    _insert(
        User(),
        accounts,
        id="md5('player' || n)::uuid",
        username=name,
        folded_name=name,
        skeleton=name,
    )
    _insert(
        game,
        f"{accounts}, generate_series(1, {games_each}) k",
        id="gen_random_uuid()",
        player_id="md5('player' || n)::uuid",
        deal_id=f"CASE k WHEN 1 THEN {crowded.pk} ELSE {other_deal} END",
        topic=f"CASE k WHEN 1 THEN '{topic(daily.day)}' ELSE '' END",
        contends="k = 1",
        counted_moves="CASE k WHEN 1 THEN 150 ELSE 0 END",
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
    # A day's results lie together in the table, while a seed's are strewn through its history.
    _insert_results(in_contest=False, among="true")
    _insert_results(in_contest=True, among="contends")
    player = "md5('player' || n)::uuid"
    month = MonthScore(month=daily.day.replace(day=1), days=20)
    _insert(
        month, accounts, id="n", player_id=player, number="n", rank="n", points="2000 - n / 500"
    )
    _insert(Rating(sigma=2), accounts, player_id=player, mu="50 * random()", contests="1 + n %% 40")
    Statistics.objects.all().delete()
    # These rows were made with the triggers off.
    for in_contest in (False, True):
        forget_markers(leaderboard_key(crowded.pk, in_contest=in_contest))
    update_markers()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
    regular = User.objects.get(username="player1")
    return {
        "day": str(daily.day),
        "games": Game.objects.count(),
        "regular": regular.username,
        "regulars_games": regular.games.count(),
        "cookie": sign_in(regular),
    }


def _insert_results(*, in_contest: bool, among: str) -> None:
    """For one game of each player on each deal, where they have none yet."""
    next_id = "nextval(pg_get_serial_sequence('games_result', 'id'))"
    _insert(
        Result(in_contest=in_contest, undo_free=False, undos=0, listed=True),
        f"""(SELECT DISTINCT ON (player_id, deal_id) * FROM games_game g
            WHERE {among} AND NOT EXISTS (
                SELECT FROM games_result
                WHERE (player_id, deal_id, in_contest) = (g.player_id, g.deal_id, {in_contest})
            )) g""",
        id=next_id,
        game_id="g.id",
        player_id="g.player_id",
        deal_id="g.deal_id",
        banked="most_banked",
        moves="seq",
        penalty="(104 - most_banked) * 1e15 + seq * 1e10",
        arrival=next_id,
    )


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
