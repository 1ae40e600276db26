"""An exchange that is taken up again after the world has moved on: by a setting, a deletion or the turns."""

import pytest

from sunder_bridge.demo.world import WriteRefused
from tests.bridge.table.game import ANN, Game, modifiers, wear


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")


def delete(game, token):
    del game.world.tokens[token.uuid]


@pytest.mark.parametrize("why", ["preview", "late"])
def test_a_defense_that_may_not_be_written_leaves_the_applied_injury_until_the_gm_says(game, why):
    game.rig(grip=3)
    game.damage(game.ogre, 9, parent=game.swing())
    game.click("Apply")
    game.configure(preview=why == "preview")
    game.parry(age=600 * (why == "late"))
    assert (game.knight.hp, wear(game.knight, "Broadsword")) == (7, {})
    game.configure(preview=False)
    game.click("Ogre's Maul")
    assert (game.knight.hp, wear(game.knight, "Broadsword")) == (14, {"lost": 3})


def test_undo_gives_back_nothing_that_a_preview_kept_from_being_taken():
    game = Game(auto_injury=True)
    game.knight.actor.data["system"]["HP"]["value"] = 5
    game.say("set broadsword hp 0", game.knight)
    game.rig({"defender.weapon.break": 17})
    swing = game.swing()
    game.parry(by=-1)
    game.configure(preview=True)
    game.damage(game.ogre, 5, parent=swing)
    assert "Preview is on" in game.say("undo #2")
    game.configure(preview=False)
    game.say("undo #2")
    assert (game.knight.hp, wear(game.knight, "Broadsword")) == (5, {"lost": 11})


@pytest.mark.parametrize("gone", ["token", "weapon"])
def test_a_waiting_roll_does_not_mend_the_sword_once_the_maul_is_gone(gone):
    game = Game(dice="players")
    game.swing()
    game.parry()
    if gone == "token":
        delete(game, game.ogre)
    else:
        game.ogre.actor.data["system"] |= {"melee": {}, "equipment": {}}
        game.ogre.actor.sheet = None
    assert "can't be worked out again" in game.click("Roll grip", 1, author=ANN)
    assert wear(game.knight, "Broadsword") == {"lost": 9}
    game.say("undo")
    assert not wear(game.knight, "Broadsword")


def test_injury_can_still_be_applied_once_the_attacker_is_gone(game):
    game.damage(game.ogre, 9, parent=game.swing())
    delete(game, game.ogre)
    game.click("Apply")
    assert game.knight.hp == 7


def test_damage_rolled_for_a_token_that_is_gone_makes_no_card(game, orc):
    attack = game.attack(game.knight, orc, "Broadsword (Thrust)")
    game.defend(orc, "dodge", by=-1)
    delete(game, orc)
    game.damage(game.knight, 9, "imp", attack)
    assert not game.world.cards


def test_undo_removes_the_marker_of_a_token_that_is_gone(game, orc):
    game.rig(knockdown=14)
    game.wound(game.damage(game.ogre, 10), orc)
    assert game.world.markers
    delete(game, orc)
    game.say("undo")
    assert not game.world.markers


def test_a_drop_that_the_sheet_refused_leaves_no_marker(game, monkeypatch):
    write = game.world.write

    def refuse(one):
        if one.type == "actor":
            raise WriteRefused("The sheet is locked.")
        write(one)

    game.swing()
    with monkeypatch.context() as patch:
        patch.setattr(game.world, "write", refuse)
        game.parry()
    assert not game.world.markers
    game.click("Try again", 1)
    assert len(game.world.markers) == 1


def test_undoing_a_pickup_does_not_drop_a_weapon_whose_fall_was_taken_back(game):
    game.swing()
    game.parry()
    game.click("Pick up")
    game.say("undo #1 only")
    game.say("undo #2")
    assert (wear(game.knight, "Broadsword"), game.world.markers) == ({}, {})


@pytest.mark.parametrize("again", [("undo", "redo"), ("damage #1 24",)])
def test_a_token_that_has_walked_on_is_not_knocked_back_a_second_time(again):
    game = Game(auto_move=True)
    game.rig(knockdown=3, stand=3)
    game.drop(game.damage(game.ogre, 12), game.knight)
    game.knight.at = elsewhere = game.knight.at.model_copy(update={"y": 0})
    for line in again:
        game.say(line)
    assert game.knight.at == elsewhere
    game.click("Move", 1)
    assert game.knight.at != elsewhere


def test_revealing_a_beat_that_has_run_out_does_not_bring_it_back(game, orc):
    game.turn(game.ogre)
    game.say("beat", game.ogre, targets=[orc])
    game.rig(resist=1, damage=3)
    game.attack(game.ogre, orc, "Maul (Swung)", by=9, hidden=True)
    game.defend(orc, "dodge", by=-1)
    assert modifiers(orc)
    game.turn(game.ogre, 2)
    game.turn(orc, 2)
    game.click("Reveal", 1)
    assert not modifiers(orc)


def test_changing_an_old_wound_brings_no_new_shock(game, orc):
    game.turn(game.ogre)
    game.wound(game.damage(game.ogre, 4), orc)
    game.turn(orc)
    game.turn(game.ogre, 2)
    game.say("damage #1 5")
    assert (orc.hp, orc.actor.statuses) == (12, set())


def test_shock_that_the_gm_cleared_does_not_add_to_the_next(game, orc):
    game.wound(game.damage(game.ogre, 6), orc)
    orc.actor.statuses.remove("shock4")
    game.wound(game.damage(game.ogre, 3), orc)
    assert orc.actor.statuses == {"shock1"}


def test_shock_from_outside_combat_does_not_follow_to_the_next_scene(game, orc):
    game.wound(game.damage(game.ogre, 6), orc)
    game.turn(None)
    assert orc.actor.statuses == set()


def test_a_combatant_whose_records_cannot_be_read_does_not_stop_the_turns(game, orc):
    game.ogre.actor.flags = {"version": 1, "wear": [{"lost": "x"}]}
    game.turn(game.ogre)
    game.drop(game.damage(game.knight, 4, "imp"), orc)
    game.turn(orc)
    game.turn(game.knight)
    assert (orc.actor.statuses, len(game.world.cards)) == (set(), 1)
    game.say("set axe hp 1", orc)
    game.turn(None, ended=list(game.world.tokens))
    assert "Orc's Axe: 1/9" in game.told()


def test_a_hit_settled_in_game_aid_keeps_nothing_of_sunders_knockdown(game, orc):
    game.rig(knockdown=14)
    damage = game.damage(game.ogre, 10)
    game.drop(damage, orc)
    game.applied_in_game_aid(damage, orc)
    assert (orc.actor.statuses, wear(orc, "Axe")) == (set(), {})
    assert "stunned" not in game.players_see()


def test_a_hidden_ruling_lays_no_visible_token_prone_until_the_gm_applies_it():
    game = Game(switches={"knockback": "always", "grip_roll": False, "limb_roll": False})
    game.rig(stand=17)
    game.swing(hidden=True)
    game.parry()
    assert "prone" not in game.knight.actor.statuses
    game.click("Apply", 1)
    assert "prone" in game.knight.actor.statuses


def test_a_fumbled_weapon_is_unready_at_once_though_the_injury_waits():
    game = Game(switches={"parry": "margins"})
    game.damage(game.ogre, 9, parent=game.swing())
    game.parry(by=-10)
    assert (wear(game.knight, "Broadsword"), game.knight.hp) == ({"hold": "unready"}, 14)


def test_damage_without_rules_shows_no_injury_on_a_card_that_has_other_news(game):
    game.damage(game.ogre, 9, "none", parent=game.swing())
    game.parry(by=-1, modifiers={"Sunder: beaten": 1})
    assert "injury" not in game.gm_sees()
