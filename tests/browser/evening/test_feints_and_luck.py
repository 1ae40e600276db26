"""A feint is a contest and no attack, and Luck's three rolls are one."""

import pytest

from tests.foundry.table import fighter


@pytest.fixture
def lucky(table, fight, player):
    source = fighter("spearman")
    source["system"]["ads"]["00099"] = {"name": "Luck", "contains": {}}
    return table.add_token(source, name="Lucky", owner=player, at=(4, 2))


def last_target(client):
    return client.js("() => GURPS.lastTargetedRoll.finaltarget")


def test_a_feint_takes_no_defense_and_its_margin_reaches_the_next_turns(table, fight, gm, player):
    table.start_combat(fight.orc[2], fight.spearman)
    table.set_maneuver(fight.orc[2], "feint")
    feint = fight.chop(2, fight.spearman, by=5)
    assert not player.under(feint).offers("Dodge")
    player.click(feint, "Roll feint", by=2)
    assert "at -3" in gm.card()

    for _ in range(2):
        table.next_turn()
    table.set_maneuver(fight.orc[2], "attack")
    player.click(fight.chop(2, fight.spearman), "Dodge", total=3)
    feinted = last_target(player)
    for _ in range(2):
        table.next_turn()
    player.click(fight.chop(2, fight.spearman), "Dodge", total=3)
    assert last_target(player) - feinted == 3


def test_all_out_attack_feint_is_a_feint_and_then_the_attack_that_is_parried(table, fight, gm, player):
    table.rules(auto_injury=True)
    table.start_combat(fight.knight, fight.orc[1])
    table.set_maneuver(fight.knight, "aoa_feint")
    table.rig(feint=12)
    fight.slash(1, by=4)
    attack = fight.slash(1)
    parry = fight.axe_parry(1, by=4)
    assert "feint" in next(shown for shown in gm.messages() if shown.id == parry)

    player.click_damage_link(attack, dice=[6, 6])
    assert (fight.harm(), gm.waiting()) == ({}, [])


def test_out_of_combat_an_attack_is_made_a_feint_by_its_button(table, fight, gm, player):
    table.rig(feint=12)
    feint = fight.slash(1, by=4)
    player.click(feint, "It was a feint")
    assert not any(row.offers("Dodge") for row in gm.waiting())
    assert "Knight's feint puts Orc 1 at -2" in gm.card()


def test_luck_rolls_a_failed_defense_twice_more_and_is_then_spent(fight, gm, player, lucky):
    attack = fight.chop(2, lucky)
    parry = player.click(attack, "Parry", by=-3)
    player.click(parry, "Luck", total=16)
    player.confirm(total=5)
    assert [row.controls[0] for row in player.waiting()] == ["Luck: keep the 5"]
    player.answer("Luck: keep the 5")
    assert (fight.harm(), gm.waiting()) == ({}, [])

    dodge = player.click(fight.chop(6, lucky), "Dodge", by=-2)
    assert "ready in 60 min" in player.under(dodge)
    with pytest.raises(AssertionError, match="no usable"):
        player.click(dodge, "Luck")


@pytest.mark.parametrize("auto_add", [True, False])
def test_luck_on_damage_keeps_the_bucket_and_the_roll_that_is_picked(
    table, fight, gm, player, lucky, auto_add
):
    table.set_auto_add(auto_add)
    attack = player.attack(lucky, "Quarterstaff (Swung)", target=fight.orc[2])
    gm.click(attack, "No defense")
    damage = player.click(attack, "Damage", dice=[1], modifiers={"Strong": 2})
    player.click(damage, "Luck", dice=[4])
    player.confirm(dice=[2])
    player.answer("Luck: keep the 10")
    gm.answer("Apply")
    assert fight.harm() == {"Orc 2": {"HP": 8}}


def test_three_attacks_from_a_lucky_sheet_are_one_and_the_one_that_is_kept_is_parried(
    table, fight, gm, player, lucky
):
    table.rules(auto_injury=True)
    rolls = [
        player.attack(lucky, "Spear (Thrust)", target=fight.orc[2], total=total) for total in (12, 8, 11)
    ]
    player.answer("Luck: keep the 8")
    fight.axe_parry(2, by=4)
    player.click_damage_link(rolls[1], dice=[6])
    assert (fight.harm(), gm.waiting()) == ({}, [])
