"""Puts a question into words, with a button for each answer, the likeliest first."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sunder_bridge.pairing.attacks import changes_what_is_written
from sunder_bridge.rulings.luck import is_too_late_for_luck
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import LuckChoice, Question, Reading, RepeatedAttack, UnpairedRoll
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.steps import die_label
from sunder_bridge.text.view import Card, Control


class Wording(NamedTuple):
    """A question, the message of the roll that it is about, and its answers."""

    text: Text
    message: str | None
    answers: list[Control]
    secret: bool


def asked_now(transaction: Transaction) -> list[Question]:
    """Gives the questions to show. Further rolls that could be for the same attacks wait behind the first."""
    open_questions = [question for question in transaction.questions() if question.about]
    return [
        question
        for place, question in enumerate(open_questions)
        if not (
            isinstance(question, UnpairedRoll) and any(map(question.waits_behind, open_questions[:place]))
        )
    ]


def wording(transaction: Transaction, question: Question) -> Wording:
    """Puts a question into words."""
    exchanges = list(filter(None, map(transaction.exchange, question.about)))
    secret = any(exchange.hidden for exchange in exchanges)
    if isinstance(question, UnpairedRoll):
        text, message = _roll_in_question(question), question.roll.message or None
        choices, secret = list(_placings(transaction, question)), secret or question.roll.hidden
    elif isinstance(question, RepeatedAttack):
        text = Message("ask-repeated", name=question.name, count=len(exchanges))
        message, choices = exchanges[-1].attack.message, list(_attacks_to_keep(question, exchanges))
    else:
        text = Message("ask-luck", name=question.name, die=die_label(question.die))
        too_late = any(is_too_late_for_luck(one, question.die, transaction.settings) for one in exchanges)
        message, choices = question.rolls[-1].message, list(_rolls_to_keep(question, gm_only=too_late))
    if all(one.gm_only for one in choices[:-1]) and len(choices) > 1:
        text = Message("ask-gm_decides", question=text)
    choices[0] = choices[0]._replace(primary=True)
    return Wording(text, message, list(_told_apart(choices)), secret)


def _told_apart(answers: list[Control]) -> Iterator[Control]:
    """Numbers the answers that read alike, as two rolls of 10 do, in the order in which they were rolled."""
    in_order = sorted(answers, key=lambda one: [int(each) for each in re.findall(r"\d+", one.command or "")])
    for answer in answers:
        alike = [one for one in in_order if one.label == answer.label]
        numbered = Message(
            "answer-one_of", answer=answer.label, place=alike.index(answer) + 1, count=len(alike)
        )
        yield answer._replace(label=numbered) if len(alike) > 1 else answer


def _answer(
    question: Question, label: Text, answer: str, about: str | None = None, *, gm_only: bool = False
) -> Control:
    return Control(label, f"answer #{question.number} {answer}", question.token, about=about, gm_only=gm_only)


def _roll_in_question(roll: UnpairedRoll) -> Message:
    if roll.defense is None:
        return Message("ask-damage", name=roll.name, total=roll.roll.total)
    kind = Message(f"defense-{roll.defense.kind}")
    return Message("ask-defense", name=roll.name, kind=kind, total=roll.defense.total)


def _placing(roll: UnpairedRoll, reading: Reading, exchange: ExchangeRecord, *, numbered: bool) -> Control:
    attack: Text = exchange.attack.label or Message("card-blow")
    if numbered:
        attack = Message("answer-rolled", attack=attack, total=exchange.attack.total)
    if roll.defense:
        namesake = reading.fit == "misaimed" and exchange.names[1] == roll.name
        key = "answer-namesake" if namesake else f"answer-{reading.fit}"
    else:
        key = "answer-damage" if reading.fit in ("waiting", "early") else f"answer-damage_{reading.fit}"
    label = Message(
        key,
        attacker=exchange.names[0],
        defender=exchange.names[1],
        attack=attack,
        total=roll.roll.total,
    )
    if roll.defense and reading.fit == "twin":
        return _answer(roll, label, f"#{exchange.number} twin", gm_only=True)
    return _answer(roll, label, f"#{exchange.number}", exchange.attack.message, gm_only=reading.gm_only)


def _placings(transaction: Transaction, roll: UnpairedRoll) -> Iterator[Control]:
    found = [(one, exchange) for one in roll.readings if (exchange := transaction.exchange(one.exchange))]
    names = {exchange.number: (exchange.names, exchange.attack.label) for _, exchange in found}
    for reading, exchange in found:
        yield _placing(roll, reading, exchange, numbered=[*names.values()].count(names[exchange.number]) > 1)
    rerolled = [pair for pair in found if pair[0].fit == "instead"]
    for later in transaction.questions() if rerolled else ():
        if isinstance(later, UnpairedRoll) and later.number > roll.number and later.readings == roll.readings:
            yield _placing(later, *rerolled[0], numbered=False)
    yield _answer(roll, Message("answer-none"), "none")


def _attacks_to_keep(question: RepeatedAttack, attacks: list[ExchangeRecord]) -> Iterator[Control]:
    same_row = len({attack.attack.label for attack in attacks}) == 1
    by_luck = question.lucky and same_row
    if not (by_luck or same_row):
        yield _answer(question, Message("answer-both", count=len(attacks)), "both")
    # Luck keeps the best roll, and a correction the last.
    likeliest = sorted(attacks, key=lambda attack: attack.attack.total) if by_luck else attacks[::-1]
    for attack in likeliest[:4]:
        key = "answer-lucky" if by_luck else "answer-only" if same_row else "answer-only_row"
        label = Message(key, total=attack.attack.total, attack=attack.attack.label or Message("card-blow"))
        if attack.defender and len({one.defender for one in attacks} - {None}) > 1:
            label = Message("answer-on", answer=label, defender=attack.names[1])
        yield _answer(
            question,
            label,
            f"#{attack.number}",
            attack.attack.message,
            gm_only=changes_what_is_written(attacks, attack),
        )
    if by_luck:
        label = Message("answer-no_luck", total=attacks[0].attack.total)
        yield _answer(question, label, "none", gm_only=changes_what_is_written(attacks, attacks[0]))
    if same_row:
        yield _answer(question, Message("answer-both", count=len(attacks)), "both")
    if len(attacks) == 2 and not attacks[0].attack.ranged:
        yield _answer(question, Message("answer-feint"), "feint")


def _rolls_to_keep(choice: LuckChoice, *, gm_only: bool) -> Iterator[Control]:
    by_total = {roll.total: roll.message for roll in reversed(choice.rolls)}
    for total in sorted(by_total, reverse=choice.high_is_good):
        yield _answer(
            choice, Message("answer-lucky", total=total), str(total), by_total[total], gm_only=gm_only
        )
    yield _answer(choice, Message("answer-no_luck", total=choice.rolls[0].total), "none")


def luck_on_attacks(question: RepeatedAttack, attacks: list[ExchangeRecord], kept: ExchangeRecord) -> Message:
    """Says, for the card, that one of these attack rolls was kept by Luck."""
    rolls = tuple(str(attack.attack.total) for attack in attacks)
    return Message(
        "note-luck", name=question.name, die=die_label("attack"), total=kept.attack.total, rolls=rolls
    )


def question_card(transaction: Transaction, question: Question) -> Card:
    """Makes a question's card, for a client that shows no prompts."""
    said = wording(transaction, question)
    controls = [one._replace(token=None) for one in said.answers]
    return Card(said.text, "offer", number=question.number, controls=controls)


def refusal_to_guess(transaction: Transaction, question: Question) -> Refused:
    """Makes the refusal of something that must wait for an answer. With no list, it has the answers too."""
    if not transaction.author.gm:
        return Refused("drop-for_the_gm")
    said = wording(transaction, question)
    if transaction.world.prompts:
        return Refused("ask-first_in_list", question=said.text)
    return Refused("ask-first", *(one._replace(token=None) for one in said.answers), question=said.text)
