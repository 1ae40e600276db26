"""One damage message that holds several rolls, or that is put on several tokens."""

import pytest

BURST = {"count": 3, "totals": [5, 2, 9]}


@pytest.fixture
def archer(game):
    return game.add("archer", name="Archer")


def shoot(game, archer, victim, dodge, roll, kind="pi"):
    attack = game.attack(archer, victim, "Longbow", ranged=True)
    game.defend(victim, "dodge", by=dodge)
    return game.damage(archer, roll.get("totals", [18])[0], kind, attack, roll)


def test_each_roll_of_a_burst_meets_dr_on_its_own(game, archer, orc):
    game.drop(shoot(game, archer, orc, -1, BURST), orc)
    assert orc.hp == 15 - (3 + 0 + 7)
    assert "from 3 hits" in game.gm_sees()


def test_one_hit_of_a_burst_can_be_changed_or_left_out(game, archer, orc):
    shoot(game, archer, orc, -1, BURST)
    assert "take 12 injury" in game.click("Hit 2", value="4")
    game.say("wound damage default")
    game.click("Hit 2", value="2")
    assert "take 3 injury" in game.click("Rolls that hit", value="1, 2")


def test_rolls_that_are_dropped_one_by_one_are_each_applied_once(game, archer, orc):
    burst = shoot(game, archer, orc, -1, BURST)
    game.drop(burst, orc, picked=[0])
    assert orc.hp == 15
    game.click("Apply")
    game.drop(burst, orc, picked=[2])
    assert orc.hp == 12
    game.click("Apply")
    assert "already been applied" in (game.drop(burst, orc, picked=[2]) and game.told())
    assert orc.hp == 5


def test_a_roll_that_is_dropped_on_a_bystander_leaves_the_first_victims_wound(game, archer, orc):
    other = game.add(orc, name="Other")
    game.drop(shoot(game, archer, orc, -1, BURST), other, picked=[2])
    game.say("apply #1")
    game.say("apply #2")
    assert (orc.hp, other.hp) == (12, 8)


def test_a_dodge_does_not_stop_the_rest_of_a_burst(game, archer, orc):
    game.drop(shoot(game, archer, orc, 0, BURST), orc)
    assert orc.hp == 15
    game.click("Apply")
    assert orc.hp == 5


def test_a_roll_for_each_target_wounds_each_by_his_own(game, archer, orc):
    other = game.add(orc, name="Other")
    damage = game.damage(
        archer, 5, "burn", roll={"count": 2, "totals": [5, 9], "rolled_for": ["Orc", "Other"]}
    )
    for victim in (other, orc):
        game.drop(damage, victim)
        game.click("Apply")
    assert (orc.hp, other.hp) == (12, 8)


def test_a_blast_is_divided_by_each_victims_distance_and_waits_for_apply(game, archer, orc):
    game.configure(auto_injury=True)
    near, far = game.add(orc, name="Near"), game.add(orc, name="Far")
    blast = shoot(game, archer, orc, -1, {"word": "ex"}, "burn")
    assert orc.hp == 15 - 16
    game.drop(blast, near, yards=1)
    game.drop(blast, far, yards=3)
    assert (near.hp, far.hp) == (15, 15)
    game.say("apply on Near")
    game.say("apply on Far")
    assert (orc.hp, near.hp, far.hp) == (-1, 15 - (6 - 1), 15 - (2 - 1))


def test_a_blast_dropped_on_a_neighbor_first_does_not_move_the_attack_to_him(game, archer, orc):
    near = game.add(orc, name="Near")
    attack = game.attack(archer, orc, "Longbow", ranged=True)
    game.drop(game.damage(archer, 18, "burn", attack, {"word": "ex"}), near)
    assert "Orc stands to take 16" in game.gm_sees(1)
    assert "Near stands to take 5" in game.gm_sees(2)


def test_one_who_dodges_a_bomb_is_still_in_its_blast(game, archer, orc):
    game.drop(shoot(game, archer, orc, 2, {"word": "ex"}, "burn"), orc, yards=0)
    game.click("Apply")
    assert orc.hp == 10


def test_two_targets_of_one_name_take_different_rolls(game, orc):
    twin = game.add(orc, name="Orc")
    burn = game.damage(
        game.ogre, 5, "burn", roll={"count": 2, "totals": [5, 9], "rolled_for": ["Orc", "Orc"]}
    )
    for one in (orc, twin):
        game.wound(burn, one)
    assert {orc.hp, twin.hp} == {12, 8}


def test_reset_goes_back_to_the_yards_from_the_map(game, orc):
    game.drop(game.damage(game.ogre, 18, roll={"word": "ex"}), orc, yards=3)
    game.say("apply")
    game.say("wound explosion 1")
    assert orc.hp == 10
    game.click("Reset")
    assert orc.hp == 14


def test_a_location_does_not_turn_a_distant_blast_into_a_direct_hit(game, orc):
    game.drop(game.damage(game.ogre, 18, roll={"word": "ex"}), orc, yards=3)
    game.say("apply")
    assert ("3 yd from the blast" in game.say("location random"), orc.hp) == (True, 14)
    game.click("It is a direct hit")
    assert orc.hp == -1


def test_a_distance_with_no_center_to_measure_from_is_called_a_guess(game, orc):
    blast = game.damage(game.ogre, 18, roll={"word": "ex"})
    game.drop(blast, game.knight)
    game.drop(blast, orc)
    assert "Sunder took Orc to be a yard away" in game.gm_sees()
    assert "Sunder took" not in game.say("wound explosion 2")


def test_rolls_that_are_dropped_one_by_one_add_up_before_apply(game, orc):
    burst = game.damage(game.ogre, 5, "pi", roll=BURST)
    game.drop(burst, orc, picked=[0])
    game.drop(burst, orc, picked=[2])
    assert (orc.hp, "take 10 injury" in game.gm_sees()) == (15, True)


def test_dropping_a_whole_burst_after_one_of_its_rolls_offers_the_rest(game, orc):
    burst = game.damage(game.ogre, 5, "pi", roll=BURST)
    game.drop(burst, orc, picked=[0])
    game.say("apply")
    game.drop(burst, orc)
    assert orc.hp == 12
    game.say("apply")
    assert orc.hp == 5
