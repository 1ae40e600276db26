"""The outcomes that a GM can force. Each roll's own RollSpec says which of them decide it."""

from collections.abc import Collection

from sunder_bridge.rulings.dice import NamedRolls
from sunder_rules import Forced, Request, Rolled, forced_outcomes


def decided_by(rolls: NamedRolls, outcome: str) -> dict[str, Forced]:
    """Gives the verdict that forcing this outcome has on each of the rolls that it decides."""
    return {
        name: roll.spec.forced_by[outcome] for name, roll in rolls.items() if outcome in roll.spec.forced_by
    }


def outcomes_to_force(rolls: NamedRolls) -> list[str]:
    """Lists the outcomes that would decide one of these rolls."""
    forcible = {outcome for roll in rolls.values() for outcome in roll.spec.forced_by}
    return [outcome for outcome in forced_outcomes() if outcome in forcible]


def roller_of(roll: Request | Rolled) -> str:
    """Tells whose roll it is: a side's, such as `defender`, or an item's, such as `defender.weapon`."""
    return roll.name.rpartition(".")[0] or roll.side


def rollers_of(rolls: NamedRolls, outcome: str) -> list[str]:
    """Lists those whose rolls this outcome would decide."""
    return list(dict.fromkeys(roller_of(rolls[name]) for name in decided_by(rolls, outcome)))


def rolls_by(rolls: NamedRolls, rollers: Collection[str]) -> NamedRolls:
    """Keeps the rolls of these sides and items."""
    return {name: roll for name, roll in rolls.items() if roll.side in rollers or roller_of(roll) in rollers}
