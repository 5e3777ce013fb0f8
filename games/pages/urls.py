"""frontend/src/routes.tsx says which screen the shell shows at each of its addresses."""

from django.urls import path

from games.pages import bots, following, personal_data, players, reports, views

urlpatterns = [
    path("", views.shell),
    path("shell", views.shell),
    path("play/<str:variant>", views.of_variant),
    path("play/<str:variant>/<str:seed>", views.deal, {"section": "play"}),
    path("deals/<str:variant>/<str:seed>", views.deal, {"section": "deals"}),
    path("games", views.shell),
    path("games/<uuid:game_id>", views.shell),
    path("review/<uuid:game_id>", views.shell),
    path("replays/<uuid:game_id>", views.replay),
    path("watch/<uuid:key>", views.shell),
    path("races", views.shell),
    path("races/<uuid:race_id>", views.race),
    path("daily", views.of_day),
    path("daily/<str:day>", views.of_day),
    path("rules", views.shell),
    path("rules/<str:variant>", views.of_variant),
    path("stats", views.shell),
    path("stats/<str:variant>", views.of_variant),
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
