"""Keeps what a command replaced, so that a bare undo can take back that command and nothing more."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from pydantic import JsonValue

from sunder_bridge.commands.call import Call
from sunder_bridge.handlers.manual_rulings import update_manual_ruling
from sunder_bridge.handlers.questions import waits_for_no_answer
from sunder_bridge.handlers.ruling_updates import update_ruling
from sunder_bridge.handlers.update import keep_as_it_stood
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.protocol.writes import SettingsWrite
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import Question
from sunder_bridge.state.records import ManualRuling, Revision, Ruling, only_corrects
from sunder_bridge.state.ruling import RolledRuling
from sunder_bridge.state.stance import AT_EASE, Stance
from sunder_bridge.state.transaction import Transaction

MOST_REVISIONS = 30
_OVERRIDES = frozenset({
    "die", "damage", "reroll", "force", "use", "swap", "tie", "location", "wound", "critical", "kill",
    "spare", "choose", "reveal", "correct",
})  # fmt: skip
_STEPS = ("undefended", "target")
"""These may leave no card, and a bare undo must not reach past them to an earlier wound."""
_DECLARATIONS = frozenset(
    {"beat", "strike", "disarm", "chink", "gap", "clash", "cross", "support", "cancel", "grip", "hand"}
)  # fmt: skip
_DECLARED = ("hand", "shield", "two_handed", "grip", "aim", "aim_size", "guard", "second", "declared")
# Pausing and previewing are done in order to look at other things, which an undo is then about.
_MODES = ("paused", "preview")
_SWITCH = "switches."


def keep_revision(call: Call) -> None:
    """Remembers what a command that has just run has replaced, if anything."""
    transaction = call.transaction
    words = 1 + len(call.numbers) if call.name == "correct" else None  # Its buttons name things by their ids.
    revision = Revision(
        made=transaction.event_number,
        typed=" ".join(call.event.text.replace('"', "").split()[:words])[:100],
        rulings=tuple(_replaced_rulings(call)),
        settings=() if call.name in ("undo", "redo") else tuple(_replaced_settings(transaction)),
        stances=tuple(_replaced_stances(transaction))
        if call.name in _DECLARATIONS and transaction.author.gm
        else (),
        final=call.name in ("forget", "clear") or (call.name == "reveal" and not transaction.changed),
    )
    if revision.rulings or revision.settings or revision.stances or revision.final:
        transaction.changed_revisions[revision.made] = revision
        transaction.changed_revisions |= dict.fromkeys([*transaction.revisions][: 1 - MOST_REVISIONS])


def _overrides(call: Call) -> bool:
    """Apply is ordinary play, unless it wounds through a defense, or takes a wound from one to another."""
    if call.name != "apply":
        return call.name in _OVERRIDES or (call.name in _STEPS and call.transaction.author.gm)
    return any(
        isinstance(now, ExchangeRecord)
        and isinstance(was := call.transaction.before(number), ExchangeRecord)
        and (now.defended != was.defended or (was.confirmed and now.defender != was.defender))
        for number, now in call.transaction.changed.items()
    )


def _replaced_rulings(call: Call) -> Iterator[tuple[int, Ruling | None, int | None]]:
    transaction = call.transaction
    for number, now in transaction.changed.items() if _overrides(call) else ():
        was = transaction.before(number)
        if was is None and now and only_corrects(now):
            was = replace(now, undone=True)  # It is taken back with the exchange that it changed.
        if was and now != was and not (now and isinstance(now, Question)):
            if now:
                now.note_seen(transaction.event_number)
            yield number, was, now.seen if now else None


def _flat(settings: Settings) -> dict[str, JsonValue]:
    values = settings.model_dump(exclude={"switches", *_MODES})
    return values | {f"{_SWITCH}{name}": value for name, value in settings.switches.items()}


def _replaced_settings(transaction: Transaction) -> Iterator[tuple[str, JsonValue, JsonValue]]:
    for write in transaction.extras:
        if isinstance(write, SettingsWrite):
            was, now = _flat(transaction.settings), _flat(write.settings)
            yield from (
                (key, was.get(key), now.get(key)) for key in was | now if was.get(key) != now.get(key)
            )


def _declared(stance: Stance) -> dict[str, Any]:
    return {name: getattr(stance, name) for name in _DECLARED}


def _replaced_stances(transaction: Transaction) -> Iterator[tuple[str, Stance, Stance]]:
    for token, fighter in transaction.fighters.items():
        was, now = (
            Stance(**_declared(one)) for one in (transaction.stances.get(token, AT_EASE), fighter.stance)
        )
        if was != now:
            yield token, was, now


def can_turn(transaction: Transaction, revision: Revision) -> bool:
    """Tells whether all is still as a revision, or its undoing, left it."""
    settings = _flat(transaction.settings)
    return (
        all(getattr(transaction.ruling(number), "seen", None) == seen for number, _, seen in revision.rulings)
        and all(settings.get(key) == now for key, _, now in revision.settings)
        and all(
            _declared(transaction.stance_of(token)) == _declared(now) for token, _, now in revision.stances
        )
    )


def turn(transaction: Transaction, revision: Revision) -> None:
    """Undoes a revision that stands, or redoes one that is undone."""
    if transaction.settings.preview and (revision.stances or any(map(_writes, revision.rulings))):
        raise Refused("refusal-preview")
    if revision.settings:
        _store(transaction, {key: other for key, other, _ in revision.settings})
    transaction.need(*(token for token, _, _ in revision.stances))
    for token, other, _ in revision.stances:
        if fighter := transaction.fighter(token):
            fighter.stance = replace(fighter.stance, **_declared(other))

    rulings = tuple(
        (number, transaction.ruling(number), other.seen if other else None)
        for number, other, _ in revision.rulings
    )
    restored = [_restore(transaction, number, other) for number, other, _ in revision.rulings]
    as_they_stood = {number: other.effects for number, other, _ in revision.rulings if other}
    for ruling in sorted(filter(None, restored), key=_order_of_restoring):
        if isinstance(ruling, ExchangeRecord) and waits_for_no_answer(transaction, ruling):
            # The override outdated its question. Going on would write what the undo is to take back.
            ruling.give_up_asking()
        if isinstance(ruling, ManualRuling):
            update_manual_ruling(transaction, ruling)
        else:
            update_ruling(transaction, ruling)
        if isinstance(ruling, ExchangeRecord):
            keep_as_it_stood(transaction, ruling, as_they_stood[ruling.number])
    # One that is redone is once more the last thing that the GM saw happen.
    made = transaction.event_number if revision.undone_at else revision.made
    transaction.changed_revisions[revision.made] = None
    transaction.changed_revisions[made] = replace(
        revision,
        made=made,
        rulings=rulings,
        settings=tuple((key, now, other) for key, other, now in revision.settings),
        stances=tuple((token, now, other) for token, other, now in revision.stances),
        undone_at=None if revision.undone_at else transaction.event_number,
    )


def _order_of_restoring(ruling: Ruling) -> int:
    """Those that are undone make way, newest first. Then corrections stand again, and the rest in order."""
    return -ruling.since if ruling.undone else 0 if only_corrects(ruling) else ruling.since


def made_with(transaction: Transaction, ruling: Ruling) -> Revision | None:
    """Finds the revision of which a correction is a part, if the two can still be turned together."""
    for revision in transaction.revisions.values() if only_corrects(ruling) else ():
        others = (other for number, other, _ in revision.rulings if number == ruling.number)
        if any(other and other.undone != ruling.undone for other in others) and can_turn(
            transaction, revision
        ):
            return revision
    return None


def follow_undoing(transaction: Transaction, ruling: Ruling) -> None:
    """Parks a ruling's revisions as it is undone whole, and lets them be turned again once it is redone.

    A parked revision waits for the negative of the time at which its ruling was undone.
    """
    now = transaction.event_number
    was, becomes = (-ruling.seen, now) if ruling.undone else (ruling.seen, -now)
    for revision in transaction.revisions.values():
        rulings = tuple(
            (number, other, becomes if (number, seen) == (ruling.number, was) else seen)
            for number, other, seen in revision.rulings
        )
        if rulings != revision.rulings:
            transaction.changed_revisions[revision.made] = replace(revision, rulings=rulings)


def _writes(entry: tuple[int, Ruling | None, int | None]) -> bool:
    return not (isinstance(entry[1], ExchangeRecord) and entry[1].held == "preview")


def _store(transaction: Transaction, changes: Mapping[str, JsonValue]) -> None:
    values = {
        key: value
        for key, value in (_flat(transaction.settings) | dict(changes)).items()
        if value is not None
    }
    switches = {key.removeprefix(_SWITCH): values.pop(key) for key in [*values] if key.startswith(_SWITCH)}
    modes = {name: getattr(transaction.event.settings, name) for name in _MODES}
    settings = Settings.model_validate(values | modes | {"switches": switches})
    transaction.store(settings)


def _restore(transaction: Transaction, number: int, other: Ruling | None) -> Ruling | None:
    """Puts a ruling's other version in its place, with all that is on the sheets and in the chat."""
    now = transaction.ruling(number)
    if other is None:
        if now:
            transaction.forget(now)
        return None
    restored = transaction.changed[number] = other.in_place_of(now)
    if isinstance(restored, RolledRuling) and isinstance(now, RolledRuling):
        restored.keep_attempts(now.rolls.attempts)
    if isinstance(restored, Question):
        transaction.keep_fresh(restored)
    return restored
