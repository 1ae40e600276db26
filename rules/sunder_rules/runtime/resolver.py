"""What a rule works with: the exchange, the switches, the dice, and somewhere to put what happens.

The same rules run in play (`play.py`) and for exact odds (`branching.py`), which asks three things of them:

- Ask for a *reading* of a roll, no finer than the rule needs. Odds branch once for each reading.
- Hand whatever follows to `consequence` or `step`, with small, hashable arguments. Odds solve each only once.
- Never read back what was `put`. A later `put` of the same fact replaces an earlier one.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Concatenate, Final, Literal, NamedTuple, ParamSpec, TypeVar, Unpack, overload

from sunder_rules.model.damage import Formula
from sunder_rules.model.exchange import SLOTS, Exchange, Fighter, Side, Slot
from sunder_rules.model.outcome import ExchangeFacts, Figure, ItemFacts, Reminder, SideFacts
from sunder_rules.model.rolls import Request, RollSpec
from sunder_rules.model.success import Check
from sunder_rules.runtime.item import HeldItem
from sunder_rules.switches import Rules

T = TypeVar("T")
Args = ParamSpec("Args")

ONE_DIE = Formula(1)
THREE_DICE = Formula(3)
EXCHANGE: Final = "exchange"
"""The owner of facts, such as `result`, that belong to neither side."""
Owner = HeldItem | Side | Literal["exchange"]

_FIELDS = {
    "attacker": SideFacts.__optional_keys__,
    "defender": SideFacts.__optional_keys__,
    EXCHANGE: ExchangeFacts.__optional_keys__,
}

_NOBODY: frozenset[Side] = frozenset()
_ATTACKER: frozenset[Side] = frozenset({"attacker"})
_DEFENDER: frozenset[Side] = frozenset({"defender"})
# Whose private figures a step shows, by the side that the step is about.
Reveals = dict[Side, frozenset[Side]]
PUBLIC: Reveals = {"attacker": _NOBODY, "defender": _NOBODY}
OWN: Reveals = {"attacker": _ATTACKER, "defender": _DEFENDER}
BOTH: Reveals = {"attacker": _ATTACKER | _DEFENDER, "defender": _ATTACKER | _DEFENDER}


class Note(NamedTuple):
    """A kind of step: the key of its sentence, the rule's source, and whose figures it shows."""

    key: str
    source: str
    reveals: Reveals = OWN
    once: bool = False
    """Several rules may come to it without knowing of each other, and the working tells it only once."""


def passed(check: Check) -> bool:
    """Read only whether a success roll passed, which is the coarsest reading."""
    return check.passed


def without_margin(check: Check) -> Check:
    """Read whether a success roll passed, and whether it was critical."""
    return Check(check.passed, 0, check.critical)


def in_full(check: Check) -> Check:
    """Read all of a success roll, margin included."""
    return check


def request_for(
    spec: RollSpec, by: HeldItem | Side, formula: Formula, target: int | None = None, occurrence: int = 0
) -> Request:
    """Give a roll its full name. One that an item makes is named after that item."""
    if isinstance(by, HeldItem):
        return Request(f"{by.path}.{spec.name}", spec, by.side, formula, target, occurrence)
    sided = spec.per_side or (spec.victims and by == "attacker")
    return Request(f"{by}.{spec.name}" if sided else spec.name, spec, by, formula, target, occurrence)


def checked_path(owner: Owner, facts: Mapping[str, object]) -> str:
    """Give the owner's path, such as `defender.weapon`. Raises TypeError for a fact that it lacks."""
    if isinstance(owner, HeldItem):
        path, fields = owner.path, ItemFacts.__optional_keys__
    else:
        path, fields = owner, _FIELDS[owner]
    if not fields.issuperset(facts):
        raise TypeError(f"the outcome of {path} has no field {', '.join(sorted(facts.keys() - fields))}")
    return path


class Resolver(ABC):
    """The first argument of every rule."""

    def __init__(self, exchange: Exchange, rules: Rules) -> None:
        self.attacker, self.defender, self.attack, self.defense = exchange
        self.rules = rules
        self.items: dict[Side, dict[Slot, HeldItem]] = {
            "attacker": held_items(self.attacker, "attacker", rules),
            "defender": held_items(self.defender, "defender", rules),
        }
        self.striker = self.usable("attacker", self.attack.using)
        """What the attack is made with. None for bare hands, a natural weapon or a useless stump."""

    def fighter(self, side: Side) -> Fighter:
        """Give the fighter on one side."""
        return self.defender if side == "defender" else self.attacker

    def usable(self, side: Side, slot: Slot) -> HeldItem | None:
        """Find the item in a side's slot, if it is still of use."""
        item = self.items[side].get(slot)
        return item if item and item.usable else None

    @abstractmethod
    def test(
        self,
        spec: RollSpec,
        by: HeldItem | Side,
        target: int,
        reading: Callable[[Check], T],
        *,
        occurrence: int = 0,
        outright: int = 0,
        badly: int = 1,
    ) -> T:
        """Roll 3d against a target, for a side or an item, and give a reading of the result.

        A roll forced to pass does so by a margin of `outright`, and one forced to fail by `badly`.
        """

    @abstractmethod
    def roll(
        self,
        spec: RollSpec,
        by: HeldItem | Side,
        formula: Formula,
        reading: Callable[[int], T],
        *,
        occurrence: int = 0,
    ) -> T:
        """Make any other roll, for a side or an item, and give a reading of its total."""

    @abstractmethod
    def step(
        self, rule: Callable[Concatenate["Resolver", Args], T], /, *args: Args.args, **kwargs: Args.kwargs
    ) -> T:
        """Apply a rule whose answer the caller needs. If it waits on a roll, so does the caller."""

    @abstractmethod
    def consequence(
        self,
        rule: Callable[Concatenate["Resolver", Args], object],
        /,
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> None:
        """Apply a rule that nothing after it depends on. If it waits on a roll, the caller goes on."""

    @overload
    def put(self, owner: HeldItem, /, **facts: Unpack[ItemFacts]) -> None: ...
    @overload
    def put(self, owner: Side, /, **facts: Unpack[SideFacts]) -> None: ...
    @overload
    def put(self, owner: Literal["exchange"], /, **facts: Unpack[ExchangeFacts]) -> None: ...
    @abstractmethod
    def put(self, owner: Owner, /, **facts: object) -> None:
        """Set fields of the outcome of an item, a side or the EXCHANGE. Raises TypeError for others."""

    @abstractmethod
    def note(
        self, note: Note, about: HeldItem | Side, roll: RollSpec | None = None, /, **figures: Figure
    ) -> None:
        """Add a step to the working, with the latest roll of the given kind."""

    @abstractmethod
    def remind(self, reminder: Reminder) -> None:
        """Leave the table something to look up or decide."""


def held_items(fighter: Fighter, side: Side, rules: Rules) -> dict[Slot, HeldItem]:
    """Work out a fighter's items, by slot. A natural weapon is no item."""
    items = {}
    for slot, gear in zip(SLOTS, (fighter.weapon, fighter.second_weapon, fighter.shield), strict=True):
        if gear is not None and getattr(gear, "kind", None) != "natural":
            items[slot] = HeldItem(gear, side, slot, rules)
    return items
