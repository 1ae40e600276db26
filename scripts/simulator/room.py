"""Foundry and the module, as far as the server can tell: targets, the chat, the tracker and the queue."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from scripts.simulator.acts import Act
from scripts.simulator.cast import Combatant
from scripts.simulator.judge import Cause, Judge
from scripts.simulator.links import Sunder
from scripts.simulator.meant import MeantBlow, Roll
from sunder_bridge.demo.players import GM
from sunder_bridge.demo.world import World
from sunder_bridge.protocol import events
from sunder_bridge.protocol.prompts import Button, Prompt
from sunder_bridge.protocol.writes import CardWrite
from sunder_bridge.sheets.paths import set_at

Dice = events.SuccessRoll | events.DamageRoll | events.AskedRoll
SECONDS_AN_ACT = 8
_NUMBER = re.compile(r"#(\d+)")


class Fault(NamedTuple):
    """A wrong write."""

    act: int
    """Its place in the story."""
    what: str
    answered: bool
    """It came of a person's answer."""


@dataclass
class _Queued:
    event: events.Event
    cause: Cause
    at: float
    roll: Roll | None


class Room:
    """Turns acts into events, and has the judge look at the sheets after each."""

    def __init__(self, world: World, cast: list[Combatant], sunder: Sunder, judge: Judge) -> None:
        self.world, self.cast, self.sunder, self.judge = world, cast, sunder, judge
        self.story: list[Act] = []
        self.faults: list[Fault] = []
        self.rolls: dict[str, Roll] = {}
        """The chat log, by message."""
        self.prompts: list[Prompt] = []
        self.questions: dict[str, Prompt] = {}
        """All that were ever asked."""
        self.targets: dict[str, Combatant | None] = {}
        """Each user's, which stays until they change it."""
        self.turn = ""
        self.linked = True
        self._blows: dict[int, MeantBlow] = {}
        self._queue: list[_Queued] = []
        self._clock = 1.8e9
        self._ids = 0

    def begin(self, act: Act) -> Act:
        """Enters an act in the story. What is sent next belongs to it."""
        self._clock += SECONDS_AN_ACT
        self.story.append(act)
        return act

    def shown(self, kind: str, message: str | None = None) -> list[Prompt]:
        """Lists the prompts of a kind that can be used now, or those of them on one roll."""
        prompts = self.prompts if self.linked else []
        return [prompt for prompt in prompts if prompt.kind == kind and message in (None, prompt.message)]

    def blow_of(self, prompt: Prompt) -> MeantBlow | None:
        """Finds the blow that a prompt's ruling stands for, by the attack that its prompts have been on."""
        return self._blows.get(prompt.ruling or 0)

    def asks_for_damage(self, blow: MeantBlow) -> bool:
        """Tells whether a button is shown for that blow's damage."""
        return any(
            self.blow_of(prompt) is blow and (prompt.kind == "damage" or button.die == "damage")
            for prompt in self.prompts
            for button in prompt.buttons
        )

    def post(self, roll: Roll, dice: Dice, **stamp: Any) -> None:
        """Puts a roll in the chat."""
        self._post(roll.by, dice, roll, stamp)

    def post_asked(self, fighter: Combatant, dice: Dice, button: Button) -> None:
        """Puts in the chat a roll that Sunder asked for."""
        self._post(fighter, dice, None, {"exchange": button.exchange, "die": button.die})

    def drop(self, roll: Roll, victim: Combatant, meant: str) -> None:
        """Drops a damage roll on a token."""
        assert isinstance(roll.dice, events.DamageRoll)
        told = f"GM drops {roll.message} on {victim.name} ({meant})"
        self.begin(Act("drop", told, token=victim.uuid, on=roll.message))
        where: dict[str, Any] = {"message": roll.message, "token": victim.uuid, "attacker": roll.by.uuid}
        event = events.DropEvent(type="drop", roll=roll.dice, **where, **self.header())
        self.send(event, Cause(dropped=roll.blow))

    def command(self, act: Act, user: events.User, cause: Cause) -> None:
        """Runs an act's command, typed or from a button."""
        target = self.targets.get(user.id)
        act.user, act.targets = user.id, (target.uuid,) if target else ()
        self.begin(act)
        roster = [events.RosterEntry(uuid=f.uuid, name=f.name, owners=f.token.owners) for f in self.cast]
        event = events.CommandEvent(
            type="command",
            text=act.text,
            selected=[act.token] if act.token else [],
            targets=list(act.targets),
            roster=roster,
            **self.header(user),
        )
        self.send(event, cause)

    def delete(self, roll: Roll) -> None:
        """Deletes a roll's message. The first release's module says nothing of it."""
        self.begin(Act("delete", f"{roll.message} is deleted", on=roll.message))
        if self.sunder.prompts:
            self.send(events.DeletedEvent(type="deleted", message=roll.message, **self.header()))

    def set_maneuver(self, fighter: Combatant, maneuver: str) -> None:
        """Marks a token's maneuver."""
        if maneuver != fighter.maneuver:
            self.begin(Act("maneuver", f"{fighter.name} takes {maneuver}", token=fighter.uuid, text=maneuver))
            fighter.maneuver = maneuver
            set_at(fighter.token.actor.data, "system.conditions.maneuver", maneuver)

    def cut_link(self) -> None:
        """Stops the server. Rolls and turns wait in the module's queue."""
        self.begin(Act("link", "The server goes down", text="down"))
        self.linked = False

    def restore_link(self, after_seconds: float) -> None:
        """Brings the server back, and sends all that has waited."""
        self.begin(Act("link", f"The server returns after {after_seconds} s more", text="up"))
        self._clock += after_seconds
        self.linked = True
        self._flush()

    def header(self, author: events.User = GM) -> dict[str, Any]:
        """Gives the fields that every event has."""
        self._ids += 1
        return {"id": f"m{self._ids}", "after": 0, "author": author}

    def send(self, event: events.Event, cause: Cause | None = None, roll: Roll | None = None) -> None:
        """Sends an event, or queues it."""
        self._queue.append(_Queued(event, cause or Cause(), self._clock, roll))
        if self.linked:
            self._flush()

    def _post(self, by: Combatant, dice: Dice, roll: Roll | None, stamp: dict[str, Any]) -> None:
        act, target = self.story[-1], self.targets.get(by.user.id)
        act.user, act.token, act.targets = by.user.id, by.uuid, (target.uuid,) if target else ()
        header = self.header(by.user)
        event = events.RollEvent(
            type="roll",
            roll=dice,
            token=by.uuid,
            targets=list(act.targets),
            turn=self.turn,
            **header,
            **stamp,
        )
        act.messages.append(event.id)
        if roll:
            roll.message = event.id
            self.rolls[event.id] = roll
        self.send(event, roll=roll)

    def _flush(self) -> None:
        while self._queue:
            queued = self._queue.pop(0)
            event = queued.event
            if isinstance(event, events.RollEvent):
                late: dict[str, Any] = {"age": self._clock - queued.at}
                if self.sunder.prompts:
                    follows = any(later.roll and later.roll.part == "damage" for later in self._queue)
                    late |= {"at": queued.at, "damage_follows": follows}
                    if isinstance(dice := event.roll, events.DamageRoll):
                        late["roll"] = dice.model_copy(update={"rolled": dice.formula})
                event = event.model_copy(update=late)
            if roll := queued.roll:
                roll.heard = True
                if roll.blow and roll.part != "damage" and not roll.blow.damage:
                    roll.blow.sunder_may_roll |= roll.blow.aim == "beat" or roll.part == "defense"
            self._deliver(event, queued.cause)

    def _deliver(self, event: events.Event, cause: Cause) -> None:
        writes, self.prompts = self.sunder.play(event)
        results = self.story[-1].results
        for prompt in self.prompts:
            on = self.rolls.get(prompt.message or "")
            if on and on.blow and on.part == "attack" and prompt.ruling and prompt.kind != "question":
                self._blows[prompt.ruling] = on.blow
            if prompt.kind == "question" and prompt.id not in self.questions:
                self.questions[prompt.id] = prompt
                choices = "; ".join(f"{b.label} [{b.about or b.command}]" for b in prompt.buttons)
                results.append(f"asks on {prompt.message}: {prompt.text} {choices}")
        cards = [write for write in writes if isinstance(write, CardWrite)]
        numbers = {number for card in cards for number in numbers_on(card)}
        before = self.judge.sheets
        if wrong := self.judge.review(cause, numbers):
            self.faults.append(Fault(len(self.story) - 1, wrong, cause.answer))
            results.append(f"WRONG, on {event.id}: {wrong}")
        elif written := self.judge.since(before):
            results.append(f"writes: {written}")
        self.story[-1].sheets = self.judge.sheets


def numbers_on(card: CardWrite) -> set[int]:
    """Gives the rulings that a card's buttons name."""
    return {int(number) for action in card.actions for number in _NUMBER.findall(action.command or "")}
