from typing import Any

from allauth.account.forms import AddEmailForm, LoginForm, ResetPasswordForm, SignupForm
from allauth.account.models import EmailAddress
from django import forms
from django.http import HttpRequest

from accounts.models import User

MAX_TOKENS = 20


class SignUpForm(SignupForm):
    field_order = ["username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, label, help_text in [
            ("username", "Name", "Shown on leaderboards."),
            ("password1", "Password", "At least 8 characters."),
            ("password2", "Password again", ""),
            ("email", "E-mail (optional)", "Used only to reset a forgotten password."),
        ]:
            self.fields[name].label = label
            self.fields[name].help_text = help_text
            self.fields[name].widget.attrs.pop("placeholder", None)

    def clean_username(self) -> str:
        self.cleaned_data["username"] = User.normalize_username(self.cleaned_data["username"])
        return super().clean_username()


class SignInForm(LoginForm):
    # The page requires an answer when it asks. A script that gives none takes the games.
    guest_games = forms.ChoiceField(
        choices=[("mine", "Mine"), ("not_mine", "Not mine")], required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name"
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)

    def clean_login(self) -> str:
        return User.normalize_username(super().clean_login())


class NewAddressForm(AddEmailForm):
    """allauth would drop the address given at sign-up, as it is unverified, at the first typo."""

    user: User

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if email == self.user.email.lower():
            raise forms.ValidationError("That is your address already.")
        return email

    def save(self, request: HttpRequest) -> EmailAddress:
        addresses = EmailAddress.objects
        addresses.filter(user=self.user).exclude(email__iexact=self.user.email).delete()
        return addresses.add_email(request, self.user, self.cleaned_data["email"], confirm=True)


class ResetForm(ResetPasswordForm):
    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        # allauth would also write to a new address that has yet to be confirmed.
        self.users = list(User.objects.filter(email=email, is_active=True))
        return email


class TokenForm(forms.Form):
    label = forms.CharField(label="What is it for?", max_length=60)

    def __init__(self, *args: Any, account: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account = account

    def clean_label(self) -> str:
        label = " ".join(self.cleaned_data["label"].split())
        if self.account.tokens.count() >= MAX_TOKENS:
            raise forms.ValidationError(f"You can have {MAX_TOKENS} tokens. Revoke one first.")
        # This also keeps a reload of the page from making a second token.
        if self.account.tokens.filter(label=label).exists():
            raise forms.ValidationError("You already have a token for that.")
        return label
