"""Rulings that are no attack keep their rolls, which can wait on a button and be overridden like any."""

import pytest

from sunder_bridge.handlers import turns
from sunder_bridge.handlers.manual_rulings import start_tasks
from sunder_bridge.rulings import tasks
from sunder_bridge.rulings.inputs import snapshot_of
from sunder_bridge.state.records import Task
from sunder_bridge.text.catalog import Catalog, english
from sunder_rules import ROLLS, resolve_alone
from sunder_rules.runtime.resolver import passed
from tests.bridge.commands.support import SHIELD, SWORD
from tests.bridge.table.game import ANN, player, wear


def test_a_repairs_roll_can_be_set_rerolled_and_undone(game):
    game.say("set broadsword hp 2", game.knight)
    game.rig(repair=12)
    assert "is no better" in game.say("repair broadsword by 10", game.knight)
    assert "is repaired: 7/11" in game.say("die #2 repair 6")
    game.rig(repair=8)
    game.say("reroll #2 repair")
    assert wear(game.knight, SWORD) == {"lost": 6}
    game.say("undo #2")
    assert wear(game.knight, SWORD) == {"lost": 9}
    assert "is undone" in game.say("die #2 repair 3")


def test_a_repair_is_worked_out_again_on_the_wear_that_it_found(game):
    game.say("set broadsword hp 2", game.knight)
    game.rig(repair=10)
    game.say("repair broadsword by 10", game.knight)
    game.say("damage broadsword 1", game.knight)
    assert "Later rulings rest on #2" in game.say("die #2 repair 6")
    game.say("die #2 repair 6 only")
    assert wear(game.knight, SWORD) == {"lost": 9 - 5 + 1}


def test_each_item_of_one_repair_has_rolls_of_its_own(game):
    game.say("set broadsword hp 2", game.knight)
    game.say("set shield hp 2", game.knight)
    game.rig(repair=18)
    game.say("repair by 10", game.knight)
    assert "Knight Broadsword repair, Knight Medium Shield repair" in game.say("die #3 repair 7")
    game.say("die #3 shield 7")
    assert (wear(game.knight, SWORD), wear(game.knight, SHIELD)) == ({"lost": 9}, {"lost": 14})


def test_damage_to_two_tokens_is_changed_for_the_one_that_is_named(game, orcs):
    game.rig(damage=6)
    game.say("damage axe 2d cr", *orcs)
    assert "fits more than one roll" in game.say("damage #1 8")
    game.say('die #1 "orc 2 damage" 8')
    assert [wear(orc, "Axe") for orc in orcs] == [{"lost": 3}, {"lost": 5}]


def test_a_repair_that_is_redone_is_worked_out_on_the_item_as_it_is_then(game):
    game.rig({"defender.weapon.break": 3}, damage=23, repair=9)
    game.say("damage broadsword 5d cr", game.knight)
    assert "is repaired: -4/11" in game.say("repair broadsword by 12", game.knight)
    game.say("die #1 damage 12 all")
    assert "is repaired: 9/11" in game.say("redo")
    assert wear(game.knight, SWORD) == {"lost": 2}


def test_a_ruling_that_nothing_can_be_forced_in_offers_no_empty_list(game):
    game.say("damage broadsword 2d cut", game.knight)
    told = game.say("force #1 breaks")
    assert told == "#1 has no roll that “breaks” would decide. /sunder set changes an item outright."


def test_an_item_that_is_damaged_by_command_can_be_forced_to_hold(game):
    game.rig({"defender.weapon.break": 18})
    game.say("damage broadsword 11", game.knight)
    assert wear(game.knight, SWORD)["state"] == "broken"
    game.say("force #1 holds")
    assert wear(game.knight, SWORD) == {"lost": 11}
    assert "can be forced to: holds, breaks" in game.say("force #1 drops")


def test_a_command_makes_its_rolls_at_once_but_one_that_an_override_brings_on_waits(game):
    game.configure(dice="ask")
    game.rig({"defender.weapon.break": 18}, damage=7)
    assert "is struck: 10/11" in game.say("damage broadsword 2d cr", game.knight)
    game.say("damage #1 17")
    assert wear(game.knight, SWORD) == {"lost": 11}
    assert "#1 waits for a roll" in game.say("status")
    assert "no ruling #1" in game.say("roll #1", author=ANN)
    game.click("Roll defender's weapon break", 1)
    assert wear(game.knight, SWORD)["state"] == "broken"


def test_without_a_number_an_override_still_means_the_latest_exchange(game):
    game.swing()
    game.parry()
    game.say("damage shield 2d cut", game.knight)
    assert "Done, in #1" in game.say("die damage 9")


def test_a_ruling_with_no_rolls_has_none_to_change(game):
    game.say("set broadsword hp 2", game.knight)
    assert "#1 is not an exchange, and has no such roll" in game.say("die #1 repair 6")


def test_a_task_whose_token_is_gone_stands_as_it_is(game):
    game.say("damage broadsword 2d+4 cr", game.knight)
    del game.world.tokens[game.knight.uuid]
    assert "can't be worked out again" in game.say("die #1 damage 6")


@pytest.fixture
def slippery_floor(game, monkeypatch):
    """A made-up rule: as any turn begins, each fighter rolls DX or falls, and drops his weapon."""

    def slip(resolver):
        if not resolver.test(ROLLS["stand"], "defender", resolver.defender.dx, passed):
            resolver.put("defender", prone=True)
            resolver.put(resolver.items["defender"]["weapon"], hold="dropped")

    def on_turn(transaction, event):
        for token in event.turn.order:
            fighter = transaction.fighter(token)
            start_tasks(
                transaction, [Task(procedure="slip", token=token, snapshot=snapshot_of(fighter))], [fighter]
            )

    monkeypatch.setitem(
        tasks.PROCEDURES, "slip", lambda task, dice: resolve_alone(slip, task.fighter, task.rules, dice)
    )
    monkeypatch.setattr(turns, "on_turn", on_turn)
    game.setup["catalog"] = Catalog("en", ["task-slip = { $name } tries the floor."], english())
    game.configure(dice="players")
    game.rig(stand=18)


@pytest.mark.usefixtures("slippery_floor")
def test_a_rule_at_the_start_of_a_turn_waits_for_the_player_and_not_for_an_npc(game):
    game.turn(game.knight)
    assert "Ogre tries the floor. Ogre's Maul is dropped. Ogre falls prone." in game.players_see()
    assert "prone" in game.ogre.actor.statuses
    assert not game.knight.actor.statuses

    assert "not yours" in game.click("Roll footing", 2, author=player("bo"))
    game.click("Roll footing", 2, author=ANN)
    assert "prone" in game.knight.actor.statuses
    assert wear(game.knight, SWORD) == {"hold": "dropped"}
    assert len(game.world.markers) == 2

    game.say("force #2 stands")
    assert (game.knight.actor.statuses, wear(game.knight, SWORD), len(game.world.markers)) == (set(), {}, 1)
