"""A weapon's figures, and how far they are from a standard weapon's."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import log2
from typing import NamedTuple

from sunder_bridge.sheets.infer.modes import BasicDamage, ParsedAttack
from sunder_bridge.sheets.infer.standard import StandardWeapon

PHYSICAL = frozenset({"cr", "cut", "imp"})
LIKE = 1.4
"""The `distance` up to which a weapon passes for a standard one."""
_MOST_ATTACKS = 8
_FAR = 3


class _MeasuredBlow(NamedTuple):
    """A row's damage, as it is held against a standard weapon's."""

    type: str
    motion: str | None
    over: dict[str, float]
    """By how much its average exceeds his basic damage, for each motion that a standard blow may have."""

    def distance(self, weapon: StandardWeapon) -> float:
        """Measures how unlike it is to the nearest of a standard weapon's blows."""
        bonuses = [
            self.over[blow.motion] - blow.bonus
            for blow in weapon.blows
            if blow.type == self.type and self.motion in (None, blow.motion or None)
        ]
        # Quality, magic and mastery all add to damage, and little takes from it.
        return min((min(2, bonus * 0.4 if bonus > 0 else -bonus) for bonus in bonuses), default=_FAR)


@dataclass(frozen=True)
class Shape:
    """The figures of one thing's melee rows, taken together."""

    attacks: list[ParsedAttack]
    basic_damage: BasicDamage
    weight: Fraction | None
    price: int | None
    skills: Set[str]
    """The weapon skills that he has at the rows' level."""

    @cached_property
    def types(self) -> set[str]:
        """The types of damage that it does."""
        return {attack.type for attack in self.attacks if attack.type}

    @cached_property
    def hardest(self) -> Fraction:
        """The highest average of its damage."""
        return max((each.parsed.damage.average for each in self.attacks if each.parsed), default=Fraction(0))

    @cached_property
    def min_st(self) -> int | None:
        """The first minimum ST on its rows."""
        return next((attack.strength.minimum for attack in self.attacks if attack.strength.minimum), None)

    @cached_property
    def two_handed(self) -> bool:
        """Whether every row with a ST is marked for two hands."""
        marks = [each.strength.two_handed for each in self.attacks if any(each.strength)]
        return bool(marks) and all(marks)

    @cached_property
    def reach(self) -> tuple[int, int] | None:
        """Its shortest and longest reach, leaving out a punch with the hilt."""
        armed = [attack for attack in self.attacks if attack.strength.minimum] or self.attacks
        reaches = [attack.reach for attack in armed if attack.reach]
        return (min(low for low, _ in reaches), max(high for _, high in reaches)) if reaches else None

    @cached_property
    def parry_marks(self) -> list[str]:
        """`f`, `u` or nothing, for each row with a Parry."""
        armed = [attack for attack in self.attacks if attack.strength.minimum] or self.attacks
        return [attack.parry_marks[:1].strip("(") for attack in armed if attack.parry]

    @property
    def fences(self) -> bool:
        """Whether each of its parries is a fencing one."""
        return set(self.parry_marks) == {"f"}

    @property
    def is_swung(self) -> bool:
        """Whether it cuts, or a row says that it is swung."""
        return "cut" in self.types or any(attack.motion == "swing" for attack in self.attacks)

    @property
    def over_swing(self) -> Fraction:
        """By how much its hardest blow exceeds his plain swing."""
        return self.hardest - self.basic_damage.swing.average

    def may_be(self, weapon: StandardWeapon) -> bool:
        """Tells whether a standard weapon does its types of damage, and fences if it does."""
        does_all = self.types <= {blow.type for blow in weapon.blows}
        return does_all and (not self.fences or weapon.parry_mark == "f")

    def nearest(self, weapons: Iterable[StandardWeapon]) -> StandardWeapon | None:
        """Finds the one whose figures are most like its own."""
        rivals = list(weapons)
        return rivals[0] if len(rivals) == 1 else min(rivals, key=self.distance, default=None)

    def distance(self, weapon: StandardWeapon) -> float:
        """Measures how unlike a standard weapon it is. A figure that the sheet lacks counts for nothing."""
        total = max((blow.distance(weapon) for blow in self._blows), default=0)
        if self.min_st:
            total += min(_FAR, 0.7 * abs(self.min_st - weapon.min_st))
            total += 2 * (self.two_handed != weapon.two_handed)
            # A sheet that troubles to give ST lists every blow.
            total += 1.5 * any(blow.type not in self.types for blow in weapon.blows)
            total += 0.1 * (len(weapon.blows) > len(self.attacks))
        if self.weight:
            total += min(_FAR, 2 * abs(log2(self.weight / weapon.pounds)))
        if self.reach:
            total += min(_FAR, abs(self.reach[1] - weapon.reach))
            is_close = self.reach[0] == 0 and self.reach[1] <= 1
            if is_close or self.min_st:
                total += 2 * (is_close != (weapon.term.value == "knife" or not weapon.reach))
        # A stat block gives a Parry without its mark.
        has_marks = any(self.parry_marks) or bool(self.parry_marks and self.min_st)
        if has_marks and weapon.parry_mark not in self.parry_marks:
            total += _FAR if "f" in (weapon.parry_mark, *self.parry_marks) else 1.5
        return total - 0.3 * (self.price == weapon.cents) - 0.5 * (weapon.term.skill in self.skills)

    @cached_property
    def _blows(self) -> list[_MeasuredBlow]:
        thrust, swing = (float(formula.average) for formula in self.basic_damage)
        blows = []
        for attack in self.attacks[:_MOST_ATTACKS]:
            if attack.parsed:
                average = float(attack.parsed.damage.average)
                over = {"": average, "thrust": average - thrust, "swing": average - swing}
                blows.append(_MeasuredBlow(attack.type, attack.motion, over))
        return blows
