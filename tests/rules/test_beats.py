"""Beats (A5), and the book's strikes at a weapon."""

import pytest

from sunder_rules import MissingFigureError
from tests.rules.builders import (
    AXE,
    BLOCK,
    BROADSWORD,
    DODGE,
    GREATSWORD,
    NONE,
    SHIELD,
    WHIP,
    fighter,
    parry,
    rolled,
    rule,
    swing,
    target,
    thrust,
)

SWORDSMAN = fighter(BROADSWORD, 13, shield=SHIELD, dx=11, skill=12)
BEAT = swing("3d cut", kind="beat")


def formula(outcome, name):
    return next(str(roll.formula) for roll in outcome.rolls if roll.name == name)


@pytest.mark.parametrize(("defense", "penalty"), [(5, 0), (9, 4), (12, 7), (18, 12)])
def test_the_parrys_margin_adds_to_a_resistance_that_is_never_below_0(defense, penalty):
    outcome = rule(SWORDSMAN, SWORDSMAN, BEAT, parry(9), defense=defense, damage=12, resist=8)
    assert (outcome.defender.penalty, outcome.result) == (penalty, "hit" if penalty else "defended")
    assert (outcome.threshold, outcome.defender.shield.injury, outcome.defender.weapon.injury) == (None, 0, 0)


def test_with_no_defense_the_resistance_stands_alone_and_a_dodge_avoids_the_beat():
    assert rule(SWORDSMAN, SWORDSMAN, BEAT, damage=12, resist=8).defender.penalty == 4
    assert rolled(rule(SWORDSMAN, SWORDSMAN, BEAT, DODGE)) == ["attack", "defense"]


def test_the_penalty_binds_the_beaten_item_or_with_the_switch_every_defense():
    outcomes = [rule(SWORDSMAN, SWORDSMAN, BEAT, NONE, rules) for rules in ({}, {"beat_all_defenses": True})]
    assert [outcome.defender.penalty_on for outcome in outcomes] == ["weapon", "all"]


@pytest.mark.parametrize(("damage", "hold"), [(16, "ready"), (17, "dropped")])
def test_two_hands_hold_against_a_beat_up_to_full_st(damage, hold):
    outcome = rule(SWORDSMAN, SWORDSMAN._replace(grip="two_hands"), BEAT, damage=damage, resist=3)
    assert outcome.defender.weapon.hold == hold


@pytest.mark.parametrize(("buckler", "hold"), [(False, "ready"), (True, "dropped")])
def test_only_a_buckler_can_be_beaten_from_the_hand(buckler, hold):
    defender = SWORDSMAN._replace(shield=SHIELD._replace(buckler=buckler))
    assert (
        rule(SWORDSMAN, defender, BEAT._replace(at="shield"), damage=18, resist=4).defender.shield.hold
        == hold
    )


def test_a_shield_beats_with_the_same_dice_that_it_resists_with():
    assert (
        formula(rule(SWORDSMAN, SWORDSMAN, thrust("1d cr", kind="beat", using="shield")), "damage") == "3d+1"
    )


def test_trained_st_helps_both_sides():
    master = SWORDSMAN._replace(skill=24)
    assert formula(rule(SWORDSMAN, master, BEAT, NONE, {"trained_st": True}), "resist") == "2d+2"
    assert rule(master, SWORDSMAN, BEAT, NONE, {"trained_st": True}, damage=9, resist=8).defender.penalty == 4


def test_a_beat_damages_the_weapon_only_under_its_switch():
    outcome = rule(SWORDSMAN, SWORDSMAN, BEAT, NONE, {"beat_damages_weapon": True}, damage=10, resist=13)
    assert (outcome.defender.penalty, outcome.defender.weapon.injury) == (0, 6)


@pytest.mark.parametrize(
    ("defender", "attack", "rules", "field"),
    [
        (fighter(AXE._replace(min_st=None)), BEAT, {}, "defender.weapon.min_st"),
        (fighter(AXE), BEAT, {"trained_st": True}, "defender.skill"),
        (fighter(AXE), swing(kind="disarm"), {}, "defender.skill"),
        (fighter(), BEAT, {}, "defender.weapon"),
    ],
)
def test_a_missing_figure_is_named(defender, attack, rules, field):
    with pytest.raises(MissingFigureError) as raised:
        rule(SWORDSMAN, defender, attack, NONE, rules)
    assert raised.value.field == field


def test_a_sunder_damages_the_weapon_and_not_its_owner():
    outcome = rule(SWORDSMAN, SWORDSMAN, swing(kind="sunder"), parry(), defense=13, damage=10)
    assert (outcome.result, outcome.defender.weapon.injury, outcome.defender.injury) == ("hit", 6, 0)


def test_a_shield_can_neither_block_for_a_weapon_nor_be_hit_in_its_place():
    assert rule(SWORDSMAN, SWORDSMAN, swing(kind="sunder"), BLOCK, damage=10).result == "hit"
    assert rule(SWORDSMAN, SWORDSMAN, swing(kind="sunder"), DODGE, defense=12).defender.shield.injury == 0


@pytest.mark.parametrize(
    ("roll", "hold", "flung", "result"),
    [
        (11, "dropped", 1, "hit"),
        (10, "unready", 0, "hit"),
        (8, "unready", 0, "hit"),
        (7, "ready", 0, "defended"),
    ],
)
def test_a_disarm_is_a_quick_contest(roll, hold, flung, result):
    outcome = rule(SWORDSMAN, SWORDSMAN, swing(kind="disarm"), attacker__contest=10, defender__contest=roll)
    assert (outcome.defender.weapon.hold, outcome.defender.weapon.flung, outcome.result) == (
        hold,
        flung,
        result,
    )


def test_the_contest_counts_techniques_st_a_whip_and_two_hands():
    attacker = fighter(WHIP, skill=12, disarming=14)
    defender = fighter(GREATSWORD, 13, skill=12, retain_weapon=13, grip="two_hands")
    outcome = rule(attacker, defender, swing(kind="disarm"))
    assert (target(outcome, "attacker.contest"), target(outcome, "defender.contest")) == (16, 18)


def test_a_disarmer_who_fails_critically_drops_his_own_weapon():
    outcome = rule(SWORDSMAN, SWORDSMAN, swing(kind="disarm"), attacker__contest=18)
    assert (outcome.attacker.weapon.hold, outcome.defender.weapon.hold) == ("dropped", "ready")
