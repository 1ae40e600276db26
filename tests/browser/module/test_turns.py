"""A turn is a round and a combatant, wherever the tracker's index has got to."""

import pytest

from tests.foundry.client import MODULE_ID


@pytest.fixture
def fighters(table, server, knight, orcs):
    """It is the turn of the second of these three."""
    table.start_combat(orcs[0], knight, orcs[1])
    table.next_turn()
    del server.events[:-1]
    return orcs[0], knight, orcs[1]


def turns(server):
    return [event.turn for event in server.heard("turn")]


def test_the_same_turn_goes_on_when_others_are_removed_added_or_reordered(table, server, player, fighters):
    first, knight, last = fighters
    table.remove_combatant(first)
    table.add_combatant(first, place=0)
    table.move_combatant(last, place=0)
    table.move_combatant(knight, place=0)
    player.dodge(knight)

    assert {(turn.key, turn.current) for turn in turns(server)} == {(server.events[-1].turn, knight.uuid)}
    assert [turn.order.index(knight.uuid) for turn in turns(server)] == [1, 0, 1, 2, 0]


def test_removing_the_one_whose_turn_it_is_begins_the_next_ones_at_the_same_index(table, server, fighters):
    _, knight, last = fighters
    table.remove_combatant(knight)
    before, after = turns(server)
    assert (after.key != before.key, after.current) == (True, last.uuid)


def test_stepping_back_gives_the_same_turn_again(table, server, fighters):
    table.next_turn()
    table.previous_turn()
    before, stepped, back = turns(server)
    assert back == before != stepped


def test_a_roll_made_with_no_gm_there_keeps_its_turn_though_the_order_has_changed(
    table, server, gm, player, fighters
):
    first, knight, _ = fighters
    gm.leave()
    player.dodge(knight)
    [combat] = table.world.documents["Combat"]
    combat["combatants"] = [one for one in combat["combatants"] if one["tokenId"] != first.id]
    combat["turn"] = 0
    table.join("gm").wait_for_link()
    assert {(turn.key, turn.current) for turn in turns(server)} == {
        (server.heard("roll")[0].turn, knight.uuid)
    }


def test_a_turn_that_an_earlier_release_knew_by_its_index_goes_on_under_that_key(
    table, server, gm, player, fighters
):
    _, knight, last = fighters
    gm.leave()
    player.dodge(knight)
    table.next_turn(by=player)
    player.dodge(knight)
    stored = table.world.settings[f"{MODULE_ID}.ledger"]["turn"]
    stem = stored["key"].rpartition("/")[0]
    stored["key"] = f"{stem}/1"
    for index, message in enumerate(table.world.documents["ChatMessage"], 1):
        message["flags"][MODULE_ID]["stamp"]["turn"] = f"{stem}/{index}"
    server.events.clear()
    table.join("gm").wait_for_link()

    assert [event.turn for event in server.heard("roll")] == [f"{stem}/1", turns(server)[-1].key]
    assert {turn.current for turn in turns(server)} == {last.uuid}


def test_an_upgrade_in_the_middle_of_a_turn_does_not_end_it(table, server, gm, fighters):
    first, knight, _ = fighters
    stored = table.world.settings[f"{MODULE_ID}.ledger"]["turn"]
    stored["key"] = key = stored["key"].rpartition("/")[0] + "/1"
    server.events.clear()
    gm.reload()
    table.remove_combatant(first)
    assert [(turn.key, turn.current) for turn in turns(server)] == [(key, knight.uuid)] * 2
