from typing import TYPE_CHECKING, Any

from allauth.account import forms as allauth
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.adapter import WRONG_PASSWORD
from accounts.email_addresses import propose_address
from accounts.mail import check_server_accepts, log_failure
from accounts.models import User
from accounts.name_rules import validate_name, validate_not_staff_title
from accounts.names import tidy
from accounts.passwords import is_own_password

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MAX_TOKENS = 20
PASSWORD_RULE = _("At least 8 characters.")
FIELD_ERRORS = {
    "required": _("Fill this in."),
    "max_length": _("That is too long. The most is %(limit_value)s characters."),
    "null_characters_not_allowed": _(
        "That contains an invisible character. Type it again instead of pasting it."
    ),
}


class NameField(forms.CharField):
    """Tidies a name before it is measured or checked."""

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return super().widget_attrs(widget) | {"dir": "auto", "spellcheck": "false"}


class SiteForm(forms.Form):
    """Replaces allauth's and Django's labels and messages with the site's."""

    words: dict[str, tuple["StrOrPromise", "StrOrPromise"]] = {}
    """A label and a help text for each field."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label, field.help_text = self.words.get(name, (field.label, field.help_text))
            field.error_messages |= FIELD_ERRORS
            field.widget.attrs.pop("placeholder", None)
            if isinstance(field, forms.EmailField):
                field.error_messages["invalid"] = _("That does not look like an e-mail address.")

    def use_name_field(self, key: str) -> None:
        """Replaces a field of allauth's, which would measure a name before it is tidied."""
        stock = self.fields[key]
        self.fields[key] = NameField(
            label=stock.label,
            help_text=stock.help_text,
            error_messages=stock.error_messages,
            widget=forms.TextInput(attrs={"autocomplete": "username"}),
        )

    def add_error(self, field: str | None, error: Any) -> None:
        # allauth gives this message no code by which to replace it.
        if field == "password2" and not isinstance(error, forms.ValidationError):
            error = _("The two passwords are not the same.")
        super().add_error(field, error)


class SignUpForm(SiteForm, allauth.SignupForm):  # type: ignore[misc]
    field_order = ["username", "password1", "password2", "email"]
    words = {
        "username": (_("Name"), _("Others see this name on the leaderboards. A nickname is fine.")),
        "password1": (_("Password"), PASSWORD_RULE),
        "password2": (_("Password again"), ""),
        "email": (_("E-mail (optional)"), _("Used only to reset a forgotten password.")),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.use_name_field("username")

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        validate_name(name)
        validate_not_staff_title(name)
        User.objects.validate_free(name)
        return name


class SignInForm(SiteForm, allauth.LoginForm):
    words = {"login": (_("Name"), ""), "password": (_("Password"), "")}
    # The page makes this required when it shows it. With no answer, the games are merged.
    guest_games = forms.ChoiceField(
        choices=[("mine", "Mine"), ("not_mine", "Not mine")], required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.use_name_field("login")

    def clean_login(self) -> str:
        name: str = super().clean_login()
        if "@" in name[1:]:
            raise forms.ValidationError(_("Sign in with your name, not your e-mail address."))
        return name.removeprefix("@")


class ReauthenticateForm(SiteForm, allauth.ReauthenticateForm):
    words = {"password": (_("Your password"), "")}


class NewPasswordForm(SiteForm, allauth.ResetPasswordKeyForm):
    words = {
        "password1": (_("New password"), PASSWORD_RULE),
        "password2": (_("New password again"), ""),
    }


class FirstPasswordForm(SiteForm, allauth.SetPasswordForm):
    words = NewPasswordForm.words


class ChangePasswordForm(SiteForm, allauth.ChangePasswordForm):
    words = {"oldpassword": (_("Your current password"), ""), **NewPasswordForm.words}
    user: User

    def clean_oldpassword(self) -> str:
        return checked_password(self.user, self.cleaned_data["oldpassword"])


class OwnPasswordForm(SiteForm):
    """Asks for the password, so that somebody who finds a signed-in device cannot submit it."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user

    def clean_password(self) -> str:
        return checked_password(self.user, self.cleaned_data["password"])


class NewAddressForm(OwnPasswordForm):
    email = forms.EmailField(
        label=_("New e-mail address"),
        max_length=254,
        widget=forms.EmailInput(attrs={"autocomplete": "email"}),
    )
    field_order = ["email", "password"]

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        if email == self.user.email.lower():
            raise forms.ValidationError(_("That is your address already."))
        return email

    def save(self, request: HttpRequest) -> Any:
        return propose_address(self.user, self.cleaned_data["email"])


class ResetForm(SiteForm, allauth.ResetPasswordForm):
    words = {"email": (_("E-mail address"), "")}

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        # allauth would also write to a new address that has yet to be confirmed, and would leave
        # out a banned player, who needs their password to download or delete their data.
        self.users = list(User.objects.filter(email__iexact=email))
        return email

    def save(self, request: HttpRequest, **kwargs: Any) -> str:
        """Raises only for failures that an address without an account would meet too."""
        email: str = self.cleaned_data["email"]
        check_server_accepts(email)
        try:
            super().save(request, **kwargs)
        except OSError as error:
            # Only an account's address gets this far, so showing the error would reveal it.
            log_failure(error)
        return email


class TokenForm(SiteForm):
    label = forms.CharField(label=_("What is it for?"), max_length=60)

    def __init__(self, *args: Any, account: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account = account

    def clean_label(self) -> str:
        label = " ".join(self.cleaned_data["label"].split())
        if self.account.tokens.count() >= MAX_TOKENS:
            message = _("You can have %(most)s tokens. Revoke one first.")
            raise forms.ValidationError(message % {"most": MAX_TOKENS})
        # This also keeps a later reload of the page from making a second token.
        if self.account.tokens.filter(label=label).exists():
            raise forms.ValidationError(_("You already have a token for that."))
        return label


def checked_password(account: User, password: str) -> str:
    if not is_own_password(account, password):
        raise forms.ValidationError(WRONG_PASSWORD)
    return password
