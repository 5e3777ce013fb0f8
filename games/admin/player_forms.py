from typing import Any

from django import forms
from django.contrib.auth.forms import SetPasswordForm
from django.db import transaction

from accounts.models import User
from accounts.passwords import after_new_password


class PlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any]:
        cleaned = super().clean() or {}
        if not self.instance.is_active and (cleaned.get("is_staff") or cleaned.get("is_superuser")):
            raise forms.ValidationError("A banned player cannot be staff. Lift the ban first.")
        return cleaned


class PlayerPasswordForm(SetPasswordForm):  # type: ignore[type-arg]
    """Django's form for this can also switch a password off, which is a ban with no ruling."""

    password1, password2 = SetPasswordForm.create_password_fields()
    new_password1 = new_password2 = None

    def clean(self) -> dict[str, Any]:
        self.validate_passwords()
        self.validate_password_for_user(self.user)
        return self.cleaned_data | {"set_usable_password": True}

    def save(self, commit: bool = True) -> User:
        account: User = self.set_password_and_save(self.user, commit=False)
        with transaction.atomic():
            # Saving the whole row would undo a ruling made while the password was hashed.
            User.objects.filter(pk=account.pk).update(password=account.password)
            after_new_password(account)
        return account
