"""Finds the rulings that rest on another."""

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.transaction import Transaction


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
