from django.urls import include, path, re_path

from accounts.views import account, email, passwords, sign_in

urlpatterns = [
    path("", account.home, name="account_home"),
    path("privacy/", account.set_privacy, name="account_privacy"),
    path("tokens/", account.tokens, name="account_tokens"),
    path("tokens/<int:number>/revoke/", account.revoke_token, name="account_revoke_token"),
    # These take the place of allauth's views at the same addresses.
    path("signup/", sign_in.SignUp.as_view()),
    path("login/", sign_in.SignIn.as_view()),
    path("logout/", sign_in.SignOut.as_view()),
    path("inactive/", account.banned),
    path("email/", email.change_address),
    re_path(r"^confirm-email/(?P<key>[-:\w]+)/$", email.confirm_address),
    path("password/change/", passwords.ChangePassword.as_view()),
    path("password/reset/", passwords.ResetPassword.as_view()),
    path("password/reset/done/", passwords.ResetRequested.as_view()),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        passwords.ChooseNewPassword.as_view(),
    ),
    path("", include("allauth.urls")),
]
