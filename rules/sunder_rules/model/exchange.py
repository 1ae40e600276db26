"""One attack and the defense against it: everything that `resolve` is told."""

from fractions import Fraction
from typing import Literal, NamedTuple

from sunder_rules.model.damage import IGNORES_DR, NO_DIVISOR, Damage, DamageType
from sunder_rules.model.gear import Layer, Shield, Weapon

Side = Literal["attacker", "defender"]
Slot = Literal["weapon", "second_weapon", "shield"]
SIDES: tuple[Side, ...] = ("attacker", "defender")
SLOTS: tuple[Slot, ...] = ("weapon", "second_weapon", "shield")

Grip = Literal["one_hand", "two_hands", "defensive"]
Tolerance = Literal["living", "unliving", "homogeneous", "diffuse"]
PainThreshold = Literal["normal", "high", "low"]
Motion = Literal["swing", "thrust"]
AttackKind = Literal["strike", "beat", "sunder", "disarm"]
Missile = Literal["shot", "arrow", "bodkin", "thrown"]
DefenseKind = Literal["none", "dodge", "block", "parry", "supported_parry", "cross_parry", "clashing_parry"]
Location = Literal["torso", "vitals", "skull", "eye", "face", "neck", "groin", "arm", "leg", "hand", "foot"]
BodySide = Literal["right", "left"]
Pool = Literal["hp", "fp", "other"]
"""What injury comes off. Only a loss of HP brings shock, crippling or death."""
CriticalHit = Literal["maximum", "double", "triple", "half_dr", "major_wound", "victim_drops"]
Mishap = Literal["dropped", "unready", "broken", "fall", "hits_self", "hits_self_half"]
"""These two are what the GM has read off the book's tables, which Sunder does not hold."""


class BodyPart(NamedTuple):
    """One row of a fighter's own hit location table."""

    location: Location
    armor: tuple[Layer, ...] = ()
    body_side: BodySide | None = None
    appendage: bool = False
    """A wing, tail or fin: it is crippled as a limb is, but holds nothing and bears no weight."""
    rolls: tuple[int, ...] = ()
    """The totals of 3d on which a random blow finds it."""
    name: str = ""


TORSO = BodyPart("torso")


class Fighter(NamedTuple):
    """One side of an exchange. `weapon` is the one that attacks or parries; None is bare hands."""

    st: int
    name: str = ""
    hp: int | None = None
    """Full HP; ST when None."""
    dx: int = 10
    ht: int = 10
    weapon: Weapon | None = None
    second_weapon: Weapon | None = None
    shield: Shield | None = None
    armor: tuple[Layer, ...] = ()
    """The layers at the location hit, outermost first."""
    pinned: bool = False
    grip: Grip = "one_hand"
    prone: bool = False
    """Already down, so he makes no roll to stay standing."""
    arm_armor: tuple[Layer, ...] | None = None
    """The layers on the shield arm, for a blow through the shield; `armor` when None."""
    skull_dr: int = 2
    """The skull's own DR, added to `armor` there. Give 0 if the layers already hold it."""
    tolerance: Tolerance = "living"
    no_brain: bool = False
    no_vitals: bool = False
    pain_threshold: PainThreshold = "normal"
    balance: int | None = None
    """The best of DX, Acrobatics and Judo, with Perfect Balance; DX when None."""
    striking_st: int | None = None
    lifting_st: int | None = None
    skill: int | None = None
    """Unmodified skill with the weapon or shield in use."""
    disarming: int | None = None
    retain_weapon: int | None = None
    vulnerability: tuple[tuple[DamageType, int | Fraction], ...] = ()
    """What multiplies the injury of each type of damage."""
    damage_reduction: int | Fraction = 1
    hardened: int = 0
    weakest_dr: int | None = None
    """The DR of his least protected exposed location; the torso's when None."""
    current_hp: int | None = None
    """HP before the blow. With None, nothing is said of what the loss does to him."""
    hard_to_kill: int = 0
    hard_to_subdue: int = 0
    unnatural: bool = False
    """Fragile (Unnatural), which fails every roll against death."""
    mortally_wounded: bool = False
    male: bool = False
    left_handed: bool = False
    body: tuple[BodyPart, ...] = ()
    """His hit locations, for a blow that lands elsewhere than aimed. One that is missing has `armor`."""


class Attack(NamedTuple):
    """One attack.

    `skill` is final, with every modifier in it. None is an attack known to hit, with no roll.
    """

    skill: int | None
    motion: Motion
    damage: Damage
    kind: AttackKind = "strike"
    at: Slot = "weapon"
    """The defender's item that a beat, sunder or disarm is aimed at."""
    location: Location = "torso"
    chink: bool = False
    gap: bool = False
    """Aimed at a gap between rigid pieces of armor (LT101)."""
    using: Slot = "weapon"
    ranged: bool = False
    missile: Missile = "shot"
    """What a ranged attack sends; `thrown` is the weapon itself."""
    slam: bool = False
    """A slam, tackle, pounce or shield rush, which has the body's weight behind it."""
    on_failed_clash: Literal["target", "weapon"] = "target"
    body_side: BodySide | None = None
    appendage: bool = False
    """These two say more of `location`, as a BodyPart's do."""
    random_location: bool = False
    """It is rolled on the defender's `body`, in place of `location`."""
    multiplier: int = 1
    half_damage: bool = False
    ignores_dr: bool = False
    large_area: bool = False
    explosion: int | None = None
    """Yards from the center of a blast."""
    pellets: int | None = None
    """Those of a shotgun at point-blank range, which strike as one."""
    hit_count: int = 1
    """The hits of a burst, each with a damage roll of its own."""
    wounding: Fraction | None = None
    """A multiplier in place of the type's and the location's."""
    extra_wounding: int | Fraction = 0
    blunt_trauma: int | None = None
    """What a blow that DR stops does, in place of the rule's figure."""
    direct: bool = False
    """Basic damage is the injury, with no arithmetic."""
    pool: Pool | None = None
    """By the type of damage when None."""
    critical: CriticalHit | None = None
    mishap: Mishap | None = None
    limb: Location | None = None
    """The part of his own body with which an unarmed attacker strikes."""
    martial_art: bool = False
    """An unarmed attack with Judo or Karate."""

    @property
    def covers_area(self) -> bool:
        """Whether it is a large-area injury (B400), as a blast at a distance is."""
        return self.large_area or self.explosion is not None

    @property
    def divisor(self) -> Fraction:
        """The armor divisor with which it meets a weapon or shield. A blast at a distance has none."""
        return IGNORES_DR if self.ignores_dr else NO_DIVISOR if self.explosion else self.damage.divisor


class Defense(NamedTuple):
    """The defense against an attack.

    `score` is final, with DB in it. `skill` and `damage` are those of a strike with the parrying weapon.
    """

    kind: DefenseKind = "none"
    score: int = 0
    skill: int | None = None
    damage: Damage | None = None
    shield_counts: bool = True
    """False when the shield's DB is not in `score`, as against an attack from behind."""
    impale_shield: bool = False
    """An impaling clash against a shield stays impaling."""
    bind: bool = True
    """Under `grappling_bind`, whether the defender wants the bind and his weapon can make one."""
    mishap: Mishap | None = None


NO_DEFENSE = Defense()


class Exchange(NamedTuple):
    """Two fighters, the attack of one, and the defense of the other."""

    attacker: Fighter
    defender: Fighter
    attack: Attack
    defense: Defense = NO_DEFENSE
