"""The victim's traits come from his sheet. One that can't be decided is the GM's to tick."""

import pytest

SILVER = ("Vulnerability", "Silver; Wounding x3")


@pytest.mark.parametrize(
    ("trait", "total", "roll", "injury", "named"),
    [
        (("Vulnerability", "Crushing attacks; Wounding x2"), 8, {}, 12, "Vulnerability multiplies"),
        ("Injury Tolerance (Damage Reduction) 2", 10, {}, 4, "Damage Reduction divides"),
        (("Damage Resistance 2", "Hardened 1"), 4, {"divisor": 2.0}, 2, "Hardened 1"),
        ("Injury Tolerance (Diffuse)", 9, {}, 2, "these traits: Diffuse"),
    ],
)
def test_a_trait_changes_the_wound_and_is_named_in_the_working(game, trait, total, roll, injury, named):
    game.configure(auto_injury=True)
    victim = game.add_with("orc", trait)
    game.strike(victim, total, **roll)
    assert (15 - victim.hp, named in game.gm_sees(), named in game.players_see()) == (injury, True, False)


def test_a_vulnerability_to_silver_is_a_tick_box_and_the_wound_waits_for_it(game):
    game.configure(auto_injury=True)
    wolf = game.add_with("orc", SILVER)
    game.strike(wolf, 4)
    assert (wolf.hp, "Silver" in game.players_see()) == (15, False)
    assert "take 6 injury" in game.click("Silver x3")
    assert "take 2 injury" in game.say("wound silver no")
    game.click("Apply")
    assert wolf.hp == 13


def test_a_silver_sword_starts_with_the_box_ticked(game):
    wolf = game.add_with("orc", SILVER)
    game.say("set broadsword material silver", game.knight)
    game.damage(game.knight, 4, "imp", game.attack(game.knight, wolf, "Broadsword (Thrust)", total=4))
    assert "take 12 injury" in game.gm_sees()


def test_fire_holds_up_only_a_burn(game):
    game.configure(auto_injury=True)
    vampire = game.add_with("orc", ("Vulnerability", "Fire; Wounding x3"))
    game.strike(vampire, 4)
    game.strike(vampire, 4, "burn")
    assert (vampire.hp, "take 6 injury" in game.gm_sees()) == (13, True)


def test_a_trait_that_sunder_has_no_rule_for_is_mentioned_and_his_death_is_the_gms(game):
    lich = game.add_with("orc", "Unkillable 2")
    game.strike(lich, 100)
    assert "no rule for this trait" in game.gm_sees()
    game.click("Apply")
    assert ("dead" in lich.actor.statuses, "Unkillable" in game.players_see()) == (False, False)


def test_a_crushed_groin_doubles_a_mans_shock(game, orc):
    game.strike(orc, 4, location="Groin")
    assert "Shock -2" in game.gm_sees()
    assert "Shock -4" in game.click("Male")
