from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.utils.translation import gettext_lazy as _

from games.play.refusals import NotFound
from games.url_converters import path
from games.ws.base import JsonSocket
from games.ws.game import GameSocket
from games.ws.leaderboards import DailySocket, RaceSocket, SeedSocket
from games.ws.watch import WatchSocket


class NoSocket(JsonSocket):
    def admit(self) -> list[str]:
        raise NotFound(_("There is nothing at this address."))


SOCKETS: dict[str, Any] = {
    "ws/games/<id:game_id>": GameSocket,
    "ws/watch/<id:key>": WatchSocket,
    "ws/races/<id:race_id>": RaceSocket,
    "ws/daily/<str:day>/leaderboard": DailySocket,
    "ws/deals/<str:variant>/<str:seed>/leaderboard": SeedSocket,
    "<path:anything>": NoSocket,
    "": NoSocket,
}
routes: list[Any] = [path(route, socket.as_asgi()) for route, socket in SOCKETS.items()]
websocket = CookieMiddleware(URLRouter(routes))
