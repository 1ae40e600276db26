"""A question holds its exchanges while it is open, and goes when it is answered or outdated."""

from contextlib import suppress

from sunder_bridge.cards.questions import asked_now, luck_on_attacks, question_card
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing import damage, defenses
from sunder_bridge.pairing.readings import MOST_READINGS, reading, standing_of
from sunder_bridge.protocol.events import RollEvent
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.rulings.luck import spend_luck
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import LuckChoice, Question, Reading, RepeatedAttack, UnpairedRoll
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_resistance
from sunder_rules.book.luck import REROLLS

MOST_QUEUED = 3
"""How many clicks of one defense, or of one damage roll, can be in question for one attack."""


def hold_for_an_answer(transaction: Transaction, *numbers: int) -> None:
    """Stops exchanges from writing. One that has been applied stands as it is, and goes on."""
    for found in map(transaction.exchange, numbers):
        if found and not found.has_written and found.held in (None, "lone"):
            exchange = transaction.edit(found)
            exchange.hold("asking")
            if exchange.shown:
                _update(transaction, exchange)


def _update(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """One whose token is gone must not stop the event, which is about another."""
    with suppress(Refused):
        update_exchange(transaction, exchange)


def same_kind(transaction: Transaction, roll: UnpairedRoll) -> list[UnpairedRoll]:
    """Gives the roller's other unpaired defenses, or his other damage rolls, oldest first."""
    return [
        other
        for other in transaction.questions()
        if isinstance(other, UnpairedRoll)
        and other.number != roll.number
        and (other.token, other.defense is None) == (roll.token, roll.defense is None)
    ]


def keep_roll(transaction: Transaction, roll: UnpairedRoll, readings: tuple[Reading, ...]) -> None:
    """Keeps a roll that joined nothing, and asks about it if it has readings."""
    earlier = same_kind(transaction, roll)
    roll.note_readings(readings)
    clicks = [one for one in earlier if roll.waits_behind(one) and roll.repeats(one)]
    if sum(one.number > max(roll.about) for one in clicks) >= MOST_QUEUED:
        return
    transaction.keep_fresh(transaction.add(roll))
    hold_for_an_answer(transaction, *roll.about)
    # A fighter may roll damage early for two attacks, but nobody defends early twice.
    silent = [other for other in earlier if not (other.readings or other.shown)]
    if roll.defense and defenses.may_yet_be_hit(transaction, roll.token):
        silent = silent[MOST_QUEUED - 1 :]
    for other in silent if roll.defense else silent[:-1]:
        transaction.forget(other)


def keep_unasked(transaction: Transaction, roll: UnpairedRoll) -> None:
    """Ends the question about a roll, which may still be for the attack that comes next."""
    transaction.hide(transaction.edit(roll))
    transaction.edit(roll).note_readings(())


def ask_about_loose_rolls(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """Asks about the rolls that could be for a hit, and were made before it was known to be one."""
    for roll in transaction.questions() if exchange.lands else ():
        if not isinstance(roll, UnpairedRoll) or exchange.number in roll.about:
            continue
        if roll.damage:
            fits = damage.made_too_soon_for(transaction, roll, roll.damage, exchange)
        else:
            fits = defenses.made_too_soon_for(transaction, roll, exchange)
        if fits:
            new = reading(roll, exchange, "early" if roll.number < exchange.number else "waiting")
            transaction.edit(roll).note_readings(_with_likeliest_first(roll, new))
            hold_for_an_answer(transaction, exchange.number)


def _with_likeliest_first(roll: UnpairedRoll, new: Reading) -> tuple[Reading, ...]:
    """An attack on him that comes just after is likelier than one that does not fit."""
    fitting = [one for one in roll.readings if one.fit in ("waiting", "early", "other_target")][
        : MOST_READINGS - 1
    ]
    return (*fitting, new, *(one for one in roll.readings if one not in fitting))[:MOST_READINGS]


def question_about(transaction: Transaction, exchange: ExchangeRecord) -> Question | None:
    """Finds the open question that a held exchange must wait for, whatever held it first."""
    if exchange.held not in ("asking", "unanswered", "late"):
        return None
    holding = (question for question in transaction.questions() if exchange.number in _held_by(question))
    return next(holding, None)


def _held_by(question: Question) -> tuple[int, ...]:
    return question.held if isinstance(question, RepeatedAttack) else question.about


def give_up(transaction: Transaction, question: Question) -> None:
    """Drops a question that nobody answered. What it held is then the GM's to apply."""
    transaction.forget(question)
    for found in map(transaction.exchange, _held_by(question)):
        if found and found.held == "asking" and not question_about(transaction, found):
            exchange = transaction.edit(found)
            exchange.give_up_asking()
            if exchange.defenses or exchange.damage:
                _update(transaction, exchange)


def review(transaction: Transaction) -> None:
    """Drops what an event has outdated, lets go of what no question holds, and redraws questions."""
    for question in transaction.questions():
        if isinstance(question, UnpairedRoll):
            _review_roll(transaction, question)
        elif isinstance(question, RepeatedAttack):
            _review_repeats(transaction, question)
        elif _choice_is_outdated(transaction, question):
            transaction.forget(question)
    for found in transaction.lately_in_play():
        if waits_for_no_answer(transaction, found) or (
            found.held == "lone" and _table_goes_on(transaction, found)
        ):
            exchange = transaction.edit(found)
            exchange.release()
            _update(transaction, exchange)
    _draw(transaction)


def _table_goes_on(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    event = transaction.event
    if isinstance(event, RollEvent):
        return event.id != exchange.attack.message
    return transaction.moves_on and transaction.turn != exchange.turn


def waits_for_no_answer(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Tells whether an exchange is held for an answer, though no question or feint is open any more."""
    if exchange.held != "asking":
        return False
    return not awaits_resistance(exchange) and question_about(transaction, exchange) is None


def _holds_nothing_up(transaction: Transaction, question: Question) -> bool:
    """Whether the fight has moved on, and nothing waits for the answer."""
    if transaction.turn_state.run <= question.run:
        return False
    return not any(one and one.held for one in map(transaction.exchange, _held_by(question)))


def standing_readings(transaction: Transaction, roll: UnpairedRoll) -> tuple[Reading, ...]:
    """Gives those of a roll's readings that nothing has outdated."""
    return tuple(
        one
        for one in roll.readings
        if (exchange := transaction.exchange(one.exchange))
        and exchange.lands
        and standing_of(exchange, roll) == one.found
    )


def _review_roll(transaction: Transaction, roll: UnpairedRoll) -> None:
    left = standing_readings(transaction, roll)
    if roll.damage and roll.readings and not left:
        keep_unasked(transaction, roll)
    elif roll.readings and (not left or _holds_nothing_up(transaction, roll)):
        transaction.forget(roll)
    elif left != roll.readings:
        transaction.edit(roll).note_readings(left)


def _review_repeats(transaction: Transaction, question: RepeatedAttack) -> None:
    standing = list(filter(None, map(transaction.exchange, question.about)))
    hits = [attack for attack in standing if attack.lands]
    met = _each_was_met(transaction, hits)
    if (
        len(standing) < 2
        or (met and (len(hits) > 1 or not question.held or hits[0].has_written))
        or _holds_nothing_up(transaction, question)
    ):
        transaction.forget(question)
        for hit in hits if met and len(hits) > 1 else ():
            transaction.edit(hit).note_one_of_several()
        if met and len(hits) == 1 and question.lucky and len(standing) == 1 + REROLLS:
            _keep_the_only_hit(transaction, question, standing)
    elif len(standing) < len(question.about):
        numbers = tuple(attack.number for attack in standing)
        transaction.edit(question).note_attacks(
            numbers, tuple(one for one in question.held if one in numbers)
        )


def _keep_the_only_hit(
    transaction: Transaction, question: RepeatedAttack, attacks: list[ExchangeRecord]
) -> None:
    """Three rolls by Luck of which one hit, and the table has gone on with that one."""
    for attack in attacks:
        if attack.lands:
            kept = transaction.edit(attack)
            kept.note_changed_roll(luck_on_attacks(question, attacks, attack))
            spend_luck(transaction, kept, question.token, question.at)
            _update(transaction, kept)
        elif not attack.results:
            reconcile(transaction, transaction.edit(attack), ())  # The weapon was thrown only once.
            transaction.forget(attack)


def _each_was_met(transaction: Transaction, hits: list[ExchangeRecord]) -> bool:
    """Whether the table has taken repeated attacks as separate ones, by meeting each on its own."""
    event = transaction.event
    if not hits or not all(hit.defenses or hit.confirmed for hit in hits):
        return False
    made = [hit.defenses[0] for hit in hits if hit.defenses]
    # Without buttons, a defense for each is all that there is to go by.
    if not transaction.world.prompts or (isinstance(event, RollEvent) and event.exchange is not None):
        return True
    # From the sheet, a further one may be a double click, a second defense, or a Dodge for something else.
    return all(hits[0].defended and one.kind != "dodge" and not one.repeats(made[0]) for one in made[1:])


def _choice_is_outdated(transaction: Transaction, choice: LuckChoice) -> bool:
    exchange = transaction.exchange(choice.exchange)
    if exchange is None or _holds_nothing_up(transaction, choice):
        return True
    rerolls = {roll.message for roll in choice.rolls[1:]}
    return any(
        other.damage and other.damage.message in rerolls and other.number != exchange.number
        for other in transaction.fresh_exchanges()
    )


def _draw(transaction: Transaction) -> None:
    """A client with no prompts gets a card for each question, which is the GM's to answer."""
    asked = () if transaction.world.prompts else asked_now(transaction)
    stirred = any(not isinstance(one, ExchangeRecord) for one in transaction.changed.values())
    for question in asked:
        if stirred or not question.shown:
            transaction.show(transaction.edit(question), question_card(transaction, question))
