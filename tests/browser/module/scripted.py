"""The real server around a table that rules on nothing, so that a test can see events and choose writes."""

from contextlib import ExitStack
from itertools import count

from pydantic import TypeAdapter

from sunder_bridge.protocol.writes import Write
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from sunder_bridge.state.interface import NeedSheets, TableResult

WRITE = TypeAdapter(Write)
CARD = "ScriptedCard0001"


def card(text, **fields):
    return {"type": "card", "card": CARD, "html": f'<div class="sunder-card">{text}</div>', **fields}


def wound(token, by, **fields):
    return {
        "type": "actor",
        "target": token.uuid,
        "deltas": [{"path": "system.HP.value", "by": -by}],
        **fields,
    }


def flag(token, **flags):
    return {"type": "actor", "target": token.uuid, "flags": flags}


class Scripted:
    token = "a-scripted-token"

    def __init__(self, folder):
        self.events = []
        self.restarts = []
        self.needs = []
        self._folder, self._port, self._running = folder, 0, ExitStack()
        self._answers, self._ids = [], count(1)
        self.start()

    def start(self):
        config = Config(data_dir=self._folder, port=self._port, token=self.token, make_table=lambda *_: self)
        listening = self._running.enter_context(listening_in_thread(config))
        self.url, self._port = listening.url, listening.port

    def stop(self):
        self._running.close()

    def answer(self, *writes):
        """The writes for the next event that is no change of turn. An exception is raised instead."""
        self._answers.append(writes)

    def write(self, client, *writes):
        self.answer(*writes)
        client.say("/sunder anything")

    def heard(self, kind):
        return [event for event in self.events if event.type == kind]

    def handle(self, event, ruling):
        if missing := set(self.needs) - {*event.absent, *(token.uuid for token in event.tokens)}:
            raise NeedSheets(sorted(missing))
        self.events.append(event)
        writes = self._answers.pop(0) if self._answers and event.type != "turn" else ()
        if writes and isinstance(writes[0], Exception):
            raise writes[0]
        return TableResult(
            [WRITE.validate_python({"id": f"w{next(self._ids)}", **write}) for write in writes]
        )

    def restart(self, ruling, reason):
        self.restarts.append(reason)
        return TableResult([WRITE.validate_python({"id": "restart", **card(reason)})])
