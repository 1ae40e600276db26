"""Opens an exchange, and gives it its defender, its defense and its damage, once each is beyond doubt."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sunder_bridge.handlers import intake
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing.follow_ups import Carrier
from sunder_bridge.protocol.events import RollEvent
from sunder_bridge.rulings import offered_rolls
from sunder_bridge.rulings.feint import feint_before
from sunder_bridge.rulings.inputs import snapshot_of
from sunder_bridge.state.adjustments import YES, Adjustments
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.settings import check_rules, default_location
from sunder_bridge.state.table_rolls import AttackRoll, DefenseRoll, RolledDamage
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_resistance
from sunder_bridge.text.message import Message

LONG_GAP_SECONDS = 120
"""A roll that waited longer than this for the link is shown to the GM, not applied."""
QUEUED_SECONDS = 7
"""A roll that waited longer than its dice can tumble was made while the link was down."""


def open_exchange(
    transaction: Transaction,
    attack: AttackRoll,
    attacker: TokenState | None,
    targets: tuple[str, ...] = (),
    *,
    instead_of: FeintRecord | None = None,
) -> ExchangeRecord:
    """Adds an exchange under the rules now in force. Raises RulesError if the settings name none."""
    settings = transaction.settings
    check_rules(settings)
    exchange = ExchangeRecord(
        number=transaction.turn_state.next_number,
        card=transaction.new_card,
        attacker=attacker.uuid if attacker else None,
        targets=targets,
        names=(attacker.name if attacker else Message("card-someone"), Message("card-no_one")),
        turn=transaction.turn,
        run=transaction.turn_state.run,
        changed=transaction.event_number,
        preset=settings.preset,
        switches=transaction.switches,
        random_by_default=default_location(settings, transaction.dialog) is None,
        adjustments=Adjustments({"direct": YES} if transaction.dialog.direct else {}),
        gear_only=transaction.gear_only,
        attack=attack,
        held="preview" if settings.preview else None,
    )
    if instead_of:
        exchange = transaction.put_in_place_of(
            instead_of, replace(exchange, turn=instead_of.turn, run=instead_of.run)
        )
    else:
        transaction.add(exchange)
    if attacker:
        _note_luck(exchange, attacker)
    if attacker and attacker.view.hidden:
        exchange.note_unseen(attacker.uuid)
    return exchange


def _note_luck(exchange: ExchangeRecord, fighter: TokenState) -> None:
    if minutes := fighter.sheet.traits.luck_minutes:
        exchange.note_luck(fighter.uuid, minutes)


def offer_damage(exchange: ExchangeRecord, attacker: TokenState) -> None:
    """Gives an exchange the buttons for its attack's damage."""
    attack = exchange.attack
    use = attacker.sheet.find_mode(attack.label or "", attack.row, attack.ranged)
    exchange.offer_damage(tuple(offered_rolls.damage(attacker, exchange, use)))


def aim_at(transaction: Transaction, exchange: ExchangeRecord, defender: TokenState) -> None:
    """Makes a token the defender. An exchange with a hidden token is kept from the players."""
    if exchange.defender != defender.uuid:
        exchange.retarget(defender.uuid, defender.name)
        _note_luck(exchange, defender)
        if snapshot_of(defender).helpless:
            exchange.go_undefended()
        feint = feint_before(transaction, exchange.attacker, exchange.run) if exchange.attacker else None
        if feint and feint.defender in (defender.uuid, None) and feint.number < exchange.number:
            exchange.note_feint(feint.number, feint.penalty if feint.defender else 0)
            if feint.secret:
                exchange.conceal()  # The defense's true score would give the feint's margin away.
    if defender.view.hidden:
        exchange.note_unseen(defender.uuid)


def taking_a_roll(transaction: Transaction, exchange: ExchangeRecord) -> ExchangeRecord:
    """Gives the copy that takes the event's roll, held if that is a preview or long overdue."""
    exchange, event = transaction.edit(exchange), transaction.event
    if transaction.settings.preview:
        exchange.hold("preview")
    elif isinstance(event, RollEvent) and event.age > LONG_GAP_SECONDS:
        exchange.hold("late")
    return exchange


def note_failure(fighter: TokenState | None, *, failed: bool) -> None:
    """Records whether a fighter's last roll in a fight is a defense that failed."""
    if fighter and fighter.stance.just_failed != failed:
        fighter.stance = replace(fighter.stance, just_failed=failed)


def _damage_may_follow(transaction: Transaction) -> bool:
    event = transaction.event
    if not isinstance(event, RollEvent):
        return False
    return event.age > QUEUED_SECONDS if event.damage_follows is None else event.damage_follows


def join_defense(
    transaction: Transaction, exchange: ExchangeRecord, defense: DefenseRoll, *, rival: int | None = None
) -> None:
    """Adds a defense to an exchange. `rival` is the same fighter's next attack, for Swap."""
    defender = transaction.fighter(defense.token)
    if defender is None:
        raise Refused("command-token_gone")
    exchange = taking_a_roll(transaction, exchange)
    aim_at(transaction, exchange, defender)
    exchange.add_defense(intake.facing(defense, defender, exchange))
    note_failure(defender, failed=not exchange.defended)
    if _damage_may_follow(transaction):
        exchange.expect_damage()
    if awaits_resistance(exchange):
        exchange.hold("asking")
    has_luck = defender.uuid in exchange.luck and defender.stance.has_luck_at(transaction.time)
    if has_luck and exchange.has_damage and not exchange.defended:
        exchange.wait_for_apply()  # Otherwise the wound would be written before he could use it.
    if other := transaction.exchange(rival):
        other = transaction.edit(other)
        exchange.note_rival(other.number)
        other.note_rival(exchange.number)
        if other.shown and not transaction.settings.preview:
            with suppress(Refused):  # This only puts Swap on its card.
                update_exchange(transaction, other)
                transaction.only_redrawn.add(other.number)
    update_exchange(transaction, exchange)


def join_damage(
    transaction: Transaction, exchange: ExchangeRecord, damage: RolledDamage, targets: Sequence[str] = ()
) -> None:
    """Gives an exchange its damage, or keeps the roll as a spare. `targets` are the roller's."""
    if exchange.has_damage:
        exchange = transaction.edit(exchange)
        exchange.add_spare_damage(damage)
    else:
        exchange = taking_a_roll(transaction, exchange)
        exchange.set_damage(damage)
    aimed = [token for token in targets if exchange.may_hit(token)]
    if targets and not (aimed or exchange.defenses or exchange.has_written):
        exchange.wait_for_apply()  # No defense has shown that the attack's own target was the right one.
    if exchange.defender is None and len(aimed) == 1 and (defender := transaction.fighter(aimed[0])):
        aim_at(transaction, exchange, defender)
        if not exchange.targets:
            exchange.wait_for_apply()  # A GM may have targeted him since, for another fighter's attack.
    update_exchange(transaction, exchange)


def join_follow_up(transaction: Transaction, carriers: Sequence[Carrier], follow_up: RolledDamage) -> None:
    """Adds a follow-up to the roll that carries it, in each ruling that holds that."""
    for holder, damage in carriers:
        if isinstance(holder, UnpairedRoll):
            transaction.edit(holder).revise_damage(damage.carrying(follow_up))
            continue
        exchange = transaction.edit(holder) if holder.undone else taking_a_roll(transaction, holder)
        exchange.revise_damage(damage.carrying(follow_up))
        if not exchange.undone and (exchange.defender is None or transaction.fighter(exchange.defender)):
            update_exchange(transaction, exchange)
