"""The rolls that people make at the table, as an exchange keeps them."""

from dataclasses import dataclass

from sunder_bridge.state.stance import Aim
from sunder_bridge.text.message import Text
from sunder_rules import DefenseKind, Grip, Location


@dataclass(frozen=True, kw_only=True)
class AttackRoll:
    """An attack as rolled. With no `skill` it is known only from its damage, and hit."""

    message: str
    label: str | None = None
    row: str | None = None
    ranged: bool = False
    skill: int | None = None
    total: int = 0
    strong: bool = False
    grip_damage: int = 0
    """What a Defensive Grip adds to its damage."""
    grip: Grip = "one_hand"
    aim: Aim
    notes: tuple[Text, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DefenseRoll:
    """A dodge, parry or block as rolled, with the gear that the roll found in hand."""

    token: str
    kind: DefenseKind
    item: str | None = None
    second: str | None = None
    shield: str | None = None
    shield_counts: bool = True
    grip: Grip = "one_hand"
    score: int
    total: int
    hidden: bool = False
    notes: tuple[Text, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RolledDamage:
    """A damage roll made at the table."""

    message: str
    total: int
    kind: str | None
    """Its divisor, type and words, `(2) cut dkb`; None if Sunder has no rules for it."""
    notes: tuple[Text, ...] = ()
    location: Location | None = None
    hidden: bool = False
