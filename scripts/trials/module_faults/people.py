"""Plays a fight again while faults strike, as people would: they go on once they see the card."""

import re
from random import Random
from typing import Any

from scripts.trials.module_faults.ending import GMS, cards
from scripts.trials.module_faults.fight import BUTTONS, FightStep
from scripts.trials.module_faults.room import WAITING, BrowserRoom
from scripts.trials.module_faults.saboteur import PageSaboteur, is_ours, is_persons
from tests.foundry.faults import Fault

FAULTS_END_S = 75
"""A roll that waits for two minutes is rightly left to the GM, so no step's faults go on for longer."""
LOOK_AT_THE_CHAT_S = 45
GIVE_UP_S = 200
GLANCE_S = 5
TRY_AGAIN = "Try again"
NOT_DONE = re.compile(r"was not done")
MAYBE_DONE = re.compile(r"before you repeat it")


class People:
    """Two GMs, who take turns at the mouse, and a player."""

    def __init__(self, room: BrowserRoom, saboteur: PageSaboteur, name: str) -> None:
        self._room, self._saboteur, self._dice = room, saboteur, Random(f"{name}/people")
        self._began = self._glanced = 0.0
        self._spared = False
        self._gate: Any = None

    async def take(self, before: FightStep, step: FightStep) -> bool:
        """Takes a step. Gives False if what should come of it never does."""
        room = self._room
        room.step += 1
        self._began, self._spared = room.now, False
        await room.wait(self._dice.uniform(0.3, 2))
        await self.heed_the_light()
        await self._saboteur.before_step()
        while page := await self._act(before, step):
            if not self._spared:
                await self._saboteur.arm()
            outcome = await self._await_outcome(before, step, page)
            await self._saboteur.disarm()
            if outcome is not None:
                return outcome
            room.tell("  Nothing came of it, so it is done again.")
            await room.wait(3)
        return False

    async def _act(self, before: FightStep, step: FightStep) -> str | None:
        """Gives the page at which it was done, once there is one that offers it."""
        pages = ["player"] if step.by_player else self._dice.sample(GMS, len(GMS))
        while True:
            for page in pages:
                if await self._shows(page, before) and await self._try(step, page):
                    return page
            if not await self._go_on_waiting():
                return None

    async def _try(self, step: FightStep, page: str) -> bool:
        room = self._room
        await room.notices(page)
        # Foundry takes nothing until the action is over, since a fault may freeze or reload this very page.
        gate = Fault("stall", lambda write: is_persons(write) or is_ours(write))
        if not step.rolls:
            gate.struck.append("It stalls packets too, from the start.")
        room.hub.faults.append(gate)
        try:
            await step.perform(room, page)
        except AssertionError as error:
            room.hub.release(gate)
            room.hub.faults.remove(gate)
            if "is shown no" not in str(error):
                raise
            return False
        room.tell(f"Step {room.step}, {page}: {step.words}")
        self._gate = gate
        return True

    async def _await_outcome(self, before: FightStep, step: FightStep, page: str) -> bool | None:
        """Gives None if the step is to be repeated."""
        room, seat = self._room, self._room.pages[page].seat
        loads, repeat_at = seat.loads, None
        for call in self._gate.kept:
            call.struck = None
        room.hub.faults.remove(self._gate)
        room.hub.release(self._gate)
        await room.tick()
        while not await self._has_come(before, step):
            if not step.rolls and step.action != "script":
                told = " ".join(await room.notices(page))
                if NOT_DONE.search(told):
                    repeat_at = room.now
                elif repeat_at is None and (MAYBE_DONE.search(told) or seat.loads != loads):
                    repeat_at = max(room.now, self._began + FAULTS_END_S) + LOOK_AT_THE_CHAT_S
                unchanged = (room.chat(), room.board()) == (before.chat, before.board)
                if repeat_at is not None and room.now >= repeat_at and unchanged:
                    return None if room.now < self._began + GIVE_UP_S else False
            if not await self._go_on_waiting():
                return False
        return True

    async def _has_come(self, before: FightStep, step: FightStep) -> bool:
        room = self._room
        if room.chat() != step.chat:
            return False
        # With nothing new in the chat or the list, people look at the sheet.
        if (step.chat, step.lists) == (before.chat, before.lists) and room.board() != step.board:
            return False
        return await self._shows("player", step) and any([await self._shows(gm, step) for gm in GMS])

    async def _shows(self, page: str, step: FightStep) -> bool:
        room = self._room
        return room.usable(page) and await room.look(page, WAITING) == step.lists[f"{page}'s list"]

    async def heed_the_light(self) -> None:
        """Every few seconds a GM glances at Sunder's light, and reloads the page if it says to."""
        room = self._room
        if room.now < self._glanced + GLANCE_S:
            return
        self._glanced = room.now
        for gm in GMS:
            if room.usable(gm) and await room.link_state(gm) == "behind":
                room.tell(f"  {gm} is told to reload, and does.")
                await room.load(gm)

    async def _try_again(self) -> None:
        """A GM who is told on a card that something was not written takes its word, and its button."""
        room = self._room
        for id_ in cards(room.table):
            if TRY_AGAIN in await room.look("gm", BUTTONS, id_):
                room.tell(f"  gm: {TRY_AGAIN}, on a card.")
                await room.pages["gm"].perform("click", {"message": id_, "label": TRY_AGAIN})

    async def _go_on_waiting(self) -> bool:
        room = self._room
        waited = room.now - self._began
        if waited >= FAULTS_END_S and not self._spared:
            self._spared = True
            await self._saboteur.disarm()
            await room.catch_up(everything=True)
            await self._try_again()
        await self.heed_the_light()
        await room.tick(GLANCE_S)
        return waited < GIVE_UP_S
