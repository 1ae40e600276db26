"""One attack and the defense against it: everything that `resolve` is told."""

from typing import Literal, NamedTuple

from sunder_rules.model.damage import Damage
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


class Defense(NamedTuple):
    """The defense against an attack.

    `score` is final, with DB in it. `skill` and `damage` are those of a Clashing Parry's strike.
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


NO_DEFENSE = Defense()


class Exchange(NamedTuple):
    """Two fighters, the attack of one, and the defense of the other."""

    attacker: Fighter
    defender: Fighter
    attack: Attack
    defense: Defense = NO_DEFENSE
