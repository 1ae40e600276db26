"""Writes to FP and trackers, and what Game Aid's automatic reeling makes of ours."""

import pytest

from tests.browser.module.scripted import wound


@pytest.fixture(params=[True, False], ids=["linked", "unlinked"])
def orc(request, table):
    return table.add_token("orc", linked=request.param)


def change(token, by_path, **fields):
    deltas = [{"path": path, "by": by} for path, by in by_path.items()]
    return {"type": "actor", "target": token.uuid, "deltas": deltas, **fields}


def effects(table, token):
    return sorted(status for effect in table.actor(token)["effects"] for status in effect["statuses"])


def test_one_write_changes_hp_fp_and_a_tracker(table, server, gm, orc):
    control = table.add_tracker(orc, value="1")
    table.add_tracker(orc, "mana", name="Mana", value=7, counts_up=False)
    server.write(gm, change(orc, {"system.HP.value": -1, "system.FP.value": -2, control: 3}))
    assert (table.hp(orc), table.fp(orc), table.tracker(orc), table.tracker(orc, "mana")) == (14, 10, 4, 7)


@pytest.mark.parametrize("chat", [True, False])
@pytest.mark.layout("0.18", reason="The automatic reeling of 1.0 sees no write, so the server sets it")
def test_automatic_reeling_follows_our_writes_down_and_up(table, server, gm, orc, chat):
    table.set_game_aid("automatic-onethird", True)
    table.set_game_aid("show-chat-reeling-tired", chat)
    server.write(gm, change(orc, {"system.HP.value": -11, "system.FP.value": -9}))
    assert effects(table, orc) == ["exhausted", "reeling"]
    server.write(gm, change(orc, {"system.HP.value": 1, "system.FP.value": 1}))
    assert effects(table, orc) == []
    assert len(gm.messages()) == (4 if chat else 0)


@pytest.mark.layout("0.18", reason="The automatic reeling of 1.0 sees no write, so the server sets it")
def test_reeling_that_we_set_ourselves_is_not_set_twice(table, server, gm, orc):
    table.set_game_aid("automatic-onethird", True)
    server.write(gm, wound(orc, 11, statuses={"reeling": True}))
    assert effects(table, orc) == ["reeling"]
    server.write(gm, wound(orc, -11, statuses={"reeling": False}))
    assert effects(table, orc) == []
    server.write(gm, wound(orc, 11), wound(orc, 1))
    assert effects(table, orc) == ["reeling"]


def test_a_mortal_wound_is_our_only_status_that_the_token_hud_offers(table, server, gm, orc):
    server.write(gm, wound(orc, 30, statuses={"sunder-mortal": True}))
    assert "Mortal wound" in gm.on_token(orc)
    offered = gm.js("() => CONFIG.statusEffects.filter(({ hud }) => hud !== false).map(({ id }) => id)")
    assert [status for status in offered if status.startswith("sunder")] == ["sunder-mortal"]
    table.set_status(orc, "sunder-mortal", False)
    assert effects(table, orc) == []
