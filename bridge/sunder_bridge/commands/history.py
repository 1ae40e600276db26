"""Undo and redo, and the care that a change needs when later rulings rest on what it changes."""

from sunder_bridge.commands.call import Call
from sunder_bridge.handlers.edits import settle_edit
from sunder_bridge.handlers.update import revise, settle
from sunder_bridge.rulings.ledger import resting_on
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import Bout, Edit, Entry, Stray
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say
from sunder_bridge.text.view import Control


def _settle(session: Session, entry: Entry) -> None:
    if isinstance(entry, Bout):
        settle(session, entry)
    elif isinstance(entry, Edit):
        settle_edit(session, entry)


def _take_back(session: Session, entry: Entry) -> None:
    entry = session.edit(entry)
    entry.undone = True
    _settle(session, entry)
    entry.changed = session.ruling


def scope_of(call: Call) -> str | None:
    """Must be read before the other words."""
    return call.takes("all", "only")


def clear_the_way(call: Call, scope: str | None, *entries: Entry) -> None:
    """Refuses, with both ways forward, until the GM says what becomes of the rulings resting on these."""
    numbers = {entry.number for entry in entries}
    resting = {later.number: later for entry in entries for later in resting_on(call.session, entry)}
    later = sorted(
        (entry for entry in resting.values() if entry.number not in numbers), key=lambda e: -e.since
    )
    if later and not call.session.author.gm:
        raise Refused("undo.for_the_gm")
    if later and scope is None:
        verb, *rest = call.event.text.split(maxsplit=1)
        again = " ".join([verb, *[f"#{entries[0].number}"] * (not call.numbers), *rest])
        raise Refused(
            "undo.resting",
            Control(say("control.undo_those"), f"{again} all", primary=True),
            Control(say("control.only", number=entries[0].number), f"{again} only"),
            number=entries[0].number,
            later=", ".join(f"#{entry.number}" for entry in reversed(later)),
        )
    for entry in later if scope == "all" else ():
        _take_back(call.session, entry)


def _writable(call: Call, entry: Entry) -> None:
    call.finish()
    if call.session.settings.preview and not (isinstance(entry, Bout) and entry.held == "preview"):
        raise Refused("refusal.preview")


def undo(call: Call) -> None:
    scope = scope_of(call)
    entry = call.entry(
        lambda entry: entry.shown and not entry.undone and not isinstance(entry, Stray), "undo"
    )
    if isinstance(entry, Stray):
        call.session.forget(entry)
        return
    _writable(call, entry)
    if entry.undone:
        raise Refused("command.is_undone", number=entry.number)
    clear_the_way(call, scope, entry)
    _take_back(call.session, entry)
    call.session.notify(say("undo.done", number=entry.number))


def redo(call: Call) -> None:
    undone = [entry for entry in call.entries() if entry.undone]
    # Of several undone together, the oldest comes back first.
    latest = max(undone, key=lambda entry: (entry.changed, -entry.since), default=None)
    entry = call.entry(lambda entry: entry is latest, "redo")
    _writable(call, entry)
    if not entry.undone:
        raise Refused("undo.stands", number=entry.number)
    entry = call.session.edit(entry)
    entry.undone, entry.since, entry.skipped = False, call.session.ruling, ()
    if isinstance(entry, Bout):
        revise(call.session, entry)
    else:
        _settle(call.session, entry)
    entry.changed = call.session.ruling
    call.session.notify(say("undo.redone", number=entry.number))


def retry(call: Call) -> None:
    entry = call.entry(lambda entry: bool(entry.refused), "retry")
    _writable(call, entry)
    if not entry.refused:
        raise Refused("none.retry")
    _settle(call.session, call.session.edit(entry))
