import pytest

DIALOG = "#apply-damage-dialog"


def test_a_drop_goes_to_the_server_and_opens_no_dialog(server, gm, knight, orcs):
    damage = gm.damage(knight, "Broadsword (Swung)", dice=[4, 5])
    gm.drop_damage(damage, orcs[1])
    [drop] = server.heard("drop")
    assert (drop.message, drop.token, drop.attacker) == (damage, orcs[1].uuid, knight.uuid)
    assert (drop.roll.total, drop.roll.label, gm.look(DIALOG)) == (9, "Broadsword (Swung)", [])


def test_a_players_drop_is_relayed_only_where_game_aid_allows_it(table, server, gm, player, knight):
    damage = player.damage(knight, "Broadsword (Swung)")
    drop = """([id, uuid]) =>
      fromUuidSync(uuid).actor.handleDamageDrop(game.messages.get(id).flags.gurps.transfer.payload)"""
    request = {"type": "request", "request": {"type": "drop", "message": damage, "token": knight.uuid}}
    player.js(drop, [damage, knight.uuid])
    player.js("(packet) => void game.socket.emit('module.gurps-sunder', packet)", request)
    assert server.heard("drop") == []
    table.set_game_aid("only-gms-open-add", False)
    server.answer({"type": "dialog", "target": knight.uuid, "message": damage})
    player.js(drop, [damage, knight.uuid])
    assert [event.author.id for event in server.heard("drop")] == [player.user_id]
    assert (len(player.look(DIALOG)), len(gm.look(DIALOG))) == (1, 0)


def test_game_aids_dialog_opens_when_sunder_is_paused_or_previewing(table, server, gm, knight, orcs):
    damage = gm.damage(knight, "Broadsword (Swung)")
    for setting in ("preview", "paused"):
        table.rules(**{"preview": False, setting: True})
        gm.drop_damage(damage, orcs[0])
        assert gm.look(DIALOG)
        gm.close_windows()
    assert server.heard("drop") == []


def test_an_injury_applied_offline_is_told_to_the_server_after_a_reload(
    table, server, gm, knight, orcs, go_offline, come_back
):
    damage = gm.damage(knight, "Broadsword (Swung)")
    go_offline()
    gm.drop_damage(damage, orcs[1])
    gm.apply_in_game_aid()
    gm.reload()
    come_back()
    [applied] = server.heard("applied")
    assert (applied.message, applied.token, table.hp(orcs[1])) == (damage, orcs[1].uuid, 15 - 6)


def test_a_drop_says_which_of_several_rolls_it_was_and_the_dialog_gets_only_those(table, server, gm, orcs):
    burst = gm.roll_otf(orcs[0], "1d pi", times=3, dice=[1, 2, 4])
    gm.drop_damage(burst, orcs[1], nth=2)
    gm.drop_damage(burst, orcs[0])
    drops = [(drop.picked, drop.roll.total, drop.roll.totals, drop.yards) for drop in server.heard("drop")]
    assert drops == [([2], 1, [1, 2, 4], None), (None, 1, [1, 2, 4], None)]
    server.write(gm, {"type": "dialog", "target": orcs[1].uuid, "message": burst})
    gm.apply_in_game_aid()
    assert table.hp(orcs[1]) == 15 - 4


@pytest.mark.parametrize(
    ("grid", "distance", "units", "yards"),
    [("square", 1, "yd", [0, 3, 1]), ("hex_columns", 6, "ft", [0, 6, 1]), ("gridless", 2, "m", [0, 6, 1])],
)
def test_a_drop_on_several_tokens_is_an_event_for_each_with_its_yards_from_the_target(
    table, server, gm, grid, distance, units, yards
):
    table.use_scene(grid, distance=distance, units=units)
    orc = table.add_actor("orc")
    victims = [table.add_token(orc, at=at) for at in ((3, 2), (3, 5), (3, 2))]
    gm.target(victims[0])
    blast = gm.roll_otf(victims[1], "2d cr ex", times=2)
    for nth in (1, None):
        gm.drop_damage(blast, victims, nth=nth)
    heard = [(drop.token, drop.yards, drop.picked) for drop in server.heard("drop")]
    assert heard == [
        (victim.uuid, away, picked)
        for picked in ([1], None)
        for victim, away in zip(victims, yards, strict=True)
    ]


def test_a_players_request_picks_only_rolls_that_are_there_and_names_no_distance(
    table, server, gm, player, knight
):
    table.set_game_aid("only-gms-open-add", False)
    burst = player.roll_otf(knight, "1d pi", times=3)
    for picked in ([2, 2, 0, 9, -1, "1", 1.5], [7], "all", [2, 1, 0]):
        request = {"type": "drop", "message": burst, "token": knight.uuid, "picked": picked, "yards": 9}
        packet = {"type": "request", "request": request}
        player.js("(packet) => void game.socket.emit('module.gurps-sunder', packet)", packet)
    assert [(drop.picked, drop.yards) for drop in server.heard("drop")] == [([0, 2], None), (None, None)]


@pytest.mark.parametrize(
    ("injury", "conditional", "heard"),
    [({"injury": "game_aid"}, False, "applied"), ({}, True, "applied"), ({"injury": "sunder"}, True, "drop")],
)
def test_a_table_that_keeps_game_aids_dialog_gets_it_at_once(
    table, server, gm, orcs, injury, conditional, heard
):
    table.rules(**injury)
    table.set_game_aid("useConditionalInjury", conditional)
    gm.drop_damage(gm.roll_otf(orcs[0], "1d cr"), orcs[1])
    if gm.look(DIALOG):
        gm.apply_in_game_aid()
    assert [event.type for event in server.events if event.type != "turn"] == ["roll", heard]
