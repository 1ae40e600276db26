"""What a token's owner may say of a roll: what it was for, whom it was aimed at, or that none comes."""

from sunder_bridge.commands.call import Call, is_number
from sunder_bridge.commands.history import check_dependents, take_scope
from sunder_bridge.handlers import answers, feints, luck, questions, repeats
from sunder_bridge.handlers.attacks import open_attack
from sunder_bridge.handlers.joining import aim_at
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.rulings.luck import is_too_late_for_luck
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import LuckChoice, Question, RepeatedAttack, UnpairedRoll
from sunder_bridge.state.waits import awaits_defense
from sunder_bridge.text.message import Message


def answer(call: Call) -> None:
    """Answers a question about a roll."""
    scope, transaction = take_scope(call), call.transaction
    if not call.numbers:
        raise call.misused()
    question = transaction.ruling(call.numbers[0])
    if not isinstance(question, Question) or not question.about:
        # Two people may answer at once, and that is no fault of the second's.
        call.words.clear()
        transaction.notify(Message("answer-outdated"))
        return
    call.require_token(question.token)
    if not transaction.author.gm and any(
        one and one.hidden for one in map(transaction.exchange, question.about)
    ):
        raise Refused("answer-for_the_gm")
    if isinstance(question, UnpairedRoll):
        _place_roll(call, scope, question)
    elif isinstance(question, RepeatedAttack):
        _sort_out_attacks(call, question)
    else:
        _choose_by_luck(call, scope, question)


def _named_exchange(call: Call, question: Question) -> ExchangeRecord | None:
    number = call.numbers[1] if len(call.numbers) > 1 else None
    if number is not None and number not in question.about:
        raise Refused(
            "answer-not_offered", number=question.number, others=tuple(f"#{one}" for one in question.about)
        )
    return None if number is None else call.standing(call.numbered(number))


def _place_roll(call: Call, scope: str | None, roll: UnpairedRoll) -> None:
    exchange = _named_exchange(call, roll)
    if exchange is None:
        call.one_of(("none",), "answer")
        answers.dismiss(call.transaction, roll)
        return
    as_twin = bool(roll.defense and call.takes("twin"))
    offered = [one for one in roll.readings if one.exchange == exchange.number]
    reading = offered[0] if as_twin else offered[-1]
    if as_twin and reading.fit != "twin":
        raise call.misused()
    if not call.transaction.author.gm and (reading.gm_only or (exchange.has_written and roll.defense)):
        raise Refused("answer-for_the_gm")
    check_dependents(call, scope, exchange)
    answers.place(call.transaction, roll, exchange, as_twin=as_twin)


def _sort_out_attacks(call: Call, question: RepeatedAttack) -> None:
    transaction = call.transaction
    if kept := _named_exchange(call, question):
        repeats.keep_one(transaction, question, kept)
    elif (word := call.one_of(("both", "feint", "none"), "answer", {"separate": "both"})) == "both":
        repeats.keep_all(transaction, question)
    elif word == "none":
        repeats.keep_one(
            transaction, question, call.standing(call.numbered(question.about[0])), as_luck=False
        )
    else:
        repeats.first_was_a_feint(transaction, question, call.fighter(question.token))
    answers.go_on_after(transaction, question.about)


def _choose_by_luck(call: Call, scope: str | None, choice: LuckChoice) -> None:
    totals = [str(roll.total) for roll in choice.rolls]
    # A bare number is read as a ruling's.
    typed = str(call.numbers.pop()) if len(call.numbers) > 1 else call.rest
    call.words[:] = [typed]
    if not is_number(typed.removeprefix("-")):
        call.one_of(("none",), "answer")
        call.transaction.forget(choice)
        return
    if typed not in totals:
        raise Refused("answer-not_offered", number=choice.number, others=tuple(totals))
    exchange = call.standing(call.numbered(choice.exchange))
    if not call.transaction.author.gm and is_too_late_for_luck(
        exchange, choice.die, call.transaction.settings
    ):
        raise Refused("answer-for_the_gm")
    check_dependents(call, scope, exchange)
    luck.keep(call.transaction, choice, exchange, int(typed))
    if choice.die == "attack":
        answers.go_on_after(call.transaction, choice.about)


def undefended(call: Call) -> None:
    """Says that an attack meets no defense, so that its damage can be rolled."""
    exchange = call.exchange(lambda one: awaits_defense(one) and call.owns(one.defender), "defense")
    call.require_token(exchange.defender)
    if exchange.defender and awaits_defense(exchange):
        exchange.go_undefended()
        update_exchange(call.transaction, exchange)
    elif not exchange.undefended:
        raise Refused("none-defense")


def _own_attack(call: Call, none: str) -> ExchangeRecord | FeintRecord:
    """Finds an attack or a feint of the author's, on which nothing rests yet."""
    found = call.ruling(
        lambda one: (
            isinstance(one, ExchangeRecord | FeintRecord)
            and one.number in call.transaction.turn_state.fresh
            and not one.undone
            and call.owns(one.attacker)
        ),
        none,
    )
    turn_state = call.transaction.turn_state
    recent = isinstance(found, ExchangeRecord | FeintRecord) and found.run >= turn_state.run - 1
    if not (call.transaction.author.gm or (recent and found.number in turn_state.fresh)):
        raise Refused("undo-for_the_gm")
    if isinstance(found, FeintRecord) and not found.undone:
        call.require_token(found.attacker)
        if (found.defender or call.name == "feint") and any(
            one.feint == found.number for one in call.transaction.fresh_exchanges()
        ):
            raise Refused("exchange-gone_on", number=found.number)
        return call.transaction.edit(found)
    exchange = call.standing(found)
    call.require_own_side(exchange, exchange.attacker)
    if exchange.defenses or exchange.has_written:
        raise Refused("exchange-gone_on", number=exchange.number)
    return exchange


def target(call: Call) -> None:
    """Aims an attack or a feint at the token that the author is targeting."""
    attack, victim = _own_attack(call, "attack"), call.target()
    if victim is None or victim.uuid == attack.attacker:
        call.transaction.notify(Message("exchange-one_target"), "warn")
    elif isinstance(attack, FeintRecord):
        if victim.uuid != attack.defender:
            feints.aim_feint(attack, victim)
        feints.update_feint(call.transaction, attack)
    else:
        if attack.damage:
            attack.wait_for_apply()
        aim_at(call.transaction, attack, victim)
        questions.ask_about_loose_rolls(call.transaction, attack)
        update_exchange(call.transaction, attack)


def feint(call: Call) -> None:
    """Says that a roll was a feint, or with `no`, that it was an attack after all."""
    was_feint = not call.takes("no", "not", "off")
    found, transaction = _own_attack(call, "attack"), call.transaction
    if was_feint == isinstance(found, FeintRecord):
        return
    attacker, defender = call.fighter(found.attacker), transaction.fighter(found.defender)
    if isinstance(found, ExchangeRecord):
        if found.attack.ranged or found.attack.declared or found.damage:
            raise Refused("exchange-no_feint", number=found.number)
        feints.open_feint(
            transaction, found.attack, attacker, defender, hidden=found.secret, instead_of=found
        )
        return
    exchange = open_attack(transaction, found.attack, attacker, defender, instead_of=found)
    if found.secret:
        exchange.conceal()
    questions.ask_about_loose_rolls(transaction, exchange)
    update_exchange(transaction, exchange)
    answers.go_on_after(transaction, (exchange.number,))
