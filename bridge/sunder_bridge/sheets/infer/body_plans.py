"""Tells what each hit location is, by its name and by its roll and penalty in the books' body plans."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sunder_bridge.sheets.parse.lexicon import Lexicon, built_in
from sunder_bridge.sheets.parse.locations import PlaceName, read_place, read_rolls
from sunder_bridge.sheets.rows import LocationRow

_HEAD = "skull 3-4, face 5"
_LOW_HEAD = "skull 3-4, neck 5, face 6"
_BEAST = f"{_HEAD}, neck 6"
_LIMBS = "right leg 6-7, right arm 8, left arm 12, left leg 13-14, hand 15, foot 16, neck 17-18"
# B552-553. The commonest comes first, and wins a tie.
_PLANS = (
    f"{_HEAD}, torso 9-10, groin 11, {_LIMBS}",
    f"{_HEAD}, torso 9-10, tail 11, {_LIMBS}",
    f"{_BEAST}, leg 7-8, torso 9-11, groin 12, leg 13-14, foot 15-16, tail 17-18",
    f"{_BEAST}, leg 7-8, torso 9-11, wing 12, leg 13-14, foot 15-16, tail 17-18",
    f"{_BEAST}, wing 7-8, torso 9-11, groin 12, leg 13-14, foot 15-16, tail 17-18",
    f"{_LOW_HEAD}, leg 7-8, torso 9-11, groin 12, leg 13-14, arm 15-16, extremity 17-18",
    f"{_LOW_HEAD}, leg 7-8, torso 9-10, leg 11, groin 12, leg 13-14, foot 15-16, leg 17-18",
    f"{_LOW_HEAD}, leg 7-8, torso 9-10, leg 11, wing 12, leg 13-14, leg 15-16, foot 17-18",
    f"{_LOW_HEAD}, leg 7-8, torso 9-11, groin 12, leg 13-14, leg 15-16, leg 17-18",
    f"{_HEAD}, neck 6-8, torso 9-18",
    f"{_HEAD}, neck 6-8, torso 9-14, wing 15-18",
    f"{_BEAST}, arm 7-8, torso 9-12, arm 13-14, torso 15-16, hand 17-18",
    f"{_BEAST}, arm 7-8, torso 9-12, arm 13-14, arm 15-16, arm 17-18",
    f"{_BEAST}, arm 7-8, torso 9-12, extremity 13-16, torso 17-18",
    f"{_BEAST}, arm 7-8, torso 9-12, leg 13-16, foot 17-18",
    f"{_BEAST}, arm 7-8, torso 9-11, tail 12, leg 13-16, foot 17-18",
    f"{_HEAD}, fin 6, torso 7-12, fin 13-16, tail 17-18",
)
# The penalties to hit each part, the usual one first. Of parts that share one, the earlier is likelier.
_PENALTIES = {
    "torso": (0, -1),
    "eye": (-9, -8),
    "skull": (-7,),
    "face": (-5,),
    "neck": (-5,),
    "arm": (-2,),
    "leg": (-2,),
    "wing": (-2,),
    "groin": (-3,),
    "vitals": (-3,),
    "hand": (-4,),
    "foot": (-4,),
    "fin": (-4,),
    "extremity": (-4, -3),
    "tail": (-3, -5),
}
_NEVER_ROLLED = {0: "torso", -3: "vitals", -8: "eye", -9: "eye"}
_TRUNK = {"torso", "groin"}
_FEWEST_ROWS = 3
"""That show which plan a body has."""

_Plan = dict[tuple[tuple[int, ...], int | None], PlaceName]
"""A body's parts, by their rolls and each penalty that a row may give for them, or none."""


class PlannedPart(NamedTuple):
    """What a row is taken for."""

    place: PlaceName
    sure: bool
    rival: PlaceName | None = None
    """What the row's other clue says, where its name and its figures disagree."""
    in_english: bool = False


def read_parts(rows: Sequence[LocationRow], lexicon: Lexicon) -> list[PlannedPart]:
    """Tells what each row is. One that nothing explains has no location."""
    names = [read_place(row.where, lexicon) for row in rows]
    rolled = {(row.rolls, row.penalty) for row in rows if row.rolls}
    scores = [len(plan.keys() & rolled) for plan in _plans()]
    best = max(scores)
    plans = [plan for plan, score in zip(_plans(), scores, strict=True) if score == best]
    is_standard = best == len(rolled) >= _FEWEST_ROWS
    return [_part(row, name, plans, is_standard) for row, name in zip(rows, names, strict=True)]


def _part(row: LocationRow, name: PlaceName, plans: list[_Plan], is_standard: bool) -> PlannedPart:
    planned = [place for plan in plans if (place := plan.get((row.rolls, row.penalty)))]
    is_shown = is_standard and row.penalty is not None
    if term := name.term:
        usual = _PENALTIES.get(name.part, (row.penalty,))
        agrees = row.penalty in usual or any({name.location, each.location} <= _TRUNK for each in planned)
        if agrees or term.own or name.appendage or row.penalty is None or not planned:
            return PlannedPart(name, sure=True, in_english=not term.translated)
        if planned[0].location == name.location:
            return PlannedPart(name, sure=True, in_english=not term.translated)
        # A word of another language is likelier to mislead than the figures are.
        return (
            PlannedPart(planned[0], False, name)
            if term.translated
            else PlannedPart(name, False, planned[0], True)
        )
    if planned:
        place = planned[0]._replace(body_side=name.body_side or planned[0].body_side)
        is_torso = place.location == "torso" and row.penalty == 0
        return PlannedPart(place, is_torso or (is_shown and len({each.part for each in planned}) == 1))
    if row.penalty is None:
        return PlannedPart(name, sure=False)
    by_penalty = next((part for part, usual in _PENALTIES.items() if row.penalty in usual), "")
    part = by_penalty if row.rolls else _NEVER_ROLLED.get(row.penalty, by_penalty)
    # Too many things are at -3 for that alone to make a groin.
    part = "" if part == "groin" else part
    place = _place(part)._replace(body_side=name.body_side)
    return PlannedPart(place, is_shown and not row.rolls and part in ("eye", "vitals"))


@cache
def _place(name: str) -> PlaceName:
    return read_place(name, built_in())


@cache
def _plans() -> tuple[_Plan, ...]:
    return tuple(map(_plan, _PLANS))


def _plan(written: str) -> _Plan:
    rows = (row.rpartition(" ") for row in written.split(", "))
    parts = ((read_rolls(roll), _place(name)) for name, _, roll in rows)
    return {(rolls, penalty): place for rolls, place in parts for penalty in (None, *_PENALTIES[place.part])}
