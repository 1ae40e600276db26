"""An attack roll: it opens an exchange, unless it is a feint or resists one."""

from dataclasses import replace

from sunder_bridge.handlers import feints, intake, questions, repeats, runs
from sunder_bridge.handlers.joining import aim_at, note_failure, offer_damage, open_exchange, taking_a_roll
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing.attacks import may_be_a_slip, present_run
from sunder_bridge.protocol.events import RollEvent, SuccessRoll
from sunder_bridge.sheets.rolls import is_dual_weapon, is_off_hand, is_rapid_strike
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.table_rolls import AttackRoll
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_rules import attacks_allowed


def on_attack(transaction: Transaction, event: RollEvent, roll: SuccessRoll, attacker: TokenState) -> None:
    """Takes a roll that was made on an attack's row."""
    if not roll.ranged and feints.takes_as_resistance(transaction, event, roll, attacker):
        return
    targets = [token for token in event.targets if token != attacker.uuid and token not in event.absent]
    defender = transaction.fighter(targets[0]) if len(targets) == 1 else None
    runs.on_attack(transaction, attacker)
    note_failure(attacker, failed=False)
    note_failure(defender, failed=False)
    is_feint = not roll.ranged and feints.is_feinting(transaction, attacker)
    attack = intake.read_attack(transaction, event, roll, attacker, defender)
    if is_feint and attack.aim.kind == "strike":
        feints.open_feint(transaction, attack, attacker, defender, hidden=event.hidden)
        return
    attack = replace(attack, one_of_several=_may_attack_again(transaction, roll, attacker))
    exchange = open_attack(transaction, attack, attacker, defender, () if defender else tuple(targets))
    if event.hidden:
        exchange.conceal(blind=intake.is_blind(event, attacker))
    _doubt_hits_beyond_defense(transaction, exchange, attacker)
    repeats.ask_if_repeated(transaction, exchange, attacker)
    questions.ask_about_loose_rolls(transaction, exchange)
    update_exchange(transaction, exchange)


def _doubt_hits_beyond_defense(
    transaction: Transaction, newest: ExchangeRecord, attacker: TokenState
) -> None:
    """No defense will show that such a hit was meant, so nothing is written on the attack roll alone."""
    for hit in present_run(transaction, attacker.uuid):
        if not hit.lands or hit.has_written or not (hit.undefended or hit.denies_defense):
            continue
        if may_be_a_slip(transaction, hit):
            transaction.edit(hit).wait_for_apply()
        if hit.number == newest.number and not hit.takes_damage_roll and transaction.world.prompts:
            newest.hold("lone")


def open_attack(
    transaction: Transaction,
    attack: AttackRoll,
    attacker: TokenState,
    defender: TokenState | None,
    targets: tuple[str, ...] = (),
    *,
    instead_of: FeintRecord | None = None,
) -> ExchangeRecord:
    """Adds the exchange of an attack that was rolled, and puts it in play. Update it afterwards."""
    exchange = taking_a_roll(
        transaction, open_exchange(transaction, attack, attacker, targets, instead_of=instead_of)
    )
    offer_damage(exchange, attacker)
    transaction.keep_fresh(exchange)
    if defender:
        aim_at(transaction, exchange, defender)
    return exchange


def _may_attack_again(transaction: Transaction, roll: SuccessRoll, attacker: TokenState) -> bool:
    """Whether his maneuver, his modifiers or his traits give him this attack, as well as those before it."""
    made = present_run(transaction, attacker.uuid)
    other_hand = is_off_hand(roll.modifiers) and not any(one.attack.label == roll.label for one in made)
    allowed = attacks_allowed(
        extra_attacks=attacker.sheet.traits.extra_attacks,
        double=attacker.maneuver == "all_out_attack_double",
        rapid_strike=is_rapid_strike(roll.modifiers),
        dual_weapon=is_dual_weapon(roll.modifiers) or (other_hand and bool(made)),
    )
    # The first of the two may be the only one that has the modifier.
    promised = len(made) == 1 and made[0].attack.one_of_several
    return promised or (allowed > 1 and len(made) < allowed)
