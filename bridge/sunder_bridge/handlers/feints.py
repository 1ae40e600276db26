"""Feints: telling one from an attack, the foe's resistance, and bringing its margin to the right defenses."""

from collections.abc import Container

from sunder_bridge.cards.feint import feint_card
from sunder_bridge.handlers import intake
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing.attacks import present_run
from sunder_bridge.protocol.events import RollEvent, SuccessRoll
from sunder_bridge.rulings.dice import throw, waits_on_a_button
from sunder_bridge.rulings.feint import feint_before, level_against_a_feint, resistance
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.interface import DieKey
from sunder_bridge.state.table_rolls import AttackRoll
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message
from sunder_rules import FEINT_ROLL


def is_feinting(transaction: Transaction, attacker: TokenState) -> bool:
    """Tells whether a roll is the feint that his maneuver calls for, and not the attack after it."""
    if attacker.maneuver not in ("feint", "all_out_attack_feint") or present_run(transaction, attacker.uuid):
        return False
    last = feint_before(transaction, attacker.uuid, transaction.turn_state.run)
    if last is None or last.turn == transaction.turn or last.at_once:
        return last is None
    # People leave the maneuver as it was, and seldom feint again while the last one is still good.
    return attacker.maneuver == "all_out_attack_feint" or last.penalty == 0


def open_feint(
    transaction: Transaction,
    attack: AttackRoll,
    attacker: TokenState,
    defender: TokenState | None,
    *,
    hidden: bool,
    served: ExchangeRecord | None = None,
    instead_of: ExchangeRecord | None = None,
) -> FeintRecord:
    """Adds a feint, and has the foe resist it. One that has `served` an attack serves no other."""
    settings, turn_state = transaction.settings, transaction.turn_state
    feint = FeintRecord(
        number=turn_state.next_number,
        card=transaction.new_card,
        changed=transaction.event_number,
        preset=settings.preset,
        switches=dict(settings.switches),
        attacker=attacker.uuid,
        names=(attacker.name, Message("card-no_one")),
        attack=attack,
        turn=transaction.turn,
        round=turn_state.round,
        run=turn_state.run,
        at_once=attacker.maneuver == "all_out_attack_feint",
        secret=hidden or attacker.view.hidden,
    )
    feint = transaction.put_in_place_of(instead_of, feint) if instead_of else transaction.add(feint)
    if served is None:
        transaction.keep_fresh(feint)
    if defender:
        aim_feint(feint, defender)
    update_feint(transaction, feint)
    return feint


def aim_feint(feint: FeintRecord, defender: TokenState) -> None:
    """Makes a token the foe of a feint."""
    feint.retarget(defender.uuid, defender.name, level_against_a_feint(defender))
    if defender.view.hidden:
        feint.conceal()


def takes_as_resistance(
    transaction: Transaction, event: RollEvent, roll: SuccessRoll, roller: TokenState
) -> bool:
    """Takes a weapon's row, rolled by the foe during the feinter's own turn, as his side of the contest."""
    for feint in transaction.fresh():
        if (
            isinstance(feint, FeintRecord)
            and (FEINT_ROLL.name, roller.uuid) in feint.rolls.waiting
            and feint.attacker in (event.targets or [feint.attacker])
            and (feint.turn, feint.attacker) == (transaction.turn, transaction.turn_state.combatant)
        ):
            mine = transaction.edit(feint)
            if event.hidden:
                mine.conceal()
            mine.take_own_roll(FEINT_ROLL.name, event.id, roll.total, roll.target - feint.level)
            update_feint(transaction, mine)
            return True
    return False


def update_feint(transaction: Transaction, feint: FeintRecord, released: Container[str] = ()) -> None:
    """Has the foe resist a feint if he must, redraws its card, and tells the attacks that follow it."""
    log, name = feint.rolls.with_waiting(()), FEINT_ROLL.name
    if feint.penalty is None and (foe := transaction.fighter(feint.defender)):
        request, by_a_player = resistance(feint), foe.is_player
        if name not in released and waits_on_a_button(transaction, request, by_a_player=by_a_player):
            log = log.with_waiting(((name, foe.uuid),)).left_to(foe.uuid, name, request)
        else:
            key = DieKey(feint.number, name, log.attempts.get(name, 0))
            log = log.with_totals({name: throw(transaction, key, request.formula)})
    feint.note_rolls(log)
    feint.note_change(transaction.event_number)
    transaction.show(feint, feint_card(feint, transaction.world))
    for found in transaction.newest_first():
        if not isinstance(found, ExchangeRecord) or found.undone:
            continue
        served = (found.feint, found.defender) == (feint.number, feint.defender)
        if served and found.feint_penalty != feint.penalty and not found.has_written:
            exchange = transaction.edit(found)
            exchange.note_feint(feint.number, feint.penalty)
            if defender := transaction.fighter(exchange.defender):
                exchange.rescore_defenses(
                    tuple(intake.facing(one, defender, exchange) for one in exchange.defenses)
                )
                update_exchange(transaction, exchange)
