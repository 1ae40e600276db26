"""Finds whether an attack roll may repeat those before it, and what hangs on that."""

from sunder_bridge.pairing.readings import alike
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense
from sunder_rules import attack_margin_matters
from sunder_rules.book.luck import REROLLS


def present_run(transaction: Transaction, attacker: str) -> list[ExchangeRecord]:
    """Gives the attacks that a fighter has just made in one go, oldest first."""
    now = (attacker, transaction.turn_state.run)
    return [one for one in transaction.fresh_exchanges() if (one.attacker, one.run) == now]


def may_be_a_slip(transaction: Transaction, hit: ExchangeRecord) -> bool:
    """Tells whether a hit may be no attack at all, since he has rolled more often than he was seen to attack.

    Two hits on one foe are no such case: one of them stands, and the roller is asked which.
    """
    others = [
        one
        for one in transaction.fresh()
        if isinstance(one, ExchangeRecord | FeintRecord)
        and (one.attacker, one.run) == (hit.attacker, hit.run)
        and one.number != hit.number
        and not (one if one.number > hit.number else hit).attack.one_of_several
    ]
    by_luck = hit.attacker in hit.luck and len(others) == REROLLS
    return not hit.overridden and any(_counts_instead(one, hit, by_luck=by_luck) for one in others)


def _counts_instead(other: ExchangeRecord | FeintRecord, hit: ExchangeRecord, *, by_luck: bool) -> bool:
    """Whether the other roll may be the one that he meant."""
    if isinstance(other, FeintRecord):
        return not other.at_once
    if on_one_foe(other, hit):
        return not (other.lands or (by_luck and alike(other, hit)))
    # He may have turned to the right foe. Of two real attacks, the first is met first.
    return other.number > hit.number and not awaits_defense(other)


def repeated_by(transaction: Transaction, attack: ExchangeRecord, *, lucky: bool) -> list[ExchangeRecord]:
    """Finds the attacks just before this one that it may be meant to replace, oldest first.

    A miss waits for nothing, so it matters here only to someone with Luck, or if it used up a declaration.
    That may have been spent on the wrong foe, so then the targets need not agree.
    A miss may also replace a hit that would be written with no further roll.
    """
    if attack.attack.one_of_several or attack.attacker is None:
        return []
    return [
        earlier
        for earlier in present_run(transaction, attack.attacker)
        if earlier.number < attack.number
        and (lucky or attack.lands or earlier.held == "lone")
        and (
            earlier.lands
            or earlier.attack.declared
            or (lucky and earlier.attack.label == attack.attack.label)
        )
        and not (earlier.defenses or earlier.confirmed or earlier.in_game_aid)
        and (on_one_foe(earlier, attack) or (earlier.attack.declared and not attack.attack.declared))
    ]


def on_one_foe(one: ExchangeRecord, other: ExchangeRecord) -> bool:
    """Tells whether two attacks may have the same target."""
    return one.defender is None or other.defender is None or one.defender == other.defender


def at_stake(repeats: list[ExchangeRecord]) -> tuple[int, ...]:
    """Finds those of some repeated attacks that could come out differently, by which of them count."""
    hits = [attack for attack in repeats if attack.lands]
    alone = any(not (hit.takes_damage_roll or awaits_defense(hit)) for hit in hits)
    if not alone and all(
        _same_result(hits[0], hit) and hit.attack.aim == repeats[0].attack.aim for hit in hits
    ):
        hits = hits[1:]  # Under every answer there is one such blow.
    return tuple(hit.number for hit in hits)


def _same_result(one: ExchangeRecord, other: ExchangeRecord) -> bool:
    first, second = one.attack_result, other.attack_result
    by_as_much = first.margin == second.margin or not attack_margin_matters(one.rules)
    return alike(one, other) and first.critical == second.critical and by_as_much


def changes_what_is_written(repeats: list[ExchangeRecord], kept: ExchangeRecord) -> bool:
    """Tells whether keeping this one of some repeated attacks would change anything that has been applied."""
    written = [attack for attack in repeats if attack.has_written]
    return len(written) > 1 or any(not (kept.lands and _same_result(attack, kept)) for attack in written)
