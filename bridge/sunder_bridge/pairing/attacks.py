"""Finds what an attack roll has to do with those before it: whether it repeats one, or follows a feint."""

from sunder_bridge.pairing.readings import alike
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.transaction import Transaction
from sunder_rules import attack_margin_matters


def present_run(transaction: Transaction, attacker: str) -> list[ExchangeRecord]:
    """Gives the attacks that a fighter has just made in one go, oldest first."""
    now = (attacker, transaction.turn_state.run)
    return [one for one in transaction.fresh_exchanges() if (one.attacker, one.run) == now]


def repeated_by(transaction: Transaction, attack: ExchangeRecord, *, lucky: bool) -> list[ExchangeRecord]:
    """Finds the attacks just before this one that it may be meant to replace, oldest first.

    A miss waits for nothing, so it matters here only to someone with Luck, or if it used up a declaration.
    """
    if attack.attack.one_of_several or attack.attacker is None or not (lucky or attack.lands):
        return []
    return [
        earlier
        for earlier in present_run(transaction, attack.attacker)
        if earlier.number < attack.number
        and (
            earlier.lands
            or earlier.attack.declared
            or (lucky and earlier.attack.label == attack.attack.label)
        )
        and not (earlier.defenses or earlier.confirmed or earlier.in_game_aid)
        and (earlier.defender is None or attack.defender is None or earlier.defender == attack.defender)
    ]


def at_stake(repeats: list[ExchangeRecord]) -> tuple[int, ...]:
    """Finds those of some repeated attacks that could come out differently, by which of them count."""
    hits = [attack for attack in repeats if attack.lands]
    if all(_same_result(hits[0], hit) and hit.attack.aim == repeats[0].attack.aim for hit in hits):
        hits = hits[1:]  # Under every answer there is one such blow.
    return tuple(hit.number for hit in hits)


def _same_result(one: ExchangeRecord, other: ExchangeRecord) -> bool:
    first, second = one.attack_result, other.attack_result
    by_as_much = first.margin == second.margin or not attack_margin_matters(one.rules)
    return alike(one, other) and first.critical == second.critical and by_as_much


def feint_before(
    transaction: Transaction, attacker: str, defender: str | None, run: int
) -> FeintRecord | None:
    """Finds the feint that serves a fighter's attacks of this run: his last, if it has served no other."""
    turn_state = transaction.turn_state
    for ruling in reversed(list(transaction.fresh())):
        if isinstance(ruling, ExchangeRecord) and ruling.attacker == attacker and ruling.run < run:
            if not (turn_state.in_combat and ruling.turn == transaction.turn):
                return None
        elif isinstance(ruling, FeintRecord) and ruling.attacker == attacker and ruling.run <= run:
            next_turn = not ruling.at_once and turn_state.round <= ruling.round + 1
            # The tracker is often moved on before the attack that follows an All-Out Attack's feint.
            straight_after = ruling.at_once and ruling.run + 1 == run and turn_state.combatant != attacker
            timely = ruling.turn == transaction.turn or next_turn or straight_after
            return ruling if timely and (defender is None or ruling.defender in (defender, None)) else None
    return None
