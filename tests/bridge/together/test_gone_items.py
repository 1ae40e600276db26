"""Items that somebody else has taken, and drags that can write nothing."""

from tests.bridge.loot.support import drag, rows
from tests.bridge.table.game import ANN, badges
from tests.bridge.together.support import SWORD, ann_reads, lost, say


def test_setting_a_taken_sword_to_ready_says_what_the_sheet_has(game):
    game.say("set sword dropped", game.knight)
    game.say("take sword", game.ogre)
    told = game.say("set sword ready", game.knight)
    assert ("is set to ready" in told, badges(game.knight)) == (True, {})


def test_dragging_the_row_of_an_axe_that_was_taken_makes_no_second_whole_axe(game):
    orc, archer = game.add("orc", name="Orc"), game.add("archer", name="Bo", owners=["bo"])
    say(game, orc, "damage axe 3", "set axe dropped")
    game.say("take axe", game.knight)
    drag(game, "Axe", orc, archer)
    assert badges(archer).get("Axe") == "gone"


def test_a_drag_in_preview_does_not_lose_the_wear(game):
    archer = game.add("archer", name="Bo", owners=["bo"])
    game.say("damage sword 3", game.knight)
    game.configure(preview=True)
    drag(game, SWORD, game.knight, archer)
    game.configure(preview=False)
    game.press("The worn one")
    assert lost(archer, SWORD) == 3


def test_a_player_hears_that_her_request_to_take_was_allowed(game):
    orc = game.add("orc", name="Orc")
    game.say("set axe dropped", orc)
    orc.hidden = True
    game.say(f'take axe from "{orc.uuid}"', game.knight, author=ANN)  # As its marker asks.
    before = ann_reads(game)
    game.press("Allow")
    assert rows(game.knight, "Axe")
    assert ("may take the Axe" in before, "may take the Axe" in ann_reads(game)) == (False, True)


def test_a_taken_axe_that_is_dragged_on_keeps_its_attacks_and_its_wear(game):
    orc, archer = game.add("orc", name="Orc"), game.add("archer", name="Bo", owners=["bo"])
    say(game, orc, "damage axe 4", "set axe dropped")
    game.say("take axe", game.knight)
    drag(game, "Axe", game.knight, archer, attacks=False)
    assert (len(rows(archer, "Axe", "melee")), badges(archer), badges(game.knight)) == (
        1,
        {"Axe": "5/9"},
        {"Axe": "gone"},
    )
    assert "has changed since" not in game.say("undo")
    assert rows(archer, "Axe", "melee") == []


def test_a_player_hears_that_another_was_allowed_to_take_it(game):
    orc, archer = game.add("orc", name="Orc"), game.add("archer", name="Bo", owners=["bo"])
    game.say("set axe dropped", orc)
    game.say("take axe", game.knight, author=ANN)
    game.say("take axe", archer)
    assert "Somebody else has taken the Axe" in ann_reads(game)
