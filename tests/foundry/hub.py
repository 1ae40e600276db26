"""Plays Foundry's server for one world: it takes each page's writes, and tells every page of them."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from zlib import crc32

from websockets.asyncio.server import broadcast

from tests.foundry.world import ASSISTANT, RefusedWriteError, World


@dataclass
class Seat:
    """One browser tab."""

    name: str
    user_id: str
    storage: dict | None
    """What its localStorage starts with, until it has joined once."""
    loads: int = 0
    socket: object = None
    has_documents: bool = False
    cut: bool = False


@dataclass
class Fault:
    """Strikes `times` of the pages' writes that `where` accepts, once `after` of them have passed."""

    kind: str
    """`refuse`; or `cut`, where the write is stored and its page never hears of it, or of anything else."""
    where: Callable[[dict], bool]
    after: int = 0
    times: int = 1
    struck: list = field(default_factory=list)

    def strikes(self, write):
        if len(self.struck) >= self.times or not self.where(write):
            return False
        self.after -= 1
        if self.after < 0:
            self.struck.append(write)
        return self.after < 0


class Hub:
    def __init__(self, greeting):
        self.greeting = greeting
        self.world = World()
        self.seats = {}
        self.faults = []
        self.writes = []
        """Every write that a page has made."""
        self.traffic = 0

    async def attend(self, socket, seat_name):
        seat = self.seats[seat_name]
        self.leave(seat)
        seat.socket, seat.cut = socket, False
        try:
            async for text in socket:
                if seat.socket is socket and not seat.cut:
                    self._take(seat, json.loads(text))
        finally:
            if seat.socket is socket:
                self.leave(seat)

    def leave(self, seat):
        was_here = seat.has_documents
        seat.socket, seat.has_documents = None, False
        if was_here and seat.user_id not in self._present():
            self._tell({"type": "presence", "userId": seat.user_id, "active": False})

    def write(self, user_id, action, name, parent, data, options=None, asker=None):
        root, sources = self.world.write(user_id, action, name, parent, data)
        operation = {"action": action, "name": name, "parent": parent, "data": data, "options": options or {}}
        self._tell({"type": "write", **operation, "userId": user_id, "root": root, "sources": sources}, asker)
        # Each page corrects its own index, once it has told its hooks of the combatants.
        if "combatTurn" in operation["options"]:
            self.world.find(parent)["turn"] = options["combatTurn"]

    def set(self, user_id, key, value, asker=None):
        if self.world.role(user_id) < ASSISTANT and not key.endswith(f"@{user_id}"):
            raise RefusedWriteError(f"This user lacks permission to update Setting {key}")
        self.world.settings[key] = value
        self._tell({"type": "setting", "key": key, "value": value, "userId": user_id}, asker)

    def _present(self):
        return sorted({seat.user_id for seat in self.seats.values() if seat.has_documents})

    def _tell(self, message, asker=None, but=None):
        """Sends to every page; the one that asked gets it as its reply."""
        self.traffic += 1
        for seat in self.seats.values():
            hears = seat.has_documents or (seat.socket and message["type"] == "setting")
            if hears and seat is not but and not seat.cut:
                request = {"request": asker[1]} if asker and asker[0] is seat else {}
                broadcast([seat.socket], json.dumps(message | request))

    def _take(self, seat, message):
        kind, request = message.pop("type"), message.pop("request", None)

        def reply(kind, **fields):
            broadcast([seat.socket], json.dumps({"type": kind, "request": request, **fields}))

        match kind:
            case "ping":
                reply("pong", traffic=self.traffic)
            case "join":
                seat.loads += 1
                seed = crc32(f"{seat.name}/{seat.loads}".encode()) % 2147483646 + 1
                own = {"userId": seat.user_id, "seed": seed, "storage": seat.storage}
                users = self.world.documents["User"]
                reply("joined", **self.greeting, **own, users=users, settings=self.world.settings)
                seat.storage = None
            case "documents":
                if seat.user_id not in self._present():
                    self._tell({"type": "presence", "userId": seat.user_id, "active": True})
                seat.has_documents = True
                reply("documents", documents=self.world.documents, present=self._present())
            case "emit":
                self._tell({"type": "emit", **message, "userId": seat.user_id}, but=seat)
            case "write" | "setting":
                try:
                    self._store(seat, request, kind, message)
                except RefusedWriteError as refusal:
                    reply("refused", reason=str(refusal))
                if seat.cut:
                    reply("cut")

    def _store(self, seat, request, kind, message):
        setting = {"action": "update", "name": "Setting", "parent": None, "data": [message]}
        write = {"seat": seat.name, **(setting if kind == "setting" else message)}
        struck = {fault.kind for fault in self.faults if fault.strikes(write)}
        if "refuse" in struck:
            raise RefusedWriteError("The server refused this write")
        seat.cut = "cut" in struck
        (self.set if kind == "setting" else self.write)(seat.user_id, **message, asker=(seat, request))
        self.writes.append(write)
