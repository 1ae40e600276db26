"""The two ways to reach a Sunder: straight to a table, or over a socket to any release's server."""

import asyncio
import time
from typing import NamedTuple, Protocol

from pydantic import BaseModel

from sunder_bridge.demo.link import DirectLink, Link, NotTaken
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.base import PROMPTS
from sunder_bridge.protocol.events import Event
from sunder_bridge.protocol.messages import ServerMessage, Welcome
from sunder_bridge.protocol.prompts import Prompt
from sunder_bridge.protocol.writes import Write
from sunder_bridge.server.world_session import TableFactory
from sunder_bridge.state.interface import Roller, WorldSetup
from sunder_bridge.table import Table


class Response(NamedTuple):
    """What the server said to one event. The writes have been applied."""

    writes: list[Write]
    prompts: list[Prompt]


class Sunder(Protocol):
    """One world's link."""

    prompts: bool
    """The server shows prompts, and knows the fields that came with them."""

    def play(self, event: Event) -> Response:
        """Has an event ruled on."""

    def close(self) -> None:
        """Ends the link."""


class InProcess:
    """This checkout's table, with no socket or journal."""

    def __init__(self, world: World, roller: Roller, make_table: TableFactory = Table) -> None:
        self.prompts = True
        setup = WorldSetup(roller=roller, salt=world.name, prompts=True)
        self._link = DirectLink(world, make_table({}, setup))

    def play(self, event: Event) -> Response:
        """Has an event ruled on."""
        result = self._link.play(event, run_jobs=False)
        return Response(result.writes, result.prompts or [])

    def close(self) -> None:
        """There is nothing to end."""


class _SparingLink(Link):
    """Leaves out every field that is at its default, so that an earlier release meets none that is new."""

    can: list[str]

    async def send(self, message: BaseModel) -> None:
        await self.socket.send(message.model_dump_json(exclude_defaults=True))

    async def receive(self) -> ServerMessage:
        reply = await super().receive()
        if isinstance(reply, Welcome):
            self.can = reply.can or []
        return reply


class OverSocket:
    """A running `sunder serve`."""

    def __init__(self, world: World, url: str, token: str) -> None:
        self._runner = asyncio.Runner()
        self._link = _SparingLink(world, url, token, can=[PROMPTS])
        self._runner.run(self._link.__aenter__())
        self.prompts = PROMPTS in self._link.can

    def play(self, event: Event) -> Response:
        """Has an event ruled on, and waits if the server finds the pace too fast."""
        while True:
            try:
                answer = self._runner.run(self._link.play(event))
                return Response(answer.writes, answer.prompts or [])
            except NotTaken as refusal:
                if not refusal.retry:
                    raise
                time.sleep(0.2)

    def close(self) -> None:
        """Closes the socket."""
        self._runner.run(self._link.__aexit__())
        self._runner.close()
