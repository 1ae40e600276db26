"""Writes that Foundry takes slowly, late, out of order or not at all."""

from copy import deepcopy

import pytest

from sunder_bridge.protocol.settings import Settings
from tests.browser.module.scripted import CARD, card, flag, wound
from tests.browser.module.test_writes import CHANGE, MARKER, mark, place, push


def to(*names):
    return lambda write: write["name"] in names


def to_the_setting(key):
    return lambda write: write["name"] == "Setting" and write["data"][0]["key"] == f"gurps-sunder.{key}"


def effects(table, token):
    return sorted(status for effect in table.actor(token)["effects"] for status in effect["statuses"])


def undated(table, token):
    """The stored actor, less the time that Game Aid 1.0 stamps on every update."""
    actor = deepcopy(table.actor(token))
    actor["system"].get("profile", {}).pop("modifiedon", None)
    return actor


@pytest.fixture
def victim(gm, orcs):
    gm.wait_for_link()
    return orcs[0]


@pytest.fixture
def overtake(table, server, gm):
    """Holds one write of a ruling, and has the page reload and finish it. Gives the fault."""

    def overtake(where, *writes):
        held = table.hold_write(where)
        with table.unsettled():
            server.write(gm, *writes)
            held.wait()
            gm.reload()
        return held

    return overtake


def test_a_stall_of_over_a_minute_gives_one_wound_and_no_retry_meanwhile(table, server, gm, victim):
    stall = table.stall(to("Actor", "ActiveEffect"))
    with table.unsettled():
        server.write(gm, wound(victim, 3, statuses={"shock3": True, "stun": True}), card("wounded"))
        stall.wait()
        table.skip_time(65)
        assert "waiting for Foundry" in gm.look("#sunder-indicator")[0].text
        stall.release()
    assert (table.hp(victim), effects(table, victim), gm.card().text) == (12, ["shock3", "stun"], "wounded")
    assert (len(table.writes_to("Actor")), server.heard("failed")) == (1, [])
    assert gm.look("#sunder-indicator")[0].text == "Sunder"


def test_every_try_at_a_write_comes_to_the_same_when_they_all_land(table, server, gm, victim):
    table.expect_error("already exists")
    held = table.hold_write(to("Actor", "ActiveEffect"), times=100)
    with table.unsettled():
        server.write(gm, wound(victim, 3, statuses={"stun": True}))
        held.wait()
        table.skip_time(65)
        held.release()
    assert len(held.struck) > 2
    assert (table.hp(victim), effects(table, victim), server.heard("failed")) == (12, ["stun"], [])


@pytest.mark.parametrize("where", [to("Actor"), to_the_setting("ledger")], ids=["sheet", "ledger"])
def test_play_goes_on_after_a_reply_that_never_comes(table, server, gm, victim, where):
    lost = table.lose_reply(where)
    with table.unsettled():
        server.write(gm, wound(victim, 3))
        lost.wait()
        table.skip_time(25)
        table.until(lambda: gm.status()["waiting"] == 0)
        server.write(gm, wound(victim, 1))
        table.until(lambda: table.hp(victim) == 11)
        gm.reload()
    assert (table.hp(victim), server.heard("failed")) == (11, [])


@pytest.mark.parametrize("kind", ["ChatMessage", "ActiveEffect"])
def test_a_page_that_has_missed_its_own_write_reports_no_failure(table, server, gm, victim, kind):
    table.expect_error("already exists")
    lost = table.lose_reply(to(kind))
    with table.unsettled():
        server.write(gm, wound(victim, 3), wound(victim, 0, statuses={"stun": True}), card("once"))
        lost.wait()
        table.skip_time(25)
        table.until(lambda: gm.status()["state"] in ("behind", "linked") and not gm.status()["waiting"])
        gm.reload()
    assert (table.hp(victim), effects(table, victim), server.heard("failed")) == (12, ["stun"], [])
    assert [shown.text for shown in gm.cards()] == ["once"]


@pytest.mark.parametrize("linked", [True, False], ids=["linked", "unlinked"])
def test_a_wound_that_lands_after_later_ones_is_put_right(table, server, gm, overtake, linked):
    victim = table.add_token("orc", linked=linked)
    late = overtake(to("Actor"), wound(victim, 3, flags={"wear": [{"id": "axe", "lost": 1}]}))
    server.write(gm, wound(victim, 2, flags={"wear": [{"id": "axe", "lost": 4}]}))
    table.update_actor(victim, {"system.FP.value": 3})
    before = undated(table, victim)
    late.release()
    assert (table.hp(victim), undated(table, victim)) == (10, before)
    server.write(gm, wound(victim, 1))
    assert table.hp(victim) == 9


def test_a_late_write_between_two_calls_of_the_next_ruling_is_put_right_too(
    table, server, gm, victim, overtake
):
    late = overtake(to("Actor"), wound(victim, 3))
    server.write(gm, wound(victim, 2))
    slow = table.hold_write(to("Actor"))
    with table.unsettled():
        server.write(gm, wound(victim, 4))
        slow.wait()
        late.release()
        slow.release()
    assert table.hp(victim) == 6


def test_a_status_that_lands_after_it_has_ended_is_taken_off(table, server, gm, victim, overtake):
    late = overtake(to("ActiveEffect"), wound(victim, 1, statuses={"stun": True}))
    server.write(gm, wound(victim, 1, statuses={"stun": False}))
    late.release()
    assert effects(table, victim) == []


def test_a_push_that_lands_after_its_undoing_is_put_right(table, server, gm, orcs, victim, overtake):
    late = overtake(to("Token"), push(victim, orcs[1], 2))
    server.write(gm, place(victim, 300, 400))
    late.release()
    assert table.position(victim) == (300, 400)


def test_a_card_keeps_its_latest_words(server, gm, victim, overtake):
    server.write(gm, card("first"))
    late = overtake(to("ChatMessage"), card("second"))
    server.write(gm, card("third"))
    late.release()
    assert [shown.text for shown in gm.cards()] == ["third"]


def test_a_card_comes_back_after_a_late_deletion(server, gm, victim, overtake):
    server.write(gm, card("first"))
    late = overtake(to("ChatMessage"), {"type": "uncard", "card": CARD})
    server.write(gm, card("again"))
    late.release()
    assert [shown.text for shown in gm.cards()] == ["again"]


def test_a_marker_that_lands_after_the_item_was_picked_up_is_removed(server, gm, victim, overtake):
    late = overtake(to("Drawing"), mark(victim))
    server.write(gm, {"type": "unmark", "marker": MARKER, "near": victim.uuid})
    late.release()
    assert gm.markers() == []


def test_the_tables_rules_stay_as_they_were_last_set(table, server, gm, victim, overtake):
    def rules(preset):
        return {"type": "settings", "settings": Settings(preset=preset).model_dump()}

    late = overtake(to_the_setting("table"), rules("book"))
    server.write(gm, rules("margins"))
    late.release()
    assert table.settings()["preset"] == "margins"


def test_an_old_ledger_that_lands_late_has_no_ruling_given_again(table, server, gm, victim, overtake):
    late = overtake(to_the_setting("ledger"), wound(victim, 3))
    gm.dodge(victim)
    late.release()
    gm.reload()
    assert (table.hp(victim), len(server.heard("roll")), server.restarts) == (12, 1, [])


def test_a_player_cannot_pass_his_change_off_as_a_late_write(table, server, gm, player, knight):
    server.write(gm, wound(knight, 1))
    change = """async ([uuid, changes]) => void (await fromUuidSync(uuid).actor.update(
      changes, {"gurps-sunder": {ruling: 0, write: "x"}}))"""
    player.js(change, [knight.uuid, table.layout.changes(table.actor(knight), {"system.HP.value": 5})])
    assert table.hp(knight) == 5


def test_the_sheets_are_written_side_by_side_and_the_card_only_after_them(table, server, gm, orcs, victim):
    table.set_status(victim, "kneel")
    changes = {"kneel": False, "prone": True, "stun": True, "shock4": True}
    held = table.hold_write(to("Actor", "ActiveEffect", "Token"), times=100)
    with table.unsettled():
        ruling = [wound(victim, 5, statuses=changes), wound(orcs[1], 1), push(victim, orcs[1], 1)]
        server.write(gm, *ruling, card("done"))
        assert sorted(write["name"] for write in held.struck) == [
            *["ActiveEffect"] * 2,
            *["Actor"] * 2,
            "Token",
        ]
        assert gm.cards() == []
        held.release()
    assert (effects(table, victim), gm.card().text) == (["prone", "shock4", "stun"], "done")


def test_a_posture_takes_the_place_of_any_other(table, server, gm, victim):
    table.set_status(victim, "sit")
    server.write(gm, wound(victim, 1, statuses={"prone": True}))
    assert effects(table, victim) == ["prone"]


def test_a_wound_whose_reply_was_lost_is_not_taken_from_hp_that_already_show_it(table, server, gm, knight):
    server.write(gm, wound(knight, 0, id="first"))
    lost = table.lose_reply(to("Actor"))
    with table.unsettled():
        server.write(gm, wound(knight, 3))
        lost.wait()
        table.update_actor(knight, {"system.HP.value": 10})
        # Foundry sends only what each update changes, so the page still lacks the lost write's id.
        forget = "([uuid, changes]) => void fromUuidSync(uuid).actor.updateSource(changes)"
        gm.js(forget, [knight.uuid, {"flags.gurps-sunder.applied": ["first"]}])
        table.skip_time(25)
        table.until(lambda: gm.status()["state"] == "behind")
        assert "reload this page" in gm.look("#sunder-indicator")[0].text
        gm.reload()
    assert (table.hp(knight), gm.status()["state"], server.heard("failed")) == (10, "linked", [])


def test_a_reply_that_was_lost_long_ago_does_not_make_a_refusal_stop_play(table, server, gm, victim):
    table.expect_error("refused this write")
    lost = table.lose_reply(to("Actor"))
    with table.unsettled():
        server.write(gm, wound(victim, 3))
        lost.wait()
        table.skip_time(25)
        table.until(lambda: gm.status()["waiting"] == 0)
        table.refuse_write(to("Actor"))
        server.write(gm, wound(victim, 1))
        table.until(lambda: table.hp(victim) == 11)
        assert gm.status()["state"] == "linked"
        gm.reload()


def test_a_players_change_that_is_slow_to_be_put_back_holds_play_up_only_a_while(
    table, server, gm, player, knight
):
    server.write(gm, flag(knight, wear=[{"id": "axe", "lost": 1}]))
    held = table.hold_write(lambda write: write["name"] == "Actor" and write["seat"] == "gm")
    with table.unsettled():
        player.js(CHANGE, [knight.uuid, {"flags.gurps-sunder.wear": []}])
        held.wait()
        server.write(gm, wound(knight, 3, flags={"wear": [{"id": "axe", "lost": 5}]}))
        table.skip_time(25)
        table.until(lambda: table.hp(knight) == 11 and not gm.status()["waiting"])
        held.release()
    assert table.flags(knight)["wear"] == [{"id": "axe", "lost": 5}]


def test_a_card_that_the_server_does_not_correct_is_posted_under_a_warning(table, server, gm, victim):
    table.expect_error("refused this write")
    table.refuse_write(to("Actor"), times=3)
    server.write(gm, wound(victim, 3), card("wounded"))
    assert ["may not all be on the sheets" in line.text for line in gm.look(".sunder-doubtful")] == [True]
    server.write(gm, card("as it is"))
    assert gm.look(".sunder-doubtful") == []


@pytest.mark.parametrize("linked", [True, False], ids=["linked", "unlinked"])
def test_hp_that_a_player_types_while_a_wound_is_on_its_way_are_not_lost(table, server, gm, player, linked):
    knight = table.add_token("knight", owner=player, linked=linked)
    slow = table.hold_write(to("Actor"))
    with table.unsettled():
        server.write(gm, wound(knight, 3))
        slow.wait()
        table.update_actor(knight, {"system.HP.value": 9, "system.FP.value": 4}, by=player)
        slow.release()
    assert (table.hp(knight), table.fp(knight)) == (6, 4)


def test_a_command_typed_again_during_a_stall_is_done_once(table, server, gm, victim):
    stall = table.stall(to("Actor"))
    with table.unsettled():
        server.write(gm, wound(victim, 3))
        stall.wait()
        table.skip_time(6)
        assert "don't repeat it" in gm.notifications()[0].text
        server.write(gm, wound(victim, 3))
        stall.release()
    assert (table.hp(victim), len(server.heard("command"))) == (12, 1)


@pytest.mark.parametrize("mishap", ["refusal", "reload"])
@pytest.mark.parametrize("kind", ["Actor", "ActiveEffect", "ledger"])
def test_a_late_write_is_put_right_though_the_first_try_at_that_fails(
    table, server, gm, victim, overtake, kind, mishap
):
    table.expect_error("refused")
    where = to_the_setting(kind) if kind == "ledger" else to(kind)
    late = overtake(where, wound(victim, 3, statuses={"stun": True}))
    server.write(gm, wound(victim, 2, statuses={"stun": False}))
    ruling = table.world.settings["gurps-sunder.ledger"]["ruling"]
    first_try = table.refuse_write(where) if mishap == "refusal" else table.hold_write(where)
    with table.unsettled():
        late.release()
        first_try.wait()
        if mishap == "reload":
            gm.reload()
        table.skip_time(5)
    assert (table.hp(victim), effects(table, victim)) == (10, [])
    assert table.world.settings["gurps-sunder.ledger"]["ruling"] >= ruling
    assert "older than" not in gm.told()


def test_a_late_write_is_put_right_after_one_whose_reply_was_lost(table, server, gm, victim, overtake):
    late = overtake(to("Actor"), wound(victim, 3))
    lost, status = table.lose_reply(to("Actor")), table.hold_write(to("ActiveEffect"))
    with table.unsettled():
        server.write(gm, wound(victim, 2, statuses={"stun": True}))
        lost.wait()
        # This brings the page its whole actor, with no hook for the HP.
        status.release()
        table.skip_time(25)
        table.until(lambda: gm.status()["waiting"] == 0)
        late.release()
        table.skip_time(25)
        gm.reload()
    assert table.hp(victim) == 10


def test_an_old_ledger_that_lands_while_no_gm_is_there_is_not_taken_for_a_restored_world(
    table, server, gm, player, knight, orcs, overtake
):
    table.start_combat(knight, *orcs)
    late = overtake(to_the_setting("ledger"), wound(knight, 3))
    server.answer(wound(knight, 2))
    player.dodge(knight, total=5)
    table.next_turn()
    gm.leave()
    late.release()
    player.dodge(knight, total=6)
    server.events.clear()
    table.join("gm2").wait_for_link()
    assert (server.restarts, table.hp(knight)) == ([], 9)
    assert [event.roll.total for event in server.heard("roll")] == [6]
    assert [event.turn.current for event in server.heard("turn")] == [orcs[0].uuid]


def land_unseen(table, gm, *late):
    """Has writes land while no GM's page is open, and gives the page of the GM who comes next."""
    gm.leave()
    for write in late:
        write.release()
    newcomer = table.join("gm2")
    newcomer.wait_for_link()
    return newcomer


@pytest.mark.parametrize("linked", [True, False], ids=["linked", "unlinked"])
def test_a_wound_that_lands_while_no_gm_is_there_is_put_right(table, server, gm, overtake, linked):
    victim = table.add_token("orc", linked=linked)
    late = overtake(to("Actor"), wound(victim, 3, flags={"wear": [{"id": "axe", "lost": 1}]}))
    server.write(gm, wound(victim, 2, flags={"wear": [{"id": "axe", "lost": 4}]}))
    gm.reload()
    before = undated(table, victim)
    land_unseen(table, gm, late)
    assert (table.hp(victim), undated(table, victim)) == (10, before)


def test_a_write_that_its_own_page_gave_up_is_put_right_by_the_next_gm(table, server, gm, victim):
    late = table.hold_write(to("Actor"))
    with table.unsettled():
        server.write(gm, wound(victim, 3))
        late.wait()
        table.skip_time(25)
        table.until(lambda: gm.status()["waiting"] == 0)
        server.write(gm, wound(victim, 2))
        table.until(lambda: table.hp(victim) == 10 and not gm.status()["waiting"])
        gm.leave()
    late.release()
    table.join("gm2").wait_for_link()
    assert table.hp(victim) == 10


def test_a_late_write_that_only_the_last_writer_saw_is_put_right_by_the_next(
    table, server, gm, victim, overtake
):
    late = overtake(to("Actor"), wound(victim, 3))
    server.write(gm, wound(victim, 2))
    gm.cut_link(keep_cut=True)
    late.release()
    table.join("gm2").wait_for_link()
    assert table.hp(victim) == 10


@pytest.mark.parametrize("typed", ["before", "after"])
def test_typed_hp_outlast_a_write_that_lands_while_no_gm_is_there(
    table, server, gm, player, knight, overtake, typed
):
    late = overtake(to("Actor"), wound(knight, 3, flags={"wear": [{"id": "axe", "lost": 1}]}))
    server.write(gm, wound(knight, 2, flags={"wear": [{"id": "axe", "lost": 4}]}))
    if typed == "before":
        table.update_actor(knight, {"system.HP.value": 5}, by=player)
    gm.leave()
    late.release()
    if typed == "after":
        table.update_actor(knight, {"system.HP.value": 5}, by=player)
    table.join("gm2").wait_for_link()
    assert (table.hp(knight), table.flags(knight)["wear"]) == (5, [{"id": "axe", "lost": 4}])


def test_hp_typed_back_to_an_old_figure_are_not_taken_for_a_late_write(
    table, server, gm, player, knight, overtake
):
    overtake(to("Actor"), wound(knight, 3))
    server.write(gm, wound(knight, 2))
    gm.leave()
    table.update_actor(knight, {"system.HP.value": 11}, by=player)
    table.join("gm2").wait_for_link()
    assert table.hp(knight) == 11


def test_two_writes_that_land_while_no_gm_is_there_are_both_put_right(table, server, gm, victim, overtake):
    first = overtake(to("Actor"), flag(victim, wear=[{"id": "axe", "lost": 1}]))
    second = overtake(to("Actor"), wound(victim, 3))
    server.write(gm, wound(victim, 2, flags={"wear": [{"id": "axe", "lost": 4}]}))
    land_unseen(table, gm, second, first)
    assert (table.hp(victim), table.flags(victim)["wear"]) == (10, [{"id": "axe", "lost": 4}])


def test_a_page_that_saw_only_the_second_of_two_late_writes_does_not_restore_the_first(
    table, server, gm, victim, overtake
):
    first = overtake(to("Actor"), wound(victim, 3))
    second = overtake(to("Actor"), wound(victim, 2))
    gm.leave()
    first.release()
    claim = table.hold_write(to_the_setting("writer"))
    with table.unsettled():
        newcomer = table.join("gm2")
        table.until(lambda: newcomer.status() and claim.struck)
        second.release()
        claim.release()
    newcomer.wait_for_link()
    assert table.hp(victim) == 10


@pytest.mark.parametrize(
    "late_write", [card("second"), {"type": "uncard", "card": CARD}], ids=["words", "gone"]
)
def test_a_card_that_is_spoiled_while_no_gm_is_there_is_put_right(
    table, server, gm, victim, overtake, late_write
):
    server.write(gm, card("first"))
    late = overtake(to("ChatMessage"), late_write)
    server.write(gm, card("third"))
    assert [shown.text for shown in land_unseen(table, gm, late).cards()] == ["third"]


def test_a_status_that_lands_while_no_gm_is_there_is_taken_off(table, server, gm, victim, overtake):
    late = overtake(to("ActiveEffect"), wound(victim, 1, statuses={"stun": True}))
    server.write(gm, wound(victim, 1, statuses={"stun": False}))
    land_unseen(table, gm, late)
    assert effects(table, victim) == []


def test_a_marker_that_lands_while_no_gm_is_there_is_removed(table, server, gm, victim, overtake):
    late = overtake(to("Drawing"), mark(victim))
    server.write(gm, {"type": "unmark", "marker": MARKER, "near": victim.uuid})
    assert land_unseen(table, gm, late).markers() == []


def test_a_push_that_lands_while_no_gm_is_there_is_put_right(table, server, gm, orcs, victim, overtake):
    late = overtake(to("Token"), push(victim, orcs[1], 2))
    server.write(gm, place(victim, 300, 400))
    land_unseen(table, gm, late)
    assert table.position(victim) == (300, 400)


@pytest.mark.layout("0.18", reason="Game Aid 1.0 stores no rows")
def test_a_row_that_lands_while_no_gm_is_there_is_taken_out(table, server, gm, victim, overtake):
    def row(values):
        change = {"path": "system.equipment.carried", "uuid": "a" * 16, "values": values}
        return {"type": "actor", "target": victim.uuid, "rows": [change]}

    before = table.actor(victim)["system"]["equipment"]
    late = overtake(to("Actor"), row({"name": "Mace", "count": 1}))
    server.write(gm, row(None))
    land_unseen(table, gm, late)
    assert table.actor(victim)["system"]["equipment"] == before


def test_a_ruling_whose_calls_were_all_answered_leaves_nothing_to_watch_for(table, server, gm, orcs, victim):
    server.write(gm, wound(victim, 3, statuses={"stun": True}), push(victim, orcs[1], 1), card("done"))
    assert "strays" not in table.world.settings["gurps-sunder.ledger"]


def test_what_is_put_back_after_a_ledgers_reply_was_lost_is_not_itself_taken_for_late(
    table, server, gm, victim, overtake
):
    server.write(gm, card("first"))
    late = overtake(to("ChatMessage"), card("second"))
    lost = table.lose_reply(to_the_setting("ledger"))
    with table.unsettled():
        server.write(gm, card("third"))
        lost.wait()
        late.release()
        spare = table.join("gm2")
        table.until(lambda: spare.status()["state"] == "standby")
        table.skip_time(25)
        table.until(lambda: gm.status()["waiting"] == 0)
        gm.leave()
    spare.wait_for_link()
    assert [shown.text for shown in spare.cards()] == ["third"]


def test_a_players_change_that_is_put_back_behind_a_slow_ledger_stays_put_back(
    table, server, gm, player, knight
):
    gm.wait_for_link()
    stall = table.stall(to_the_setting("ledger"), seat="gm")
    with table.unsettled():
        server.write(gm, flag(knight, wear=[{"id": "axe", "lost": 1}]))
        stall.wait()
        player.js(CHANGE, [knight.uuid, {"flags.gurps-sunder.wear": []}])
        stall.release()
    assert table.flags(knight)["wear"] == [{"id": "axe", "lost": 1}]
