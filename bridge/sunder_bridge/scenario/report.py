"""Outcomes as the lines that `sunder resolve` prints for a person."""

from collections.abc import Iterator

from sunder_bridge.text.steps import REMINDERS, describe, fighter_name, item_name
from sunder_rules import SIDES, SLOTS, Exchange, ItemOutcome, Outcome, Repair, RepairOutcome, SideOutcome


def outcome_lines(outcome: Outcome, exchange: Exchange) -> Iterator[str]:
    yield from _working(outcome, exchange)
    yield from (f"  {REMINDERS[reminder]}" for reminder in outcome.reminders)
    yield f"Result: {outcome.result}"
    for side in SIDES:
        after: SideOutcome = getattr(outcome, side)
        if effects := ", ".join(_effects(after)):
            yield f"  {fighter_name(exchange, side)}: {effects}"
        for slot in SLOTS:
            if item := getattr(after, slot):
                yield f"  {item_name(exchange, side, slot)}: {_condition(item)}"


def repair_lines(outcome: RepairOutcome, job: Repair) -> Iterator[str]:
    yield from _working(outcome, job)
    yield f"Result: {outcome.restored:+} HP in {outcome.minutes} minutes"
    yield f"  {item_name(job, 'defender', job.slot)}: {_condition(outcome.item)}"


def _working(outcome: Outcome | RepairOutcome, subject: Exchange | Repair) -> Iterator[str]:
    return (f"  {step.source:<7}{describe(step, subject)}" for step in outcome.steps)


def _effects(after: SideOutcome) -> Iterator[str]:
    if after.injury:
        yield f"{after.injury} injury ({after.injury_type})"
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
    yield from (name for name in ("stunned", "prone", "unconscious") if getattr(after, name))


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
