"""Random locations, sides, Body Hits, and what a crippled arm lets go of."""

import pytest

from sunder_rules import BodyPart, Layer, MissingFigureError
from tests.rules.builders import (
    BLOCK,
    BROADSWORD,
    GREATSWORD,
    KNIFE,
    NONE,
    PLATE,
    SHIELD,
    SPEAR,
    fighter,
    hit,
    keys,
    rolled,
    rule,
    target,
    thrust,
)

BODY = (
    BodyPart("skull", rolls=(3, 4)),
    BodyPart("arm", (PLATE,), "right", rolls=(8,)),
    BodyPart("torso", (Layer("plate", 2),), rolls=(9, 10)),
    BodyPart("arm", (), "left", rolls=(10, 12)),
    BodyPart("hand", rolls=(15,)),
    BodyPart("leg", appendage=True, rolls=(16,), name="Tail"),
    BodyPart("vitals", (Layer("plate", 4),)),
)
BODY_HITS = {"body_hits": True}


def at_random(total, text="5 pi", rules=None, **dice):
    return hit(
        text, attack={"random_location": True}, rules=rules, dice={"location": total, **dice}, body=BODY
    )


@pytest.mark.parametrize(
    ("total", "expected"),
    [
        (3, ("skull", None, 0, 12)),
        (8, ("arm", "right", 1, 0)),
        (12, ("arm", "left", 3, 5)),
        (10, ("torso", None, 2, 3)),
        (18, ("torso", None, 2, 3)),
    ],
)
def test_a_random_blow_finds_the_first_row_with_its_total_or_else_the_torso(total, expected):
    outcome = at_random(total)
    after = outcome.defender
    assert (after.location, after.body_side, after.part, after.injury) == expected
    assert "side" not in rolled(outcome)


def test_a_die_chooses_between_a_pair_that_share_a_row():
    assert [at_random(15, side=face).defender.body_side for face in (3, 4)] == ["right", "left"]


def test_a_crippled_tail_has_no_side_and_fells_nobody():
    outcome = at_random(16, "9 pi")
    assert (outcome.defender.crippled, outcome.defender.prone) == ("leg", False)
    assert "side" not in rolled(outcome)


def test_a_random_location_needs_the_victims_table():
    with pytest.raises(MissingFigureError, match=r"defender\.body"):
        hit("5 pi", attack={"random_location": True})


def test_a_blow_that_is_stopped_by_its_defense_rolls_no_location():
    attack = thrust(random_location=True)
    assert "location" not in rolled(rule(fighter(SPEAR), fighter(shield=SHIELD, body=BODY), attack, BLOCK))


def test_body_hits_finds_the_vitals_and_their_own_armor_on_a_one():
    found, missed = (at_random(9, "6 pi", BODY_HITS, vitals=face).defender for face in (1, 2))
    assert [(each.location, each.part, each.injury) for each in (found, missed)] == [
        ("vitals", 6, 6),
        ("torso", 2, 4),
    ]


def test_vitals_with_no_row_have_the_torsos_armor():
    assert hit("8 pi", PLATE, rules=BODY_HITS, dice={"vitals": 1}).defender.injury == 6


@pytest.mark.parametrize(
    ("text", "fields", "rolls"),
    [
        ("3 imp", {}, True),
        ("3 burn tbb", {}, True),
        ("3 burn", {}, False),
        ("3 cut", {}, False),
        ("3 imp", {"attack": {"location": "groin"}}, False),
        ("3 imp", {"attack": {"large_area": True}}, False),
        ("3 imp", {"no_vitals": True}, False),
        ("3 imp", {"tolerance": "homogeneous"}, False),
    ],
)
def test_only_a_point_or_a_beam_at_a_torso_with_vitals_rolls_for_them(text, fields, rolls):
    assert ("vitals" in rolled(hit(text, rules=BODY_HITS, **fields))) == rolls


@pytest.mark.parametrize(
    ("text", "location", "face", "injury"),
    [
        ("30 pi", "torso", 2, 20),
        ("30 pi", "groin", 2, 20),
        ("30 pi", "torso", 1, 90),
        ("30 cr", "torso", 2, 30),
    ],
)
def test_body_hits_caps_a_point_that_misses_the_vitals_at_twice_hp(text, location, face, injury):
    after = hit(text, attack={"location": location}, rules=BODY_HITS, dice={"vitals": face}).defender
    assert (after.injury, after.crippled) == (injury, None)


def maim(defender, location, side, rules=None, hit_count=1, **dice):
    attack = thrust("9 burn", location=location, body_side=side, hit_count=hit_count)
    return rule(fighter(SPEAR), defender, attack, NONE, rules, **dice)


@pytest.mark.parametrize(
    ("location", "side", "fields", "holds"),
    [
        ("arm", "right", {}, ("dropped", "ready")),
        ("hand", "right", {}, ("dropped", "ready")),
        ("arm", "left", {}, ("ready", "unready")),
        ("hand", "left", {}, ("ready", "ready")),
        ("hand", "left", {"shield": SHIELD._replace(buckler=True)}, ("ready", "dropped")),
        ("arm", "left", {"left_handed": True}, ("dropped", "ready")),
        ("leg", "right", {}, ("ready", "ready")),
    ],
)
def test_a_crippled_arm_or_hand_lets_go_of_what_is_not_strapped_to_it(location, side, fields, holds):
    outcome = maim(fighter(BROADSWORD, **{"shield": SHIELD, **fields}), location, side)
    assert ((outcome.defender.weapon.hold, outcome.defender.shield.hold), outcome.reminders) == (holds, ())


def test_the_off_hand_drops_the_second_weapon():
    after = maim(fighter(BROADSWORD, second_weapon=KNIFE), "hand", "left").defender
    assert (after.weapon.hold, after.second_weapon.hold) == ("ready", "dropped")


@pytest.mark.parametrize("side", ["right", "left"])
def test_one_dx_roll_keeps_a_two_handed_weapon_in_the_other_hand(side):
    defender = fighter(GREATSWORD, grip="two_hands", dx=12)
    kept, lost = (maim(defender, "arm", side, hit_count=2, other_hand=total) for total in (12, 13))
    assert (kept.defender.weapon.hold, lost.defender.weapon.hold) == ("ready", "dropped")
    assert (rolled(kept).count("other_hand"), target(kept, "other_hand")) == (1, 12)


@pytest.mark.parametrize(("side", "rules"), [(None, None), ("right", {"crippled_grip": False})])
def test_with_no_side_or_no_switch_it_is_only_a_reminder(side, rules):
    outcome = maim(fighter(BROADSWORD), "arm", side, rules)
    assert (outcome.defender.weapon.hold, outcome.reminders) == ("ready", ("crippled_grip",))


def test_what_a_crippled_arm_has_dropped_does_not_fall_again():
    told = keys(maim(fighter(BROADSWORD), "arm", "right", knockdown=12))
    assert ("crippled.drops" in told, "knockdown.drops" in told) == (True, False)


def test_the_arm_behind_the_shield_has_a_side_for_a_fighter_with_a_body():
    def pierced(**fields):
        defender = fighter(BROADSWORD, shield=SHIELD, **fields)
        return rule(fighter(SPEAR), defender, thrust("16 imp"), BLOCK, defense=12, overpenetration=1)

    after = pierced(body=BODY).defender
    assert (after.body_side, after.shield.hold, after.weapon.hold) == ("left", "unready", "ready")
    assert pierced().reminders == ("crippled_grip",)
