"""Turns all that an event did to its tokens into writes: at most one update for each actor."""

from collections.abc import Iterator
from typing import Any

from sunder_bridge.cards import badges
from sunder_bridge.protocol.display import PendingModifier
from sunder_bridge.protocol.writes import ActorWrite, MarkWrite, UnmarkWrite, Write
from sunder_bridge.rulings.modifiers import OURS, OwedModifier, next_attack_on, pending
from sunder_bridge.state.stored.flags import FLAGS_VERSION, dump_corrections, dump_wear
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.catalog import Catalog
from sunder_bridge.text.message import term
from sunder_bridge.text.view import quoted


def sheet_writes(transaction: Transaction) -> Iterator[Write]:
    """Gives the writes to actors, then those that move tokens and mark dropped gear."""
    for uuid, actor in transaction.actors.items():
        if actor.corrections != actor.found:
            flags = {"version": FLAGS_VERSION, "corrections": dump_corrections(actor.corrections)}
            yield ActorWrite(id=transaction.write_id(), target=uuid, flags=flags)
    for fighter in transaction.fighters.values():
        if fighter.actor.corrections != fighter.actor.found:
            fighter.reread()
        if write := _actor_write(transaction, fighter):
            yield write
    # Tokens move before anything is dropped beside them.
    for fighter in transaction.fighters.values():
        yield from fighter.moves
        if fighter.wear != fighter.found_wear:
            yield from _markers(transaction, fighter)


def _actor_write(transaction: Transaction, fighter: TokenState) -> ActorWrite | None:
    view, catalog = fighter.view, transaction.world.catalog
    shown: dict[str, list[Any]] = {
        "badges": [badge.model_dump() for badge in badges.badges(fighter, catalog)],
        "modifiers": [
            _labeled(owed, catalog).model_dump()
            for owed in pending(fighter, next_attack_on(transaction, fighter))
        ],
        "declared": badges.declared(fighter),
    }
    flags: dict[str, Any] = {
        key: value for key, value in shown.items() if value != (view.flags.get(key) or [])
    }
    if fighter.wear != fighter.found_wear:
        flags["wear"] = dump_wear(fighter.wear.values())
    if fighter.own_corrections != fighter.stored.own_corrections:
        flags["own_corrections"] = dump_corrections(fighter.own_corrections)
    wanted = fighter.statuses.difference(badges.STATUSES) | badges.token_statuses(fighter)
    changed = wanted.symmetric_difference(view.statuses)
    if not (flags or changed or fighter.hp != fighter.found_hp):
        return None
    # Removals go first: Game Aid clears the other postures when one is set.
    statuses = {
        status: status in wanted for status in sorted(changed, key=lambda name: (name in wanted, name))
    }
    healed = fighter.hp - fighter.found_hp
    deltas = [fighter.format.hp_change(healed, fighter.sheet.hp)] if healed else []
    flags["version"] = FLAGS_VERSION
    return ActorWrite(
        id=transaction.write_id(), target=fighter.uuid, deltas=deltas, flags=flags, statuses=statuses
    )


def _labeled(owed: OwedModifier, catalog: Catalog) -> PendingModifier:
    # The label holds none of the users' text, since Game Aid draws it as HTML.
    label = OURS + catalog.say(term("modifier", owed.id))
    return PendingModifier(id=owed.id, label=label, value=owed.value, rolls=owed.rolls, labels=owed.labels)


def _markers(transaction: Transaction, fighter: TokenState) -> Iterator[Write]:
    before = {wear.marker: wear for wear in fighter.found_wear.values() if wear.marker}
    after = {wear.marker: wear for wear in fighter.wear.values() if wear.marker}
    for marker in before:
        if marker not in after:
            yield UnmarkWrite(id=transaction.write_id(), marker=marker, near=fighter.uuid)
    for marker, wear in after.items():
        if marker not in before or bool(before[marker].secrets) != bool(wear.secrets):
            yield MarkWrite(
                id=transaction.write_id(),
                marker=marker,
                near=fighter.uuid,
                yards=wear.flung,
                # The id is a hash, so it serves as the random direction: one of a hex's six.
                degrees=sum(marker.encode()) % 6 * 60,
                label=wear.name,
                hidden=bool(wear.secrets),
                command=f"pickup {quoted(wear.id)}",
            )
