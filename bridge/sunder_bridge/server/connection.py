"""A WebSocket connection that is kept on a short leash until it has shown the token."""

import asyncio
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from sunder_bridge.protocol.messages import Ping
from sunder_bridge.server.frames import encode
from sunder_bridge.server.limits import Limits

# Below the write limit of 32 KiB a send returns at once, and needs no timer.
_NEVER_WAITS = 30_000
PING = encode(Ping())


class Lobby:
    """Every open connection, and among them the strangers, oldest first."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.everyone: set[Connection] = set()
        self.strangers: dict[Connection, None] = {}


class Connection(ServerConnection):
    """One client's socket. Until it is admitted it is a stranger, and may send only a little."""

    def __init__(self, *args: Any, lobby: Lobby, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._lobby = lobby
        self._received = 0
        self.hello_deadline = self.loop.time() + lobby.limits.hello_seconds
        self.token: str | None = None
        """The token that it was let in with."""
        self.page_answers = False
        """Whether its client has said that it answers the protocol's own `ping`."""
        self.ponged = asyncio.Event()

    def admit(self, token: str) -> None:
        """Records that it has shown this token."""
        self.token = token
        self._lobby.strangers.pop(self, None)

    async def send_text(self, frame: bytes) -> None:
        """Sends a frame, but gives up on a peer that has stopped reading and would hold its world's place."""
        if self.transport.get_write_buffer_size() + len(frame) < _NEVER_WAITS:
            await self.send(frame, text=True)
            return
        try:
            async with asyncio.timeout(self._lobby.limits.send_seconds):
                await self.send(frame, text=True)
        except TimeoutError:
            self.transport.abort()

    async def answers_ping(self) -> bool:
        """Tells whether the peer is still there, and its page does not hang."""
        try:
            async with asyncio.timeout(self._lobby.limits.ping_seconds):
                await (await self.ping())
            if self.page_answers:
                self.ponged.clear()
                async with asyncio.timeout(self._lobby.limits.hung_seconds):
                    await self.send_text(PING)
                    await self.ponged.wait()
        except (TimeoutError, ConnectionClosed):
            return False
        return not self.transport.is_closing()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Enters it in the lobby, dropping the oldest stranger if that is full."""
        super().connection_made(transport)
        strangers = self._lobby.strangers
        # Dropping the oldest, not the newest, means that idle sockets can't keep a GM out.
        if len(strangers) >= self._lobby.limits.strangers:
            oldest = next(iter(strangers))
            del strangers[oldest]
            oldest.transport.abort()
        strangers[self] = None
        self._lobby.everyone.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        """Takes it out of the lobby, and ends any wait for its pong."""
        self._lobby.strangers.pop(self, None)
        self._lobby.everyone.discard(self)
        self.ponged.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """Takes bytes, and drops a stranger that sends too many."""
        if self.token is None:
            self._received += len(data)
            if self._received > self._lobby.limits.stranger_bytes:
                self.transport.abort()
                return
        super().data_received(data)
