"""Writes that the world refused. Our records follow the sheets, so that no undo takes back what never was."""

from collections.abc import Sequence
from contextlib import suppress

from sunder_bridge.cards.exchange import undone_cards
from sunder_bridge.handlers.edits import show_edit
from sunder_bridge.handlers.update import show_ruling
from sunder_bridge.protocol.events import FailedEvent
from sunder_bridge.protocol.writes import ActorWrite, MoveWrite, PlaceWrite, Write
from sunder_bridge.rulings.ledger import unmark
from sunder_bridge.rulings.resolve import rule_on
from sunder_bridge.state.copying import replace
from sunder_bridge.state.effects import Correcting, Effect, Push
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import Bout, Edit, Sent
from sunder_bridge.state.stance import AT_EASE
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say
from sunder_bridge.text.view import Card, Fact


def note_sent(session: Session, writes: Sequence[Write]) -> Sent:
    before = {token: session.stances.get(token, AT_EASE).lasting for token in session.fighters}
    return Sent(
        writes=tuple(
            (write.id, "shared" if write.target in session.actors else write.type, write.target)
            for write in writes
            if isinstance(write, ActorWrite | MoveWrite | PlaceWrite)
        ),
        effects=tuple(session.effects_before.items()),
        lasting=tuple(item for item in before.items() if item[1] != session.fighters[item[0]].stance.lasting),
    )


def _carried(effect: Effect, kind: str, target: str) -> bool:
    if isinstance(effect, Correcting) and not effect.own:
        return kind == "shared"
    return effect.token == target and isinstance(effect, Push) == (kind in ("move", "place"))


def on_failed(session: Session, event: FailedEvent, sent: Sent) -> None:
    reasons = {failure.id: failure.reason for failure in event.failures}
    touched: dict[int, Bout | Edit] = {}
    for write_id, kind, target in sent.writes:
        if write_id not in reasons:
            continue
        if kind == "actor" and (lasting := dict(sent.lasting).get(target)) is not None:
            session.restanced[target] = replace(session.stances.get(target, AT_EASE), lasting=lasting)
        for number, before in sent.effects:
            found = session.entry(number)
            if not isinstance(found, Bout | Edit):
                continue
            done = [effect for effect in found.effects if not _carried(effect, kind, target)]
            standing = (*done, *(effect for effect in before if _carried(effect, kind, target)))
            for effect in found.effects:
                if effect not in standing:
                    unmark(session, effect)
            if standing != found.effects:
                entry = touched[number] = session.edit(found)
                entry.effects, entry.refused = standing, reasons[write_id] or say("failed.no_reason")
    for entry in touched.values():
        if isinstance(entry, Edit):
            show_edit(session, entry)
        elif entry.undone:
            session.show(entry, *undone_cards(entry))
        else:
            with suppress(Refused):  # Its token may be gone, and then there is nothing to try again.
                show_ruling(session, entry, rule_on(session, entry))
    # Trying the same sheet again at once would only be refused again.
    session.writes_sheets = False
    facts = [Fact(reason, "bad") for reason in dict.fromkeys(reasons.values())]
    notes = [
        say("failed.ruling", number=number)
        for number, entry in touched.items()
        if entry.card in session.cards
    ]
    session.tell_gm(Card(say("failed.title"), "problem", facts=facts, notes=notes))
