"""The outcomes that a GM can force. Each roll's own RollSpec says which of them decide it."""

from sunder_bridge.rulings.dice import NamedRolls
from sunder_rules import Forced, forced_outcomes


def decided_by(rolls: NamedRolls, outcome: str) -> dict[str, Forced]:
    """Gives the verdict that forcing this outcome has on each of the rolls that it decides."""
    return {
        name: roll.spec.forced_by[outcome] for name, roll in rolls.items() if outcome in roll.spec.forced_by
    }


def outcomes_to_force(rolls: NamedRolls) -> list[str]:
    """Lists the outcomes that would decide one of these rolls."""
    return [outcome for outcome in forced_outcomes() if decided_by(rolls, outcome)]
