"""Pairs attacks, defenses and damage, which reach us as unrelated messages among other people's."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sunder_bridge.handlers import intake, offers, turns
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.protocol.events import DamageRoll, RollEvent, SuccessRoll
from sunder_bridge.sheets.rolls import damage_kind
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import UnpairedRoll
from sunder_bridge.state.settings import check_rules
from sunder_bridge.state.table_rolls import AttackRoll, DefenseRoll, RolledDamage
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import Wait, waits
from sunder_bridge.text.message import Message

LONG_GAP_SECONDS = 120
"""A roll that waited longer than this for the link is offered, not applied."""


def on_roll(transaction: Transaction, event: RollEvent) -> None:
    """Opens an exchange for an attack, or finds the one that a defense or a damage roll belongs to."""
    if transaction.settings.paused or (roller := transaction.fighter(event.token)) is None:
        return
    if not transaction.may_act_for(roller):
        raise Refused("refusal-not_your_roll")
    if isinstance(event.roll, DamageRoll):
        _damage(transaction, event, event.roll, roller)
    elif event.roll.kind == "attack":
        _attack(transaction, event, event.roll, roller)
    else:
        _defense(transaction, event, event.roll, roller)


def open_exchange(
    transaction: Transaction,
    attack: AttackRoll,
    attacker: TokenState | None,
    turn: str,
    targets: tuple[str, ...] = (),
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
        turn=turn,
        preset=settings.preset,
        switches=dict(settings.switches),
        attack=attack,
        secret=bool(attacker and attacker.view.hidden),
        held="preview" if settings.preview else None,
    )
    return transaction.add(exchange)


def aim_at(exchange: ExchangeRecord, defender: TokenState) -> None:
    """Makes a token the defender. An exchange with a hidden token is kept from the players."""
    exchange.retarget(defender.uuid, defender.name)
    if defender.view.hidden:
        exchange.conceal()


def _join(transaction: Transaction, event: RollEvent, exchange: ExchangeRecord) -> ExchangeRecord:
    """Gives the copy that takes this roll, held if the roll is a preview or long overdue."""
    exchange = transaction.edit(exchange)
    if transaction.settings.preview:
        exchange.hold("preview")
    elif event.age > LONG_GAP_SECONDS:
        exchange.hold("late")
    return exchange


def _unpaired(
    transaction: Transaction,
    event: RollEvent,
    roller: TokenState,
    *,
    defense: DefenseRoll | None = None,
    damage: RolledDamage | None = None,
) -> UnpairedRoll:
    number, card = transaction.turn_state.next_number, transaction.new_card
    return transaction.add(
        UnpairedRoll(
            number=number,
            card=card,
            token=roller.uuid,
            name=roller.name,
            turn=event.turn,
            defense=defense,
            damage=damage,
        )
    )


def _note_failure(fighter: TokenState | None, *, failed: bool) -> None:
    if fighter and fighter.stance.just_failed != failed:
        fighter.stance = replace(fighter.stance, just_failed=failed)


def _attack(transaction: Transaction, event: RollEvent, roll: SuccessRoll, attacker: TokenState) -> None:
    targets = [token for token in event.targets if token != attacker.uuid and token not in event.absent]
    defender = transaction.fighter(targets[0]) if len(targets) == 1 else None
    turns.on_attack(transaction, attacker)
    _note_failure(attacker, failed=False)
    _note_failure(defender, failed=False)
    attack = intake.read_attack(transaction, event, roll, attacker, defender)
    opened = open_exchange(transaction, attack, attacker, event.turn, () if defender else tuple(targets))
    exchange = _join(transaction, event, opened)
    if event.hidden:
        exchange.conceal()
    if defender:
        aim_at(exchange, defender)
    update_exchange(transaction, exchange)
    if exchange.lands:
        turns.keep_fresh(transaction, exchange)
        offers.offer_early_defenses(transaction, exchange)
    elif not exchange.shown:
        transaction.forget(exchange)


def _fresh_hits(transaction: Transaction, event: RollEvent) -> Iterator[ExchangeRecord]:
    for ruling in transaction.fresh():
        if isinstance(ruling, ExchangeRecord) and ruling.turn == event.turn and ruling.lands:
            yield ruling


def _just_failed(transaction: Transaction, event: RollEvent, defender: TokenState) -> ExchangeRecord | None:
    """The exchange whose failed defense may yet be followed by a second one, or be rerolled."""
    if not defender.stance.just_failed:
        return None
    failed = [
        exchange
        for exchange in _fresh_hits(transaction, event)
        if exchange.defender == defender.uuid
        and exchange.defenses
        and not (exchange.defended or exchange.denies_defense)
    ]
    return failed[-1] if failed else None


def _repeats(exchange: ExchangeRecord, roll: SuccessRoll, defender: TokenState) -> bool:
    earlier, item = exchange.defenses[-1], intake.defending_item(defender, roll)
    return (earlier.kind == "dodge", earlier.item) == (roll.kind == "dodge", item.id if item else None)


def _as_reroll(first: DefenseRoll, again: DefenseRoll) -> DefenseRoll:
    """Luck repeats the same defense, though Game Aid charges it as a second and its declaration is spent."""
    if again.kind == first.kind and again.score >= first.score:
        return again
    return replace(first, total=again.total, hidden=first.hidden or again.hidden)


def _defense_candidates(
    transaction: Transaction, event: RollEvent, roll: SuccessRoll, defender: TokenState
) -> list[ExchangeRecord]:
    """The exchanges that a defense could join, the likeliest first."""
    named = transaction.ruling(event.exchange)
    if isinstance(named, ExchangeRecord) and named.may_hit(defender.uuid) and not named.undone:
        return [] if named.defenses else [named]
    hits = [exchange for exchange in _fresh_hits(transaction, event) if exchange.may_hit(defender.uuid)]
    unanswered = [exchange for exchange in hits if exchange.open_to_defense]
    aimed = [exchange for exchange in unanswered if exchange.defender or exchange.targets]
    if not aimed and len({exchange.attacker for exchange in unanswered}) == 1:
        aimed = unanswered
    last = _just_failed(transaction, event, defender)
    failed = [last] if last and len(last.defenses) == 1 and not _repeats(last, roll, defender) else []
    waiting = [exchange for exchange in aimed if Wait.DEFENSE in waits(exchange)]
    late = [exchange for exchange in aimed if exchange.confirmed]
    # With another blow on its way, a second defense is more likely meant for that one.
    return (
        failed + waiting + late if defender.maneuver == "all_out_defense_double" else waiting + failed + late
    )


def _defense(transaction: Transaction, event: RollEvent, roll: SuccessRoll, defender: TokenState) -> None:
    candidates = _defense_candidates(transaction, event, roll, defender)
    defense = intake.read_defense(event, roll, defender, candidates[0] if candidates else None)
    if not candidates:
        if (last := _just_failed(transaction, event, defender)) and _repeats(last, roll, defender):
            defense = _as_reroll(last.defenses[-1], defense)
        unpaired = _unpaired(transaction, event, defender, defense=defense)
        offers.offer(transaction, unpaired)
        turns.keep_fresh(transaction, unpaired)
        return
    exchange = _join(transaction, event, candidates[0])
    aim_at(exchange, defender)
    exchange.add_defense(defense)
    _note_failure(defender, failed=not exchange.defended)
    if len(candidates) > 1:
        rival = transaction.edit(candidates[1])
        exchange.note_rival(rival.number)
        rival.note_rival(exchange.number)
        if rival.shown and not transaction.settings.preview:
            with suppress(Refused):  # This only puts Swap on its card.
                update_exchange(transaction, rival)
    update_exchange(transaction, exchange)


def _damage_candidate(
    transaction: Transaction, event: RollEvent, roll: DamageRoll, attacker: TokenState
) -> ExchangeRecord | None:
    if event.parent or event.exchange:
        for ruling in transaction.newest_first():
            if isinstance(ruling, ExchangeRecord) and (
                ruling.attack.message == event.parent or ruling.number == event.exchange
            ):
                return ruling if ruling.attacker == attacker.uuid else None
        return None
    mine = [exchange for exchange in _fresh_hits(transaction, event) if exchange.attacker == attacker.uuid]
    unrolled = [exchange for exchange in mine if exchange.damage is None and not exchange.spare_damage]
    kind = damage_kind(roll)
    linked = (
        exchange for exchange in mine if exchange.attack.label == roll.label and _is_follow_up(kind, exchange)
    )
    return next(linked, None) or min(
        unrolled, key=lambda exchange: _unlikeliness(roll, exchange), default=None
    )


def _is_follow_up(kind: str | None, exchange: ExchangeRecord) -> bool:
    """Damage of another type than the attack's first roll is linked to it, as a flaming sword's is."""
    first = exchange.damage or next(iter(exchange.spare_damage), None)
    return first is not None and first.kind != kind


def _unlikeliness(roll: DamageRoll, exchange: ExchangeRecord) -> tuple[bool, ...]:
    """The attack with the weapon named comes first, then one that got through and still has no damage."""
    return (
        exchange.attack.label != roll.label,
        not exchange.takes_damage_roll,
        exchange.defended,
        (exchange.has_own_damage) != exchange.defended,
    )


def _damage(transaction: Transaction, event: RollEvent, roll: DamageRoll, attacker: TokenState) -> None:
    found = _damage_candidate(transaction, event, roll, attacker)
    if found is None:
        damage = intake.read_damage(event.id, roll, hidden=event.hidden)
        unpaired = _unpaired(transaction, event, attacker, damage=damage)
        if not offers.offer(transaction, unpaired):
            transaction.forget(unpaired)
        return
    damage = intake.read_damage_of(found.attack, event, roll, attacker)
    if _is_follow_up(damage.kind, found):
        return  # It is a hit of its own, once it is dropped on a token.
    if found.defender and transaction.fighter(found.defender) is None:
        return  # The GM has taken the victim off the board.
    if found.has_damage:
        exchange = transaction.edit(found)
        exchange.add_spare_damage(damage)
    else:
        exchange = _join(transaction, event, found)
        exchange.set_damage(damage)
    targets = [token for token in event.targets if exchange.may_hit(token)]
    if exchange.defender is None and len(targets) == 1 and (defender := transaction.fighter(targets[0])):
        aim_at(exchange, defender)
    update_exchange(transaction, exchange)
