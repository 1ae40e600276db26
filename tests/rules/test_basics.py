"""Damage strings, success rolls, strength, gear, switches and modifiers."""

from fractions import Fraction

import pytest
from hypothesis import given, settings, strategies

import sunder_rules
from sunder_rules import (
    PRESETS,
    SWITCHES,
    Damage,
    DamageError,
    FieldError,
    Formula,
    Rules,
    Shield,
    Weapon,
    basic_lift,
    check,
    consciousness_target,
    death_rolls,
    estimated_min_st,
    item_dr,
    item_hp,
    item_ht,
    make_rules,
)
from sunder_rules.book import modifiers
from tests.rules.builders import BROADSWORD, KNIFE, SHIELD, SPEAR, fighter


@pytest.mark.parametrize(
    ("written", "tidy"),
    [
        ("2d+1 cut", "2d+1 cut"),
        ("2d–1 (2) cut", "2d-1(2) cut"),
        ("2d-1 cut (2)", "2d-1(2) cut"),
        ("3d pi+(0.5) dkb", "3d(0.5) pi+ dkb"),
        ("6dx2 cr dkb", "6dx2 cr dkb"),
        (" 2D6 + 1  CUT ", "2d+1 cut"),
        ("1d−3\u00a0(0.5) Pi-", "1d-3(0.5) pi-"),
        ("6d×3(∞) burn ex, inc", "6dx3(∞) burn ex inc"),
        ("1d+2+1 pi++", "1d+3 pi++"),
        ("2d+1cut", "2d+1 cut"),
        ("7 crushing", "7 cr"),
    ],
)
def test_damage_is_read_as_sheets_write_it_and_printed_one_way(written, tidy):
    assert str(Damage.parse(written)) == tidy
    assert Damage.parse(tidy) == Damage.parse(written)


@pytest.mark.parametrize(
    "text",
    ["2x+1", "2x+1 cut", "", "2d", "2d slashing", "0d cr", "10000d cr", "2d(0) cut", "2d8 cr", "2dx0 cr"],
)
def test_unreadable_damage_is_refused(text):
    with pytest.raises(DamageError):
        Damage.parse(text)


@settings(max_examples=300, derandomize=True, database=None)
@given(
    strategies.lists(strategies.sampled_from([*"0129dx+-(). ∞", "cut", "pi+", " cr"]), max_size=9).map(
        "".join
    )
)
def test_any_text_is_either_refused_or_survives_printing(text):
    try:
        damage = Damage.parse(text)
    except DamageError:
        return
    assert Damage.parse(str(damage)) == damage


def test_a_plus_sign_between_words_is_no_word():
    assert Damage.parse("2d cut + poison").unknown_words == ("poison",)


def test_a_divisor_after_a_comma_is_no_word():
    assert Damage.parse("2d cut, (2)") == Damage.parse("2d(2) cut")


@pytest.mark.parametrize("words", ["dkb (2)", "acid burn (2)", "inc2 fire (2)"])
def test_brackets_after_a_word_leave_the_words_as_written(words):
    damage = Damage.parse(f"2d cut {words}")
    assert damage.words == tuple(words.split())
    assert "(2)" in damage.unknown_words


def test_a_divisor_is_read_after_damage_of_no_particular_kind():
    assert Damage.parse("2d dmg (2)") == Damage.parse("2d(2) dmg")


@pytest.mark.parametrize("text", ["2d(1) cut (2)", "2d cut (∞,)"])
def test_a_word_that_looks_like_a_divisor_is_still_a_word_once_printed(text):
    assert Damage.parse(str(Damage.parse(text))).divisor == 1


def test_basic_damage_is_at_least_0_crushing_or_1_of_anything_else():
    assert (Damage.parse("1d-4 cr").basic(-3), Damage.parse("1d-4 cut").basic(-3)) == (0, 1)


@pytest.mark.parametrize(
    ("total", "target", "expected"),
    [
        (10, 10, (True, 0, False)),
        (11, 10, (False, -1, False)),
        (4, 1, (True, 0, True)),
        (5, 14, (True, 9, False)),
        (5, 15, (True, 10, True)),
        (6, 15, (True, 9, False)),
        (6, 16, (True, 10, True)),
        (7, 20, (True, 13, False)),
        (17, 20, (False, 0, False)),
        (17, 15, (False, -2, True)),
        (18, 25, (False, 0, True)),
        (15, 5, (False, -10, True)),
    ],
)
def test_a_success_roll_has_the_books_margins_and_criticals(total, target, expected):
    assert check(total, target) == expected


@pytest.mark.parametrize(
    ("st", "dice"),
    [
        (1, "1d-6 1d-5"),
        (10, "1d-2 1d"),
        (23, "2d+1 4d+1"),
        (28, "3d-1 5d+1"),
        (43, "4d+1 7d-1"),
        (125, "13d 15d"),
    ],
)
def test_thrust_and_swing_follow_the_table(st, dice):
    assert f"{sunder_rules.thrust(st)} {sunder_rules.swing(st)}" == dice


def test_basic_lift_is_rounded_from_ten_pounds():
    assert [basic_lift(st) for st in (7, 11, 23)] == [Fraction(49, 5), 24, 106]


def test_derived_hp_rounds_down_for_weapons_and_up_for_shields():
    pounds = [Fraction(each) for each in (1, 2, 3, 4, 7, 8, 14, 15, 25, 27)]
    assert [item_hp(Weapon("sword", each)) for each in pounds] == [8, 10, 11, 12, 15, 16, 19, 19, 23, 24]
    assert [item_hp(Shield(each, 1)) for each in pounds] == [8, 11, 12, 13, 16, 16, 20, 20, 24, 24]


def test_quality_sets_ht_and_scales_only_derived_figures():
    cheap = BROADSWORD._replace(quality="cheap")
    assert (item_dr(cheap), item_hp(cheap), item_ht(cheap)) == (4, 8, 10)
    given_outright = cheap._replace(dr=6, hp=11, ht=9)
    assert (item_dr(given_outright), item_hp(given_outright), item_ht(given_outright)) == (6, 11, 9)


def test_metal_gives_a_shield_dr_and_not_hp():
    shields = [SHIELD._replace(**{build: True}) for build in ("rimmed", "reinforced", "metal")]
    assert [(item_dr(shield), item_hp(shield)) for shield in shields] == [(4, 20), (6, 20), (7, 20)]


def test_a_missing_weapon_st_is_estimated_from_weight():
    assert [estimated_min_st(Fraction(pounds)) for pounds in (1, 2, 3, 12, 60)] == [6, 8, 10, 13, 30]


def test_the_catalog_describes_every_switch_and_takes_every_presets_values():
    assert tuple(SWITCHES) == Rules._fields
    assert all(make_rules("book", rules._asdict()) == rules for rules in PRESETS.values())


def test_switches_are_read_as_people_type_them():
    typed = make_rules(" Broken Blade", {"Grip-Roll": "on", "shields": "OFF", "break_bonus": "-1"})
    assert typed == PRESETS["broken_blade"]._replace(grip_roll=True, shields="off", break_bonus=-1)


@pytest.mark.parametrize(
    ("name", "value"),
    [("gripp", True), ("parry", "no"), ("grip_roll", 1), ("failure_increment", 0), ("parry", [])],
)
def test_a_bad_switch_is_refused_by_name(name, value):
    with pytest.raises(FieldError, match=f"rules.{name}"):
        make_rules("standard", {name: value})


def test_striking_an_item_goes_by_reach_or_db():
    assert [modifiers.to_hit_item("beat", item) for item in (KNIFE, BROADSWORD, SPEAR, SHIELD)] == [
        -5,
        -4,
        -3,
        -2,
    ]
    rapier = Weapon("fencing", Fraction(2))
    assert [modifiers.to_hit_item("disarm", BROADSWORD, using) for using in (BROADSWORD, rapier)] == [-6, -4]


def test_a_chink_or_gap_replaces_the_locations_penalty():
    to_hit = modifiers.to_hit_location
    assert [to_hit("arm"), to_hit("torso", chink=True), to_hit("arm", chink=True)] == [-2, -8, -10]
    assert to_hit("arm", gap=True) == -8


def test_clashing_parry_defaults_to_minus_one_cannot_pass_parry_and_allows_no_retreat():
    assert [modifiers.clashing_parry_modifier(level, 12) for level in (None, 11, 12, 14)] == [-1, -1, 0, 0]
    assert [modifiers.retreat_bonus(kind) for kind in ("clashing_parry", "parry", "dodge")] == [None, 1, 3]


def test_retain_weapon_and_disarming_default_to_skill_and_rise_at_most_five():
    assert [modifiers.retain_weapon_parry(12, level) for level in (None, 16, 30)] == [9, 11, 11]
    assert (modifiers.retain_weapon_modifier(12, 16), modifiers.disarming_modifier(12, 30)) == (2, 5)


def test_a_strong_blow_adds_two_or_one_per_die_and_a_defensive_grip_takes_it_from_a_swing():
    assert [modifiers.strong_bonus(Damage(dice)) for dice in (1, 2, 4)] == [2, 2, 4]
    assert modifiers.defensive_grip_attack("two_handed", True, Damage(3)) == (0, -3)
    assert modifiers.defensive_grip_attack("one_handed", True, Damage(3)) == (-2, 1)


def test_a_fighter_rolls_to_stay_awake_from_0_hp_and_alive_at_each_multiple_below():
    assert [consciousness_target(fighter(), hp) for hp in (1, 0, -9, -20)] == [None, 10, 10, 8]
    assert [death_rolls(fighter(), 5, hp) for hp in (-9, -10, -35, -50)] == [0, 1, 3, 0]


def test_a_formula_knows_its_range():
    assert (Formula(2, 1, 3).lowest, Formula(2, 1, 3).highest, str(Formula(2, 1, 3))) == (9, 39, "2d+1x3")
