from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from games.admin.base import RecordAdmin
from games.admin.links import replay_link
from games.admin.reason_form import rule_on
from games.engine.variants import LETTERS
from games.models import Game
from games.moderation import rulings
from games.play.visible import visible_board


class ModeratedAdmin(RecordAdmin):
    actions = ["remove_results", "restore_results"]
    list_select_related = ["player", "deal"]

    def actions_for(self, record: Any) -> list[str]:
        game = record if isinstance(record, Game) else record.game
        return ["restore_results" if game.removed else "remove_results"]

    def games_of(self, chosen: QuerySet[Game]) -> QuerySet[Game]:
        return chosen

    @admin.action(description="Remove from the leaderboards", permissions=["moderate"])
    def remove_results(self, request: HttpRequest, chosen: QuerySet[Game]) -> HttpResponse | None:
        games = self.games_of(chosen)
        return rule_on(self, request, games, title="Remove the result", act=rulings.remove_result)

    @admin.action(description="Restore to the leaderboards", permissions=["moderate"])
    def restore_results(self, request: HttpRequest, chosen: QuerySet[Game]) -> HttpResponse | None:
        removals = rulings.active_rulings(rulings.Kind.REMOVAL).filter(
            game__in=self.games_of(chosen)
        )
        return rule_on(self, request, removals, title="Undo", act=rulings.undo)


@admin.register(Game)
class GameAdmin(ModeratedAdmin):
    list_display = ["started_at", "player", "dealt", "topic", "seq", "most_banked", "removed"]
    list_filter = ["deal__variant", "removed", "contends"]
    search_fields = ["player__username", "id__iexact", "topic"]
    search_help_text = "A player's name, a game's id, a seed or a daily's date."
    ordering = ["-started_at"]
    linked_filters = ("player__id",)
    fields = [
        *("id", "player", "dealt", "status", "started_at", "topic", "contends", "origin"),
        *("removed", "played_by_bot", "guest_at_close", "bot_at_close", "banned_at_close"),
        *("counted_moves", "counted_banked"),
        *("seq", "undos", "most_banked", "seconds", "replay", "final_position", "log"),
    ]

    @admin.display(description="deal")
    def dealt(self, game: Game) -> str:
        return str(game.deal)

    def replay(self, game: Game) -> str:
        return replay_link(game)

    def final_position(self, game: Game) -> str:
        # Staff can enter contests, so they must not see cards that another player has turned.
        if game.is_sealed:
            return "Sealed"
        board = visible_board(game.position)
        columns = zip(LETTERS, board["columns"], strict=False)
        return render_to_string("admin/games/position.html", {**board, "columns": columns})

    def log(self, game: Game) -> str:
        context = {"entries": game.entries.all(), "sealed": game.is_sealed}
        return render_to_string("admin/games/log.html", context)
