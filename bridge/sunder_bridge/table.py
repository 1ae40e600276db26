"""One world's table: takes events one at a time, and says what to write and what to remember."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, assert_never

import orjson
from pydantic import Field, TypeAdapter

from sunder_bridge.cards.actor_writes import sheet_writes
from sunder_bridge.cards.post import card_writes
from sunder_bridge.commands.dispatch import on_command
from sunder_bridge.handlers import drops, failures, rolls, turns
from sunder_bridge.protocol import events
from sunder_bridge.sheets import SheetError
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.interface import Result, Roller
from sunder_bridge.state.records import Bout, Entry, Head, Sent
from sunder_bridge.state.stance import AT_EASE, Stance
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say
from sunder_bridge.text.view import Card
from sunder_rules import RulesError

MOST_RULINGS = 200
"""How far back undo reaches."""
MOST_UNAPPLIED = 200
"""Exchanges whose injury waits for the GM are kept beyond that, up to this many more."""
MOST_STANCES = 500
_MOST_WATCHED = 3

_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="type")])
_HEAD, _SENT, _STANCE = TypeAdapter(Head), TypeAdapter(Sent), TypeAdapter(Stance)


class Table:
    def __init__(self, records: Mapping[str, bytes], roller: Roller, salt: str) -> None:
        """`records` are all that earlier results gave. Raises ValueError if one can't be read."""
        self._roller = roller
        self._salt = salt
        self._head = _HEAD.validate_json(records["head"]) if "head" in records else Head()
        self._sent = _SENT.validate_json(records["sent"]) if "sent" in records else Sent()
        entries = (_ENTRY.validate_json(record) for _, record in _named(records, "ruling:"))
        self._entries = {entry.number: entry for entry in sorted(entries, key=lambda entry: entry.number)}
        self._stances = {token: _STANCE.validate_json(record) for token, record in _named(records, "stance:")}

    def handle(self, event: events.Event, ruling: int) -> Result:
        """Raises NeedSheets. After any exception the table is as it was."""
        session = self._session(event, ruling)
        try:
            self._rule(session, event)
            return self._close(session)
        except (Refused, RulesError, SheetError) as refusal:
            session = self._session(event, ruling)
            card = Card(str(refusal), "problem", controls=list(getattr(refusal, "controls", ())))
            if isinstance(event, events.CommandEvent | events.DropEvent):
                session.reply(card)
            else:
                card.notes.append(say("refusal.ignored", name=event.author.name))
                session.tell_gm(card)
            return self._close(session)

    def restart(self, ruling: int, reason: Literal["world_behind", "world_ahead"]) -> Result:
        """The world is not the one that the journal knew. Its sheets stand, and our memory of it ends."""
        nobody = events.User(id="sunder", name="Sunder", gm=True)
        session = self._session(events.BaseEvent(id=f"restart-{ruling}", after=0, author=nobody), ruling)
        # Each event adds one number at most, so no card left in the chat can bear a later one.
        session.head = Head(next_number=max(self._head.next_number, ruling))
        session.changed = dict.fromkeys(self._entries)
        session.restanced = dict.fromkeys(self._stances, AT_EASE)
        session.tell_gm(Card(say(f"restart.{reason}"), "problem", notes=[say("restart.consequence")]))
        return self._close(session)

    def _rule(self, session: Session, event: events.Event) -> None:
        match event:
            case events.RollEvent():
                rolls.on_roll(session, event)
            case events.DropEvent():
                drops.on_drop(session, event)
            case events.AppliedEvent():
                drops.on_applied(session, event)
            case events.TurnEvent():
                turns.on_turn(session, event)
            case events.CommandEvent():
                on_command(session, event)
            case events.FailedEvent():
                failures.on_failed(session, event, self._sent)
            case _:
                assert_never(event)

    def _session(self, event: events.BaseEvent, ruling: int) -> Session:
        return Session(event, ruling, self._head, self._entries, self._stances, self._roller, self._salt)

    def _close(self, session: Session) -> Result:
        writes = list(sheet_writes(session)) if session.writes_sheets else []
        self._trim(session)
        result = Result([*writes, *session.extras, *card_writes(session)], jobs=session.jobs)
        stances = session.restanced | {token: fighter.stance for token, fighter in session.fighters.items()}
        stances = {
            token: new
            for token, new in stances.items()
            if new is not (old := self._stances.get(token, AT_EASE)) and new != old
        }
        if stances and len(self._stances) >= MOST_STANCES:
            idle = (token for token, old in self._stances.items() if token not in stances and not old.lasting)
            stances |= dict.fromkeys([token for token, _ in zip(idle, stances, strict=False)], AT_EASE)
        for number, entry in session.changed.items():
            if entry or number in self._entries:
                result.records[f"ruling:{number}"] = orjson.dumps(entry) if entry else None
        for token, stance in stances.items():
            result.records[f"stance:{token}"] = None if stance == AT_EASE else orjson.dumps(stance)
        if session.head != self._head:
            result.records["head"] = orjson.dumps(session.head)
        result.watch = _watched(session)
        if writes:
            self._sent = failures.note_sent(session, writes)
            result.records["sent"] = orjson.dumps(self._sent)

        self._head = session.head
        for number, entry in session.changed.items():
            if entry:
                self._entries[number] = entry
            else:
                self._entries.pop(number, None)
        for token, stance in stances.items():
            self._stances.pop(token, None)
            if stance != AT_EASE:
                self._stances[token] = stance
        return result

    def _trim(self, session: Session) -> None:
        """Forgets the oldest ruling for each new one, but keeps unapplied injury far longer."""
        if len(self._entries) < MOST_RULINGS or session.head.next_number <= self._head.next_number:
            return
        horizon = session.head.next_number - MOST_RULINGS
        waiting = []
        for number in self._entries:
            entry = session.entry(number)
            if number >= horizon:
                break
            if isinstance(entry, Bout) and entry.unapplied and not entry.undone:
                waiting.append(entry)
            else:
                session.changed[number] = None
        for bout in waiting[:-MOST_UNAPPLIED]:
            session.changed[bout.number] = None
            notice = say("refusal.too_many_open", most=MOST_UNAPPLIED)
            session.post(bout.card, Card(bout.summary, "problem", number=bout.number, notes=[notice]))


def _named(records: Mapping[str, bytes], prefix: str) -> Iterator[tuple[str, bytes]]:
    return ((key.removeprefix(prefix), record) for key, record in records.items() if key.startswith(prefix))


def _watched(session: Session) -> list[str]:
    """Both sides of the latest exchanges that still wait for a roll."""
    tokens: dict[str | None, None] = {}
    for number in reversed(session.head.fresh[-_MOST_WATCHED:]):
        entry = session.entry(number)
        if isinstance(entry, Bout) and not (entry.defenses and (entry.blow or entry.defended)):
            tokens |= {entry.attacker: None, entry.defender: None}
    return [token for token in tokens if token]
