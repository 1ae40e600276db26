"""Outcomes as the lines that `sunder resolve` prints for a person."""

from collections.abc import Iterator

from sunder_bridge.text.catalog import english
from sunder_bridge.text.steps import Narrator, reminder
from sunder_rules import (
    CONDITIONS,
    SIDES,
    SLOTS,
    Exchange,
    ItemOutcome,
    Outcome,
    Repair,
    RepairOutcome,
    SideOutcome,
)


def outcome_lines(outcome: Outcome, exchange: Exchange) -> Iterator[str]:
    """Gives an exchange's working, then what came of it."""
    say, narrator = english().say, Narrator(exchange)
    yield from _working(outcome, exchange)
    yield from (f"  {say(reminder(name))}" for name in outcome.reminders)
    yield f"Result: {outcome.result}"
    for side in SIDES:
        after: SideOutcome = getattr(outcome, side)
        if effects := ", ".join(_effects(after)):
            yield f"  {say(narrator.fighter(side))}: {effects}"
        for slot in SLOTS:
            if item := getattr(after, slot):
                yield f"  {say(narrator.item(side, slot))}: {_condition(item)}"


def repair_lines(outcome: RepairOutcome, job: Repair) -> Iterator[str]:
    """Gives a repair's working, then what came of it."""
    yield from _working(outcome, job)
    yield f"Result: {outcome.restored:+} HP in {outcome.minutes} minutes"
    yield f"  {english().say(Narrator(job).item('defender', job.slot))}: {_condition(outcome.item)}"


def _working(outcome: Outcome | RepairOutcome, subject: Exchange | Repair) -> Iterator[str]:
    say, narrator = english().say, Narrator(subject)
    return (f"  {step.source:<7}{say(narrator.step(step))}" for step in outcome.steps)


def _effects(after: SideOutcome) -> Iterator[str]:
    if after.injury:
        yield f"{after.injury} injury ({after.injury_type})"
    if after.follow_up_injury:
        yield f"{after.follow_up_injury} more from the follow-up"
    if after.fp_lost:
        yield f"{after.fp_lost} FP lost"
    if after.hp_lost and after.hp is not None:
        yield f"down to {after.hp} HP"
    if after.crippled:
        yield f"{after.crippled} {'destroyed' if after.part_destroyed else 'crippled'}"
    if after.knockback:
        yield f"knocked back {after.knockback} yd."
    if after.penalty:
        yield f"-{after.penalty} to defend"
    if after.control_points:
        yield f"{after.control_points} CP gained"
    if after.armor_wear:
        yield f"{after.armor_wear} armor wear"
    yield from (name for name in CONDITIONS if getattr(after, name))
    if after.hp_lost:
        yield from (
            name.replace("_", " ") for name in ("reeling", "mortal_wound", "dead") if getattr(after, name)
        )


def _condition(item: ItemOutcome) -> str:
    notes = [
        f"{item.hp}/{item.max_hp} HP",
        item.state != "sound" and item.state,
        item.remnant and f"now a {item.remnant}",
        item.hold != "ready" and item.hold,
        item.flung and f"flung {item.flung} yd.",
        item.stuck and "stuck",
    ]
    return ", ".join(str(note) for note in notes if note)
