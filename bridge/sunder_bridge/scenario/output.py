"""Outcomes as the JSON that `sunder resolve --json` prints."""

from collections.abc import Iterable

from sunder_bridge.text.catalog import english
from sunder_bridge.text.steps import Narrator
from sunder_rules import (
    SIDES,
    SLOTS,
    Exchange,
    Fighter,
    ItemOutcome,
    Outcome,
    Repair,
    RepairOutcome,
    Rolled,
    SideOutcome,
    Step,
    item_dr,
    item_hp,
)

Json = dict[str, object]


def outcome_json(outcome: Outcome, exchange: Exchange) -> Json:
    """Gives an exchange's outcome, with its rolls and its working."""
    return {
        "result": outcome.result,
        "threshold": outcome.threshold,
        **{side: _side(getattr(outcome, side), getattr(exchange, side)) for side in SIDES},
        "reminders": list(outcome.reminders),
        "rolls": _rolls(outcome.rolls),
        "steps": [_step(step, exchange) for step in outcome.steps],
    }


def repair_json(outcome: RepairOutcome, job: Repair) -> Json:
    """Gives a repair's outcome, with its rolls and its working."""
    return {
        "restored": outcome.restored,
        "minutes": outcome.minutes,
        "parts_percent": outcome.parts_percent,
        "defender": {job.slot: outcome.item._asdict()},
        "rolls": _rolls(outcome.rolls),
        "steps": [_step(step, job) for step in outcome.steps],
    }


def natural_weapons(fighter: Fighter) -> dict[str, ItemOutcome]:
    """Gives a fighter's natural weapons as they came, since the rules do nothing to them."""
    weapons = {"weapon": fighter.weapon, "second_weapon": fighter.second_weapon}
    return {
        slot: ItemOutcome(item_hp(weapon) - weapon.lost, item_hp(weapon), item_dr(weapon))
        for slot, weapon in weapons.items()
        if weapon and weapon.kind == "natural"
    }


def _side(outcome: SideOutcome, fighter: Fighter) -> Json:
    fields = outcome._asdict() | natural_weapons(fighter)
    items = {slot: fields.pop(slot) for slot in SLOTS}
    return fields | {slot: item._asdict() for slot, item in items.items() if item}


def _rolls(rolls: Iterable[Rolled]) -> Json:
    by_name: dict[str, list[Rolled]] = {}
    for roll in rolls:
        by_name.setdefault(roll.name, []).append(roll)
    return {name: _roll(made) for name, made in by_name.items()}


def _roll(made: list[Rolled]) -> Json:
    last = made[-1]
    fields: Json = {"formula": str(last.formula), "total": last.total}
    if last.check:
        fields |= {"target": last.target, **last.check._asdict()}
    if last.forced:
        fields["forced"] = last.forced
    if len(made) > 1:
        fields["totals"] = [roll.total for roll in made]
    return fields


def _step(step: Step, subject: Exchange | Repair) -> Json:
    return {
        "key": step.key,
        "source": step.source,
        "side": step.side,
        "item": step.item,
        "figures": dict(step.figures),
        "text": english().say(Narrator(subject).step(step)),
    }
