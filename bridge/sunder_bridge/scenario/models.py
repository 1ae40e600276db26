"""The scenario format. Its fields are those of the rules' own values, which also supply the defaults."""

from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from sunder_bridge.scenario.fields import (
    Amount,
    AnyCase,
    AnyCasePhrase,
    Attribute,
    DamageString,
    Flag,
    HitPoints,
    Integer,
    Level,
    Multipliers,
    Name,
    Pounds,
    SplitDR,
    Strength,
    decimal,
    one_of,
    whole,
)
from sunder_rules import (
    AttackKind,
    BodySide,
    CriticalHit,
    DefenseKind,
    Family,
    Grip,
    Location,
    Mishap,
    Missile,
    Motion,
    PainThreshold,
    Pool,
    Quality,
    Remnant,
    Slot,
    State,
    Tolerance,
    WeaponKind,
)
from sunder_rules.switches import word

ClashTarget = Literal["target", "weapon"]
SlotField = Annotated[Slot, AnyCase, one_of(Slot)]
LocationField = Annotated[Location, AnyCase, one_of(Location)]
SideField = Annotated[BodySide, AnyCase, one_of(BodySide)]
MishapField = Annotated[Mishap, AnyCase, one_of(Mishap)]
Aimed = Literal[Location, "random"]
Levels = Annotated[Integer, whole(0, 100)]


class Form(BaseModel):
    """An object in a scenario, which takes no field that it does not know."""

    model_config = ConfigDict(extra="forbid", arbitrary_types_allowed=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, fields: object) -> object:
        """Keys may be in any case, and null is the same as leaving a field out."""
        if not isinstance(fields, dict):
            return fields
        return {word(key): value for key, value in fields.items() if value is not None}

    def given(self) -> dict[str, Any]:
        """Collect the fields that have a value."""
        return {name: value for name, value in self if value is not None}


class ItemForm(Form):
    """The fields that weapons and shields share."""

    name: Name | None = None
    quality: Annotated[Quality, AnyCase, one_of(Quality)] | None = None
    dr: Amount | None = None
    hp: HitPoints | None = None
    ht: Attribute | None = None
    lost: Amount | None = None
    state: Annotated[State, AnyCase, one_of(State)] | None = None
    unbreakable: Flag | None = None


class WeaponForm(ItemForm):
    """A Weapon, as a scenario writes it."""

    kind: Annotated[WeaponKind, AnyCase, one_of(WeaponKind)]
    weight: Pounds = Fraction(0)
    min_st: Annotated[Integer, whole(0, 10_000)] | None = None
    reach: Annotated[Integer, whole(0, 100)] | None = None
    remnant: Annotated[Remnant, AnyCasePhrase, one_of(Remnant)] | None = None
    edged: Flag | None = None
    missile: Flag | None = None
    traps_blades: Flag | None = None


class ShieldForm(ItemForm):
    """A Shield, as a scenario writes it."""

    weight: Pounds
    db: Annotated[Integer, whole(0, 10)]
    rimmed: Flag | None = None
    reinforced: Flag | None = None
    metal: Flag | None = None
    buckler: Flag | None = None


class LayerForm(Form):
    """A Layer of armor, as a scenario writes it."""

    family: Annotated[Family, AnyCase, one_of(Family)]
    dr: Amount
    dr_crushing: Amount | None = None
    flexible: Flag | None = None
    wear: Amount | None = None
    split: SplitDR | None = None
    name: Name | None = None


Layers = Annotated[list[LayerForm], Field(max_length=20, description="a list of up to 20 layers")]


class BodyPartForm(Form):
    """A BodyPart, as a scenario writes it."""

    location: LocationField
    armor: Layers | None = None
    body_side: SideField | None = None
    appendage: Flag | None = None
    rolls: (
        Annotated[
            list[Annotated[Integer, whole(3, 18)]],
            Field(max_length=16, description="a list of totals from 3 to 18"),
        ]
        | None
    ) = None
    name: Name | None = None


class FighterForm(Form):
    """A Fighter, as a scenario writes it."""

    st: Annotated[Integer, whole(0, 10_000)]
    name: Name | None = None
    hp: HitPoints | None = None
    dx: Attribute | None = None
    ht: Attribute | None = None
    weapon: WeaponForm | None = None
    second_weapon: WeaponForm | None = None
    shield: ShieldForm | None = None
    armor: Layers | None = None
    pinned: Flag | None = None
    grip: Annotated[Grip, AnyCase, one_of(Grip)] | None = None
    prone: Flag | None = None
    arm_armor: Layers | None = None
    skull_dr: Amount | None = None
    tolerance: Annotated[Tolerance, AnyCase, one_of(Tolerance)] | None = None
    no_brain: Flag | None = None
    no_vitals: Flag | None = None
    pain_threshold: Annotated[PainThreshold, AnyCase, one_of(PainThreshold)] | None = None
    balance: Level | None = None
    striking_st: Strength | None = None
    lifting_st: Strength | None = None
    skill: Level | None = None
    disarming: Level | None = None
    retain_weapon: Level | None = None
    vulnerability: Multipliers | None = None
    damage_reduction: Annotated[Fraction, *decimal(1, 1000)] | None = None
    hardened: Annotated[Integer, whole(0, 6)] | None = None
    weakest_dr: Amount | None = None
    current_hp: Annotated[Integer, whole(-10_000_000, 1_000_000)] | None = None
    hard_to_kill: Levels | None = None
    hard_to_subdue: Levels | None = None
    unnatural: Flag | None = None
    mortally_wounded: Flag | None = None
    male: Flag | None = None
    left_handed: Flag | None = None
    body: (
        Annotated[list[BodyPartForm], Field(max_length=40, description="a list of up to 40 parts")] | None
    ) = None


class AttackForm(Form):
    """An Attack, as a scenario writes it. `hits` stands for one that needs no roll."""

    skill: Level | None = None
    hits: Flag | None = None
    motion: Annotated[Motion, AnyCase, one_of(Motion)] | None = None
    damage: DamageString | None = None
    kind: Annotated[AttackKind, AnyCase, one_of(AttackKind)] | None = None
    at: SlotField | None = None
    location: Annotated[Aimed, AnyCase, one_of(Aimed)] | None = None
    chink: Flag | None = None
    gap: Flag | None = None
    using: SlotField | None = None
    ranged: Flag | None = None
    missile: Annotated[Missile, AnyCase, one_of(Missile)] | None = None
    slam: Flag | None = None
    on_failed_clash: Annotated[ClashTarget, AnyCase, one_of(ClashTarget)] | None = None
    body_side: SideField | None = None
    appendage: Flag | None = None
    multiplier: Annotated[Integer, whole(1, 1000)] | None = None
    half_damage: Flag | None = None
    ignores_dr: Flag | None = None
    large_area: Flag | None = None
    explosion: Annotated[Integer, whole(1, 10_000)] | None = None
    pellets: Annotated[Integer, whole(1, 1000)] | None = None
    hit_count: Annotated[Integer, whole(1, 20)] | None = None
    follow_up: DamageString | None = None
    wounding: Annotated[Fraction, *decimal(0, 100)] | None = None
    extra_wounding: Annotated[Fraction, *decimal(-100, 100)] | None = None
    blunt_trauma: Amount | None = None
    direct: Flag | None = None
    pool: Annotated[Pool, AnyCase, one_of(Pool)] | None = None
    critical: Annotated[CriticalHit, AnyCase, one_of(CriticalHit)] | None = None
    mishap: MishapField | None = None
    limb: LocationField | None = None
    martial_art: Flag | None = None


class DefenseForm(Form):
    """A Defense, as a scenario writes it. `technique` and `retreat` go into a score that is left out."""

    kind: Annotated[DefenseKind, AnyCase, one_of(DefenseKind)] | None = None
    score: Level | None = None
    skill: Level | None = None
    damage: DamageString | None = None
    technique: Level | None = None
    retreat: Flag | None = None
    shield_counts: Flag | None = None
    impale_shield: Flag | None = None
    bind: Flag | None = None
    mishap: MishapField | None = None


class RepairForm(Form):
    """A Repair, as a scenario writes it."""

    skill: Level
    item: SlotField = "weapon"
    price: Annotated[Integer, whole(0, 1_000_000_000)] | None = None
    tech_level: Annotated[Integer, whole(0, 12)] | None = None


class CommonForm(Form):
    """The fields that every scenario has."""

    id: Annotated[str | Integer, Field(description="text or a whole number")] | None = None
    rules: Annotated[dict[str, object], Field(description="an object with a preset and switches")] | None = (
        None
    )
    dice: Annotated[dict[str, object], Field(description="an object of totals by name")] | None = None
    defender: FighterForm


class ExchangeForm(CommonForm):
    """A scenario of one attack and its defense."""

    attacker: FighterForm
    attack: AttackForm
    defense: DefenseForm | None = None


class RepairScenarioForm(CommonForm):
    """A scenario of one repair to an item of the defender's."""

    repair: RepairForm
