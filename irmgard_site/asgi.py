import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter

from irmgard_site.operations.request_metrics import MeasureRequests, MeasureSockets
from irmgard_site.web.body_limit import CutLongBodies
from irmgard_site.web.client_address import client_network
from irmgard_site.web.static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "irmgard_site.settings")
django.setup(set_prefix=False)

# These import models, so Django must be set up first.
from games.realtime import pushes  # noqa: E402
from games.ws.routing import websocket  # noqa: E402
from irmgard_site.web.handler import OneTripHandler  # noqa: E402

http = with_static_files(CutLongBodies(OneTripHandler()))
router = ProtocolTypeRouter({"http": MeasureRequests(http), "websocket": MeasureSockets(websocket)})


async def application(scope: Any, receive: Any, send: Any) -> None:
    pushes.use_running_loop()
    if client := scope.get("client"):
        scope = {**scope, "client": (client_network(client[0]), client[1])}
    await router(scope, receive, send)
