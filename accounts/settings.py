"""The settings of accounts, sessions and allauth. The site's settings import them all."""

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["accounts.hashing.QueuedHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "accounts.validators.LongEnough"},
    {"NAME": "accounts.validators.NotCommon"},
]
SESSION_ENGINE = "accounts.session_store"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
LOGIN_REDIRECT_URL = "/"
MESSAGE_STORAGE = "accounts.message_storage.LatestNotices"

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Irmgard: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_FORMS = {
    "change_password": "accounts.forms.ChangePasswordForm",
    "login": "accounts.forms.SignInForm",
    "reauthenticate": "accounts.forms.ReauthenticateForm",
    "reset_password": "accounts.forms.ResetForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
    "set_password": "accounts.forms.FirstPasswordForm",
    "signup": "accounts.forms.SignUpForm",
}
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
# Addresses are not verified, so a unique one could be taken from its owner.
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_USERNAME_VALIDATORS = "accounts.models.NAME_VALIDATORS"

ALLAUTH_LIMITS_OFF = dict.fromkeys(
    [
        *("signup", "login", "login_failed", "reauthenticate", "change_password"),
        *("reset_password", "reset_password_from_key", "manage_email", "confirm_email"),
    ]
)
"""allauth's limits count tries that are still in progress as failures, so they refuse a burst of
right passwords. accounts.rate_limits takes their place, unless ACCOUNT_RATE_LIMITS is False."""

# This check looks for Django's CSRF middleware by name. Ours is a subclass of it.
SILENCED_SYSTEM_CHECKS = ["security.W003"]
