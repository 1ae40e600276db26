"""Each control of Game Aid's damage dialog, on the card and by command."""

import pytest

from tests.bridge.table.game import ANN, Game, fp, text_of, wear
from tests.bridge.wounds.support import hurt


@pytest.mark.parametrize(
    ("total", "kind", "label", "value", "injury"),
    [
        (6, "cr", "Damage", "9", 7),
        (6, "cr", "DR", "5", 1),
        (6, "cr", "DR", "0", 6),
        (6, "cr", "Type", "imp", 8),
        (6, "cr", "Armor divisor", "2", 5),
        (6, "cr", "Armor divisor", "0.5", 2),
        (6, "cr", "Armor divisor", "ignores", 6),
        (6, "cut", "Wounding x", "1", 4),
        (6, "cut", "Added to wounding", "0,5", 8),
        (6, "cr", "Multiply damage by", "x2", 10),
        (6, "cr", "Modifiers", "nw", 0),
        (9, "pi", "Beyond 1/2D", None, 2),
        (3, "pi", "Shotgun at close range", "9", 4),
        (24, "burn", "Yards from blast", "2", 3),
        (5, "cr", "Times to apply", "3", 9),
        (6, "cr", "Vulnerability x", "3", 12),
        (8, "cr", "Damage Reduction", "2", 3),
        (8, "pi", "Injury Tolerance", "unliving", 2),
        (8, "cr", "Injury Tolerance", "diffuse", 2),
        (2, "cr", "Set blunt trauma at", "1", 1),
        (6, "cut", "No arithmetic", None, 6),
        (6, "burn", "Hit location", "large_area", 5),
        (6, "imp", "Follow-up", "2 tox", 10),
    ],
)
def test_a_control_on_the_card_changes_the_wound_that_is_then_applied(
    game, orc, total, kind, label, value, injury
):
    game.strike(orc, total, kind)
    game.click(label, value=value)
    assert orc.hp == 15
    game.say("apply #1")
    assert 15 - orc.hp == injury


def test_hardened_armor_takes_a_step_off_a_divisor(game, orc):
    game.strike(orc, 4, divisor=2.0)
    assert "take 3 injury" in game.gm_sees()
    assert "take 2 injury" in game.click("Hardened", value="1")


def test_blunt_trauma_needs_flexible_armor_and_its_switch(game, orc):
    game.strike(orc, 10)
    game.say("wound dr 12")
    game.say("wound flexible no")
    assert "does no injury" in game.gm_sees()
    assert "take 2 injury (blunt" in game.click("Flexible armor")
    assert "does no injury" in game.click("Blunt trauma")


def test_wounding_by_location_can_be_turned_off_for_one_hit(game, orc):
    game.strike(orc, 12, "imp", location="Right Arm")
    assert "take 8 injury" in game.gm_sees()
    assert "take 20 injury" in game.click("Wounding by location")


def test_the_house_rules_still_apply_to_a_dr_that_the_gm_has_set(game):
    game.configure(switches={})
    game.strike(game.knight, 14, "cut")
    assert "take 15 injury (cut)" in game.gm_sees()
    assert "take 9 injury (blunt" in game.say("wound dr 5")


def test_a_blast_a_shotgun_and_half_damage_exclude_one_another(game, orc):
    game.strike(orc, 12, "pi")
    game.say("wound explosion 2")
    assert "take 4 injury" in game.say("wound half damage")


@pytest.mark.parametrize("line", ["wound dr default", "wound reset"])
def test_an_adjustment_can_be_taken_back_even_after_apply(game, orc, line):
    game.strike(orc, 6)
    game.say("wound dr 0")
    game.click("Apply")
    assert orc.hp == 9
    game.say(line)
    assert orc.hp == 11


def test_the_gm_can_stun_or_fell_a_fighter_whatever_was_rolled(game, orc):
    game.strike(orc, 3)
    game.click("Stunned")
    game.click("Prone")
    assert not orc.actor.statuses
    game.click("Apply")
    assert orc.actor.statuses == {"stun", "prone", "shock1"}
    game.click("Stunned")
    assert orc.actor.statuses == {"prone", "shock1"}


def test_a_wound_that_is_being_adjusted_is_not_applied_by_itself(game, orc):
    game.configure(auto_injury=True)
    game.strike(orc, 1)
    game.say("wound dr 0")
    assert orc.hp == 15


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("wound hardened 7", "Hardened takes a whole number from 0 to 6, not “7”"),
        ("wound dr -1", "DR takes a whole number from 0"),
        ("wound damage_reduction 0.5", "Damage Reduction takes a number from 1 to 1000, not “0.5”"),
        ("wound divisor 0", "Armor divisor takes a number from 0.01"),
        ("wound wounding 1/0", "not “1/0”"),
        ("wound type slashing", "“slashing” is no type of damage"),
        ("wound words dkb frob", "does not know the word “frob”"),
        ("wound follow_up poison", "can't roll “poison” as damage"),
        ("wound flexible maybe", "takes yes or no, not “maybe”"),
        ("wound pool mana", "“mana” is no pool or tracker"),
        ("wound hits 2", "only one damage roll"),
        ("wound colour red", "“colour” is no control"),
        ("wound", "The controls are: damage"),
    ],
)
def test_a_value_that_is_not_taken_is_named_and_changes_nothing(game, orc, line, why):
    game.strike(orc, 6)
    before = dict(game.link.records)
    assert why in game.say(line)
    assert game.link.records == before


def test_an_unknown_word_after_the_type_is_named_on_the_card(game, orc):
    game.strike(orc, 6, "burn", word="sur")
    assert 'no rule for "sur"' in text_of(game.card().gm_html.partition("<details")[0])


def test_a_player_has_none_of_the_controls(game, orc):
    game.strike(game.knight, 6)
    assert "sunder-field" not in game.card().html
    assert "Only the GM" in game.say("wound dr 9", author=ANN)


def test_fatigue_comes_off_fp_with_no_shock_and_is_given_back(game, orc):
    game.strike(orc, 7, "fat", location="Skull")
    assert "FP 12 → 7" in game.gm_sees()
    game.click("Apply")
    assert (fp(orc), orc.hp, orc.actor.statuses) == (7, 15, set())
    assert "FP 12 → 7" in game.gm_sees()
    game.say("undo")
    assert fp(orc) == 12


@pytest.fixture
def tracked(orc):
    trackers = {
        "0000": {
            "name": "Control",
            "alias": "ctrl",
            "value": 1,
            "isDamageType": True,
            "isDamageTracker": True,
        },
        "0001": {"name": "<b>Ward</b>", "alias": "ward", "value": 10, "isDamageType": True},
    }
    orc.actor.data["system"]["additionalresources"]["tracker"] = trackers
    return trackers


def test_damage_of_a_trackers_own_type_goes_to_that_tracker(game, orc, tracked):
    game.strike(orc, 6, "ctrl", tracker=True)
    game.click("Apply")
    assert (tracked["0000"]["value"], orc.hp) == (5, 15)
    assert "Control 1 → 5" in game.gm_sees()


def test_a_wound_can_be_moved_from_one_pool_to_another(game, orc, tracked):
    game.strike(orc, 6)
    game.click("Apply")
    game.click("Comes off", value="ward")
    assert (tracked["0001"]["value"], orc.hp, orc.actor.statuses) == (6, 15, set())
    assert "<b>Ward" not in game.card().gm_html
    game.click("Comes off", value="fp")
    assert (tracked["0001"]["value"], fp(orc)) == (10, 8)


def test_damage_for_a_tracker_that_he_lacks_waits_for_the_gm(game, orc):
    game.configure(auto_injury=True)
    game.strike(orc, 6, "ctrl", tracker=True)
    assert "has no tracker “ctrl”" in game.gm_sees()
    assert orc.hp == 15


def test_hp_before_and_after_follow_the_order_in_which_wounds_are_applied(game, orc):
    game.strike(orc, 5)
    game.strike(orc, 6)
    game.say("apply #2")
    game.say("apply #1")
    assert "HP 15 → 11 of 15" in game.gm_sees(2)
    assert "HP 11 → 8 of 15" in game.gm_sees(1)


def test_hp_are_shown_to_the_gm_and_the_owners_alone(game, orc):
    game.strike(orc, 5)
    assert "HP 15" not in game.card().html
    game.strike(game.knight, 5)
    assert f'data-sunder-owners="{game.knight.uuid}" hidden>HP 14 → 11 of 14' in game.card().html


def test_a_wound_applied_quietly_is_kept_from_the_table_and_one_applied_publicly_is_not(game, orc):
    game.strike(orc, 5)
    game.click("Apply quietly")
    assert (orc.hp, "wounded" in game.players_see()) == (12, False)
    game.strike(orc, 6)
    game.click("Apply publicly")
    assert "Orc takes 4 injury" in game.players_see()
    assert "HP 12" not in game.players_see()


def test_a_client_that_cannot_single_out_owners_is_sent_no_quiet_wound():
    game = Game()
    game.strike(game.knight, 9)
    game.say("apply quietly")
    assert game.knight.hp == 7
    assert "7" not in game.players_see().partition("Damage:")[0]
    assert "injury" not in game.players_see()


def test_direct_applying_takes_the_roll_as_it_is(game, orc):
    game.strike(orc, 6, "imp")
    game.click("Apply directly")
    assert orc.hp == 9


def test_reset_clears_the_damage_box(game, orc):
    game.strike(orc, 6)
    game.say("wound damage 9")
    game.say("wound dr 0")
    game.click("Reset")
    game.say("apply")
    assert orc.hp == 11


def test_unticking_stunned_gives_the_weapon_back(game, orc):
    game.rig(knockdown=14)
    hurt(game, orc, 8)
    game.say("wound stunned no")
    game.say("wound prone no")
    assert not wear(orc, "Axe")


def test_one_who_is_stunned_but_not_prone_is_not_said_to_be_knocked_down(game, orc):
    game.rig(knockdown=14)
    hurt(game, orc, 8)
    game.say("wound prone no")
    assert ("Orc is stunned." in game.players_see(), "prone" in orc.actor.statuses) == (True, False)


def test_damage_of_0_does_nothing_even_to_bare_skin(game, orc):
    game.strike(orc, 6, "cut")
    game.say("wound dr 0")
    game.say("apply")
    game.say("wound damage 0")
    assert orc.hp == 15


def test_a_drop_that_only_knocks_back_lays_nobody_prone_before_apply(game, orc):
    game.rig(stand=17)
    game.strike(orc, 24, word="dkb nw")
    assert orc.actor.statuses == set()
    game.click("Apply")
    assert (orc.hp, orc.actor.statuses) == (15, {"prone"})


def test_the_card_stays_when_an_applied_hit_goes_to_game_aids_dialog(game, orc):
    damage = game.strike(orc, 6)
    game.say("apply")
    game.applied_in_game_aid(damage, orc)
    assert (orc.hp, "dialog has applied this hit" in game.gm_sees(1)) == (15, True)


def test_the_working_does_not_say_rolled_of_what_the_gm_typed(game, orc):
    game.damage(game.ogre, 12, parent=game.attack(game.ogre, orc, "Maul (Swung)"))
    assert "Damage: 3d+6 set to 9," in game.say("damage #1 9")
    assert "attacks: set to 8 against 14, made by 6" in game.say("die #1 attack 8")
    assert "Damage: 3d+6 rolled 15," in game.say("reroll #1 damage")


def test_nor_does_the_working_of_a_blow_to_an_item(game):
    assert "Damage: 2d rolled 6," in game.say("damage sword 2d cr", game.knight)
    assert "Damage: 2d set to 9," in game.say("damage #1 9")
