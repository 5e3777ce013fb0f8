from django.urls import URLPattern
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView
from rest_framework.views import APIView

from games.api import (
    coach,
    daily,
    games,
    leaderboards,
    learning,
    me,
    puzzles,
    races,
    sharing,
    solver,
    standings,
    sync,
)
from games.url_converters import path


def route(pattern: str, view: type[APIView]) -> URLPattern:
    return path(pattern, never_cache(view.as_view()))


docs = SpectacularSwaggerSplitView.as_view(
    template_name="games/api_docs.html", authentication_classes=[]
)

urlpatterns = [
    route("me", me.Me),
    route("me/accuracy", coach.Accuracy),
    route("me/attendance", me.Attendance),
    route("me/games", me.History),
    route("me/mistakes", learning.Mistakes),
    route("me/mistakes/<slug:mistake_id>/correction", learning.Correction),
    route("me/puzzles", puzzles.Progress),
    route("me/rushes", puzzles.Rush),
    route("me/races", races.MyRaces),
    route("me/games/check", sync.Check),
    route("me/games/unfinished", sync.Unfinished),
    route("me/stats", me.Statistics),
    route("me/watch", sharing.OwnLink),
    route("games", games.Games),
    route("games/<id:game_id>", games.OneGame),
    route("games/<id:game_id>/hint", games.Hint),
    route("games/<id:game_id>/moves", games.Moves),
    route("games/<id:game_id>/record", games.Record),
    route("games/<id:game_id>/analysis", solver.GameAnalysis),
    route("games/<id:game_id>/par", solver.GamePar),
    route("games/<id:game_id>/report", coach.GameReport),
    route("games/<id:game_id>/watch", sharing.Sharing),
    route("replays/<id:game_id>", sharing.OneReplay),
    route("watch/<id:key>", sharing.Watched),
    route("pool", solver.Pool),
    route("journey", learning.Journey),
    route("puzzles", puzzles.Puzzles),
    route("puzzles/<slug:puzzle_id>", puzzles.OnePuzzle),
    route("puzzles/<slug:puzzle_id>/attempts", puzzles.Attempts),
    route("races", races.Races),
    route("races/now", races.RaceNow),
    route("challenges", races.Challenges),
    route("races/<id:race_id>/comparison/<int:seat>", races.Comparison),
    route("races/<id:race_id>/end", races.End),
    route("races/<id:race_id>", races.OneRace),
    route("races/<id:race_id>/join", races.Join),
    route("races/<id:race_id>/leave", races.Leave),
    route("races/<id:race_id>/play", races.Play),
    route("races/<id:race_id>/rematch", races.Rematch),
    route("races/<id:race_id>/start", races.Start),
    route("daily", daily.Archive),
    route("daily/play", daily.Play),
    route("daily/<str:day>", daily.Day),
    route("daily/<str:day>/leaderboard", leaderboards.DailyLeaderboard),
    route("daily/<str:day>/comparison", daily.Comparison),
    route("daily/<str:day>/summary", daily.Summary),
    route("months/<str:month>", standings.Month),
    route("ratings", standings.Ratings),
    route("me/rating", standings.OwnRating),
    route("circles", standings.Circles),
    route("circles/<id:circle_id>", standings.OneCircle),
    route("deals/<str:variant>/<str:seed>/leaderboard", leaderboards.SeedLeaderboard),
    path("schema", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs", require_safe(docs)),
]
