"""Why an exchange came out as it did: the few steps of its working that belong on the card's face."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Figure, Message
from sunder_rules import Rolled, Side, Step

_REWORDED = {
    "defense.fails", "threshold.square", "shield.struck", "margins.shifted", "rebound", "clash.lands",
    "item.breaks", "item.destroyed", "strain.over",
    "strain.breaks", "strain.shatters", "heavy.odds", "grip.unready", "grip.dropped", "beat.resists",
    "disarm.contest", "armor.stopped", "armor.blunt_trauma", "edge.converted", "backfire.strikes_limb",
    "knockback", "knockback.doubled", "stand.falls", "limb.crippled", "knockdown.stunned",
    "knockdown.unconscious", "death.dies", "death.mortal_wound",
}  # fmt: skip
"""Each has the sentence `why-KEY`."""
_AS_IN_THE_WORKING = {
    "attack.critical", "attack.no_target", "defense.no_block", "clash.exposed", "margins.fumble",
    "threshold.braced", "item.obliterated", "item.stump", "heavy.too_heavy", "shield.through",
    "beat.unopposed", "beat.spoiled", "beat.disarmed", "disarm.strapped", "backfire.on_armor",
    "backfire.hits_self", "death.past_saving", "death.unnatural",
}  # fmt: skip
_TELL_THE_DEFENSE = ("threshold.square", "shield.struck", "margins.shifted")
_ONLY_BEFORE = {
    "margins.shifted": ("item.injured", "item.diffuse"),
    "strain.over": ("strain.breaks", "strain.shatters"),
}
"""These explain nothing unless one of those befalls the same item."""


class Narrated(NamedTuple):
    """A step, with its sentence in the working."""

    step: Step
    told: Message


def is_a_reason(step: Step, steps: Sequence[Narrated]) -> bool:
    """Tells whether a step explains what came of the exchange."""
    if sequels := _ONLY_BEFORE.get(step.key):
        return any(one.key in sequels and (one.side, one.item) == (step.side, step.item) for one, _ in steps)
    return step.key in _REWORDED or step.key in _AS_IN_THE_WORKING


def as_reason(narrated: Narrated, steps: Sequence[Narrated], known: Set[Side]) -> Message | None:
    """Words such a step for a reader who may see the figures of the `known` sides, if he may be told it."""
    step, told = narrated
    key, figures = f"why-{step.key.replace('.', '-')}", dict(told.figures)
    shows = step.reveals | ({"defender"} if step.key in _TELL_THE_DEFENSE else set())
    if not shows <= known:
        names = {name: figures[name] for name in ("who", "foe", "item", "striker")}
        return Message(f"{key}_vague", **names) if english().has(f"{key}_vague") else None
    if step.key in _AS_IN_THE_WORKING:
        return told
    if step.key in _TELL_THE_DEFENSE:
        figures |= _of_the_rolls(steps, known)
    return Message(key, result=_result(step.roll), **figures)


def _of_the_rolls(steps: Sequence[Narrated], known: Set[Side]) -> dict[str, Figure]:
    """How the attack and the defense went, which are earlier steps than the one that they led to."""
    figures: dict[str, Figure] = {"needed": ""}
    for step, told in steps:
        if not step.reveals <= known:
            continue
        if step.key == "attack.hits":
            figures["attacked"] = _result(step.roll)
        elif step.key == "defense.succeeds":
            figures |= {"defense": dict(told.figures)["defense"], "defended": _result(step.roll)}
        elif step.key == "threshold":
            figures["needed"] = Message("why-needed", margin=int(step.figures["threshold"]) + 1)
    return figures


def _result(roll: Rolled | None) -> Figure:
    """How a roll went, such as `was made by 4`; or for one that is no success roll, its total."""
    if roll is None or roll.check is None:
        return (roll and roll.total) or 0
    passed, margin, critical = roll.check
    if roll.forced:
        return Message("why-ruled_success" if passed else "why-ruled_failure")
    if critical and not passed:
        return Message("why-fumbled")
    return Message("why-made" if passed else "why-failed", margin=abs(margin))
