"""Which browser writes, and what happens when that changes in the middle of a ruling."""

import pytest

from tests.browser.module.scripted import Scripted, card, flag, wound
from tests.browser.module.test_writes import CHANGE, push

pytestmark = pytest.mark.foundry(14)


def to_an_actor(write):
    return write["name"] == "Actor"


def state(client):
    return client.status()["state"]


def light(client):
    return client.look("#sunder-indicator")[0].text


def effects(table, token):
    return sorted(status for effect in table.actor(token)["effects"] for status in effect["statuses"])


@pytest.fixture
def spare(table, gm, knight):
    """A second paired GM, who stands by."""
    gm.wait_for_link()
    spare = table.join("gm2")
    spare.wait_for_link("standby")
    return spare


def test_a_new_active_gm_in_the_middle_of_a_write_wounds_nobody_twice(table, server, gm, player, knight):
    server.answer(wound(knight, 3, statuses={"stun": True}), card("one wound"))
    held = table.hold_write(lambda write: write["name"] in ("Actor", "ActiveEffect"), times=2)
    with table.unsettled():
        player.dodge(knight)
        held.wait()
        newcomer = table.join("cogm")
        table.until(lambda: state(newcomer) == "standby")
        held.release()
    assert (table.hp(knight), effects(table, knight), len(player.cards())) == (11, ["stun"], 1)
    assert not [write for write in table.hub.writes if write["seat"] == "cogm"]


def test_a_browser_that_has_lost_the_link_writes_no_more_and_the_next_waits_for_it(
    table, server, gm, spare, player, knight
):
    server.answer(wound(knight, 3), card("one wound"))
    held = table.hold_write(to_an_actor)
    with table.unsettled():
        player.dodge(knight)
        held.wait()
        gm.cut_link(keep_cut=True)
        table.until(lambda: table.world.settings["gurps-sunder.writer"]["user"] == spare.user_id)
        table.skip_time(10)
        assert (table.hp(knight), player.cards()) == (14, [])
        held.release()
    spare.wait_for_link()
    assert (table.hp(knight), len(player.cards())) == (11, 1)
    assert [write["seat"] for write in table.writes_to("Actor")] == ["gm"]
    assert table.writes_to("ChatMessage")[-1]["seat"] == "gm2"


@pytest.mark.parametrize("user", ["cogm", "assistant"])
def test_a_gm_who_has_never_paired_stops_nothing(table, server, gm, player, knight, user):
    gm.wait_for_link()
    other = table.join(user, paired=False)
    server.answer(wound(knight, 1))
    player.dodge(knight)
    server.write(other, wound(knight, 2))
    assert (table.hp(knight), state(gm)) == (11, "linked")
    assert "standing by" in light(other)
    assert "Gamemaster's browser holds the link" in other.status()["reason"]


def test_a_paired_assistant_writes_for_a_gm_who_has_not_paired(table, server, gm, player, knight):
    gm.leave()
    table.join("cogm", paired=False)
    table.join("assistant").wait_for_link()
    server.write(player, wound(knight, 2))
    assert table.hp(knight) == 12


def test_the_gms_are_told_when_none_of_them_is_paired(table, server, gm, player, knight):
    gm.wait_for_link()
    other = table.join("cogm", paired=False)
    gm.leave()
    table.skip_time(4)
    assert ["no GM who is here is linked" in notice.text for notice in other.notifications()] == [True]
    assert "not paired" in light(other)
    player.say("/sunder status")
    assert "not linked" in player.notifications()[0].text


def test_a_spare_takes_over_from_a_tab_that_hangs_which_writes_nothing_on_waking(
    table, server, gm, spare, player, knight
):
    server.answer(wound(knight, 3), card("first"))
    held = table.hold_write(to_an_actor)
    with table.unsettled():
        player.dodge(knight)
        held.wait()
        gm.freeze()
        held.release()
        table.until(lambda: state(spare) == "linked")
    server.write(player, wound(knight, 2), card("second"))
    before = len(table.hub.writes)
    gm.thaw()
    gm.wait_for_link("standby")
    table.skip_time(5)
    assert table.hub.writes[before:] == []
    assert (table.hp(knight), [shown.text for shown in player.cards()]) == (9, ["second"])


def test_a_command_given_to_a_tab_that_hangs_is_done_once_by_the_next(
    table, server, gm, spare, player, knight
):
    server.answer(wound(knight, 3))
    with table.unsettled():
        gm.freeze()
        player.say("/sunder anything")
        table.until(lambda: table.hp(knight) == 11)
    gm.thaw()
    gm.wait_for_link("standby")
    assert (table.hp(knight), len(server.heard("command"))) == (11, 1)
    assert player.notifications_of("warning") == []


def test_a_command_survives_the_writers_reload(table, server, gm, player, knight):
    gm.wait_for_link()
    table.reload_after_write(to_an_actor)
    with table.unsettled():
        server.write(player, wound(knight, 3))
    assert (table.hp(knight), len(server.heard("command")), player.notifications()) == (11, 1, [])


def test_two_gms_with_a_server_each_do_not_both_rule(table, server, gm, player, knight, tmp_path):
    gm.wait_for_link()
    second = Scripted(tmp_path / "second")
    try:
        other = table.join("cogm", storage={"gurps-sunder.url": second.url})
        other.wait_for_link("standby")
        player.dodge(knight, total=5)
        gm.leave()
        other.wait_for_link()
        player.dodge(knight, total=6)
        heard = [[event.roll.total for event in one.heard("roll")] for one in (server, second)]
        assert heard == [[5], [6]]
        other.leave()
    finally:
        second.stop()


def test_a_gm_who_cannot_reach_the_server_plays_through_the_one_who_can(table, server, gm, knight):
    gm.wait_for_link()
    other = table.join("cogm")
    other.cut_link(keep_cut=True)
    table.skip_time(3)
    other.wait_for_link("down")
    server.write(other, wound(knight, 2))
    assert (table.hp(knight), other.notifications()) == (12, [])
    assert "standing by" in light(other)


def test_a_writer_that_is_cut_off_from_foundry_gives_up_its_place(gm, spare):
    gm.js("() => void (game.socket.connected = false)")
    spare.wait_for_link()
    gm.wait_for_link("standby")


@pytest.mark.parametrize("act", ["roll", "command"])
def test_a_second_tab_whose_timers_are_slowed_takes_over_when_it_is_needed(
    table, server, gm, player, knight, act
):
    gm.wait_for_link()
    second = table.join("gm", tab="gm2")
    second.wait_for_link("standby")
    slow_long_timers = """() => {
      const usual = setTimeout;
      globalThis.setTimeout = (work, ms) => usual(work, ms >= 1000 ? 60_000 : ms);
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    second.js(slow_long_timers)
    gm.leave()
    server.answer(wound(knight, 2))
    player.dodge(knight) if act == "roll" else player.say("/sunder anything")
    assert table.hp(knight) == 12


def test_a_command_that_was_ruled_on_before_a_long_outage_is_not_called_undone(table, server, gm, knight):
    gm.wait_for_link()
    held = table.hold_write(to_an_actor)
    with table.unsettled():
        server.write(gm, wound(knight, 3), card("done"))
        held.wait()
        gm.cut_link(keep_cut=True)
        held.release()
        table.skip_time(55)
        gm.skip_time(8)
        gm.restore_link()
        table.skip_time(6)
        table.until(lambda: state(gm) == "linked" and not gm.status()["waiting"])
    assert (table.hp(knight), gm.card().text) == (11, "done")
    assert not [notice for notice in gm.notifications() if "not done" in notice.text]


def test_a_command_that_its_asker_has_given_up_is_not_done_when_the_tab_wakes(
    table, server, gm, player, knight
):
    gm.wait_for_link()
    with table.unsettled():
        gm.freeze()
        server.write(player, wound(knight, 3))
        table.skip_time(120)
        assert "has not answered" in player.notifications()[-1].text
        gm.thaw()
    assert (table.hp(knight), server.heard("command")) == (14, [])


def test_a_second_tab_that_wakes_does_not_put_back_what_a_ruling_has_changed(
    table, server, gm, player, knight
):
    server.write(gm, flag(knight, wear=[{"id": "axe", "lost": 1}]))
    second = table.join("gm", tab="gm2")
    second.wait_for_link("standby")
    with table.unsettled():
        second.freeze()
        player.js(CHANGE, [knight.uuid, {"flags.gurps-sunder.wear": []}])
        server.write(gm, flag(knight, wear=[{"id": "axe", "lost": 5}]))
        second.thaw()
    table.skip_time(3)
    assert table.flags(knight)["wear"] == [{"id": "axe", "lost": 5}]


@pytest.mark.layout("0.18", reason="It writes to the lists of 0.18")
def test_a_row_that_the_writer_has_put_back_is_not_put_back_again_by_the_next(
    table, server, gm, spare, knight
):
    path = "system.equipment.carried"

    def row(uuid, name):
        change = {"path": path, "uuid": uuid * 16, "values": name and {"name": name, "count": 1}}
        return {"type": "actor", "target": knight.uuid, "rows": [change]}

    def last_row():
        return list(table.actor(knight)["system"]["equipment"]["carried"].items())[-1]

    server.write(gm, row("a", "Axe"))
    held = table.hold_write(to_an_actor)
    with table.unsettled():
        server.write(gm, row("a", None))
        held.wait()
        table.skip_time(25)
        table.until(lambda: gm.status()["waiting"] == 0)
        server.write(gm, row("b", "Mace"))
        held.release()
    key, restored = last_row()
    assert restored["name"] == "Mace"
    table.update_actor(knight, {f"{path}.{key}.name": "Morningstar"})
    gm.leave()
    spare.wait_for_link()
    assert last_row()[1]["name"] == "Morningstar"


def test_a_page_that_has_missed_rulings_while_cut_off_does_not_take_over(table, server, gm, spare, knight):
    stale = table.world.settings["gurps-sunder.ledger"]
    for _ in range(2):
        server.write(gm, wound(knight, 1))
    reconnect = """(ledger) => {
      game.socket.id = "another";
      game.settings.storage.get("world").set("gurps-sunder.ledger", JSON.stringify(ledger));
    }"""
    spare.js(reconnect, stale)
    gm.leave()
    spare.wait_for_link("behind")
    spare.reload()
    server.write(spare, wound(knight, 1))
    assert (table.hp(knight), server.restarts) == (11, [])


def test_the_link_goes_to_the_gm_who_is_looking_at_the_active_scene(table, server, gm, spare, knight, orcs):
    elsewhere = table.add_scene()
    gm.view(elsewhere)
    spare.wait_for_link()
    server.write(gm, push(knight, orcs[0], 2))
    assert table.position(knight) == (600, 400)

    spare.view(elsewhere)
    table.skip_time(5)
    assert state(spare) == "linked"
    gm.view(table.scene)
    gm.wait_for_link()


def test_a_page_that_never_heard_of_its_own_write_does_not_take_over_from_who_finished_it(
    table, server, gm, spare, knight
):
    lost = table.lose_reply(to_an_actor)
    with table.unsettled():
        server.write(gm, wound(knight, 3))
        lost.wait()
        gm.cut_link(keep_cut=True)
        table.until(lambda: table.world.settings["gurps-sunder.writer"]["user"] == spare.user_id)
        table.skip_time(25)
    spare.wait_for_link()
    spare.leave()
    gm.restore_link()
    gm.wait_for_link("behind")
    gm.reload()
    server.write(gm, wound(knight, 1))
    assert table.hp(knight) == 14 - 3 - 1
