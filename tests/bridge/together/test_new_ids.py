"""Rulings and corrections follow a re-import, and a character follows her tokens."""

import re
from dataclasses import replace

from tests.bridge.loot.support import reimport
from tests.bridge.together.support import SWORD, hit, lost, make


def test_a_parry_can_be_overridden_after_a_reimport(either):
    either.swing()
    either.parry()
    reimport(either.knight, new_ids=True)
    either.say("damage #1 10")
    assert lost(either.knight, SWORD) == 4
    either.say("damage #1 11")
    assert lost(either.knight, SWORD) == 5


def test_a_blind_parry_can_be_revealed_after_a_reimport(game):
    game.swing()
    game.parry(hidden=True)
    reimport(game.knight, new_ids=True)
    game.say("reveal")
    assert lost(game.knight, SWORD) == 9


def test_auto_removes_a_correction_that_was_made_before_a_reimport(either):
    either.say("set sword dr 9", either.knight)
    reimport(either.knight, new_ids=True)
    assert "read from the sheet again" in either.say("set sword dr auto", either.knight)
    assert re.search(r"Broadsword sword 3 (\S+)", either.say("gear", either.knight))[1] == "6?"


def test_the_released_client_does_not_wound_twice_after_an_undo_that_found_no_token():
    game = make(released=True)
    hit(game, game.knight)
    old = game.world.tokens.pop(game.knight.uuid)
    game.say("undo")
    new = game.world.tokens[f"{old.uuid}n"] = replace(old, uuid=f"{old.uuid}n")
    game.say("redo")
    assert new.hp == 8


def test_two_linked_tokens_of_one_character_are_damaged_once(either):
    twin = either.add(either.knight, name="Twin", owners=["ann"])
    assert "9/11" in either.say("damage sword 2", either.knight, twin)
    assert lost(either.knight, SWORD) == 2
