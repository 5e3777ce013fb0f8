from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin
from django.contrib.auth.models import Group, Permission
from django.db.models import QuerySet
from django.http import HttpRequest

MODERATORS_PERMISSIONS = [
    *("view_user", "view_game", "view_result", "view_daily", "view_flag", "view_ruling"),
    *("change_user", "change_game", "change_daily"),
    *("view_race", "view_circle", "change_circle"),
]


class OffersPermissions(admin.ModelAdmin):  # type: ignore[type-arg]
    """Django makes four permissions for every model. This offers only those that do something."""

    def formfield_for_manytomany(
        self, db_field: Any, request: HttpRequest, **kwargs: Any
    ) -> "forms.ModelMultipleChoiceField[Any] | None":
        if db_field.related_model is Permission:
            kwargs["queryset"] = _useful_permissions()
        return super().formfield_for_manytomany(db_field, request, **kwargs)


def _useful_permissions() -> QuerySet[Permission]:
    useful = Permission.objects.filter(codename__in=MODERATORS_PERMISSIONS)
    return useful.select_related("content_type")


admin.site.unregister(Group)


@admin.register(Group)
class SuperusersGroupAdmin(OffersPermissions, GroupAdmin):  # type: ignore[misc]
    """Whoever can edit a group can give themselves its permissions."""

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission
