"""Parrying an unarmed attack with a weapon (B376), and hurting yourself on armor (B379)."""

import pytest

from sunder_rules import BodyPart, Damage, Layer, MissingFigureError
from tests.rules.builders import (
    BLOCK,
    BROADSWORD,
    DODGE,
    NONE,
    SHIELD,
    fighter,
    parry,
    rolled,
    rule,
    target,
    thrust,
)

ON = {"parrying_unarmed": True, "hurting_yourself": True}
PARRY = parry(skill=14, damage=Damage.parse("1d+1 cut"))
SWORDSMAN = fighter(BROADSWORD)


def parried(attacker=None, defender=SWORDSMAN, defense=PARRY, rules=ON, dice=None, **attack):
    blow = thrust("1d cr", **{"limb": "hand", **attack})
    return rule(attacker or fighter(), defender, blow, defense, rules, **{"limb_damage": 3, **(dice or {})})


@pytest.mark.parametrize(("limb", "struck"), [("hand", "arm"), ("foot", "leg"), ("face", "face")])
def test_a_weapon_that_parries_strikes_the_limb_on_a_skill_roll(limb, struck):
    outcome = parried(limb=limb, dice={"limb_strike": 14})
    assert (outcome.result, outcome.attacker.location, outcome.attacker.injury) == ("defended", struck, 4)
    assert parried(limb=limb, dice={"limb_strike": 15}).attacker.injury == 0


def test_judo_and_karate_are_four_harder_to_strike():
    assert target(parried(martial_art=True), "limb_strike") == 10


def test_the_limb_has_its_own_armor_and_can_be_crippled():
    sleeve = fighter(body=(BodyPart("arm", (Layer("leather", 2, flexible=True),)),))
    assert (parried(sleeve).attacker.injury, parried(sleeve).attacker.blunt) == (1, True)
    outcome = parried(dice={"limb_damage": 7})
    assert (outcome.attacker.injury, outcome.attacker.crippled) == (6, "arm")
    assert "attacker.knockdown" in rolled(outcome)


@pytest.mark.parametrize(
    "changes",
    [
        {"rules": {}},
        {"limb": None},
        {"ranged": True},
        {"defense": DODGE},
        {"defender": fighter()},
        {"defender": fighter(shield=SHIELD), "defense": BLOCK},
        {"defender": fighter(BROADSWORD, shield=SHIELD), "dice": {"defense": 11}},
        {"dice": {"defense": 13}},
        {"defense": PARRY._replace(skill=6), "martial_art": True},
    ],
    ids=["off", "armed", "ranged", "dodge", "bare", "block", "by DB", "failed", "hopeless"],
)
def test_only_a_weapons_own_parry_of_a_limb_strikes_it(changes):
    assert "limb_strike" not in rolled(parried(**changes))


def test_the_strike_needs_the_weapons_skill_and_damage():
    for defense, field in ((PARRY._replace(skill=None), "skill"), (PARRY._replace(damage=None), "damage")):
        with pytest.raises(MissingFigureError, match=rf"defense\.{field}"):
            parried(defense=defense)


def test_an_attacker_who_hits_himself_takes_no_second_wound():
    outcome = parried(mishap="hits_self", dice={"attacker__own_damage": 2})
    assert (outcome.attacker.injury, "limb_strike" in rolled(outcome)) == (2, False)


def punch(damage, dr, attacker=None, rules=ON):
    blow = thrust(f"{damage} cr", limb="hand")
    return rule(attacker or fighter(hp=30), fighter(armor=(Layer("plate", dr),)), blow, NONE, rules).attacker


@pytest.mark.parametrize(
    ("damage", "dr", "injury"), [(4, 6, 0), (5, 6, 1), (14, 6, 2), (14, 2, 0), (14, 3, 2), (30, 4, 4)]
)
def test_a_fist_takes_one_for_each_full_five_on_dr_three_up_to_that_dr(damage, dr, injury):
    assert punch(damage, dr).injury == injury


def test_the_strikers_own_dr_protects_him():
    gloved = fighter(body=(BodyPart("hand", (Layer("leather", 2),)),))
    assert [punch(damage, 6, gloved).injury for damage in (10, 15)] == [0, 1]


def test_with_the_switch_off_a_fist_is_safe():
    assert punch(30, 6, rules={}).injury == 0
