"""What Sunder asks when a roll has more than one reading."""

from dataclasses import dataclass, replace
from typing import Literal

from sunder_bridge.state.ruling import RulingRecord
from sunder_bridge.state.table_rolls import DefenseRoll, RolledDamage

Fit = Literal["waiting", "early", "misaimed", "twin", "other_row", "other_target", "second", "instead"]
"""How a roll could belong to an exchange:

- `waiting`: the exchange waits for such a roll. `early`: it does, but came after the roll.
- `misaimed`: the attack was aimed at someone else. `twin`: the roll was made on a like token's sheet.
- `other_row`, `other_target`: the damage is from another row, or its roller targets another token.
- `second`: as a second defense. `instead`: in place of the roll that the exchange has.
"""


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One exchange that a roll may have been meant for."""

    exchange: int
    fit: Fit = "waiting"
    found: str = ""
    """How the exchange stood when this was asked. Once that changes, the reading is outdated."""
    gm_only: bool = False


@dataclass(frozen=True, kw_only=True)
class _Question(RulingRecord):
    token: str
    """Whose owners are asked, besides the GM."""
    name: str
    turn: str = ""
    run: int = 0


@dataclass(frozen=True, kw_only=True)
class UnpairedRoll(_Question):
    """A defense or damage roll that has joined no exchange. With no readings, nobody is asked about it."""

    defense: DefenseRoll | None = None
    damage: RolledDamage | None = None
    targets: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    """The likeliest first."""

    @property
    def roll(self) -> DefenseRoll | RolledDamage:
        """Its defense or its damage."""
        if roll := self.defense or self.damage:
            return roll
        raise ValueError(f"The unpaired roll #{self.number} holds no roll.")

    @property
    def about(self) -> tuple[int, ...]:
        """The exchanges that the answer may change."""
        return tuple(dict.fromkeys(reading.exchange for reading in self.readings))

    def waits_behind(self, earlier: "Question") -> bool:
        """Tells whether an earlier question is about a like roll of his, for its likeliest attack."""
        if not isinstance(earlier, UnpairedRoll) or set(self.about[:1]).isdisjoint(earlier.about):
            return False
        return (earlier.token, earlier.defense is None) == (self.token, self.defense is None)

    def repeats(self, other: "UnpairedRoll") -> bool:
        """Tells whether the two are the same defense, or damage from the same row or dice."""
        if self.defense and other.defense:
            return self.defense.repeats(other.defense)
        mine, its = self.damage, other.damage
        return bool(mine and its and (mine.label, mine.formula) == (its.label, its.formula))

    def revise_damage(self, damage: RolledDamage) -> None:
        """Puts this in place of its damage, as when that gains or loses a follow-up."""
        self._become(replace(self, damage=damage))

    def note_readings(self, readings: tuple[Reading, ...]) -> None:
        """Says what it may now have been meant for."""
        self._become(replace(self, readings=readings))


@dataclass(frozen=True, kw_only=True)
class RepeatedAttack(_Question):
    """Attacks on one foe, one after another, by a fighter who has no visible right to so many."""

    about: tuple[int, ...]
    """Their exchanges, oldest first."""
    held: tuple[int, ...] = ()
    """Those of them that would come out differently under some answer."""
    lucky: bool = False
    at: float | None = None

    def note_attacks(self, about: tuple[int, ...], held: tuple[int, ...]) -> None:
        """Says which attacks it is now about."""
        self._become(replace(self, about=about, held=held))


@dataclass(frozen=True, kw_only=True)
class Reroll:
    """One of the rolls that Luck gives to choose from."""

    message: str
    total: int
    score: int | None = None
    """A defense from the sheet has modifiers of its own."""


@dataclass(frozen=True, kw_only=True)
class LuckChoice(_Question):
    """One roll of an exchange that has been made again with Luck, of which the player keeps one."""

    exchange: int
    die: str
    rolls: tuple[Reroll, ...]
    """The first is the one that stands."""
    high_is_good: bool = False
    at: float | None = None

    @property
    def about(self) -> tuple[int, ...]:
        """The exchange that the answer may change."""
        return (self.exchange,)

    def move_to(self, exchange: int) -> None:
        """Follows its roll to the exchange that has taken it over."""
        self._become(replace(self, exchange=exchange))

    def add_roll(self, roll: Reroll) -> None:
        """Adds one more roll to choose from."""
        self._become(replace(self, rolls=(*self.rolls, roll)))


Question = UnpairedRoll | RepeatedAttack | LuckChoice
