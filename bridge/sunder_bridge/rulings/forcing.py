"""The outcomes that a GM can force, and the rolls that each one decides."""

from sunder_bridge.rulings.dice import die_name, rolls_of
from sunder_rules import Forced, Outcome

FORCES: dict[str, tuple[tuple[str, ...], Forced]] = {
    "hit": (("defense",), "fail"),
    "defended": (("defense",), "pass"),
    "holds": (("break", "destroy", "heavy"), "pass"),
    "breaks": (("break", "heavy"), "fail"),
    "keeps": (("grip",), "pass"),
    "drops": (("grip",), "fail"),
    "stands": (("stand", "knockdown"), "pass"),
    "falls": (("stand", "knockdown"), "fail"),
}


def outcomes_to_force(outcome: Outcome) -> list[str]:
    """Lists the outcomes that would decide one of these rolls."""
    return [name for name in FORCES if decided_by(outcome, name)]


def decided_by(outcome: Outcome, name: str) -> dict[str, Forced]:
    """The rolls of this outcome that forcing `name` decides."""
    kinds, verdict = FORCES[name]
    return {die_name(roll): verdict for roll in rolls_of(outcome) if roll.name.rpartition(".")[2] in kinds}
