from django.contrib import admin

from games.admin import (
    circles,
    dailies,
    dashboard,
    email_addresses,
    flags,
    games,
    groups,
    legal_notices,
    players,
    races,
    results,
    rulings,
)
from games.admin.own_password import ChangeOwnPassword
from games.admin.sign_in import AdminSignInForm

__all__ = [
    "circles",
    "dailies",
    "email_addresses",
    "flags",
    "games",
    "groups",
    "legal_notices",
    "players",
    "races",
    "results",
    "rulings",
]

admin.site.site_header = admin.site.site_title = "Irmgard admin"
admin.site.index_template = "admin/games/index.html"
admin.site.index = dashboard.front_page  # type: ignore[assignment, method-assign]
admin.site.login_form = AdminSignInForm
admin.site.password_change = ChangeOwnPassword.as_view()  # type: ignore[assignment, method-assign]
