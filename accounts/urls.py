from django.urls import include, path

from accounts import views

urlpatterns = [
    path("", views.home, name="account_home"),
    path("signup/", views.SignUp.as_view()),
    path("password/reset/", views.ResetPassword.as_view()),
    path("", include("allauth.urls")),
]
