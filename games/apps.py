from django.apps import AppConfig
from django.db.backends.signals import connection_created


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import receivers  # noqa: F401
        from games.db.reconnect import replace_if_dead

        connection_created.connect(replace_if_dead)
