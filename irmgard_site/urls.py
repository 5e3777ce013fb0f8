from django.contrib import admin
from django.urls import include, path

from games.admin.sign_in import limited_sign_in
from irmgard_site.web import views

urlpatterns = [
    path("healthz", views.health),
    path("sw.js", views.service_worker),
    path("accounts/", include("accounts.urls")),
    path("admin/login/", limited_sign_in),
    path("admin/", admin.site.urls),
    path("api/v1/", include("games.api.urls")),
    path("", include("games.pages.urls")),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
