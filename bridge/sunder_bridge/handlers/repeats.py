"""An attack rolled again for no visible reason: a second one, a reroll, or the blow after a feint."""

from sunder_bridge.cards.questions import luck_on_attacks
from sunder_bridge.handlers import feints, intake
from sunder_bridge.handlers.joining import aim_at, offer_damage
from sunder_bridge.handlers.questions import ask_about_loose_rolls, hold_for_an_answer
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing.attacks import at_stake, changes_what_is_written, on_one_foe, repeated_by
from sunder_bridge.pairing.damage import same_row
from sunder_bridge.rulings.luck import spend_luck
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import LuckChoice, RepeatedAttack
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message


def ask_if_repeated(transaction: Transaction, exchange: ExchangeRecord, attacker: TokenState) -> None:
    """Asks what an attack is, if it may be meant to replace those just before it."""
    earlier = next(
        (
            question
            for question in transaction.questions()
            if isinstance(question, RepeatedAttack)
            and (question.token, question.run) == (attacker.uuid, exchange.run)
        ),
        None,
    )
    has_luck = attacker.uuid in exchange.luck and attacker.stance.has_luck_at(transaction.time)
    lucky = earlier.lucky if earlier else has_luck
    repeats = repeated_by(transaction, exchange, lucky=lucky)
    if not repeats:
        return
    if earlier and not set(earlier.about).isdisjoint(one.number for one in repeats):
        question = transaction.edit(earlier)
    else:
        question = transaction.add(
            RepeatedAttack(
                number=transaction.turn_state.next_number,
                card=transaction.new_card,
                token=attacker.uuid,
                name=attacker.name,
                turn=exchange.turn,
                run=exchange.run,
                about=(),
                lucky=has_luck,
                at=transaction.time,
            )
        )
        transaction.keep_fresh(question)
    numbers = tuple(sorted({*question.about, *(one.number for one in repeats), exchange.number}))
    attacks = list(filter(None, map(transaction.exchange, numbers)))
    question.note_attacks(numbers, at_stake(attacks))
    hold_for_an_answer(transaction, *question.held)


def _attacks_of(transaction: Transaction, question: RepeatedAttack) -> list[ExchangeRecord]:
    return [transaction.edit(one) for one in map(transaction.exchange, question.about) if one]


def keep_all(transaction: Transaction, question: RepeatedAttack) -> None:
    """Takes the answer that they are separate attacks."""
    for attack in _attacks_of(transaction, question):
        attack.note_one_of_several()
    transaction.forget(question)


def keep_one(
    transaction: Transaction, question: RepeatedAttack, kept: ExchangeRecord, *, as_luck: bool = True
) -> ExchangeRecord:
    """Makes them one attack with the roll of `kept`, and any defense and damage that they took."""
    attacks = _attacks_of(transaction, question)
    on_its_foe = [attack for attack in attacks if on_one_foe(attack, kept)]
    first = max(on_its_foe, key=lambda attack: (attack.has_written, bool(attack.defenses), attack.lands))
    if not transaction.author.gm and changes_what_is_written(attacks, kept):
        raise Refused("answer-for_the_gm")
    roll, victim, attacker = (
        kept.attack,
        transaction.fighter(kept.defender),
        transaction.fighter(question.token),
    )
    if attacker and attacks[0].attack.declared:
        roll = intake.as_declared(roll, attacks[0].attack.aim, attacker, victim)
    by_luck = as_luck and question.lucky and len({attack.attack.label for attack in attacks}) == 1
    told = luck_on_attacks(question, attacks, kept)
    transaction.forget(question)
    _take_over_rolls(transaction, first, kept, on_its_foe)
    for other in (attack for attack in attacks if attack is not first):
        if other.effects:  # Even a throw must be taken back.
            other.undo()
            update_exchange(transaction, other)
        else:
            transaction.forget(other)
    if by_luck:
        spend_luck(transaction, first, question.token, question.at)
        first.note_changed_roll(told)
    elif first.has_written and first.attack.total != roll.total:
        first.note_changed_roll(Message("note-kept", die=Message("die-attack"), total=roll.total))
    first.replace_attack(roll)
    if attacker:
        offer_damage(first, attacker)
    if victim and first.defender is None:
        aim_at(transaction, first, victim)
    if victim is None and first.defender and not (first.defenses or first.has_written):
        first.wait_for_apply()  # Only the roll that was taken back named this foe.
    if not first.has_written:
        first.retake_snapshots()
        ask_about_loose_rolls(transaction, first)
    update_exchange(transaction, first)
    return first


def _take_over_rolls(
    transaction: Transaction, first: ExchangeRecord, kept: ExchangeRecord, attacks: list[ExchangeRecord]
) -> None:
    """Gives `first` what the others took. Damage from a row that is taken back does not count."""
    if first.damage and not first.has_written and first.attack.label != kept.attack.label:
        first.use_damage(first.damage if same_row(first.damage, kept) else None)
    for other in (attack for attack in attacks if attack is not first):
        met = other.defenses or other.undefended
        if met and not first.defenses and (defender := transaction.fighter(other.defender)):
            aim_at(transaction, first, defender)
            first.replace_defenses(other.defenses)
            if other.undefended:
                first.go_undefended()
        if other.damage and (first.has_damage or not (other is kept or same_row(other.damage, kept))):
            first.add_spare_damage(other.damage)
        elif other.damage:
            first.set_damage(other.damage)
        for spare in other.spare_damage:
            first.add_spare_damage(spare)
        for choice in transaction.questions():
            if isinstance(choice, LuckChoice) and choice.exchange == other.number and choice.die != "attack":
                transaction.edit(choice).move_to(first.number)
                hold_for_an_answer(transaction, first.number)


def first_was_a_feint(transaction: Transaction, question: RepeatedAttack, attacker: TokenState) -> None:
    """Takes the answer that the first roll was a feint, and the last the attack that it served."""
    attacks = _attacks_of(transaction, question)
    roll, hidden = attacks[0].attack, attacks[0].secret
    exchange = keep_one(transaction, question, attacks[-1], as_luck=False)
    defender = transaction.fighter(exchange.defender)
    if defender and not exchange.has_written:
        exchange.note_feint(transaction.turn_state.next_number, None)
    feints.open_feint(transaction, roll, attacker, defender, hidden=hidden, served=exchange)
