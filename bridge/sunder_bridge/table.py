"""One world's table: takes events one at a time, and says what to write and what to remember."""

from collections.abc import Mapping
from typing import Literal, assert_never

from sunder_bridge.cards.actor_writes import sheet_writes
from sunder_bridge.cards.post import chat_writes
from sunder_bridge.cards.prompts import prompts
from sunder_bridge.cards.troubles import refusal_card
from sunder_bridge.commands.dispatch import on_command
from sunder_bridge.handlers import (
    corrected_sheets,
    deletions,
    dragging,
    drops,
    early_defenses,
    failures,
    game_aid_updates,
    gear_cards,
    gear_questions,
    held_gear,
    large_sheets,
    other_wounds,
    questions,
    reeling,
    repairs,
    rolls,
    turn_rolls,
    turns,
)
from sunder_bridge.handlers.next_steps import forecasts, refresh_defenses
from sunder_bridge.protocol import events
from sunder_bridge.sheets import SheetError
from sunder_bridge.state.errors import Refused, TooLarge
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.interface import TableResult, WorldSetup
from sunder_bridge.state.links import TokenReplaced
from sunder_bridge.state.records import AFTER_RESTART, TurnState
from sunder_bridge.state.stance import AT_EASE, Stance
from sunder_bridge.state.stored import records as stored
from sunder_bridge.state.stored import relinking
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import may_take_a_roll
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.view import Card
from sunder_rules import RulesError

MOST_RULINGS = 200
"""How far back undo reaches."""
MOST_UNAPPLIED = 200
"""Exchanges whose injury waits for the GM are kept beyond that, up to this many more."""
MOST_STANCES = 500
_MOST_WATCHED = 3


class Table:
    """Rules on one world's events. It does no I/O, and rolls only through its world's roller."""

    def __init__(self, records: Mapping[str, bytes], world: WorldSetup) -> None:
        """`records` are all that earlier results gave. Raises ValueError if one can't be read."""
        self._world = world
        self.memory = stored.load_memory(records)

    def handle(self, event: events.Event, event_number: int) -> TableResult:
        """Rules on one event. Raises NeedSheets; after any exception the table is as it was."""
        found = self.memory
        try:
            self.memory = relinking.with_links_of(found, event.tokens)
            while True:
                relinked = {} if self.memory is found else relinking.differences(found, self.memory)
                try:
                    result = self._handle(event, event_number)
                    break
                except TokenReplaced as replaced:
                    self.memory = relinking.with_token_replaced(self.memory, replaced.old, replaced.new)
        except BaseException:
            self.memory = found
            raise
        result.records = relinked | result.records
        return result

    def _handle(self, event: events.Event, event_number: int) -> TableResult:
        transaction = self.begin(event, event_number)
        try:
            self._rule(transaction, event)
            questions.review(transaction)
            early_defenses.follow(transaction)
            turn_rolls.follow_recovery(transaction)
            turn_rolls.drop_needless_rolls(transaction)
            corrected_sheets.follow(transaction)
            other_wounds.follow_hp(transaction)
            other_wounds.redraw_together(transaction)
            held_gear.follow(transaction)
            gear_questions.review(transaction)
            reeling.follow_wounds(transaction)
            refresh_defenses(transaction)
            drops.explain_conditional_injury(transaction)
            repairs.follow(transaction)
            gear_cards.follow(transaction)
            large_sheets.tell_of_those_left_out(transaction)
            game_aid_updates.tell_once(transaction)
            return self._close(transaction)
        except (Refused, RulesError, SheetError) as refusal:
            transaction = self.begin(event, event_number)
            game_aid_updates.tell_once(transaction)
            card = refusal_card(game_aid_updates.explained(transaction, refusal))
            if isinstance(refusal, TooLarge) and isinstance(event, events.DropEvent):
                drops.open_dialog(transaction, event.token, event.message)
            if isinstance(refusal, TooLarge) and not event.author.gm:
                large_sheets.refuse_a_player(transaction, refusal)
            elif isinstance(event, events.CommandEvent | events.DropEvent):
                transaction.reply(card)
            else:
                card.notes.append(Message("refusal-ignored", name=event.author.name))
                transaction.tell_gm(card)
            return self._close(transaction)

    def restart(self, event_number: int, reason: Literal["world_behind", "world_ahead"]) -> TableResult:
        """Forgets every ruling, since the world is not the one that the journal knew. Its sheets stand."""
        nobody = events.User(id="sunder", name="Sunder", gm=True)
        transaction = self.begin(
            events.BaseEvent(id=f"restart-{event_number}", after=0, author=nobody), event_number
        )
        # Rulings are fewer than events, so no card left in the chat bears a later number.
        next_number = max(self.memory.turn_state.next_number, event_number)
        transaction.turn_state = TurnState(
            next_number=next_number, turn=AFTER_RESTART, told=self.memory.turn_state.told
        )
        transaction.changed = dict.fromkeys(self.memory.rulings)
        transaction.changed_revisions = dict.fromkeys(self.memory.revisions)
        transaction.new_stances = dict.fromkeys(self.memory.stances, AT_EASE)
        notes: list[Text] = [Message("restart-consequence"), Message("restart-running")]
        transaction.tell_gm(Card(Message(f"restart-{reason}"), "problem", notes=notes))
        return self._close(transaction)

    def _rule(self, transaction: Transaction, event: events.Event) -> None:
        match event:
            case events.RollEvent():
                rolls.on_roll(transaction, event)
            case events.DropEvent():
                drops.on_drop(transaction, event)
            case events.AppliedEvent():
                drops.on_applied(transaction, event)
            case events.DeletedEvent():
                deletions.on_deleted(transaction, event)
            case events.EditedEvent():
                dragging.on_edited(transaction, event)
            case events.HandedEvent():
                dragging.on_handed(transaction, event)
            case events.TurnEvent():
                turns.on_turn(transaction, event)
            case events.CommandEvent():
                on_command(transaction, event)
            case events.FailedEvent():
                failures.on_failed(transaction, event)
            case _:
                assert_never(event)

    def begin(self, event: events.BaseEvent, event_number: int) -> Transaction:
        """Starts work on an event. The table keeps nothing of it until it is closed."""
        return Transaction(event, event_number, self.memory, self._world)

    def _close(self, transaction: Transaction) -> TableResult:
        """Makes the event's writes and records. Only when nothing more can fail does the table change."""
        writes = list(sheet_writes(transaction)) if transaction.writes_sheets else []
        self._trim(transaction)
        _note_seen(transaction)
        memory, stances = self.memory, self._changed_stances(transaction)
        sent = failures.note_sent(transaction, writes) if writes else memory.sent

        changed: dict[str, stored.Record | None] = {}
        for number, ruling in transaction.changed.items():
            if ruling or number in memory.rulings:
                changed[f"{stored.RULING_PREFIX}{number}"] = ruling
        for token, stance in stances.items():
            changed[f"{stored.STANCE_PREFIX}{token}"] = None if stance == AT_EASE else stance
        for made, revision in transaction.changed_revisions.items():
            changed[f"{stored.REVISION_PREFIX}{made}"] = revision
        if transaction.turn_state != memory.turn_state:
            changed[stored.TURN_STATE_KEY] = transaction.turn_state
        if writes:
            changed[stored.SENT_KEY] = sent
        result = TableResult(
            writes=[*writes, *chat_writes(transaction)],
            records={key: None if record is None else stored.dump(record) for key, record in changed.items()},
            watch=_watched(transaction),
            jobs=transaction.jobs,
            prompts=prompts(transaction) if self._world.prompts else None,
            forecasts=forecasts(transaction),
        )

        memory.turn_state, memory.sent = transaction.turn_state, sent
        for number, ruling in transaction.changed.items():
            if ruling:
                memory.rulings[number] = ruling
            else:
                memory.rulings.pop(number, None)
        if transaction.changed_revisions:
            revisions = memory.revisions | transaction.changed_revisions
            memory.revisions = {made: revision for made, revision in revisions.items() if revision}
        for token, stance in stances.items():
            memory.stances.pop(token, None)
            if stance != AT_EASE:
                memory.stances[token] = stance
        return result

    def _changed_stances(self, transaction: Transaction) -> dict[str, Stance]:
        """Gives the stances that the event changed. At the limit, as many idle ones are put at ease."""
        kept = self.memory.stances
        now = transaction.new_stances | {token: who.stance for token, who in transaction.fighters.items()}
        changed = {token: stance for token, stance in now.items() if stance != kept.get(token, AT_EASE)}
        if len(kept) >= MOST_STANCES:
            idle = [token for token, stance in kept.items() if token not in changed and not stance.penalties]
            changed |= dict.fromkeys(idle[: len(changed)], AT_EASE)
        return changed

    def _trim(self, transaction: Transaction) -> None:
        """Forgets the oldest rulings as new ones come, but keeps unapplied injury far longer."""
        if (
            len(self.memory.rulings) < MOST_RULINGS
            or transaction.turn_state.next_number <= self.memory.turn_state.next_number
        ):
            return
        horizon = transaction.turn_state.next_number - MOST_RULINGS
        transaction.turn_state.fresh = tuple(one for one in transaction.turn_state.fresh if one >= horizon)
        waiting = []
        for number in self.memory.rulings:
            ruling = transaction.ruling(number)
            if number >= horizon:
                break
            if isinstance(ruling, ExchangeRecord) and ruling.injury_pending and not ruling.undone:
                waiting.append(ruling)
            else:
                transaction.changed[number] = None
        for exchange in waiting[:-MOST_UNAPPLIED]:
            transaction.changed[exchange.number] = None
            notice = Message("refusal-too_many_open", most=MOST_UNAPPLIED)
            transaction.post(
                exchange.card, Card(exchange.summary, "problem", number=exchange.number, notes=[notice])
            )


def _note_seen(transaction: Transaction) -> None:
    """Marks the rulings whose cards show something new. One that a revision has dated keeps its date."""
    for number, ruling in transaction.changed.items():
        before = transaction.before(number)
        is_news = ruling and ruling.card in transaction.cards and number not in transaction.only_redrawn
        if isinstance(ruling, ExchangeRecord) and isinstance(before, ExchangeRecord):
            # A clean parry leaves no card, and is news all the same.
            is_news = is_news or (ruling.defenses, ruling.damage) != (before.defenses, before.damage)
        if ruling and is_news and (before is None or (before.seen == ruling.seen and before != ruling)):
            ruling.note_seen(transaction.event_number)


def _watched(transaction: Transaction) -> list[str]:
    """Both sides of the latest exchanges that still wait for a roll."""
    tokens: dict[str | None, None] = {}
    for number in reversed(transaction.turn_state.fresh[-_MOST_WATCHED:]):
        ruling = transaction.ruling(number)
        if isinstance(ruling, ExchangeRecord) and may_take_a_roll(ruling):
            tokens |= {ruling.attacker: None, ruling.defender: None}
    return [token for token in tokens if token]
