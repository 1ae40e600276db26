"""Sets every change to a sheet against the blows that were meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, permutations, product
from typing import NamedTuple

from scripts.simulator.cast import Combatant
from scripts.simulator.habits import NoTrace
from scripts.simulator.marks import BEATEN, HP, Mark, Marks, Spot
from scripts.simulator.meant import Facts, MeantBlow
from scripts.simulator.oracle import BlowHarm, harms
from sunder_bridge.state.interface import Roller

MOST_SHOCK = 4
MOST_AT_ONCE = 3
"""How many blows one answer from the server is thought able to settle."""


class Cause(NamedTuple):
    """What the event behind a write was, to the people at the table."""

    answer: bool = False
    """A person answered a question, or pressed Apply on a card that he had read."""
    upkeep: bool = False
    """The GM mended gear, so the write is his own."""
    turn: bool = False
    ended: tuple[str, ...] = ()
    """The tokens whose turn the tracker has just shown to be over."""
    step: int = 0
    """1 for a step of the tracker that is about to be taken back, and -1 for the step back."""
    dropped: MeantBlow | None = None
    """The blow whose damage the GM has dropped."""


@dataclass
class Account:
    """What has been written for one blow."""

    found: list[tuple[Marks, Marks]]
    """The two sheets at each moment since it began. Blows that overlap may be settled in either order."""
    losses: dict[Spot, int] = field(default_factory=dict)
    marks: set[Mark] = field(default_factory=set)
    displaced: set[Mark] = field(default_factory=set)
    """The marks that it made worse, which return if it is taken back."""
    numbers: set[int] = field(default_factory=set)
    facts: list[Facts] = field(default_factory=list)

    @property
    def written(self) -> bool:
        """Something of it has reached a sheet."""
        return bool(self.facts)


class SheetChange(NamedTuple):
    """What one answer from the server did to the sheets."""

    losses: dict[Spot, int]
    gained: set[Mark]
    cleared: set[Mark]
    shock: dict[str, tuple[int, int]]

    @property
    def tokens(self) -> set[str]:
        """Whom it touches."""
        spots = [*self.losses, *(mark.spot for mark in self.gained | self.cleared)]
        return {spot.token for spot in spots} | set(self.shock)


class Judge:
    """Keeps an account for each blow. A change is right if it is part of what some blows are still owed."""

    def __init__(self, cast: Sequence[Combatant], roller: Roller, *, in_combat: bool) -> None:
        self._in_combat = in_combat
        self._cast = {fighter.uuid: fighter for fighter in cast}
        self._roller = roller
        self.sheets = self._read()
        self._before_step = self.sheets
        self.accounts: dict[MeantBlow, Account] = {}
        self.right_writes = 0
        self._steps_excused = 0

    @property
    def excused(self) -> dict[NoTrace, int]:
        """Counts the writes that were right when they were made, and that people then went back on."""
        rethought = sum(
            any(facts in account.facts for facts, _ in blow.earlier if facts != blow.facts)
            for blow, account in self.accounts.items()
        )
        return {"second_thoughts": rethought, "tracker_step": self._steps_excused}

    @property
    def wounds_written(self) -> int:
        """Counts the blows whose wound has been written."""
        return sum(any(spot.thing == HP for spot in account.losses) for account in self.accounts.values())

    def unwritten(self) -> list[MeantBlow]:
        """Lists the blows that landed and are still owed a wound."""
        return [
            blow
            for blow, account in self.accounts.items()
            if blow.landed and not account.written and self.wounds(blow)
        ]

    def open(self, blow: MeantBlow) -> None:
        """Begins a blow's account, or begins it again for another defender."""
        self.accounts[blow] = Account([self._sheets_of(blow)])

    def accept(self) -> None:
        """Takes the sheets as they stand, as after the GM has changed one by hand."""
        was, self.sheets = self.sheets, self._read()
        if changed := {token for token, marks in self.sheets.items() if marks != was[token]}:
            for blow, account in self.accounts.items():
                if {blow.attacker.uuid, blow.defender.uuid} & changed:
                    account.found.append(self._sheets_of(blow))

    def review(self, cause: Cause, numbers: set[int]) -> str | None:
        """Judges what has just been written, and says what is wrong with it. `numbers` are its cards'."""
        was, now = self.sheets, self._read()
        if cause.step > 0:
            self._before_step = was
        change = self._less_what_time_does(_change(was, now), cause)
        fault = None
        if change.tokens and not cause.upkeep:
            right = self._explain(change, cause, numbers)
            self.right_writes += right
            fault = None if right else self._describe(change)
            if right and cause.answer:
                # What is rightly taken back meanwhile does not return with the step back.
                eased = {token for token, (old, new) in change.shock.items() if new < old}
                eased |= {mark.spot.token for mark in change.cleared if mark.word == BEATEN}
                self._before_step = self._before_step | {token: now[token] for token in eased}
        if cause.step < 0:
            fault = fault or self._lost_in_the_step(now)
        self.accept()
        return fault

    def since(self, before: dict[str, Marks]) -> str:
        """Tells in words how the sheets have changed."""
        return "" if before == self.sheets else self._describe(_change(before, self.sheets))

    def wounds(self, blow: MeantBlow, number: int = 0) -> set[int]:
        """Gives the injury that a blow is meant to do, unless it has wounded already."""
        account, body = self.accounts[blow], Spot(blow.defender.uuid, HP)
        ways = harms(blow, blow.facts, account.found[-1], self._roller, [number])
        injuries = {harm.losses[body] for harm in ways}
        return set() if body in account.losses else injuries - {0}

    def _read(self) -> dict[str, Marks]:
        return {uuid: Marks.of(fighter.token) for uuid, fighter in self._cast.items()}

    def _sheets_of(self, blow: MeantBlow) -> tuple[Marks, Marks]:
        return self.sheets[blow.attacker.uuid], self.sheets[blow.defender.uuid]

    def _less_what_time_does(self, change: SheetChange, cause: Cause) -> SheetChange:
        if not self._in_combat:
            # With no tracker, nobody can say just when a turn is over.
            cause = Cause(turn=True, ended=tuple(self._cast))
        if not cause.turn:
            return change
        shock = {
            token: (old, new)
            for token, (old, new) in change.shock.items()
            if not (token in cause.ended and new < old)
            and not (cause.step < 0 and old < new <= MOST_SHOCK and self._before_step[token].shock > old)
        }
        self._steps_excused += cause.step > 0 and shock != change.shock
        gained = {mark for mark in change.gained if not (cause.step < 0 and mark.word == BEATEN)}
        return SheetChange(
            change.losses, gained, {mark for mark in change.cleared if mark.word != BEATEN}, shock
        )

    def _lost_in_the_step(self, now: dict[str, Marks]) -> str | None:
        for token, before in self._before_step.items():
            if now[token].shock < before.shock or BEATEN in before.statuses - now[token].statuses:
                return f"{self._cast[token].name} is not as he was before the tracker's step"
        return None

    def _explain(self, change: SheetChange, cause: Cause, numbers: set[int]) -> bool:
        touched = change.tokens
        blows = [
            blow for blow in reversed(self.accounts) if {blow.attacker.uuid, blow.defender.uuid} & touched
        ]
        # If two blows could have done it, it is put down to the one whose damage or card it came with.
        for blow in sorted(
            blows, key=lambda one: (one is not cause.dropped, numbers.isdisjoint(self.accounts[one].numbers))
        ):
            for harm in self._ways(blow, cause, numbers):
                if self._settle({blow: harm}, change, cause, numbers):
                    return True
        ways = {}
        for blow in blows[:12]:
            distinct = {
                repr(harm.losses) + repr(harm.marks): harm for harm in self._ways(blow, cause, numbers)
            }
            if useful := [harm for harm in distinct.values() if self._bears_on(blow, harm, change)]:
                ways[blow] = useful
        together = (
            dict(zip(some, chosen, strict=True))
            for count in range(2, MOST_AT_ONCE + 1)
            for some in combinations(ways, count)
            for chosen in product(*(ways[blow] for blow in some))
        )
        # Of two blows on one shield, the second finds it as the first has left it.
        in_turn = (
            {first: harm, second: then}
            for first, second in permutations(ways, 2)
            for harm in ways[first]
            for then in self._ways(second, cause, numbers, after=harm)
        )
        return any(self._settle(chosen, change, cause, numbers) for chosen in chain(together, in_turn))

    def _ways(
        self, blow: MeantBlow, cause: Cause, numbers: set[int], after: BlowHarm | None = None
    ) -> Iterator[BlowHarm]:
        """Each outcome that the blow may have. Only an answer may go back on what has been written."""
        account = self.accounts[blow]
        earlier = [facts for facts, shown in blow.earlier if not shown.heard or facts in account.facts]
        seen = []
        found = account.found
        if after:
            found = [(found[-1][0].worn_by(after.losses), found[-1][1].worn_by(after.losses))]
        for striker, target in reversed(found):
            key = (striker.wear, target.wear, target.modifiers, striker.statuses, target.statuses)
            if key in seen:
                continue
            seen.append(key)
            for facts in (blow.facts, *earlier):
                dice = sorted(numbers | account.numbers) or [0]
                for harm in harms(blow, facts, (striker, target), self._roller, dice):
                    stands = all(harm.losses.get(spot) == lost for spot, lost in account.losses.items())
                    if stands or self._revised(blow, cause):
                        yield harm

    def _revised(self, blow: MeantBlow, cause: Cause) -> bool:
        return cause.answer and bool(blow.earlier) and self.accounts[blow].written

    def _bears_on(self, blow: MeantBlow, harm: BlowHarm, change: SheetChange) -> bool:
        account = self.accounts[blow]
        owed = any(harm.losses.get(spot, 0) != account.losses.get(spot, 0) for spot in change.losses)
        return owed or bool(change.gained & harm.marks or change.cleared & account.marks)

    def _settle(
        self, chosen: dict[MeantBlow, BlowHarm], change: SheetChange, cause: Cause, numbers: set[int]
    ) -> bool:
        """Enters the change in these blows' accounts, if it is just what they are owed."""
        accounts = {blow: self.accounts[blow] for blow in chosen}
        for spot, lost in change.losses.items():
            owed = (harm.losses.get(spot, 0) - accounts[b].losses.get(spot, 0) for b, harm in chosen.items())
            if lost != sum(owed):
                return False
        revised = [blow for blow in chosen if self._revised(blow, cause)]
        due: set[Mark] = set()
        shock: dict[str, int] = {}
        for blow, harm in chosen.items():
            body = Spot(blow.defender.uuid, HP)
            if body in change.losses:
                shock[body.token] = shock.get(body.token, 0) + harm.shock
            # A fall or a stun that follows from a wound can't come before it.
            wounded = body in change.losses or harm.losses[body] == accounts[blow].losses.get(body, 0)
            due |= {mark for mark in harm.marks - accounts[blow].marks if wounded or mark.spot != body}
        due |= {mark for blow in revised for mark in accounts[blow].displaced}
        undone = {mark for blow in revised for mark in accounts[blow].marks}
        worsened = {mark.spot for mark in change.gained if mark.spot.thing != HP}
        if not change.gained <= due or any(
            m not in undone and m.spot not in worsened for m in change.cleared
        ):
            return False
        for token, (old, new) in change.shock.items():
            redone = any(blow.defender.uuid == token for blow in revised)
            if new != min(MOST_SHOCK, old + shock.get(token, 0)) and not redone:
                return False
        for blow, harm in chosen.items():
            account = accounts[blow]
            account.losses |= {spot: harm.losses.get(spot, 0) for spot in change.losses}
            account.losses = {spot: lost for spot, lost in account.losses.items() if lost}
            spoiled = {mark.spot for mark in change.gained & harm.marks} & worsened
            account.displaced |= {mark for mark in change.cleared - account.marks if mark.spot in spoiled}
            account.marks = (account.marks | change.gained & harm.marks) - change.cleared
            account.numbers |= numbers
            account.facts.append(harm.facts)
        return True

    def _describe(self, change: SheetChange) -> str:
        def name(spot: Spot) -> str:
            fighter = self._cast[spot.token]
            item = fighter.sheet.item(spot.thing)
            return f"{fighter.name}'s {item.name}" if item else fighter.name

        words = [f"{name(spot)} {-lost:+} HP" for spot, lost in change.losses.items()]
        words += sorted(f"{name(mark.spot)} is {mark.word}" for mark in change.gained)
        words += sorted(f"{name(mark.spot)} is no longer {mark.word}" for mark in change.cleared)
        words += [
            f"{self._cast[who].name}'s shock {old} to {new}" for who, (old, new) in change.shock.items()
        ]
        return ", ".join(words)


def _change(was: dict[str, Marks], now: dict[str, Marks]) -> SheetChange:
    change = SheetChange({}, set(), set(), {})
    for token, after in now.items():
        before = was[token]
        if after == before:
            continue
        old, new = before.losses, after.losses
        for spot in old | new:
            if lost := new.get(spot, 0) - old.get(spot, 0):
                change.losses[spot] = lost
        change.gained.update(after.marks - before.marks)
        change.cleared.update(before.marks - after.marks)
        if after.shock != before.shock:
            change.shock[token] = (before.shock, after.shock)
    return change
