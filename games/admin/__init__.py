from allauth.account import admin as allauth_admin
from django.contrib import admin
from django.views.generic import RedirectView

from games.admin import dailies, dashboard, flags, games, groups, players, results, rulings
from games.admin.sign_in import AdminSignInForm

__all__ = ["dailies", "flags", "games", "groups", "players", "results", "rulings"]

admin.site.site_header = admin.site.site_title = "Irmgard admin"
admin.site.index_template = "admin/games/index.html"
admin.site.index = dashboard.front_page  # type: ignore[assignment, method-assign]
admin.site.login_form = AdminSignInForm
# The admin's own form would limit no guesses and revoke no tokens.
admin.site.password_change = RedirectView.as_view(  # type: ignore[assignment, method-assign]
    pattern_name="account_change_password"
)
# An address is set on its player's page, and only by a superuser.
admin.site.unregister(allauth_admin.EmailAddress)  # type: ignore[attr-defined]
