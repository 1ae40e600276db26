"""Asks the GM about gear, and drops each question once it is answered or outdated."""

from collections.abc import Iterator
from dataclasses import replace

from sunder_bridge.cards.prompts.gear import answers
from sunder_bridge.handlers.loot import state_of
from sunder_bridge.state.namesakes import candidates
from sunder_bridge.state.stance import AT_EASE, GearQuestion
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Posting, Transaction
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.view import Card, quoted


def ask(fighter: TokenState, question: GearQuestion) -> None:
    """Puts a question about a fighter's gear to the GM, in place of any like it."""
    others = (one for one in fighter.stance.questions if one.key != question.key)
    fighter.stance = replace(fighter.stance, questions=(*others, question))


def withdraw(transaction: Transaction, token: str, *questions: GearQuestion) -> None:
    """Drops questions about a token's gear, whether or not the token is still there."""
    stance = transaction.stance_of(token)
    kept = tuple(one for one in stance.questions if one not in questions)
    transaction.set_stance(token, replace(stance, questions=kept))


def review(transaction: Transaction) -> None:
    """Brings the questions in line with the sheets that this event has read."""
    for fighter in transaction.fighters.values():
        standing = (one for one in fighter.stance.questions if _stands(fighter, one))
        if (now := (*standing, *_about_namesakes(fighter))) != fighter.stance.questions:
            fighter.stance = replace(fighter.stance, questions=now)
    if not transaction.world.prompts:
        for token in (*transaction.fighters, *transaction.new_stances):
            _redraw_cards(transaction, token)


def _stands(fighter: TokenState, question: GearQuestion) -> bool:
    if question.kind == "take":
        return fighter.wear_of(question.about).hold == "dropped" or any(
            question.about in wear.markers for wear in fighter.wear.values()
        )
    return question.kind == "dragged" and fighter.wear_of(question.about).damaged


def _about_namesakes(fighter: TokenState) -> Iterator[GearQuestion]:
    for seen in fighter.tracing.left.values():
        wear, found = fighter.wear.get(seen.id), candidates(fighter.sheet, seen)
        if seen.fate != "doubted" or not (wear and found and (wear.damaged or wear.gone or wear.markers)):
            continue
        command = f"identify {quoted(wear.id)} from {quoted(fighter.lasting_id)}"
        same: list[tuple[Text, str]] = [
            (
                Message("loot-the_same" if len(found) == 1 else "loot-that_one", item=item.name, place=place),
                f"{command} as {quoted(item.id)}",
            )
            for place, item in enumerate(found, 1)
        ]
        where = "gone" if wear.gone else "dropped"
        state = state_of(wear, found[0].hp) if wear.damaged else Message(f"state-{where}")
        yield GearQuestion(
            kind="namesake",
            about=wear.id,
            text=Message("loot-same_or_new", name=fighter.name, item=wear.name, state=state),
            answers=(*same, (Message("loot-a_new_one"), f"{command} new")),
        )


def _redraw_cards(transaction: Transaction, token: str) -> None:
    """For a client with no list of what waits, each question is a card."""
    before, now = transaction.stances.get(token, AT_EASE).questions, transaction.stance_of(token).questions
    for question in (*(one for one in before if one not in now), *(one for one in now if one not in before)):
        card = Card(question.text, "offer", controls=answers(token, question)) if question in now else None
        card_id = transaction.derived_id(f"{token}/{question.key}")
        transaction.cards[card_id] = Posting(transaction.write_id(), card)
