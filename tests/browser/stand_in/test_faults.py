"""The stand-in's faults do what its README says."""

import asyncio

import pytest
from websockets.asyncio.server import serve

POST = (
    "(text) => void ChatMessage.create({content: text}).then(() => (globalThis.answered ??= []).push(text))"
)
LISTEN = "() => { globalThis.heard = []; game.socket.on('system.gurps', (data) => heard.push(data.probe)); }"
EMIT = "(probe) => game.socket.emit('system.gurps', {probe})"
OPEN = """(url) => new Promise((resolve) => {
    const socket = new WebSocket(url);
    socket.onopen = () => resolve("open");
    socket.onclose = ({code}) => resolve(globalThis.closedWith = code);
})"""


def stored(table):
    return [message["content"] for message in table.world.documents["ChatMessage"]]


def shown(client):
    return [message.text for message in client.messages()]


def answered(client):
    return client.js("() => globalThis.answered ?? []")


@pytest.fixture
def listener(stage):
    """A WebSocket server that says nothing."""

    async def start():
        return await serve(lambda socket: socket.wait_closed(), "127.0.0.1", 0, close_timeout=1)

    server = stage.run(start())
    server.url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    yield server
    stage.call(server.close)
    stage.run(server.wait_closed())


def test_a_held_write_is_passed_by_others_and_lands_after_its_page_has_reloaded(table, gm):
    held = table.hold_write(lambda write: write["name"] == "ChatMessage")
    with table.unsettled():
        gm.js(POST, "one")
        held.wait()
        gm.js(POST, "two")
        assert stored(table) == answered(gm) == ["two"]
        gm.reload()
        held.release()

    assert stored(table) == ["two", "one"]
    assert sorted(shown(gm)) == ["one", "two"]


@pytest.mark.parametrize(("seat", "meanwhile"), [(None, []), ("gm", ["two"])])
def test_a_stall_keeps_everything_back_and_then_takes_it_in_order(table, gm, player, seat, meanwhile):
    player.js(LISTEN)
    stall = table.stall(seat=seat)
    with table.unsettled():
        gm.js(POST, "one")
        player.js(POST, "two")
        gm.js(EMIT, "packet")
        gm.js(POST, "three")
        assert (stored(table), player.js("() => heard")) == (meanwhile, [])
        stall.release()

    assert stored(table) == (["two", "one", "three"] if seat else ["one", "two", "three"])
    assert (answered(gm), player.js("() => heard")) == (["one", "three"], ["packet"])


def test_a_page_whose_reply_is_lost_never_hears_of_its_write(table, gm, player):
    table.settle()
    table.lose_reply()
    gm.js(POST, "one")
    gm.js(POST, "two")

    assert stored(table) == shown(player) == ["one", "two"]
    assert (shown(gm), answered(gm), gm.seat.loads) == (["two"], ["two"], 1)


def test_latency_delays_each_call_and_settling_waits_for_it(table, gm, player):
    player.js(LISTEN)
    table.latency(80)
    timed = "async () => { const at = Date.now(); await ChatMessage.create({}); return Date.now() - at; }"

    assert gm.js(timed) >= 79
    gm.js(EMIT, "packet")
    assert player.js("() => heard") == ["packet"]


def test_a_frozen_page_does_nothing_but_answer_pings_while_the_others_run(table, gm, player, listener):
    gm.js(OPEN, listener.url)
    gm.js("() => void Hooks.once('createChatMessage', () => ChatMessage.create({content: 'awake'}))")
    before = gm.js("() => Date.now()")
    gm.freeze()
    player.js(POST, "one")
    table.skip_time(600)

    async def ping():
        return await asyncio.gather(*[await socket.ping() for socket in listener.connections])

    assert len(table.stage.run(ping())) == 1
    assert stored(table) == shown(player) == ["one"]
    gm.thaw()
    assert stored(table) == ["one", "awake"]
    assert gm.js("() => Date.now()") - before >= 600_000


def test_a_cut_link_stays_cut_through_a_reload_until_it_is_restored(gm, listener):
    gm.js(OPEN, listener.url)
    gm.cut_link()
    assert (gm.js("() => closedWith"), gm.js(OPEN, listener.url)) == (1006, "open")

    gm.cut_link(keep_cut=True)
    gm.reload()
    assert gm.js(OPEN, listener.url) == 1006
    gm.restore_link()
    assert gm.js(OPEN, listener.url) == "open"


def test_skipped_time_fires_one_pages_timers_in_order_each_at_its_time(gm, player):
    start = """() => {
        const clocks = () => [Date.now(), performance.now(), game.time.serverTime];
        const zero = clocks();
        const note = () => fired.push(clocks().map((now, n) => Math.round((now - zero[n]) / 600_000)));
        globalThis.fired = [];
        setTimeout(() => (note(), setTimeout(note, 600_000)), 600_000);
        setInterval(note, 1_800_000);
        clearTimeout(setTimeout(note, 900_000));
    }"""
    for client in (gm, player):
        client.js(start)
    gm.skip_time(3700)

    assert gm.js("() => fired") == [[n] * 3 for n in (1, 2, 3, 6)]
    assert player.js("() => fired") == []


def test_the_co_gm_becomes_the_active_gm_by_joining_and_the_assistant_does_not(table, gm):
    active = "() => game.users.activeGM.name"
    assert table.join("assistant").js("() => game.user.isGM")
    assert gm.js(active) == "Gamemaster"
    table.join("cogm")
    assert gm.js(active) == "Co-GM"


def test_a_settings_options_reach_every_page(gm, player):
    register = """() => {
        globalThis.heard = [];
        const onChange = (value, options) => heard.push(options.why);
        game.settings.register("world", "probe", {scope: "world", onChange});
        Hooks.on("createSetting", (setting, options) => void heard.push(options.why));
    }"""
    for client in (gm, player):
        client.js(register)
    gm.js("() => game.settings.set('world', 'probe', 1, {why: 'so'})")

    assert player.js("() => heard") == ["so", "so"]


def test_a_user_who_leaves_and_comes_back_makes_new_ids(table):
    for text in ("before", "after"):
        player = table.join("player2")
        player.js(POST, text)
        player.leave()
    assert stored(table) == ["before", "after"]


def test_a_page_passes_over_the_deletion_of_what_it_lacks(table, gm, player):
    token = table.add_token("orc")
    player.js("(id) => void canvas.scene.tokens.delete(id)", token.id)
    table.delete_token(token)
    assert [client.js("() => canvas.scene.tokens.size") for client in (gm, player)] == [0, 0]
    assert table.errors() == []
