from typing import Any

from django.contrib import admin
from django.db.models import QuerySet

from games.admin.games import ModeratedAdmin
from games.admin.links import replay_link
from games.models import Game, Result


@admin.register(Result)
class ResultAdmin(ModeratedAdmin):
    list_display = ["player", "leaderboard", "banked", "moves", "seconds", "listed", "replay"]
    list_filter = ["in_contest", "undo_free", "hint_free", "listed", "game__removed"]
    list_select_related = ["player", "deal", "game__deal"]
    search_fields = ["player__username", "game__topic"]
    search_help_text = "A player's name, a seed or a daily's date."
    fields = [
        *("game", "leaderboard", "banked", "moves", "undos", "seconds"),
        *("hints", "all_hints_counted", "listed", "removed", "replay"),
    ]

    def games_of(self, chosen: QuerySet[Any]) -> QuerySet[Game]:
        return Game.objects.filter(pk__in=chosen.values("game"))

    def leaderboard(self, result: Result) -> str:
        name = result.game.topic if result.in_contest else str(result.deal)
        if result.hint_free:
            return f"{name}, no undo or hint"
        return f"{name}, no undo" if result.undo_free else name

    @admin.display(boolean=True)
    def removed(self, result: Result) -> bool:
        return result.game.removed

    def replay(self, result: Result) -> str:
        return replay_link(result.game)
