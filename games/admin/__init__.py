from django.contrib import admin

from games.admin import dailies, flags, games, health, players, results, rulings

__all__ = ["dailies", "flags", "games", "players", "results", "rulings"]

admin.site.site_header = admin.site.site_title = "Irmgard admin"
admin.site.index_template = "admin/games/index.html"
admin.site.index = health.front_page  # type: ignore[assignment, method-assign]
