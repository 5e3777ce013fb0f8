"""app_routes.json lists the app's addresses, for Django, the router and the service worker."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from django.http import HttpResponseBase
from django.urls import path

from games.pages import bots, following, personal_data, players, reports, views

APP_ROUTES: dict[str, list[str]] = json.loads(
    Path(__file__).with_name("app_routes.json").read_text()
)

# These check the address or add a link preview. Every other route gets the plain shell.
APP_VIEWS: dict[str, Callable[..., HttpResponseBase]] = {
    "variant": views.of_variant,
    "play": partial(views.deal, section="play"),
    "deal": partial(views.deal, section="deals"),
    "replay": views.replay,
    "race": views.race,
    "daily": views.of_day,
    "rules": views.of_variant,
    "stats": views.of_variant,
}

urlpatterns = [
    *(
        path(route, APP_VIEWS.get(name, views.shell))
        for name, routes in APP_ROUTES.items()
        for route in routes
    ),
    # Django draws the rest.
    path("archive", views.daily_archive, name="archive"),
    path("archive/<int:number>", views.daily_archive, name="archive"),
    path("players/<str:name>", players.profile, name="profile"),
    path("players/<str:name>/follow", following.start_following, name="follow"),
    path("players/<str:name>/unfollow", following.stop_following, name="unfollow"),
    path("records", players.record_book, name="records"),
    path("replays/<uuid:game_id>/report", reports.report_result),
    path("privacy", personal_data.privacy, name="privacy"),
    path("accounts/bot/", bots.mark_bot, name="mark_bot"),
    path("accounts/following/", following.following, name="following"),
    path("accounts/export.json", personal_data.download, {"kind": "json"}, name="export_json"),
    path("accounts/export.csv", personal_data.download, {"kind": "csv"}, name="export_csv"),
    path("accounts/delete/", personal_data.delete_account, name="delete_account"),
]
