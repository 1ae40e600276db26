"""Brings the sheets in line with a ruling: the one way in which any ruling is made, revised or undone."""

from collections.abc import Sequence

from sunder_bridge.protocol.writes import UnmarkWrite
from sunder_bridge.state.copying import replace
from sunder_bridge.state.effects import Change, Effect, Hindrance, Push, Relief
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import Bout, Entry, Stray
from sunder_bridge.state.stance import Lasting
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say


def reconcile(session: Session, entry: Entry, wanted: Sequence[Effect]) -> None:
    """Takes back the entry's effects that are no longer wanted, then applies those that are new."""
    kept = [effect for effect in entry.effects if effect in wanted]
    dropped = [effect for effect in reversed(entry.effects) if effect not in wanted]
    added = [effect for effect in wanted if effect not in entry.effects]
    entry.refused = ""
    if not dropped and not added:
        return
    if session.settings.preview:
        # Nothing would be written, and our records must never say more than the sheets do.
        raise Refused("refusal.preview")
    session.effects_before.setdefault(entry.number, entry.effects)
    session.need(*(effect.token for effect in dropped + added))
    skipped = []
    for effect in dropped:
        skipped.append(_take_back(session, effect))
        if skipped[-1] and isinstance(effect, Push) and isinstance(entry, Bout):
            entry.moved, entry.walked_on = False, True
            added = [other for other in added if not isinstance(other, Push)]
    for effect in added:
        if fighter := session.fighter(effect.token):
            made = replace(effect, made=session.ruling) if isinstance(effect, Change) else effect
            kept.append(made.apply(fighter))
    entry.effects = tuple(kept)
    entry.skipped = tuple(dict.fromkeys(filter(None, skipped)))
    entry.changed = session.ruling


def _take_back(session: Session, effect: Effect) -> str | None:
    """Says what had to be left alone."""
    fighter = session.fighter(effect.token)
    if fighter is None:
        unmark(session, effect)
        return say("skipped.token")
    if isinstance(effect, Change) and _hand_on(session, effect):
        return say("skipped.item", name=fighter.name, item=effect.name)
    if isinstance(effect, Relief):
        effect = replace(effect, ended=tuple(beat for beat in effect.ended if _stands(session, beat)))
    return effect.revert(fighter)


def _stands(session: Session, beat: Lasting) -> bool:
    """Whether the ruling that gave this penalty still does."""
    entry = session.entry(beat.ruling)
    return entry is not None and any(
        isinstance(effect, Hindrance) and effect.lasting.kind == "beat" for effect in entry.effects
    )


def unmark(session: Session, effect: Effect) -> None:
    """Removes the marker of a fall that is on no sheet. Other markers follow their sheets."""
    if isinstance(effect, Change) and (marker := effect.after.get("marker")):
        session.extras.append(UnmarkWrite(id=session.write_id(), marker=marker, near=effect.token))


def _hand_on(session: Session, undone: Change) -> bool:
    """If a change was made on top of this one, it now goes back to what this one found."""
    later = [
        (effect, other)
        for other in session.newest_first()
        for effect in other.effects
        if isinstance(effect, Change)
        and effect.made > undone.made
        and (effect.token, effect.item, effect.before) == (undone.token, undone.item, undone.after)
    ]
    if later:
        heir, owner = min(later, key=lambda pair: pair[0].made)
        rebased = replace(heir, before=undone.before)
        session.edit(owner).effects = tuple(rebased if effect is heir else effect for effect in owner.effects)
    return bool(later)


def resting_on(session: Session, entry: Entry) -> list[Entry]:
    """The later rulings that used something which this one changed, directly or not; newest first."""
    changed = _changes(entry)
    later = [
        other
        for other in session.newest_first()
        if other.effects and other.since > entry.since and not isinstance(other, Stray)
    ]
    resting: list[Entry] = []
    for other in sorted(later, key=lambda other: other.since):
        if changed & (_changes(other) | _reads(other)):
            resting.append(other)
            changed |= _changes(other)
    return resting[::-1]


def _changes(entry: Entry) -> set[tuple[str | None, str]]:
    return {(effect.token, effect.subject) for effect in entry.effects if effect.subject}


def _reads(entry: Entry) -> set[tuple[str | None, str]]:
    if not isinstance(entry, Bout) or entry.basis is None:
        return set()
    sides = zip((entry.attacker, entry.defender), entry.basis, strict=True)
    return {(token, wear.id) for token, basis in sides for wear in basis.wear if wear.id in entry.items}
