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
    table.set("gurps.only-gms-open-add", False)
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
