"""A bare websockets echo server: the floor under a ruling's round trip. It prints its port."""

import asyncio

from websockets.asyncio.server import ServerConnection, serve


async def echo(connection: ServerConnection) -> None:
    """Sends each frame back."""
    async for message in connection:
        await connection.send(message)


async def main() -> None:
    """Serves until it is stopped."""
    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(next(iter(server.sockets)).getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
