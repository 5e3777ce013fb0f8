from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from accounts.forms import NameField
from games.admin.base import RecordAdmin
from games.admin.reason_form import ReasonForm, rule_on
from games.circles.names import MOST_LETTERS, validate_circle_name
from games.models import Circle
from games.moderation import rulings


class RenameCircleForm(ReasonForm):
    name = NameField(label="New name", max_length=MOST_LETTERS, validators=[validate_circle_name])
    field_order = ["name", "reason"]


@admin.register(Circle)
class CircleAdmin(RecordAdmin):
    """The invitation is left out, since it would let a moderator join."""

    fields = list_display = ("name", "owner", "members", "created_at")
    actions = ["rename"]
    search_fields = ["name"]
    search_help_text = "A circle's name, or part of one."
    ordering = ["-created_at"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Circle], search_term: str
    ) -> tuple[QuerySet[Circle], bool]:
        return admin.ModelAdmin.get_search_results(self, request, queryset, search_term)

    def actions_for(self, circle: Circle) -> list[str]:
        return ["rename"]

    def owner(self, circle: Circle) -> str:
        return ", ".join(str(each.player) for each in circle.memberships.filter(is_owner=True))

    def members(self, circle: Circle) -> int:
        return circle.memberships.count()

    def has_rename_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(rulings.PERMISSIONS[rulings.Kind.CIRCLE])

    @admin.action(description="Rename", permissions=["rename"])
    def rename(self, request: HttpRequest, chosen: QuerySet[Circle]) -> HttpResponse | None:
        return rule_on(
            self,
            request,
            chosen,
            title="Rename the circle",
            act=rulings.rename_circle,
            form_class=RenameCircleForm,
            limit=1,
        )
