from django.urls import include, path

from accounts import views

urlpatterns = [
    path("", views.home, name="account_home"),
    path("privacy/", views.set_privacy, name="account_privacy"),
    path("tokens/", views.tokens, name="account_tokens"),
    path("tokens/<int:number>/revoke/", views.revoke_token, name="account_revoke_token"),
    path("signup/", views.SignUp.as_view()),
    path("password/reset/", views.ResetPassword.as_view()),
    path("", include("allauth.urls")),
]
