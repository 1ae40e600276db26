"""Plays Foundry's server for one world: it takes each page's writes, and tells every page of them."""

import asyncio
import json
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from zlib import crc32

from websockets.asyncio.server import broadcast

from tests.foundry.seat import Seat
from tests.foundry.world import ASSISTANT, RefusedWriteError, World


@dataclass
class Call:
    """A page's `write`, `setting`, `emit` or `ping`. Only its own `socket` is replied to."""

    seat: Seat
    socket: object
    kind: str
    request: int | None
    message: dict
    struck: list | None = None
    """The faults that it has met, once they have seen it."""
    unheard: bool = field(default=False, init=False)

    @property
    def write(self):
        setting = {"action": "update", "name": "Setting", "parent": None, "data": [self.message]}
        return {"seat": self.seat.name, **(setting if self.kind == "setting" else self.message)}

    def reply(self, kind, **fields):
        broadcast([self.socket], json.dumps({"type": kind, "request": self.request, **fields}))


class Hub:
    def __init__(self, greeting):
        self.greeting = greeting
        self.world = World()
        self.seats = {}
        self._loads = Counter()
        """By a seat's name, since a user who comes back has a new seat, and must not repeat his ids."""
        self.faults = []
        self.writes = []
        """Every write that a page has made."""
        self.on_take = None
        """Is given each of those as it is stored, and each emit, under the name `Packet`."""
        self.traffic = 0
        self.latency = 0
        """Seconds that each call is on its way."""
        self.ahead = 0
        """Milliseconds that the whole table has skipped."""
        self.still = False
        """Whether the pages' time passes only when it is skipped. It must be set before they load."""
        self._launched = round(time.time() * 1000)
        self._on_the_way = deque()

    async def attend(self, socket, seat_name):
        seat = self.seats[seat_name]
        self.leave(seat)
        seat.socket, seat.cut = socket, False
        try:
            async for text in socket:
                if seat.socket is socket and not seat.cut:
                    self._hear(seat, json.loads(text))
        finally:
            if seat.socket is socket:
                self.leave(seat)

    def leave(self, seat):
        was_here = seat.has_documents
        seat.vacate()
        if was_here and seat.user_id not in self._present():
            self._tell({"type": "presence", "userId": seat.user_id, "active": False})

    def write(self, user_id, action, name, parent, data, options=None, asker=None):
        root, sources = self.world.write(user_id, action, name, parent, data)
        operation = {"action": action, "name": name, "parent": parent, "data": data, "options": options or {}}
        self._tell({"type": "write", **operation, "userId": user_id, "root": root, "sources": sources}, asker)
        # Each page corrects its own index, once it has told its hooks of the combatants.
        if "combatTurn" in operation["options"]:
            self.world.find(parent)["turn"] = options["combatTurn"]

    def set(self, user_id, key, value, options=None, asker=None):
        if self.world.role(user_id) < ASSISTANT and not key.endswith(f"@{user_id}"):
            raise RefusedWriteError(f"This user lacks permission to update Setting {key}")
        self.world.settings[key] = value
        change = {"key": key, "value": value, "options": options or {}}
        self._tell({"type": "setting", **change, "userId": user_id}, asker)

    def release(self, fault):
        fault.released = True
        kept, fault.kept = fault.kept, []
        for call in kept:
            self._take(call)

    def let_through(self, stall):
        """Takes what a stall has kept back so far, and goes on stalling."""
        self.release(stall)
        stall.released = False

    def _present(self):
        return sorted({seat.user_id for seat in self.seats.values() if seat.has_documents})

    def _tell(self, message, asker=None):
        """Sends to every page; the one that asked gets it as its reply."""
        self.traffic += 1
        text = json.dumps(message)
        for seat in self.seats.values():
            hears = seat.has_documents or (seat.socket and message["type"] == "setting")
            if not hears or seat.cut:
                continue
            if not asker or asker.socket is not seat.socket:
                broadcast([seat.socket], text)
            elif not asker.unheard:
                broadcast([seat.socket], f'{text[:-1]}, "request": {asker.request}}}')

    def _hear(self, seat, message):
        call = Call(seat, seat.socket, message.pop("type"), message.pop("request", None), message)
        match call.kind:
            case "join":
                seat.loads += 1
                self._loads[seat.name] += 1
                seed = crc32(f"{seat.name}/{self._loads[seat.name]}".encode()) % 2147483646 + 1
                own = {"userId": seat.user_id, "seed": seed, "storage": seat.storage, "barred": seat.barred}
                clock = {"ahead": self.ahead + seat.ahead, "launched": self._launched, "still": self.still}
                users = self.world.documents["User"]
                greeting = self.greeting | ({"language": seat.language} if seat.language else {})
                call.reply("joined", **greeting, **own, **clock, users=users, settings=self.world.settings)
                seat.storage = None
            case "documents":
                if seat.user_id not in self._present():
                    self._tell({"type": "presence", "userId": seat.user_id, "active": True})
                seat.has_documents = True
                call.reply("documents", documents=self.world.documents, present=self._present())
            # A ping takes no time, but it passes nothing: a page is not quiet while a call is on its way.
            case "ping" | "done" if self._on_the_way:
                self._on_the_way[-1].append(call)
            case "write" | "setting" | "emit" if self.latency or self._on_the_way:
                self._on_the_way.append([call])
                asyncio.get_running_loop().call_later(self.latency, self._arrive)
            case _:
                self._take(call)

    def _arrive(self):
        for call in self._on_the_way.popleft():
            self._take(call)

    def _take(self, call):
        if call.kind == "ping":
            return call.reply("pong", traffic=self.traffic)
        if call.kind == "done":
            return call.seat.done(**call.message)
        if call.kind != "emit" and call.struck is None and not self._keeper(call):
            write = call.write
            call.struck = [fault for fault in list(self.faults) if fault.strikes(write)]
        if keeper := self._keeper(call):
            return keeper.kept.append(call)
        if call.kind == "emit":
            call.unheard = True
            if self.on_take:
                self.on_take({"seat": call.seat.name, "name": "Packet", "action": "emit", **call.message})
            return self._tell({"type": "emit", **call.message, "userId": call.seat.user_id}, call)
        try:
            return self._store(call)
        except RefusedWriteError as refusal:
            self.traffic += 1
            return call.reply("refused", reason=str(refusal))
        finally:
            if call.seat.cut and call.seat.socket is call.socket:
                call.reply("cut")
                call.seat.drop_orders()

    def _keeper(self, call):
        """The fault that keeps this call back for now, if one does."""
        holds = [fault for fault in call.struck or [] if fault.kind == "hold" and not fault.released]
        return next(iter(holds + [fault for fault in self.faults if fault.stalls(call.seat)]), None)

    def _store(self, call):
        kinds = {fault.kind for fault in call.struck}
        if "refuse" in kinds:
            raise RefusedWriteError("The server refused this write")
        if "cut" in kinds and call.seat.socket is call.socket:
            call.seat.cut = True
        call.unheard = "lose" in kinds
        (self.set if call.kind == "setting" else self.write)(call.seat.user_id, **call.message, asker=call)
        self.writes.append(call.write)
        if self.on_take:
            self.on_take(call.write)
        if call.unheard:
            call.reply("lost")
