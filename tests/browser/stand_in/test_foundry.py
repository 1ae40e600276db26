"""The stand-in springs each trap that a lenient mock of Foundry would hide."""

import pytest

LISTEN = """(names) => {
    globalThis.heard = [];
    for (const name of names) Hooks.on(name, () => void heard.push(name));
    for (const channel of ["system.gurps", "module.unlisted"]) {
        game.socket.on(channel, (data, sender) => data.probe && heard.push([channel, sender]));
    }
}"""
FAILURE = "async (code) => { try { await eval(code); } catch (error) { return error.message; } }"


def test_a_command_arrives_as_that_version_sends_it_and_a_promise_claims_nothing(gm, version):
    gm.js("() => Hooks.on('chatMessage', async (log, text) => { globalThis.typed = text; return false; })")
    gm.say("/odd a<b")

    assert gm.js("() => typed") == {13: "/odd a<b", 14: "<p>/odd a&lt;b</p>"}[version]
    assert [notice.text for notice in gm.notifications()] == ["/odd is not a valid chat message command."]


def test_each_hook_and_emit_reaches_only_the_pages_that_it_does_in_foundry(table, gm, player):
    knight = table.add_token("knight", owner=player)
    table.start_combat(knight, table.add_token("orc"))
    for client in (gm, player):
        client.js(LISTEN, ["preCreateChatMessage", "createChatMessage", "combatTurn", "combatTurnChange"])

    player.say("Hello")
    table.next_turn(by=player)
    player.js(
        "() => ['system.gurps', 'module.unlisted'].map((name) => game.socket.emit(name, {probe: true}))"
    )

    assert player.js("() => heard") == [
        "preCreateChatMessage",
        "createChatMessage",
        "combatTurn",
        "combatTurnChange",
    ]
    assert gm.js("() => heard") == ["createChatMessage", "combatTurnChange", ["system.gurps", player.user_id]]


@pytest.mark.layout("0.18", reason="Game Aid 1.0 stamps every update with the time, so none is empty")
def test_updates_come_later_merge_nest_dotted_keys_and_spare_the_other_copies(table, gm):
    orc = table.add_actor("orc")
    first, second = table.add_token(orc), table.add_token(orc)
    seen = gm.js(
        """async (uuid) => {
            const { actor } = fromUuidSync(uuid);
            const writing = actor.update({ "flags.world": { kept: 1, gone: 2, "a.b": NaN }, stray: 1 });
            const early = actor.flags.world ?? null;
            await writing;
            await actor.unsetFlag("world", "gone");
            const repeat = await actor.update({ "flags.world": { kept: 1 } });
            return [early, repeat === undefined, typeof _del];
        }""",
        first.uuid,
    )

    assert seen == [None, True, {13: "undefined", 14: "object"}[table.version]]
    assert table.actor(first)["flags"]["world"] == {"kept": 1, "a": {"b": None}}
    assert "stray" not in table.actor(first)
    assert table.actor(second)["flags"] == table.actor(orc)["flags"] == {}


def test_what_foundry_refuses_is_refused(table, player):
    orc = table.add_token("orc")
    table.add_token("knight", owner=player)
    refusals = {
        f"fromUuidSync('{orc.uuid}').actor.update({{name: 'Bob'}})": "lacks permission",
        "canvas.scene.createEmbeddedDocuments('Drawing', [{text: 'x'}])": "lacks permission",
        "canvas.scene.createEmbeddedDocuments('Drawing', [{strokeWidth: 0}])": "visible",
        "game.settings.set('gurps', 'only-gms-open-add', false)": "lacks permission",
        "game.settings.get('gurps', 'nothing')": "not a registered",
        "game.user.getFlag('absent-module', 'key')": "not valid",
        "game.actors.contents[1].toggleStatusEffect('stunned')": "Invalid status",
        "ChatMessage.create({_id: 'short'}, {keepId: true})": "16-character",
        "crypto.randomUUID()": "not a function",
    }
    for code, reason in refusals.items():
        assert reason in player.js(FAILURE, code), code


def test_a_wall_stops_a_move_short_and_an_unviewed_scene_has_no_placeables(table, gm, version):
    orc = table.add_token("orc", at=(2, 2))
    table.add_wall((480, 0), (480, 900))
    away = table.add_token(orc.actor, scene=table.add_scene())

    result = gm.js("(uuid) => fromUuidSync(uuid).move({x: 700, y: 200})", orc.uuid)

    assert (result, table.position(orc)) == (version == 13, (428, 200))
    assert gm.js("(uuid) => fromUuidSync(uuid).object", away.uuid) is None


def test_each_hex_has_six_neighbors_one_step_away(table, gm):
    for grid in ("hex_rows", "hex_even_rows", "hex_columns", "hex_even_columns"):
        table.use_scene(grid, distance=3, units="ft")
        orc = table.add_token("orc", at=(3, 4))
        cell, steps = gm.js(
            """(uuid) => {
                const center = fromUuidSync(uuid).getCenterPoint();
                const { grid } = canvas;
                const around = grid.getAdjacentOffsets(center).map((cell) => grid.getCenterPoint(cell));
                const step = (to) => [
                    Math.hypot(to.x - center.x, to.y - center.y),
                    canvas.grid.measurePath([center, to]).distance,
                ];
                return [canvas.grid.getOffset(center), around.map(step)];
            }""",
            orc.uuid,
        )
        assert (cell, steps) == ({"i": 4, "j": 3}, [[pytest.approx(100, abs=1), 3]] * 6)


def test_a_whisper_reaches_every_page_sanitized_and_is_displayed_to_some(gm, player):
    content = "<b onclick='x()'>Psst</b><script>x()</script>"
    gm.js("async (content) => void (await ChatMessage.create({content, whisper: [game.user.id]}))", content)

    assert [message.html for message in gm.messages()] == ["<b>Psst</b>"]
    assert player.messages() == []
    assert player.js("() => game.messages.contents[0].content") == "<b>Psst</b>"


def test_faults_refuse_a_write_or_reload_the_page_between_two(table, gm):
    say = "(async () => { for (const content of ['one', 'two']) await ChatMessage.create({content}); })()"
    table.refuse_write(lambda write: write["name"] == "ChatMessage")
    assert "refused" in gm.js(FAILURE, say)

    table.reload_after_write(lambda write: write["name"] == "ChatMessage")
    gm.js(FAILURE, say)
    assert ([message.text for message in gm.messages()], gm.seat.loads) == (["one"], 2)


def test_an_error_on_a_page_is_caught(table, gm):
    gm.js("() => { Hooks.on('odd', () => null.field); Hooks.callAll('odd'); }")
    assert len(table.errors()) == 1
    table.expect_error("Error in the odd hook")


def test_the_last_words_of_an_earlier_worlds_page_are_not_this_ones(table, gm, new_table):
    gm.js("() => addEventListener('beforeunload', () => console.error('last words'))")
    table.expect_error("last words")
    later = new_table()
    later.settle()
    assert later.errors() == []


def test_the_trackers_index_follows_its_combatant_with_no_update_of_the_combat(table, gm, player):
    a, b, c, d = (table.add_token("orc", name=name) for name in "ABCD")
    table.start_combat(a, b, c)
    table.next_turn()
    player.js(LISTEN, ["updateCombat", "combatTurnChange"])
    player.js("() => Hooks.on('deleteCombatant', () => void heard.push(game.combat.combatant?.name))")

    def turn():
        return player.js("() => [game.combat.turn, game.combat.combatant.name, heard.splice(0)]")

    table.remove_combatant(a)
    assert turn() == [0, "B", ["C", "combatTurnChange"]]
    table.add_combatant(d, place=0)
    assert turn() == [1, "B", ["combatTurnChange"]]
    table.move_combatant(b, place=2)
    assert turn() == [2, "B", ["combatTurnChange"]]
    table.remove_combatant(b)
    player.reload()
    assert player.js("() => [game.combat.turn, game.combat.combatant.name]") == [1, "C"]
