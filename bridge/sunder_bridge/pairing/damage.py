"""Finds the hits that a damage roll from the sheet could be meant for."""

from itertools import takewhile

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
    fitting = [hit for hit in mine if _fits(roll, damage, hit) and _same_dice(transaction, damage, hit)]
    exact = [hit for hit in fitting if hit in waiting]
    served = [hit for hit in fitting if hit not in waiting and hit.takes_damage_roll]
    if exact and _order_decides(transaction, roll, exact, served) and not _disputed(damage, exact, waiting):
        return Match((reading(roll, exact[0], "waiting"),), certain=True)
    # People roll damage for a blow that was stopped, and those with Luck roll it again.
    explained = any(roll.token in hit.luck if hit.damage else hit.defended for hit in served)
    if (
        served
        and not _from_a_twins_sheet(transaction, roll, damage)
        and (not waiting or (explained and not any(same_row(damage, hit) for hit in waiting)))
    ):
        return Match((reading(roll, max(served, key=_likelier), "instead"),), certain=True)

    likeliest = sorted(waiting, key=lambda hit: (-hit.run, hit not in exact, hit.defended))
    likeliest += [hit for hit in served if not hit.has_damage]
    if not mine:
        lapsed = lapsed_hits(transaction)
        likeliest = [hit for hit in lapsed if hit.attacker == roll.token and awaits_damage(hit)][:1]
    readings = [reading(roll, hit, _how_it_fits(roll, damage, hit)) for hit in likeliest]
    return Match(tuple([*readings, *_from_a_twins_sheet(transaction, roll, damage)][:MOST_READINGS]))


def _likelier(served: ExchangeRecord) -> tuple[int, bool, int]:
    """Orders the hits that need no damage: his latest run, and in it, one that has had no roll."""
    return served.run, not served.damage, served.number


def rerolled_by(transaction: Transaction, roll: UnpairedRoll, damage: RolledDamage) -> ExchangeRecord | None:
    """Finds the hit whose damage this may be again, by Luck, whatever else it may be."""
    rolled = (
        hit
        for hit in reversed(rolled_hits(transaction))
        if hit.attacker == roll.token and hit.damage and roll.token in hit.luck and not hit.defended
    )
    return next((hit for hit in rolled if hit.run == roll.run and _fits(roll, damage, hit)), None)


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
    transaction: Transaction, damage: RolledDamage, roller: str | None, victim: str, *, placed: bool = False
) -> ExchangeRecord | None:
    """Finds the attack on a token that damage is for, when it is dropped there and has joined none on him.

    A roll that is `placed` has an attack of its own, and leaves it for none that the table has left behind.
    """
    on_him = [
        hit
        for hit in rolled_hits(transaction)
        if hit.defender == victim
        and same_row(damage, hit)
        and not (placed and timing.left_behind(transaction, hit))
    ]
    waiting = [hit for hit in on_him if awaits_damage(hit)]
    found = [hit for hit in waiting if hit.attacker == roller] or (waiting[::-1] if damage.label else [])
    served = [
        hit
        for hit in on_him
        if hit.attacker == roller
        and (damage.label or damage.formula == hit.attack.damage_dice)
        and not (timing.has_attacked_again(transaction, hit) or _of_another_kind(damage, hit))
    ]
    return found[0] if found else max(served, key=_likelier, default=None)


def has_an_attack(transaction: Transaction, damage: RolledDamage, roller: str | None) -> bool:
    """Tells whether a roll could be the damage of some blow of its roller's that is in play."""
    return any(
        hit.attacker == roller and not hit.attack.ranged and is_damage_of(transaction, damage, hit)
        for hit in rolled_hits(transaction)
    )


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
    # One who has left his target on the wrong foe for the attack may well leave it there.
    aimed = not roll.targets or any(map(exchange.may_hit, roll.targets)) or roll.targets == exchange.targets
    return aimed and same_row(damage, exchange)


def _order_decides(
    transaction: Transaction, roll: UnpairedRoll, exact: list[ExchangeRecord], served: list[ExchangeRecord]
) -> bool:
    """One fighter's several hits on one foe take their damage in the order of their rolls."""
    first, *rest = exact
    if timing.too_late_for_damage(transaction, first, roll) or _queued(transaction, roll, first):
        return False
    # If it is not known that he attacked twice, a second roll may as well be the first again, by Luck.
    if not first.attack.one_of_several and any(
        roll.token in hit.luck and hit.damage and timing.in_one_run(first, hit) for hit in served
    ):
        return False
    # A hit that is in question may prove to be on another foe, and this roll only a second click.
    if first.held == "asking" and any(hit.damage and timing.in_one_run(first, hit) for hit in served):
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


def _disputed(damage: RolledDamage, exact: list[ExchangeRecord], waiting: list[ExchangeRecord]) -> bool:
    """Whether it is too soon to choose among his hits with that row, since their defenses are not in."""
    first = exact[0]
    others = [hit for hit in waiting if hit is not first and hit.run == first.run and same_row(damage, hit)]
    elsewhere = [hit for hit in others if hit not in exact]
    if elsewhere and (first.defender is None or awaits_defense(first)):
        return True
    return any(hit.held == "asking" for hit in (*elsewhere, first) if others)


def _queued(transaction: Transaction, roll: UnpairedRoll, exchange: ExchangeRecord) -> bool:
    """Whether an earlier roll of his that fits this hit just as well is still in question."""
    return any(
        isinstance(earlier, UnpairedRoll)
        and earlier.damage
        and earlier.number < roll.number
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
    if not timing.begins_another_go(transaction, exchange, roll):
        return True
    # He may have rolled ahead while he waited for one other fighter, unless he had just attacked himself.
    exchanges = (one for one in transaction.newest_first() if isinstance(one, ExchangeRecord))
    since = takewhile(lambda one: one.run >= roll.run, exchanges)
    return exchange.run <= roll.run + timing.RUNS_TO_MOVE_ON and not any(
        one.attacker == roll.token and one.run < exchange.run for one in since
    )
