from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.addresses import local_address
from games.models import LegalNotice


@admin.register(LegalNotice)
class LegalNoticeAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """It speaks for whoever runs the site, so moderators cannot change it."""

    list_display = ("language", "contact")

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_superuser

    has_add_permission = has_change_permission = has_delete_permission = has_view_permission

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        return local_address("/legal", obj.language) if obj else None
