"""Rolls that fit no exchange by themselves, offered to the GM to place."""

from itertools import islice

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import UnpairedRoll
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import Wait, waits
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card, Control, Fact

_LOOK_BACK = 20
_MOST_OFFERED = 3


def _fits(transaction: Transaction, unpaired: UnpairedRoll, exchange: ExchangeRecord) -> bool:
    if exchange.undone or exchange.in_game_aid or not exchange.lands or exchange.attack.skill is None:
        return False
    fresh = exchange.number in transaction.turn_state.fresh
    if unpaired.defense:
        return (
            exchange.may_hit(unpaired.token)
            and not exchange.denies_defense
            and (fresh or not exchange.defenses)
        )
    wanting = exchange.takes_damage_roll and not exchange.defended
    return exchange.attacker == unpaired.token and wanting and (fresh or exchange.damage is None)


def _misaimed(transaction: Transaction, unpaired: UnpairedRoll) -> list[ExchangeRecord]:
    """People forget to change their target, so a hit that waits for someone else may be the one."""
    return [
        exchange
        for exchange in transaction.fresh()
        if isinstance(exchange, ExchangeRecord)
        and Wait.DEFENSE in waits(exchange)
        and exchange.attacker != unpaired.token
        and not exchange.may_hit(unpaired.token)
    ][::-1]


def offer(transaction: Transaction, unpaired: UnpairedRoll) -> bool:
    """Shows the GM where the roll could go. False if there is nowhere, and so nothing to ask."""
    recent = islice(transaction.newest_first(), _LOOK_BACK)
    exchanges = [
        exchange
        for exchange in recent
        if isinstance(exchange, ExchangeRecord) and _fits(transaction, unpaired, exchange)
    ]
    if unpaired.defense and not any(
        exchange.number in transaction.turn_state.fresh for exchange in exchanges
    ):
        exchanges = _misaimed(transaction, unpaired)[:1] + exchanges
    if not exchanges:
        return False
    if unpaired.defense:
        roll = unpaired.defense
        what = Message(
            "offer-defense",
            name=unpaired.name,
            kind=Message(f"defense-{roll.kind}"),
            total=roll.total,
            score=roll.score,
        )
    else:
        what = Message(
            "offer-damage", name=unpaired.name, total=unpaired.damage.total if unpaired.damage else 0
        )
    card = Card(what, "offer", number=unpaired.number)
    for exchange in exchanges[:_MOST_OFFERED]:
        taken = bool(exchange.defenses) if unpaired.defense else exchange.damage is not None
        control = Control(
            Message("control-replace" if taken else "control-use"),
            f"tie #{unpaired.number} #{exchange.number}",
        )
        text = Message(
            "offer-misaimed"
            if unpaired.defense and exchange.defender not in (None, unpaired.token)
            else "offer-exchange",
            number=exchange.number,
            attacker=exchange.names[0],
            defender=exchange.names[1],
            attack=exchange.attack.label or Message("card-blow"),
        )
        card.facts.append(Fact(text, controls=[control]))
    card.controls.append(Control(Message("control-dismiss"), f"undo #{unpaired.number}"))
    transaction.show(unpaired, card)
    return True


def offer_early_defenses(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """Offers the defenses that came just before this attack, which may have been rolled too soon."""
    early = [
        ruling
        for ruling in transaction.fresh()
        if isinstance(ruling, UnpairedRoll) and ruling.turn == exchange.turn
    ]
    for unpaired in reversed(early):
        if exchange.may_hit(unpaired.token) and (exchange.defender or exchange.targets):
            transaction.turn_state.fresh = tuple(
                number for number in transaction.turn_state.fresh if number != unpaired.number
            )
            if unpaired.number >= exchange.number - _MOST_OFFERED:
                offer(transaction, transaction.edit(unpaired))
