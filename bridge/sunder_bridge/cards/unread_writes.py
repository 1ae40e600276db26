"""Ends shock, modifiers and declarations on a token whose sheet is too large to send, or can't be read."""

from collections.abc import Iterator
from typing import Any

from sunder_bridge.cards import badges
from sunder_bridge.protocol.events import TokenView
from sunder_bridge.protocol.writes import ActorWrite
from sunder_bridge.rulings.modifiers import has_ended, next_attack_on
from sunder_bridge.state.shock import ShockScale
from sunder_bridge.state.stance import AT_EASE
from sunder_bridge.state.stored.flags import FLAGS_VERSION, is_newer, modifier_ids
from sunder_bridge.state.transaction import Transaction


def unread_writes(transaction: Transaction) -> Iterator[ActorWrite]:
    """Gives the writes that need no sheet. Badges need one, and are redrawn when it is next read."""
    for token in transaction.unread:
        view = None if token in transaction.fighters else transaction.view(token)
        if view is None or is_newer(view.flags):
            continue
        flags, statuses = _flags(transaction, view), _statuses(transaction, view)
        if flags or statuses:
            flags["version"] = FLAGS_VERSION
            yield ActorWrite(id=transaction.write_id(), target=token, flags=flags, statuses=statuses)


def listed(view: TokenView, flag: str) -> list[Any]:
    """Gives a flag that should be a list, though anyone can edit it."""
    found = view.flags.get(flag)
    return found if isinstance(found, list) else []


def ended_modifiers(transaction: Transaction, view: TokenView) -> dict[int, str]:
    """Gives the ids of those of a token's modifiers that nothing gives any longer, by their places."""
    stance, facing = transaction.stance_of(view.uuid), next_attack_on(transaction, view.uuid)
    ids = modifier_ids(view.flags)
    found = (
        ids.get(str(one.get("label"))) if isinstance(one, dict) else None for one in listed(view, "modifiers")
    )
    return {place: one for place, one in enumerate(found) if one and has_ended(one, stance, facing)}


def _flags(transaction: Transaction, view: TokenView) -> dict[str, Any]:
    ended = ended_modifiers(transaction, view)
    shown = {
        "modifiers": [one for place, one in enumerate(listed(view, "modifiers")) if place not in ended],
        "declared": badges.declared(transaction.stance_of(view.uuid)),
    }
    return {key: value for key, value in shown.items() if value != listed(view, key)}


def _statuses(transaction: Transaction, view: TokenView) -> dict[str, bool]:
    before, stance = transaction.stances.get(view.uuid, AT_EASE), transaction.stance_of(view.uuid)
    wanted = set(view.statuses) - {badges.BEATEN}
    if badges.looks_beaten(stance):
        wanted.add(badges.BEATEN)
    # One who feels no pain has no shock to end, and the statuses stop where a low threshold begins to tell.
    ShockScale(transaction.world.sheet_format.shock_levels).follow(wanted, before.penalties, stance.penalties)
    changed = wanted.symmetric_difference(view.statuses)
    return {status: status in wanted for status in sorted(changed, key=lambda name: (name in wanted, name))}
