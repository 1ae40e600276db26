"""The rivals of Parry Threshold: margins (A2), thresholds (A3), and the book's shields and heavy weapons."""

from fractions import Fraction

import pytest

from sunder_rules import Layer, MissingFigureError, Rules, attack_threshold, defense_threshold, safety_limit
from tests.rules.builders import (
    AXE,
    BLOCK,
    BROADSWORD,
    CLOTH,
    DODGE,
    GREATSWORD,
    KNIFE,
    MAIL,
    MAUL,
    NONE,
    PLATE,
    SHIELD,
    SHORTSWORD,
    SPEAR,
    STAFF,
    fighter,
    parry,
    rolled,
    rule,
    swing,
    target,
    thrust,
)

MARGINS, BLADE, BOOK = ({"preset": name} for name in ("margins", "broken_blade", "book"))
BEARER = fighter(BROADSWORD, shield=SHIELD)


class TestMargins:
    def test_a_divisor_lowers_dr_before_the_margins_and_thrusts_count(self):
        outcome = rule(
            fighter(SPEAR), fighter(BROADSWORD), thrust("2d(2) imp"), parry(), MARGINS, defense=10, damage=9
        )
        assert (outcome.defender.weapon.injury, outcome.attacker.weapon.injury) == ((9 - 1) // 2, 9 - 6)

    @pytest.mark.parametrize(("attack", "defense", "basic"), [(4, 10, 12), (10, 4, 2), (4, 4, 7)])
    def test_criticals_set_the_damage_and_two_cancel(self, attack, defense, basic):
        outcome = rule(
            fighter(AXE), BEARER, swing(), BLOCK, MARGINS, attack=attack, defense=defense, damage=7
        )
        assert [step.figures["basic"] for step in outcome.steps if step.key.startswith("damage.")] == [basic]
        assert outcome.reminders == ()

    def test_an_undefended_critical_hit_does_its_most(self):
        assert (
            rule(fighter(AXE), fighter(), swing("1d cr"), NONE, MARGINS, attack=3, damage=1).defender.injury
            == 6
        )

    def test_a_critical_failure_leaves_either_sides_item_unready(self):
        assert (
            rule(fighter(AXE), BEARER, swing(), BLOCK, MARGINS, attack=18).attacker.weapon.hold == "unready"
        )
        assert (
            rule(fighter(AXE), BEARER, swing(), BLOCK, MARGINS, defense=18).defender.shield.hold == "unready"
        )

    def test_a_dodge_avoids_everything_even_when_db_saved_it(self):
        assert rolled(rule(fighter(MAUL), BEARER, swing(), DODGE, MARGINS, defense=12)) == [
            "attack",
            "defense",
        ]

    def test_a_cut_that_penetrates_and_a_barehanded_parry_both_knock_back(self):
        assert rule(fighter(AXE), fighter(), swing(), NONE, MARGINS, damage=8).defender.knockback == 1
        assert rule(fighter(AXE), fighter(), swing(), parry(), MARGINS, damage=8).defender.knockback == 1
        assert rule(fighter(SPEAR), BEARER, thrust(), BLOCK, MARGINS, damage=8).defender.knockback == 0

    def test_an_arrow_harms_the_shield_and_not_the_bow(self):
        outcome = rule(fighter(STAFF), BEARER, thrust(ranged=True), BLOCK, MARGINS, defense=12, damage=12)
        assert (outcome.defender.shield.injury, outcome.attacker.weapon.injury) == (6, 0)

    def test_the_limb_roll_is_at_minus_one_for_every_yard(self):
        rules = MARGINS | {"limb_roll": True}
        outcome = rule(fighter(MAUL), fighter(GREATSWORD), swing("3d cr"), parry(), rules, damage=16, limb=9)
        assert (target(outcome, "limb"), target(outcome, "stand")) == (8, 9)
        assert (outcome.defender.crippled, outcome.defender.weapon.hold) == ("arm", "dropped")


class TestArmorWear:
    def hit(self, damage, armor, attack=14, wear=True):
        rules = {"armor_wear": wear}
        return rule(
            fighter(MAUL),
            fighter(st=30, armor=armor),
            swing("3d cr"),
            NONE,
            rules,
            attack=attack,
            damage=damage,
        ).defender

    def test_damage_over_dr_less_the_margin_scores_wear_up_to_the_layers_dr(self):
        scored = [
            self.hit(damage, (PLATE,), attack).armor_wear
            for damage, attack in ((6, 14), (6, 11), (8, 14), (18, 14))
        ]
        assert scored == [0, 3, 2, 6]

    def test_ten_wear_costs_one_dr_and_only_under_the_switch(self):
        worn = (PLATE._replace(wear=25),)
        assert (self.hit(8, worn).injury, self.hit(8, worn, wear=False).injury) == (4, 2)
        assert self.hit(18, worn, wear=False).armor_wear == 0

    def test_it_falls_on_the_outermost_worn_layer_with_dr_left(self):
        assert self.hit(18, (Layer("natural", 2), Layer("leather", 1, wear=10), PLATE)).worn_layer == 2


class TestBrokenBlade:
    @pytest.mark.parametrize(
        ("method", "ratings"), [("half_hp", [5, 8, 10, 12]), ("basic_lift", [4, 8, 11, 14])]
    )
    def test_a_shields_st_comes_from_its_weight(self, method, ratings):
        shields = [SHIELD._replace(weight=Fraction(pounds), hp=60) for pounds in (2, 8, 15, 25)]
        assert [defense_threshold(shield, Rules(shield_st=method)) for shield in shields] == ratings

    def test_only_a_shield_with_metal_attacks_at_half_as_much_again(self):
        shields = [SHIELD, *(SHIELD._replace(**{build: True}) for build in ("rimmed", "reinforced", "metal"))]
        assert [attack_threshold(item, Rules()) for item in (*shields, AXE)] == [10, 15, 15, 15, 16]

    def test_the_safety_limit_is_the_dice_that_cannot_pass_the_threshold(self):
        assert [[str(dice) for dice in safety_limit(st)] for st in (10, 12, 4)] == [
            ["2d-2", "1d+4"],
            ["2d"],
            ["1d-2"],
        ]

    @pytest.mark.parametrize(
        ("roll", "state", "result"),
        [(11, "sound", "defended"), (15, "broken", "defended"), (16, "destroyed", "hit")],
    )
    def test_failure_breaks_and_failure_by_five_destroys_with_no_hp_lost(self, roll, state, result):
        outcome = rule(
            fighter(MAUL), BEARER, thrust("3d cr"), parry(), BLADE, damage=16, defender__weapon__break=roll
        )
        assert (outcome.defender.weapon.state, outcome.defender.weapon.injury, outcome.result) == (
            state,
            0,
            result,
        )

    @pytest.mark.parametrize(
        ("defender", "defense", "expected"),
        [
            (fighter(), NONE, 13),
            (fighter(armor=(CLOTH,)), NONE, 13),
            (fighter(armor=(Layer("leather", 3),)), NONE, 12),
            (fighter(armor=(MAIL,)), NONE, 11),
            (fighter(MAUL), parry(), 13),
            (fighter(shield=SHIELD), BLOCK, 12),
            (fighter(shield=SHIELD._replace(rimmed=True)), BLOCK, 11),
        ],
    )
    def test_the_attacking_weapon_rolls_at_a_penalty_for_a_hard_surface(self, defender, defense, expected):
        outcome = rule(fighter(BROADSWORD), defender, swing("3d cut"), defense, BLADE, damage=17)
        assert target(outcome, "attacker.weapon.break") == expected

    def test_a_bash_strains_the_parrying_weapon_and_a_plain_shield(self):
        outcome = rule(
            BEARER, fighter(SHORTSWORD), thrust("2d cr", using="shield"), parry(), BLADE, damage=12
        )
        assert (target(outcome, "defender.weapon.break"), target(outcome, "attacker.shield.break")) == (
            12,
            13,
        )

    def test_every_default_is_a_setting(self):
        rules = BLADE | {"failure_increment": 1, "break_bonus": 0, "destroy_margin": 1}
        outcome = rule(
            fighter(MAUL), BEARER, swing("3d cr"), BLOCK, rules, damage=13, defender__shield__break=10
        )
        assert (target(outcome, "defender.shield.break"), outcome.defender.shield.state) == (9, "destroyed")

    def test_a_weapon_with_no_st_is_named(self):
        with pytest.raises(MissingFigureError, match=r"defender\.weapon\.min_st"):
            rule(fighter(AXE), fighter(AXE._replace(min_st=None)), swing(), parry(), BLADE)


class TestDamageToShields:
    def test_db_that_saves_a_parry_puts_the_blow_on_the_shield_and_not_the_weapon(self):
        def lost(roll, rules=None, **fields):
            after = rule(
                fighter(MAUL), BEARER, swing("2d cr"), parry(**fields), rules, defense=roll, damage=7
            ).defender
            return after.shield.injury, after.weapon.injury

        assert (lost(11), lost(10)) == ((3, 0), (0, 1))
        assert lost(11, shield_counts=False) == lost(11, {"shields": "off"}) == (0, 1)

    @pytest.mark.parametrize(("face", "location", "injury"), [(2, "arm", 3), (3, "vitals", 9)])
    def test_damage_over_cover_dr_reaches_the_arm_or_the_place_aimed_at(self, face, location, injury):
        arrow = thrust(ranged=True, location="vitals")
        outcome = rule(fighter(), BEARER, arrow, BLOCK, defense=12, damage=12, overpenetration=face)
        assert (outcome.result, outcome.defender.shield.injury) == ("defended", 4)
        assert (outcome.defender.location, outcome.defender.injury) == (location, injury)

    def test_the_shield_arm_has_its_own_armor(self):
        defender = BEARER._replace(armor=(PLATE,), arm_armor=())
        injuries = [
            rule(
                fighter(), defender, thrust(), BLOCK, defense=12, damage=12, overpenetration=face
            ).defender.injury
            for face in (1, 6)
        ]
        assert injuries == [3, 0]

    def test_the_bearer_is_pushed_by_a_crush_or_by_a_cut_that_the_shield_stops(self):
        def pushed(text, shield):
            return rule(
                fighter(AXE), fighter(shield=shield), swing(text), BLOCK, defense=12, damage=8
            ).defender.knockback

        assert [
            pushed("2d cr", SHIELD),
            pushed("2d cut", SHIELD),
            pushed("2d cut", SHIELD._replace(dr=8)),
        ] == [1, 0, 1]

    def test_a_destroyed_shield_lets_the_whole_blow_through(self):
        defender = fighter(shield=SHIELD._replace(lost=36))
        outcome = rule(
            fighter(MAUL), defender, swing("2d cr"), BLOCK, defense=12, damage=8, defender__shield__destroy=13
        )
        assert (outcome.result, outcome.defender.injury, outcome.defender.knockback) == ("hit", 8, 1)


class TestParryingHeavyWeapons:
    def breaking_faces(self, attacker, defender, attack=None, defense=None, rules=BOOK):
        outcomes = [
            rule(attacker, defender, attack or swing(), defense or parry(), rules, heavy=face)
            for face in range(1, 7)
        ]
        return sum(outcome.defender.weapon.state == "broken" for outcome in outcomes)

    @pytest.mark.parametrize(("quality", "faces"), [("cheap", 4), ("good", 2), ("fine", 1), ("very_fine", 0)])
    def test_three_times_the_weight_breaks_on_two_faces_give_or_take_quality(self, quality, faces):
        assert self.breaking_faces(fighter(MAUL), fighter(AXE._replace(quality=quality))) == faces

    def test_less_than_three_times_never_breaks_even_a_cheap_weapon(self):
        assert self.breaking_faces(fighter(GREATSWORD), fighter(BROADSWORD._replace(quality="cheap"))) == 0

    def test_a_shield_bash_threatens_a_third_of_the_shields_weight(self):
        assert self.breaking_faces(BEARER, fighter(AXE), thrust("1d cr", using="shield")) == 2

    def test_a_limb_weighs_a_tenth_of_st_or_with_heavy_limbs_a_twentieth_of_basic_lift(self):
        ogre, heavy = fighter(st=23), BOOK | {"heavy_limbs": True}
        assert [self.breaking_faces(ogre, fighter(KNIFE), rules=rules) for rules in (BOOK, heavy)] == [0, 4]
        assert self.breaking_faces(fighter(st=12), fighter(AXE), thrust(slam=True)) == 2

    def test_a_cross_parry_sums_weights_and_the_lighter_breaks(self):
        defender = fighter(BROADSWORD, second_weapon=KNIFE)
        after = rule(fighter(MAUL), defender, swing(), parry(kind="cross_parry"), BOOK, heavy=2).defender
        assert (after.weapon.state, after.second_weapon.state) == ("sound", "broken")

    def test_odds_past_six_in_six_fail_the_parry(self):
        outcome = rule(fighter(MAUL), fighter(KNIFE), swing(), parry(), BOOK, damage=3)
        assert (outcome.result, outcome.defender.weapon.state) == ("hit", "broken")

    def test_more_than_basic_lift_cannot_be_parried_and_only_by_the_book(self):
        giant = fighter(MAUL._replace(weight=Fraction(21)))
        swept = rule(giant, fighter(MAUL), swing(), parry(), BOOK, damage=3)
        assert (swept.result, swept.defender.weapon.hold) == ("hit", "dropped")
        assert rule(giant, fighter(), swing(), parry(), BOOK, damage=3).defender.knockback == 1
        assert rule(giant, fighter(MAUL, grip="two_hands"), swing(), parry(), BOOK).result == "defended"
        assert rule(giant, fighter(MAUL), swing(), parry()).result == "defended"
