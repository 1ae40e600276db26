from copy import deepcopy

import pytest

from tests.browser.module.scripted import card, wound

LEDGER = "gurps-sunder.ledger"

# Nothing in the link depends on Foundry's version.
pytestmark = pytest.mark.foundry(14)


def indicator(client):
    return client.look("#sunder-indicator")[0].text


def story(server):
    """The rolls' totals among the rounds and turns that the server heard of, without repeats of a turn."""
    told = [e.roll.total if e.type == "roll" else (e.turn.round, e.turn.current) for e in server.events]
    return [item for index, item in enumerate(told) if not index or item != told[index - 1]]


def test_the_gm_pairs_once_and_no_one_else_sees_the_token(table, server, gm, player, knight):
    gm.leave()
    gm = table.join("gm", paired=False)
    assert "not paired" in indicator(gm)
    assert not player.look("#sunder-indicator")
    player.dodge(knight)
    player.say(f"/sunder pair {server.token}")
    assert "Only a GM" in player.notifications()[0].text

    gm.say(f"/sunder pair not-the-token {server.url}")
    assert "did not accept" in indicator(gm)
    gm.press("#sunder-indicator")
    gm.fill("#sunder-pairing [name=token]", f" {server.token} ")
    gm.press("#sunder-pairing", "Pair")
    gm.wait_for_link()
    gm.say(f"/sunder pari {server.token}")
    gm.say("/sunder doctor")
    assert [event.type for event in server.events] == ["turn"]
    assert server.token not in repr((table.world.documents, table.world.settings, gm.notifications()))


def test_the_indicator_names_the_likely_cause_when_the_server_is_out_of_reach(gm, go_offline):
    go_offline()
    assert "offline" in indicator(gm)
    assert "sunder serve" in indicator(gm)
    safari = "Mozilla/5.0 (Macintosh) Version/18.0 Safari/605.1.15"
    cases = [
        ("http://192.168.1.5:30000", "ws://127.0.0.1:1", "Chrome", "Is Sunder running"),
        ("http://localhost:30000", "ws://localhost:30000", "Chrome", "Foundry's own address"),
        ("http://vtt.example", "ws://127.0.0.1:1", "Chrome", "public http address"),
        ("https://vtt.example", "ws://127.0.0.1:1", "Chrome", "local network access"),
        ("https://vtt.example", "ws://127.0.0.1:1", safari, "Safari"),
        ("https://vtt.example", "ws://box.example:1", "Chrome", "wss://"),
        ("https://vtt.example", "wss://me:secret@box.example:1", "Chrome", "https://box.example:1/health"),
        ("http://localhost", "ws://box.example:1", "Chrome", "--host"),
        ("http://localhost", "nonsense", "Chrome", "must look like"),
    ]
    explain = """async (cases) => {
      const { whyUnreachable } = await import("/modules/gurps-sunder/scripts/link/diagnosis.js");
      return Promise.all(cases.map(([page, url, browser]) => whyUnreachable(url, new URL(page), browser)));
    }"""
    for case, said in zip(cases, gm.js(explain, cases), strict=True):
        assert case[-1] in said


def test_rolls_made_offline_are_sent_in_order_with_the_turns(
    table, server, gm, knight, orcs, go_offline, come_back
):
    table.start_combat(knight, orcs[0])
    go_offline()
    server.events.clear()
    gm.dodge(knight, total=5)
    table.next_turn()
    gm.dodge(knight, total=6)
    gm.say("/sunder undo")
    assert "not linked" in gm.notifications()[0].text
    assert "(2 kept)" in indicator(gm)
    come_back()
    assert story(server) == [5, (1, orcs[0].uuid), 6, (1, orcs[0].uuid)]
    assert all(0 < event.age < 30 for event in server.heard("roll"))


def test_rolls_made_with_no_gm_there_come_back_with_their_age(table, server, gm, player, knight, orcs):
    table.start_combat(knight, orcs[0])
    player.dodge(knight, total=4)
    gm.leave()
    server.events.clear()
    player.dodge(knight, total=5)
    player.say("/sunder beat")
    assert "not linked" in player.notifications()[0].text
    table.next_turn(by=player)
    player.dodge(knight, total=6)
    for message in table.world.documents["ChatMessage"]:
        message["_stats"]["createdTime"] -= 3_600_000
    table.join("gm", tab="gm2").wait_for_link()
    assert story(server) == [5, (1, orcs[0].uuid), 6, (1, orcs[0].uuid)]
    assert [round(event.age / 3600) for event in server.heard("roll")] == [1, 1]


def test_neither_a_pause_nor_an_evening_without_the_server_is_replayed(table, server, gm, player, knight):
    gm.wait_for_link()
    gm.leave()
    player.dodge(knight, total=5)
    table.world.documents["ChatMessage"][0]["_stats"]["createdTime"] -= 7 * 86_400_000
    table.rules(paused=True)
    player.dodge(knight, total=6)
    table.rules(paused=False)
    gm = table.join("gm")
    assert "passed over" in gm.notifications()[0].text
    gm.reload()
    assert (server.heard("roll"), gm.notifications()) == ([], [])


def test_the_end_of_a_combat_names_its_tokens_and_a_new_scene_is_a_new_turn(table, server, knight, orcs):
    table.start_combat(knight, *orcs)
    assert server.events[-1].turn.order == [knight.uuid, orcs[0].uuid, orcs[1].uuid]
    table.end_combat()
    ended = server.events[-1]
    assert (ended.turn.combat, ended.ended) == (None, [view.uuid for view in ended.tokens])
    assert len(ended.ended) == 3
    table.use_scene("hex_rows")
    assert server.events[-1].turn.key != ended.turn.key


@pytest.mark.parametrize("second", ["gm", "gm2"], ids=["second tab", "second GM"])
def test_of_two_gms_or_tabs_one_writes_and_the_other_takes_over(table, server, gm, player, knight, second):
    gm.wait_for_link()
    both = [gm, table.join(second, tab="gm2")]
    writer, spare = sorted(both, key=lambda client: client.status()["state"])
    assert (writer.status()["state"], spare.status()["state"]) == ("linked", "standby")
    server.answer(wound(knight, 1), card("one card"))
    player.dodge(knight, total=5)
    server.write(spare, wound(knight, 2))
    writer.leave()
    server.answer(wound(knight, 4))
    player.dodge(knight, total=6)
    spare.wait_for_link()
    assert [event.roll.total for event in server.heard("roll")] == [5, 6]
    assert (table.hp(knight), len(player.cards())) == (7, 1)


def test_a_world_restored_from_a_backup_says_so_and_replays_nothing(table, server, gm, player, knight):
    player.dodge(knight)
    backup = deepcopy((table.world.documents, table.world.settings))
    server.answer(wound(knight, 3))
    player.dodge(knight)
    table.world.documents, table.world.settings = backup
    gm.reload()
    assert (server.restarts, table.hp(knight), len(server.heard("roll"))) == (["world_behind"], 14, 2)
    assert "world_behind" in gm.card()
    server.write(gm, wound(knight, 1))
    assert table.hp(knight) == 13


def test_an_unknown_game_aid_is_announced_and_nothing_is_written(table, server, gm, knight):
    table.configure(game_aid_version="2.0.0")
    gm.dodge(knight)
    assert "this world has 2.0.0" in gm.notifications()[0].text
    assert "gurps-sunder" not in repr(table.hub.writes)
    assert (server.events, gm.status()["state"]) == ([], "off")


def test_a_world_from_a_newer_release_is_refused_and_left_as_it_is(table, server, gm, knight):
    table.set(LEDGER, {"version": 3, "linked": True})
    gm.dodge(knight)
    assert "newer release" in indicator(gm)
    assert "gurps-sunder" not in repr(table.hub.writes)
    assert server.events == []


def test_the_first_releases_ledger_and_stamps_still_open(table, server, gm, player, knight):
    gm.wait_for_link()
    gm.leave()
    for total in (5, 6, 7):
        player.dodge(knight, total=total)
    under_floor, seen, waiting = table.world.documents["ChatMessage"]
    stamp = {"version": 1, "kind": "dodge", "token": knight.uuid, "targets": [], "turn": "", "target": 11}
    waiting["flags"]["gurps-sunder"]["stamp"] = stamp | {"total": 7, "label": None, "modifiers": []}
    ledger = {"version": 1, "world": "first", "linked": True, "ruling": 0, "turn": None, "failed": None}
    floor = under_floor["_stats"]["createdTime"]
    table.set(LEDGER, ledger | {"floor": floor, "seen": [{"id": seen["_id"], "at": floor + 1}]})
    table.join("gm").wait_for_link()
    assert [(event.roll.total, event.roll.target) for event in server.heard("roll")] == [(7, 11)]


def test_the_first_releases_cards_markers_and_copies_still_open(table, server, gm, knight):
    wear = [{"id": "sword", "lost": 2}]
    table.set("gurps-sunder.copies", {"version": 1, "actors": [[knight.actor.uuid, {"wear": wear}]]})
    actions = [{"command": "undo #1", "otf": None, "token": None, "exchange": None}]
    button = card('<button data-sunder-action="0">Undo</button>')["html"]
    stored = {"version": 1, "write": "w", "gm_html": button, "actions": actions, "user": None}
    marker = {"version": 1, "command": "pickup", "token": knight.uuid}
    create = """async ([card, marker]) => {
      await ChatMessage.create({ content: "old", flags: { "gurps-sunder": { card } } });
      const drawing = { author: game.user.id, text: "Axe", shape: { type: "e", width: 90, height: 90 } };
      drawing.flags = { "gurps-sunder": { marker } };
      await canvas.scene.createEmbeddedDocuments("Drawing", [drawing]);
    }"""
    gm.js(create, [stored, marker])
    gm.click(gm.card(), "Undo")
    gm.press(".sunder-pickup")
    assert [event.text for event in server.heard("command")] == ["undo #1", "pickup"]
    assert table.flags(knight) == {"wear": wear}


def test_the_sheets_that_the_server_asks_for_are_sent(server, gm, knight, orcs):
    gm.wait_for_link()
    server.needs = [orcs[1].uuid, "Scene.gone.Token.gone"]
    gm.dodge(knight)
    [event] = server.heard("roll")
    assert ({view.uuid for view in event.tokens}, event.absent) == (
        {orcs[1].uuid, knight.uuid},
        server.needs[1:],
    )


def test_an_event_that_the_server_fails_on_is_reported_and_holds_nothing_up(server, gm, knight):
    server.answer(RuntimeError("a fault"))
    gm.dodge(knight, total=5)
    assert "could not rule" in gm.notifications()[0].text
    gm.reload()
    gm.dodge(knight, total=6)
    assert [event.roll.total for event in server.heard("roll")] == [5, 6]
