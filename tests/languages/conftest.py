from tests.games.ws.conftest import open_socket, script  # noqa: F401
from tests.security.conftest import world  # noqa: F401
