from django.contrib import admin

from games.admin import dailies, games, players, results

__all__ = ["dailies", "games", "players", "results"]

admin.site.site_header = admin.site.site_title = "Irmgard admin"
