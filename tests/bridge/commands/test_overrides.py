import pytest

from tests.bridge.commands.support import SHIELD, SWORD, hit, parried, sheets
from tests.bridge.table.game import wear

STEPPED_IN = "GM stepped in"


@pytest.mark.parametrize(
    "line",
    [
        "damage 10",
        "damage #1 10",
        "damage 1 10",
        "damage #1 to 10",
        "die damage 10",
        "die 1 dam = 10",
        "die # 1 damage: 10.",
    ],
)
def test_the_damage_of_an_exchange_can_be_changed(game, line):
    parried(game)
    game.say(line)
    assert wear(game.knight, SWORD) == {"lost": 4}
    assert STEPPED_IN in game.gm_sees(1)
    assert STEPPED_IN in game.players_see()


def test_changing_one_die_keeps_all_the_others(game):
    game.rig(grip=17, fling=2)
    parried(game)
    before = wear(game.knight, SWORD)
    game.rig(grip=3, fling=6, damage=18)
    game.say("die damage 14")
    assert (before["hold"], wear(game.knight, SWORD)) == ("dropped", before | {"lost": 8})


def test_a_reroll_throws_that_die_alone_and_each_time_anew(game):
    game.rig(grip=17)
    parried(game)
    game.rig(grip=4, damage=4)
    game.say("reroll grip")
    assert (wear(game.knight, SWORD), game.world.markers) == ({"lost": 7}, {})
    game.click("Reroll", 1, "damage")
    assert wear(game.knight, SWORD) == {"lost": 4}
    assert STEPPED_IN in game.gm_sees(1)


def test_two_rerolls_of_one_die_have_different_keys(game):
    keys, rigged = [], game.roller
    game.roller = lambda key, count: keys.append(key) or rigged(key, count)
    parried(game)
    game.say("reroll damage")
    game.say("reroll damage")
    assert sorted({key.attempt for key in keys if key.name == "damage"}) == [0, 1, 2]


@pytest.mark.parametrize(
    "line", ["die defense 16", "die defence fail", "force hit", "force the defense fails"]
)
def test_a_parry_that_is_made_to_fail_spares_the_sword_and_offers_the_injury(game, line):
    parried(game, damage=10)
    game.say(line)
    assert (wear(game.knight, SWORD), game.knight.hp) == ({}, 14)
    game.click("Apply 8 injury", 1)
    assert game.knight.hp == 6


@pytest.mark.parametrize("line", ["die attack 17", "die attack fail", "force defended", "die defense 5"])
def test_a_hit_that_is_taken_away_gives_back_its_injury(game, line):
    before = sheets(game)
    hit(game)
    game.say(line)
    assert sheets(game) == before


@pytest.mark.parametrize("line", ["force hit", "die attack 8"])
def test_a_miss_that_is_made_a_hit_takes_its_defense_and_damage(game, orcs, line):
    game.say("strike", game.knight, targets=orcs[:1])
    game.attack(game.knight, orcs[0], "Broadsword (Swung)", by=3)
    game.say(line)
    game.defend(orcs[0], "dodge", by=-3)
    game.damage(game.knight, 7, "cut")
    assert wear(orcs[0], "Axe") == {"lost": 6}


@pytest.mark.parametrize("line", ["force holds", "force the blade holds", "die break pass", "die break 8"])
def test_the_blade_can_be_made_to_hold(game, line):
    game.rig({"defender.weapon.break": 16, "grip": 3})
    parried(game, damage=18)
    assert wear(game.knight, SWORD)["state"] == "broken"
    game.say(line)
    assert (wear(game.knight, SWORD), game.knight.actor.statuses) == ({"lost": 12}, {"sunder-worn"})
    game.click("Force", 1, "breaks")
    assert wear(game.knight, SWORD)["state"] == "broken"


@pytest.mark.parametrize(
    "line", ["force keeps", "force grip", "force he keeps his grip", "force #1 the grip holds"]
)
def test_the_grip_can_be_made_to_hold(game, line):
    game.rig(grip=17)
    parried(game)
    game.say(line)
    assert (wear(game.knight, SWORD), game.world.markers) == ({"lost": 7}, {})
    game.say("force drops")
    assert wear(game.knight, SWORD)["hold"] in ("dropped", "unready")


def test_a_fighter_can_be_made_to_fall_or_stand(game):
    hit(game, damage=12)
    assert game.knight.actor.statuses == {"reeling"}
    game.say("force falls")
    assert (game.knight.actor.statuses, game.knight.hp) == ({"prone", "stun", "reeling", "sunder-dropped"}, 4)
    game.say("force stands")
    assert (game.knight.actor.statuses, game.knight.hp) == ({"reeling"}, 4)


@pytest.mark.parametrize(
    ("line", "hp"), [("location neck", 5), ("location #1 to the Right Leg", 10), ("location 1 FACE", 8)]
)
def test_a_new_location_wounds_again_by_its_armor(game, line, hp):
    hit(game, damage=6)
    game.say(line)
    assert game.knight.hp == hp
    assert STEPPED_IN in game.gm_sees(1)


def test_naming_the_location_before_the_injury_is_applied_is_no_override(game):
    hit(game, damage=6, apply=False)
    game.click("Hit location", 1, "neck")
    assert game.knight.hp == 14
    assert STEPPED_IN not in game.gm_sees(1)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("die grip 19", "from 3 to 18"),
        ("die damage pass", "whole number"),
        ("die damage -1", "whole number"),
        ("die grpi 5", "Did you mean grip"),
        ("die d 5", "defense, damage"),
        ("die grip", "Type it like this"),
        ("die #9 grip 5", "no ruling #9"),
        ("reroll", "Type it like this"),
        ("force breaks", "/sunder set"),
        ("force hodls", "Did you mean holds"),
        ("location 1 pocket", "Choose from: Eye, Skull"),
        ("move", "no knockback"),
        ("use", "no other damage roll"),
        ("swap", "only one attack"),
        ("reveal 1", "not hidden"),
        ("retry 1", "Nothing has failed"),
        ("dialog 1", "no damage roll"),
        ("choose 1 weapon", "no Clashing Parry"),
        ("tie #1", "Type it like this"),
    ],
)
def test_an_override_that_makes_no_sense_says_why_and_changes_nothing(game, line, why):
    parried(game)
    before, card = sheets(game), game.gm_sees(1)
    assert why in game.say(line)
    assert (sheets(game), game.gm_sees(1)) == (before, card)


def test_a_command_with_no_number_says_which_exchange_it_took(game):
    parried(game)
    assert "Done, in #1. Knight parries Ogre" in game.say("damage 9")
    assert "Done" not in game.say("damage #1 10")


def test_a_command_on_an_exchange_with_no_card_is_still_answered(game):
    game.swing()
    assert "Done" in game.say("location #1 neck")
    game.defend(game.knight, "dodge", by=-3)
    game.damage(game.ogre, 4)
    game.say("apply")
    assert game.knight.hp == 14 - 6


def test_a_critical_hit_cannot_be_forced_into_a_defended_one(game):
    attack = game.swing(total=3, by=10)
    game.damage(game.ogre, 6, parent=attack)
    assert "critical hit" in game.say("force defended")


def test_an_injury_is_applied_once(game):
    hit(game)
    assert "already been applied" in game.say("apply 1")
    assert "Nothing is waiting" in game.say("apply")
    assert game.knight.hp == 6


def test_apply_anyway_wounds_through_a_parry(game):
    parried(game, damage=10)
    game.say("apply anyway")
    assert (game.knight.hp, wear(game.knight, SWORD)) == (6, {})


def test_apply_with_a_name_takes_the_hit_on_that_token_and_not_the_latest(game, orcs):
    for orc, damage in zip(orcs, (5, 7), strict=True):
        game.damage(game.ogre, damage, parent=game.attack(game.ogre, orc, "Maul (Swung)"))
    game.say("apply on orc 1")
    assert [orc.hp for orc in orcs] == [12, 15]


def test_a_hit_applied_to_the_wrong_token_can_be_moved(game, orcs):
    game.damage(game.ogre, 5, parent=game.attack(game.ogre, None, "Maul (Swung)"))
    game.say("apply", orcs[0])
    assert [orc.hp for orc in orcs] == [12, 15]
    game.say("apply 1 Orc 2")
    assert [(orc.hp, orc.actor.statuses) for orc in orcs] == [(15, set()), (12, {"shock3"})]


def test_move_carries_out_knockback_once(game):
    start = game.knight.at.x
    hit(game, damage=12)
    game.say("move 1")
    assert "already moved" in game.say("move #1")
    assert game.knight.at.x == start + 100


def test_use_takes_the_attackers_own_roll_in_place_of_sunders(game):
    parried(game)
    game.damage(game.ogre, 9)
    assert wear(game.knight, SWORD) == {"lost": 7}
    game.say("use")
    assert wear(game.knight, SWORD) == {"lost": 3}


@pytest.mark.parametrize("line", ["swap", "swap 1", "tie #1 #2", "tie 1 to 2", "tie #1, #2 defense"])
def test_a_defense_can_be_given_to_the_other_attack(game, orcs, line):
    game.rig(damage=7)
    game.swing()
    game.attack(orcs[0], game.knight, "Axe (Swung)")
    game.defend(game.knight, "block", "Medium Shield (Shield Bash)", by=0)
    game.click("Ogre's Maul")
    assert wear(game.knight, SHIELD) == {"lost": 9}
    game.say(line)
    assert wear(game.knight, SHIELD) == {"lost": 6}
    assert "Knight blocks Orc 1" in game.gm_sees(2)


def test_two_damage_rolls_can_change_places(game, orcs):
    for orc, damage in zip(orcs, (5, 7), strict=True):
        game.damage(game.ogre, damage, parent=game.attack(game.ogre, orc, "Maul (Swung)"))
    game.say("tie #1 #2 damage")
    game.say("apply 1")
    game.say("apply 2")
    assert [orc.hp for orc in orcs] == [10, 12]


def test_a_roll_cannot_be_tied_to_an_attack_that_someone_else_defended(game, orcs):
    parried(game)
    game.attack(game.ogre, orcs[0], "Maul (Swung)")
    game.defend(orcs[0], "dodge")
    assert "someone else's" in game.say("tie #1 #2")
    assert wear(game.knight, SWORD) == {"lost": 7}


def test_a_defense_tied_to_an_attack_with_the_wrong_target_takes_it_over(game, orcs):
    game.damage(game.ogre, 10, parent=game.attack(game.ogre, orcs[0], "Maul (Swung)"))
    game.say("apply")
    game.parry()
    game.say("tie #2 #1")
    assert (orcs[0].hp, wear(game.knight, SWORD), game.knight.hp) == (15, {"lost": 4}, 14)


def test_a_stray_defense_can_replace_the_one_that_stood(game):
    parried(game)
    game.parry(by=7)
    game.say("tie #2 #1")
    assert wear(game.knight, SWORD) == {}


def test_reveal_shows_the_players_the_card_and_the_badge(game):
    game.knight.owners.clear()
    game.swing(hidden=True)
    game.parry()
    assert (game.players_see(), game.knight.flags["badges"][0]["gm_only"]) == ("", True)
    game.say("reveal")
    assert "Knight parries" in game.players_see()
    assert (game.knight.flags["badges"][0]["gm_only"], wear(game.knight, SWORD)) == (False, {"lost": 9})


def test_reveal_gear_shows_the_badge_and_keeps_the_card_hidden(game):
    game.knight.owners.clear()
    game.swing(hidden=True)
    game.parry()
    game.say("reveal gear on knight")
    assert (game.players_see(), game.knight.flags["badges"][0]["gm_only"]) == ("", False)


def test_dialog_opens_the_hit_in_game_aid(game):
    hit(game, apply=False)
    game.say("dialog")
    assert ([dialog.target for dialog in game.world.dialogs.values()], game.knight.hp) == (
        [game.knight.uuid],
        14,
    )


def test_a_critical_miss_is_not_called_a_critical_hit(game):
    game.swing(total=18, by=-5)
    told = game.say("force #1 defended")
    assert "no roll that “defended” would decide" in told
