"""What answers hold, for the OpenAPI schema. A test checks real answers against it."""

from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    DateTimeField,
    DictField,
    FloatField,
    IntegerField,
    ListField,
    UUIDField,
)

from games.contests import Exclusion
from games.engine.variants import VARIANTS

Serializer = serializers.Serializer[Any]


def strings() -> ListField:
    return ListField(child=CharField())


class Error(Serializer):
    code = CharField(help_text="For a program, such as `out_of_sync`.")
    detail = CharField(help_text="For a player.")


def answers(shape: type[Serializer], *statuses: int) -> dict[int | str, type[Serializer]]:
    return {**dict.fromkeys(statuses or [200], shape), "4XX": Error, "5XX": Error}


class Me(Serializer):
    id = UUIDField(allow_null=True)
    name = CharField(allow_null=True)
    guest = BooleanField()
    merged = ListField(child=UUIDField(), help_text="The guests merged into this account.")
    set_aside = UUIDField(
        required=False,
        allow_null=True,
        help_text="The guest whose games were declined at sign-in, who comes back at sign-out.",
    )


class Column(Serializer):
    down = IntegerField()
    up = strings()


class Board(Serializer):
    columns = Column(many=True)
    stock = IntegerField()
    banked = IntegerField()
    foundations = DictField(child=ListField(child=IntegerField()))


class Attempt(Serializer):
    """How a game stands in its daily or race."""

    counts_until = DateTimeField(help_text="The close, or when its player gave up.")
    counting = BooleanField(help_text="A move made now would still count.")
    banked = IntegerField(help_text="The most cards banked in time.")
    moves = IntegerField(help_text="The entries committed in time. The rest came too late.")
    excluded = ChoiceField(
        [reason.value for reason in Exclusion],
        allow_null=True,
        help_text="Why the contest does not rank it.",
    )


class GameSummary(Serializer):
    id = UUIDField()
    variant = ChoiceField(list(VARIANTS))
    seed = CharField(allow_null=True, help_text="Null while sealed.")
    seq = IntegerField()
    status = ChoiceField(["playing", "won"])
    undos = IntegerField()
    most_banked = IntegerField()
    elapsed = FloatField(allow_null=True, help_text="The game's clock at its last move.")
    started_at = DateTimeField()
    topic = CharField(allow_null=True, help_text="Its contest, such as daily.2026-12-25.")
    sealed_until = DateTimeField(allow_null=True)
    assisted_from = IntegerField(allow_null=True, help_text="Its seq when the solver first helped.")
    fork_of = UUIDField(allow_null=True, help_text="The game with which it counts as one.")
    removed = BooleanField(help_text="A moderator has removed its results.")
    contest = Attempt(allow_null=True)


class Game(GameSummary):
    board = Board()
    legal = strings()


class Log(Serializer):
    seq = IntegerField()
    moves = strings()


class OpeningColumn(Serializer):
    down = strings()
    up = strings()


class Opening(Serializer):
    """The first layout, with ?? for each card that is face down or in the stock now."""

    columns = OpeningColumn(many=True)
    stock = strings()


@extend_schema_serializer(component_name="GameRecord")
class Record(Serializer):
    game = Game()
    moves = strings()
    opening = Opening()
    now = DateTimeField()


class Hint(Serializer):
    move = CharField(allow_null=True)
    dead_end = BooleanField()
    can_rearrange = BooleanField(help_text="It names the stock, though cards could be rearranged.")


class History(Serializer):
    count = IntegerField()
    results = GameSummary(many=True)


class Row(Serializer):
    rank = IntegerField()
    player = CharField(allow_null=True)
    banked = IntegerField()
    moves = IntegerField()
    undos = IntegerField()
    seconds = FloatField(allow_null=True)
    replay = UUIDField(allow_null=True, help_text="Null while the deal is sealed.")


class Leaderboard(Serializer):
    count = IntegerField()
    results = Row(many=True)
    me = Row(allow_null=True)
    par = IntegerField(allow_null=True, help_text="The solver's best known win, in moves.")
    final = BooleanField(required=False, help_text="True once a daily has closed; else absent.")


class Day(Serializer):
    day = DateField()
    now = DateTimeField()
    next_at = DateTimeField()
    closes_at = DateTimeField()
    open = BooleanField()
    seed = CharField(allow_null=True)
    void = BooleanField(help_text="A moderator has ruled that it ranks nobody.")
    proved = BooleanField(help_text="Winnable with all cards known.")
    grade = IntegerField(allow_null=True, help_text="From 1, the easiest, to 7.")
    par = IntegerField(allow_null=True)
    attempt = GameSummary(allow_null=True)
    second_attempt = GameSummary(allow_null=True, help_text="Made as a guest. It does not count.")
    previous_attempt = GameSummary(allow_null=True)


class ArchivedDay(Serializer):
    day = DateField()
    seed = CharField(allow_null=True)
    void = BooleanField()
    players = IntegerField()
    leader = CharField(allow_null=True)
    banked = IntegerField(allow_null=True)
    moves = IntegerField(allow_null=True)


class Archive(Serializer):
    count = IntegerField()
    results = ArchivedDay(many=True)


class AttendedDay(Serializer):
    day = DateField()
    banked = IntegerField(help_text="At the close.")
    won_late = BooleanField(help_text="It was won after the close.")


class Attendance(Serializer):
    today = DateField()
    current_streak = IntegerField()
    best_streak = IntegerField()
    days = AttendedDay(many=True)


class Outcome(Serializer):
    id = UUIDField()
    started_at = DateTimeField()
    won = BooleanField(help_text="Without the solver's help.")
    won_assisted = BooleanField()
    moves = IntegerField(help_text="Of a win; otherwise 0.")
    undos = IntegerField()
    seconds = FloatField(allow_null=True)
    removed = ListField(child=UUIDField(), help_text="Its wins that a moderator has removed.")


class Tally(Serializer):
    played = IntegerField()
    won = IntegerField()
    assisted_wins = IntegerField()
    current_streak = IntegerField()
    best_streak = IntegerField()
    wins_without_undo = IntegerField()
    fewest_moves = IntegerField(allow_null=True)
    best_seconds = FloatField(allow_null=True)
    timed_wins = IntegerField()
    total_seconds = FloatField()


class Statistics(Tally):
    win_rate = FloatField(allow_null=True)
    average_seconds = FloatField(allow_null=True)
    earlier = Tally()
    recent = Outcome(many=True)
