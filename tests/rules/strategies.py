"""Any exchange under any rules, for the property tests.

Hypothesis supplies one generator to an example: drawing some eighty fields one by one would spend the
tests' time on drawing.
"""

from fractions import Fraction
from random import Random
from typing import get_args

from hypothesis import strategies

from sunder_rules import (
    DAMAGE_TYPES,
    PRESETS,
    SWITCHES,
    Attack,
    BodyPart,
    CriticalHit,
    Damage,
    Defense,
    DefenseKind,
    Exchange,
    Family,
    Fighter,
    Grip,
    Layer,
    Location,
    Mishap,
    Missile,
    Pool,
    Quality,
    RandomDice,
    Remnant,
    Shield,
    Tolerance,
    Weapon,
    WeaponKind,
    item_hp,
)


class NamedDice:
    """A roll depends on the seed and its own name alone, so two exchanges can share their dice."""

    def __init__(self, seed):
        self.seed = seed

    def roll(self, request):
        return RandomDice(Random(f"{self.seed} {request.name} {request.occurrence}").random).roll(request)


def _any(rng, literal):
    return rng.choice(get_args(literal))


def _sometimes(rng, chance=0.2):
    return rng.random() < chance


def any_rules(rng):
    rules = rng.choice(list(PRESETS.values()))
    chance = rng.choice([0, 0.2, 0.6])
    changes = {
        name: rng.randint(switch.bounds[0], min(switch.bounds[1], switch.bounds[0] + 60))
        if switch.bounds
        else rng.choice(switch.values)
        for name, switch in SWITCHES.items()
        if _sometimes(rng, chance)
    }
    return rules._replace(**changes)


def _worn(rng, item):
    if _sometimes(rng, 0.05):
        item = item._replace(unbreakable=True)
    full = item_hp(item)
    item = item._replace(
        lost=rng.choice([0, 0, rng.randint(0, full), rng.randint(full, 2 * full), rng.randint(0, 5 * full)])
    )
    if _sometimes(rng, 0.1):
        item = item._replace(state=rng.choice(["broken", "broken", "destroyed"]))
        if isinstance(item, Weapon) and item.state == "broken" and _sometimes(rng, 0.6):
            item = item._replace(remnant=_any(rng, Remnant))
    return item


def any_weapon(rng):
    weight = Fraction(rng.choice([1, 4, 4, 8, 8, 12, 16, 28, 48, 160]), 4)
    weapon = Weapon(
        _any(rng, WeaponKind), weight, "", rng.randint(5, 14), rng.randint(0, 3), _any(rng, Quality)
    )
    return _worn(rng, weapon._replace(traps_blades=_sometimes(rng), missile=_sometimes(rng, 0.05)))


def any_shield(rng):
    builds = {name: _sometimes(rng) for name in ("rimmed", "reinforced", "metal", "buckler")}
    return _worn(rng, Shield(Fraction(rng.randint(2, 25)), rng.randint(1, 3), **builds))


def any_layer(rng):
    dr = rng.randint(0, 10)
    layer = Layer(
        _any(rng, Family), dr, rng.choice([None, None, dr // 2]), _sometimes(rng, 0.5), rng.choice([0, 9, 25])
    )
    return layer._replace(split=((_any_type(rng), rng.randint(0, 12)),)) if _sometimes(rng) else layer


def _any_armor(rng):
    return tuple(any_layer(rng) for _ in range(rng.randint(0, 2)))


def _any_type(rng):
    return rng.choice(["cr", "cut", "imp", "cr", "cut", "imp", rng.choice(DAMAGE_TYPES)])


def any_body(rng):
    """A table with no side for its hands, a tail, vitals that only Body Hits finds, and no row for 18."""
    rows = [
        BodyPart("skull", rolls=(3, 4)),
        BodyPart("face", rolls=(5,)),
        BodyPart("leg", body_side="right", rolls=(6, 7)),
        BodyPart("arm", body_side="right", rolls=(8, 9)),
        BodyPart("torso", rolls=(10,)),
        BodyPart("groin", rolls=(11,)),
        BodyPart("arm", body_side="left", rolls=(12,)),
        BodyPart("hand", rolls=(13, 14, 15)),
        BodyPart("foot", appendage=True, rolls=(16, 17), name="Tail"),
        BodyPart("vitals"),
    ]
    return tuple(row._replace(armor=_any_armor(rng)) for row in rows if not _sometimes(rng, 0.05))


def any_damage(rng):
    kind = _any_type(rng)
    divisor = rng.choice([1, 1, 1, 1, 2, 5, Fraction(1, 2)])
    words = rng.choice(
        [(), (), (), (), ("dkb",), ("nkb",), ("tbb",), (), (), rng.choice([("nw",), ("nbt",), ("odd",)])]
    )
    dice = rng.choice([0, 1, 1, 2, 2, 2, 3, 3, 4])
    return Damage(dice, rng.randint(-2, 5), kind, rng.choice([1] * 9 + [3]), Fraction(divisor), words)


def any_fighter(rng):
    return Fighter(
        rng.choice([3, 8, 10, 10, 12, 15, 20, 30]),
        hp=rng.choice([None, None, rng.randint(5, 40)]),
        dx=rng.randint(8, 15),
        ht=rng.randint(8, 14),
        weapon=any_weapon(rng),
        second_weapon=any_weapon(rng),
        shield=any_shield(rng),
        armor=_any_armor(rng),
        pinned=_sometimes(rng),
        grip=_any(rng, Grip),
        prone=_sometimes(rng, 0.1),
        tolerance=_any(rng, Tolerance) if _sometimes(rng) else "living",
        no_brain=_sometimes(rng, 0.1),
        no_vitals=_sometimes(rng, 0.1),
        pain_threshold=rng.choice(["normal", "normal", "high", "low"]),
        skill=rng.randint(8, 22),
    )


def _some_of(rng, value, chance, **fields):
    return value._replace(**{name: each for name, each in fields.items() if _sometimes(rng, chance)})


def with_any_traits(rng, fighter):
    full = fighter.hp or fighter.st
    fighter = _some_of(
        rng,
        fighter,
        0.25,
        vulnerability=((_any_type(rng), rng.choice([2, 4, Fraction(3, 2)])),),
        damage_reduction=rng.choice([2, 3, Fraction(3, 2)]),
        hardened=rng.randint(1, 6),
        weakest_dr=rng.randint(0, 3),
        hard_to_kill=rng.randint(1, 3),
        hard_to_subdue=rng.randint(1, 3),
        unnatural=_sometimes(rng, 0.4),
        mortally_wounded=_sometimes(rng, 0.4),
        left_handed=True,
    )
    return _some_of(rng, fighter, 0.7, current_hp=rng.randint(-4 * full, full), male=True, body=any_body(rng))


def with_any_controls(rng, attack, defender):
    """Gives the attack some of what a GM can say of it on a card."""
    carried = [
        any_damage(rng)._replace(type=rng.choice(["tox", "burn", "fat", "cr"]), words=words)
        for words in rng.choice([[], [], [], [()], [()], [("linked",)], [(), ("linked",)]])
    ]
    attack = attack._replace(damage=attack.damage._replace(follow_ups=tuple(carried)))
    attack = _some_of(
        rng,
        attack,
        0.08,
        appendage=True,
        multiplier=rng.randint(2, 3),
        half_damage=True,
        ignores_dr=True,
        large_area=True,
        explosion=rng.randint(1, 2),
        pellets=rng.randint(1, 9),
        wounding=Fraction(rng.randint(0, 6), 2),
        extra_wounding=Fraction(rng.randint(-2, 2), 2),
        blunt_trauma=rng.randint(0, 3),
        direct=True,
        pool=_any(rng, Pool),
        martial_art=True,
    )
    attack = _some_of(
        rng,
        attack,
        0.2,
        random_location=bool(defender.body),
        hit_count=rng.randint(2, 3),
        critical=_any(rng, CriticalHit),
        mishap=_any(rng, Mishap),
    )
    return _some_of(
        rng, attack, 0.5, body_side=rng.choice(["right", "left"]), limb=rng.choice(["hand", "foot", "face"])
    )


def any_exchange(rng):
    attack = Attack(
        rng.choice([None, 2, 10, 14, 14, 16, 16, 18]),
        rng.choice(["swing", "swing", "thrust"]),
        any_damage(rng),
        rng.choice(["strike"] * 6 + ["beat", "beat", "sunder", "disarm"]),
        rng.choice(["weapon", "weapon", "second_weapon", "shield"]),
        _any(rng, Location),
        chink=_sometimes(rng),
        gap=_sometimes(rng, 0.1),
        using=rng.choice(["weapon"] * 4 + ["second_weapon", "shield"]),
        ranged=_sometimes(rng, 0.1),
        missile=_any(rng, Missile),
        slam=_sometimes(rng, 0.05),
        on_failed_clash=rng.choice(["target", "weapon"]),
    )
    defense = Defense(
        rng.choice([*get_args(DefenseKind), "parry", "clashing_parry"]),
        rng.randint(8, 16),
        rng.choice([5, 14, 18, 18]),
        any_damage(rng),
        shield_counts=_sometimes(rng, 0.5),
        impale_shield=_sometimes(rng, 0.7),
    )
    attacker, defender = any_fighter(rng), any_fighter(rng)
    if _sometimes(rng, 0.1):
        attacker = attacker._replace(weapon=None)
    for slot in ("weapon", "second_weapon", "shield"):
        if _sometimes(rng, 0.15) and (attack.kind == "strike" or attack.at != slot):
            defender = defender._replace(**{slot: None})
    if _sometimes(rng, 0.6):
        attacker, defender = with_any_traits(rng, attacker), with_any_traits(rng, defender)
        attack = with_any_controls(rng, attack, defender)
        defense = _some_of(rng, defense, 0.3, mishap=_any(rng, Mishap))
    return Exchange(attacker, defender, attack, defense)


def any_case(seed):
    rng = Random(seed)
    return any_exchange(rng), any_rules(rng), NamedDice(seed)


cases = strategies.integers(0, 2**48).map(any_case)
