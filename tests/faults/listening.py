import json

from websockets.sync.client import connect


def listen(web, path):
    """A stranger's socket."""
    return connect(f"ws://127.0.0.1:{web.port}/ws/{path}", origin=web.url, proxy=None)


def watch(web, player, game):
    key = player.post(f"games/{game['id']}/watch")["key"]
    return listen(web, f"watch/{key}")


def hear(socket, **fields):
    """Waits for a message with these fields."""
    while not fields.items() <= (message := json.loads(socket.recv(60))).items():
        pass
    return message
