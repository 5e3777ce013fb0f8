"""frontend/src/routes.tsx says which screen the shell shows at each of these addresses."""

from django.urls import path

from games.pages import views

urlpatterns = [
    path("", views.shell),
    path("shell", views.shell),
    path("play/<str:variant>", views.of_variant),
    path("play/<str:variant>/<str:seed>", views.deal, {"section": "play"}),
    path("deals/<str:variant>/<str:seed>", views.deal, {"section": "deals"}),
    path("games", views.shell),
    path("games/<uuid:game_id>", views.shell),
    path("review/<uuid:game_id>", views.shell),
    path("replays/<uuid:game_id>", views.shell),
    path("watch/<uuid:key>", views.shell),
    path("races", views.shell),
    path("races/<uuid:race_id>", views.shell),
    path("daily", views.shell),
    path("daily/<str:day>", views.of_day),
    path("archive", views.daily_archive, name="archive"),
    path("archive/<int:number>", views.daily_archive, name="archive"),
    path("rules", views.shell),
    path("rules/<str:variant>", views.of_variant),
    path("stats", views.shell),
    path("stats/<str:variant>", views.of_variant),
]
