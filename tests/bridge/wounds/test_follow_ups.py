"""Follow-ups belong to their carrier's exchange."""

import pytest

from sunder_rules import Damage
from tests.bridge.commands.support import armed
from tests.bridge.table.game import ANN, fp

ROW = "Brand (Swung)"


def wielder(game, damage, **more):
    return game.add(armed("spearman", "Brand", damage=damage), name="Wielder", **more)


def cut(game, attacker, victim, total):
    attack = game.attack(attacker, victim, ROW)
    game.defend(victim, "dodge", by=-1)
    return attack, game.damage(attacker, total, "cut", attack)


def test_a_flaming_sword_burns_with_no_roll_and_its_own_message_adds_nothing(game, orc):
    attacker = wielder(game, "2d cut, 2 burn")
    attack, _ = cut(game, attacker, orc, 6)
    game.click("Apply 8 injury")
    burn = game.damage(attacker, 2, "burn", attack)
    game.drop(burn, orc)
    assert (orc.hp, "already been applied" in game.told()) == (7, True)


@pytest.mark.parametrize("made", ["link", "row", "typed", "chained"])
def test_a_rolled_follow_up_joins_its_carrier_however_it_was_rolled(game, orc, made):
    attacker = wielder(game, "2d cut, 1d tox")
    attack, carrier = cut(game, attacker, orc, 4)
    assert "Waiting for Wielder's follow-up" in game.gm_sees()
    roll = {"row": {"label": ROW}, "chained": {"follows": carrier.id}}.get(made, {})
    poison = game.damage(attacker, 5, "tox", attack if made == "link" else None, roll)
    assert not game.questions()
    game.drop(poison, orc)
    assert (orc.hp, len(game.world.cards)) == (15 - 3 - 5, 1)


def test_edge_protection_keeps_the_poison_out(game):
    game.configure(switches={}, auto_injury=True)
    attacker = wielder(game, "2d cut, 1d tox")
    attack, _ = cut(game, attacker, game.knight, 9)
    game.damage(attacker, 6, "tox", attack)
    assert game.knight.hp == 14 - 5
    assert "follow-up does nothing" in game.gm_sees()


def test_a_player_rolls_her_own_follow_up_and_sunder_never_does_unasked(game, orc):
    attacker = wielder(game, "2d cut, 1d tox", owners=["ann"])
    cut(game, attacker, orc, 4)
    (button,) = game.buttons("Roll follow-up", ANN)
    game.roll_for(button, 6)
    game.click("Apply 9 injury")
    assert (button.otf, orc.hp) == ("1d", 6)


def test_a_follow_up_that_comes_after_apply_waits_for_another(game, orc):
    attacker = wielder(game, "2d cut")
    attack, _ = cut(game, attacker, orc, 4)
    game.click("Apply")
    game.damage(attacker, 5, "tox", attack)
    assert (orc.hp, "follow-up stands to do 5" in game.gm_sees()) == (12, True)
    game.press("Apply")
    assert orc.hp == 7


def test_a_fatigue_follow_up_comes_off_fp(game, orc):
    cut(game, wielder(game, "2d cut, 3 fat"), orc, 4)
    game.click("Apply")
    assert (orc.hp, fp(orc)) == (12, 9)


def test_linked_damage_meets_dr(game, orc):
    cut(game, wielder(game, "2d cut, 5 burn"), orc, 4)
    assert "do 3 more" in game.click("Linked")
    assert "follow-up" not in game.say("wound follow-up none").partition("Damage")[0]


def test_a_deleted_follow_up_no_longer_counts(game, orc):
    attacker = wielder(game, "2d cut")
    attack, _ = cut(game, attacker, orc, 4)
    game.delete(game.damage(attacker, 5, "tox", attack))
    game.click("Apply")
    assert orc.hp == 12


def test_both_parts_of_a_typed_roll_go_with_one_drop(game, orc):
    carrier = game.damage(game.ogre, 4, "cut")
    game.damage(game.ogre, 2, "burn", roll={"follows": carrier.id})
    game.wound(carrier, orc)
    assert orc.hp == 15 - 3 - 2


def test_poison_that_is_dropped_apart_is_one_click_from_being_a_follow_up(game, orc):
    attacker = wielder(game, "2d cut")
    cut(game, attacker, orc, 4)
    game.click("Apply")
    game.drop(game.damage(attacker, 5, "tox"), orc)
    game.click("Make it a follow-up to #1")
    assert (orc.hp, len(game.world.cards)) == (15 - 3 - 5, 1)


def test_a_follow_up_applied_in_game_aids_dialog_is_not_applied_twice(game, orc):
    attacker = wielder(game, "2d cut, 2 burn")
    attack, _ = cut(game, attacker, orc, 4)
    game.applied_in_game_aid(game.damage(attacker, 2, "burn", attack), orc)
    game.say("apply #1")
    assert orc.hp == 12


def test_a_follow_up_that_can_be_resisted_waits_for_the_gm(game, orc):
    game.configure(auto_injury=True)
    cut(game, wielder(game, "2d cut, 2 tox resistible"), orc, 4)
    assert (orc.hp, "may roll to resist" in game.gm_sees()) == (15, True)
    game.say("wound follow-up none")
    game.click("Apply")
    assert orc.hp == 12


def test_a_follow_up_rolled_for_each_target_is_each_ones_own(game, orc):
    bruno = game.add(orc, name="Bruno")
    each = {"count": 2, "rolled_for": ["Orc", "Bruno"]}
    cut = game.damage(game.ogre, 5, "cut", roll=each | {"totals": [5, 5]})
    game.damage(game.ogre, 1, "tox", roll=each | {"totals": [1, 6], "follows": cut.id, "formula": "1d"})
    game.wound(cut, bruno)
    assert bruno.hp == 15 - 4 - 6


def test_a_bursts_follow_up_rolls_all_count(game, orc):
    cut = game.damage(game.ogre, 5, "cut", roll={"count": 3, "totals": [5, 5, 5]})
    game.damage(
        game.ogre, 1, "tox", roll={"count": 3, "totals": [1, 2, 6], "follows": cut.id, "formula": "1d"}
    )
    game.drop(cut, orc)
    assert "do 9 more" in game.gm_sees()


def test_two_follow_ups_can_be_typed_in_a_command(game, orc):
    game.strike(orc, 9, "cut")
    assert "do 3 more" in game.say("wound follow_up 1 tox, 2 burn")


@pytest.mark.parametrize("written", ["5 dmg", "1d cut, 2 dmg"])
def test_flat_dmg_is_read(written):
    damage = Damage.parse(written)
    assert (damage.follow_ups or (damage,))[0].type == "dmg"
