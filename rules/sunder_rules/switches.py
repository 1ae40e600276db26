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
    armor_divisors: bool = True
    location_wounding: bool = True
    body_hits: bool = False
    death_checks: bool = True
    consciousness_rolls: bool = True
    stun_recovery: bool = True
    reeling: bool = True
    crippled_grip: bool = True
    parrying_unarmed: bool = False
    hurting_yourself: bool = False


_WITHOUT_A1_OPTIONS = Rules(grip_roll=False, attack_breakage=False, flexible_weapons=False)
PRESETS: Mapping[str, Rules] = {
    "standard": Rules(),
    "margins": _WITHOUT_A1_OPTIONS._replace(parry="margins", shields="margins", knockback="always"),
    "broken_blade": _WITHOUT_A1_OPTIONS._replace(parry="broken_blade", shields="broken_blade"),
    "book": _WITHOUT_A1_OPTIONS._replace(parry="book", shields="book", armor="book"),
}


class Switch(NamedTuple):
    """A switch and its source. It takes one of `values`, or a whole number within `bounds`."""

    name: str
    article: str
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

_CATALOG = (
    Switch("parry", "A1, A2, A3, B376", get_args(ParryModel)),
    Switch("shields", "B484, A2, A3", get_args(ShieldModel)),
    Switch("armor", "A4, LT102, B378", get_args(ArmorModel)),
    Switch("knockback", "B378, A2", get_args(KnockbackModel)),
    Switch("grip_roll", "A1"),
    Switch("attack_breakage", "A1"),
    Switch("flexible_weapons", "A1"),
    Switch("weight_dr", "A1"),
    Switch("grappling_bind", "A1"),
    Switch("limb_roll", "A2"),
    Switch("armor_wear", "A2"),
    Switch("wear_per_dr", "A2", values=(), bounds=(1, 100)),
    Switch("shield_st", "A3", get_args(ShieldRating)),
    Switch("attack_threshold_percent", "A3", values=(), bounds=(100, 400)),
    Switch("failure_increment", "A3", values=(), bounds=(1, 20)),
    Switch("break_bonus", "A3", values=(), bounds=(-10, 10)),
    Switch("destroy_margin", "A3", values=(), bounds=(1, 20)),
    Switch("hard_surface_penalty", "A3", values=(), bounds=(0, 10)),
    Switch("metal_surface_penalty", "A3", values=(), bounds=(0, 10)),
    Switch("blunt_trauma", "B379"),
    Switch("fixed_penetration", "A4"),
    Switch("bulletproofing", "A4"),
    Switch("cloth_divisor", "A4"),
    Switch("cloth_divisor_arrows", "A4"),
    Switch("extra_knockback", "A4"),
    Switch("beat_damages_weapon", "A5"),
    Switch("beat_all_defenses", "A5"),
    Switch("trained_st", "A5"),
    Switch("heavy_limbs", "A5"),
    Switch("armor_divisors", "B378"),
    Switch("location_wounding", "B398"),
    Switch("body_hits", "HT162"),
    Switch("death_checks", "B419"),
    Switch("consciousness_rolls", "B419"),
    Switch("stun_recovery", "B420"),
    Switch("reeling", "B419"),
    Switch("crippled_grip", "B421"),
    Switch("parrying_unarmed", "B376"),
    Switch("hurting_yourself", "B379"),
)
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
