import pytest

from tests.bridge.commands.support import SWORD, hit, parried, sheets
from tests.bridge.table.game import Game, wear


def heal(token, to):
    token.actor.data["system"]["HP"]["value"] = to


def test_undo_and_redo_walk_back_and_forth_through_rulings_and_commands(game, orcs):
    states = [sheets(game)]
    for step in (
        lambda: parried(game),
        lambda: game.say("set axe quality fine", orcs[0]),
        lambda: hit(game),
        lambda: game.say("set shield dropped", orcs[1]),
        lambda: game.say("repair full", game.knight),
    ):
        step()
        assert sheets(game) != states[-1]
        states.append(sheets(game))
    for state in reversed(states[:-1]):
        game.say("undo")
        assert sheets(game) == state
    assert "nothing to undo" in game.say("undo")
    for state in states[1:]:
        game.say("redo")
        assert sheets(game) == state
    assert "nothing to redo" in game.say("redo")


def test_undoing_three_exchanges_back_keeps_the_healing_and_the_later_exchanges(game, orcs):
    start = game.knight.at
    game.world.tokens[orcs[0].uuid].at = start.model_copy(update={"y": 0})
    game.rig(knockdown=16)
    hit(game, damage=12)
    game.say("move")
    assert (game.knight.hp, game.knight.at.x) == (4, start.x + 100)
    assert game.knight.actor.statuses >= {"prone", "stun"}
    heal(game.knight, to=7)
    for orc in orcs:
        game.damage(game.ogre, 5, parent=game.attack(game.ogre, orc, "Maul (Swung)"))
        game.say("apply")
    game.say("undo #1")
    assert (game.knight.hp, game.knight.at, game.knight.actor.statuses) == (14, start, set())
    assert (game.knight.flags["wear"], game.world.markers) == ([], {})
    assert [orc.hp for orc in orcs] == [12, 12]


def test_undo_gives_back_what_was_lost_and_not_the_old_figure(game):
    heal(game.knight, to=8)
    hit(game, damage=6)
    heal(game.knight, to=6)
    game.say("undo")
    assert game.knight.hp == 10


def test_undo_leaves_alone_what_has_changed_since_and_says_so(game):
    hit(game, damage=12)
    game.say("move")
    walked = game.knight.at = game.knight.at.model_copy(update={"y": 0})
    assert "Knight has moved since" in game.say("undo")
    assert (game.knight.hp, game.knight.at) == (14, walked)


@pytest.fixture
def twice(game):
    """Two blows on one sword, of 2 HP and 3."""
    parried(game, damage=9)
    game.say("damage 8")
    parried(game, damage=9)


@pytest.mark.usefixtures("twice")
@pytest.mark.parametrize("line", ["undo #1", "undo 1", "die #1 damage 7", "reroll 1 damage", "force #1 hit"])
def test_nothing_changes_while_later_rulings_rest_on_it(game, line):
    assert "Later rulings rest on #1: #2" in game.say(line)
    assert wear(game.knight, SWORD) == {"lost": 5}


@pytest.mark.usefixtures("twice")
@pytest.mark.parametrize(
    ("line", "button", "left"),
    [
        ("undo 1", "Undo those too", {}),
        ("undo 1", "Only #1", {"lost": 3}),
        ("damage #1 7", "Undo those too", {"lost": 1}),
        ("damage #1 7", "Only #1", {"lost": 4}),
    ],
)
def test_the_gm_chooses_what_becomes_of_the_later_rulings(game, line, button, left):
    game.say(line)
    game.click(button)
    assert wear(game.knight, SWORD) == left


@pytest.mark.parametrize(("line", "left"), [("undo #1", {}), ("damage #1 7", {"lost": 1})])
def test_an_old_offer_undoes_no_ruling_that_it_did_not_list(line, left):
    game = Game(prompts=True)
    game.rig(grip=3)
    game.configure(dice="auto")
    parried(game, damage=9)
    parried(game, damage=8)
    game.say(line)
    offer = game.card().actions[0].command
    parried(game, damage=7)
    assert "Later rulings rest on #1: #2, #3" in game.say(offer)
    assert wear(game.knight, SWORD) == {"lost": 6}
    game.click("Undo those too")
    assert wear(game.knight, SWORD) == left


@pytest.mark.usefixtures("twice")
def test_undo_names_all_that_it_has_undone(game):
    assert "Undid #2." in game.say("undo #1 all")


def test_the_offer_keeps_the_ruling_that_a_name_picked(game, orcs):
    game.say("damage axe 2", *orcs)
    game.say("damage axe 1", orcs[1])
    assert "rest on #1: #2" in game.say("undo on Orc 1")
    game.click("Undo those too")
    assert [wear(orc, "Axe") for orc in orcs] == [{}, {}]


@pytest.mark.usefixtures("twice")
def test_rulings_undone_together_come_back_oldest_first_with_their_dice(game):
    game.say("undo #1 all")
    game.rig(damage=18)
    game.say("redo")
    assert wear(game.knight, SWORD) == {"lost": 2}
    game.click("Redo", 2)
    assert wear(game.knight, SWORD) == {"lost": 5}


def test_undoing_a_ready_never_brings_back_the_penalty_of_a_beat_that_is_undone(game, orcs):
    game.rig(damage=7, resist=2)
    game.say("beat", game.knight, targets=orcs[:1])
    game.attack(game.knight, orcs[0], "Broadsword (Swung)", by=8)
    game.defend(orcs[0], "dodge", by=-1)
    assert orcs[0].actor.statuses == {"sunder-beaten"}
    for line in ("recover", "undo #1 all", "undo #2"):
        game.say(line, orcs[0])
    assert (orcs[0].actor.statuses, orcs[0].flags["modifiers"]) == (set(), [])


def test_undo_with_a_name_takes_the_latest_ruling_about_that_token(game, orcs):
    parried(game)
    game.say("damage axe 2", orcs[0])
    game.say("undo on knight")
    assert (wear(game.knight, SWORD), wear(orcs[0], "Axe")) == ({}, {"lost": 2})


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("undo #1", "#1 is undone"),
        ("die #1 damage 3", "#1 is undone"),
        ("redo #2", "#2 is not undone"),
        ("undo #99", "no ruling #99"),
        ("undo #2 #1", "Type it like this"),
        ("undo everything", "Type it like this"),
        ("reroll #2 damage", "not an exchange"),
    ],
)
def test_a_ruling_that_cannot_be_meant_is_refused(game, line, why):
    parried(game)
    game.say("undo")
    game.say("damage knife 2", game.knight)
    before = sheets(game)
    assert why in game.say(line)
    assert sheets(game) == before


def test_the_log_lists_the_latest_rulings_with_undo_and_redo(game, orcs):
    assert "no rulings yet" in game.say("log")
    parried(game)
    game.say("damage axe 2", orcs[0])
    game.say("undo")
    assert "#1" not in game.say("log 1")
    assert "#2" not in game.say("log on knight")
    told = game.say("log")
    assert told.index("#1 Knight parries") < told.index("#2 (undone)")
    game.click("Redo")
    assert wear(orcs[0], "Axe") == {"lost": 2}


def test_status_lists_what_waits_and_applies_it(game, orcs):
    assert "Nothing is waiting" in game.say("status")
    hit(game, apply=False)
    game.attack(orcs[0], game.knight, "Axe (Swung)")
    told = game.say("status")
    assert "#1 is not applied" in told
    assert "#2, Orc 1 on Knight, waits for a defense" in told
    game.click("Apply")
    assert game.knight.hp == 6
