"""A new item of an old name is whole, and a re-imported one keeps its wear."""

import pytest

from tests.bridge.commands.support import SHIELD
from tests.bridge.loot.support import copies, delete, edited, listed, put_in, reimport, rows
from tests.bridge.table.game import badges, modifiers, wear

DESTROYED = {SHIELD: "destroyed"}


@pytest.fixture
def knight(game):
    reimport(game.knight)
    game.say("set shield state destroyed", game.knight)
    return game.knight


@pytest.fixture
def in_doubt(game, knight):
    """An import has changed the id of her shield, and of nothing else."""
    put_in(knight, delete(knight, SHIELD))
    reimport(knight)


@pytest.mark.parametrize("save", [True, False], ids=["added by hand", "no import since"])
@pytest.mark.parametrize("lists", [["carried"], ["carried", "melee"]], ids=["equipment", "attacks too"])
@pytest.mark.parametrize("seen_between", [True, False])
def test_a_shield_that_is_deleted_and_added_anew_is_whole(game, knight, save, lists, seen_between):
    taken = delete(knight, SHIELD, lists)
    if seen_between:
        game.say("damage sword 1", knight)
        game.say("undo")
    put_in(knight, taken, save=save)
    edited(game, knight)
    assert (badges(knight), wear(knight, SHIELD), modifiers(knight), game.questions()) == ({}, {}, {}, [])


def test_a_shield_added_by_hand_stays_whole_through_an_import_and_the_old_rulings_undo_and_redo(game, knight):
    put_in(knight, delete(knight, SHIELD), save=True)
    reimport(knight, new_ids=True)
    for line in ("gear", "undo #1", "redo #1"):
        game.say(line, knight)
        assert badges(knight) == {}


def test_wear_that_is_written_while_game_aid_has_emptied_the_list_is_kept(game, knight):
    equipment = dict(listed(knight))
    listed(knight).clear()
    knight.actor.sheet = None
    game.say("set shield hp 3", knight)
    listed(knight).update(equipment)
    knight.actor.sheet = None
    edited(game, knight)
    assert (badges(knight), game.questions()) == (DESTROYED, [])
    assert [one["id"] for one in knight.flags["wear"]] == [rows(knight, SHIELD)[0]["uuid"]]


@pytest.mark.usefixtures("in_doubt")
@pytest.mark.parametrize("deleted", [True, False], ids=["token deleted", "another token in play"])
def test_the_question_follows_a_linked_character(game, knight, deleted):
    edited(game, knight)
    if deleted:
        del game.world.tokens[knight.uuid]
    else:
        game.say("gear", game.add(knight, owners=["ann"]))
    (button,) = game.buttons("The same one")
    game.play(game.players.command(button.command).model_copy(update={"selected": [button.token]}))
    assert (badges(knight), game.questions()) == (DESTROYED, [])


def test_a_spare_does_not_inherit_the_wear_of_the_one_that_is_deleted(game, knight):
    put_in(knight, copies(knight, SHIELD))
    edited(game, knight)
    delete(knight, SHIELD, ["carried", "melee"], nth=0)
    edited(game, knight)
    assert (badges(knight), game.questions()) == ({}, [])


@pytest.mark.parametrize("new_ids", [True, False])
def test_one_import_after_another_keeps_the_wear(game, knight, new_ids):
    for _ in range(2):
        reimport(knight, new_ids=new_ids)
        edited(game, knight)
        assert (badges(knight), game.questions()) == (DESTROYED, [])
    game.say("undo")
    assert badges(knight) == {}


@pytest.mark.usefixtures("in_doubt")
@pytest.mark.parametrize("prompts", [True, False], ids=["in the list", "on a card"])
@pytest.mark.parametrize(("answer", "shown"), [("The same one", DESTROYED), ("A new one", {})])
def test_when_it_cannot_be_told_the_gm_is_asked_once(game, knight, prompts, answer, shown):
    game.setup = game.setup if prompts else {}
    for _ in range(2):
        game.say("hand sword", knight)
    (question,) = game.questions()
    assert "Knight's Medium Shield was destroyed, and its row has been replaced" in question
    (game.press if prompts else game.click)(answer)
    assert (badges(knight), game.questions()) == (shown, [])
    game.say("undo")
    assert (badges(knight), game.questions()) == ({}, [question])


def test_damage_while_the_question_is_open_is_kept(game):
    game.say("damage sword 2", game.knight)
    put_in(game.knight, delete(game.knight, "Broadsword"))
    reimport(game.knight)
    game.say("damage sword 3", game.knight)
    game.say("identify sword", game.knight)
    assert badges(game.knight) == {"Broadsword": "6/11"}
    assert "no such question" in game.say("identify sword", game.knight)


def test_of_two_namesakes_with_new_ids_the_gm_says_which_is_the_worn_one(game, knight):
    put_in(knight, copies(knight, SHIELD))
    reimport(knight, new_ids=True)
    edited(game, knight)
    game.answer("It is Medium Shield 2")
    assert [one["equipment"] for one in knight.flags["badges"]] == [rows(knight, SHIELD)[1]["uuid"]]


def test_wear_from_the_first_release_has_no_sighting_and_so_is_asked_about(game, knight):
    del knight.actor.flags["sightings"]
    reimport(knight, new_ids=True)
    edited(game, knight)
    game.answer("The same one")
    assert badges(knight) == DESTROYED
