"""A character knows his own sword, and nothing of a foe's hidden roll. His own blind roll writes nothing."""

import pytest

from sunder_bridge.demo.players import player
from tests.bridge.table.game import ANN, Game, modifiers, set_hp, text_of, wear

SWORD = "Broadsword"
HOW = pytest.mark.parametrize("how", ["private roll", "hidden token"])


@pytest.fixture
def game():
    return Game(prompts=True, dice="players")


def ambush(game, how, **more):
    game.ogre.hidden = how == "hidden token"
    return game.swing(hidden=True, **more)


def whispers(game, user=ANN):
    return [text_of(card.html) for card in game.world.cards.values() if card.user == user.id]


def all_she_reads(game):
    badges = [badge["title"] for badge in game.knight.flags.get("badges", []) if not badge["gm_only"]]
    return " ".join([game.players_see(), *whispers(game), *game.waiting(ANN), *badges])


@HOW
def test_she_makes_her_own_rolls_and_sees_what_became_of_her_sword(game, how):
    ambush(game, how)
    game.parry()
    game.roll_for(game.buttons("Roll grip", ANN)[0], 17)
    (card,) = whispers(game)
    assert "Knight's Broadsword loses 9 HP: 2/11" in card
    assert game.knight.actor.statuses == {"sunder-worn", "sunder-dropped"}
    assert [badge["gm_only"] for badge in game.knight.flags["badges"]] == [False]
    assert [marker.hidden for marker in game.world.markers.values()] == [False]
    assert "secrets" not in wear(game.knight, SWORD)


@HOW
def test_nothing_that_she_reads_has_the_foes_name_weapon_or_dice(game, how):
    ambush(game, how)
    read = all_she_reads(game)
    game.parry()
    read += all_she_reads(game)
    assert [word for word in ("Ogre", "Maul", "rolled", "damage") if word in read] == []


def test_another_player_is_told_nothing(game):
    game.add("archer", owners=["bo"])
    ambush(game, "hidden token")
    game.parry()
    assert (game.players_see(), whispers(game, player("bo")), game.waiting(player("bo"))) == ("", [], {})


def test_her_wound_is_told_to_her_once_it_is_applied_and_she_rolls_against_knockdown(game):
    game.damage(game.ogre, 12, parent=ambush(game, "hidden token"), hidden=True)
    game.parry(by=-3)
    assert whispers(game) == []
    game.say("apply")
    assert "Knight takes 10 injury" in whispers(game)[0]
    assert game.buttons("Roll knockdown", ANN)


def test_a_hidden_foe_that_she_strikes_stays_nameless_and_his_gear_unmarked(game):
    orc = game.add("orc", name="Lurker")
    orc.hidden = True
    game.attack(game.knight, orc, "Broadsword (Swung)")
    game.defend(orc, "dodge", by=-1)
    assert "an unseen foe" in " ".join(game.waiting(ANN))
    assert "Lurker" not in all_she_reads(game)


def test_an_npcs_side_of_a_hidden_ruling_shows_no_badge_icon_or_marker():
    game = Game(prompts=True)
    game.knight.owners.clear()
    game.swing(hidden=True)
    game.parry()
    assert (game.players_see(), game.knight.actor.statuses) == ("", set())
    assert [badge["gm_only"] for badge in game.knight.flags["badges"]] == [True]
    assert [marker.hidden for marker in game.world.markers.values()] == [True]
    game.click("Reveal")
    assert game.knight.actor.statuses == {"sunder-worn", "sunder-dropped"}
    assert [marker.hidden for marker in game.world.markers.values()] == [False]


def test_her_card_gives_way_to_the_whole_one_and_comes_back_on_undo(game):
    ambush(game, "private roll")
    game.parry()
    game.click("Reveal", 1)
    assert (whispers(game), "Knight parries Ogre" in game.players_see()) == ([], True)
    game.say("undo")
    assert (len(whispers(game)), game.players_see()) == (1, "")


def test_her_card_stays_and_says_so_when_the_ruling_is_undone(game):
    ambush(game, "private roll")
    game.parry()
    game.say("undo")
    assert (wear(game.knight, SWORD), "taken this back" in whispers(game)[0]) == ({}, True)


def test_her_own_blind_parry_writes_nothing_until_it_is_revealed(game):
    game.rig(grip=17)
    game.swing()
    game.parry(hidden=True)
    assert (all_she_reads(game).strip(), game.knight.flags.get("wear"), game.world.markers) == ("", None, {})
    assert "nothing is written until you reveal" in game.gm_sees(1)
    game.click("Reveal", 1)
    assert (wear(game.knight, SWORD)["lost"], len(game.world.markers)) == (9, 1)


def test_her_blind_attack_wounds_only_when_it_is_revealed_even_after_apply(game):
    orc = game.add("orc")
    attack = game.attack(game.knight, orc, "Broadsword (Swung)", hidden=True)
    game.defend(orc, "dodge", by=-1)
    assert game.waiting(ANN) == {}
    game.damage(game.knight, 6, "cut", attack)
    game.say("apply")
    assert orc.hp == 15
    game.click("Reveal and write", 1)
    assert orc.hp == 9


def test_a_blind_ruling_finds_the_sword_as_it_is_when_it_is_revealed(game):
    game.swing()
    game.parry(hidden=True)
    game.say("damage sword 1", game.knight)
    assert "1/11" in game.say("reveal #1")
    assert wear(game.knight, SWORD)["lost"] == 10


def test_a_secret_feint_is_hers_to_resist_and_its_margin_stays_out_of_her_bucket(game):
    game.maneuver(game.ogre, "aoa_feint")
    game.swing(by=8, hidden=True)
    game.roll_for(game.buttons("Roll", ANN)[0], 13)
    game.swing()
    assert (modifiers(game.knight), game.buttons("Parry", ANN)[0].label) == ({}, "Parry 13: Broadsword")
    game.parry(by=3)
    assert ("feint" in game.gm_sees(2), "feint" in all_she_reads(game)) == (True, False)


def test_one_click_reveals_a_fight_with_its_ambush_and_no_earlier_one(game):
    game.configure(dice="auto", switches={"grip_roll": False})
    game.rig(damage=6)

    def blow():
        game.swing(hidden=True)
        game.parry()

    def begin(combat):
        event = game.players.turn(game.ogre)
        game.play(event.model_copy(update={"turn": event.turn.model_copy(update={"combat": combat})}))

    begin("first")
    blow()
    game.turn(None, ended=[])
    blow()
    begin("second")
    blow()
    assert "Revealed 2 rulings" in game.click("Reveal the whole fight", 3)
    assert [f"#{number}" in game.players_see() for number in (1, 2, 3)] == [False, True, True]


def test_a_roll_that_she_made_privately_is_no_blind_one(game):
    game.swing()
    game.parry(hidden=True, private=True)
    assert (wear(game.knight, SWORD)["lost"], game.players_see(), len(whispers(game))) == (9, "", 1)


def test_her_status_has_her_own_rolls_and_nothing_of_the_foe(game):
    assert game.say("status", author=ANN) == "Nothing waits for you."
    ambush(game, "hidden token")
    game.attack(game.ogre, game.add("orc"), "Maul (Swung)")
    assert game.say("status", author=ANN) == "These wait for you. Knight: defend against an attack."


def test_a_secret_that_an_earlier_release_left_on_her_sheet_stays_out_of_her_bucket(game):
    game.say("set shield destroyed", game.knight)
    assert modifiers(game.knight) == {"shield gone": -2}
    game.knight.flags["wear"][0]["secrets"] = [1]
    game.say("gear", game.knight)
    assert modifiers(game.knight) == {}


def test_a_blind_ruling_waits_in_the_gms_list_and_in_status(game):
    game.swing()
    game.parry(hidden=True)
    assert list(game.waiting().values()) == [["Reveal and write"]]
    assert "not yet written" in game.say("status")
    game.press("Reveal and write")
    assert (wear(game.knight, SWORD)["lost"], game.waiting()) == (9, {})


def test_a_blind_throw_that_misses_waits_to_be_revealed(game):
    spearman = game.add("spearman", owners=["ann"])
    game.attack(spearman, game.ogre, "Spear (Thrown)", ranged=True, by=-2, hidden=True)
    assert game.world.markers == {}
    game.press("Reveal and write")
    assert len(game.world.markers) == 1


def test_what_the_table_has_read_stays_when_a_later_roll_is_blind(game):
    game.damage(game.ogre, 12, parent=game.swing())
    game.parry(by=-3)
    game.say("apply")
    game.roll_for(game.buttons("Roll knockdown", ANN)[0], 17, hidden=True)
    assert ("Knight takes 10 injury" in game.players_see(), "stun" in all_she_reads(game)) == (True, False)
    assert ("Knight takes 10" in game.gm_sees(1), game.knight.hp, "stun" in game.knight.actor.statuses) == (
        True,
        4,
        False,
    )
    game.say("reveal")
    assert (game.players_see().count("Knight takes 10"), "stun" in game.knight.actor.statuses) == (1, True)


def test_a_blind_roll_to_stay_conscious_is_the_gms_alone(game):
    set_hp(game.knight, -2)
    game.turn(game.knight)
    game.roll_for(game.buttons("Roll consciousness", ANN)[0], 17, hidden=True)
    assert ("passes out" in all_she_reads(game), game.knight.actor.statuses) == (False, set())
    game.press("Reveal and write")
    assert ("passes out" in game.players_see(), "disabled" in game.knight.actor.statuses) == (True, True)


def test_what_a_hidden_npc_is_made_to_drop_has_a_hidden_marker(game):
    game.ogre.hidden = True
    game.say("set maul dropped", game.ogre)
    assert [marker.hidden for marker in game.world.markers.values()] == [True]
    game.say("reveal gear", game.ogre)
    assert [marker.hidden for marker in game.world.markers.values()] == [False]


def test_she_hears_that_the_gm_is_asked_about_her_roll(game):
    game.swing(hidden=True)
    game.attack(game.add("orc"), game.knight, "Axe (Swung)", hidden=True)
    game.defend(game.knight, "dodge", author=ANN)
    assert "The GM is being asked" in game.told()


def test_she_gets_no_card_that_tells_her_nothing(game):
    orc = game.add("orc")
    game.attack(game.knight, orc, "Broadsword (Swung)")
    game.defend(orc, "parry", "Axe (Swung)", by=1, hidden=True)
    assert (whispers(game), bool(game.buttons("Damage", ANN))) == ([], True)
