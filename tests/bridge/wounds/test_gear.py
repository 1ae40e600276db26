"""Thrown weapons, remnants, unbreakable gear, and a shield's DB."""

import pytest

from sunder_bridge import fighters
from tests.bridge.table.game import ANN, badges, modifiers, wear

SHIELD = "Medium Shield (Shield Bash)"


def throw(game, thrower, label, **more):
    attack = game.attack(thrower, game.knight, label, ranged=True, **more)
    if attack.roll.target >= attack.roll.total:
        game.defend(game.knight, "dodge", by=3)


def test_a_thrown_spear_leaves_the_hand_and_lies_by_its_target_until_it_is_picked_up(game):
    spearman = game.add("spearman")
    throw(game, spearman, "Spear (Thrown)")
    (marker,) = game.world.markers.values()
    assert (marker.beside, marker.near, badges(spearman)) == (
        game.knight.uuid,
        spearman.uuid,
        {"Spear": "1 thrown"},
    )
    game.attack(game.ogre, spearman, "Maul (Swung)")
    assert not [button for button in game.buttons("Parry") if "Spear" in button.label]
    game.say(marker.command, spearman)
    assert (game.world.markers, badges(spearman)) == ({}, {})


def test_each_throw_lowers_the_stack_and_none_is_thrown_that_he_lacks(game):
    for left in (2, 1, 0, 0):
        throw(game, game.ogre, "Rock (Thrown)", by=-1)
        game.turn(game.knight, 9 - left)
        assert badges(game.ogre)["Rock"].endswith(f"{left} left")
    assert len(game.world.markers) == 3
    game.say("pickup rock", game.ogre)
    game.say("undo #1")
    assert (len(game.world.markers), badges(game.ogre)) == (2, {"Rock": "2 thrown, 1 left"})


def test_a_throw_that_is_undone_is_back_in_hand(game):
    throw(game, game.ogre, "Rock (Thrown)")
    game.say("undo")
    assert (game.world.markers, game.ogre.flags["wear"]) == ({}, [])


def test_a_miss_that_was_thrown_can_still_be_counted_as_a_hit(game):
    throw(game, game.ogre, "Rock (Thrown)", by=-1)
    game.press("Count as a hit")
    game.defend(game.knight, "dodge", by=-1)
    assert len(game.world.markers) == 1


def test_a_count_that_the_player_has_lowered_is_not_lowered_twice(game):
    throw(game, game.ogre, "Rock (Thrown)")
    sack = game.ogre.actor.data["system"]["equipment"]["carried"]["00001"]
    sack["contains"]["00000"]["count"], game.ogre.actor.sheet = 2, None
    game.say("gear", game.ogre)
    assert badges(game.ogre) == {"Rock": "1 thrown"}


def test_a_remnant_is_rolled_with_its_own_skill(game):
    spearman = game.add("spearman")
    game.say("set spear remnant quarterstaff", spearman)
    to_hit = [one for one in spearman.flags["modifiers"] if one["rolls"] == ["attack"]]
    assert [(one["value"], one["labels"]) for one in to_hit] == [(13 - 14, ["Spear (Thrust)"])]
    game.attack(spearman, game.knight, "Spear (Thrust)", by=0)
    assert "Sunder added -1 to the attack roll (broken weapon)" in game.gm_sees()
    assert "misses" in game.gm_sees()


def test_an_unbreakable_sword_takes_no_harm_but_can_be_knocked_loose(game):
    game.say("set broadsword unbreakable yes", game.knight)
    game.rig(damage=18, grip=17)
    game.swing()
    game.parry()
    assert {key: wear(game.knight, "Broadsword").get(key) for key in ("lost", "hold")} == {
        "lost": None,
        "hold": "dropped",
    }


@pytest.fixture
def bearer(game):
    """A knight whose scores lack the shield's DB 2."""
    actor = fighters.load("knight")
    for row in actor["system"]["melee"].values():
        row["block"] = str(int(row["block"]) - 2) if row.get("block") else ""
    actor["system"]["conditionalmods"] = {
        "00000": {"situation": "to Dodge, Parry and Block", "modifier": "2"}
    }
    return game.add(actor, name="Bearer", owners=["ann"])


def blocked(game, bearer, bucket, by=1):
    game.damage(game.ogre, 8, parent=game.attack(game.ogre, bearer, "Maul (Swung)"))
    game.defend(bearer, "block", SHIELD, by=by, modifiers=bucket)
    return wear(bearer, "Medium Shield").get("lost")


def test_a_db_that_the_scores_lack_goes_in_the_bucket_and_on_the_buttons(game, bearer):
    game.attack(game.ogre, game.knight, "Maul (Swung)")
    listed = game.buttons("Block", ANN)[0].label
    game.attack(game.ogre, bearer, "Maul (Swung)")
    assert (modifiers(bearer), modifiers(game.knight)) == ({"shield DB": 2}, {})
    assert game.buttons("Block", ANN)[-1].label == listed


@pytest.mark.parametrize(
    ("bucket", "lost"), [({"Sunder: shield DB": 2}, 4), ({"my shield": 2}, 4), ({}, None)]
)
def test_the_shield_is_charged_only_for_a_defense_that_had_its_db(game, bearer, bucket, lost):
    assert blocked(game, bearer, bucket) == lost


def test_a_db_that_is_in_the_bucket_twice_counts_once(game, bearer):
    blocked(game, bearer, {"Sunder: shield DB": 2, "DB": 2})
    assert "took back the +2" in game.gm_sees()
    assert "Ogre hits Bearer" in game.gm_sees()


def test_a_defense_that_fails_for_want_of_its_db_says_so_and_stands(game, bearer):
    blocked(game, bearer, {}, by=-1)
    assert ("without the DB" in game.gm_sees(), "Ogre hits Bearer" in game.gm_sees()) == (True, True)


def test_a_broken_shield_or_an_attack_on_the_weapon_brings_no_db(game, bearer):
    game.say("disarm", game.ogre, targets=[bearer])
    game.attack(game.ogre, bearer, "Maul (Swung)", by=9)
    assert not modifiers(bearer)
    game.say("undo #1")
    game.say("set shield broken", bearer)
    assert not modifiers(bearer)


def test_a_fumbled_throw_leaves_one_spear_on_the_map(game):
    spearman = game.add("spearman")
    game.attack(spearman, game.knight, "Spear (Thrown)", ranged=True, total=18, by=-6)
    game.click("Dropped")
    assert len(game.world.markers) == 1


def test_a_throw_that_meets_no_defense_leaves_the_hand(game, orc):
    spearman = game.add("spearman")
    game.attack(spearman, orc, "Spear (Thrown)", ranged=True)
    game.press("No defense")
    assert badges(spearman) == {"Spear": "1 thrown"}


def test_a_thrown_spear_is_not_there_to_parry_with_while_its_target_has_yet_to_defend(game, orc):
    spearman = game.add("spearman")
    game.attack(spearman, game.knight, "Spear (Thrown)", ranged=True)
    game.attack(orc, spearman, "Axe (Swung)")
    assert not [button for button in game.buttons("Parry") if "Spear" in button.label]
    assert game.buttons("Parry")


def test_where_game_aid_fills_no_bucket_the_db_on_the_button_is_added_afterwards(game, bearer):
    game.game_aid(fills_bucket=False)
    assert blocked(game, bearer, {}, by=-1) == 4
