from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from games.admin.base import RecordAdmin
from games.engine.variants import LETTERS
from games.models import Game
from games.play.visible import visible_board
from games.players.moderation import set_removed


def _set_removed(
    model_admin: RecordAdmin, request: HttpRequest, games: QuerySet[Game], *, removed: bool
) -> None:
    verb = "Removed" if removed else "Restored"
    chosen = list(games)
    for game in chosen:
        set_removed(game, removed=removed)
        model_admin.log_change(request, game, f"{verb} its results.")
    model_admin.message_user(request, f"{verb} the results of {len(chosen)} game(s).")


class ModeratedAdmin(RecordAdmin):
    actions = ["remove_results", "restore_results"]
    list_select_related = ["player", "deal"]

    def games_of(self, chosen: QuerySet[Game]) -> QuerySet[Game]:
        return chosen

    @admin.action(description="Remove from the leaderboards", permissions=["moderate"])
    def remove_results(self, request: HttpRequest, chosen: QuerySet[Game]) -> None:
        _set_removed(self, request, self.games_of(chosen), removed=True)

    @admin.action(description="Restore to the leaderboards", permissions=["moderate"])
    def restore_results(self, request: HttpRequest, chosen: QuerySet[Game]) -> None:
        _set_removed(self, request, self.games_of(chosen), removed=False)


@admin.register(Game)
class GameAdmin(ModeratedAdmin):
    list_display = ["started_at", "player", "dealt", "topic", "seq", "most_banked", "removed"]
    list_filter = ["deal__variant", "removed", "contends"]
    search_fields = ["player__username", "id__iexact", "topic"]
    search_help_text = "A player's name, a game's id, a seed or a daily's date."
    ordering = ["-started_at"]
    fields = [
        *("id", "player", "dealt", "status", "started_at", "topic", "contends", "origin"),
        *("removed", "seq", "undos", "most_banked", "seconds", "final_position", "log"),
    ]

    @admin.display(description="deal")
    def dealt(self, game: Game) -> str:
        return str(game.deal)

    def final_position(self, game: Game) -> str:
        board = visible_board(game.position)
        columns = zip(LETTERS, board["columns"], strict=False)
        return render_to_string("admin/games/position.html", {**board, "columns": columns})

    def log(self, game: Game) -> str:
        return render_to_string("admin/games/log.html", {"entries": game.entries.all()})
