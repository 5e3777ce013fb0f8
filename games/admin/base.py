from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from games.engine.seeds import BadSeed, parse_deal


class RecordAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Records of play change only through actions, which keep the leaderboards right."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        # A filter such as ?cards__stock__0=4C would let staff test for hidden cards.
        return not lookup.startswith("cards") and super().lookup_allowed(lookup, value, request)

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[Any, bool]:
        """Besides the search fields, finds a seed in any typed form, unless it is sealed."""
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        try:
            _, seed = parse_deal(search_term)
        except BadSeed:
            return found, has_duplicates
        published = Q(deal__sealed_until=None) | Q(deal__sealed_until__lte=timezone.now())
        return found | queryset.filter(published, deal__seed=seed), has_duplicates
