"""Play in a world that has Game Aid 1.0."""

import os
from copy import deepcopy

import pytest

from sunder_bridge import fighters
from sunder_bridge.demo.players import GM
from sunder_bridge.protocol.events import HandedEvent
from tests.bridge.game_aid_1.support import NewerGame, attacks, item_named, migrated, offer, pieces
from tests.bridge.table.evening import Evening, UntidyEvening
from tests.bridge.table.game import badges, fp
from tests.bridge.table.invariants import Invariants

SEEDS = range(int(os.environ.get("SUNDER_EVENINGS", "4")))


def stored(token, pool="HP"):
    return token.actor.data["system"][pool]


def drag(game, item, giver, taker):
    giver.actor.data["items"].remove(item)
    taker.actor.data["items"].append(item)
    giver.actor.sheet = taker.actor.sheet = None
    piece = item["system"]["importid"]
    moved = {"name": item["name"], "item": piece, "into": piece, "giver": giver.uuid, "taker": taker.uuid}
    game.play(HandedEvent(type="handed", id="drag", after=0, author=GM, count=1, **moved))


def wound(game, token, damage, pool=None):
    game.strike(token, damage)
    if pool:
        game.click("Comes off", value=pool)
    game.click("Apply")


def test_injury_is_added_to_the_stored_damage_and_undo_takes_it_off(game):
    stored(game.orc)["damage"] = 3
    wound(game, game.orc, 6)
    assert (stored(game.orc), game.orc.hp) == ({"damage": 7, "min": 0, "max": 15, "points": 0}, 8)
    game.say("undo")
    assert stored(game.orc)["damage"] == 3


@pytest.mark.parametrize(("before", "by_hand", "after"), [(0, 1, 0), (-5, -1, -5)])
def test_undo_heals_no_further_than_he_was(game, before, by_hand, after):
    stored(game.orc)["damage"] = before
    wound(game, game.orc, 6)
    stored(game.orc)["damage"] = by_hand
    game.say("undo")
    assert stored(game.orc)["damage"] == after


def test_a_wound_moves_between_fp_and_trackers_that_were_never_used(game):
    unused = {"isDamageType": True, "currentValue": None, "initialValue": "10"}
    trackers = stored(game.orc, "additionalresources")["tracker"] = {
        "wardwardwardward": unused | {"name": "Ward", "alias": "ward"},
        "gripgripgripgrip": unused | {"name": "Control", "alias": "ctrl", "isAccumulator": True},
    }

    def figures():
        return [one["currentValue"] for one in trackers.values()], stored(game.orc, "FP")["damage"]

    wound(game, game.orc, 6, "ward")
    assert figures() == ([6, None], 0)
    game.click("Comes off", value="ctrl")
    assert figures() == ([10, 4], 0)
    game.click("Comes off", value="fp")
    assert (figures(), fp(game.orc), game.orc.hp) == (([10, 0], 4), 8, 15)


@pytest.mark.parametrize(("pool", "damage", "status"), [(None, 13, "reeling"), ("fp", 11, "exhausted")])
def test_sunder_sets_what_game_aid_is_set_to_and_would_miss(game, pool, damage, status):
    game.configure(switches={"reeling": False})
    game.game_aid(sets_reeling=True)
    wound(game, game.orc, damage - 1, pool)
    assert status not in game.orc.actor.statuses
    wound(game, game.orc, 3, pool)
    assert status in game.orc.actor.statuses
    game.say("undo")
    assert status not in game.orc.actor.statuses


def test_one_who_has_rested_is_no_longer_very_tired_when_his_turn_starts(game):
    game.game_aid(sets_reeling=True)
    wound(game, game.orc, 13, "fp")
    game.turn(game.orc)
    assert "exhausted" in game.orc.actor.statuses
    game.orc.actor.data["system"]["FP"]["damage"] = 0
    game.turn(game.knight)
    game.turn(game.orc, 2)
    assert "exhausted" not in game.orc.actor.statuses


def test_nobody_reels_if_neither_is_set_to_mark_it(game):
    game.configure(switches={"reeling": False})
    wound(game, game.orc, 14)
    assert "reeling" not in game.orc.actor.statuses


def test_a_looted_weapon_becomes_an_item_with_its_attacks_and_is_undone_whole(game, older):
    before = deepcopy(game.knight.actor.data)
    for table in (game, older):
        table.say("set axe wear 4", table.orc)
        table.play(offer(table, "axe", table.orc))
    axe = item_named(game.knight.actor.data, "Axe")
    assert (axe["system"]["importid"], len(axe["system"]["actions"])) == (axe["_id"], 1)
    assert attacks(game.knight, "Axe") == attacks(older.knight, "Axe") != []
    assert badges(game.knight) == badges(older.knight) == {"Axe": "5/9"}
    after = deepcopy(game.knight.actor.data)
    game.say("undo")
    assert game.knight.actor.data == before
    game.say("redo")
    assert game.knight.actor.data == after


def test_a_looted_bow_keeps_its_range(game):
    game.play(offer(game, "longbow", game.add("archer")))
    (shot,) = item_named(game.knight.actor.data, "Longbow")["system"]["actions"].values()
    assert (shot["type"], shot["range"], shot["shots"]) == ("rangedAttack", "165/220", "1(2)")


def test_a_converted_weapon_that_is_dragged_away_is_not_reported_as_lost(game):
    giver = game.add(migrated(fighters.load("orc"), "orc.gcs"), name="Giver")
    game.say("damage axe 5", giver)
    drag(game, item_named(giver.actor.data, "Axe"), giver, game.knight)
    assert "has lost some things" not in game.told()
    said = game.say("gear", giver)
    assert "has lost some things" not in said
    assert "Guess Axe" not in said


def test_a_drag_during_preview_is_finished_by_the_gms_answer(game):
    giver = game.add(migrated(fighters.load("orc"), "orc.gcs"), name="Giver")
    game.say("set axe wear 4", giver)
    game.configure(preview=True)
    drag(game, item_named(giver.actor.data, "Axe"), giver, game.knight)
    game.configure(preview=False)
    game.answer("The worn one went")
    assert (badges(game.knight), len(attacks(game.knight, "Axe"))) == ({"Axe": "5/9"}, 1)
    assert badges(giver) == {"Axe": "gone"}


def test_a_dragged_weapon_is_given_the_attacks_that_stayed_on_the_holder(game):
    giver = game.orc.actor.data
    axe = item_named(giver, "Axe")
    held = {key: action | {"name": "Axe"} for key, action in axe["system"]["actions"].items()}
    giver["items"][-1]["system"]["actions"] |= held
    axe["system"]["actions"] = {}
    game.say("set axe wear 4", game.orc)
    drag(game, axe, game.orc, game.knight)
    assert (len(axe["system"]["actions"]), badges(game.knight)) == (1, {"Axe": "5/9"})
    game.say("undo")
    assert (axe["system"]["actions"], "Axe" in pieces(game.knight)) == ({}, True)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_evening_ends_the_same_in_either_layout(seed):
    ends = []
    for evening in (Evening(seed, Invariants()), Evening(seed, Invariants(), NewerGame)):
        before = evening.state()
        # On 1.0, Sunder marks the reeling in Game Aid's place, which no world in memory does on 0.18.
        evening.game.world.dialog = None
        acts = [evening.exchange, evening.click, evening.order, evening.turn]
        for act in evening.chance.choices(acts, [5, 4, 2, 1], k=40):
            act()
        ends.append(evening.state())
    assert before != ends[0] == ends[1]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_event_of_an_untidy_evening_leaves_the_table_in_order(seed):
    invariants = Invariants()
    UntidyEvening(seed, invariants, NewerGame).play()
    assert any(before is not after for before, after in invariants.transitions)
