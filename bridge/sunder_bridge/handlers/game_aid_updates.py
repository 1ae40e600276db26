"""Tells the GM, once, what an update of Game Aid means for the table, and what each sheet has lost."""

from collections.abc import Iterator

from sunder_bridge.sheets import SheetError
from sunder_bridge.sheets.stock import is_unlisted
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, term
from sunder_bridge.text.view import Card, Control, Fact
from sunder_rules import RulesError

MOST_TOLD = 1000
_MIGRATED = "migrated"


def tell_once(transaction: Transaction) -> None:
    """Whispers whatever the GM has not yet been told."""
    for card in (*_of_the_migration(transaction), *_of_the_version(transaction), *_of_sheets(transaction)):
        transaction.tell_gm(card)


def explained(
    transaction: Transaction, refusal: Refused | RulesError | SheetError
) -> Refused | RulesError | SheetError:
    """Gives the refusal, or the true one if it blames a preview that no setting can end."""
    if transaction.untried and isinstance(refusal, Refused) and refusal.message.key == "refusal-preview":
        return Refused("untried-refusal", version=transaction.untried)
    return refusal


def _is_news(transaction: Transaction, matter: str) -> bool:
    """Also notes that it is news no longer. The oldest is never forgotten, since it is the world's own."""
    told = transaction.turn_state.told
    if matter in told:
        return False
    transaction.turn_state.told = (*told[:1], *told[1:][2 - MOST_TOLD :], matter)
    return True


def _of_the_migration(transaction: Transaction) -> Iterator[Card]:
    is_first_event = transaction.world.sheet_format.migrates and _is_news(transaction, _MIGRATED)
    # A world that began in this layout has had no event before it.
    if is_first_event and transaction.event.after:
        facts = [Fact(term("migration", loss), "worn") for loss in ("folded", "unlinked", "dr")]
        yield Card(Message("migration-title"), facts=facts, notes=[Message("migration-kept")])


def _of_the_version(transaction: Transaction) -> Iterator[Card]:
    if (version := transaction.untried) and _is_news(transaction, f"untried/{version}"):
        yield Card(Message("untried-title", version=version), "problem", notes=[Message("untried-how")])


def _has_only_given_away(fighter: TokenState) -> bool:
    """A converted weapon leaves its attacks behind when it is dragged off, and that is no loss."""
    return all(fighter.wear_of(item.id, item.name).gone for item in fighter.gear if is_unlisted(item.id))


def _of_sheets(transaction: Transaction) -> Iterator[Card]:
    facts = [
        Fact(Message(f"lost-{loss}", name=fighter.sheet.name), "worn")
        for fighter in transaction.fighters.values()
        for loss in fighter.sheet.lost
        if not (loss == "equipment" and _has_only_given_away(fighter))
        and _is_news(transaction, f"{fighter.view.actor}/{loss}")
    ]
    if facts:
        review = Control(Message("lost-review"), "guesses")
        yield Card(Message("lost-title"), facts=facts, notes=[Message("lost-asks")], controls=[review])
