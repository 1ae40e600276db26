"""Overrides in combination keep what has happened in between, and a bare undo takes back the last of them."""

from dataclasses import replace

import pytest

from tests.bridge.commands.support import SWORD, hit, parried, sheets
from tests.bridge.table.game import set_hp, wear


def test_lowering_a_wound_that_has_been_healed_leaves_her_at_full(game):
    hit(game, damage=6)
    set_hp(game.knight, 14)
    game.say("damage 5")
    assert game.knight.hp == 14


def test_raising_it_again_takes_only_what_is_new(game):
    hit(game, damage=6)
    set_hp(game.knight, 14)
    game.say("damage 5")
    game.say("damage 8")
    assert game.knight.hp == 12


def test_lowering_a_healed_wound_gives_back_nothing_of_a_later_one(game):
    hit(game, damage=6)
    set_hp(game.knight, 14)
    hit(game, damage=5)
    game.say("damage #1 2")
    assert game.knight.hp == 11


def test_redo_of_a_figure_that_was_set_brings_back_that_figure(game):
    game.say("set sword hp 5", game.knight)
    game.say("undo")
    game.say("damage sword 3", game.knight)
    game.say("redo")
    assert wear(game.knight, SWORD) == {"lost": 6}


def test_undoing_damage_and_then_its_repair_leaves_the_sword_whole(game):
    game.say("damage sword 4", game.knight)
    game.say("repair sword full", game.knight)
    game.say("undo #1 only")
    game.say("undo #2")
    assert wear(game.knight, SWORD) == {}


def test_forcing_a_hit_and_then_the_defense_gives_the_first_result_again(game):
    parried(game)
    first = wear(game.knight, SWORD)
    game.say("force hit")
    assert wear(game.knight, SWORD) == {}
    game.say("force defended")
    assert wear(game.knight, SWORD) == first != {}


def test_undo_follows_a_linked_character_to_her_new_token(game):
    hit(game, damage=6)
    old = game.world.tokens.pop(game.knight.uuid)
    new = game.world.tokens[f"{old.uuid}b"] = replace(old, uuid=f"{old.uuid}b")
    game.say("undo")
    assert (new.hp, new.actor.statuses) == (14, set())


@pytest.mark.parametrize(
    "override", ["damage 12", "location skull", "force defended", "reroll knockdown", "rules armor book"]
)
def test_a_bare_undo_takes_back_an_override_alone_and_names_it(game, override):
    hit(game, damage=10)
    before = sheets(game)
    game.rig(knockdown=17)
    game.say(override)
    after = sheets(game)
    assert after != before
    assert f"Undid “{override}”" in game.say("undo")
    assert sheets(game) == before
    game.say("redo")
    assert sheets(game) == after


def test_an_override_of_an_old_ruling_is_the_last_thing_that_happened(game):
    hit(game, damage=4)
    hit(game, damage=5)
    game.say("damage #1 6")
    game.say("undo")
    assert game.knight.hp == 9
    assert "Undid #2" in game.say("undo")


def test_what_cannot_be_undone_is_not_passed_over_in_silence(game):
    hit(game, damage=4)
    game.say("reveal gear", game.knight)
    assert "can't be undone" in game.say("undo")
    assert game.knight.hp == 12


def test_a_parry_can_be_changed_after_a_reimport_and_finds_the_wear_that_it_found(game):
    parried(game, damage=9)
    parried(game, damage=10)
    for token in (game.knight, game.ogre):
        for row in token.actor.data["system"]["equipment"]["carried"].values():
            row["uuid"] += "x"
        token.actor.data["system"]["lastImport"], token.actor.sheet = "today", None
    assert "loses 2 HP: 6/11" in game.say("damage #2 8")
    assert wear(game.knight, SWORD) == {"lost": 5}


def test_undoing_an_override_brings_back_the_wound_as_it_was_though_the_armor_has_changed(game):
    hit(game, damage=10)
    game.say("set torso dr 0", game.knight)
    game.say("damage #1 12")
    assert game.knight.hp == 2
    game.say("undo")
    assert game.knight.hp == 6
