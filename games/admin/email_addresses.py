"""allauth's list of e-mail addresses, for superusers only.

Resets go to `User.email`, so each change here is copied to it.
"""

from typing import Any

from allauth.account import admin as allauth_admin
from allauth.account.models import EmailAddress
from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.email_addresses import confirm_address, delete_address, use_address
from accounts.models import User
from games.admin.base import SearchesNames

admin.site.unregister(EmailAddress)


class AddressForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean_email(self) -> str:
        return str(self.cleaned_data["email"]).lower()

    def clean_user(self) -> User:
        user: User = self.cleaned_data["user"]
        if user.is_guest:
            raise forms.ValidationError("A guest cannot have an address.")
        return user


@admin.register(EmailAddress)
class AddressAdmin(SearchesNames, allauth_admin.EmailAddressAdmin):
    form = AddressForm

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Whoever can set an account's address can reset its password."""
        return request.user.is_superuser

    has_module_permission = has_view_permission
    has_add_permission = has_change_permission = has_delete_permission = has_view_permission

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["user"] if obj else []

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        was_in_use = change and form.initial["email"].lower() == obj.user.email.lower()
        is_in_use = was_in_use or obj.primary or obj.verified
        if is_in_use:
            use_address(obj)
        else:
            obj.save()

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        delete_address(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for address in queryset:
            delete_address(address)

    @admin.action(description="Confirm the selected addresses", permissions=["change"])
    def make_verified(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for address in queryset:
            if confirm_address(address):
                self.message_user(request, f"{address.email} is confirmed.")
