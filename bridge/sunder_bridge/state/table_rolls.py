"""The rolls that people make at the table, as an exchange keeps them."""

from dataclasses import dataclass, replace

from sunder_bridge.state.stance import Aim
from sunder_bridge.text.message import Text
from sunder_rules import Damage, DamageType, DefenseKind, Grip, Location
from sunder_rules.model.damage import MAX_FOLLOW_UPS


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
    damage_type: DamageType | None = None
    damage_dice: str | None = None
    """These two are as its row has them. A spell has no set dice."""
    one_of_several: bool = False
    """It is known to be one of several attacks in a turn, as those of a Rapid Strike are."""
    place: str = ""
    """Where it is aimed, as its modifiers write that. Only the victim's sheet can say what it means."""
    follow_up_types: tuple[DamageType, ...] = ()
    """Those that its row has."""

    @property
    def declared(self) -> bool:
        """Whether it is aimed at gear or at an opening."""
        return self.aim.kind != "strike" or self.aim.opening is not None


@dataclass(frozen=True, kw_only=True)
class DefenseRoll:
    """A dodge, parry or block as rolled, with the gear that the roll found in hand."""

    message: str = ""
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
    blind: bool = False
    """It is hidden even from the player whose character made it."""
    notes: tuple[Text, ...] = ()
    against: int = 0
    """The part of its score that comes from the attack that it meets, such as a feint's penalty."""
    run: int = 0
    """The run of attacks during which it was rolled."""
    double: bool = False
    """It was made on All-Out Defense (Double), so a different one may follow if it fails."""

    def repeats(self, other: "DefenseRoll") -> bool:
        """Tells whether the two are the same defense, made with the same thing."""
        return (self.kind == "dodge", self.item) == (other.kind == "dodge", other.item)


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
    blind: bool = False
    label: str | None = None
    """The row that was clicked, if it is known."""
    formula: str = ""
    """Its dice and adds, if the roll names them."""
    place: str = ""
    """The location as the roll writes it."""
    totals: tuple[int, ...] = ()
    """Those of all the rolls in its message, if there are several."""
    rolled_for: tuple[str, ...] = ()
    """If each of those is for another target, their names."""
    tracker: str | None = None
    """The resource tracker that its type of damage names."""
    follow_ups: tuple["RolledDamage", ...] = ()
    """The rolls that it carries. They go wherever it goes."""

    @property
    def traits(self) -> Damage | None:
        """Its divisor, type and words, as damage of one die."""
        return Damage.parse(f"1d {self.kind}") if self.kind else None

    @property
    def type(self) -> DamageType | None:
        """Its type of damage."""
        return self.traits.type if self.traits else None

    @property
    def explodes(self) -> bool:
        """Whether it is a blast, which is put on everyone near it."""
        return self.traits is not None and self.traits.explodes

    def holds(self, message: str) -> bool:
        """Tells whether this message is its own, or a follow-up's."""
        return any(roll.message == message for roll in (self, *self.follow_ups))

    def carrying(self, follow_up: "RolledDamage") -> "RolledDamage":
        """Gives it with one more follow-up, unless it has one of that type already."""
        if len(self.follow_ups) >= MAX_FOLLOW_UPS or any(
            one.type == follow_up.type for one in self.follow_ups
        ):
            return self
        return replace(self, follow_ups=(*self.follow_ups, follow_up))

    def without_follow_up(self, message: str) -> "RolledDamage":
        """Gives it less the follow-up of this message."""
        return replace(self, follow_ups=tuple(one for one in self.follow_ups if one.message != message))


@dataclass(frozen=True, kw_only=True)
class OfferedRoll:
    """A defense or a damage roll that a button can make."""

    label: Text
    otf: str
    kind: str = "damage"
    item: str | None = None
