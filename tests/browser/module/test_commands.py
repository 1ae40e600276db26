from tests.browser.module.scripted import CARD, card, flag

EMIT = "(packet) => void game.socket.emit('module.gurps-sunder', packet)"


def texts(server):
    return [event.text for event in server.heard("command")]


def test_a_command_is_the_same_typed_pasted_or_from_a_macro(server, gm, knight):
    line = 'set "Tom & <b>Jerry</b>" hp 3'
    gm.select(knight)
    gm.say(f"/sunder {line}")
    gm.macro(f"/SUNDER  {line}")
    gm.macro('<p><em>/sunder</em>&nbsp;set "Tom &amp; &lt;b&gt;Jerry&lt;/b&gt;" hp 3<br></p><p></p>')
    gm.js("(line) => game.modules.get('gurps-sunder').api.command(line)", line)
    gm.say("/sunder\n/sunder log")
    gm.say("/sunder gear a&b\n/sel")
    assert texts(server) == [line] * 4 + ["", "log", "gear a&b"]
    assert {tuple(event.selected) for event in server.heard("command")} == {(knight.uuid,)}


def test_a_players_command_carries_the_sender_that_foundry_vouches_for(
    table, server, gm, player, knight, orcs
):
    table.update_token(orcs[1], hidden=True)
    player.select(knight)
    player.target(orcs[0])
    player.say("/sunder beat")
    claim = {"id": gm.user_id, "name": "Gamemaster", "gm": True}
    player.js(
        EMIT, {"type": "request", "id": "x", "request": {"type": "command", "text": "undo", "author": claim}}
    )
    player.js(EMIT, {"type": "notice", "user": gm.user_id, "level": "warn", "text": "forged"})
    for junk in (None, 7, {"type": "request"}, {"type": "request", "request": {"type": "turn"}}):
        player.js(EMIT, junk)
    honest, forged = server.heard("command")
    assert (honest.selected, honest.targets) == ([knight.uuid], [orcs[0].uuid])
    assert [entry.name for entry in honest.roster] == [knight.name, "Orc 1"]
    assert [(event.author.id, event.author.gm) for event in (honest, forged)] == [(player.user_id, False)] * 2
    assert gm.notifications() == []


def test_a_cards_controls_run_commands_for_those_who_own_the_token(server, gm, player, knight, orcs):
    controls = (
        '<button data-sunder-action="0">Mine</button><button data-sunder-action="1">Theirs</button>'
        '<input data-sunder-action="2" title="Name" placeholder="Name">'
        '<select data-sunder-action="2" title="Where"><option>eye</option><option>left arm</option></select>'
    )
    actions = [{"command": "pickup", "token": token.uuid} for token in (knight, orcs[0])] + [
        {"command": "set"}
    ]
    server.write(gm, card(controls, actions=actions))
    assert (gm.card().offers("Theirs"), player.card().offers("Theirs")) == (True, False)
    player.click(CARD, "Mine")
    gm.choose(CARD, "Where", "left arm")
    gm.choose(CARD, "Name", 'a "b" \\')
    assert texts(server)[1:] == ["pickup", 'set "left arm"', r'set "a \"b\" \\"']
    assert server.heard("command")[1].selected == [knight.uuid]


def test_a_card_that_a_player_wrote_has_no_buttons_and_loses_its_id(server, gm, player):
    forged = {"version": 1, "gm_html": "<i>for the GM</i>", "actions": [{"command": "repair"}]}
    content = card('forged <button data-sunder-action="0">Apply</button>')["html"]
    data = {"_id": CARD, "content": content, "flags": {"gurps-sunder": {"card": forged}}}
    player.js("async (data) => void (await ChatMessage.create(data, { keepId: true }))", data)
    [message] = gm.messages()
    assert (message.text, message.controls, gm.cards()) == ("forged", [], [])
    server.write(gm, card("real"))
    assert [shown.text for shown in player.cards()] == ["real"]


def test_the_token_menu_declares_with_one_click_and_shows_what_is_declared(server, player, knight):
    player.open_hud(knight)
    player.press(".sunder-hud-toggle")
    server.answer(flag(knight, declared=["beat shield"]))
    player.press(".sunder-hud", "Beat shield")
    [event] = server.heard("command")
    assert (event.text, event.selected) == ("beat shield", [knight.uuid])
    assert [shown.text for shown in player.look(".sunder-hud [aria-pressed=true]")] == ["Beat shield"]
    assert not [shown for shown in player.look(".sunder-hud button") if "SUNDER." in shown.html + shown.text]


def test_a_click_in_the_token_menu_leaves_the_keys_to_foundry_and_a_key_keeps_its_place(gm, knight):
    keeps_focus = """(clicks) => {
      const button = document.querySelector(".sunder-hud-toggle");
      button.focus();
      button.dispatchEvent(new MouseEvent("click", {detail: clicks}));
      return document.activeElement === button;
    }"""
    gm.open_hud(knight)
    assert [gm.js(keeps_focus, clicks) for clicks in (1, 0)] == [False, True]


def test_badges_are_text_beside_their_rows_on_both_sheets(server, gm, player, knight):
    knife = {"equipment": "gone", "name": "Large Knife", "rows": ["Large Knife"], "title": "", "tone": "bad"}
    secret = {**knife, "name": "Broadsword", "rows": [], "text": "secret", "gm_only": True}
    text = "<b>dropped</b> [DX]"
    server.write(gm, flag(knight, badges=[{**knife, "text": text, "command": "pickup knife"}, secret]))
    for kind in ("classic", "modern"):
        player.open_sheet(knight, kind)
        sheet = player.open_sheet(knight, kind)
        assert sorted((badge.list, badge.name, badge.text) for badge in sheet.badges) == [
            (where, "Large Knife", text) for where in ("equipment", "melee", "melee")
        ]
    player.press(f"{sheet.selector} button.sunder-badge")
    assert texts(server)[1:] == ["pickup knife"]
    assert gm.open_sheet(knight).beside("Broadsword") == "secret"


def test_the_settings_form_stores_only_what_differs_from_the_preset(table, server, gm):
    table.rules(switches={"weight_dr": True}, words=[{"word": "kept"}])
    form = gm.open_settings()
    assert "SUNDER." not in gm.look(form)[0].everything
    gm.fill(f"{form} [name=preset]", "margins")
    gm.fill(f"{form} [name=knockback]", "off")
    gm.fill(f"{form} [name=dice]", "auto")
    gm.press(f"{form} [name=auto_move]")
    gm.press(form, "Save")
    gm.say("/sunder rules")
    sent = server.events[-1].settings
    assert (sent.preset, sent.switches, sent.dice) == ("margins", {"knockback": "off"}, "auto")
    assert (sent.auto_move, sent.auto_injury, sent.words) == (True, False, [{"word": "kept"}])


def test_a_switch_is_shown_in_the_users_language_and_in_english_where_that_has_no_text(table, gm):
    table.configure(language="ru")
    russian = {"knockback": {"name": "Отбрасывание", "hint": "По книге?", "choices": {"off": "Нет"}}}
    gm.js("(switches) => void (game.i18n.translations.SUNDER = { switches })", russian)
    form = gm.open_settings()
    knockback, shields = (
        gm.look(f"{form} .form-group:has([name={name}])")[0].html for name in ("knockback", "shields")
    )
    for text in ("Отбрасывание", "По книге?", "Нет", "From every cut and crush"):
        assert f">{text}<" in knockback
    for text in ("Shields", "Which rule decides whether a blow harms a shield.", "Never harmed"):
        assert f">{text}<" in shields


def test_the_doctor_reports_health_and_then_each_fault(table, server, gm, player, go_offline):
    gm.say("/sunder doctor")
    assert "in good order" in gm.messages()[-1]
    go_offline()
    table.set_auto_add(False)
    gm.js("() => { delete GURPS.findAttack; }")
    gm.say("/sunder doctor")
    for finding in ("Problems found: 2", "sunder serve", "no GURPS.findAttack", "modifiers are off"):
        assert finding in gm.messages()[-1]
    assert (server.heard("command"), player.messages()) == ([], [])
