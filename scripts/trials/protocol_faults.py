"""The fault run at the level of the protocol: the Python client of `sunder demo` against a real server."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from pydantic import BaseModel
from websockets.exceptions import ConnectionClosed

from scripts.trials.brawl import brawl, set_scene
from scripts.trials.process import ServerProcess
from sunder_bridge.demo.link import Link
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World, WriteRefused
from sunder_bridge.protocol.events import Event, TurnEvent
from sunder_bridge.protocol.writes import Write

MOMENTS = ("before sending", "after sending", "before receiving", "after receiving")
KILLS = [("server killed", moment) for moment in MOMENTS]
OTHERS = [
    *(("socket cut", moment) for moment in MOMENTS),
    ("page reloaded", "before a write"),
    ("page reloaded", "after a write"),
    ("write refused", "before a write"),
    ("event repeated", "at once"),
    ("event repeated", "later"),
]
# A kill costs a restart, so it comes up a third as often as each of the others.
DECK = KILLS + 3 * OTHERS
ROUNDS = 3


class Reloaded(Exception):
    """The GM's page is gone, with all that it had in memory."""


class Saboteur:
    """Draws faults from a shuffled deck, and springs each at one of the next few moments that suit it."""

    def __init__(self, seed: str, quota: int) -> None:
        self.random = Random(seed)
        self.quota = quota
        self.done: Counter[str] = Counter()
        self._deck: list[tuple[str, str]] = []
        self._draw()

    def strikes(self, fault: str, moment: str) -> bool:
        """Decides whether this fault strikes at this moment."""
        if self.done.total() >= self.quota or (fault, moment) != self._next:
            return False
        self._wait -= 1
        if self._wait:
            return False
        self.done[f"{fault} {moment}"] += 1
        self._draw()
        return True

    def _draw(self) -> None:
        self._deck = self._deck or self.random.sample(DECK, len(DECK))
        self._next = self._deck.pop()
        self._wait = self.random.randint(1, 4)


class FaultyWorld(World):
    """A world whose writes the saboteur can refuse or cut short."""

    def __init__(self, name: str, saboteur: Saboteur) -> None:
        super().__init__(name)
        self._saboteur = saboteur
        self._refused: str | None = None

    def write(self, write: Write) -> None:
        """Applies a write, unless a fault strikes."""
        if self._saboteur.strikes("page reloaded", "before a write"):
            raise Reloaded
        # A write that is refused for good rightly ends otherwise: with a card that says so.
        if write.id != self._refused and self._saboteur.strikes("write refused", "before a write"):
            self._refused = write.id
            raise WriteRefused("Another module vetoed the update.")
        super().write(write)
        if self._saboteur.strikes("page reloaded", "after a write"):
            raise Reloaded


class FaultyLink(Link):
    """A link whose frames the saboteur can disturb."""

    def __init__(self, world: World, server: ServerProcess, saboteur: Saboteur) -> None:
        super().__init__(world, server.url, server.token)
        self._server = server
        self._saboteur = saboteur

    async def send(self, message: BaseModel) -> None:
        """Sends a message, unless a fault strikes."""
        await self._risk("before sending")
        await super().send(message)
        await self._risk("after sending")

    async def receive(self) -> Any:
        """Waits for a message, unless a fault strikes."""
        await self._risk("before receiving")
        message = await super().receive()
        await self._risk("after receiving")
        return message

    async def _risk(self, moment: str) -> None:
        if self._saboteur.strikes("server killed", moment):
            # Up to about one ruling's time, so that some kills land in the middle of a commit.
            await asyncio.to_thread(time.sleep, self._saboteur.random.random() * 0.002)
            self._server.kill()
            self._server.start()
        elif self._saboteur.strikes("socket cut", moment):
            self.socket.transport.abort()
            raise ConnectionResetError


class Reconnecting:
    """One GM's page, which reconnects for as long as it takes."""

    def __init__(self, world: World, server: ServerProcess, saboteur: Saboteur) -> None:
        self._world, self._server, self._saboteur = world, server, saboteur
        self._link: Link | None = None
        self.connections = 0

    async def play(self, event: Event) -> None:
        """Plays an event, connecting again for as long as it takes."""
        while True:
            try:
                link = self._link or await self._connect()
                await link.play(event)
                return
            except (ConnectionClosed, ConnectionResetError, Reloaded) as error:
                # A close frame is a refusal, which no fault should bring about.
                if isinstance(error, ConnectionClosed) and error.rcvd:
                    raise
                self.leave()

    def leave(self) -> None:
        """Drops the connection."""
        if self._link:
            self._link.socket.transport.abort()
        self._link = None

    async def _connect(self) -> Link:
        self.connections += 1
        self._link = await FaultyLink(self._world, self._server, self._saboteur).__aenter__()
        return self._link


@dataclass
class FaultReport:
    """What a run did, and where its sheets or cards differed."""

    faults: Counter[str] = field(default_factory=Counter)
    fights: int = 0
    events: int = 0
    cards: int = 0
    differences: list[str] = field(default_factory=list)


async def fight(name: str, server: ServerProcess, saboteur: Saboteur) -> tuple[World, int]:
    """Plays one fight to its end, with whatever faults the saboteur strikes."""
    world, dice = FaultyWorld(name, saboteur), Random(name)
    set_scene(world, dice)
    session = Reconnecting(world, server, saboteur)
    played: list[Event] = []
    announced = 1
    for event in brawl(world, Players(world), dice, ROUNDS):
        await session.play(event)
        played.append(event)
        if saboteur.strikes("event repeated", "at once"):
            await session.play(event)
        if saboteur.strikes("event repeated", "later"):
            await session.play(saboteur.random.choice(played))
        if session.connections > announced:
            # The module tells the turn again whenever it connects.
            announced = session.connections
            turn = next(event for event in reversed(played) if isinstance(event, TurnEvent))
            await session.play(turn.model_copy(update={"id": f"again{announced}"}))
    session.leave()
    return world, len(played)


def ending(world: World) -> dict[str, object]:
    """Gives all that people can see. Ids are left out: they hold numbers that reconnecting uses up."""
    seen: dict[str, object] = {
        "cards": [card.model_dump(exclude={"id", "card"}) for card in world.cards.values()],
        "markers": [marker.model_dump(exclude={"id"}) for marker in world.markers.values()],
        "notices": [(notice.user, notice.text) for notice in world.notices.values()],
        "settings": world.settings,
    }
    for token in world.tokens.values():
        seen[token.name] = (token.actor.data, token.flags, token.actor.statuses, token.at)
    return seen


async def run(faults: int, seed: str, folder: Path) -> FaultReport:
    """Plays fights with and without faults until that many have struck, and compares them."""
    saboteur, nobody = Saboteur(seed, faults), Saboteur(seed, 0)
    report = FaultReport(saboteur.done)
    with (
        ServerProcess(folder / "calm", "--seed", seed) as calm,
        ServerProcess(folder / "faulty", "--seed", seed) as faulty,
    ):
        while saboteur.done.total() < faults:
            name = f"{seed}/{report.fights}"
            expected, events = await fight(name, calm, nobody)
            actual, _ = await fight(name, faulty, saboteur)
            wanted, found = ending(expected), ending(actual)
            report.differences += [f"fight {name}: {key}" for key in wanted if wanted[key] != found[key]]
            report.fights += 1
            report.events += events
            report.cards += len(expected.cards)
    return report
