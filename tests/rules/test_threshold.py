"""A1: Parry Threshold and its options, beyond the article's own examples."""

import pytest

from sunder_rules import Exchange, FixedDice, Layer, MissingFigureError, Rules, resolve
from tests.rules.builders import (
    AXE,
    BROADSWORD,
    CLAWS,
    CLOTH,
    FLAIL,
    KNIFE,
    MAUL,
    NONE,
    PLATE,
    SHIELD,
    SHORTSWORD,
    SPEAR,
    STAFF,
    WHIP,
    clash,
    fighter,
    parry,
    rolled,
    rule,
    swing,
    target,
    thrust,
)

OGRE = fighter(MAUL, 19)


@pytest.mark.parametrize(("roll", "hp"), [(14, 9), (7, 9), (6, 11)])
def test_the_band_runs_from_a_margin_of_0_to_the_threshold_inclusive(roll, hp):
    outcome = rule(OGRE, fighter(BROADSWORD), swing("2d cr"), parry(14), defense=roll, damage=8)
    assert (outcome.threshold, outcome.defender.weapon.hp) == (7, hp)


def test_a_critical_parry_is_clean_and_rolls_no_damage():
    outcome = rule(OGRE, fighter(BROADSWORD), swing("2d cr"), parry(5), defense=4)
    assert (rolled(outcome), outcome.reminders) == (["attack", "defense"], ("critical_defense",))


def test_a_critical_hit_allows_no_defense():
    outcome = rule(OGRE, fighter(BROADSWORD), swing("1d cr"), parry(), attack=4, damage=2)
    assert (outcome.result, rolled(outcome), outcome.reminders) == (
        "hit",
        ["attack", "damage"],
        ("critical_hit",),
    )


def test_an_attack_below_skill_3_misses_with_no_roll():
    outcome = rule(OGRE, fighter(), swing(skill=2))
    assert (outcome.result, outcome.rolls) == ("missed", ())


@pytest.mark.parametrize("weapon", [None, CLAWS, BROADSWORD._replace(state="destroyed")])
def test_a_parry_with_no_weapon_has_no_threshold(weapon):
    outcome = rule(OGRE, fighter(weapon), swing(), parry(), defense=12)
    assert (outcome.result, outcome.threshold, rolled(outcome)) == ("defended", None, ["attack", "defense"])


def test_the_threshold_uses_striking_st():
    assert rule(fighter(AXE, striking_st=16), fighter(AXE), swing(), parry()).threshold == 3


@pytest.mark.parametrize(
    ("grip", "kind", "expected"),
    [
        ("one_hand", "parry", 9),
        ("two_hands", "parry", 11),
        ("one_hand", "supported_parry", 11),
        ("defensive", "supported_parry", 12),
    ],
)
def test_a_second_hand_helps_the_grip_roll(grip, kind, expected):
    outcome = rule(OGRE, fighter(BROADSWORD, grip=grip), swing(), parry(kind=kind), defense=12, damage=7)
    assert target(outcome, "grip") == expected


@pytest.mark.parametrize(
    ("roll", "hold"),
    [(6, "ready"), (7, "unready"), (9, "unready"), (10, "dropped"), ("pass", "ready"), ("fail", "dropped")],
)
def test_the_grip_is_firm_only_by_3_or_more(roll, hold):
    outcome = rule(OGRE, fighter(BROADSWORD), swing(), parry(), defense=12, damage=7, grip=roll)
    assert outcome.defender.weapon.hold == hold


def test_lost_hp_is_settled_while_the_grip_roll_waits():
    exchange = Exchange(OGRE, fighter(BROADSWORD), swing("2d cr"), parry())
    outcome = resolve(exchange, Rules(), FixedDice({"attack": 10, "defense": 12, "damage": 9}))
    assert (outcome.result, outcome.defender.weapon.hp) == ("defended", 8)
    assert [(request.name, request.side, request.target) for request in outcome.waiting] == [
        ("grip", "defender", 8)
    ]


def test_independent_rolls_wait_side_by_side():
    exchange = Exchange(fighter(AXE), fighter(BROADSWORD), swing(), clash())
    outcome = resolve(exchange, Rules(), FixedDice({"attack": 10, "defense": 12, "clash": 9, "damage": 5}))
    assert [request.name for request in outcome.waiting] == ["grip", "clash_damage"]


def test_a_staff_passes_on_knockback_from_a_cut_unless_it_breaks():
    def pushed(staff, **dice):
        return rule(OGRE, fighter(staff), swing(), parry(), defense=12, damage=9, **dice).defender.knockback

    assert (pushed(STAFF), pushed(BROADSWORD)) == (1, 0)
    assert pushed(STAFF._replace(lost=8), defender__weapon__break=15) == 0


def test_a_cross_parry_passes_the_excess_to_the_heavier_weapon():
    defender = fighter(BROADSWORD, second_weapon=KNIFE)
    outcome = rule(OGRE, defender, swing("4d cr"), parry(kind="cross_parry"), defense=12, damage=23)
    assert (outcome.defender.second_weapon.hp, outcome.defender.weapon.hp) == (0, 8)
    assert target(outcome, "grip") == 10 + 2 + 2 - 11


@pytest.mark.parametrize(("face", "hps"), [(3, (8, 10)), (4, (10, 8))])
def test_a_die_picks_between_crossed_weapons_of_one_weight(face, hps):
    defender = fighter(SHORTSWORD, second_weapon=SHORTSWORD)
    after = rule(
        OGRE, defender, swing("2d cr"), parry(kind="cross_parry"), defense=12, damage=8, cross=face
    ).defender
    assert (after.weapon.hp, after.second_weapon.hp) == hps


def test_when_one_crossed_weapon_is_destroyed_a_knockdown_still_drops_the_other():
    defender = fighter(BROADSWORD._replace(lost=20), second_weapon=KNIFE)
    dice = {"defense": 12, "damage": 24, "defender__weapon__destroy": 16, "knockdown": 12}
    after = rule(OGRE, defender, swing("4d cr"), parry(kind="cross_parry"), **dice).defender
    assert (after.weapon.state, after.weapon.hold, after.second_weapon.hold) == (
        "destroyed",
        "ready",
        "dropped",
    )


def test_a_flail_is_an_ordinary_weapon_with_the_switch_off():
    outcome = rule(
        OGRE, fighter(FLAIL), swing("2d cr"), parry(), {"flexible_weapons": False}, defense=12, damage=12
    )
    assert (outcome.defender.weapon.dr, outcome.defender.weapon.hp) == (4, 6)


class TestBreakingOnAnAttack:
    def lost(self, weapon, armor, damage, text="2d imp", st=10, rules=None):
        defender = fighter(st=st, armor=armor)
        return rule(
            fighter(weapon), defender, thrust(text), NONE, rules, damage=damage
        ).attacker.weapon.injury

    def test_damage_equal_to_dr_is_the_worst_case_and_one_more_is_harmless(self):
        assert [self.lost(SPEAR, (PLATE,), damage) for damage in (6, 7)] == [2, 0]

    def test_only_rigid_dr_above_the_weapons_own_counts(self):
        assert self.lost(SPEAR, (Layer("mail", 8, flexible=True),), 6) == 0
        assert self.lost(BROADSWORD, (PLATE,), 6) == 0
        assert self.lost(SPEAR, (PLATE, CLOTH), 9) == 2

    def test_knockback_spares_the_weapon(self):
        assert [self.lost(MAUL, (Layer("plate", 9),), 8, "2d cr", st) for st in (10, 11)] == [0, 4]

    def test_a_flail_takes_half_and_a_whip_nothing(self):
        armor = (Layer("plate", 20),)
        assert [self.lost(weapon, armor, 15, "3d cr", 30) for weapon in (FLAIL, WHIP)] == [1, 0]

    def test_it_can_be_switched_off(self):
        assert self.lost(SPEAR, (PLATE,), 6, rules={"attack_breakage": False}) == 0

    def test_a_harder_parrying_weapon_counts_as_rigid_dr(self):
        def lost(guard, attack, roll):
            return rule(
                fighter(AXE), fighter(guard), attack, parry(), defense=roll, damage=6
            ).attacker.weapon.injury

        assert lost(BROADSWORD, swing(), 12) == 2
        assert [lost(BROADSWORD, swing(), 8), lost(BROADSWORD, thrust(), 12), lost(FLAIL, swing(), 12)] == [
            0,
            0,
            0,
        ]

    def test_a_missile_takes_nothing_back_to_the_bow(self):
        outcome = rule(fighter(STAFF), fighter(armor=(PLATE,)), thrust(ranged=True), damage=6)
        assert outcome.attacker.weapon.injury == 0


class TestClashingParry:
    def test_past_the_threshold_only_the_attackers_weapon_is_hurt_and_with_no_bonus(self):
        outcome = rule(fighter(AXE), fighter(BROADSWORD), swing(), clash(), defense=8, clash_damage=8)
        assert (outcome.attacker.weapon.injury, outcome.defender.weapon.injury) == (6, 0)
        assert "damage" not in rolled(outcome)

    def test_a_missed_strike_leaves_an_ordinary_parry(self):
        outcome = rule(fighter(AXE), fighter(BROADSWORD), swing(), clash(), defense=12, clash=15, damage=8)
        assert (outcome.attacker.weapon.injury, outcome.defender.weapon.injury) == (0, 3)

    def test_the_bonus_is_one_per_die_and_counts_in_the_grip_roll(self):
        outcome = rule(
            fighter(AXE), fighter(BROADSWORD), swing("4d cr"), clash(), defense=12, damage=6, clash_damage=2
        )
        assert (outcome.defender.weapon.injury, target(outcome, "grip")) == (4, 7)

    @pytest.mark.parametrize(("choice", "injuries"), [("target", (12, 0)), ("weapon", (0, 3))])
    def test_after_a_failure_the_attacker_picks_his_target(self, choice, injuries):
        outcome = rule(
            fighter(AXE), fighter(BROADSWORD), swing(on_failed_clash=choice), clash(), defense=13, damage=8
        )
        assert (outcome.result, outcome.defender.injury, outcome.defender.weapon.injury) == ("hit", *injuries)

    def test_a_flexible_weapon_clashes_for_half(self):
        outcome = rule(fighter(SPEAR), fighter(FLAIL), thrust(), clash("3d cr"), defense=12, clash_damage=13)
        assert outcome.attacker.weapon.injury == 2

    @pytest.mark.parametrize(
        ("impale", "injury", "points", "stuck"), [(False, 6, 1, False), (True, 3, 10, True)]
    )
    def test_a_pick_crushes_a_shield_or_sticks_in_it(self, impale, injury, points, stuck):
        bash, defense = thrust("1d cr", using="shield"), clash("2d imp", impale_shield=impale)
        outcome = rule(
            fighter(shield=SHIELD), fighter(AXE), bash, defense, {"grappling_bind": True}, clash_damage=10
        )
        assert (target(outcome, "clash"), outcome.attacker.shield.injury) == (14, injury)
        assert (outcome.defender.control_points, outcome.defender.weapon.stuck) == (points, stuck)

    def test_there_is_no_bind_without_the_switch_or_either_weapon(self):
        def points(weapon=AXE, binding=True, **dice):
            rules = {"grappling_bind": binding}
            dice = {"defense": 12, "damage": 4, "clash_damage": 6} | dice
            return rule(
                fighter(weapon), fighter(BROADSWORD), swing(), clash(), rules, **dice
            ).defender.control_points

        assert (points(), points(binding=False), points(grip=16)) == (1, 0, 0)
        assert points(AXE._replace(lost=20), attacker__weapon__destroy=16) == 0

    def test_a_missing_figure_is_named(self):
        with pytest.raises(MissingFigureError, match=r"defense\.damage"):
            rule(fighter(AXE), fighter(AXE), swing(), clash()._replace(damage=None))
