"""The knight stands at (400, 400) and is pushed three yards east, across a Region from x = 520 to 620."""

import pytest

from tests.browser.module.test_writes import place, push

START, EDGE, END = (400, 400), (470, 400), (700, 400)


def add_region(table, does):
    table.add_region((520, 0), (100, 900), does)


def recorded(table, token):
    moves = table.world.find(token.uuid)["flags"]["gurps-sunder"]["moves"]
    return [tuple((move[end]["x"], move[end]["y"]) for end in ("start", "end")) for move in moves]


def test_a_push_that_meets_no_region_is_one_call(table, server, gm, knight, orcs):
    table.add_region((0, 700), (900, 100))
    server.write(gm, push(knight, orcs[0], 3))
    assert (len(table.writes_to("Token")), recorded(table, knight)) == (1, [(START, END)])


@pytest.mark.parametrize(("does", "end"), [("watch", END), ("pause", END), ("stop", EDGE), ("hold", EDGE)])
def test_a_push_records_where_the_token_comes_to_rest(table, server, gm, knight, orcs, does, end):
    add_region(table, does)
    server.write(gm, push(knight, orcs[0], 3))
    assert (table.position(knight), recorded(table, knight)) == (end, [(START, end)])
    assert gm.js("(uuid) => fromUuidSync(uuid).movement.state", knight.uuid) in ("completed", "stopped")
    assert ("stopped on the way" in gm.told(), server.heard("failed")) == (end != END, [])


@pytest.mark.parametrize("does", ["watch", "stop", "hold"])
def test_an_undo_brings_the_token_all_the_way_back(table, server, gm, knight, does):
    for corner in (320, 220, 120):
        table.add_region((corner, 0), (50, 900), does)
    server.write(gm, place(knight, 0, 400))
    assert (table.position(knight), server.heard("failed")) == ((0, 400), [])


def test_a_reload_at_any_checkpoint_leaves_a_true_record_and_a_whole_undo(table, server, gm, knight, orcs):
    def to_the_token(write):
        return write["name"] == "Token"

    add_region(table, "watch")
    for leg, end in enumerate([EDGE, (570, 400), END]):
        fault = table.reload_after_write(to_the_token, after=leg)
        server.write(gm, push(knight, orcs[0], 3))
        assert fault.struck
        assert (table.position(knight), recorded(table, knight)[leg:]) == (end, [(START, end)])

        fault = table.reload_after_write(to_the_token)
        server.write(gm, place(knight, *START))
        assert fault.struck
        assert (table.position(knight), server.heard("failed")) == (START, [])


@pytest.mark.parametrize("since", [(500, 600), START, (900, 400)], ids=["aside", "back", "beyond"])
def test_a_repeated_push_does_not_claim_where_the_token_has_gone_since(
    table, server, gm, knight, orcs, since
):
    once = push(knight, orcs[0], 3) | {"id": "once"}
    server.write(gm, once)
    table.update_token(knight, x=since[0], y=since[1])
    server.write(gm, once)
    assert (table.position(knight), recorded(table, knight)) == (since, [(START, END)])
