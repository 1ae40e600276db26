"""Takes and gives back HP and wear, so that changing one loss keeps all that has happened since.

Each loss remembers how much had been lost before it. A change to it is carried through the later ones, and
shrinks wherever the pool had been full in between: a wound that was healed can't be given back again.
"""

from collections.abc import Iterator
from dataclasses import replace

from sunder_bridge.state.effects import LossEffect
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction


def take(transaction: Transaction, fighter: TokenState, loss: LossEffect) -> LossEffect:
    """Takes a new loss, and gives it with what it found."""
    taken = replace(loss, made=transaction.event_number, found=loss.lost_by(fighter), healed=0)
    taken.take(fighter, taken.size)
    return taken


def revise(
    transaction: Transaction, ruling: Ruling, fighter: TokenState, old: LossEffect, new: LossEffect
) -> tuple[LossEffect, int]:
    """Puts one loss in the place of another. Gives it, and how much of the difference came to nothing."""
    new = replace(new, made=old.made, found=old.found)
    difference = new.size - old.size
    # One who had more than his full HP gets them back.
    least = min(0, old.found or 0)
    healed = max(0, old.healed - max(0, difference))
    change = difference - (old.healed - healed)

    def passing(lost: int | None) -> int:
        return change if lost is None else max(change, min(0, least - lost))

    for owner, later in _later(transaction, ruling, fighter, old):
        moved = passing(later.found)
        rebased = replace(later, found=(later.found or 0) + moved)
        healed += moved - change
        change = moved + rebased.size - later.size
        if moved:
            transaction.note_effects_before(owner)
            transaction.edit(owner).rebase_effect(later, rebased)
    moved = passing(old.lost_by(fighter))
    new.take(fighter, moved)
    return replace(new, healed=healed + moved - change), abs(difference - moved)


def _later(
    transaction: Transaction, ruling: Ruling, fighter: TokenState, loss: LossEffect
) -> list[tuple[Ruling, LossEffect]]:
    """The losses that have come off the same pool since, oldest first."""

    def of(other: Ruling) -> Iterator[LossEffect]:
        for effect in (*other.effects, *other.overtaken):
            if (
                isinstance(effect, LossEffect)
                and effect.found is not None
                and (effect.made, other.number) > (loss.made, ruling.number)
                and transaction.share_a_sheet(effect.token, loss.token)
                and effect.pool_of(fighter) == loss.pool_of(fighter)
            ):
                yield effect

    others = (other for other in transaction.newest_first() if other.number != ruling.number)
    found = [(other, effect) for other in others for effect in of(other)]
    return sorted(found, key=lambda pair: (pair[1].made, pair[0].number))


def is_followed(transaction: Transaction, ruling: Ruling, fighter: TokenState, loss: LossEffect) -> bool:
    """Tells whether a later loss from the same pool stands."""
    return any(later.size for _, later in _later(transaction, ruling, fighter, loss))
