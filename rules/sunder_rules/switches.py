"""The rules in force: a preset, with any switches laid over it."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

from sunder_rules.model.errors import FieldError

ParryModel = Literal["threshold", "margins", "broken_blade", "book", "off"]
ShieldModel = Literal["book", "margins", "broken_blade", "off"]
ArmorModel = Literal["edge_protection", "low_tech", "book"]
KnockbackModel = Literal["book", "always", "off"]
ShieldRating = Literal["half_hp", "basic_lift"]


class Rules(NamedTuple):
    """Every switch. The defaults are the `standard` preset."""

    parry: ParryModel = "threshold"
    shields: ShieldModel = "book"
    armor: ArmorModel = "edge_protection"
    knockback: KnockbackModel = "book"
    grip_roll: bool = True
    attack_breakage: bool = True
    flexible_weapons: bool = True
    weight_dr: bool = False
    grappling_bind: bool = False
    limb_roll: bool = False
    armor_wear: bool = False
    wear_per_dr: int = 10
    shield_st: ShieldRating = "half_hp"
    attack_threshold_percent: int = 150
    failure_increment: int = 2
    break_bonus: int = 2
    destroy_margin: int = 5
    hard_surface_penalty: int = 1
    metal_surface_penalty: int = 2
    blunt_trauma: bool = True
    fixed_penetration: bool = False
    bulletproofing: bool = False
    cloth_divisor: bool = False
    cloth_divisor_arrows: bool = False
    extra_knockback: bool = False
    beat_damages_weapon: bool = False
    beat_all_defenses: bool = False
    trained_st: bool = False
    heavy_limbs: bool = False


_WITHOUT_A1_OPTIONS = Rules(grip_roll=False, attack_breakage=False, flexible_weapons=False)
PRESETS: Mapping[str, Rules] = {
    "standard": Rules(),
    "margins": _WITHOUT_A1_OPTIONS._replace(parry="margins", shields="margins", knockback="always"),
    "broken_blade": _WITHOUT_A1_OPTIONS._replace(parry="broken_blade", shields="broken_blade"),
    "book": _WITHOUT_A1_OPTIONS._replace(parry="book", shields="book", armor="book"),
}


class Switch(NamedTuple):
    """A switch as a settings form shows it: one of `values`, or a whole number within `bounds`."""

    name: str
    article: str
    title: str
    hint: str
    values: tuple[str, ...] | tuple[bool, ...] = (True, False)
    bounds: tuple[int, int] | None = None

    @property
    def takes(self) -> str:
        """The values that it takes, in words."""
        if self.bounds:
            return "a whole number from {} to {}".format(*self.bounds)
        return either([str(value).lower() for value in self.values])

    def read(self, value: object) -> str | bool | int:
        """Read the switch's value from JSON or from typed text such as `Broken Blade`, `on` or `3`."""
        if isinstance(value, str):
            value = word(value)
            if self.bounds and value.removeprefix("-").isdecimal() and len(value) < 9:
                value = int(value)
            elif value not in self.values:
                value = _TRUTH.get(value, value)
        if self.bounds:
            if type(value) is int and self.bounds[0] <= value <= self.bounds[1]:
                return value
        elif isinstance(value, str | bool) and value in self.values:
            return value
        raise FieldError(f"rules.{self.name}", f"takes {self.takes}, not {repr(value)[:40]}")


_TRUTH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}

# fmt: off
_CATALOG = (
    Switch("parry", "A1, A2, A3, B376", "Parrying weapons",
           "Which rule decides whether a parry harms the weapon.", get_args(ParryModel)),
    Switch("shields", "B484, A2, A3", "Shields",
           "Which rule decides whether a blow harms a shield.", get_args(ShieldModel)),
    Switch("armor", "A4, LT102, B378", "Armor against edges",
           "Whether armor turns cuts and stabs that get past its DR into bruises.", get_args(ArmorModel)),
    Switch("knockback", "B378, A2", "Knockback",
           "By the book, or from every cut and crush, even a parried or blocked one.",
           get_args(KnockbackModel)),
    Switch("grip_roll", "A1", "Grip roll",
           "A swing that lands squarely on a parry may knock the weapon loose."),
    Switch("attack_breakage", "A1", "Breaking on an attack",
           "A weapon is hurt when something harder than itself stops it dead."),
    Switch("flexible_weapons", "A1", "Flexible weapons",
           "Flails and whips are hard to damage, and poor at damaging other weapons."),
    Switch("weight_dr", "A1", "Heavy weapons resist their own blows",
           "A weapon gains 1 DR per 4 lb. against breaking on an attack."),
    Switch("grappling_bind", "A1", "Clashing Parry binds",
           "A Clashing Parry also scores control points, for Fantastic Dungeon Grappling."),
    Switch("limb_roll", "A2", "Limb roll",
           "Being knocked back through a parry or block may cripple the arm."),
    Switch("armor_wear", "A2", "Armor wears out",
           "Hard, well-aimed hits wear down the outer layer of armor; this rule is Sunder's own."),
    Switch("wear_per_dr", "A2", "Wear that costs 1 DR",
           "How many points of wear take 1 DR from a layer of armor.", (), (1, 100)),
    Switch("shield_st", "A3", "A shield's ST",
           "Rate a shield by half the HP for its weight, or by Basic Lift.", get_args(ShieldRating)),
    Switch("attack_threshold_percent", "A3", "Attack threshold",
           "The damage an item can deal safely, as a percentage of its ST.", (), (100, 400)),
    Switch("failure_increment", "A3", "Failure increment",
           "The roll to stay whole is at -1 for each this much damage over the threshold.", (), (1, 20)),
    Switch("break_bonus", "A3", "Bonus to stay whole",
           "Added to the item's HT for the roll to stay whole.", (), (-10, 10)),
    Switch("destroy_margin", "A3", "Failure that destroys",
           "Failing that roll by this much destroys the item rather than breaking it.", (), (1, 20)),
    Switch("hard_surface_penalty", "A3", "Striking a hard surface",
           "Taken from the attacking item's roll against a wooden shield or rigid armor.", (), (0, 10)),
    Switch("metal_surface_penalty", "A3", "Striking metal",
           "Taken from the attacking item's roll against a metal rim or metal armor.", (), (0, 10)),
    Switch("blunt_trauma", "B379", "Blunt trauma",
           "A heavy blow bruises through flexible armor that it fails to pierce."),
    Switch("fixed_penetration", "A4", "Pinned targets",
           "DR counts half when the target is braced against the ground or a wall."),
    Switch("bulletproofing", "A4", "Bulletproofing",
           "Armor turns bullets into bruises as well as it does stabs."),
    Switch("cloth_divisor", "A4", "Sharp points against cloth",
           "A thrust with an edged point halves the DR of fibrous armor."),
    Switch("cloth_divisor_arrows", "A4", "Arrows against cloth",
           "Arrows other than bodkins halve the DR of fibrous armor."),
    Switch("extra_knockback", "A4", "Extra knockback",
           "A blow that armor turns into a bruise knocks its target twice as far."),
    Switch("beat_damages_weapon", "A5", "Beats do damage",
           "A beat also damages the weapon or shield that it strikes."),
    Switch("beat_all_defenses", "A5", "Beats hinder every defense",
           "A beat's penalty applies to all defenses, not only those with the beaten item."),
    Switch("trained_st", "A5", "Trained ST",
           "High skill adds to ST in making and resisting a beat."),
    Switch("heavy_limbs", "A5", "Heavy limbs",
           "An unarmed blow weighs a twentieth of Basic Lift rather than a tenth of ST."),
)
# fmt: on
SWITCHES: Mapping[str, Switch] = {switch.name: switch for switch in _CATALOG}


def word(text: str) -> str:
    """Put a name as people type it (`Broken Blade`, `very-fine`) in the form that the rules use."""
    text = text.strip().lower()
    return text[:1] + "_".join(text[1:].replace("-", " ").split(" "))


def make_rules(preset: str = "standard", switches: Mapping[str, object] | None = None) -> Rules:
    """Lay switches over a preset. Raises FieldError for a name or value that is not known."""
    if word(preset) not in PRESETS:
        raise FieldError("rules.preset", f"takes {either(list(PRESETS))}, not {preset[:40]!r}")
    changes: dict[str, Any] = {}
    for name, value in (switches or {}).items():
        switch = SWITCHES.get(word(name))
        if switch is None:
            raise FieldError(f"rules.{name[:40]}", f"is no switch; the switches are {', '.join(SWITCHES)}")
        changes[switch.name] = switch.read(value)
    return PRESETS[word(preset)]._replace(**changes)


def either(choices: list[str]) -> str:
    """Join choices as `a, b or c`."""
    return f"{', '.join(choices[:-1])} or {choices[-1]}"
