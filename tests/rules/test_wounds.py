"""Armor, Edge Protection (A4), injury and knockback."""

import pytest

from sunder_rules import Exchange, FixedDice, Layer, make_rules, resolve
from tests.rules.builders import (
    AXE,
    BROADSWORD,
    CLOTH,
    MAIL,
    MAUL,
    PLATE,
    SHIELD,
    at,
    fighter,
    hit,
    rolled,
    rule,
    swing,
    target,
    wound,
)


@pytest.mark.parametrize(
    ("family", "impaling", "cutting"),
    [("fibrous", 8, 4), ("leather", 4, 8), ("mail", 8, 12), ("plate", 12, 16), ("natural", 4, 4)],
)
def test_each_family_holds_up_to_dr_plus_ep_and_no_further(family, impaling, cutting):
    for kind, limit in (("imp", impaling), ("cut", cutting)):
        held, failed = (hit(f"{damage} {kind}", Layer(family, 4)).defender for damage in (limit, limit + 1))
        assert (held.injury, held.blunt) == (limit - 4, limit > 4)
        assert (failed.injury_type, failed.blunt) == (kind, False)


def test_layers_add_their_ep_and_the_skull_adds_none():
    skull = {"location": "skull"}
    assert [wound(f"{damage} imp", PLATE, CLOTH, attack=skull)[1] for damage in (28, 29)] == ["cr", "imp"]


def test_a_converted_blow_is_not_run_again_against_the_crushing_dr():
    assert wound("10 cut", MAIL) == (6, "cr")


def test_a_divisor_lowers_ep_with_dr():
    assert [wound(f"{damage}(2) cut", PLATE) for damage in (12, 13)] == [(9, "cr"), (15, "cut")]


def test_a_divisor_rounds_the_total_once_and_a_fraction_gives_bare_skin_dr():
    assert wound("5(2) cr", Layer("plate", 3), Layer("leather", 3)) == (2, "cr")
    assert [wound("5(0.5) cr"), wound("13(0.5) cr", PLATE), wound("5(∞) cr", PLATE)] == [
        (4, "cr"),
        (1, "cr"),
        (5, "cr"),
    ]


def test_a_chink_is_closed_to_cutting():
    assert [wound(text, PLATE, attack={"chink": True})[0] for text in ("6 imp", "6 cut")] == [3, 0]


def test_a_gap_passes_rigid_armor_and_meets_what_is_flexible():
    assert wound("9 imp", PLATE, MAIL, attack={"gap": True}) == (10, "imp")


def test_pinning_halves_the_locations_whole_dr_against_any_blow_and_only_under_its_switch():
    rules, hide = {"fixed_penetration": True}, Layer("natural", 2)
    assert wound("9 cr", PLATE, hide, pinned=True, rules=rules)[0] == 5
    assert wound("9 cr", PLATE, hide, pinned=True)[0] == wound("9 cr", PLATE, hide, rules=rules)[0] == 1


def test_piercing_has_no_ep_without_bulletproofing_and_burning_never_has():
    assert [wound("9 pi+", PLATE), wound("9 burn", PLATE, rules={"bulletproofing": True})] == [
        (4, "pi+"),
        (3, "burn"),
    ]


def test_only_an_edged_point_or_an_arrow_that_is_no_bodkin_parts_cloth():
    rules = {"cloth_divisor": True, "cloth_divisor_arrows": True}
    blunt = BROADSWORD._replace(edged=False)
    assert [wound("4 imp", CLOTH, rules=rules, weapon=weapon)[0] for weapon in (BROADSWORD, blunt)] == [2, 0]
    shots = [{"ranged": True, "missile": missile} for missile in ("arrow", "bodkin")]
    assert [wound("4 imp", CLOTH, rules=rules, attack=shot)[0] for shot in shots] == [2, 0]
    assert wound("4 imp", CLOTH, rules={"cloth_divisor": True}, attack=shots[0])[0] == 0
    assert wound("4 imp", MAIL, rules=rules)[0] == 0


def test_low_tech_converts_cuts_up_to_twice_dr_and_no_stabs():
    wounds = [wound(text, PLATE, rules={"armor": "low_tech"}) for text in ("12 cut", "13 cut", "7 imp")]
    assert wounds == [(6, "cr"), (10, "cut"), (2, "imp")]


def test_blunt_trauma_needs_every_layer_flexible():
    thick = Layer("mail", 20, flexible=True)
    assert [wound(text, thick)[0] for text in ("19 cr", "19 cut", "19 burn")] == [3, 1, 0]
    assert wound("19 cr", thick, PLATE)[0] == wound("19 cr", thick, rules={"blunt_trauma": False})[0] == 0


@pytest.mark.parametrize(
    ("location", "text", "injury"),
    [
        ("torso", "1 pi-", 1), ("torso", "5 pi+", 7), ("vitals", "4 pi-", 12), ("vitals", "4 cr", 4),
        ("vitals", "4 burn", 4), ("vitals", "4 burn tbb", 8), ("skull", "5 cr", 12), ("skull", "5 tox", 3),
        ("eye", "2 imp", 8), ("face", "4 cor", 6), ("neck", "4 cr", 6), ("neck", "4 cut", 8),
        ("arm", "4 imp", 4), ("arm", "2 cut", 3), ("foot", "3 pi++", 3),
    ],
)  # fmt: skip
def test_wounding_goes_by_type_and_location(location, text, injury):
    assert at(location, text).defender.injury == injury


@pytest.mark.parametrize(
    ("tolerance", "injuries"),
    [("unliving", [12, 4, 18, 36]), ("homogeneous", [6, 2, 18, 6]), ("diffuse", [1, 1, 2, 1])],
)
def test_injury_tolerance_changes_wounding(tolerance, injuries):
    blows = [("torso", "12 imp"), ("torso", "12 pi"), ("torso", "12 cut"), ("vitals", "12 imp")]
    assert [at(*blow, tolerance=tolerance).defender.injury for blow in blows] == injuries


def test_an_organ_that_a_creature_lacks_wounds_as_the_torso():
    assert (
        at("vitals", "4 imp", no_vitals=True).defender.injury
        == at("eye", "4 imp", no_brain=True).defender.injury
        == 8
    )


@pytest.mark.parametrize(
    ("location", "damage", "expected"),
    [
        ("arm", 5, (5, None, False)), ("arm", 6, (6, "arm", False)), ("leg", 11, (6, "leg", False)),
        ("arm", 12, (6, "arm", True)), ("hand", 3, (3, None, False)), ("foot", 7, (4, "foot", False)),
        ("eye", 1, (4, "eye", True)),
    ],
)  # fmt: skip
def test_a_limb_is_crippled_and_caps_the_injury(location, damage, expected):
    after = at(location, f"{damage} burn", ht=20).defender
    assert (after.injury, after.crippled, after.part_destroyed) == expected
    assert after.major_wound == bool(after.crippled)
    assert after.prone == (location in ("leg", "foot"))


def test_shock_is_capped_and_scales_with_hp_and_pain_threshold():
    fighters = [{}, {"hp": 30}, {"pain_threshold": "high"}, {"pain_threshold": "low"}]
    assert [hit("7 burn", **fields).defender.shock for fields in fighters] == [4, 2, 0, 8]


@pytest.mark.parametrize(
    ("location", "text", "fields", "expected"),
    [
        ("torso", "5 cr", {}, None),
        ("torso", "6 cr", {}, 10),
        ("face", "1 cr", {}, 10),
        ("groin", "1 cr", {}, None),
        ("groin", "6 cr", {}, 5),
        ("skull", "4 cr", {}, 0),
        ("vitals", "1 cr", {"hp": 20}, None),
        ("torso", "6 cr", {"pain_threshold": "high"}, 13),
        ("skull", "9 cr", {"tolerance": "homogeneous"}, 10),
    ],
)
def test_knockdown_is_rolled_for_a_major_wound_or_shock_in_a_tender_place(location, text, fields, expected):
    targets = [roll.target for roll in at(location, text, **fields).rolls if roll.name == "knockdown"]
    assert targets == ([] if expected is None else [expected])


@pytest.mark.parametrize(("roll", "unconscious"), [(14, False), (15, True)])
def test_a_failed_knockdown_roll_drops_all_but_a_strapped_shield(roll, unconscious):
    outcome = rule(fighter(MAUL), fighter(AXE, shield=SHIELD), swing("9 cr"), knockdown=roll)
    after = outcome.defender
    assert (after.stunned, after.prone, after.unconscious) == (True, True, unconscious)
    assert (after.weapon.hold, after.shield.hold) == ("dropped", "ready")


def test_a_blow_that_pushes_and_wounds_asks_for_both_rolls_at_once():
    exchange = Exchange(fighter(MAUL), fighter(), swing("9 cr"))
    waiting = resolve(exchange, make_rules(), FixedDice({"attack": 10})).waiting
    assert [request.name for request in waiting] == ["stand", "knockdown"]


def test_a_crippled_leg_leaves_no_roll_to_stay_standing():
    outcome = rule(fighter(MAUL), fighter(), swing("9 cr", location="leg"))
    assert (outcome.defender.knockback, outcome.defender.prone) == (1, True)
    assert rolled(outcome) == ["attack", "knockdown"]


@pytest.mark.parametrize(
    ("text", "armor", "rules", "yards"),
    [
        ("17 cr", (), None, 2),
        ("17 cr dkb", (), None, 4),
        ("17 cr nkb", (), None, 0),
        ("17 cut", (), None, 0),
        ("17 cut", (Layer("natural", 17),), None, 2),
        ("17 imp", (Layer("natural", 17),), None, 0),
        ("17 imp", (PLATE,), None, 2),
        ("17 cr", (PLATE,), {"extra_knockback": True}, 2),
        ("17 cr", (), {"knockback": "off"}, 0),
    ],
)
def test_knockback_comes_from_crushing_stopped_cuts_and_converted_blows(text, armor, rules, yards):
    assert hit(text, *armor, rules=rules).defender.knockback == yards


def test_the_weak_go_a_yard_a_point_and_those_with_no_st_go_by_hp():
    assert [hit("8 cr", **fields).defender.knockback for fields in ({"st": 2}, {"st": 0, "hp": 6})] == [8, 2]


def test_staying_up_is_at_minus_one_for_each_yard_after_the_first():
    outcome = hit("24 cr", hp=60, balance=13, dice={"stand": 12})
    assert (target(outcome, "stand"), outcome.defender.prone, outcome.defender.stunned) == (11, True, False)
    assert "stand" not in rolled(hit("24 cr", hp=60, prone=True))
