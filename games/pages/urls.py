"""page_routes.json lists the pages that have an address in each language.

Django, the router and the service worker all read it. A route's name there is its name here.
"""

import json
from functools import partial
from pathlib import Path

from django.urls import path

from accounts.decorators import View
from games.pages import (
    bots,
    calendar_feed,
    circles,
    crawlers,
    following,
    legal,
    manifest,
    personal_data,
    players,
    reports,
    standings,
    views,
)
from games.pages.language_routes import choose_language, drop_prefix, in_every_language
from games.pages.rules import views as rules

ROUTES: dict[str, dict[str, list[str]]] = json.loads(
    Path(__file__).with_name("page_routes.json").read_text()
)

# A route of the app that is not named here gets the plain shell.
VIEWS: dict[str, View] = {
    "home": views.home,
    "variant": views.of_variant,
    "play": partial(views.deal, section="play"),
    "deal": partial(views.deal, section="deals"),
    "replay": views.replay,
    "race": views.race,
    "daily": views.of_day,
    "stats": views.of_variant,
    "variants": rules.variants,
    "rules": rules.rules,
    "archive": views.daily_archive,
    "privacy": personal_data.privacy,
    "legal": legal.legal_notice,
    "calendar": calendar_feed.daily_feed,
    "manifest": manifest.manifest,
}

urlpatterns = [
    *(
        pattern
        for name, routes in (ROUTES["app"] | ROUTES["server"]).items()
        for route in routes
        for pattern in in_every_language(route, VIEWS.get(name, views.shell), name)
    ),
    path("robots.txt", crawlers.robots),
    path("sitemap.xml", crawlers.sitemap),
    path("language/<slug:language>", choose_language),
    # These have one address, and follow the player's choice of language.
    path("players/<str:name>", players.profile, name="profile"),
    path("players/<str:name>/follow", following.start_following, name="follow"),
    path("players/<str:name>/unfollow", following.stop_following, name="unfollow"),
    path("records", players.record_book, name="records"),
    path("ratings", standings.ratings),
    path("months", standings.month),
    path("months/<str:month>", standings.month, name="month"),
    path("months/<str:month>/<int:number>", standings.month, name="month"),
    path("circles", circles.own_circles, name="circles"),
    path("circles/<uuid:circle_id>", circles.circle, name="circle"),
    path("circles/<uuid:circle_id>/change", circles.change, name="change_circle"),
    path("circles/join/<uuid:key>", circles.invitation),
    path("replays/<uuid:game_id>/report", reports.report_result),
    path("accounts/bot/", bots.mark_bot, name="mark_bot"),
    path("accounts/following/", following.following, name="following"),
    path("accounts/export.json", personal_data.download, {"kind": "json"}, name="export_json"),
    path("accounts/export.csv", personal_data.download, {"kind": "csv"}, name="export_csv"),
    path("accounts/delete/", personal_data.delete_account, name="delete_account"),
    path("<prefix:language>/<path:rest>", drop_prefix),
]
