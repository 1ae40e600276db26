"""A world that was played on Game Aid 0.18, and is then updated."""

import os

import pytest

from sunder_bridge import fighters
from sunder_bridge.protocol.messages import Answer
from sunder_bridge.sheets import read_sheet
from tests.bridge.commands.support import armed
from tests.bridge.game_aid_1.support import (
    attacks,
    imported,
    item_named,
    migrated,
    offer,
    pieces,
    replace_actor,
    update_game_aid,
)
from tests.bridge.loot.support import drag
from tests.bridge.table.evening import Evening
from tests.bridge.table.game import wear
from tests.bridge.table.invariants import Invariants


def left_pending(game, event):
    """Has the table rule on an event, and gives the answer that the world never applied."""
    game.rebuild()
    tokens = game.world.tokens
    result = game.link.table.handle(game.link.with_sheets(event, tokens), game.world.ruling + 1)
    game.link.records |= {key: record for key, record in result.records.items() if record}
    return Answer(event=event.id, ruling=game.world.ruling + 1, writes=result.writes)


@pytest.mark.parametrize(
    ("who", "fighter", "item", "left"),
    [("knight", "knight", "Broadsword", "7/11"), ("orc", "orc", "Axe", "5/9")],
)
def test_wear_and_corrections_outlast_the_migration_and_a_re_import(older, who, fighter, item, left):
    token = getattr(older, who)
    older.say(f"set {item} wear 4", token)
    older.say(f"set {item} dr 17", token)
    flags = {key: token.flags[key] for key in ("wear", "corrections")}
    update_game_aid(older)
    for made in (None, 1, 2):
        if made:
            replace_actor(token, imported(fighter, made=made))
        shown = older.say("gear", token)
        assert (left in shown, "17" in shown, older.questions()) == (True, True, [])
        assert {key: token.flags[key] for key in flags} == flags


def test_wear_stays_with_a_weapon_whose_folded_container_has_lost_it(older):
    older.say("set knife wear 2", older.knight)
    (pouch,) = (
        one
        for one in older.knight.actor.data["system"]["equipment"]["carried"].values()
        if "Pouch" in one["name"]
    )
    pouch["collapsed"], pouch["contains"] = pouch["contains"], {}
    update_game_aid(older, "knight.gcs")
    assert "Large Knife" not in pieces(older.knight)
    assert "may have lain in a folded container" in older.say("set knife wear 3", older.knight)
    replace_actor(older.knight, imported("knight"))
    older.say("gear", older.knight)
    knife = read_sheet(older.knight.actor.data).weapons[1]
    assert [(one["id"], one["lost"]) for one in older.knight.flags["wear"]] == [(knife.id, 3)]


def imported_over_the_migration():
    """The GM has kept the migrated attacks, and the importer notes no original names."""
    knight = imported("knight")
    knight["items"][-1]["system"]["actions"] = migrated(fighters.load("knight"))["items"][-1]["system"][
        "actions"
    ]
    for item in knight["items"]:
        item["system"]["originalName"] = ""
    return knight


def test_a_weapon_that_is_renamed_after_a_re_import_stays_one_weapon():
    knight = imported_over_the_migration()
    item_named(knight, "Broadsword")["name"] = "Oathkeeper"
    sheet = read_sheet(knight)
    assert sorted(item.name for item in sheet.weapons) == ["Large Knife", "Oathkeeper"]
    assert {sheet.find_mode(f"{name} (Swung)").item.name for name in ("Broadsword", "Oathkeeper")} == {
        "Oathkeeper"
    }


def test_a_migrated_weapon_is_not_taken_for_a_new_one_that_fights_otherwise():
    knight = imported_over_the_migration()
    sword = item_named(knight, "Broadsword")
    sword["name"] = "Oathkeeper"
    sword["system"]["actions"].popitem()
    assert sorted(item.name for item in read_sheet(knight).weapons) == [
        "Broadsword",
        "Large Knife",
        "Oathkeeper",
    ]


def test_the_gm_is_told_once_what_the_migration_loses_and_a_new_world_never(older, game):
    older.turn(older.ogre)
    update_game_aid(older)
    assert "lay in a folded container is gone" in older.say("frobnicate")
    assert "folded" not in older.say("status") + older.players_see()
    assert "folded" not in game.say("status") + game.say("status")


def test_an_earlier_wound_is_changed_undone_and_redone(older):
    older.wound(older.damage(older.ogre, 8), older.knight)
    assert older.knight.hp == 8
    update_game_aid(older)
    lost = []
    for line in ("damage #1 9", "undo #1", "redo #1"):
        older.say(line)
        lost.append(older.knight.actor.data["system"]["HP"]["damage"])
    assert lost == [7, 0, 7]
    assert "value" not in older.knight.actor.data["system"]["HP"]


def test_undo_does_not_heal_an_unlinked_token_whose_injury_the_migration_has_lost(older):
    older.wound(older.damage(older.ogre, 14), older.orc)
    update_game_aid(older)
    assert "reeling" in older.orc.actor.statuses
    older.turn(older.orc)
    assert "reeling" not in older.orc.actor.statuses
    older.say("undo #1 all")
    assert "Undid #1" in older.told()
    assert older.orc.actor.data["system"]["HP"]["damage"] == 0


def test_a_wound_that_the_migration_has_lost_can_be_taken_again(older):
    older.wound(older.damage(older.ogre, 8), older.orc)
    update_game_aid(older)
    older.say("undo #1")
    assert "had recovered 6" in older.say("redo #1")
    older.click("Take the whole wound again")
    assert older.orc.actor.data["system"]["HP"]["damage"] == 6


def test_earlier_loot_is_undone_with_its_migrated_attacks_and_redone_as_an_item(older):
    older.say("set axe wear 4", older.orc)
    older.play(offer(older, "axe", older.orc))
    looted, own = attacks(older.knight, "Axe"), attacks(older.knight, "Broadsword")
    update_game_aid(older)
    older.say("undo")
    assert ("Axe" in pieces(older.knight), attacks(older.knight, "Axe")) == (False, [])
    assert (attacks(older.knight, "Broadsword"), wear(older.orc, "Axe")) == (own, {"lost": 4})
    older.say("redo")
    assert (attacks(older.knight, "Axe"), wear(older.knight, "Axe")) == (looted, {"lost": 4})
    assert "melee" not in older.knight.actor.data["system"]


def test_undoing_an_earlier_split_of_a_stack_recounts_its_item(older):
    looter = older.add(armed("knight", "Axe", weight=4), name="Looter", owners=["ann"])
    older.say("set axe wear 4", older.orc)
    drag(older, "Axe", older.orc, looter)
    older.answer("Give the worn one its own row")
    update_game_aid(older)
    older.say("undo")
    assert (item_named(looter.actor.data, "Axe")["system"]["count"], "Axe 2" in pieces(looter)) == (2, False)


@pytest.mark.parametrize(("is_loot", "retried"), [(False, (8, False)), (True, (14, True))])
def test_a_write_left_pending_is_refused_in_words_and_can_be_tried_again(older, is_loot, retried):
    older.strike(older.knight, 8)
    answer = left_pending(
        older, offer(older, "axe", older.orc) if is_loot else older.players.command("apply")
    )
    update_game_aid(older)
    older.play(older.link.apply(answer))
    assert "has a button to try again" in older.told()
    assert (older.knight.hp, "Axe" in pieces(older.knight)) == (14, False)
    older.say("retry #2" if is_loot else "retry #1")
    assert (older.knight.hp, "Axe" in pieces(older.knight)) == retried


def course_of(seed, *, is_updated):
    """How the fighters stand halfway through an evening, at its end, and once all of it is undone."""
    evening = Evening(seed, Invariants())
    game, acts = evening.game, [evening.exchange, evening.click, evening.order, evening.turn]
    # On 1.0, Sunder marks the reeling in Game Aid's place, which no world in memory does on 0.18.
    game.world.dialog = None
    for half in range(2):
        if half and is_updated:
            update_game_aid(game, keeps_hp=True)
        for act in evening.chance.choices(acts, [5, 4, 3, 1], k=20):
            act()
        yield evening.state()
    game.configure(preview=False)
    while "nothing to undo" not in game.say("undo all"):
        assert "Undid" in game.told()
    yield evening.state()


@pytest.mark.parametrize("seed", range(int(os.environ.get("SUNDER_EVENINGS", "3"))))
def test_an_update_in_the_middle_of_a_random_evening_changes_nothing(seed):
    *played, undone = course_of(seed, is_updated=False)
    assert list(course_of(seed, is_updated=True)) == [*played, undone]
    assert played != [undone, undone]
