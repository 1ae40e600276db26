"""Follow-up and linked damage (B381), and the damage strings that carry them."""

import pytest

from sunder_rules import Damage, DamageError, Exchange, FixedDice, Layer, Rules, resolve
from tests.rules.builders import (
    BLOCK,
    MAIL,
    PLATE,
    SHIELD,
    SPEAR,
    at,
    fighter,
    hit,
    rolled,
    rule,
    target,
    thrust,
)


def both(outcome):
    return outcome.defender.injury, outcome.defender.follow_up_injury


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("1d cut, 2 burn", "1d cut, 2 burn"),
        ("1d+1 (2) pi+ + 1d-1 tox", "1d+1(2) pi+, 1d-1 tox"),
        ("2d imp,Follow-Up 1d fat", "2d imp, 1d fat"),
        ("6d (10) cr ex, linked 3d burn", "6d(10) cr ex, 3d burn linked"),
        ("2d (0,5) cut", "2d(0.5) cut"),
        ("3d+1 (+2 per die) cut", "3d+7 cut"),
        ("2d cr (-1/die)", "2d-2 cr"),
    ],
)
def test_a_damage_string_is_read_with_what_it_carries(text, written):
    assert (str(Damage.parse(text)), Damage.parse(written)) == (written, Damage.parse(text))


def test_what_follows_a_comma_and_is_no_damage_is_named_as_unknown():
    assert Damage.parse("1d cut dkb, 2 holy").unknown_words == ("2", "holy")


def test_a_fifth_follow_up_is_refused():
    with pytest.raises(DamageError, match="5 follow-ups"):
        Damage.parse(", ".join(["1 tox"] * 6))


@pytest.mark.parametrize(
    ("carrier", "venom", "flame"),
    [("4 cut", (0, 0), (0, 2)), ("12 cut", (8, 0), (8, 2)), ("13 cut", (13, 6), (13, 6))],
    ids=["stopped", "converted", "through"],
)
def test_venom_needs_an_open_wound_and_flame_otherwise_meets_dr(carrier, venom, flame):
    assert [both(hit(f"{carrier}, 6 {kind}", MAIL)) for kind in ("tox", "burn")] == [venom, flame]


def test_a_follow_up_that_is_wasted_is_not_rolled():
    assert rolled(hit("4 cut, 1d tox, 1d fat", MAIL)) == ["attack"]


def test_a_flame_on_the_outside_meets_the_dr_of_the_place_and_wounds_as_at_the_torso():
    assert both(hit("8 cut, 11 burn", PLATE, attack={"location": "skull"})) == (0, 11 - 8)


def test_a_follow_up_escapes_a_limbs_cap_and_cripples_nothing():
    after = at("hand", "1 imp, 9 burn").defender
    assert (after.follow_up_injury, after.crippled, after.major_wound) == (9, None, True)


def test_two_wounds_share_their_shock_and_are_not_a_major_wound_together():
    after = hit("2 pi, 5 tox", current_hp=10).defender
    assert (after.shock, after.major_wound, after.hp, after.reeling) == (4, False, 3, True)


def test_a_major_follow_up_takes_no_penalty_for_its_carriers_location():
    assert target(at("face", "1 pi, 6 tox"), "knockdown") == 10


def test_a_follow_up_is_not_multiplied_halved_or_typed_over_and_does_not_push():
    attack = {"multiplier": 4, "half_damage": True, "extra_wounding": 1, "pool": "other"}
    after = hit("2 pi, 9 cr", attack=attack).defender
    assert (after.injury, after.follow_up_injury, after.hp_lost, after.knockback) == (8, 9, 9, 0)


def test_a_follow_up_takes_its_own_wounding_traits_and_diffuse_cap():
    assert both(hit("1 pi, 4 cut", vulnerability=(("cut", 3),), damage_reduction=2)) == (1, 9)
    assert both(hit("9 pi, 9 burn", tolerance="diffuse")) == (1, 2)


def test_a_carrier_that_does_no_wounding_still_carries():
    assert both(hit("7 pi nw, 3 tox", PLATE)) == (0, 3)


def test_several_follow_ups_each_have_a_roll_and_a_pool():
    after = hit("1 pi, 1d tox, 1d fat", dice={"follow_up": [2, 5]}).defender
    assert (after.follow_up_injury, after.hp_lost, after.fp_lost) == (7, 3, 5)


def test_each_hit_of_a_burst_carries_its_own():
    dice = {"damage": [7, 3, 8], "follow_up": [2, 5]}
    assert both(hit("2d pi, 1d tox", PLATE, attack={"hit_count": 3}, dice=dice)) == (1 + 2, 2 + 5)


@pytest.mark.parametrize(("carrier", "injury"), [("1 pi", 0), ("7 pi", 1)])
def test_linked_damage_meets_dr_whatever_the_other_did(carrier, injury):
    assert both(hit(f"{carrier}, linked 9 tox", PLATE)) == (injury, 3)


def test_linked_damage_has_its_own_divisor_edge_protection_and_location():
    assert both(hit("1 cr, linked 9(2) burn", PLATE)) == (0, 6)
    assert both(hit("1 cr, linked 12 cut", MAIL)) == (0, 8)
    after = at("arm", "1 cr, linked 9 burn").defender
    assert (after.follow_up_injury, after.crippled) == (6, "arm")


def test_linked_damage_is_weakened_by_distance():
    assert both(hit("12 cr, linked 18(5) burn", Layer("plate", 2), attack={"explosion": 1})) == (2, 4)
    assert both(hit("4 pi, linked 6 burn", attack={"half_damage": True})) == (2, 3)


@pytest.mark.parametrize(
    ("damage", "armor", "expected"),
    [(9, (), (0, 0)), (12, (), (6, 4)), (12, (PLATE,), (0, 0)), (15, (MAIL,), (2, 0))],
    ids=["the shield stops it", "through", "the armor stops it", "converted"],
)
def test_behind_a_shield_a_follow_up_goes_in_only_with_its_carrier(damage, armor, expected):
    # The shield's cover DR is 9.
    defender = fighter(shield=SHIELD, armor=armor)
    outcome = rule(
        fighter(SPEAR), defender, thrust(f"{damage} imp, 4 tox"), BLOCK, defense=12, overpenetration=6
    )
    assert (outcome.result, both(outcome)) == ("defended", expected)


def test_the_carriers_wound_stands_while_the_follow_up_waits_and_the_rolls_wait_for_both():
    exchange = Exchange(fighter(), fighter(current_hp=10), thrust("6 pi, 1d tox", skill=None))
    outcome = resolve(exchange, Rules(), FixedDice({}))
    assert (outcome.defender.hp, [request.name for request in outcome.waiting]) == (4, ["follow_up"])


@pytest.mark.parametrize("text", ["2d cut inc2, 1d burn", "2d(0,5) cut inc2 , 1d burn"])
def test_a_follow_up_is_read_after_a_word_that_ends_in_a_digit(text):
    damage = Damage.parse(text)
    assert (damage.words, damage.follow_ups) == (("inc2",), (Damage.parse("1d burn"),))


def test_a_word_that_only_begins_like_a_divisor_leaves_the_follow_up_whole():
    assert Damage.parse("2d cut, 1d burn (2)nd").follow_ups[0].words == ("(2)nd",)
