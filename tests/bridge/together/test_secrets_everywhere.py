"""Secrets keep through loot, repairs, undo and deleted tokens."""

from tests.bridge.table.game import ANN, wear
from tests.bridge.together.support import SWORD, ann_reads, hit, lost, make, say


def test_a_deleted_token_keeps_its_name_on_the_players_card(game):
    stranger = game.add("orc", name="Stranger", linked=True)
    hit(game, stranger)
    del game.world.tokens[stranger.uuid]
    game.say("damage #1 7")
    assert "Orc Raider" not in game.players_see()


def test_a_players_blind_repair_roll_is_neither_shown_nor_written():
    game = make(dice="players")
    say(game, game.knight, "damage sword 7", "repairs")
    game.say("repairs roll sword", game.knight, author=ANN)
    game.roll_for(game.buttons("Roll", ANN)[0], 8, hidden=True)
    assert ("rolled 8" in ann_reads(game), lost(game.knight, SWORD)) == (False, 7)
    game.say("reveal")
    assert lost(game.knight, SWORD) < 7


def test_a_hidden_smith_is_not_named_to_the_players(game):
    game.add("knight", name="Lurker").hidden = True
    say(game, game.knight, "damage sword 5", "repairs", "repair sword by Lurker")
    assert "Lurker" not in ann_reads(game)


def test_players_are_not_told_the_skill_and_damage_of_an_npc_who_picks_up_a_weapon(game):
    say(game, game.add("orc", name="Orc"), "damage axe 4", "set axe dropped")
    game.say("take axe", game.ogre)
    assert [one for one in ("skill 6", "3d+4", "5/9") if one in game.players_see()] == []


def test_hidden_wear_stays_hidden_when_it_is_given_to_another_npc(game):
    first, second = game.add("knight", name="Alf"), game.add("knight", name="Bert")
    game.attack(game.ogre, first, "Maul (Swung)", hidden=True)
    game.defend(first, "parry", "Broadsword (Swung)")
    game.say("give sword to Bert", first)
    assert (lost(second, SWORD), second.actor.statuses) == (9, set())


def test_undoing_the_reveal_of_a_blind_parry_takes_its_wear_off_the_sheet(either):
    either.swing()
    either.parry(hidden=True)
    say(either, either.knight, "reveal", "undo")
    assert "nothing is written until you reveal" in either.gm_sees(1)
    assert wear(either.knight, SWORD) == {}


def test_undoing_the_reveal_of_a_blind_attack_takes_its_wound_off_the_sheet(game):
    orc = game.add("orc")
    attack = game.attack(game.knight, orc, "Broadsword (Swung)", hidden=True)
    game.defend(orc, "dodge", by=-2)
    game.damage(game.knight, 6, "cut", attack)
    say(game, orc, "apply", "reveal", "undo")
    between = orc.hp
    game.say("reveal")
    assert (between, orc.hp) == (15, 9)


def test_a_fight_can_be_revealed_after_the_foes_token_is_deleted(game):
    game.swing(hidden=True)
    game.parry()
    del game.world.tokens[game.ogre.uuid]
    game.say("reveal fight")
    assert "Knight parries Ogre" in game.players_see()
