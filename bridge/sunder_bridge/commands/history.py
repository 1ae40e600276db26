"""Undo and redo, and the care that a change needs when later rulings rest on what it changes."""

from sunder_bridge.commands.call import Call
from sunder_bridge.handlers.manual_rulings import recompute_tasks, update_manual_ruling
from sunder_bridge.handlers.ruling_updates import update_ruling
from sunder_bridge.handlers.update import recompute
from sunder_bridge.rulings.ledger import dependents_of
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import Question
from sunder_bridge.state.records import ManualRuling, Ruling
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control


def _update(transaction: Transaction, ruling: Ruling) -> None:
    """A manual ruling is taken back or brought back as it was, even if its tasks' tokens are gone."""
    if isinstance(ruling, ManualRuling):
        update_manual_ruling(transaction, ruling)
    else:
        update_ruling(transaction, ruling)


def _take_back(transaction: Transaction, ruling: Ruling) -> None:
    ruling = transaction.edit(ruling)
    ruling.undo()
    _update(transaction, ruling)
    ruling.note_change(transaction.event_number)


def take_scope(call: Call) -> str | None:
    """Takes `all` or `only` off the end of the line. Call it before reading the other words."""
    return call.takes("all", "only")


def check_dependents(call: Call, scope: str | None, *rulings: Ruling) -> None:
    """Undoes the rulings that rest on these under `all`, and refuses until the GM says `all` or `only`."""
    numbers = {ruling.number for ruling in rulings}
    resting = {later.number: later for ruling in rulings for later in dependents_of(call.transaction, ruling)}
    later = sorted(
        (ruling for ruling in resting.values() if ruling.number not in numbers), key=lambda e: -e.since
    )
    if later and not call.transaction.author.gm:
        raise Refused("undo-for_the_gm")
    if later and scope is None:
        verb, *rest = call.event.text.split(maxsplit=1)
        again = " ".join([verb, *rest] if call.numbers else [verb, f"#{rulings[0].number}", *rest])
        raise Refused(
            "undo-resting",
            Control(Message("control-undo_those"), f"{again} all", primary=True),
            Control(Message("control-only", number=rulings[0].number), f"{again} only"),
            number=rulings[0].number,
            later=tuple(f"#{ruling.number}" for ruling in reversed(later)),
        )
    for ruling in later if scope == "all" else ():
        _take_back(call.transaction, ruling)


def _writable(call: Call, ruling: Ruling) -> None:
    call.finish()
    if call.transaction.settings.preview and not (
        isinstance(ruling, ExchangeRecord) and ruling.held == "preview"
    ):
        raise Refused("refusal-preview")


def undo(call: Call) -> None:
    """Takes a ruling back, or dismisses a question."""
    scope = take_scope(call)
    ruling = call.ruling(
        lambda ruling: ruling.shown and not ruling.undone and not isinstance(ruling, Question), "undo"
    )
    if isinstance(ruling, Question):
        call.transaction.forget(ruling)
        return
    _writable(call, ruling)
    if ruling.undone:
        raise Refused("command-is_undone", number=ruling.number)
    check_dependents(call, scope, ruling)
    _take_back(call.transaction, ruling)
    call.transaction.notify(Message("undo-done", number=ruling.number))


def redo(call: Call) -> None:
    """Brings an undone ruling back. One that the rules worked out is worked out on the sheets as they are."""
    undone = [ruling for ruling in call.rulings() if ruling.undone]
    # Of several undone together, the oldest comes back first.
    latest = max(undone, key=lambda ruling: (ruling.changed, -ruling.since), default=None)
    ruling = call.ruling(lambda ruling: ruling is latest, "redo")
    _writable(call, ruling)
    if not ruling.undone:
        raise Refused("undo-stands", number=ruling.number)
    ruling = call.transaction.edit(ruling)
    ruling.redo(call.transaction.event_number)
    if isinstance(ruling, ExchangeRecord):
        recompute(call.transaction, ruling)
    elif isinstance(ruling, ManualRuling) and ruling.tasks:
        recompute_tasks(call.transaction, ruling)
    else:
        _update(call.transaction, ruling)
    ruling.note_change(call.transaction.event_number)
    call.transaction.notify(Message("undo-redone", number=ruling.number))


def retry(call: Call) -> None:
    """Writes again what Foundry refused."""
    ruling = call.ruling(lambda ruling: bool(ruling.refused), "retry")
    _writable(call, ruling)
    if not ruling.refused:
        raise Refused("none-retry")
    _update(call.transaction, call.transaction.edit(ruling))
