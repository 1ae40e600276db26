"""Brings the sheets in line with a ruling: the one way in which any ruling is made, revised or undone."""

from collections.abc import Sequence
from dataclasses import replace

from sunder_bridge.protocol.writes import UnmarkWrite
from sunder_bridge.state.effects import Effect, EndPenalty, ItemChange, Push, StartPenalty, Throw
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.stance import TimedPenalty
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, Text


def reconcile(transaction: Transaction, ruling: Ruling, wanted: Sequence[Effect]) -> None:
    """Takes back the ruling's effects that are no longer wanted, then applies those that are new."""
    kept = [effect for effect in ruling.effects if effect in wanted]
    dropped = [effect for effect in reversed(ruling.effects) if effect not in wanted]
    added = [effect for effect in wanted if effect not in ruling.effects]
    ruling.clear_refusal()
    if not dropped and not added:
        return
    if transaction.settings.preview:
        # Nothing would be written, and our records must never say more than the sheets do.
        raise Refused("refusal-preview")
    transaction.effects_before.setdefault(ruling.number, ruling.effects)
    transaction.need(*(effect.token for effect in dropped + added))
    skipped = []
    for effect in dropped:
        skipped.append(_take_back(transaction, effect))
        if skipped[-1] and isinstance(effect, Push) and isinstance(ruling, ExchangeRecord):
            ruling.note_walked_away()
            added = [other for other in added if not isinstance(other, Push)]
    for effect in added:
        if fighter := transaction.fighter(effect.token):
            made = (
                replace(effect, made=transaction.event_number) if isinstance(effect, ItemChange) else effect
            )
            kept.append(made.apply(fighter))
    ruling.note_effects(tuple(kept), tuple(dict.fromkeys(filter(None, skipped))), transaction.event_number)


def _take_back(transaction: Transaction, effect: Effect) -> Text | None:
    """Reverts an effect, and says what had to be left alone."""
    fighter = transaction.fighter(effect.token)
    if fighter is None:
        unmark(transaction, effect)
        return Message("skipped-token")
    if isinstance(effect, ItemChange) and _pass_to_later_change(transaction, effect):
        return Message("skipped-item", name=fighter.name, item=effect.name)
    if isinstance(effect, EndPenalty):
        effect = replace(effect, ended=tuple(beat for beat in effect.ended if _stands(transaction, beat)))
    return effect.revert(fighter)


def _stands(transaction: Transaction, beat: TimedPenalty) -> bool:
    """Whether the ruling that gave this penalty still does."""
    ruling = transaction.ruling(beat.ruling)
    return ruling is not None and any(
        isinstance(effect, StartPenalty) and effect.penalty.kind == "beat" for effect in ruling.effects
    )


def unmark(transaction: Transaction, effect: Effect) -> None:
    """Removes the marker of a fall that is on no sheet. Other markers follow their sheets."""
    marker = effect.after.get("marker") if isinstance(effect, ItemChange) else None
    if marker := effect.piece.marker if isinstance(effect, Throw) and not effect.back else marker:
        transaction.extras.append(UnmarkWrite(id=transaction.write_id(), marker=marker, near=effect.token))


def _pass_to_later_change(transaction: Transaction, undone: ItemChange) -> bool:
    """If a change was made on top of this one, it now goes back to what this one found."""
    later = [
        (effect, other)
        for other in transaction.newest_first()
        for effect in other.effects
        if isinstance(effect, ItemChange)
        and effect.made > undone.made
        and (effect.token, effect.item, effect.before) == (undone.token, undone.item, undone.after)
    ]
    if later:
        heir, owner = min(later, key=lambda pair: pair[0].made)
        transaction.edit(owner).rebase_effect(heir, replace(heir, before=undone.before))
    return bool(later)


def dependents_of(transaction: Transaction, ruling: Ruling) -> list[Ruling]:
    """Finds the later rulings that used something which this one changed, directly or not; newest first."""
    changed = _changes(ruling)
    later = [other for other in transaction.newest_first() if other.effects and other.since > ruling.since]
    resting: list[Ruling] = []
    for other in sorted(later, key=lambda other: other.since):
        if changed & (_changes(other) | _reads(other)):
            resting.append(other)
            changed |= _changes(other)
    return resting[::-1]


def _changes(ruling: Ruling) -> set[tuple[str | None, str]]:
    return {(effect.token, effect.subject) for effect in ruling.effects if effect.subject}


def _reads(ruling: Ruling) -> set[tuple[str | None, str]]:
    if not isinstance(ruling, ExchangeRecord) or ruling.snapshots is None:
        return set()
    sides = zip((ruling.attacker, ruling.defender), ruling.snapshots, strict=True)
    return {
        (token, wear.id) for token, snapshot in sides for wear in snapshot.wear if wear.id in ruling.items
    }
