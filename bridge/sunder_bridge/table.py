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
from sunder_bridge.state.interface import Roller, TableResult
from sunder_bridge.state.records import ExchangeRecord, Ruling, SentWrites, TurnState
from sunder_bridge.state.stance import AT_EASE, Stance
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.sentences import say
from sunder_bridge.text.view import Card
from sunder_rules import RulesError

MOST_RULINGS = 200
"""How far back undo reaches."""
MOST_UNAPPLIED = 200
"""Exchanges whose injury waits for the GM are kept beyond that, up to this many more."""
MOST_STANCES = 500
_MOST_WATCHED = 3

_RULING: TypeAdapter[Ruling] = TypeAdapter(Annotated[Ruling, Field(discriminator="type")])
_HEAD, _SENT, _STANCE = TypeAdapter(TurnState), TypeAdapter(SentWrites), TypeAdapter(Stance)


class Table:
    def __init__(self, records: Mapping[str, bytes], roller: Roller, salt: str) -> None:
        """`records` are all that earlier results gave. Raises ValueError if one can't be read."""
        self._roller = roller
        self._salt = salt
        self._turn_state = _HEAD.validate_json(records["head"]) if "head" in records else TurnState()
        self._sent = _SENT.validate_json(records["sent"]) if "sent" in records else SentWrites()
        rulings = (_RULING.validate_json(record) for _, record in _named(records, "ruling:"))
        self._rulings = {
            ruling.number: ruling for ruling in sorted(rulings, key=lambda ruling: ruling.number)
        }
        self._stances = {token: _STANCE.validate_json(record) for token, record in _named(records, "stance:")}

    def handle(self, event: events.Event, event_number: int) -> TableResult:
        """Raises NeedSheets. After any exception the table is as it was."""
        transaction = self._transaction(event, event_number)
        try:
            self._rule(transaction, event)
            return self._close(transaction)
        except (Refused, RulesError, SheetError) as refusal:
            transaction = self._transaction(event, event_number)
            card = Card(str(refusal), "problem", controls=list(getattr(refusal, "controls", ())))
            if isinstance(event, events.CommandEvent | events.DropEvent):
                transaction.reply(card)
            else:
                card.notes.append(say("refusal.ignored", name=event.author.name))
                transaction.tell_gm(card)
            return self._close(transaction)

    def restart(self, event_number: int, reason: Literal["world_behind", "world_ahead"]) -> TableResult:
        """The world is not the one that the journal knew. Its sheets stand, and our memory of it ends."""
        nobody = events.User(id="sunder", name="Sunder", gm=True)
        transaction = self._transaction(
            events.BaseEvent(id=f"restart-{event_number}", after=0, author=nobody), event_number
        )
        # Each event adds one number at most, so no card left in the chat can bear a later one.
        transaction.turn_state = TurnState(next_number=max(self._turn_state.next_number, event_number))
        transaction.changed = dict.fromkeys(self._rulings)
        transaction.new_stances = dict.fromkeys(self._stances, AT_EASE)
        transaction.tell_gm(Card(say(f"restart.{reason}"), "problem", notes=[say("restart.consequence")]))
        return self._close(transaction)

    def _rule(self, transaction: Transaction, event: events.Event) -> None:
        match event:
            case events.RollEvent():
                rolls.on_roll(transaction, event)
            case events.DropEvent():
                drops.on_drop(transaction, event)
            case events.AppliedEvent():
                drops.on_applied(transaction, event)
            case events.TurnEvent():
                turns.on_turn(transaction, event)
            case events.CommandEvent():
                on_command(transaction, event)
            case events.FailedEvent():
                failures.on_failed(transaction, event, self._sent)
            case _:
                assert_never(event)

    def _transaction(self, event: events.BaseEvent, event_number: int) -> Transaction:
        return Transaction(
            event, event_number, self._turn_state, self._rulings, self._stances, self._roller, self._salt
        )

    def _close(self, transaction: Transaction) -> TableResult:
        writes = list(sheet_writes(transaction)) if transaction.writes_sheets else []
        self._trim(transaction)
        result = TableResult([*writes, *transaction.extras, *card_writes(transaction)], jobs=transaction.jobs)
        stances = transaction.new_stances | {
            token: fighter.stance for token, fighter in transaction.fighters.items()
        }
        stances = {
            token: new
            for token, new in stances.items()
            if new is not (old := self._stances.get(token, AT_EASE)) and new != old
        }
        if stances and len(self._stances) >= MOST_STANCES:
            idle = (token for token, old in self._stances.items() if token not in stances and not old.lasting)
            stances |= dict.fromkeys([token for token, _ in zip(idle, stances, strict=False)], AT_EASE)
        for number, ruling in transaction.changed.items():
            if ruling or number in self._rulings:
                result.records[f"ruling:{number}"] = orjson.dumps(ruling) if ruling else None
        for token, stance in stances.items():
            result.records[f"stance:{token}"] = None if stance == AT_EASE else orjson.dumps(stance)
        if transaction.turn_state != self._turn_state:
            result.records["head"] = orjson.dumps(transaction.turn_state)
        result.watch = _watched(transaction)
        if writes:
            self._sent = failures.note_sent(transaction, writes)
            result.records["sent"] = orjson.dumps(self._sent)

        self._turn_state = transaction.turn_state
        for number, ruling in transaction.changed.items():
            if ruling:
                self._rulings[number] = ruling
            else:
                self._rulings.pop(number, None)
        for token, stance in stances.items():
            self._stances.pop(token, None)
            if stance != AT_EASE:
                self._stances[token] = stance
        return result

    def _trim(self, transaction: Transaction) -> None:
        """Forgets the oldest ruling for each new one, but keeps unapplied injury far longer."""
        if (
            len(self._rulings) < MOST_RULINGS
            or transaction.turn_state.next_number <= self._turn_state.next_number
        ):
            return
        horizon = transaction.turn_state.next_number - MOST_RULINGS
        waiting = []
        for number in self._rulings:
            ruling = transaction.ruling(number)
            if number >= horizon:
                break
            if isinstance(ruling, ExchangeRecord) and ruling.unapplied and not ruling.undone:
                waiting.append(ruling)
            else:
                transaction.changed[number] = None
        for exchange in waiting[:-MOST_UNAPPLIED]:
            transaction.changed[exchange.number] = None
            notice = say("refusal.too_many_open", most=MOST_UNAPPLIED)
            transaction.post(
                exchange.card, Card(exchange.summary, "problem", number=exchange.number, notes=[notice])
            )


def _named(records: Mapping[str, bytes], prefix: str) -> Iterator[tuple[str, bytes]]:
    return ((key.removeprefix(prefix), record) for key, record in records.items() if key.startswith(prefix))


def _watched(transaction: Transaction) -> list[str]:
    """Both sides of the latest exchanges that still wait for a roll."""
    tokens: dict[str | None, None] = {}
    for number in reversed(transaction.turn_state.fresh[-_MOST_WATCHED:]):
        ruling = transaction.ruling(number)
        if isinstance(ruling, ExchangeRecord) and not (ruling.defenses and (ruling.blow or ruling.defended)):
            tokens |= {ruling.attacker: None, ruling.defender: None}
    return [token for token in tokens if token]
