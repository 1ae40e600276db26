"""Each of a player's own rolls is Game Aid's, where a modifier in the bucket changes the outcome."""

import pytest


@pytest.fixture(params=[0, -3], ids=["plain", "modified"])
def modifier(request):
    return request.param


@pytest.fixture
def roll(player, modifier):
    def roll(label, margin=0, **faces):
        """Without the modifier, it would be made by that margin."""
        bucket = {"Slippery": modifier} if modifier else None
        message = player.answer(label, modifiers=bucket, **(faces or {"by": margin + modifier}))
        [shown] = [one for one in player.messages() if one.id == message]
        assert ("Slippery" in shown) == bool(modifier)

    return roll


def test_grip(table, fight, dice, roll, modifier):
    fight.chop(2, fight.spearman)
    fight.spear_parry()
    roll("Roll grip", margin=3)
    assert (table.wear(fight.spearman, "Spear")["hold"] == "ready") == (not modifier)
    assert "grip" not in {key.name for key in dice.rolled}


def test_knockdown(table, fight, gm, player, roll, modifier):
    attack = fight.chop(2, fight.spearman)
    player.click(attack, "No defense")
    gm.click(attack, "Damage", dice=[4, 4])
    gm.answer("Apply")
    roll("Roll knockdown")
    assert ("stun" in table.statuses(fight.spearman)) == bool(modifier)


def test_footing(table, fight, gm, player, roll, modifier):
    table.update_actor(fight.knight, {"system.HP.value": 30, "system.HP.max": 30})
    attack = gm.attack(table.add_token("ogre", at=(1, 4)), "Maul (Swung)", target=fight.knight)
    player.click(attack, "No defense")
    gm.click(attack, "Damage", dice=[2, 2, 2])
    gm.answer("Apply")
    roll("Roll footing")
    assert ("prone" in table.statuses(fight.knight)) == bool(modifier)


def test_resistance_to_a_beat(table, fight, gm, player, roll, modifier):
    gm.target(fight.spearman)
    gm.say("/sunder beat on Orc 2")
    table.rig(damage=[2, 2])
    player.click(fight.chop(2, fight.spearman, total=8), "No defense")
    roll("Roll resist", dice=[5])
    assert ("sunder-beaten" in table.statuses(fight.spearman)) == bool(modifier)


def test_the_contest_of_a_disarm(table, fight, gm, player, roll, modifier):
    gm.target(fight.spearman)
    gm.say("/sunder disarm on Orc 2")
    table.rig({"attacker.contest": 12})
    player.click(fight.chop(2, fight.spearman, total=7), "No defense")
    roll("Roll defender", margin=7)
    assert table.wear(fight.spearman, "Quarterstaff")["hold"] == ("unready" if modifier else "ready")


def test_the_damage_of_a_parried_blow(fight, gm, dice, roll, modifier):
    gm.click(fight.slash(1), "Parry", by=1)
    assert (fight.harm(), dice.rolled) == ({}, {})
    roll("Damage", dice=[3, 3])
    assert fight.harm() == ({} if modifier else {"Orc 1": {"Axe": 4}})
