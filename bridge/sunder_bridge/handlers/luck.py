"""Luck: gathers a roll's rerolls, from its button or the sheet, and keeps the one that is chosen."""

from sunder_bridge.handlers import intake
from sunder_bridge.handlers.questions import ask_about_loose_rolls, hold_for_an_answer
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing.defenses import may_be_luck
from sunder_bridge.protocol.events import DamageRoll, RollEvent
from sunder_bridge.rulings.luck import LuckyRoll, rolls_for_luck, spend_luck
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import LuckChoice, Reading, Reroll, UnpairedRoll
from sunder_bridge.state.table_rolls import DefenseRoll, RolledDamage
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message
from sunder_bridge.text.steps import die_label
from sunder_rules.book.luck import REROLLS


def _open_choice(transaction: Transaction, token: str, die: str) -> LuckChoice | None:
    choices = (one for one in reversed(transaction.questions()) if isinstance(one, LuckChoice))
    return next((choice for choice in choices if (choice.token, choice.die) == (token, die)), None)


def _add_roll(
    transaction: Transaction,
    roller: TokenState,
    exchange: ExchangeRecord,
    first: LuckyRoll,
    made: Reroll,
) -> None:
    if isinstance(transaction.event, RollEvent) and transaction.event.hidden:
        transaction.edit(exchange).conceal(blind=intake.is_blind(transaction.event, roller))
    choice = _open_choice(transaction, roller.uuid, first.die)
    if choice is None or choice.exchange != exchange.number:
        choice = transaction.add(
            LuckChoice(
                number=transaction.turn_state.next_number,
                card=transaction.new_card,
                token=roller.uuid,
                name=roller.name,
                turn=transaction.turn,
                run=transaction.turn_state.run,
                exchange=exchange.number,
                die=first.die,
                rolls=(Reroll(message=first.message, total=first.total),),
                high_is_good=first.high_is_good,
                at=transaction.time,
            )
        )
        transaction.keep_fresh(choice)
        hold_for_an_answer(transaction, exchange.number)
    if len(choice.rolls) <= REROLLS:
        transaction.edit(choice).add_roll(made)


def _first_roll(exchange: ExchangeRecord, token: str, die: str | None) -> LuckyRoll | None:
    return next((roll for roll in rolls_for_luck(exchange, token) if roll.die == die), None)


def on_reroll(transaction: Transaction, event: RollEvent, roller: TokenState) -> None:
    """Takes one of the rolls that the Luck button makes."""
    exchange, total = transaction.exchange(event.exchange), event.roll.total
    first = exchange and _first_roll(exchange, roller.uuid, event.die)
    if not (exchange and first):
        transaction.notify(Message("roll-not_waiting"), "warn")
        return
    begun = _open_choice(transaction, roller.uuid, first.die)
    if not (begun or transaction.author.gm or roller.stance.has_luck_at(transaction.time)):
        transaction.notify(Message("roll-luck_spent", name=roller.name), "warn")
        return
    if first.target is not None and not 3 <= total <= 18:
        raise Refused("refusal-not_three_dice", total=total)
    if isinstance(event.roll, DamageRoll):
        damage = intake.as_damage_of(
            exchange.attack,
            intake.read_damage(transaction, event.id, event.roll, hidden=event.hidden),
            event.roll,
            roller,
        )
        transaction.edit(exchange).add_spare_damage(damage)
        total = damage.total
    _add_roll(transaction, roller, exchange, first, Reroll(message=event.id, total=total))
    spend_luck(transaction, exchange, roller.uuid, transaction.time)


def takes_defense(
    transaction: Transaction, roller: TokenState, defense: DefenseRoll, readings: tuple[Reading, ...]
) -> bool:
    """Takes a defense from the sheet as a reroll, if it repeats a failed one and has no attack of its own."""
    if (
        not readings
        or readings[0].fit != "instead"
        or not (exchange := transaction.exchange(readings[0].exchange))
    ):
        return False
    choice = _open_choice(transaction, roller.uuid, "defense")
    begun = choice is not None and choice.exchange == exchange.number
    first = _first_roll(exchange, roller.uuid, "defense")
    if not (first and (begun or may_be_luck(transaction, exchange, defense))):
        return False
    again = Reroll(message=defense.message, total=defense.total, score=defense.score)
    _add_roll(transaction, roller, exchange, first, again)
    return True


def offer_on_damage(
    transaction: Transaction, roller: TokenState, exchange: ExchangeRecord, damage: RolledDamage
) -> None:
    """Offers a further damage roll as a reroll, if its roller has Luck to spend."""
    first = _first_roll(exchange, roller.uuid, "damage")
    if exchange.run < transaction.turn_state.run - 1:
        return
    if exchange.damage and (exchange.damage.formula, exchange.damage.kind) != (damage.formula, damage.kind):
        return
    if (
        first
        and not _may_hit_several_times(transaction, exchange, roller)
        and roller.stance.has_luck_at(transaction.time)
    ):
        _add_roll(transaction, roller, exchange, first, Reroll(message=damage.message, total=damage.total))


def _may_hit_several_times(transaction: Transaction, exchange: ExchangeRecord, shooter: TokenState) -> bool:
    """A burst has a damage roll for each hit, as an arrow, a thrown weapon or a spell has not."""
    attack = exchange.attack
    if not transaction.world.prompts:
        return attack.ranged  # The first release took each roll for a hit, and has no Luck button.
    use = shooter.sheet.find_mode(attack.label or "", attack.row, ranged=True) if attack.ranged else None
    return use is not None and use.item.missile == "shot" and use.item.role != "other"


def keep(transaction: Transaction, choice: LuckChoice, exchange: ExchangeRecord, total: int) -> None:
    """Makes one of the rolls count. `exchange` is the transaction's own copy."""
    kept = max((roll for roll in choice.rolls if roll.total == total), key=lambda roll: roll.score or 0)
    rolled = tuple(str(roll.total) for roll in choice.rolls)
    transaction.forget(choice)
    rerolls = {roll.message for roll in choice.rolls}
    for loose in transaction.questions():
        if isinstance(loose, UnpairedRoll) and loose.roll.message in rerolls:
            transaction.forget(loose)  # So it was not early for his next attack.
    spend_luck(transaction, exchange, choice.token, choice.at)
    exchange.keep_total(choice.die, kept.message, total, kept.score)
    exchange.note_changed_roll(
        Message("note-luck", name=choice.name, die=die_label(choice.die), total=total, rolls=rolled)
    )
    if choice.die == "attack":
        ask_about_loose_rolls(transaction, exchange)
    update_exchange(transaction, exchange)
