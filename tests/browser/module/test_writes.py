from math import dist

import pytest

from tests.browser.module.scripted import CARD, card, flag, wound

MARKER = "ScriptedMarker01"
HOSTILE = "<img src=x onerror=alert(1)> [DX]"
CHANGE = "async ([uuid, changes]) => void (await fromUuidSync(uuid).actor.update(changes))"


def push(token, pusher, yards):
    return {"type": "move", "target": token.uuid, "away_from": pusher.uuid, "yards": yards}


def place(token, x, y):
    return {"type": "place", "target": token.uuid, "at": {"x": float(x), "y": float(y)}}


def mark(token, **fields):
    where = {"marker": MARKER, "near": token.uuid, "yards": 4, "degrees": 0}
    return {"type": "mark", **where, "label": HOSTILE, "command": "pickup sword", **fields}


def test_a_write_reaches_one_unlinked_token_and_healing_stops_at_the_cap(table, server, gm, orcs):
    server.write(
        gm, wound(orcs[1], 5, flags={"wear": [{"id": "axe"}]}, statuses={"prone": True, "sunder-worn": True})
    )
    assert [table.hp(orc) for orc in (*orcs, orcs[0].actor)] == [15, 10, 15]
    assert (table.statuses(orcs[1]), table.statuses(orcs[0])) == ({"prone", "sunder-worn"}, set())
    assert (table.flags(orcs[1])["wear"], table.flags(orcs[0])) == ([{"id": "axe"}], {})
    heal = {"deltas": [{"path": "system.HP.value", "by": 9, "cap": 15}], "statuses": {"prone": False}}
    server.write(gm, flag(orcs[1], wear=[]) | heal)
    assert (table.hp(orcs[1]), table.statuses(orcs[1]), table.flags(orcs[1])["wear"]) == (
        15,
        {"sunder-worn"},
        [],
    )


def test_a_wound_lands_where_a_lapsed_effect_holds_its_status(table, server, gm, orcs):
    server.write(gm, wound(orcs[0], 1, statuses={"shock1": True}))
    disable = (
        "async (uuid) => void (await fromUuidSync(uuid).actor.effects.contents[0].update({disabled: true}))"
    )
    gm.js(disable, orcs[0].uuid)
    server.write(gm, wound(orcs[0], 1, statuses={"shock1": True}))
    effects = gm.js("(uuid) => fromUuidSync(uuid).actor.effects.map((effect) => effect.active)", orcs[0].uuid)
    assert (table.hp(orcs[0]), effects, server.heard("failed")) == (13, [True], [])


def test_wear_is_written_after_another_module_replaces_the_list_of_statuses(table, server, gm, orcs):
    gm.js("() => void (CONFIG.statusEffects = CONFIG.statusEffects.filter(({id}) => !/^sunder/.test(id)))")
    server.write(gm, flag(orcs[0], wear=[{"id": "axe"}]) | {"statuses": {"sunder-worn": True}})
    assert (table.flags(orcs[0]).get("wear"), table.statuses(orcs[0])) == ([{"id": "axe"}], {"sunder-worn"})


def test_a_marker_lies_on_the_floor_that_its_token_stands_on(table, server, gm, knight):
    gm.js("async (uuid) => void (await fromUuidSync(uuid).update({elevation: 10}))", knight.uuid)
    server.write(gm, mark(knight))
    assert gm.js("() => canvas.scene.drawings.map((drawing) => drawing.elevation)") == [10]


def test_a_reload_after_any_write_of_a_ruling_ends_the_same(table, server, gm, orcs):
    victim, pusher = orcs
    ruling = [place(victim, 400, 500), wound(victim, 1), push(victim, pusher, 2), card("done")]
    server.write(gm, *ruling)
    before = len(table.hub.writes)
    server.write(gm, *ruling)
    steps = len(table.hub.writes) - before
    for step in range(steps):
        fault = table.reload_after_write(after=step)
        server.write(gm, *ruling)
        assert fault.struck
        assert (table.hp(victim), table.position(victim)) == (12 - step, (600, 500))
        assert len(gm.cards()) == 1
    assert steps >= len(ruling)


def test_a_refused_write_is_tried_again_and_then_reported_even_across_a_reload(table, server, gm, knight):
    def to_the_actor(write):
        return write["name"] == "Actor"

    gm.wait_for_link()
    table.expect_error("refused this write")
    table.refuse_write(to_the_actor)
    server.write(gm, wound(knight, 2))
    assert (table.hp(knight), server.heard("failed")) == (12, [])

    table.refuse_write(to_the_actor, times=3)
    table.reload_after_write(lambda write: write["name"] == "Setting")
    server.write(gm, wound(knight, 2, id="refused"), card("the rest"))
    [failed] = server.heard("failed")
    assert [failure.id for failure in failed.failures] == ["refused"]
    assert (table.hp(knight), gm.card().text) == (12, "the rest")


def test_a_push_goes_its_distance_on_every_grid_and_in_the_scenes_units(table, server, gm):
    actor = table.add_actor("orc")
    scenes = [
        ("square", 1, "yd", (3, 3), 2, (6, 6)),
        ("square", 5, "ft", (3, 4), 5, (7, 4)),
        ("square", 2, "Meters", (4, 3), 4, (4, 6)),
        ("hex_rows", 1, "yd", (3, 4), 3, (7, 4)),
        ("hex_columns", 3, "ft.", (4, 3), 2, (4, 6)),
        ("hex_even_columns", 1, "yd", (3, 4), 2, (6, 5)),
        ("gridless", 6, "ft", (3, 4), 3, (5.5, 4)),
    ]
    for grid, distance, units, behind, yards, end in scenes:
        scene = table.use_scene(grid, distance=distance, units=units)
        victim, pusher = table.add_token(actor, at=(4, 4)), table.add_token(actor, at=behind)
        gm.view(scene)
        server.write(gm, push(victim, pusher, yards))
        assert dist(table.position(victim), scene.corner(*end)) <= 1, (grid, units)


def test_a_push_stops_at_walls_and_tokens_and_is_undone_through_them(table, server, gm, knight, orcs):
    table.add_wall((700, 0), (700, 900))
    table.add_token(None, name="Barrel", at=(3, 8))
    server.write(gm, push(knight, orcs[0], 9), push(orcs[1], orcs[0], 9))
    assert (table.position(knight), table.position(orcs[1])) == ((600, 400), (300, 700))
    gm.select(knight)
    server.write(gm, place(knight, 900, 400))
    [moved] = server.heard("command")[-1].tokens[0].moves
    assert (moved.start.x, moved.end.x, table.position(knight)) == (400, 600, (900, 400))


def test_a_token_on_a_scene_out_of_view_is_said_to_be_so_and_is_not_moved(table, server, gm, knight, orcs):
    gm.view(table.add_scene())
    server.needs = [knight.uuid]
    server.write(gm, push(knight, orcs[0], 2))
    [failed] = server.heard("failed")
    assert "another scene" in failed.failures[0].reason
    assert (failed.tokens[0].viewed, table.position(knight)) == (False, (400, 400))


def test_a_marker_stops_at_a_wall_stays_text_and_is_picked_up_with_one_click(
    table, server, gm, player, knight
):
    table.add_wall((700, 0), (700, 900))
    server.write(gm, mark(knight, hidden=True))
    assert (player.markers(), player.look(".sunder-pickup")) == ([], [])
    server.write(gm, mark(knight))
    [marker] = player.markers()
    assert (marker.text, marker.x, marker.y) == (HOSTILE, 650, 450)
    server.answer({"type": "unmark", "marker": MARKER, "near": knight.uuid})
    player.press(".sunder-pickup")
    asked = server.heard("command")[-1]
    assert (asked.text, asked.selected, asked.author.id) == ("pickup sword", [knight.uuid], player.user_id)
    assert (gm.markers(), gm.look(".sunder-pickup")) == ([], [])


def test_a_card_is_updated_in_place_for_each_audience(server, gm, player):
    fold = "<details><summary>Working</summary>sums</details>"
    server.write(gm, card("secret" + fold, audience="gm"))
    assert player.cards() == []
    gm.js("() => document.querySelector('.sunder-card summary').click()")
    server.write(gm, card("public" + fold, gm_html=card("figures" + fold)["html"]))
    assert [(shown.id, "sums" in shown, "figures" in shown) for shown in (gm.card(), player.card())] == [
        (CARD, True, True),
        (CARD, False, False),
    ]
    server.write(gm, card("yours", user=player.user_id))
    assert (gm.cards(), player.card().text) == ([], "yours")
    server.write(
        gm, {"type": "uncard", "card": CARD}, {"type": "notice", "user": player.user_id, "text": HOSTILE}
    )
    assert (player.cards(), [notice.text for notice in player.notifications()]) == ([], [HOSTILE])


@pytest.mark.parametrize("linked", [True, False], ids=["linked", "unlinked"])
def test_a_players_change_to_our_flags_is_put_back_and_the_gm_is_told(table, server, gm, player, linked):
    token = table.add_token("knight", owner=player, linked=linked)
    server.write(gm, flag(token, wear=[{"id": "sword", "lost": 6}]))
    kept = table.flags(token)
    table.update_actor(token, {"system.HP.value": 9}, by=player)
    assert gm.notifications() == []
    player.js(CHANGE, [token.uuid, {"flags.gurps-sunder": {"wear": [], "corrections": [{"dr": 99}]}}])
    assert (table.flags(token), table.hp(token)) == (kept, 9)
    assert ["Player changed" in notice.text for notice in gm.notifications()] == [True]


def test_a_change_to_our_flags_while_no_gm_is_there_is_put_back_when_one_comes(
    table, server, gm, player, knight
):
    server.write(gm, flag(knight, wear=[{"id": "sword", "lost": 6}]))
    kept = table.flags(knight)
    gm.leave()
    player.js(CHANGE, [knight.uuid, {"flags.gurps-sunder.wear": []}])
    assert "put back" in table.join("gm").notifications()[0].text
    assert table.flags(knight) == kept


def test_a_thrown_weapon_lies_beside_its_target_and_is_still_its_throwers(
    table, server, gm, player, knight, orcs
):
    for place in ((350, 550), (450, 450)):
        server.write(gm, mark(knight) | {"beside": orcs[1].uuid, "yards": 0})
        assert [(marker.x, marker.y) for marker in player.markers()] == [place]
        server.answer({"type": "unmark", "marker": MARKER, "near": knight.uuid})
        player.press(".sunder-pickup")
        assert server.heard("command")[-1].selected == [knight.uuid]
        if place == (350, 550):
            table.delete_token(orcs[1])


def test_a_wound_that_changes_no_flag_sends_no_copy_and_the_copy_still_holds(
    table, server, gm, player, knight
):
    server.write(gm, flag(knight, wear=[{"id": "sword", "lost": 6}]))
    since = len(table.hub.writes)
    for _ in range(7):
        server.write(gm, wound(knight, 1))
    kept = table.flags(knight)
    assert ("sword" in str(table.hub.writes[since:]), len(kept["applied"])) == (False, 5)

    gm.leave()
    player.js(CHANGE, [knight.uuid, {"flags.gurps-sunder.wear": []}])
    assert "put back" in table.join("gm").notifications()[0].text
    assert table.flags(knight) == kept
