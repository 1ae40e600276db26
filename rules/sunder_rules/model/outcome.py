"""What came of an exchange, as data. Text is made from it elsewhere."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict

from sunder_rules.model.damage import DamageType, Formula
from sunder_rules.model.exchange import BodySide, Location, Side, Slot
from sunder_rules.model.gear import Hold, Piece, Remnant, State
from sunder_rules.model.rolls import Forced, Request, RollSpec
from sunder_rules.model.success import Check

Result = Literal["missed", "defended", "hit"]
Reminder = Literal[
    "critical_hit", "critical_miss", "critical_defense", "critical_defense_failure", "crippled_grip"
]
Figure = int | str


class Rolled(NamedTuple):
    """A roll that was made. A success roll has a `target` and a `check`; a forced one has no `total`."""

    name: str
    spec: RollSpec
    side: Side
    formula: Formula
    total: int | None
    target: int | None = None
    check: Check | None = None
    occurrence: int = 0
    forced: Forced | None = None


class Step(NamedTuple):
    """One line of the working. `reveals` holds the sides whose private figures it shows."""

    key: str
    source: str
    side: Side
    item: Slot | None
    figures: Mapping[str, Figure]
    reveals: frozenset[Side]
    roll: Rolled | None = None


class ItemOutcome(NamedTuple):
    """An item after the exchange. `injury` is the HP that it lost in this exchange."""

    hp: int
    max_hp: int
    dr: int
    state: State = "sound"
    remnant: Remnant | None = None
    injury: int = 0
    hold: Hold = "ready"
    flung: int = 0
    piece: Piece | None = None
    """The part of a newly broken weapon that lands on the ground, if it is still of use."""
    stuck: bool = False

    @property
    def lost(self) -> int:
        """The HP that it has lost in all, in this exchange and before it."""
        return self.max_hp - self.hp


class ItemFacts(TypedDict, total=False):
    """What a rule may `put` on an item: the fields of ItemOutcome."""

    hp: int
    max_hp: int
    dr: int
    state: State
    remnant: Remnant | None
    injury: int
    hold: Hold
    flung: int
    piece: Piece | None
    stuck: bool


class SideOutcome(NamedTuple):
    """What this exchange did to one fighter. Natural weapons are not items, so they are None here."""

    weapon: ItemOutcome | None = None
    second_weapon: ItemOutcome | None = None
    shield: ItemOutcome | None = None
    injury: int = 0
    injury_type: DamageType | None = None
    location: Location | None = None
    """Where the blow landed, whether or not it did injury."""
    blunt: bool = False
    """The armor held and the injury is a bruise, which carries no poison or bleeding."""
    shock: int = 0
    major_wound: bool = False
    crippled: Location | None = None
    part_destroyed: bool = False
    stunned: bool = False
    prone: bool = False
    unconscious: bool = False
    knockback: int = 0
    penalty: int = 0
    penalty_on: Slot | Literal["all"] | None = None
    """The item whose Parry or Block takes a beat's penalty, or `all` for every defense."""
    control_points: int = 0
    """What this fighter gained over the other."""
    armor_wear: int = 0
    worn_layer: int | None = None
    """The index of the layer that took `armor_wear`: in `arm_armor`, for a blow to the shield arm."""
    body_side: BodySide | None = None
    part: int | None = None
    """The index in his `body` of the part that was hit, if a roll chose it."""
    follow_up_injury: int = 0
    """Apart from `injury`, which is the carrier's alone."""
    hp_lost: int = 0
    fp_lost: int = 0
    hp: int | None = None
    """What he has left. It and the next five are None for a fighter with no `current_hp`."""
    reeling: bool | None = None
    consciousness: int | None = None
    """The target of his roll to stay conscious on his next turn, if he must make one."""
    death_rolls: int | None = None
    mortal_wound: bool | None = None
    dead: bool | None = None
    recovered: bool = False
    """He has shaken off his stun."""


class SideFacts(TypedDict, total=False):
    """What a rule may `put` on a side: the fields of SideOutcome, but for its items."""

    injury: int
    injury_type: DamageType | None
    location: Location | None
    blunt: bool
    shock: int
    major_wound: bool
    crippled: Location | None
    part_destroyed: bool
    stunned: bool
    prone: bool
    unconscious: bool
    knockback: int
    penalty: int
    penalty_on: Slot | Literal["all"] | None
    control_points: int
    armor_wear: int
    worn_layer: int | None
    body_side: BodySide | None
    part: int | None
    follow_up_injury: int
    hp_lost: int
    fp_lost: int
    hp: int | None
    reeling: bool | None
    consciousness: int | None
    death_rolls: int | None
    mortal_wound: bool | None
    dead: bool | None
    recovered: bool


CONDITIONS = ("stunned", "prone", "unconscious")
"""The fields of SideOutcome that are a fighter's conditions, which the table shows as statuses."""


class Outcome(NamedTuple):
    """What came of an exchange, or of a rule on one fighter.

    While rolls are `waiting`, this holds what is settled without them, and `result` may be None.
    """

    result: Result | None
    attacker: SideOutcome
    defender: SideOutcome
    threshold: int | None = None
    rolls: tuple[Rolled, ...] = ()
    steps: tuple[Step, ...] = ()
    reminders: tuple[Reminder, ...] = ()
    waiting: tuple[Request, ...] = ()


class ExchangeFacts(TypedDict, total=False):
    """What a rule may `put` on the exchange as a whole: the fields of Outcome that belong to neither side."""

    result: Result | None
    threshold: int | None
