"""From basic damage to injury: range, areas, Hardened, traits, and what the GM may set."""

from fractions import Fraction

import pytest

from sunder_rules import BodyPart, Layer, total_shock
from tests.rules.builders import (
    BLOCK,
    CLOTH,
    MAIL,
    PLATE,
    SHIELD,
    at,
    fighter,
    hit,
    keys,
    rolled,
    rule,
    target,
    thrust,
    wound,
)

BOOK = {"preset": "book"}


def injury(text, *armor, **fields):
    return hit(text, *armor, **{"rules": BOOK, "hp": 100, **fields}).defender.injury


@pytest.mark.parametrize(
    ("divisor", "levels", "dr"),
    [
        ("∞", 0, 0), ("∞", 1, 3), ("∞", 2, 30), ("∞", 6, 300), ("100", 1, 30), ("10", 1, 60), ("5", 1, 100),
        ("4", 0, 75), ("4", 1, 150), ("3", 1, 150), ("2", 1, 300), ("2", 6, 300), ("0.5", 2, 600),
    ],
)  # fmt: skip
def test_each_level_of_hardened_moves_the_divisor_one_step(divisor, levels, dr):
    assert injury(f"1000({divisor}) pi", Layer("plate", 300), hardened=levels) == 1000 - dr


def test_hardened_gives_back_edge_protection_with_dr():
    assert [wound("13(2) cut", PLATE, hardened=levels) for levels in (0, 1)] == [(15, "cut"), (7, "cr")]


def test_ignoring_dr_leaves_no_skull_no_hardened_and_no_edge_protection():
    attack = {"ignores_dr": True, "location": "skull"}
    assert wound("3(0.5) cut", PLATE, attack=attack, hardened=6) == (12, "cut")


def test_with_divisors_switched_off_neither_dr_nor_wear_heeds_them():
    after = hit("8(2) pi", PLATE, rules={"armor_divisors": False, "armor_wear": True}, dice={"attack": 14})
    assert (after.defender.injury, after.defender.armor_wear) == (2, 2)


def test_damage_is_multiplied_and_then_halved():
    assert injury("7 pi", attack={"multiplier": 3, "half_damage": True}) == 10


@pytest.mark.parametrize(("kind", "left"), [("cr", 0), ("pi", 1)])
def test_halving_leaves_one_unless_it_is_crushing(kind, left):
    assert injury(f"1 {kind}", attack={"half_damage": True}) == left


def test_knockback_comes_from_the_damage_that_arrives():
    attacks = [{"multiplier": 2}, {}, {"half_damage": True}, {"explosion": 1}, {"pellets": 6}]
    assert [hit("24 cr", attack=each).defender.knockback for each in attacks] == [6, 3, 1, 1, 9]


@pytest.mark.parametrize(("weakest", "dr"), [(None, 6), (6, 6), (3, 5), (0, 3)])
def test_a_large_area_meets_the_mean_of_the_torso_and_the_weakest_rounded_up(weakest, dr):
    assert injury("10 burn", PLATE, attack={"large_area": True}, weakest_dr=weakest) == 10 - dr


def test_a_large_area_hits_the_torso_with_its_split_dr_and_finds_no_chink():
    vest = Layer("fibrous", 6, split=(("pi", 18),))
    attack = {"large_area": True, "location": "skull", "chink": True}
    after = hit("12 pi", vest, attack=attack, weakest_dr=0).defender
    assert (after.injury, after.location) == (3, "torso")


def test_edge_protection_follows_a_large_areas_dr():
    # Mail 4 and bare skin make DR 2, with EP 4.
    area = {"attack": {"large_area": True}, "weakest_dr": 0}
    assert [wound(f"{damage} cut", MAIL, **area) for damage in (6, 7)] == [(4, "cr"), (7, "cut")]


def test_a_blast_is_divided_by_three_times_its_distance_and_loses_its_divisor():
    assert injury("50(10) cr", PLATE, attack={"explosion": 2, "half_damage": True}, weakest_dr=0) == 8 - 3
    assert injury("5 burn", attack={"explosion": 2}) == 0


def test_a_blast_has_no_divisor_against_a_shield_either():
    blast = thrust("18(10) cr", ranged=True, explosion=1)
    assert rule(fighter(), fighter(shield=SHIELD), blast, BLOCK, defense=12).defender.shield.injury == 6 - 4


def test_areas_escape_the_diffuse_cap():
    attacks = [{}, {"large_area": True}, {"explosion": 1}]
    assert [injury("30 burn", attack=each, tolerance="diffuse") for each in attacks] == [2, 30, 10]


@pytest.mark.parametrize(("pellets", "expected"), [(1, 2), (3, 2), (9, 8)])
def test_pellets_multiply_damage_and_dr_by_half_their_number(pellets, expected):
    assert injury("8 pi", PLATE, attack={"pellets": pellets}) == expected


def test_vulnerability_and_wounding_are_rounded_once():
    assert injury("3 cut", vulnerability=(("cut", 2),)) == 9
    assert injury("3 cut", vulnerability=(("cr", 2),)) == 4


def test_a_converted_blow_is_crushing_to_a_vulnerability():
    assert [wound("10 cut", MAIL, vulnerability=((kind, 2),))[0] for kind in ("cr", "cut")] == [12, 6]


@pytest.mark.parametrize(("text", "expected"), [("6 cr", 0), ("7 cr", 1), ("17 cr", 3), ("13 cut", 3)])
def test_damage_reduction_rounds_down_to_no_less_than_one_of_what_penetrates(text, expected):
    assert injury(text, PLATE, damage_reduction=3) == expected


def test_blunt_trauma_is_neither_multiplied_nor_divided():
    padding = Layer("fibrous", 20, flexible=True)
    assert injury("20 cr", padding, vulnerability=(("cr", 4),), damage_reduction=2) == 4


def test_damage_reduction_comes_before_a_limbs_cap():
    assert [at("arm", f"{damage} cr", damage_reduction=2).defender.crippled for damage in (11, 12)] == [
        None,
        "arm",
    ]


def test_flexible_armor_bruises_with_what_the_rigid_armor_over_it_lets_through():
    padding = Layer("fibrous", 12, flexible=True)
    assert [injury(f"{damage} cr", PLATE, padding) for damage in (10, 11, 16)] == [0, 1, 2]
    assert injury("16 cr", padding, PLATE) == injury("10 cr nbt", padding) == 0


def test_the_gm_may_set_blunt_trauma_for_a_stopped_blow():
    assert [injury(text, CLOTH, attack={"blunt_trauma": 3}) for text in ("4 cr", "5 cr")] == [3, 1]


@pytest.mark.parametrize(
    ("attack", "expected"),
    [
        ({"wounding": Fraction(1)}, 10),
        ({"wounding": Fraction(5, 2), "location": "vitals"}, 25),
        ({"extra_wounding": Fraction(1, 2)}, 25),
        ({"wounding": Fraction(1), "extra_wounding": 2}, 30),
        ({"wounding": Fraction(0)}, 0),
        ({"extra_wounding": -3}, 0),
    ],
)
def test_a_typed_multiplier_replaces_or_adds_to_the_usual_one(attack, expected):
    assert injury("5 imp", attack=attack, vulnerability=(("imp", 2),)) == expected


def test_a_direct_hit_is_its_own_injury_whatever_stands_in_its_way():
    traits = {"tolerance": "diffuse", "damage_reduction": 2}
    attack = {"direct": True, "location": "hand"}
    after = hit("9 cr", PLATE, attack=attack, rules={"armor_wear": True}, **traits).defender
    assert (after.injury, after.knockback, after.armor_wear, after.major_wound) == (9, 0, 0, True)


@pytest.mark.parametrize(
    ("text", "pool", "lost"),
    [
        ("9 burn", None, (6, 0)), ("9 burn", "fp", (0, 9)), ("9 burn", "other", (0, 0)),
        ("9 fat", None, (0, 9)), ("9 fat", "hp", (9, 0)),
    ],
)  # fmt: skip
def test_only_a_loss_of_hp_has_effects_and_only_a_wound_cripples(text, pool, lost):
    after = hit(text, attack={"pool": pool, "location": "arm"}, current_hp=10).defender
    assert ((after.hp_lost, after.fp_lost), after.hp) == (lost, 10 - lost[0])
    assert (after.shock > 0, after.crippled) == (lost[0] > 0, "arm" if lost[0] == 6 else None)


def test_fatigue_ignores_the_location_and_meets_the_torsos_dr():
    assert at("skull", "5 fat").defender.injury == 5
    body = (BodyPart("torso", (Layer("leather", 1),)), BodyPart("skull", (PLATE,), rolls=tuple(range(3, 19))))
    for attack in ({"location": "skull"}, {"random_location": True}):
        outcome = hit("5 fat", PLATE, attack=attack, body=body)
        assert (outcome.defender.injury, rolled(outcome)) == (4, ["attack"])


def test_with_no_brain_the_skull_and_eyes_wound_as_the_face():
    assert [at(place, "6 cor", no_brain=True, skull_dr=0).defender.injury for place in ("skull", "eye")] == [
        9,
        9,
    ]


def test_poison_in_the_skull_is_no_worse_for_knockdown():
    assert [target(at("skull", f"9 {kind}"), "knockdown") for kind in ("tox", "burn")] == [10, 0]


def test_without_location_wounding_every_part_wounds_as_the_torso():
    off = {"location_wounding": False}
    assert wound("9 imp", attack={"location": "vitals"}, rules=off) == (18, "imp")
    after = hit("9 imp", attack={"location": "arm"}, rules=off).defender
    assert (after.injury, after.crippled) == (18, None)


@pytest.mark.parametrize(
    ("text", "traits", "shock"),
    [
        ("3 cr", {"male": True}, 6),
        ("9 cr", {"male": True}, 8),
        ("3 cr", {"male": True, "pain_threshold": "low"}, 8),
        ("3 cr", {"male": True, "pain_threshold": "high"}, 0),
        ("3 cr", {"male": True, "no_vitals": True}, 3),
        ("3 burn", {"male": True}, 3),
        ("3 cr", {}, 3),
    ],
)
def test_crushing_a_mans_groin_doubles_shock_up_to_eight(text, traits, shock):
    assert at("groin", text, **traits).defender.shock == shock


def test_a_turns_shock_is_never_less_than_that_of_its_worst_wound():
    assert [total_shock(shocks) for shocks in ([6], [6, 3], [2, 1])] == [6, 6, 3]


@pytest.mark.parametrize("text", ["17 kb", "17 cr nw"])
def test_what_does_no_wounding_only_pushes(text):
    for armor in ((), (Layer("fibrous", 20, flexible=True),)):
        after = hit(text, *armor, rules={"armor_wear": True}).defender
        assert (after.injury, after.knockback, after.armor_wear) == (0, 2, 0)


def burst(text, rolls, *armor, **fields):
    attack = {"hit_count": len(rolls), **fields.pop("attack", {})}
    return hit(text, *armor, attack=attack, dice={"damage": rolls, **fields.pop("dice", {})}, **fields)


def test_each_hit_of_a_burst_meets_dr_and_is_a_major_wound_only_on_its_own():
    outcome = burst("2d pi", [10, 5, 11], PLATE)
    after = outcome.defender
    assert (after.injury, after.shock, after.major_wound) == (4 + 0 + 5, 4, False)
    assert "knockdown" not in rolled(outcome)


def test_a_burst_adds_up_its_knockback_and_calls_for_each_roll_once():
    outcome = burst("3d cr", [8, 16, 7])
    assert (outcome.defender.knockback, target(outcome, "stand")) == (3, 8)
    assert rolled(outcome) == ["attack", "damage", "damage", "damage", "stand", "knockdown"]


def test_each_hit_of_a_burst_has_the_limbs_cap_and_a_destroyed_limb_stays_so():
    outcome = burst("2d pi", [12, 7], attack={"location": "arm"})
    assert (outcome.defender.injury, outcome.defender.part_destroyed) == (12, True)
    assert outcome.reminders == ("crippled_grip",)


def test_a_burst_is_blunt_only_if_every_wound_is():
    for rolls, expected in (([13, 6], ("cut", False)), ([6, 13], ("cut", False)), ([6, 7], ("cr", True))):
        after = burst("3d cut", rolls, MAIL).defender
        assert (after.injury_type, after.blunt) == expected


def test_a_burst_adds_up_its_wear_and_tells_of_each_lost_dr_once():
    outcome = burst("2d pi", [12, 12, 2], PLATE, rules={"armor_wear": True}, dice={"attack": 9})
    assert (outcome.defender.armor_wear, keys(outcome).count("wear.dr_lost")) == (6 + 6 + 1, 1)
