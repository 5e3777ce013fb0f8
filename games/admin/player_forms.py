from typing import Any

from django import forms
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm
from django.db import transaction

from accounts.forms import NameField
from accounts.models import NAME_VALIDATORS, User
from accounts.passwords import after_new_password


class NewPlayerForm(AdminUserCreationForm):  # type: ignore[type-arg]
    username = NameField(label="Name", validators=NAME_VALIDATORS)

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        User.objects.validate_free(name)
        return name


class PlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any]:
        cleaned = super().clean() or {}
        if not self.instance.is_active and (cleaned.get("is_staff") or cleaned.get("is_superuser")):
            raise forms.ValidationError("A banned player cannot be staff. Lift the ban first.")
        return cleaned


class PlayerPasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Switching a password off would be a ban with no ruling.
        self.fields.pop("usable_password", None)

    def save(self, commit: bool = True) -> User:
        account: User = super().save(commit=False)
        with transaction.atomic():
            # Saving the whole row would undo a ruling made while the password was hashed.
            User.objects.filter(pk=account.pk).update(password=account.password)
            after_new_password(account)
        return account
