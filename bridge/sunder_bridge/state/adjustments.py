"""What the GM says of one wound: the controls of Game Aid's damage dialog, and the effect of a critical."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

YES, NO, NONE = "yes", "no", "none"
LARGE_AREA = "large_area"
"""What a hit's `location` takes besides a place and `random`."""

CRITICALS = ("critical", "mishap", "defender_mishap")
MAP_YARDS, NO_CENTER, HARMLESS = "map_yards", "no_center", "harmless"
"""These have no control. They tell how far a drop was from its blast, that this is a guess, and that the GM's
damage of 0 is not to be raised to 1."""
# Setting one of these clears the others, as in the dialog.
_RIVALS = ("half_damage", "shotgun", "explosion")


def weakness_name(weakness_id: str) -> str:
    """Gives the name of the adjustment that says whether one of the victim's weaknesses applies."""
    return f"vulnerable_to_{weakness_id}"


class Adjustments(Mapping[str, str]):
    """By name, each as checked text. `commands/wounds.py` has the names, and what each takes."""

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self._values = dict(values or {})

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"Adjustments({self._values})"

    def flag(self, name: str, *, otherwise: bool = False) -> bool:
        """Reads one that is yes or no."""
        return self._values[name] != NO if name in self._values else otherwise

    def number(self, name: str) -> Fraction | None:
        """Reads one that is a number, or gives None if it is not set to one."""
        value = self._values.get(name, "")
        return Fraction(value) if value[-1:].isdecimal() else None

    def whole(self, name: str) -> int | None:
        """Reads one that is a whole number."""
        return None if (value := self.number(name)) is None else int(value)

    def yards(self) -> int:
        """Gives the distance from a blast: the GM's, or else the map's."""
        if "explosion" in self or any(self.get(name, NO) not in (NO, "0") for name in _RIVALS):
            return self.whole("explosion") or 0
        return self.whole(MAP_YARDS) or 0

    def to_reset(self) -> list[str]:
        """Lists those that Reset clears, which leaves what the table has rolled and the map has measured."""
        return [name for name in self if name not in (*CRITICALS, "hits", MAP_YARDS, NO_CENTER)]

    def picked(self) -> tuple[int, ...] | None:
        """Gives which of a message's several rolls count, from 0, or None if that has not been said."""
        return tuple(int(place) - 1 for place in self["hits"].split()) if "hits" in self else None

    def with_value(self, name: str, value: str | None) -> "Adjustments":
        """Sets one, or with None, leaves it to the roll and the sheet again."""
        cleared = _RIVALS if name in _RIVALS and value not in (None, NO, "0") else (name,)
        kept = {other: text for other, text in self._values.items() if other not in cleared}
        return Adjustments(kept if value is None else kept | {name: value})
