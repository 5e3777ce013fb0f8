from django.urls import URLPattern, path
from django.views.decorators.cache import never_cache
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView
from rest_framework.views import APIView

from games.api import audience, daily, games, leaderboards, me, races, solver


def route(pattern: str, view: type[APIView]) -> URLPattern:
    return path(pattern, never_cache(view.as_view()))


urlpatterns = [
    route("me", me.Me),
    route("me/attendance", me.Attendance),
    route("me/games", me.History),
    route("me/stats", me.Statistics),
    route("games", games.Games),
    route("games/<uuid:game_id>", games.OneGame),
    route("games/<uuid:game_id>/hint", games.Hint),
    route("games/<uuid:game_id>/moves", games.Moves),
    route("games/<uuid:game_id>/record", games.Record),
    route("games/<uuid:game_id>/analysis", solver.GameAnalysis),
    route("games/<uuid:game_id>/watch", audience.Sharing),
    route("replays/<uuid:game_id>", audience.OneReplay),
    route("watch/<uuid:key>", audience.Watched),
    route("pool", solver.Pool),
    route("races", races.Races),
    route("races/<uuid:race_id>", races.OneRace),
    route("races/<uuid:race_id>/join", races.Join),
    route("races/<uuid:race_id>/leave", races.Leave),
    route("races/<uuid:race_id>/play", races.Play),
    route("races/<uuid:race_id>/rematch", races.Rematch),
    route("races/<uuid:race_id>/start", races.Start),
    route("daily", daily.Archive),
    route("daily/play", daily.Play),
    route("daily/<str:day>", daily.Day),
    route("daily/<str:day>/leaderboard", leaderboards.DailyLeaderboard),
    route("deals/<str:variant>/<str:seed>/leaderboard", leaderboards.SeedLeaderboard),
    path("schema", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs", SpectacularSwaggerSplitView.as_view(template_name="games/api_docs.html")),
]
