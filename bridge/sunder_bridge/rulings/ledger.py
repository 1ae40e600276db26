"""Brings the sheets in line with a ruling: the one way in which any ruling is made, revised or undone."""

from collections.abc import Sequence
from dataclasses import replace

from sunder_bridge.protocol.writes import UnmarkWrite
from sunder_bridge.rulings import losses
from sunder_bridge.state.effects import (
    ChangeEffect,
    Drain,
    Effect,
    EndPenalty,
    ItemChange,
    ItemDamage,
    LossEffect,
    Push,
    StartPenalty,
    Throw,
)
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.stance import TimedPenalty
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import WearChange
from sunder_bridge.text.message import Message, Text


def reconcile(transaction: Transaction, ruling: Ruling, wanted: Sequence[Effect]) -> None:
    """Writes the difference between the effects that a ruling has had, and those that are wanted."""
    dropped = [effect for effect in reversed(ruling.effects) if effect not in wanted]
    added = [effect for effect in wanted if effect not in ruling.effects]
    ruling.clear_refusal()
    if not dropped and not added:
        return
    if transaction.settings.preview:
        # Nothing would be written, and our records must never say more than the sheets do.
        raise Refused("refusal-preview")
    transaction.note_effects_before(ruling)
    transaction.need(*(effect.token for effect in dropped + added))

    entries = _Entries(transaction, ruling, [effect for effect in ruling.effects if effect in wanted])
    for effect in dropped:
        entries.take_back(effect, added)
    for effect in added:
        entries.add(effect)
    notes = tuple(dict.fromkeys(filter(None, entries.notes)))
    ruling.note_effects(tuple(entries.standing), tuple(entries.overtaken), notes, transaction.event_number)


class _Entries:
    """One ruling's effects while they are being changed."""

    def __init__(self, transaction: Transaction, ruling: Ruling, kept: list[Effect]) -> None:
        self._transaction = transaction
        self._ruling = ruling
        self.standing = kept
        self.overtaken = list(ruling.overtaken)
        self.notes: list[Text | None] = []

    def take_back(self, effect: Effect, added: list[Effect]) -> None:
        """Takes from `added` whatever is settled along with it."""
        fighter = self._transaction.fighter(effect.token)
        if fighter is None:
            unmark(self._transaction, effect)
            self.notes.append(Message("skipped-token"))
            if isinstance(effect, LossEffect):
                self.overtaken.append(effect)  # It is still on his sheet, should his token come back.
        elif isinstance(effect, LossEffect):
            self._lower(fighter, effect, _pop_like(added, fighter, effect))
        elif (note := self._revert(fighter, effect)) and isinstance(effect, Push):
            if isinstance(self._ruling, ExchangeRecord):
                self._ruling.note_walked_away()
            added[:] = [other for other in added if not isinstance(other, Push)]
            self.notes.append(note)
        else:
            self.notes.append(note)

    def _lower(self, fighter: TokenState, old: LossEffect, new: LossEffect | None) -> None:
        if isinstance(old, Drain) and old.pool not in fighter.pools:
            self.notes.append(Message("skipped-tracker", name=fighter.name, tracker=old.pool))
            return
        revised, unwritten = self._revise(fighter, old, new or old.emptied())
        if new:
            self.standing.append(revised)
        elif unwritten or revised.healed or self._keeps_its_place(fighter, old):
            self.overtaken.append(revised)

    def _keeps_its_place(self, fighter: TokenState, loss: LossEffect) -> bool:
        """Later blows have counted it already, so Redo must put it back under them, and not on top."""
        return self._ruling.undone and losses.is_followed(self._transaction, self._ruling, fighter, loss)

    def _revise(self, fighter: TokenState, old: LossEffect, new: LossEffect) -> tuple[LossEffect, int]:
        revised, unwritten = losses.revise(self._transaction, self._ruling, fighter, old, new)
        if unwritten and isinstance(old, ItemDamage):
            self.notes.append(Message("skipped-item", name=fighter.name, item=old.name))
        elif unwritten:
            self.notes.append(Message("skipped-healed", name=fighter.name, amount=unwritten))
        return revised, unwritten

    def _revert(self, fighter: TokenState, effect: ChangeEffect) -> Text | None:
        if isinstance(effect, ItemChange) and _rebase_heir(
            self._transaction, effect, effect.after, effect.before
        ):
            self.overtaken.append(effect)
            return Message("skipped-item", name=fighter.name, item=effect.name)
        if isinstance(effect, Throw) and effect.back and _forget_throw(self._transaction, effect):
            return None
        if effect.is_overtaken(fighter):
            self.overtaken.append(effect)
        if isinstance(effect, EndPenalty):
            ended = tuple(beat for beat in effect.ended if _stands(self._transaction, beat))
            effect = replace(effect, ended=ended)
        return effect.revert(fighter)

    def add(self, effect: Effect) -> None:
        fighter = self._transaction.fighter(effect.token)
        if fighter is None:
            return
        if not isinstance(effect, LossEffect):
            self.standing.append(self._revived(fighter, effect) or self._applied(fighter, effect))
        elif earlier := _pop_like(self.overtaken, fighter, effect):
            self.standing.append(self._revise(fighter, earlier, effect)[0])
        else:
            self.standing.append(losses.take(self._transaction, fighter, effect))

    def _applied(self, fighter: TokenState, effect: ChangeEffect) -> ChangeEffect:
        if isinstance(effect, ItemChange):
            effect = replace(effect, made=self._transaction.event_number)
        if isinstance(effect, Throw) and effect.back and not effect.lies_there(fighter):
            raise Refused("redo-not_there", number=self._ruling.number, item=effect.name)
        return effect.apply(fighter)

    def _revived(self, fighter: TokenState, effect: ChangeEffect) -> Effect | None:
        """What had ended by itself before it was taken back stands again without a write."""
        if effect not in self.overtaken:
            return None
        earlier = self.overtaken.pop(self.overtaken.index(effect))
        if isinstance(earlier, ItemChange):
            if not _rebase_heir(self._transaction, earlier, earlier.before, earlier.after):
                return None  # Whatever had ended it is undone too.
            self.notes.append(Message("skipped-item", name=fighter.name, item=earlier.name))
        return earlier


def _pop_like(effects: list[Effect], fighter: TokenState, loss: LossEffect) -> LossEffect | None:
    """Takes out the first loss from the same pool."""
    for at, other in enumerate(effects):
        if (
            isinstance(other, LossEffect)
            and other.token == loss.token
            and other.pool_of(fighter) == loss.pool_of(fighter)
        ):
            del effects[at]
            return other
    return None


def _stands(transaction: Transaction, beat: TimedPenalty) -> bool:
    """Whether the ruling that gave this penalty still does."""
    ruling = transaction.ruling(beat.ruling)
    return ruling is not None and any(
        isinstance(effect, StartPenalty) and effect.penalty.kind == "beat" for effect in ruling.effects
    )


def _forget_throw(transaction: Transaction, pickup: Throw) -> bool:
    """If the throw has been taken back meanwhile, nothing returns to the ground until that is redone."""
    for other in transaction.newest_first():
        for effect in other.overtaken:
            if isinstance(effect, Throw) and effect.piece.marker == pickup.piece.marker:
                transaction.note_effects_before(other)
                transaction.edit(other).forget_overtaken(effect)
                return True
    return False


def unmark(transaction: Transaction, effect: Effect) -> None:
    """Removes the marker of a fall that is on no sheet. Other markers follow their sheets."""
    marker = effect.after.get("marker") if isinstance(effect, ItemChange) else None
    if marker := effect.piece.marker if isinstance(effect, Throw) and not effect.back else marker:
        transaction.extras.append(UnmarkWrite(id=transaction.write_id(), marker=marker, near=effect.token))


def _rebase_heir(
    transaction: Transaction, change: ItemChange, found: WearChange, instead: WearChange
) -> bool:
    """If a later change to the item `found` this, it now goes back to that `instead`."""
    later = [
        (effect, other)
        for other in transaction.newest_first()
        for effect in other.effects
        if isinstance(effect, ItemChange)
        and effect.made > change.made
        and (effect.item, effect.before) == (change.item, found)
        and transaction.share_a_sheet(effect.token, change.token)
    ]
    if later:
        heir, owner = min(later, key=lambda pair: pair[0].made)
        transaction.note_effects_before(owner)
        transaction.edit(owner).rebase_effect(heir, replace(heir, before=instead))
    return bool(later)
