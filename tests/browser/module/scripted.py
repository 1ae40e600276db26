"""The real server around a table that rules on nothing, so that a test can see events and choose writes."""

from functools import partial
from itertools import count

from pydantic import TypeAdapter

from sunder_bridge.protocol.prompts import Prompt
from sunder_bridge.protocol.writes import Write
from sunder_bridge.state.interface import NeedSheets, TableResult
from tests.browser.stoppable import Stoppable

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


def prompt(kind, token, *buttons, text="Something waits", **fields):
    """Each button is for the prompt's token and ruling 7, unless it says otherwise."""
    uuid = token and token.uuid
    buttons = [{"token": uuid, "exchange": 7, **button} for button in buttons]
    given = {"id": f"{kind}/{text}", "kind": kind, "token": uuid, "text": text, "buttons": buttons}
    return Prompt.model_validate(given | fields)


class Scripted(Stoppable):
    def __init__(self, folder):
        self.events = []
        self.restarts = []
        self.needs = []
        self.prompts = None
        """What every answer says is waiting."""
        self.table = None
        """With a table, figures that are given as 0.18 stores them are written as its Game Aid does."""
        self._answers, self._ids = [], count(1)
        super().__init__(folder, make_table=lambda *_: self)

    def answer(self, *writes):
        """The writes for the next event that is no change of turn. An exception is raised instead."""
        self._answers.append([self._in_layout(write) for write in writes])

    def _in_layout(self, write):
        if not (self.table and isinstance(write, dict) and "deltas" in write):
            return write
        actor = partial(self.table.world.actor, write["target"])
        return write | {"deltas": [self.table.layout.delta(actor, delta) for delta in write["deltas"]]}

    def write(self, client, *writes):
        self.answer(*writes)
        client.say("/sunder anything")

    def show(self, client, *prompts):
        self.prompts = list(prompts)
        client.macro("/sunder anything")
        self.events.pop()

    def heard(self, kind):
        return [event for event in self.events if event.type == kind]

    def handle(self, event, ruling):
        if missing := set(self.needs) - {*event.absent, *(token.uuid for token in event.tokens)}:
            raise NeedSheets(sorted(missing))
        self.events.append(event)
        writes = self._answers.pop(0) if self._answers and event.type != "turn" else ()
        if writes and isinstance(writes[0], Exception):
            raise writes[0]
        writes = [WRITE.validate_python({"id": f"w{next(self._ids)}", **write}) for write in writes]
        return TableResult(writes, prompts=self.prompts)

    def restart(self, ruling, reason):
        self.restarts.append(reason)
        return TableResult([WRITE.validate_python({"id": "restart", **card(reason)})])
