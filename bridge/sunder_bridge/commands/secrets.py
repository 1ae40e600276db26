"""`/sunder reveal`: shows the players what was hidden from them."""

from dataclasses import replace

from sunder_bridge.commands.call import Call
from sunder_bridge.handlers.manual_rulings import update_tasks
from sunder_bridge.handlers.update import reveal_in_short, update_exchange
from sunder_bridge.rulings.resolve import resolve_exchange
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import ManualRuling, Ruling
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message


def reveal(call: Call) -> None:
    """Shows the players a hidden ruling, all those of its fight, or a token's hidden badges."""
    scope, transaction = call.takes("gear", "fight", "all"), call.transaction
    if scope == "gear":
        _reveal_gear(call)
        return
    found = call.ruling(_is_hidden, "reveal")
    if isinstance(found, ManualRuling) and _is_hidden(found):
        ruling = transaction.edit(found)
        ruling.reveal()
        update_tasks(transaction, ruling)
        return
    exchange = call.standing(found)
    if scope:
        _reveal_fight(transaction, exchange)
    elif not exchange.hidden:
        raise Refused("exchange-not_hidden", number=exchange.number)
    elif not _reveal(transaction, exchange):
        raise Refused("reveal-left", rulings=(f"#{exchange.number}",))


def _is_hidden(ruling: Ruling) -> bool:
    if isinstance(ruling, ExchangeRecord):
        return ruling.hidden and ruling.shown and not ruling.undone
    return isinstance(ruling, ManualRuling) and ruling.blind and not ruling.undone


def _reveal(transaction: Transaction, found: ExchangeRecord) -> bool:
    """False for a blind one that can no longer be worked out, and so not written either."""
    try:
        resolve_exchange(transaction, found)
    except Refused:
        if not found.blind:
            reveal_in_short(transaction, transaction.edit(found))
        return not found.blind
    exchange = transaction.edit(found)
    exchange.reveal()
    update_exchange(transaction, exchange)
    return True


def _reveal_gear(call: Call) -> None:
    if call.transaction.settings.preview:
        raise Refused("refusal-preview")
    for fighter in call.fighters():
        for wear in list(fighter.wear.values()):
            fighter.put(replace(wear, secrets=()))
        call.transaction.notify(Message("exchange-gear_revealed", name=fighter.name))


def _fights(transaction: Transaction) -> dict[int, str]:
    """Names each exchange's fight. An ambush belongs to the combat that follows it on the same scene."""
    fights: dict[int, str] = {}
    latest: dict[str, str] = {}
    for one in transaction.newest_first():
        if isinstance(one, ExchangeRecord):
            scene = (one.attacker or one.defender or "").rpartition(".Token.")[0]
            combat, in_combat, _ = one.turn.partition("/")
            fights[one.number] = latest[scene] = combat if in_combat else latest.get(scene, scene)
    return fights


def _reveal_fight(transaction: Transaction, chosen: ExchangeRecord) -> None:
    fights = _fights(transaction)
    same = (
        transaction.exchange(number) for number in sorted(fights) if fights[number] == fights[chosen.number]
    )
    hidden = [one for one in same if one and one.hidden and one.shown]
    if not hidden:
        raise Refused("exchange-not_hidden", number=chosen.number)
    if transaction.settings.preview:
        raise Refused("refusal-preview")
    transaction.need(*(token for one in hidden for token in (one.attacker, one.defender)))
    left = [f"#{one.number}" for one in hidden if not _reveal(transaction, one)]
    transaction.notify(Message("reveal-fight", count=len(hidden) - len(left)))
    if left:
        transaction.notify(Message("reveal-left", rulings=tuple(left)), "warn")
