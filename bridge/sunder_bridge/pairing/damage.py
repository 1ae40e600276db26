"""Finds the hits that a damage roll from the sheet could be meant for."""

from sunder_bridge.pairing import timing
from sunder_bridge.pairing.readings import MOST_READINGS, Match, alike, lapsed_hits, reading, rolled_hits
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import Fit, Reading, UnpairedRoll
from sunder_bridge.state.table_rolls import RolledDamage
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_damage, awaits_defense


def match_damage(transaction: Transaction, roll: UnpairedRoll, damage: RolledDamage) -> Match:
    """Finds a damage roll's readings, among the attacks that were rolled before it.

    A certain one that is `instead` has its damage already, or needs none. The roll is only kept beside it.
    """
    mine = [
        hit for hit in rolled_hits(transaction) if hit.attacker == roll.token and hit.number < roll.number
    ]
    waiting = list(filter(awaits_damage, mine))
    fitting = [hit for hit in mine if _fits(roll, damage, hit)]
    exact = [hit for hit in fitting if hit in waiting and _same_dice(transaction, damage, hit)]
    served = [hit for hit in fitting if hit not in waiting and hit.takes_damage_roll]
    if exact and _order_decides(transaction, roll, exact, served):
        return Match((reading(roll, exact[0], "waiting"),), certain=True)
    # People roll damage for a blow that was stopped, and those with Luck roll it again.
    explained = any(roll.token in hit.luck if hit.damage else hit.defended for hit in served)
    if (
        served
        and not _from_a_twins_sheet(transaction, roll, damage)
        and (not waiting or (explained and not any(same_row(damage, hit) for hit in waiting)))
    ):
        latest = max(served, key=lambda hit: (hit.run, not hit.damage, hit.number))
        return Match((reading(roll, latest, "instead"),), certain=True)

    likeliest = sorted(waiting, key=lambda hit: (-hit.run, hit not in exact, hit.defended))
    likeliest += [hit for hit in served if not hit.has_damage]
    if not mine:
        lapsed = lapsed_hits(transaction)
        likeliest = [hit for hit in lapsed if hit.attacker == roll.token and awaits_damage(hit)][:1]
    readings = [reading(roll, hit, _how_it_fits(roll, damage, hit)) for hit in likeliest]
    return Match(tuple([*readings, *_from_a_twins_sheet(transaction, roll, damage)][:MOST_READINGS]))


def _how_it_fits(roll: UnpairedRoll, damage: RolledDamage, exchange: ExchangeRecord) -> Fit:
    if not same_row(damage, exchange):
        return "other_row"
    return "waiting" if _fits(roll, damage, exchange) else "other_target"


def _from_a_twins_sheet(transaction: Transaction, roll: UnpairedRoll, damage: RolledDamage) -> list[Reading]:
    """A GM with several orcs may roll one's damage from the sheet of another."""
    return [
        reading(roll, hit, "twin", gm_only=True)
        for hit in reversed(rolled_hits(transaction))
        if hit.attacker != roll.token
        and hit.run == roll.run
        and awaits_damage(hit)
        and damage.label
        and _fits(roll, damage, hit)
    ]


def hit_under_a_drop(
    transaction: Transaction, damage: RolledDamage, roller: str | None, victim: str
) -> ExchangeRecord | None:
    """Finds the attack on a token that damage is for, when it is dropped there and has joined none on him."""
    on_him = [hit for hit in rolled_hits(transaction) if hit.defender == victim and same_row(damage, hit)]
    waiting = [hit for hit in on_him if awaits_damage(hit)]
    found = [hit for hit in waiting if hit.attacker == roller]
    if damage.label:
        latest = [
            hit
            for hit in on_him
            if hit.attacker == roller and not timing.has_attacked_again(transaction, hit)
        ]
        found = found or waiting[::-1] or [hit for hit in latest[::-1] if not _of_another_kind(damage, hit)]
    return next(iter(found), None)


def _of_another_kind(damage: RolledDamage, exchange: ExchangeRecord) -> bool:
    return any(first.kind != damage.kind for first in exchange.damage_rolls_made[:1])


def same_row(damage: RolledDamage, exchange: ExchangeRecord) -> bool:
    """Tells whether damage is that of an attack's row. A roll that names none has only its type to go by."""
    attack = exchange.attack
    if damage.label and attack.label:
        return name_key(damage.label) == name_key(attack.label)
    return not (damage.type and attack.damage_type) or damage.type == attack.damage_type


def is_damage_of(transaction: Transaction, damage: RolledDamage, exchange: ExchangeRecord) -> bool:
    """Tells whether a roll has an attack's row, or else its type and its dice."""
    return same_row(damage, exchange) and _same_dice(transaction, damage, exchange)


def _same_dice(transaction: Transaction, damage: RolledDamage, exchange: ExchangeRecord) -> bool:
    """Typed dice must be the row's. The first release never read a formula, so its clients may send any."""
    typed = damage.formula and not damage.label and transaction.world.prompts
    return not typed or exchange.attack.damage_dice in (None, damage.formula)


def _fits(roll: UnpairedRoll, damage: RolledDamage, exchange: ExchangeRecord) -> bool:
    aimed = not roll.targets or any(map(exchange.may_hit, roll.targets))
    return aimed and same_row(damage, exchange)


def _order_decides(
    transaction: Transaction, roll: UnpairedRoll, exact: list[ExchangeRecord], served: list[ExchangeRecord]
) -> bool:
    """One fighter's several hits on one foe take their damage in the order of their rolls."""
    first, *rest = exact
    if timing.too_late_for_damage(transaction, first, roll) or _queued(transaction, roll, first):
        return False
    # People roll damage for a stopped blow too, and nobody has been asked for the next blow's.
    if (awaits_defense(first) or (first.defended and first.damage_coming)) and any(
        timing.in_one_run(first, hit) and hit.defended and not hit.damage for hit in served
    ):
        return False
    return all(
        timing.in_one_run(first, hit)
        and (first.defender, first.targets) == (hit.defender, hit.targets)
        and first.defended == hit.defended
        and (alike(first, hit) or hit.attack.one_of_several)
        for hit in rest
    )


def _queued(transaction: Transaction, roll: UnpairedRoll, exchange: ExchangeRecord) -> bool:
    """Whether an earlier roll of his that fits this hit just as well is still in question."""
    return any(
        isinstance(earlier, UnpairedRoll)
        and earlier.damage
        and exchange.number < earlier.number < roll.number
        and exchange.number in earlier.about
        and same_row(earlier.damage, exchange)
        for earlier in transaction.questions()
    )


def made_too_soon_for(
    transaction: Transaction, roll: UnpairedRoll, damage: RolledDamage, exchange: ExchangeRecord
) -> bool:
    """Tells whether damage could be meant for an attack that was not yet rolled, or not yet a hit."""
    if exchange.attacker != roll.token or not (awaits_damage(exchange) and same_row(damage, exchange)):
        return False
    # Any attack of his from then on may explain the roll, unless this one follows at once.
    return exchange.run <= roll.run + 1 or not any(
        other.attacker == roll.token and roll.run <= other.run < exchange.run
        for other in transaction.fresh_exchanges()
    )
