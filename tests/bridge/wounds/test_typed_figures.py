"""HP and DR that are typed on a sheet while a wound waits."""

from sunder_bridge.demo.players import GM
from sunder_bridge.protocol.events import EditedEvent
from tests.bridge.table.game import set_hp


def tell_of_edit(game, token):
    game.play(EditedEvent(type="edited", id=f"e{game.world.ruling}", after=0, author=GM, token=token.uuid))


def type_hp(game, token, hp):
    set_hp(token, hp)
    tell_of_edit(game, token)


def type_dr(game, token, dr):
    for row in token.actor.data["system"]["hitlocations"].values():
        row |= {"dr": dr, "import": dr, "split": {}}
    token.actor.sheet = None
    tell_of_edit(game, token)


def test_automatic_injury_still_follows_a_defense_that_fails_afterwards(game):
    game.configure(auto_injury=True)
    game.damage(game.ogre, 6, parent=game.swing())
    type_hp(game, game.knight, 13)
    assert ("HP 13 → 9" in game.gm_sees(1), game.knight.hp) == (True, 13)
    game.parry(by=-2)
    assert game.knight.hp == 9


def test_typing_applies_no_wound_though_injury_has_since_been_made_automatic(game):
    game.strike(game.knight, 6)
    game.configure(auto_injury=True)
    type_hp(game, game.knight, 13)
    assert ("HP 13 → 9" in game.gm_sees(1), game.knight.hp) == (True, 13)


def test_the_wound_of_an_attacker_who_hit_himself_follows_his_sheet(game, orc):
    game.setup["victims"] = True
    game.rebuild()
    game.rig({"attacker.own_damage": 6})
    game.attack(orc, game.knight, "Axe (Swung)", total=18, by=-6)
    game.click("Hits self")
    assert [prompt.victim for prompt in game.world.prompts if prompt.kind == "apply"] == [orc.uuid]
    type_hp(game, orc, -10)
    assert "HP -10 → -17" in game.gm_sees(1)


def test_a_mistyped_dr_does_not_take_a_wound_off_the_list(game, orc):
    game.strike(orc, 6)
    type_dr(game, orc, 33)
    assert game.buttons("Apply")
    type_dr(game, orc, 3)
    assert "HP 15 → 12" in game.gm_sees(1)
    game.press("Apply")
    assert orc.hp == 12


def test_when_both_are_hurt_the_victim_is_the_defender(game, orc):
    game.setup["victims"] = True
    game.rebuild()
    game.configure(switches={"hurting_yourself": True, "armor": "book"})
    type_dr(game, game.knight, 5)
    type_dr(game, orc, 0)
    punch = game.attack(orc, game.knight, "Natural Attacks (Punch)")
    game.defend(game.knight, "dodge", by=-3)
    game.damage(orc, 11, parent=punch)
    assert "Orc stands to take 2" in game.gm_sees(1)
    assert [prompt.victim for prompt in game.world.prompts if prompt.kind == "apply"] == [game.knight.uuid]


def test_a_drop_only_shows_a_wound_that_the_card_had_as_stopped(game, orc):
    game.configure(switches={"armor": "book", "blunt_trauma": False})
    type_dr(game, orc, 33)
    damage = game.strike(orc, 6, "imp")
    type_dr(game, orc, 3)
    game.drop(damage, orc)
    assert (orc.hp, "HP 15 → 9" in game.gm_sees(1)) == (15, True)
