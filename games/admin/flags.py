from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator

from accounts.models import User
from games.admin.games import ModeratedAdmin
from games.admin.links import link_to, replay_link
from games.admin.reason_form import rule_on
from games.models import Flag, Game
from games.moderation import rulings
from games.play.refusals import Refusal


@admin.register(Flag)
class FlagAdmin(ModeratedAdmin):
    list_display = ["ground", "player", "contest", "evidence", "replay", "raised_at", "verdict"]
    list_filter = ["verdict", "ground"]
    list_select_related = ["game__player", "game__deal"]
    search_fields = ["game__player__username", "game__topic"]
    search_help_text = "A player's name, a seed or a daily's date."
    deal_path = "game__deal"
    ordering = ["-raised_at"]
    actions = ["dismiss", "reopen", "remove_results", "restore_results", "ban_players"]
    fields = [
        *("ground", "detail", "player", "history", "game", "replay", "twin", "twins_replay"),
        *("reporter", "raised_at", "verdict"),
    ]

    def actions_for(self, flag: Flag) -> list[str]:
        judge = {"open": ["dismiss"], "dismissed": ["reopen"]}.get(flag.verdict, [])
        ban = ["ban_players"] if flag.game.player.is_active else []
        return [*judge, *super().actions_for(flag), *ban]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Flag]:
        flags = super().get_queryset(request)
        # A reporter is promised that the player does not see their name or words.
        return flags if request.user.is_superuser else flags.exclude(game__player=request.user)

    def games_of(self, chosen: QuerySet[Any]) -> QuerySet[Game]:
        return Game.objects.filter(pk__in=chosen.values("game"))

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(rulings.PERMISSIONS[rulings.Kind.BAN])

    def player(self, flag: Flag) -> str | None:
        return link_to(flag.game.player)

    def contest(self, flag: Flag) -> str:
        return "a race" if flag.game.topic.startswith("race.") else flag.game.topic

    def evidence(self, flag: Flag) -> str:
        return Truncator(flag.detail).chars(120)

    def replay(self, flag: Flag) -> str:
        return replay_link(flag.game)

    @admin.display(description="twin's replay")
    def twins_replay(self, flag: Flag) -> str:
        return replay_link(flag.twin) if flag.twin else "-"

    def history(self, flag: Flag) -> str:
        player = flag.game.player
        others = Flag.objects.filter(game__player=player).exclude(game=flag.game)
        return (
            f"Joined {player.date_joined:%d %b %Y}. Flags on other games: {others.count()}. "
            f"Rulings: {player.rulings.count()}. API tokens: {player.tokens.count()}."
        )

    @admin.action(description="Dismiss", permissions=["moderate"])
    def dismiss(self, request: HttpRequest, flags: QuerySet[Flag]) -> None:
        self._judge(request, flags, dismissed=True)

    @admin.action(description="Reopen", permissions=["moderate"])
    def reopen(self, request: HttpRequest, flags: QuerySet[Flag]) -> None:
        self._judge(request, flags, dismissed=False)

    def _judge(self, request: Any, flags: QuerySet[Flag], *, dismissed: bool) -> None:
        try:
            count = rulings.judge_flags(flags, dismissed=dismissed, moderator=request.user)
        except Refusal as refusal:
            self.message_user(request, str(refusal), messages.WARNING)
        else:
            done = "Dismissed" if dismissed else "Reopened"
            self.message_user(request, f"{done} {count} flag(s).")

    @admin.action(description="Ban the player", permissions=["ban"])
    def ban_players(self, request: HttpRequest, flags: QuerySet[Flag]) -> HttpResponse | None:
        players = User.objects.filter(pk__in=flags.values("game__player"))
        return rule_on(self, request, players, title="Ban", act=rulings.ban)
