"""Records the calls that pages make to the stand-in for Foundry, and weighs them."""

import json
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from tests.foundry.client import MODULE_ID
from tests.foundry.table import Table

Call = dict[str, Any]
"""An entry of the hub's `writes`, or a packet as its `on_take` is given one."""


class Recording:
    """For each of a person's actions, the calls that came of it and when Foundry took each."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.steps: list[list[tuple[float, Call]]] = []

    def by_the_clock(self, action: Callable[[], object], latency_ms: int) -> None:
        """Times are in seconds."""
        step = self._begin(time.perf_counter)
        self._table.latency(latency_ms)
        action()
        self._table.latency(0)
        self._end(step)

    def in_rounds(self, action: Callable[[], object], latency_ms: int) -> None:
        """Times are causal depths, whatever the machine's speed.

        Foundry answers nothing until every page has sent all that it can, and then answers all of that.
        So a call is in round n only if it had to wait for one of round n - 1.
        """
        table, depth = self._table, 0
        step = self._begin(lambda: depth)
        with table.unsettled():
            gate = table.stall()
            gate.struck.append("It stalls packets too, from the start.")
            action()
            while True:
                time.sleep(latency_ms / 1000)
                table.skip_time(0)
                if not gate.kept:
                    break
                depth += 1
                table.stage.call(table.hub.let_through, gate)
            gate.release()
        self._end(step)

    def _begin(self, clock: Callable[[], float]) -> list[tuple[float, Call]]:
        step: list[tuple[float, Call]] = []
        self._table.hub.on_take = lambda call: step.append((clock(), call))
        return step

    def _end(self, step: list[tuple[float, Call]]) -> None:
        self._table.hub.on_take = None
        self.steps.append(step)


def _ours(call: Call) -> Any:
    return call["data"][0].get("flags", {}).get(MODULE_ID, {})


def is_roll(call: Call) -> bool:
    """Whether it is the message of a roll that Sunder has stamped."""
    return (call["name"], call["action"]) == ("ChatMessage", "create") and "stamp" in _ours(call)


def is_card(call: Call) -> bool:
    """Whether it posts or redraws a card."""
    return call["name"] == "ChatMessage" and call["action"] != "delete" and "card" in _ours(call)


def is_sheet(call: Call) -> bool:
    """Whether it changes an actor, or its statuses or items."""
    return call["name"] in ("Actor", "ActiveEffect", "Item")


def bytes_by_kind(calls: list[Call]) -> Counter[str]:
    """Weighs all but what is sent without Sunder too: the turn, Game Aid's packets and its rolls."""
    sizes: Counter[str] = Counter()
    for call in calls:
        if is_roll(call):
            sizes["stamps on rolls"] += _size({MODULE_ID: _ours(call)})
        elif call["name"] == "Setting":
            sizes[f"setting {call['data'][0]['key']}"] += _size(call["data"][0])
        elif call["name"] == "Packet":
            sizes["packets"] += _size(call["data"]) if call["channel"] == f"module.{MODULE_ID}" else 0
        elif call["name"] != "Combat":
            kind = "card" if is_card(call) else call["name"]
            sizes[f"{kind}, {call['action']}"] += _size([call["data"], call["options"]])
    return sizes


def _size(value: object) -> int:
    return len(json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode())
