from typing import Any

from allauth.account.forms import LoginForm, SignupForm

from accounts.models import User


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
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name"
        for field in self.fields.values():
            field.widget.attrs.pop("placeholder", None)

    def clean_login(self) -> str:
        return User.normalize_username(super().clean_login())
