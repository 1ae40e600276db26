"""Finds the rulings that rest on another."""

from typing import NamedTuple

from sunder_bridge.state.effects import Injury, SetStatus
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import ManualRuling, Ruling, only_corrects
from sunder_bridge.state.ruling import WoundingRuling
from sunder_bridge.state.token import MORTAL_WOUND
from sunder_bridge.state.transaction import Transaction
from sunder_rules.book.death import DEATH_ROLL
from sunder_rules.book.recovery import CONSCIOUSNESS_ROLL

_Subjects = set[tuple[str | None, str]]
_HP = "hp"
_FOR_LOW_HP = (DEATH_ROLL, CONSCIOUSNESS_ROLL)


class Dependent(NamedTuple):
    """A later ruling that rests on another."""

    ruling: Ruling
    tokens: frozenset[str | None] = frozenset()
    """Of a round's rolls for several fighters, the only ones that do."""


def dependents_of(transaction: Transaction, ruling: Ruling) -> list[Dependent]:
    """Finds the later rulings that used something which this one changed, directly or not; newest first."""
    changed = _changes(ruling) | _wounds(ruling)
    since = _first_counted(ruling)
    later = [
        other
        for other in transaction.newest_first()
        if (other.effects or _awaits_death(other))
        and other.since > since
        and other.number != ruling.number
        # What an item weighs does not rest on what has befallen it.
        and not (isinstance(ruling, ExchangeRecord) and only_corrects(other))
    ]
    resting: list[Dependent] = []
    for other in sorted(later, key=lambda other: other.since):
        used = changed & (_changes(other) | _reads(other) | _reads_hp(transaction, other))
        tokens = frozenset(token for token, _ in used)
        shared = isinstance(other, ManualRuling) and any(
            task.turn and task.token not in tokens for task in other.tasks
        )
        if used:
            resting.append(Dependent(other, tokens if shared else frozenset()))
            changed |= {one for one in _changes(other) | _wounds(other) if not shared or one[0] in tokens}
    return resting[::-1]


def in_the_way_of(transaction: Transaction, undone: Ruling) -> Ruling | None:
    """Finds a ruling that has changed an item since its handing over was undone, and so bars a redo."""
    wanted = undone.wanted if isinstance(undone, ManualRuling) and not undone.tasks else ()
    items = {(effect.token, effect.subject) for effect in wanted if effect.subject}
    if len({token for token, _ in items}) < 2:
        return None
    later = (other for other in transaction.newest_first() if other.changed > undone.changed)
    return next((other for other in later if items & _changes(other)), None)


def _first_counted(ruling: Ruling) -> int:
    """Redo puts a wound back under the later ones, which then rest on it again."""
    return min([ruling.since, *(one.made for one in ruling.effects if isinstance(one, Injury) and one.made)])


def _changes(ruling: Ruling) -> _Subjects:
    return {(effect.token, effect.subject) for effect in ruling.effects if effect.subject}


def _wounds(ruling: Ruling) -> _Subjects:
    return {(effect.token, _HP) for effect in ruling.effects if isinstance(effect, Injury)}


def _awaits_death(ruling: Ruling) -> _Subjects:
    waiting = ruling.rolls.waiting if isinstance(ruling, ExchangeRecord) and not ruling.undone else ()
    return {(token, _HP) for name, token in waiting if DEATH_ROLL.name in name.split(".")}


def _reads_hp(transaction: Transaction, ruling: Ruling) -> _Subjects:
    """Wounds add up in any order, but dying and passing out rest on all that went before."""
    if not isinstance(ruling, WoundingRuling):
        return set()
    statuses = transaction.world.sheet_format.statuses
    by_hp = ruling.deaths or any(spec.name in name for name in ruling.rolls.totals for spec in _FOR_LOW_HP)
    fatal = (statuses["dead"], MORTAL_WOUND, *([statuses["unconscious"]] if by_hp else []))
    return _awaits_death(ruling) | {
        (effect.token, _HP)
        for effect in ruling.effects
        if isinstance(effect, SetStatus) and effect.status in fatal
    }


def _reads(ruling: Ruling) -> _Subjects:
    if not isinstance(ruling, ExchangeRecord) or ruling.snapshots is None:
        return set()
    sides = zip((ruling.attacker, ruling.defender), ruling.snapshots, strict=True)
    return {
        (token, wear.id) for token, snapshot in sides for wear in snapshot.wear if wear.id in ruling.items
    }
