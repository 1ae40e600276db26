"""What a weapon or shield weighs: as the sheet states it, or else as is usual for one of its size."""

import re
from fractions import Fraction
from typing import NamedTuple

from sunder_bridge.sheets.corrections import MAX_POUNDS
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.identity import Identity
from sunder_bridge.sheets.infer.modes import BasicDamage
from sunder_bridge.sheets.infer.shape import Shape
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.wielder import Wielder
from sunder_bridge.sheets.parse.figures import KILOGRAM, plain, pounds
from sunder_bridge.sheets.parse.lexicon import Term, tokens
from sunder_bridge.sheets.rows import AttackRow, EquipmentRow
from sunder_bridge.text.message import Message
from sunder_rules import estimated_min_st

_WEIGHT_IN_PROSE = re.compile(r"\d[\d.,/]* ?(?:lbs?|kg|pounds?)\b", re.IGNORECASE)
_BIG = frozenset(
    {"huge", "giant", "oversize", "oversized", "massive", "enormous", "colossal", "ogre", "boulder"}
)
_SMALL = frozenset({"small", "tiny", "miniature"})
# Gear is a man's size for ST between the first and the last, and grows or shrinks with ST beyond them.
_TINY_ST, _AVERAGE_ST, _STRONG_ST, _OGRE_ST, _GIANT_ST = 6, 10, 12, 18, 25
_SIZE_MODIFIER = re.compile(r"\bsm ?([+-]? ?\d)\b")
_SIZES = {
    modifier: Fraction(size)
    for modifier, size in enumerate(
        ("0.1", "0.15", "0.2", "0.3", "0.5", "0.7", "1", "1.5", "2.5", "3.5", "5", "7.5"), -6
    )
}
# The books round a kilogram to 2 lb, which is a tenth too little.
_AGREEMENT = 0.12


class Weight(NamedTuple):
    """A weight in pounds, and whether it is a guess."""

    pounds: Fraction
    guessed: bool = False


class Heft(NamedTuple):
    """A weapon's likely weight in pounds, and its likely minimum ST."""

    pounds: Fraction
    min_st: int


def stated_weight(source: ItemSource, problems: list[Problem]) -> Weight | None:
    """Finds the weight on a thing's equipment, its rows or in the notes, and reports any that disagree."""
    rows: list[EquipmentRow | AttackRow] = [source.equipment] if source.equipment else []
    weights = []
    for row in rows + source.melee[:1]:
        if row.weight and row.weight <= MAX_POUNDS:
            weights.append(row.weight)
        elif row.weight != 0 and row.written_weight and not weights:
            problems.append(Problem(source.name, Message("sheet-bad_weight", written=row.written_weight)))
    if not weights:
        found = _WEIGHT_IN_PROSE.search(f"{source.name}; {source.notes}; {source.mention.remark}")
        weight = pounds(found[0]) if found and not source.equipment else None
        return Weight(weight, guessed=True) if weight and weight <= MAX_POUNDS else None
    if _agree(weights[0], weights[-1]) or _is_before_modifiers(source):
        return Weight(weights[0])
    if source.equipment and source.equipment.is_container and weights[0] > weights[-1]:
        # The sheath or the sight that lies inside it may have been weighed with it.
        return Weight(weights[-1], guessed=True)
    message = Message("sheet-two_weights", taken=_written(weights[0]), other=_written(weights[-1]))
    problems.append(Problem(source.name, message))
    return Weight(weights[0], guessed=True)


def _is_before_modifiers(source: ItemSource) -> bool:
    """GCS writes the row's weight with its unit, and before the modifiers in the equipment's notes."""
    has_unit = any(map(str.isalpha, source.melee[0].written_weight))
    return has_unit and bool(source.equipment and source.equipment.notes)


def _agree(one: Fraction, other: Fraction) -> bool:
    return one == other or abs(one / other - 1) <= _AGREEMENT


def _written(weight: Fraction) -> str:
    return f"{float(weight):g}"


def checked_unit(
    source: ItemSource,
    weight: Weight,
    identity: Identity,
    shape: Shape,
    wielder: Wielder,
    problems: list[Problem],
) -> Weight:
    """Holds a stated weight against the standard weapon's, in case the sheet's unit is not what it seems."""
    name, standard = source.name, identity.standard
    if standard and wielder.is_metric and _is_in_pounds(source, weight, standard.pounds, wielder):
        problems.append(Problem(name, Message("weight-pounds", written=_written(standard.pounds))))
        return Weight(standard.pounds, guessed=True)
    if standard is None or standard.min_st != (shape.min_st or (wielder.is_man_sized and standard.min_st)):
        return Weight(weight.pounds, weight.guessed or wielder.is_metric)
    if wielder.is_metric:
        return Weight(weight.pounds, weight.guessed or not _agree(weight.pounds, standard.pounds))
    # A golf club is no club of the books', and is as light as it says.
    words, is_foreign = tokens(name), identity.term is not None and identity.term.translated
    is_plain = is_foreign or len(words) == 1 or set(words) <= set(tokens(standard.name))
    if not is_plain or not _agree(weight.pounds * KILOGRAM, standard.pounds):
        return weight
    # Nobody gives a weapon 1.361 lb, but a light one may well have 1.5.
    is_converted = (
        abs(weight.pounds * KILOGRAM / standard.pounds - 1) < 0.01 and weight.pounds.denominator > 4
    )
    taken = standard.pounds if is_converted else weight.pounds
    message = Message("sheet-kilograms", written=_written(weight.pounds), taken=_written(taken))
    problems.append(Problem(name, message))
    return Weight(taken, guessed=True)


def _is_in_pounds(source: ItemSource, weight: Weight, usual: Fraction, wielder: Wielder) -> bool:
    """Whether a metric sheet's bare figure is just the standard weapon's pounds."""
    rows = (source.equipment, *source.melee[:1])
    written = next((row.written_weight for row in rows if row and row.weight), "")
    is_bare = bool(written) and not any(map(str.isalpha, written))
    return is_bare and abs(weight.pounds / wielder.pounds_per_unit / usual - 1) < 0.02


def likely_heft(name: str, term: Term, identity: Identity, shape: Shape, wielder: Wielder) -> Heft:
    """Guesses a weapon's weight and ST. Made larger, its ST grows in step, and its weight by the square."""
    standard = identity.standard
    usual = standard.pounds if standard else Fraction(term.weight)
    usual_st = standard.min_st if standard else estimated_min_st(usual)
    words = set(tokens(name)) - set(tokens(standard.name) if standard and identity.is_named else ())
    if shape.min_st:
        is_resized = abs(shape.min_st - usual_st) >= 3
        size = Fraction(shape.min_st, usual_st) if is_resized else Fraction(1)
    else:
        size = size_stated(name) or _size_for(wielder, identity, shape, is_big=bool(words & _BIG))
    if term.group == "rock":
        # A giant's rock is as much as he can well throw.
        usual = Fraction(10) if size > 1 else usual
    if size == 1 and not shape.min_st:
        is_small = words & _SMALL and term.group != "smallsword"
        size = Fraction(3, 2) if words & _BIG else Fraction(7, 10) if is_small else size
    weight = usual if size == 1 else _rounded(usual * size**2)
    return Heft(weight, shape.min_st or max(1, min(round(usual_st * size), max(usual_st, wielder.st))))


def _size_for(wielder: Wielder, identity: Identity, shape: Shape, *, is_big: bool) -> Fraction:
    """An ogre may have either a man's weapon or one of his own size, and its damage and reach tell which."""
    if wielder.st >= _GIANT_ST:
        # A man's weapon does no more damage than three times its minimum ST would (B270).
        is_weak = 0 < shape.hardest <= BasicDamage.at(wielder.st * 2 // 3).thrust.average
        return Fraction(1) if is_weak else size_of(wielder.st)
    usual_reach = identity.standard.reach if identity.standard else 2
    if wielder.st >= _OGRE_ST and (is_big or (shape.reach and shape.reach[1] > usual_reach)):
        return Fraction(wielder.st, _STRONG_ST)
    return size_of(wielder.st)


def size_stated(written: str) -> Fraction | None:
    """Reads the size in a name such as `SM+2 Axe`, with a man's as 1."""
    found = _SIZE_MODIFIER.search(plain(written))
    return _SIZES.get(int(found[1].replace(" ", ""))) if found else None


def size_of(st: int) -> Fraction:
    """Gives the size of the gear that is made for somebody of this ST, with a man's as 1."""
    if st >= _GIANT_ST:
        return Fraction(st, _STRONG_ST)
    return Fraction(st, _AVERAGE_ST) if 0 < st <= _TINY_ST else Fraction(1)


def sized_for(usual: Fraction, name: str, st: int) -> Fraction:
    """Gives the weight of a thing that is made for somebody of this ST, from that of a man's."""
    size = size_stated(name) or size_of(st)
    return usual if size == 1 else _rounded(usual * size**2)


def _rounded(weight: Fraction) -> Fraction:
    steps = 100 if weight < 1 else 4 if weight < 10 else 1
    return min(Fraction(max(1, round(weight * steps)), steps), Fraction(MAX_POUNDS))
