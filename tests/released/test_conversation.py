"""Every server answers the recorded protocol 1 conversation as the release did."""

import asyncio
import json
import re
from contextlib import AsyncExitStack

from jsonschema import Draft202012Validator
from websockets.asyncio.client import connect

from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening
from tests.released.answers import RELEASED_WRITES, effect_of, offered_by
from tests.released.worlds import SEED, TOKEN, V1, read_sample

LINES = (V1 / "conversation.jsonl").read_text("utf-8").splitlines()
FRAMES = [json.loads(line) for line in LINES]
FROM_MODULE = {"hello", "roll", "drop", "applied", "turn", "command", "failed", "ack"}
FROM_SERVER = {"welcome", "answer", "need", "aside", "error"}
PATIENCE_SECONDS = 60


def ignoring_unknown_fields(schema):
    if isinstance(schema, list):
        return [ignoring_unknown_fields(part) for part in schema]
    if isinstance(schema, dict):
        kept = (pair for pair in schema.items() if pair != ("additionalProperties", False))
        return {key: ignoring_unknown_fields(part) for key, part in kept}
    return schema


DEFINITIONS = ignoring_unknown_fields(read_sample("protocol.schema.json")["$defs"])
REPLY = Draft202012Validator({"$defs": DEFINITIONS, "$ref": "#/$defs/ServerMessage"})


def writes_in(frame):
    return (frame.get("pending") or frame).get("writes", [])


def views_in(frame):
    return frame.get("tokens", []) if frame["type"] in FROM_MODULE else []


def view_at(place, uuid):
    """A token changes only after it has been sent, so its next view is how it is now."""
    return next(view for frame in FRAMES[place:] for view in views_in(frame) if view["uuid"] == uuid)


class Replay:
    """Plays the released module. Which sheets a server asks for is its own business."""

    def __init__(self, url, stack):
        self.heard = set()
        self._url, self._stack, self._socket = url, stack, None
        self._event, self._sent_at = {}, 0
        self._unread = None
        self._write_ids = {}

    async def play(self, place):
        frame = FRAMES[place]
        if frame["type"] == "need":
            await self._pass_need()
        elif frame["type"] in FROM_SERVER:
            self._compare(frame, await self._reply())
        elif self._unread is None:
            await self._send(place)

    async def _send(self, place):
        frame = FRAMES[place]
        if frame["type"] == "hello":
            await self._stack.aclose()
            self._socket = await self._stack.enter_async_context(connect(self._url, proxy=None))
        if "tokens" in frame:
            self._event, self._sent_at = frame, place
        await self._socket.send(self._with_given_ids(LINES[place]))

    def _with_given_ids(self, text):
        """A module repeats the write ids that it was given, in `moves` and in `failed`."""
        return re.sub(r'"(\w+-\d+)"', lambda found: f'"{self._write_ids.get(found[1], found[1])}"', text)

    async def _receive(self):
        reply = json.loads(await asyncio.wait_for(self._socket.recv(), PATIENCE_SECONDS))
        assert {write["type"] for write in writes_in(reply)} <= RELEASED_WRITES
        REPLY.validate(reply)
        self.heard.add(reply["type"])
        return reply

    async def _pass_need(self):
        """A server that can do without the sheets has answered already, and the event is not sent again."""
        if self._unread is None and (reply := await self._receive())["type"] != "need":
            self._unread = reply

    async def _reply(self):
        reply, self._unread = self._unread or await self._receive(), None
        while reply["type"] == "need":
            event = self._event
            more = set(reply["tokens"]) - {view["uuid"] for view in event["tokens"]}
            assert reply["event"] == event["id"]
            assert more, "The server asked again for sheets that it was sent"
            views = [*event["tokens"], *(view_at(self._sent_at, uuid) for uuid in sorted(more))]
            self._event = event | {"tokens": views}
            await self._socket.send(self._with_given_ids(json.dumps(self._event)))
            reply = await self._receive()
        return reply

    def _compare(self, recorded, reply):
        for key in ("type", "protocol", "event", "ruling", "retry"):
            assert reply.get(key) == recorded.get(key), reply
        if recorded["type"] == "welcome":
            self._compare_welcome(recorded, reply)
        elif "writes" in recorded:
            tokens = {view["uuid"] for frame in FRAMES for view in views_in(frame)}
            views = [view_at(self._sent_at, uuid) for uuid in tokens]
            assert effect_of(reply["writes"], views) == effect_of(recorded["writes"], views)
            assert offered_by(reply["writes"]) >= offered_by(recorded["writes"])
            self._note_ids(recorded["writes"], reply["writes"])

    def _compare_welcome(self, recorded, reply):
        """A server may ask for more of a sheet, but must manage with the recorded frames, which lack it."""
        assert set(reply["live"]) >= set(recorded["live"])
        for path, keys in recorded["fields"].items():
            wanted = reply["fields"][path]
            assert wanted is None or (keys is not None and set(wanted) >= set(keys)), path
        assert bool(reply["pending"]) == bool(recorded["pending"])
        if recorded["pending"]:
            self._compare(recorded["pending"], reply["pending"])

    def _note_ids(self, recorded, given):
        ids = {(write["type"], write["target"]): write["id"] for write in given if "target" in write}
        for write in recorded:
            self._write_ids[write["id"]] = ids.get((write["type"], write.get("target")), write["id"])


async def test_the_server_answers_the_recorded_conversation(tmp_path):
    config = Config(data_dir=tmp_path, token=TOKEN, seed=SEED)
    async with listening(config) as server, AsyncExitStack() as stack:
        replay = Replay(server.url, stack)
        for place in range(len(FRAMES)):
            try:
                await replay.play(place)
            except Exception as error:
                error.add_note(f"At line {place + 1} of conversation.jsonl")
                raise

    assert replay.heard == FROM_SERVER


def test_the_conversation_holds_every_kind_of_message_roll_and_write():
    rolls = {frame["roll"]["kind"] for frame in FRAMES if frame["type"] == "roll"}

    assert {frame["type"] for frame in FRAMES} == FROM_MODULE | FROM_SERVER
    assert rolls == {"attack", "parry", "block", "dodge", "damage"}
    assert {write["type"] for frame in FRAMES for write in writes_in(frame)} == RELEASED_WRITES
    assert len(RELEASED_WRITES) == 10
    assert any(frame.get("pending") for frame in FRAMES)
