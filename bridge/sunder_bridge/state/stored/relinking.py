"""Passes what the table remembers of one linked token to another of the same actor."""

from collections.abc import Sequence
from dataclasses import replace

import orjson

from sunder_bridge.protocol.events import TokenView
from sunder_bridge.state.links import LinkedToken, LinkedTokens
from sunder_bridge.state.records import Memory
from sunder_bridge.state.stored.records import (
    LINKS_KEY,
    SENT_KEY,
    STANCE_PREFIX,
    dump,
    load_memory,
    records_of,
)

MOST_LINKS = 300


def with_token_replaced(memory: Memory, old: str, new: str, *, stance_only: bool = False) -> Memory:
    """Gives the memory with one token in the place of another. An id is unique, wherever it is stored."""
    was, now = orjson.dumps(old), orjson.dumps(new)
    records = {}
    for key, record in records_of(memory).items():
        moves = key.startswith(STANCE_PREFIX) or not (stance_only or key in (LINKS_KEY, SENT_KEY))
        records[key] = dump(record).replace(was, now) if moves else dump(record)
    if stance := records.pop(f"{STANCE_PREFIX}{old}", None):
        records.setdefault(f"{STANCE_PREFIX}{new}", stance)
    memory = load_memory(records)
    if not stance_only:
        # An event may name the old token itself, and must then find it gone, and not be ruled on for ever.
        memory.links = LinkedTokens(
            {token: link for token, link in memory.links.tokens.items() if token != old}
        )
    return memory


def with_links_of(memory: Memory, views: Sequence[TokenView]) -> Memory:
    """Notes the linked tokens of an event. A character's stance goes with him to the one that is in play."""
    for view in views:
        links = memory.links
        latest = links.latest_of(view.actor) if view.linked else None
        beside_it = latest != view.uuid and any(other.uuid == latest for other in views)
        if latest == view.uuid or (view.uuid in links.tokens and beside_it):
            continue
        others = {token: link for token, link in links.tokens.items() if token != view.uuid}
        if view.linked:
            link = LinkedToken(actor=view.actor, name=view.name, owners=tuple(view.owners))
            others = {view.uuid: link, **others} if beside_it else {**others, view.uuid: link}
        if latest and not beside_it:
            memory = with_token_replaced(memory, latest, view.uuid, stance_only=latest != view.actor)
        if view.linked or view.uuid in links.tokens:
            memory = replace(memory, links=LinkedTokens(dict([*others.items()][-MOST_LINKS:])))
    return memory


def differences(before: Memory, after: Memory) -> dict[str, bytes | None]:
    """Gives the records that must be stored, or deleted, to bring one memory to the other."""
    old, new = records_of(before), records_of(after)
    changed = {key: dump(record) for key, record in new.items() if record is not old.get(key)}
    kept = {key: stored for key, stored in changed.items() if key not in old or stored != dump(old[key])}
    return dict.fromkeys(old.keys() - new.keys()) | kept
