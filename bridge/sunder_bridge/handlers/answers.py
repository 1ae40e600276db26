"""Places a defense or a damage roll where a person has said that it belongs."""

from dataclasses import replace

from sunder_bridge.handlers import intake, questions
from sunder_bridge.handlers.joining import aim_at, join_damage, join_defense, note_failure
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing.damage import match_damage
from sunder_bridge.pairing.defenses import match_defense, may_be_luck
from sunder_bridge.pairing.readings import MOST_READINGS, Match
from sunder_bridge.pairing.timing import in_one_run
from sunder_bridge.rulings.luck import spend_luck
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import Reading, UnpairedRoll
from sunder_bridge.state.table_rolls import DefenseRoll, RolledDamage
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_resistance
from sunder_bridge.text.message import Message


def place(
    transaction: Transaction, roll: UnpairedRoll, exchange: ExchangeRecord, *, as_twin: bool = False
) -> None:
    """Gives an exchange a roll, in place of any like it. `exchange` is the transaction's own copy.

    With `as_twin`, a defense counts as made by the exchange's own defender.
    """
    fit = next((one.fit for one in roll.readings if one.exchange == exchange.number), None)
    if roll.damage and roll.token != exchange.attacker and fit is None:
        raise Refused("exchange-other_attacker", number=exchange.number, name=exchange.names[0])
    changes_a_sheet = exchange.has_written
    transaction.forget(roll)
    if exchange.held == "unanswered":
        exchange.release()
    if roll.defense:
        defense = replace(roll.defense, token=exchange.defender or roll.token) if as_twin else roll.defense
        replaced = _place_defense(transaction, exchange, defense, second=fit == "second")
        _note_rival(transaction, roll, exchange)
    else:
        replaced = _place_damage(transaction, exchange, roll.damage)
        if fit == "other_target" and not (exchange.defenses or exchange.has_written):
            exchange.wait_for_apply()  # The answer names the attack, whose target may still be the wrong one.
    if replaced or changes_a_sheet:
        die = Message("die-defense" if roll.defense else "die-damage")
        exchange.note_changed_roll(Message("note-kept", die=die, total=roll.roll.total))
    update_exchange(transaction, exchange)
    _go_on_with_the_queue(transaction, roll, settled=exchange.number)


def _place_defense(
    transaction: Transaction, exchange: ExchangeRecord, defense: DefenseRoll, *, second: bool
) -> bool:
    defender = transaction.fighter(defense.token)
    if defender is None:
        raise Refused("command-token_gone")
    aim_at_defender(transaction, exchange, defender)
    defense, first = intake.facing(defense, defender, exchange), exchange.defense
    if first and second:
        exchange.replace_defenses((*exchange.defenses, defense))
    elif first and defense.repeats(first):
        if may_be_luck(transaction, exchange, defense):
            spend_luck(transaction, exchange, defense.token, transaction.time)
        exchange.take_unpaired(_as_reroll(first, defense), None)
    else:
        exchange.take_unpaired(defense, None)
    note_failure(defender, failed=not exchange.defended)
    if awaits_resistance(exchange):
        exchange.hold("asking")
    return first is not None and not second


def aim_at_defender(transaction: Transaction, exchange: ExchangeRecord, defender: TokenState) -> None:
    """Aims an attack at someone whose defense it is given, since it may have had the wrong target."""
    if not exchange.may_hit(defender.uuid):
        if exchange.defenses or defender.uuid == exchange.attacker:
            raise Refused("exchange-other_defender", number=exchange.number, name=exchange.names[1])
        if exchange.shown:
            exchange.note_changed_roll(Message("note-retargeted", was=exchange.names[1], name=defender.name))
        exchange.note_misaimed()
    aim_at(transaction, exchange, defender)


def _note_rival(transaction: Transaction, roll: UnpairedRoll, exchange: ExchangeRecord) -> None:
    """An answer can be a slip too, so the card offers Swap with the next likeliest attack."""
    others = (
        one.exchange for one in roll.readings if one.fit == "waiting" and one.exchange != exchange.number
    )
    if rival := transaction.exchange(next(others, None)):
        exchange.note_rival(rival.number)
        transaction.edit(rival).note_rival(exchange.number)


def _as_reroll(first: DefenseRoll, again: DefenseRoll) -> DefenseRoll:
    """A reroll is the same defense, though Game Aid charges it as a second and its declaration is spent."""
    if again.kind == first.kind and again.score >= first.score:
        return again
    return replace(
        first,
        message=again.message,
        total=again.total,
        hidden=first.hidden or again.hidden,
        blind=first.blind or again.blind,
    )


def _place_damage(transaction: Transaction, exchange: ExchangeRecord, damage: RolledDamage | None) -> bool:
    replaced = exchange.has_damage
    for other in transaction.fresh_exchanges():
        for spare in other.spare_damage:
            if damage and spare.message == damage.message and other.number != exchange.number:
                transaction.edit(other).remove_spare_damage(spare)
                update_exchange(transaction, transaction.edit(other))
    exchange.take_unpaired(None, damage)
    return replaced


def dismiss(transaction: Transaction, roll: UnpairedRoll) -> None:
    """Takes the answer that a roll was for something else. Its mere repeats go with it."""
    transaction.forget(roll)
    # With Luck, the roll that is meant may be one of the repeats.
    repeats = [later for later in questions.same_kind(transaction, roll) if _is_a_mere_repeat(later, roll)]
    for later in repeats if repeats and not _has_luck(transaction, roll) else ():
        transaction.forget(later)
    _go_on_with_the_queue(transaction, roll)


def _has_luck(transaction: Transaction, roll: UnpairedRoll) -> bool:
    """By his sheet, since an attack that names someone else knows nothing of him."""
    roller = transaction.readable(roll.token)
    return roller is not None and bool(roller.sheet.traits.luck_minutes)


def _is_a_mere_repeat(later: UnpairedRoll, roll: UnpairedRoll) -> bool:
    """One with a better score was made on purpose, with a modifier that had been forgotten."""
    if not (later.defense and roll.defense and later.number > roll.number):
        return False
    again = later.defense.repeats(roll.defense) and later.defense.score <= roll.defense.score
    return again and later.readings == roll.readings


def _go_on_with_the_queue(
    transaction: Transaction, answered: UnpairedRoll, settled: int | None = None
) -> None:
    later = [roll for roll in questions.same_kind(transaction, answered) if roll.number > answered.number]
    for roll in later:
        if roll.about == (settled,) and roll.readings[0].fit == "early":
            questions.keep_unasked(transaction, roll)
        elif roll.about == (settled,) and roll.defense and roll.repeats(answered):
            transaction.forget(roll)  # It was one more click for the same attack.
        else:
            _read_again(transaction, roll, may_be_a_click=settled in roll.about and roll.repeats(answered))


def go_on_after(transaction: Transaction, settled: tuple[int, ...]) -> None:
    """Reads again the rolls that were in question about these exchanges, whose attacks are settled."""
    for roll in transaction.questions():
        if isinstance(roll, UnpairedRoll) and not set(roll.about).isdisjoint(settled):
            _read_again(transaction, roll)


def _read_again(transaction: Transaction, roll: UnpairedRoll, *, may_be_a_click: bool = False) -> None:
    """Lets a roll in question join by itself if an answer has left it one reading, or else asks anew.

    With `may_be_a_click`, it is just like the roll that has been placed, and may only be that one again.
    """
    if all(one.fit == "early" for one in roll.readings):
        return
    if roll.defense:
        match = match_defense(transaction, roll, roll.defense)
    else:
        match = match_damage(transaction, roll, roll.damage) if roll.damage else Match()
    exchange = transaction.exchange(match.readings[0].exchange) if match.certain else None
    # An answer about another roll rules out no attack that this one could still be for.
    standing = questions.standing_readings(transaction, roll)
    left_out = [one for one in standing if one.exchange not in {new.exchange for new in match.readings}]
    if exchange is None or (
        match.readings[0].fit != "instead"
        and (may_be_a_click or _has_a_rival(transaction, roll, exchange, left_out))
    ):
        if any(one not in roll.readings for one in match.readings):
            transaction.edit(roll).note_readings((*match.readings, *left_out)[:MOST_READINGS])
            questions.hold_for_an_answer(transaction, *(one.exchange for one in match.readings))
        return
    transaction.forget(roll)
    if roll.defense:
        join_defense(transaction, exchange, roll.defense)
    elif roll.damage:
        join_damage(transaction, exchange, roll.damage)


def _has_a_rival(
    transaction: Transaction, roll: UnpairedRoll, exchange: ExchangeRecord, left_out: list[Reading]
) -> bool:
    """Whether another attack may want this roll, or with Luck, a later roll may be the one meant."""
    behind = (later for later in questions.same_kind(transaction, roll) if later.number > roll.number)
    if any(exchange.number in later.about for later in behind) and _has_luck(transaction, roll):
        return True
    rivals = (transaction.exchange(one.exchange) for one in left_out if one.fit in ("waiting", "early"))
    return any(rival and (rival.number > roll.number or not in_one_run(rival, exchange)) for rival in rivals)
