"""Undo and redo, and the care that a change needs when later rulings rest on what it changes."""

import re
from itertools import islice

from sunder_bridge.commands import revisions
from sunder_bridge.commands.call import Call
from sunder_bridge.handlers import turn_rolls
from sunder_bridge.handlers.redoing import bring_back, left_healed, update_as_it_is, wound_again
from sunder_bridge.rulings.dependents import dependents_of, in_the_way_of
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import Question
from sunder_bridge.state.records import ManualRuling, Revision, Ruling
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card, Control

_AS_LISTED = re.compile(r"all:([0-9]{1,15})$")
"""A button's `all`, which reaches no further than the last ruling that its card listed."""


def _take_back(transaction: Transaction, ruling: Ruling) -> None:
    ruling = transaction.edit(ruling)
    ruling.undo()
    update_as_it_is(transaction, ruling)
    ruling.note_change(transaction.event_number)


def take_scope(call: Call) -> str | None:
    """Takes `all` or `only` off the end of the line. Call it before reading the other words."""
    as_listed = _AS_LISTED.search(call.event.text)
    return call.takes(as_listed[0]) if as_listed else call.takes("all", "only")


def check_dependents(call: Call, scope: str | None, *rulings: Ruling) -> list[int]:
    """Undoes the rulings that rest on these under `all`, and gives their numbers.

    It refuses until the GM says `all` or `only`.
    """
    numbers = {ruling.number for ruling in rulings}
    resting = {
        one.ruling.number: one for ruling in rulings for one in dependents_of(call.transaction, ruling)
    }
    later = sorted(
        (one.ruling for number, one in resting.items() if number not in numbers), key=lambda one: -one.since
    )
    if later and not call.transaction.author.gm:
        raise Refused("undo-for_the_gm")
    newest = max((ruling.number for ruling in later), default=0)
    if as_listed := _AS_LISTED.match(scope or ""):
        scope = "all" if newest <= int(as_listed[1]) else None
    if later and scope is None:
        verb, *rest = _AS_LISTED.sub("", call.event.text).strip().split(maxsplit=1)
        those = f"all:{newest}" if call.transaction.world.prompts else "all"
        again = " ".join([verb, *rest] if call.numbers else [verb, f"#{rulings[0].number}", *rest])
        raise Refused(
            "undo-resting",
            Control(Message("control-undo_those"), f"{again} {those}", primary=True),
            Control(Message("control-only", number=rulings[0].number), f"{again} only"),
            number=rulings[0].number,
            later=tuple(f"#{ruling.number}" for ruling in reversed(later)),
        )
    undone = []
    for ruling in later if scope == "all" else ():
        if isinstance(ruling, ManualRuling) and (tokens := resting[ruling.number].tokens):
            turn_rolls.skip(call.transaction, ruling, *(one for one in ruling.tasks if one.token in tokens))
        else:
            _take_back(call.transaction, ruling)
            undone.append(ruling.number)
    return sorted(undone)


def _writable(call: Call, ruling: Ruling) -> None:
    call.finish()
    if call.transaction.settings.preview and not (
        isinstance(ruling, ExchangeRecord) and ruling.held == "preview"
    ):
        raise Refused("refusal-preview")


def _revisions(call: Call, *, undone: bool) -> list[Revision]:
    """Those that a line with no number may mean. If it names tokens, they are about those."""
    named, about = set(call.named_tokens()), {ruling.number for ruling in call.rulings()}
    return [
        revision
        for revision in call.transaction.revisions.values()
        if bool(revision.undone_at) == undone
        and (
            not named
            or any(one[0] in about for one in revision.rulings)
            or any(one[0] in named for one in revision.stances)
        )
        and revisions.can_turn(call.transaction, revision)
    ]


def _turn(call: Call, revision: Revision) -> None:
    transaction = call.transaction
    call.finish()
    if revision.final:
        transaction.changed_revisions[revision.made] = None
        transaction.reply(Card(Message("undo-final", typed=revision.typed), "problem"))
        return
    revisions.turn(transaction, revision)
    rulings = filter(None, (transaction.ruling(number) for number, _, _ in revision.rulings))
    now = (
        Message("undo-now", number=one.number, summary=one.summary)
        for one in rulings
        if one.shown and not one.undone
    )
    said = Message("undo-command_again" if revision.undone_at else "undo-command", typed=revision.typed)
    transaction.notify(Message("card-summary", parts=(said, *islice(now, 2))))


def _undo_change(call: Call) -> None:
    ruling = call.ruling(lambda ruling: ruling.shown and not ruling.undone, "undo")
    changes = (
        one
        for one in _revisions(call, undone=False)
        if any(ruling.number == entry[0] for entry in one.rulings)
    )
    if (revision := max(changes, key=lambda one: one.made, default=None)) is None:
        raise Refused("undo-no_change", number=ruling.number)
    _turn(call, revision)


def undo(call: Call) -> None:
    """Takes back a ruling, or with no number the last thing that happened; or dismisses a question."""
    scope = take_scope(call)
    if call.takes("change"):
        _undo_change(call)
        return
    standing = (one for one in call.rulings() if one.shown and not (one.undone or isinstance(one, Question)))
    latest = max(standing, key=lambda one: (one.seen, one.changed, one.number), default=None)
    revision = (
        None if call.numbers else max(_revisions(call, undone=False), key=lambda one: one.made, default=None)
    )
    if revision and revision.made >= (latest.seen if latest else 0):
        _turn(call, revision)
        return
    ruling = call.ruling(lambda ruling: ruling is latest, "undo")
    if isinstance(ruling, Question):
        call.transaction.forget(ruling)
        return
    _writable(call, ruling)
    if ruling.undone:
        raise Refused("command-is_undone", number=ruling.number)
    if revision := revisions.made_with(call.transaction, ruling):
        _turn(call, revision)
        return
    too = check_dependents(call, scope, ruling)
    revisions.follow_undoing(call.transaction, ruling)
    _take_back(call.transaction, ruling)
    said, *also = (Message("undo-done", number=number) for number in (ruling.number, *too))
    call.transaction.notify(Message("card-summary", parts=(said, ruling.summary, *also)))


def redo(call: Call) -> None:
    """Brings back what was last undone, or an undone ruling by its number."""
    if call.takes("again"):
        _wound_again(call)
        return
    undone = [ruling for ruling in call.rulings() if ruling.undone]
    # Of several undone together, the oldest comes back first.
    latest = max(undone, key=lambda ruling: (ruling.changed, -ruling.since), default=None)
    revision = (
        None
        if call.numbers
        else max(_revisions(call, undone=True), key=lambda one: one.undone_at or 0, default=None)
    )
    if revision and (revision.undone_at or 0) >= (latest.changed if latest else 0):
        _turn(call, revision)
        return
    ruling = call.ruling(lambda ruling: ruling is latest, "redo")
    _writable(call, ruling)
    if not ruling.undone:
        raise Refused("undo-stands", number=ruling.number)
    if revision := revisions.made_with(call.transaction, ruling):
        _turn(call, revision)
        return
    if later := in_the_way_of(call.transaction, ruling):
        raise Refused("redo-moved_on", number=ruling.number, later=later.number)
    revisions.follow_undoing(call.transaction, ruling)
    ruling = call.transaction.edit(ruling)
    bring_back(call.transaction, ruling)
    ruling.note_change(call.transaction.event_number)
    said = Message("undo-redone", number=ruling.number)
    call.transaction.notify(Message("card-summary", parts=(said, ruling.summary)))
    if healed := left_healed(ruling):
        # Only the GM knows whether that was healing, or a sheet that lost its wounds, as in a migration.
        again = Control(Message("control-wound_again"), f"redo #{ruling.number} again")
        call.transaction.reply(Card(said, notes=healed, controls=[again]))


def _wound_again(call: Call) -> None:
    ruling = call.ruling(lambda ruling: bool(left_healed(ruling)) and not ruling.undone, "redo")
    _writable(call, ruling)
    if ruling.undone:
        raise Refused("command-is_undone", number=ruling.number)
    if not left_healed(ruling):
        raise Refused("undo-stands", number=ruling.number)
    wound_again(call.transaction, call.transaction.edit(ruling))


def retry(call: Call) -> None:
    """Writes again what Foundry refused."""
    ruling = call.ruling(lambda ruling: bool(ruling.refused), "retry")
    _writable(call, ruling)
    if not ruling.refused:
        raise Refused("none-retry")
    edited = call.transaction.edit(ruling)
    edited.clear_refusal()
    update_as_it_is(call.transaction, edited)
