"""Finds the damage roll that a later one follows up, as a flaming sword's burn follows its cut."""

from typing import NamedTuple

from sunder_bridge.pairing.readings import rolled_hits
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.table_rolls import RolledDamage
from sunder_bridge.state.transaction import Transaction


class Carrier(NamedTuple):
    """A damage roll, and the ruling that holds it."""

    holder: ExchangeRecord | UnpairedRoll
    damage: RolledDamage


def holding(transaction: Transaction, message: str) -> list[Carrier]:
    """Finds each ruling that holds this message, as a damage roll or as one's follow-up; newest first."""
    found = []
    for ruling in transaction.newest_first():
        if isinstance(ruling, ExchangeRecord | UnpairedRoll):
            found += [Carrier(ruling, damage) for damage in _rolls_of(ruling) if damage.holds(message)]
    return found


def _rolls_of(ruling: ExchangeRecord | UnpairedRoll) -> tuple[RolledDamage, ...]:
    if isinstance(ruling, ExchangeRecord):
        return ruling.damage_rolls_made
    return (ruling.damage,) if ruling.damage else ()


def carriers_of(
    transaction: Transaction,
    roller: str,
    damage: RolledDamage,
    follows: str | None,
    named: ExchangeRecord | None,
) -> list[Carrier]:
    """Finds the roll that this one follows up, wherever it is held. The link of `named` made it."""
    if damage.type is None:
        return []
    if follows:
        return [one for one in holding(transaction, follows) if _roller(one) in (roller, None)]
    latest = _latest_roll(named) if named else _latest_from_the_sheet(transaction, roller, damage)
    if latest is None or latest.damage.type in (damage.type, None) or _roller(latest) != roller:
        return []
    return [] if _is_the_blow_itself(damage, latest) else holding(transaction, latest.damage.message)


def _is_the_blow_itself(damage: RolledDamage, carrier: Carrier) -> bool:
    """The attack's own damage follows up nothing, though a roll of another type was put there first."""
    return isinstance(carrier.holder, ExchangeRecord) and damage.type == carrier.holder.attack.damage_type


def _roller(carrier: Carrier) -> str | None:
    holder = carrier.holder
    return holder.attacker if isinstance(holder, ExchangeRecord) else holder.token


def _latest_roll(holder: ExchangeRecord | UnpairedRoll) -> Carrier | None:
    rolls = _rolls_of(holder)
    return Carrier(holder, rolls[-1]) if rolls else None


def _latest_from_the_sheet(transaction: Transaction, roller: str, damage: RolledDamage) -> Carrier | None:
    """His last roll from the same row. One that names no row must be of a type that an attack awaits."""
    hits = [hit for hit in rolled_hits(transaction) if hit.attacker == roller]
    if not damage.label:
        awaiting = [
            hit
            for hit in hits
            if hit.run == hits[-1].run
            and hit.damage
            and damage.type in hit.attack.follow_up_types
            and all(one.type != damage.type for one in hit.damage.follow_ups)
        ]
        return Carrier(awaiting[0], awaiting[0].damage) if len(awaiting) == 1 and awaiting[0].damage else None
    loose = [one for one in transaction.questions() if isinstance(one, UnpairedRoll) and one.token == roller]
    holders: list[ExchangeRecord | UnpairedRoll] = [*hits, *loose]
    same_row = [
        carrier
        for carrier in filter(None, map(_latest_roll, holders))
        if name_key(_label(carrier)) == name_key(damage.label)
    ]
    return max(same_row, key=lambda one: one.holder.number, default=None)


def _label(carrier: Carrier) -> str:
    holder = carrier.holder
    return carrier.damage.label or (isinstance(holder, ExchangeRecord) and holder.attack.label) or ""
