"""The steps of a ruling's working, as messages."""

from collections.abc import Mapping

from sunder_bridge.text.message import Figure, Message, Text, term
from sunder_bridge.text.places import row_name
from sunder_rules import SIDES, Exchange, Fighter, Reminder, Repair, Rolled, Side, Slot, Step, Weapon
from sunder_rules.model.damage import IGNORES_DR, divisor_text

# The figures that hold one of the rules' own values, and the kind of term that names it.
_TERMS = {
    "type": "type",
    "location": "location",
    "body_side": "body_side",
    "remnant": "remnant",
    "piece": "piece",
    "defense": "defending",
}
_KINDS_NAMED_APART = ("fencing", "two_handed_axe", "natural")
_IGNORES_DR = divisor_text(IGNORES_DR)


class Narrator:
    """Names the fighters and gear of one ruling, and puts its steps into messages."""

    def __init__(
        self,
        subject: Exchange | Repair | Fighter,
        names: Mapping[Side, Text] | None = None,
        parts: Mapping[str, Text] | None = None,
    ) -> None:
        """`names` take the place of the fighters' own, and `parts` of the defender's hit locations'."""
        self._parts = parts or {}
        self._fighters: dict[Side, Fighter]
        self._names: dict[Side, Text]
        if not isinstance(subject, Exchange):
            owner = subject.owner if isinstance(subject, Repair) else subject
            self._fighters = dict.fromkeys(SIDES, owner)
            self._names = dict.fromkeys(SIDES, owner.name or Message("unnamed-owner"))
        else:
            self._fighters = {"attacker": subject.attacker, "defender": subject.defender}
            self._names = {side: self._fighters[side].name or term("unnamed", side) for side in SIDES}
        self._names |= names or {}
        self._striker = self.item(
            "attacker", subject.attack.using if isinstance(subject, Exchange) else "weapon"
        )

    def fighter(self, side: Side) -> Text:
        """Names one side's fighter."""
        return self._names[side]

    def item(self, side: Side, slot: Slot) -> Message:
        """Names an item with its owner, such as `Sir Aldous's Broadsword`."""
        gear = getattr(self._fighters[side], slot)
        name: Text = Message("unnamed-blow")
        if gear is not None:
            kind = gear.kind if isinstance(gear, Weapon) else "shield"
            name = gear.name or term("unnamed" if kind in _KINDS_NAMED_APART else "value", kind)
        return Message("owned", name=self._names[side], item=name)

    def step(self, step: Step, *, typed: bool = False) -> Message:
        """Gives one step's sentence. If `typed`, the GM gave the total of its roll."""
        roll = roll_in_words(step.roll, typed=typed) if step.roll else Message("roll-none")
        figures = {name: self._figure(step, name, figure) for name, figure in step.figures.items()}
        if isinstance(modifier := step.figures.get("modifier"), int):
            sign = "sum-plus" if modifier > 0 else "sum-minus"
            figures["addend"] = Message(sign, amount=abs(modifier)) if modifier else ""
        # The books write no divisor for an attack that ignores DR.
        ignores_dr = _IGNORES_DR in (step.figures.get("divisor"), step.figures.get("was"))
        return Message(
            step_key(f"{step.key}.ignores_dr" if ignores_dr else step.key),
            who=self._names[step.side],
            foe=self._names["defender" if step.side == "attacker" else "attacker"],
            item=self.item(step.side, step.item or "weapon"),
            striker=self._striker,
            roll=roll,
            aside=Message("roll-aside", roll=roll) if step.roll else "",
            **figures,
        )

    def _figure(self, step: Step, name: str, figure: int | str) -> Figure:
        """A step's figures are public JSON, so a few of them are English, and are named again here."""
        if isinstance(figure, int):
            return figure
        if name == "location" and step.side == "defender" and figure in self._parts:
            return self._parts[figure]
        if name == "part":
            return row_name(figure)
        if name in _TERMS:
            return term(_TERMS[name], figure)
        if name == "times" and figure.isdecimal():
            return int(figure)
        if name == "limit" and " or " in figure:
            *others, last = figure.split(" or ")
            return Message("list-either", others=tuple(others), last=last)
        if name == "layer":
            fighter = self._fighters[step.side]
            for layer in (*fighter.armor, *(fighter.arm_armor or ())):
                if not layer.name and figure == f"{layer.family} armor":
                    return Message("unnamed-armor", family=term("value", layer.family))
        return figure


def step_key(key: str) -> str:
    """Gives the catalog's key for a step's own: `step-attack-hits` for `attack.hits`."""
    return f"step-{key.replace('.', '-')}"


def reminder(name: Reminder) -> Message:
    """Gives the sentence that leaves the table something to look up or decide."""
    return term("reminder", name)


def roll_in_words(roll: Rolled, *, typed: bool = False) -> Message:
    """Tells a roll, such as `rolled 11 against 9, failed by 2`."""
    total = roll.total or 0
    if roll.check is None:
        key = "roll-set" if roll.forced or typed else "roll-total"
        return Message(key, formula=str(roll.formula), total=total)
    passed, margin, critical = roll.check
    if roll.forced:
        return Message("roll-ruled_success" if passed else "roll-ruled_failure")
    key = "roll-success" if passed else "roll-failure"
    if typed:
        key = "roll-success_set" if passed else "roll-failure_set"
    told = Message(key, total=total, target=roll.target or 0, margin=abs(margin))
    return Message("roll-critical", roll=told) if critical else told


def die_label(name: str) -> Message:
    """Names a roll: `defender.weapon.destroy.2` is `defender's weapon destruction 2`."""
    if ":" in name:
        place, _, plain = name.partition(":")
        return Message("roll-of_task", die=die_label(plain), place=int(place))
    *owner, last = name.split(".")
    if last.isdecimal():
        return Message("roll-again", die=die_label(".".join(owner)), count=int(last))
    die = term("die", last)
    match owner:
        case [side]:
            return Message("roll-of_side", side=term("side", side), die=die)
        case [side, slot]:
            return Message("roll-of_item", side=term("side", side), item=term("slot", slot), die=die)
    return die
