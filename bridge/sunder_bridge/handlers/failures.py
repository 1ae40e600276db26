"""Writes that the world refused. Our records follow the sheets, so that no undo takes back what never was."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sunder_bridge.cards.manual_ruling import manual_ruling_cards
from sunder_bridge.handlers.update import redraw_exchange
from sunder_bridge.protocol.events import FailedEvent
from sunder_bridge.protocol.writes import ActorWrite, MoveWrite, PlaceWrite, Write
from sunder_bridge.rulings.ledger import unmark
from sunder_bridge.state.effects import (
    ClearStatus,
    Effect,
    EndPenalty,
    Push,
    SetCorrection,
    SetStatus,
    StartPenalty,
)
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import ManualRuling, SentWrites
from sunder_bridge.state.stance import AT_EASE
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.view import Card, Fact

STATUSES = "statuses"
"""After a slash in a failure's id, it says that only the statuses of that write were refused."""


def note_sent(transaction: Transaction, writes: Sequence[Write]) -> SentWrites:
    """Records what these writes stand for, in case the world refuses one."""
    before = {token: transaction.stances.get(token, AT_EASE).penalties for token in transaction.fighters}
    return SentWrites(
        writes=tuple(
            (write.id, "shared" if write.target in transaction.actors else write.type, write.target)
            for write in writes
            if isinstance(write, ActorWrite | MoveWrite | PlaceWrite)
        ),
        effects=tuple(transaction.effects_before.items()),
        overtaken=tuple(transaction.overtaken_before.items()),
        penalties=tuple(
            item for item in before.items() if item[1] != transaction.fighters[item[0]].stance.penalties
        ),
    )


def _carried(effect: Effect, kind: str, target: str) -> bool:
    if kind == STATUSES:
        return effect.token == target and isinstance(
            effect, SetStatus | ClearStatus | StartPenalty | EndPenalty
        )
    if isinstance(effect, SetCorrection) and not effect.own:
        return kind == "shared"
    return effect.token == target and isinstance(effect, Push) == (kind in ("move", "place"))


def _unwritten(now: Sequence[Effect], before: Sequence[Effect], kind: str, target: str) -> tuple[Effect, ...]:
    """The effects as they are without one write."""
    done = (effect for effect in now if not _carried(effect, kind, target))
    return (*done, *(effect for effect in before if _carried(effect, kind, target)))


def on_failed(transaction: Transaction, event: FailedEvent) -> None:
    """Puts each ruling's record back to what is really on the sheets, and tells the GM."""
    sent = transaction.last_sent
    reasons = {failure.id: failure.reason for failure in event.failures}
    touched: dict[int, ExchangeRecord | ManualRuling] = {}
    in_part = [(f"{write_id}/{STATUSES}", STATUSES, target) for write_id, _, target in sent.writes]
    for write_id, kind, target in (*sent.writes, *in_part):
        if write_id not in reasons:
            continue
        if kind in ("actor", STATUSES) and (penalties := dict(sent.penalties).get(target)) is not None:
            transaction.new_stances[target] = replace(
                transaction.stances.get(target, AT_EASE), penalties=penalties
            )
        for number, before in sent.effects:
            found = transaction.ruling(number)
            if not isinstance(found, ExchangeRecord | ManualRuling):
                continue
            standing = _unwritten(found.effects, before, kind, target)
            overtaken = _unwritten(found.overtaken, dict(sent.overtaken).get(number, ()), kind, target)
            lost = [effect for effect in found.effects if effect not in standing]
            for effect in lost:
                unmark(transaction, effect)
            is_behind = lost or any(effect not in found.effects for effect in standing)
            ruling = transaction.edit(found)
            ruling.restore_effects(standing, overtaken)
            if is_behind:
                touched[number] = ruling
                ruling.note_refusal(reasons[write_id] or Message("failed-no_reason"))

    for ruling in touched.values():
        if isinstance(ruling, ManualRuling):
            transaction.show(ruling, *manual_ruling_cards(ruling, transaction.world))
        else:
            with suppress(Refused):  # Its token may be gone, and then there is nothing to try again.
                redraw_exchange(transaction, ruling)
    # Trying the same sheet again at once would only be refused again.
    transaction.writes_sheets = False
    facts = [Fact(reason, "bad") for reason in dict.fromkeys(reasons.values())]
    notes: list[Text] = [
        Message("failed-ruling", number=number)
        for number, ruling in touched.items()
        if ruling.card in transaction.cards
    ]
    transaction.tell_gm(Card(Message("failed-title"), "problem", facts=facts, notes=notes))
