"""What a character's advantages and disadvantages come to."""

from typing import NamedTuple

from sunder_rules import DamageType, PainThreshold, Tolerance


class Weakness(NamedTuple):
    """A vulnerability that may apply to a blow, though the sheet can't settle whether it does."""

    id: str
    """One lowercase word, which no other weakness on the sheet has."""
    name: str
    """Its source, as the sheet writes it."""
    multiplier: int
    types: tuple[DamageType, ...] = ()
    """The types of damage that suggest it."""
    material: str = ""
    """The `Item.material` that suggests it."""
    guessed: bool = False
    """The sheet gives no multiplier."""


class Traits(NamedTuple):
    """The advantages and disadvantages that the rules ask about."""

    tolerance: Tolerance = "living"
    no_brain: bool = False
    no_vitals: bool = False
    no_neck: bool = False
    no_eyes: bool = False
    pain_threshold: PainThreshold = "normal"
    perfect_balance: bool = False
    combat_reflexes: bool = False
    luck_minutes: int = 0
    """How often Luck can be used, or 0 without it."""
    extra_attacks: int = 0
    vulnerability: tuple[tuple[DamageType, int], ...] = ()
    """The multipliers that are certain. The others are `weaknesses`."""
    damage_reduction: int = 1
    hardened: int = 0
    hard_to_kill: int = 0
    hard_to_subdue: int = 0
    unnatural: bool = False
    left_handed: bool = False
    male: bool | None = None
    weaknesses: tuple[Weakness, ...] = ()
    unread: tuple[str, ...] = ()
    """Traits that bear on injury, but that Sunder has no rule for or can't read, as the sheet has them."""
    defies_death: bool = False
    """One of the unread may mean that he does not die as others do."""
    corrected: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()
    """The correctable fields that rest on a guess, such as a page reference and a cost."""
