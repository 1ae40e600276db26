"""A weapon or shield as the rules see it during one exchange, with every figure worked out."""

from sunder_rules.model.exchange import Side, Slot
from sunder_rules.model.gear import EDGED_KINDS, Shield, State, Weapon, item_dr, item_hp, item_ht
from sunder_rules.model.remnant_shapes import remnant_weapon
from sunder_rules.model.wear import is_of_use
from sunder_rules.switches import Rules

DESTROYED_AT = -5
"""The multiple of HP at which an object is destroyed with no roll."""
_FLAIL_DR = 6


class HeldItem:
    """An item in a fighter's slot. Nothing changes it: what happens to it is put on the resolver."""

    __slots__ = (
        "dr", "flexible", "gear", "hp", "kind", "lost", "max_hp", "path", "remnant", "side", "slot",
        "state", "usable",
    )  # fmt: skip

    def __init__(self, gear: Weapon | Shield, side: Side, slot: Slot, rules: Rules) -> None:
        self.side = side
        self.slot = slot
        self.path = f"{side}.{slot}"
        self.dr = item_dr(gear)
        self.max_hp = item_hp(gear)
        self.hp = self.max_hp - gear.lost
        self.state: State = "destroyed" if self.hp <= DESTROYED_AT * self.max_hp else gear.state
        self.lost = gear.lost
        self.remnant = gear.remnant if self.state == "broken" else None
        self.usable = is_of_use(self)
        self.gear = remnant_weapon(gear) if self.remnant and isinstance(gear, Weapon) else gear
        self.kind = self.gear.kind if isinstance(self.gear, Weapon) else "shield"
        self.flexible = rules.flexible_weapons and self.kind in ("flail", "whip")
        if self.flexible and self.kind == "flail":
            self.dr = max(self.dr, _FLAIL_DR)

    @property
    def ht(self) -> int:
        """The HT of its rolls against breaking."""
        return item_ht(self.gear)

    @property
    def unbreakable(self) -> bool:
        """Whether nothing can harm it."""
        return self.gear.unbreakable

    @property
    def db(self) -> int:
        """A shield's DB, or 0 for a weapon."""
        return self.gear.db if isinstance(self.gear, Shield) else 0

    @property
    def strapped(self) -> bool:
        """Whether it is a shield that cannot be dropped."""
        return isinstance(self.gear, Shield) and not self.gear.buckler

    @property
    def edged(self) -> bool:
        """Whether its point has sharp edges."""
        if isinstance(self.gear, Shield):
            return False
        return self.kind in EDGED_KINDS if self.gear.edged is None else self.gear.edged
