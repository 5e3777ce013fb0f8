import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter

from irmgard_site.addresses import household
from irmgard_site.body_limit import CutLongBodies
from irmgard_site.handler import OneTripHandler
from irmgard_site.static_files import with_static_files
from irmgard_site.traffic import MeasureRequests, MeasureSockets

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "irmgard_site.settings")
django.setup(set_prefix=False)
http = with_static_files(CutLongBodies(OneTripHandler()))

# These import models, so Django must be set up first.
from games.play import pushes  # noqa: E402
from games.ws.routing import websocket  # noqa: E402

router = ProtocolTypeRouter({"http": MeasureRequests(http), "websocket": MeasureSockets(websocket)})


async def application(scope: Any, receive: Any, send: Any) -> None:
    pushes.use_running_loop()
    if client := scope.get("client"):
        scope = {**scope, "client": (household(client[0]), client[1])}
    await router(scope, receive, send)
