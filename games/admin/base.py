import re
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse

from accounts.names import fold
from games import contests
from games.engine.seeds import BadSeed, parse_deal
from games.engine.variants import VARIANTS
from games.models import Deal


class SearchesNames(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[Any, bool]:
        """Also finds a player's name however it is typed, which the database alone would not."""
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        folded = fold(search_term)
        for field in self.get_search_fields(request):
            if folded and field.endswith("username"):
                path = field.removesuffix("username")
                found |= queryset.filter(**{f"{path}folded_name__contains": folded})
        return found, has_duplicates


class ActionButtons(SearchesNames):
    """Offers a list's actions on each record's own page too."""

    change_form_template = "admin/games/with_actions.html"
    linked_filters: tuple[str, ...] = ()
    """Filters that other pages link to, besides those that the list offers."""

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        # Django allows any column, so ?cards__contains= or ?password__startswith= would let
        # staff read hidden cards or a password's hash, one guess at a time.
        offered = [entry if isinstance(entry, str) else entry[0] for entry in self.list_filter]  # type: ignore[index]
        field = re.sub(r"__(exact|isnull|isempty|in|year|month|day|gte|lt)$", "", lookup)
        return field in (*offered, *self.linked_filters, self.date_hierarchy)

    def get_actions(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        actions = super().get_actions(request, *args, **kwargs)
        actions.pop("delete_selected", None)
        return actions

    def actions_for(self, record: Any) -> list[str]:
        """The names of the actions that apply to this record in its current state."""
        raise NotImplementedError

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        suited = self.actions_for(context["original"]) if context["original"] else []
        allowed = self.get_action_choices(request, default_choices=[])
        context["actions"] = [(name, label) for name, label in allowed if name in suited]
        return super().render_change_form(request, context, *args, **kwargs)


class RecordAdmin(ActionButtons):
    """Records of play change only through actions, which keep the leaderboards right."""

    show_full_result_count = False
    deal_path = "deal"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[Any, bool]:
        """Besides the search fields, finds a seed in any typed form, unless it is sealed."""
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        if not self.search_fields:
            return found, has_duplicates
        try:
            _, seed = parse_deal(search_term)
        except BadSeed:
            return found, has_duplicates
        of_seed = Deal.objects.filter(variant__in=VARIANTS, seed=seed)
        deals = of_seed.exclude(pk__in=contests.sealed_deals())
        return found | queryset.filter(**{f"{self.deal_path}__in": deals}), has_duplicates
