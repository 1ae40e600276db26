"""The questions about gear, which only the GM answers."""

from collections.abc import Iterator

from sunder_bridge.cards.prompts.draft import Draft
from sunder_bridge.state.stance import GearQuestion
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.view import Control


def answers(token: str, question: GearQuestion) -> list[Control]:
    """Gives the buttons of a question about this token's gear."""
    return [
        Control(label, command, question.taker or token, gm_only=True) for label, command in question.answers
    ]


def questions(transaction: Transaction) -> Iterator[Draft]:
    """Keeps each question in sight until it is answered or outdated."""
    for token in dict.fromkeys((*transaction.stances, *transaction.fighters)):
        for question in transaction.stance_of(token).questions:
            yield Draft(
                "question", None, question.text, answers(token, question), name=f"{token}/{question.key}"
            )
