"""The responses in the OpenAPI schema. A test checks real responses against it.

A response that the service builds is declared by its TypedDict, and only named here.
"""

from typing import Annotated

from rest_framework.serializers import (
    BooleanField,
    CharField,
    IntegerField,
    ListField,
    UUIDField,
)

from games import rankings
from games.api.schema import Serializer as Serializer
from games.api.schema import serializer_for
from games.circles import tables as circles
from games.daily import attendance, days, months
from games.daily import summary as daily_summary
from games.journey import stars
from games.play import comparison, sharing, visible
from games.pool import winnable
from games.puzzles import attempts, library, progress, rush
from games.races import standings
from games.ratings import tables as ratings
from games.review import analyses, par
from games.review.reports import asking, own_mistakes, trend
from games.stats import history, summary, sync_state, tally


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


class Log(Serializer):
    seq = IntegerField()
    moves = strings()


class Hint(Serializer):
    move = CharField(allow_null=True)
    dead_end = BooleanField()
    can_rearrange = BooleanField(help_text="It names the stock, though cards could be rearranged.")


class NamedReplay(sharing.Replay):
    name: Annotated[str, "What to call the player: a guest has a number in a race."]
    guest_number: Annotated[int | None, "The 2 of `Guest 2`. Null for any other name."]
    is_bot: bool


class LabelledWatchedGame(sharing.WatchedGame):
    is_bot: bool


Column = serializer_for(visible.VisibleColumn, "Column")
Board = serializer_for(visible.Board, "Board")
Attempt = serializer_for(visible.ContestResult, "Attempt")
GameSummary = serializer_for(visible.GameSummary, "GameSummary")
Game = serializer_for(visible.VisibleGame, "Game")
OpeningColumn = serializer_for(visible.OpeningColumn, "OpeningColumn")
Opening = serializer_for(visible.Opening, "Opening")
Record = serializer_for(visible.GameRecord, "GameRecord")
Replay = serializer_for(NamedReplay, "Replay")
WatchLink = serializer_for(sharing.WatchLink, "WatchLink")
WatchedGame = serializer_for(LabelledWatchedGame, "WatchedGame")
Row = serializer_for(rankings.LeaderboardRow, "Row")
Leaderboard = serializer_for(rankings.Leaderboard, "Leaderboard")
Day = serializer_for(days.Day, "Day")
ArchivedDay = serializer_for(days.ArchivedDay, "ArchivedDay")
Archive = serializer_for(days.Archive, "Archive")
AttendedDay = serializer_for(attendance.AttendedDay, "AttendedDay")
LateDay = serializer_for(attendance.LateDay, "LateDay")
Attendance = serializer_for(attendance.Attendance, "Attendance")
History = serializer_for(history.History, "History")
Outcome = serializer_for(tally.Outcome, "Outcome")
Tally = serializer_for(tally.Tally, "Tally")
Statistics = serializer_for(summary.Summary, "Statistics")
GameState = serializer_for(sync_state.GameState, "GameState")
Racer = serializer_for(standings.Racer, "Racer")
Room = serializer_for(standings.Room, "Room")
RaceSummary = serializer_for(standings.RaceSummary, "RaceSummary")
OwnRace = serializer_for(standings.OwnRace, "OwnRace")
OwnRaces = serializer_for(standings.OwnRaces, "OwnRaces")
Analysis = serializer_for(analyses.AnalysisState, "Analysis")
ParLine = serializer_for(par.ParLine, "ParLine")
Sentence = serializer_for(asking.Sentence, "Sentence")
ReportedMove = serializer_for(asking.ReportedMove, "ReportedMove")
Report = serializer_for(asking.Report, "Report")
GameAccuracy = serializer_for(trend.GameAccuracy, "GameAccuracy")
CommonestMistake = serializer_for(trend.CommonestMistake, "CommonestMistake")
AccuracyTrend = serializer_for(trend.AccuracyTrend, "AccuracyTrend")
WinnableDeal = serializer_for(winnable.WinnableDeal, "WinnableDeal")
JourneyLevel = serializer_for(stars.JourneyLevel, "JourneyLevel")
Journey = serializer_for(stars.Journey, "Journey")
PuzzleGoal = serializer_for(library.ShownGoal, "PuzzleGoal")
Puzzle = serializer_for(library.ShownPuzzle, "Puzzle")
Puzzles = serializer_for(library.Puzzles, "Puzzles")
AttemptResult = serializer_for(attempts.AttemptResult, "AttemptResult")
RushResult = serializer_for(rush.RushResult, "RushResult")
RatingPoint = serializer_for(progress.RatingPoint, "RatingPoint")
DailyPuzzle = serializer_for(progress.DailyPuzzle, "DailyPuzzle")
PuzzleProgress = serializer_for(progress.PuzzleProgress, "PuzzleProgress")
OwnMistake = serializer_for(own_mistakes.OwnMistake, "OwnMistake")
OwnMistakes = serializer_for(own_mistakes.OwnMistakes, "OwnMistakes")
ComparedRun = serializer_for(comparison.ComparedRun, "ComparedRun")
Comparison = serializer_for(comparison.Comparison, "Comparison")
MachineResult = serializer_for(daily_summary.MachineResult, "MachineResult")
DailySummary = serializer_for(daily_summary.DailySummary, "DailySummary")
MonthRow = serializer_for(months.MonthRow, "MonthRow")
MonthTable = serializer_for(months.MonthTable, "MonthTable")
RatingAfter = serializer_for(ratings.RatingAfter, "RatingAfter")
PlayerRating = serializer_for(ratings.PlayerRating, "PlayerRating")
RatingRow = serializer_for(ratings.RatingRow, "RatingRow")
BestRatings = serializer_for(ratings.BestRatings, "BestRatings")
CircleName = serializer_for(circles.CircleName, "CircleName")
Circles = serializer_for(circles.Circles, "Circles")
CircleTables = serializer_for(circles.CircleTables, "CircleTables")
