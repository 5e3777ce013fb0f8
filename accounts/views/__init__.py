from accounts.views.account import home, revoke_token, set_privacy, tokens
from accounts.views.passwords import ResetPassword
from accounts.views.sign_in import SignUp

__all__ = ["ResetPassword", "SignUp", "home", "revoke_token", "set_privacy", "tokens"]
