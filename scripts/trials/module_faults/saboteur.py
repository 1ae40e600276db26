"""The kinds of fault, and the seeded choice of when each strikes."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from scripts.trials.module_faults.ending import GMS
from scripts.trials.module_faults.room import BrowserRoom, describe
from tests.foundry.client import MODULE_ID
from tests.foundry.faults import Fault

Write = dict[str, Any]
NEVER = 1e9
AT_A_TIME = 3


def is_persons(write: Write) -> bool:
    """Whether it is a roll or a change of turn."""
    is_roll = (write["name"], write["action"]) == ("ChatMessage", "create") and write["data"][0]["rolls"]
    return bool(is_roll) or write["name"] == "Combat"


def is_ours(write: Write) -> bool:
    """Whether Sunder made it. Game Aid's own writes are left alone, since it does not make them again."""
    text = json.dumps(write)
    if is_persons(write) or write["seat"] == "player" or '"maneuver"' in text:
        return False
    moves = write["name"] == "Token" and bool({"x", "y"} & set(write["data"][0]))
    return moves or MODULE_ID in text or write["name"] in ("ActiveEffect", "Drawing", "ChatMessage")


class FaultKind(NamedTuple):
    """What befalls the write that it strikes at, and the `PageSaboteur`'s method that does the rest."""

    write: str
    then: str
    any_moment: bool = False
    """Whether it can also strike as a roll arrives, or between steps."""


KINDS = {
    "server killed": FaultKind("watch", "_kill", True),
    "socket cut": FaultKind("watch", "_cut", True),
    "socket cut at a frame": FaultKind("frame", ""),
    "reload before a write": FaultKind("hold", "_reload_and_drop"),
    "reload after a write": FaultKind("cut", "_reload"),
    "player reloads": FaultKind("watch", "_reload_player", True),
    "write refused": FaultKind("refuse", ""),
    "reply lost": FaultKind("lose", ""),
    "write delayed": FaultKind("hold", "_delay"),
    "writes reordered": FaultKind("hold", "_reorder"),
    "write lands late": FaultKind("hold", "_land_late"),
    "write lands after later rulings": FaultKind("hold", "_land_after_rulings"),
    "write lands after a reload": FaultKind("hold", "_land_after_reload"),
    "write lands after a handover": FaultKind("hold", "_land_after_leaving"),
    "Foundry stalls": FaultKind("stall", "_stall"),
    "one page stalls": FaultKind("stall", "_stall_one"),
    "GM leaves": FaultKind("watch", "_leave", True),
    "active GM changes mid-write": FaultKind("hold", "_change_gm"),
    "tab frozen": FaultKind("watch", "_freeze", True),
}


class PageSaboteur:
    """Draws faults from a shuffled deck, a few at a time. One that does not strike waits a step."""

    def __init__(self, room: BrowserRoom, name: str, kinds: Sequence[str], aim: str = "") -> None:
        """With an `aim`, faults strike only at writes that have those words in their line of the story."""
        self._aim = aim
        self._room, self._dice, self._kinds = room, Random(f"{name}/faults"), kinds
        self.done: Counter[str] = Counter()
        self._deck: list[str] = []
        self._hand: list[str] = []
        self._armed: list[Fault] = []
        self._cutting: dict[str, int] = {}
        self._server_is_down = False

    async def before_step(self) -> None:
        """Draws the step's faults, of which some strike before anyone acts."""
        room, dice = self._room, self._dice
        while len(self._hand) < min(AT_A_TIME, len(self._kinds)):
            self._deck = self._deck or dice.sample(self._kinds, len(self._kinds))
            if (drawn := self._deck.pop()) not in self._hand:
                self._hand.append(drawn)
        for name in list(self._hand):
            if KINDS[name].any_moment and not self._aim and dice.random() < 0.25:
                self._strike(name, None, None)
        if "active GM changes mid-write" in self._hand and all(map(room.usable, GMS)):
            room.tell("  cogm steps out.")
            await room.leave("cogm")
            room.plan(partial(self._come_back, "cogm"), NEVER, steps=3)
        await room.tick()

    async def arm(self) -> None:
        """Sets each fault in hand to strike at one of the step's writes."""
        room, dice = self._room, self._dice
        for name in self._hand:
            kind = KINDS[name]
            if kind.write == "frame":
                for gm in GMS:
                    if room.pages[gm].seat.running and await room.link_state(gm) == "linked":
                        self._cutting[gm] = room.pages[gm].seat.loads
                        await room.pages[gm].seat.order("cutAtFrame", dice.randint(1, 4))
                continue
            where, after = self._moment(kind)
            fault = Fault(kind.write, where, after)
            fault.on_strike = partial(self._strike, name, fault)
            self._armed.append(fault)
            room.hub.faults.append(fault)

    def _moment(self, kind: FaultKind) -> tuple[Callable[[Write], bool], int]:
        """Most writes are settings, so the others are also aimed at by name."""
        if self._aim:
            return lambda write: is_ours(write) and self._aim in describe(write), 0
        if kind.then == "_reorder":
            return is_ours, 0
        draw = self._dice.random()
        if kind.any_moment and draw < 0.3:
            return is_persons, 0
        if draw < 0.55 or (kind.then == "_land_after_rulings" and draw < 0.85):
            names = self._dice.choice((["Actor"], ["Actor"], ["ActiveEffect", "Token", "Drawing"]))
            return lambda write: write["name"] in names and is_ours(write), 0
        if draw < 0.7:
            return lambda write: write["name"] == "ChatMessage" and is_ours(write), 0
        return is_ours, self._dice.choice((0, 0, 1, 1, 2, 3))

    async def disarm(self) -> None:
        """Takes back the faults that have not struck."""
        room = self._room
        for fault in self._armed:
            fault.times = 0
        room.hub.faults[:] = [fault for fault in room.hub.faults if fault.struck and not fault.released]
        self._armed = []
        for gm, loads in self._cutting.items():
            seat = room.pages[gm].seat
            if await seat.order("cutAtFrame", 0) and seat.loads == loads:
                self._count("socket cut at a frame", f"{gm}'s, earlier in this step")
        self._cutting = {}

    def _count(self, name: str, detail: str) -> None:
        self.done[name] += 1
        self._room.tell(f"  FAULT {name}: {detail}")
        if name in self._hand:
            self._hand.remove(name)

    def _strike(self, name: str, fault: Fault | None, write: Write | None) -> None:
        ours = [one["seat"] for one in self._room.hub.writes[-20:] if is_ours(one)]
        writer = write["seat"] if write and is_ours(write) else ours[-1] if ours else "gm"
        method = KINDS[name].then
        detail = getattr(self, method)(writer, fault) if method else ""
        # Such as freezing a page that has left, which is no fault.
        if detail is not None:
            self._count(name, "; ".join(filter(None, [f"at [{describe(write)}]" if write else "", detail])))

    # Each of these starts a fault and plans its end. It gives its story, or None if it could not strike.

    def _kill(self, writer: str, fault: Fault | None) -> str | None:
        room, server = self._room, self._room.server
        if self._server_is_down:
            return None
        self._server_is_down = True
        # Up to about the time that a roll takes to reach it and be ruled on.
        timer = asyncio.get_running_loop().call_later(self._dice.random() * 0.02, server.process.kill)

        async def restart() -> None:
            timer.cancel()
            server.kill()
            await asyncio.to_thread(server.start, same_port=True)
            self._server_is_down = False

        seconds = self._seconds(0.5, 4)
        room.plan(restart, seconds)
        return f"down for {seconds} s"

    def _cut(self, writer: str, fault: Fault | None) -> str | None:
        seat, seconds = self._room.pages[writer].seat, self._seconds(0, 25)
        if not seat.running or seat.barred:
            return None

        def restore() -> None:
            seat.barred = False
            seat.order("restoreLinks")

        seat.barred = True
        seat.order("cutLinks", True)
        self._room.plan(restore, seconds)
        return f"{writer}'s, for {seconds} s"

    def _reload(self, writer: str, fault: Fault | None) -> str:
        room = self._room
        room.plan(lambda: None if writer in room.away else room.load(writer), 0)
        return ""

    def _cut_off(self, page: str) -> None:
        seat = self._room.pages[page].seat
        seat.cut = True
        seat.drop_orders()

    def _reload_and_drop(self, writer: str, fault: Fault) -> str:
        self._cut_off(writer)
        return self._reload(writer, fault)

    def _reload_player(self, writer: str, fault: Fault | None) -> str:
        return self._reload("player", fault)

    def _release(self, fault: Fault, seconds: float, steps: float = NEVER) -> str:
        def release() -> None:
            self._room.tell(f"  Released: [{describe(fault.struck[0])}]")
            self._room.hub.release(fault)

        self._room.plan(release, seconds, steps)
        return f"for {seconds} s" if steps == NEVER else f"for {steps} steps"

    def _delay(self, writer: str, fault: Fault) -> str:
        return self._release(fault, self._seconds(0.2, 15))

    def _reorder(self, writer: str, fault: Fault) -> None:
        """Holds this write and the next ones, and lets them go last first. One alone is not counted."""
        hub = self._room.hub
        fault.on_strike, fault.times = None, 4

        def release() -> None:
            if len(fault.kept) > 1:
                self._count("writes reordered", f"the next {len(fault.kept)} go last first")
            fault.kept.reverse()
            hub.release(fault)

        self._room.plan(release, 0.5)

    def _land_late(self, writer: str, fault: Fault) -> str:
        return self._release(fault, self._seconds(21, 60))

    def _land_after_rulings(self, writer: str, fault: Fault) -> str:
        return self._release(fault, NEVER, self._dice.randint(3, 12))

    def _land_sometime(self, fault: Fault) -> str:
        if self._dice.random() < 0.5:
            return self._land_after_rulings("", fault)
        return self._release(fault, self._seconds(0.2, 30))

    def _land_after_reload(self, writer: str, fault: Fault) -> str:
        self._reload_and_drop(writer, fault)
        return self._land_sometime(fault)

    def _land_after_leaving(self, writer: str, fault: Fault) -> str | None:
        left, lands = self._leave(writer, fault), self._land_sometime(fault)
        return left and f"{lands}; {left}"

    def _stall(self, writer: str, fault: Fault) -> str:
        return self._release(fault, 65 if self._dice.random() < 0.5 else self._seconds(2, 65))

    def _stall_one(self, writer: str, fault: Fault) -> str:
        fault.seat = writer
        return self._stall(writer, fault)

    def _leave(self, writer: str, fault: Fault | None) -> str | None:
        room, seconds = self._room, self._seconds(2, 40)
        if writer in room.away:
            return None
        # The write that it leaves at is stored, if it is not held, and goes unheard.
        self._cut_off(writer)
        room.away.add(writer)
        room.plan(partial(room.leave, writer), 0)
        room.plan(partial(self._come_back, writer), seconds)
        return f"{writer} is away for {seconds} s"

    async def _come_back(self, page: str) -> None:
        if page in self._room.away:
            self._room.tell(f"  {page} joins.")
            await self._room.load(page)

    def _change_gm(self, writer: str, fault: Fault) -> str | None:
        """The co-GM outranks the other, so his coming or going changes Foundry's active GM."""
        held = self._release(fault, self._seconds(0.3, 8))
        if "cogm" not in self._room.away:
            return self._leave("cogm", fault)
        self._room.plan(partial(self._come_back, "cogm"), 0)
        return f"held {held}, while cogm joins"

    def _freeze(self, writer: str, fault: Fault | None) -> str | None:
        page = writer if self._dice.random() < 0.8 else self._dice.choice(GMS)
        seat, seconds = self._room.pages[page].seat, self._seconds(1, 50)
        if not seat.running:
            return None

        def thaw() -> None:
            self._room.tell(f"  {page} wakes.")
            seat.thaw()

        seat.freeze()
        self._room.plan(thaw, seconds)
        return f"{page}'s, for {seconds} s"

    def _seconds(self, least: float, most: float) -> float:
        """Short times come up more often than long ones."""
        return round(least + (most - least) * self._dice.random() ** 2, 1)
