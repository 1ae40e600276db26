"""A table that only keeps a tally, and a client that sends frames exactly as they are given."""

from contextlib import asynccontextmanager

import orjson
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from sunder_bridge.protocol.writes import NoticeWrite
from sunder_bridge.state.interface import DieKey, NeedSheets, TableResult

TOKEN = "a-token-for-the-tests"


class TallyTable:
    """Answers each command with how many it has taken, a roll of its own, and its salt."""

    def __init__(self, records, world, jobs=None):
        self.count = int(records.get("count", b"0"))
        self.roller, self.salt, self.jobs = world.roller, world.salt, jobs or {}

    def handle(self, event, ruling):
        if event.text == "crash":
            raise ZeroDivisionError("a bug in the table")
        if event.text == "need" and not event.absent:
            raise NeedSheets(["Token.far"])
        self.count += 1
        dice = "".join(map(str, self.roller(DieKey(self.count, "damage", 0), 20)))
        notices = {"count": str(self.count), "dice": dice, "salt": self.salt}
        return TableResult(
            writes=[NoticeWrite(id=name, user="gm", text=text) for name, text in notices.items()],
            records={"count": str(self.count).encode()},
            jobs=self.jobs.get(event.text, []),
        )

    def restart(self, ruling, reason):
        return TableResult(writes=[NoticeWrite(id="restart", user="gm", text=reason)])


def said(answer):
    return {write["id"]: write["text"] for write in answer["writes"]}


def command(event_id, after, text="", **more):
    author = {"id": "gm", "name": "GM", "gm": True}
    return {"type": "command", "id": event_id, "after": after, "author": author, "text": text} | more


def hello(world="w", **more):
    return {"type": "hello", "protocol": 1, "token": TOKEN, "world": world} | more


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.welcome = None

    async def send(self, message):
        await self.socket.send(
            message if isinstance(message, str | bytes) else orjson.dumps(message).decode()
        )

    async def receive(self):
        frame = await self.socket.recv()
        assert isinstance(frame, str), "A browser would get a binary frame as a Blob"
        return orjson.loads(frame)

    async def ask(self, message):
        await self.send(message)
        return await self.receive()

    async def settle(self, event_id, after, text=""):
        answer = await self.ask(command(event_id, after, text))
        await self.send({"type": "ack", "ruling": answer["ruling"]})
        return answer

    async def closing(self):
        """The close frame, which must be the next thing to arrive."""
        with pytest.raises(ConnectionClosed) as closed:
            await self.socket.recv()
        return closed.value.rcvd


@asynccontextmanager
async def stranger(server, **options):
    async with connect(server.url, proxy=None, max_size=None, close_timeout=0.2, **options) as socket:
        yield Client(socket)


@asynccontextmanager
async def joined(server, world="w", **more):
    async with stranger(server) as client:
        client.welcome = await client.ask(hello(world, **more))
        assert client.welcome["type"] == "welcome"
        yield client
