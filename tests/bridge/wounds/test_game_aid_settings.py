"""Sunder follows the world's settings for Game Aid's dialog, unless its own say otherwise."""

import pytest

from tests.bridge.table.game import set_hp, wear
from tests.bridge.wounds.support import hurt


def test_a_switch_follows_game_aid_until_the_table_sets_it(game, orc):
    game.game_aid(armor_divisors=False)
    game.strike(orc, 6, divisor=2.0)
    assert "take 4 injury" in game.gm_sees()
    assert "off, as in Game Aid" in game.say("rules")
    game.say("rules armor_divisors on")
    game.strike(orc, 6, divisor=2.0)
    assert "take 5 injury" in game.gm_sees()


def test_body_hits_may_find_the_vitals(game, orc):
    game.game_aid(body_hits=True)
    game.rig(vitals=1)
    game.strike(orc, 4, "imp")
    assert "6 injury (imp) to the vitals" in game.gm_sees()


def test_simple_damage_is_applied_with_no_arithmetic(game, orc):
    game.game_aid(direct=True)
    game.strike(orc, 4, "cut")
    assert "take 4 injury" in game.gm_sees()
    assert "take 3 injury" in game.click("No arithmetic")


@pytest.mark.parametrize(
    ("public", "seen"), [("always", "takes 4 injury"), ("players", "is wounded"), ("never", None)]
)
def test_a_mooks_wound_is_told_as_the_default_action_has_it(game, orc, public, seen):
    game.game_aid(public=public)
    game.strike(orc, 6)
    game.click("Apply")
    told = [words for words in ("takes 4 injury", "is wounded") if words in game.players_see()]
    assert told == ([seen] if seen else [])


def test_whispered_effects_are_for_the_owners(game):
    game.game_aid(whisper_effects=True)
    game.rig(knockdown=17)
    game.strike(game.knight, 10)
    game.click("Apply")
    assert "hidden>Knight falls unconscious" in game.card().html
    assert '"sunder-bad">Knight takes 8 injury' in game.card().html


@pytest.mark.parametrize("shown", [True, False])
def test_the_math_is_on_the_face_if_game_aid_shows_it(game, orc, shown):
    game.game_aid(show_math=shown)
    game.strike(orc, 6, "cut")
    assert ("4 gets through" in game.card().gm_html.partition("<details")[0]) == shown


def test_shock_waits_for_the_victims_turn_and_ends_with_it(game, orc):
    game.game_aid(shock_next_turn=True)
    game.turn(game.ogre)
    for total in (3, 4):
        game.strike(orc, total)
        game.click("Apply")
    seen = [set(orc.actor.statuses)]
    for token, round_number in ((orc, 1), (game.ogre, 1), (orc, 1), (game.ogre, 2)):
        game.turn(token, round_number)
        seen.append(set(orc.actor.statuses))
    assert seen == [set(), {"shock3"}, set(), {"shock3"}, set()]


def test_out_of_combat_shock_is_shown_at_once(game, orc):
    game.game_aid(shock_next_turn=True)
    game.strike(orc, 4)
    game.click("Apply")
    assert orc.actor.statuses == {"shock2"}


def test_reeling_is_left_to_game_aid_if_that_sets_it(game, orc):
    game.game_aid(sets_reeling=True)
    game.strike(orc, 14)
    game.click("Apply")
    assert "reeling" not in orc.actor.statuses


@pytest.fixture(params=["set", "conditional"])
def keeping_the_dialog(request, game):
    game.configure(auto_injury=True)
    game.say("rules injury game_aid") if request.param == "set" else game.game_aid(conditional_injury=True)
    game.turn(None)
    game.world.cards.clear()


@pytest.mark.usefixtures("keeping_the_dialog")
def test_a_table_that_keeps_the_dialog_gets_no_wound_card_or_turn_roll(game, orc):
    attack = game.attack(game.ogre, orc, "Maul (Swung)", total=4)
    damage = game.damage(game.ogre, 20, parent=attack)
    game.drop(damage, orc)
    game.applied_in_game_aid(damage, orc)
    assert (orc.hp, orc.actor.statuses, len(game.world.dialogs)) == (15, set(), 1)
    set_hp(orc, 0)
    game.turn(orc)
    assert (game.world.cards, game.waiting()) == ({}, {})


@pytest.mark.usefixtures("keeping_the_dialog")
def test_that_table_still_has_its_weapons_and_shields_ruled_on(game):
    game.rig(damage=7)
    game.swing()
    game.parry()
    assert wear(game.knight, "Broadsword")["lost"] == 7
    game.damage(game.ogre, 12, parent=game.swing())
    game.defend(game.knight, "block", "Medium Shield (Shield Bash)", by=0)
    assert (wear(game.knight, "Medium Shield")["lost"], game.knight.hp) == (8, 14)
    assert "3 damage comes through the shield. Apply it" in game.gm_sees()


def test_a_world_with_conditional_injury_is_told_why_once_and_may_overrule_it(game, orc):
    game.game_aid(conditional_injury=True)
    game.turn(game.ogre)
    game.turn(orc)
    assert (len(game.world.cards), "uses Conditional Injury" in game.gm_sees()) == (1, True)
    game.click("Let Sunder apply injury")
    game.wound(game.damage(game.ogre, 5), orc)
    assert orc.hp == 12


@pytest.mark.parametrize(
    ("line", "changed"),
    [("rules injury on", {"auto_injury": True}), ("rules location neck", {"default_location": "neck"})],
)
def test_a_short_name_means_the_setting_that_it_always_did(game, line, changed):
    before = game.world.settings
    game.say(line)
    assert game.world.settings == before.model_copy(update=changed)


def test_whispered_status_effects_cover_the_turn_line(game, orc):
    game.game_aid(whisper_effects=True)
    game.rig(knockdown=14, stun=5)
    hurt(game, orc, 8)
    game.turn(orc)
    game.turn(game.ogre, 2)
    assert "stun" not in game.players_see()
