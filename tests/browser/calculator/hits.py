"""Seeded hits that use each control of Game Aid's dialog that bears on a figure, and Sunder's answers."""

from random import Random
from typing import NamedTuple

from sunder_bridge.scenario.reading import read_scenario
from sunder_rules import DAMAGE_TYPES, FixedDice, PlayDice, resolve

# Game Aid's name for each row of the built-in fighters' table, Sunder's, and the totals that find it.
ROWS = {
    "Eye": ("eye", ()),
    "Skull": ("skull", (3, 4)),
    "Face": ("face", (5,)),
    "Right Leg": ("leg", (6, 7)),
    "Right Arm": ("arm", (8,)),
    "Torso": ("torso", (9, 10)),
    "Groin": ("groin", (11,)),
    "Left Arm": ("arm", (12,)),
    "Left Leg": ("leg", (13, 14)),
    "Hand": ("hand", (15,)),
    "Foot": ("foot", (16,)),
    "Neck": ("neck", (17, 18)),
    "Vitals": ("vitals", ()),
}
IGNORES_DR = -1


class Hit(NamedTuple):
    """The victim and the state of the dialog. What has a default is a control that is left alone."""

    st: int
    hp: int
    rows: dict
    """By name, each with its `dr`, a `split` by damage type, and its `roll`."""
    rolled_type: str
    type: str
    rolls: list
    where: str
    """A row, `Random` or `Large-Area`."""
    location_dice: list
    vitals_die: int
    word: str = ""
    override_dr: int | None = None
    flexible: bool = False
    blunt_trauma: bool = True
    blunt_override: int | None = None
    multiplier: float | None = None
    added: float = 0
    divisor: float = 1
    use_divisor: bool = True
    hardened: int = 0
    vulnerability: int = 1
    reduction: int = 1
    tolerance: str = "living"
    location_modifiers: bool = True
    body_hits: bool = False
    half: bool = False
    pellets: int | None = None
    hexes: int | None = None
    times: int = 1
    pool: str | None = None
    direct: bool = False


class Figures(NamedTuple):
    """What is compared. `knockdown` is the modifier to the roll, or None if there is no roll."""

    injury: int
    shock: int
    major_wound: bool
    crippled: bool
    knockback: int
    knockdown: int | None


def any_hit(seed):
    rng = Random(seed)
    kind = rng.choice([*DAMAGE_TYPES, "cr", "cr", "cut", "cut", "imp", "imp", "pi", "burn"])
    st, most = rng.choice([3, 6, 8, 10, 10, 11, 12, 13, 15, 17, 20, 25, 32]), rng.choice([4, 12, 12, 25, 60])
    controls = {
        "word": (0.3, "tbb" if kind == "burn" else rng.choice(["dkb", "nkb"])),
        "override_dr": (0.1, rng.randint(0, 12)),
        "flexible": (0.45, True),
        "blunt_trauma": (0.1, False),
        "blunt_override": (0.25, rng.randint(0, 4)),
        "multiplier": (0.08, rng.choice([1, 1, 0.5, 1.5, 2, 3])),
        "added": (0.08, rng.choice([0.5, 1, 2])),
        "divisor": (0.4, rng.choice([0.1, 0.2, 0.5, 2, 2, 3, 4, 5, 10, 100, IGNORES_DR])),
        "use_divisor": (0.1, False),
        "hardened": (0.25, rng.choice([1, 1, 2, 2, 3, 4, 5, 6])),
        "vulnerability": (0.15, rng.randint(2, 4)),
        "reduction": (0.15, rng.randint(2, 4)),
        "tolerance": (0.3, rng.choice(["unliving", "homogeneous", "diffuse"])),
        "location_modifiers": (0.1, False),
        "body_hits": (0.3, True),
        "times": (0.04, rng.randint(2, 3)),
        "pool": (0.05, rng.choice(["hp", "fp", "other"])),
        "direct": (0.03, True),
    }
    # The dialog allows one of these three at a time.
    name, value = rng.choice([("half", True), ("pellets", rng.randint(2, 12)), ("hexes", rng.randint(1, 4))])
    controls[name] = (0.27, value)
    hit = Hit(
        st,
        rng.choice([st, st, max(2, st + rng.randint(-3, 8))]),
        _any_armor(rng, kind),
        kind if rng.random() < 0.9 else rng.choice(DAMAGE_TYPES),
        kind,
        [rng.randint(1, most) for _ in range(rng.choice([1] * 16 + [2, 3, 4]))],
        rng.choice([*ROWS, *["Torso"] * 5, "Random", "Random", "Large-Area", "Large-Area"]),
        [rng.randint(1, 6) for _ in range(3)],
        rng.choice([1, rng.randint(1, 6)]),
        **{name: value for name, (chance, value) in controls.items() if rng.random() < chance},
    )
    if not (hit.flexible and hit.blunt_trauma):
        hit = hit._replace(blunt_override=None)
    if hit.direct:
        # The button takes the figure in the box, of one roll, whatever else is set.
        hit = hit._replace(rolls=hit.rolls[:1], times=1, half=False, hexes=None)
    return hit._replace(where="Large-Area") if hit.hexes else hit


def _any_armor(rng, kind):
    most, rows = rng.choice([0, 3, 6, 6, 12, 25]), {}
    for name, (_, rolls) in ROWS.items():
        dr = rng.randint(0, most)
        split = (
            {rng.choice([kind, "cr"]): rng.choice([0, dr // 2, dr + 4, 2 * dr])}
            if rng.random() < 0.15
            else {}
        )
        roll = "-".join(map(str, rolls)) or "-"
        rows[name] = {"dr": dr, "split": split, "roll": roll}
    return rows


def dr_at(hit, row):
    if hit.override_dr is not None:
        return hit.override_dr
    return hit.rows[row]["split"].get(hit.type, hit.rows[row]["dr"])


def scenario(hit):
    """The same hit as a scenario under the `book` preset, which has no house rule."""

    def armor(row):
        figures = hit.rows[row] if hit.override_dr is None else {"dr": hit.override_dr, "split": {}}
        return [{"family": "mail", "dr": figures["dr"], "split": figures["split"], "flexible": hit.flexible}]

    divisor = "∞" if hit.divisor == IGNORES_DR else hit.divisor
    return {
        "rules": {
            "preset": "book",
            "blunt_trauma": hit.blunt_trauma,
            "armor_divisors": hit.use_divisor,
            "location_wounding": hit.location_modifiers,
            "body_hits": hit.body_hits,
        },
        "attacker": {"st": 10},
        "defender": {
            "st": hit.st,
            "hp": hit.hp,
            "armor": armor(hit.where if hit.where in ROWS else "Torso"),
            "skull_dr": 0,
            "body": [
                {"location": location, "rolls": list(rolls), "armor": armor(row)}
                for row, (location, rolls) in ROWS.items()
            ],
            "weakest_dr": min(dr_at(hit, row) for row, (_, rolls) in ROWS.items() if rolls),
            "hardened": hit.hardened,
            "vulnerability": {hit.type: hit.vulnerability},
            "damage_reduction": hit.reduction,
            "tolerance": hit.tolerance,
        },
        "attack": {
            "hits": True,
            "ranged": True,
            "damage": f"20d-20 ({divisor}) {hit.type} {hit.word}",
            "location": ROWS[hit.where][0]
            if hit.where in ROWS
            else "random"
            if hit.where == "Random"
            else None,
            "large_area": hit.where == "Large-Area",
            "half_damage": hit.half,
            "pellets": hit.pellets,
            "explosion": hit.hexes,
            "hit_count": len(hit.rolls) * hit.times,
            "wounding": hit.multiplier,
            "extra_wounding": hit.added,
            "blunt_trauma": hit.blunt_override,
            "pool": hit.pool,
            "direct": hit.direct,
        },
        "dice": {
            "damage": hit.rolls * hit.times,
            "location": sum(hit.location_dice),
            "vitals": hit.vitals_die,
        },
    }


def by_sunder(hit):
    read = read_scenario(scenario(hit))
    outcome = resolve(read.subject, read.rules, FixedDice(read.dice, PlayDice(lambda request: "pass")))
    after = outcome.defender
    modifiers = [roll.target - read.subject.defender.ht for roll in outcome.rolls if roll.name == "knockdown"]
    return Figures(
        after.injury,
        after.shock,
        after.major_wound,
        after.crippled is not None,
        after.knockback,
        next(iter(modifiers), None),
    )
