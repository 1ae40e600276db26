"""Two GMs and a player at one world, whose time passes only when it is let."""

import asyncio
import json
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from scripts.trials.brawl import DICE, PRESETS
from scripts.trials.module_faults import ending
from scripts.trials.module_faults.ending import GMS, Ending
from scripts.trials.process import ServerProcess
from tests.foundry import passing
from tests.foundry.client import MODULE_ID
from tests.foundry.stage import Stage
from tests.foundry.table import Table

LOADING_S = 120
SHORTEST_STEP_MS = 250
WAITING = """() => [...document.querySelectorAll("#sunder-waiting li:not(.sunder-done)")].map((row) => [
    row.querySelector(".sunder-prompt-text").textContent,
    [...row.querySelectorAll("button:enabled")].map((button) => button.textContent.trim()),
])"""
NOTICES = "() => ui.notifications.shown.splice(0).map(({text}) => text)"
_worlds = count(1)


@dataclass
class Due:
    """Something that happens at a time on the pages' clock, or before a step, whichever comes first."""

    work: Callable[[], Awaitable[object] | None]
    at: float
    step: float


class BrowserRoom:
    """It is set up from the caller's thread, and played in the stage's."""

    def __init__(self, stage: Stage, server: ServerProcess, name: str) -> None:
        dice = Random(f"{name}/scene")
        self.server = server
        self.table = table = Table(stage, dice.choice((13, 14)), server)
        self.hub = table.hub
        table.is_unsettled = self.hub.still = True
        table.configure(world_id=f"fight-{next(_worlds)}")
        table.rules(
            preset=dice.choice(PRESETS),
            dice=dice.choice(DICE),
            auto_injury=dice.random() < 0.5,
            auto_move=dice.random() < 0.6,
        )
        table.set_game_aid("add-shock-at-turn", dice.choice(("Immediately", "AtNextTurn")))
        orc = table.add_actor("orc", name="Orc")
        self.tokens = [
            table.add_token("knight", name="Knight", owner="player", at=(10, 10)),
            table.add_token("ogre", name="Ogre", linked=True, at=(11, 10)),
            table.add_token("spearman", name="Spearman", owner="player", at=(11, 11)),
            table.add_token(orc, name="First Orc", at=(10, 11)),
            table.add_token(orc, name="Second Orc", at=(9, 10)),
        ]
        self.pages: dict[str, Any] = {"gm": table.gm}
        self.away: set[str] = set()
        self.step = 0
        self.story: list[str] = []
        self.flung: dict[ending.Spot, int] = {}
        self._cards: list[str] | None = None
        self._board: Ending | None = None
        self._due: list[Due] = []
        self._quiet = passing.Lull(0, False)
        self._ticked = time.monotonic()
        self._seat_everyone()
        self.hub.on_take = self._note

    def _seat_everyone(self) -> None:
        table = self.table
        table.skip_time(1)
        table.until(lambda: table.gm.status()["state"] == "linked")
        self.pages |= {name: table.join(name) for name in ("cogm", "player")}
        # Game Aid's automatic modifiers rest on writes of its own, which a reload can lose.
        for page in self.pages.values():
            page.skip_confirmations()
        table.start_combat(*self.tokens)
        table.stage.run(self.wait(5))

    @property
    def now(self) -> float:
        """Seconds on the pages' clock."""
        return float(self.hub.ahead / 1000)

    def tell(self, line: str) -> None:
        """Adds a line to the story."""
        self.story.append(f"{self.now:8.2f}  {line}")

    def _note(self, call: dict[str, Any]) -> None:
        if call["name"] == "ChatMessage":
            self._cards = None
        elif call["name"] not in ("Packet", "Setting", "Combat"):
            self._board = None
        if (call["name"], call["action"]) == ("Drawing", "create"):
            for one in call["data"]:
                self.flung.setdefault((one["_id"], one["x"], one["y"]), ending.spaces_flung(self.table, one))
        if call["name"] != "Packet":
            self.tell(f"      stored: {describe(call)}")

    def plan(self, work: Callable[[], Awaitable[object] | None], seconds: float, steps: float = 1e9) -> None:
        """Does the work after so many seconds, or before the step that is so many further on."""
        self._due.append(Due(work, self.now + seconds, self.step + steps))

    async def catch_up(self, *, everything: bool = False) -> None:
        """Does the work that is due, and lets the pages do what they can."""
        while True:
            due = [one for one in self._due if everything or one.at <= self.now or one.step <= self.step]
            if not due:
                return
            first = min(due, key=lambda one: one.at)
            self._due.remove(first)
            if work := first.work():
                await work
            self._quiet = await passing.lull(self.hub)

    async def tick(self, most: float = 0) -> None:
        """Lets time pass until something can happen, and for no more than so many seconds."""
        ms = min(most * 1000, max(SHORTEST_STEP_MS, self._quiet.next_timer))
        ms = min([ms, *(max(1, (one.at - self.now) * 1000) for one in self._due)])
        if self._quiet.expecting and ms:
            # The server's own waits can't be skipped, and must be as long on the pages' clock as on its own.
            ms = min(ms, SHORTEST_STEP_MS)
            await asyncio.sleep(max(0, self._ticked + ms / 1000 - time.monotonic()))
        self._ticked = time.monotonic()
        self._quiet = await passing.lull(self.hub, math.ceil(ms))
        await self.catch_up()

    async def wait(self, seconds: float) -> None:
        """Lets that much time pass."""
        end = self.now + seconds
        await self.tick()
        while self.now < end:
            await self.tick(end - self.now)

    async def at_rest(self) -> None:
        """Waits for a server that a busy machine has slowed."""
        await self.tick()
        while self._quiet.expecting:
            await self.tick(1)

    def close(self) -> None:
        """Unloads the pages."""
        for page in self.pages.values():
            self.table.stage.call(self.hub.leave, page.seat)
            self.table.stage.run(page.tab.load())
        self.table.close()

    async def load(self, name: str) -> None:
        """Loads a page, or reloads it."""
        self.away.discard(name)
        page = self.pages[name]
        self.hub.leave(page.seat)
        # The page itself is not waited for, since a fault may freeze it or cut it off as soon as it writes.
        await page.tab.begin_loading(self.table.stage.address(self.table.key, name))
        deadline = time.monotonic() + LOADING_S
        while not page.seat.has_documents:
            if time.monotonic() > deadline:
                raise TimeoutError(f"The page of {name} did not load in {LOADING_S} s: {page.tab.errors}")
            await asyncio.sleep(0.02)

    async def leave(self, name: str) -> None:
        """Closes a page."""
        self.away.add(name)
        self.hub.leave(self.pages[name].seat)
        await self.pages[name].tab.load()

    def usable(self, name: str) -> bool:
        """Whether a person could do anything at that page."""
        seat = self.pages[name].seat
        return seat.running and not any(fault.stalls(seat) for fault in self.hub.faults)

    async def look(self, name: str, script: str, argument: object = None) -> Any:
        """Reads a page, and waits for nothing. Gives None if it is frozen first."""
        page = self.pages[name]
        reading = asyncio.ensure_future(page.tab.frame.evaluate(script, argument))
        while not (await asyncio.wait([reading], timeout=0.2))[0]:
            if page.seat.frozen:
                reading.cancel()
                return None
        return reading.result()

    async def link_state(self, name: str) -> str:
        """Gives what a page's light shows."""
        return str(await self.look(name, f"() => game.modules.get('{MODULE_ID}').api.status().state"))

    async def notices(self, name: str) -> list[str]:
        """Gives the notifications that a page has shown since this was last asked."""
        found: list[str] = (self.pages[name].seat.running and await self.look(name, NOTICES)) or []
        for notice in found:
            self.tell(f"    {name} is told: {notice}")
        return found

    def chat(self) -> Ending:
        """Gives what the chat and the tracker show. The cards' order is left out: faults reorder them."""
        [combat] = self.table.world.documents["Combat"]
        if self._cards is None:
            self._cards = sorted(ending.cards(self.table).values())
        turn = [combat["round"], combat["turn"]]
        return {"cards": self._cards, "rolls": len(ending.rolls(self.table)), "turn": turn}

    def board(self) -> Ending:
        """Gives the sheets and the map."""
        if self._board is None:
            self._board = ending.board(self.table, self.tokens, self.flung)
        return self._board | {"rules": self.table.settings()}

    async def lists(self) -> Ending:
        """Gives what waits for each person."""
        return {f"{name}'s list": await self.look(name, WAITING) for name in (*GMS, "player")}


def describe(write: dict[str, Any]) -> str:
    """Gives a write in a line."""
    first = write["data"][0]
    if write["name"] == "Setting":
        value = first["value"]
        what = f"{first['key']} {value.get('ruling', '') if isinstance(value, dict) else ''}"
    elif write["action"] == "delete":
        what = " ".join(write["data"])
    else:
        ours = first.get("flags", {}).get(MODULE_ID, {})
        shown = {key: first[key] for key in ("system", "statuses", "x", "y") if first.get(key)}
        shown |= {"and": [one.get("statuses") for one in write["data"][1:]]} if write["data"][1:] else {}
        what = f"{first['_id']} {json.dumps(shown)[:100] if shown else ''} {' '.join(ours)}"
    on = f" on {'.'.join(write['parent'].split('.')[-3:])}" if write["parent"] else ""
    tag = (first if write["name"] == "Setting" else write).get("options", {}).get(MODULE_ID, "")
    return " ".join(f"{write['seat']} {write['action']}s {write['name']} {what}{on} {tag}".split())
