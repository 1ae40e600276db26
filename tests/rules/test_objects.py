"""Damage to objects, remnants and repairs."""

from fractions import Fraction

import pytest

from sunder_rules import (
    PRESETS,
    Damage,
    FixedDice,
    Formula,
    Repair,
    Rules,
    Weapon,
    item_damage,
    remnant_damage,
    remnant_weapon,
    repair,
    resolve,
)
from tests.catalogs import describe
from tests.rules.builders import (
    AXE,
    DODGE,
    GREATSWORD,
    MAUL,
    SHORTSWORD,
    SPEAR,
    fighter,
    parry,
    rolled,
    rule,
    swing,
)

CRACKED = SHORTSWORD._replace(lost=10)
HALF_BLADE = GREATSWORD._replace(lost=16, state="broken", remnant="half blade")


def smash(weapon, amount, kind="cr", **dice):
    totals = {f"defender.weapon.{name.rstrip('_')}": total for name, total in dice.items()}
    return resolve(
        item_damage(fighter(weapon), "weapon", Damage(0, amount, kind)), Rules(), FixedDice(totals)
    )


@pytest.mark.parametrize(
    ("kind", "lost"), [("cr", 6), ("cut", 9), ("imp", 3), ("pi", 1), ("burn", 6), ("tox", 0)]
)
def test_an_item_is_homogeneous(kind, lost):
    assert smash(SHORTSWORD, 12, kind).defender.weapon.injury == lost


def test_an_item_rolls_once_for_each_new_multiple_of_hp_and_then_once_for_breaking():
    outcome = smash(SHORTSWORD._replace(lost=22), 26, destroy=[10, 11], break_=12)
    assert [(roll.name, roll.total) for roll in outcome.rolls] == [
        ("defender.weapon.destroy", 10),
        ("defender.weapon.destroy", 11),
        ("defender.weapon.break", 12),
    ]
    assert (outcome.defender.weapon.hp, outcome.defender.weapon.state) == (-32, "sound")


def test_an_item_at_minus_five_times_hp_is_destroyed_with_no_roll():
    outcome = smash(SHORTSWORD, 66)
    assert (outcome.defender.weapon.state, outcome.rolls) == ("destroyed", ())


@pytest.mark.parametrize(("attack", "result"), [(16, "missed"), (10, "hit")])
def test_a_weapon_at_0_hp_rolls_after_each_attack(attack, result):
    outcome = rule(fighter(CRACKED), fighter(), swing(), attack=attack, damage=3, attacker__weapon__break=13)
    assert (outcome.result, outcome.attacker.weapon.state) == (result, "broken")


@pytest.mark.parametrize(("defense", "result"), [(6, "defended"), (12, "defended"), (14, "hit")])
def test_a_weapon_at_0_hp_rolls_once_after_each_parry(defense, result):
    outcome = rule(
        fighter(AXE),
        fighter(CRACKED),
        swing(),
        parry(),
        defense=defense,
        damage=3,
        defender__weapon__break=13,
    )
    assert (outcome.result, outcome.defender.weapon.state) == (result, "broken")
    assert rolled(outcome).count("defender.weapon.break") == 1


def test_an_idle_weapon_at_0_hp_does_not_roll():
    assert rolled(rule(fighter(AXE), fighter(CRACKED), swing(), DODGE)) == ["attack", "defense"]


@pytest.mark.parametrize(
    ("kind", "pounds", "by_face"),
    [
        ("sword", 3, ["half blade"] * 3 + [None] * 3),
        ("knife", 1.5, ["half blade"] * 3 + [None] * 3),
        ("fencing", 2.75, ["smallsword"] * 3 + [None] * 3),
        ("fencing", 1.5, ["dagger"] * 3 + [None] * 3),
        ("axe", 4, ["light club"] * 3 + [None] * 3),
        ("flail", 6, ["light club"] * 3 + [None] * 3),
        ("two_handed_axe", 8, ["quarterstaff"] * 3 + ["light club, axe"] * 3),
        ("polearm", 10, ["long pole"] * 2 + ["quarterstaff, axe"] * 2 + ["light club, great axe"] * 2),
        ("spear", 4, ["quarterstaff"] * 3 + ["baton, spear"] * 3),
        ("staff", 4, ["light club"] * 3 + ["baton"] * 3),
        ("whip", 2, [None] * 6),
        ("knife", 1, [None] * 6),
    ],
)
def test_each_class_of_weapon_leaves_its_remnants(kind, pounds, by_face):
    weapon = Weapon(kind, Fraction(pounds), hp=10, lost=10)
    items = [smash(weapon, 0, break_=13, remnant=face).defender.weapon for face in range(1, 7)]
    assert {item.state for item in items} == {"broken"}
    assert [", ".join(filter(None, (item.remnant, item.piece))) or None for item in items] == by_face


def test_a_remnant_parries_as_what_it_has_become_and_cannot_break_again():
    outcome = rule(fighter(MAUL), fighter(HALF_BLADE), swing(), parry(), defense=12, damage=8)
    assert (outcome.threshold, outcome.defender.weapon.hp, outcome.defender.weapon.remnant) == (
        3,
        -4,
        "half blade",
    )
    assert "defender.weapon.break" not in rolled(outcome)
    pole = remnant_weapon(SPEAR._replace(state="broken", remnant="quarterstaff"))
    assert (pole.kind, pole.dr, pole.hp, remnant_weapon(HALF_BLADE).reach) == ("staff", 4, 12, 1)


@pytest.mark.parametrize(
    ("remnant", "whole", "motion", "expected"),
    [
        ("half blade", "2d+1 cut", "swing", "2d-1 cut"),
        ("half blade", "1d+2 imp", "thrust", "1d+2 cr"),
        ("light club", "2d+2 cut", "swing", "2d+1 cr"),
        ("quarterstaff", "1d+3 imp", "thrust", "1d+2 cr"),
        ("dagger", "1d+1 imp", "thrust", "1d-1 imp"),
    ],
)
def test_a_remnant_does_the_damage_of_its_new_kind(remnant, whole, motion, expected):
    assert (
        str(remnant_damage(remnant, Damage.parse(whole), motion, swing=Formula(2), thrust=Formula(1)))
        == expected
    )


def mend(weapon, preset="standard", price=0, tech_level=3, **dice):
    job = Repair(fighter(weapon), "weapon", 12, price, tech_level)
    outcome = repair(job, PRESETS[preset], FixedDice(dice))
    assert all(describe(step, job) for step in outcome.steps)
    return outcome


@pytest.mark.parametrize(("roll", "restored"), [(13, 1), (10, 3), (5, 5), (14, 0)])
def test_a_minor_repair_restores_its_margin_up_to_full_hp(roll, restored):
    assert mend(SHORTSWORD._replace(lost=5), repair=roll).restored == restored


def test_price_makes_a_repair_harder():
    prices = (1_000, 1_001, 10_001, 1_000_000, 1_000_001)
    assert [mend(SHORTSWORD._replace(lost=5), price=price, repair=9).rolls[0].target for price in prices] == [
        13,
        12,
        11,
        10,
        9,
    ]


def test_a_major_repair_needs_parts_and_mends_a_weapon_once_it_is_above_0_hp():
    done, unfinished = (mend(HALF_BLADE, parts=4, repair=roll) for roll in (9, 10))
    assert (done.parts_percent, done.item.hp, done.item.state, done.item.remnant) == (40, 1, "sound", None)
    assert (unfinished.item.hp, unfinished.item.state) == (0, "broken")


@pytest.mark.parametrize("weapon", [SHORTSWORD, CRACKED._replace(state="destroyed")])
def test_what_is_whole_or_destroyed_is_not_rolled_for(weapon):
    assert (mend(weapon).waiting, mend(weapon).minutes) == ((), 0)


@pytest.mark.parametrize(
    ("dice", "restored"),
    [
        ({"repair": 10, "restore": -1}, 2),
        ({"repair": 10, "restore": 2}, 4),
        ({"repair": 4}, 6),
        ({"repair": 13}, 0),
        ({"repair": 18}, -2),
    ],
)
def test_under_margins_armoury_works_as_first_aid(dice, restored):
    assert mend(SHORTSWORD._replace(hp=24, lost=20), "margins", **dice).restored == restored
