"""The least that a server can do for a move: a bare ASGI socket that commits one INSERT."""

import asyncio
import json
import os
import socket
from typing import Any

import uvicorn
import uvloop
from psycopg_pool import AsyncConnectionPool

pool = AsyncConnectionPool(
    os.environ["DATABASE_URL"], min_size=8, open=False, kwargs={"autocommit": True}
)


async def application(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": '{"seq": 0}'})
    while text := (await receive()).get("text"):
        message = json.loads(text)
        seq = message["seq"] + len(message["moves"])
        async with pool.connection() as connection:
            row = scope["path"], seq, message["moves"][0]
            await connection.execute("INSERT INTO floor VALUES (%s, %s, %s)", row)
        await send({"type": "websocket.send", "text": json.dumps({"seq": seq, "ack": True})})


async def serve() -> None:
    config = uvicorn.Config(
        application, lifespan="off", log_level="warning", ws_per_message_deflate=False
    )
    async with pool:
        async with pool.connection() as connection:
            await connection.execute(
                "CREATE TABLE floor (game text, seq int, move text, PRIMARY KEY (game, seq))"
            )
        with socket.create_server(("127.0.0.1", 0)) as listener:
            print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
            await uvicorn.Server(config).serve([listener])


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        runner.run(serve())
