"""A button's roll is Game Aid's own, and comes to the server with what it was made for."""

import pytest

from sunder_bridge.protocol.messages import Welcome
from tests.browser.module.scripted import prompt
from tests.browser.module.test_stamps import COPY
from tests.foundry.packages import REAL_GAME_AID
from tests.foundry.table import fighter


@pytest.fixture
def offer(server, gm):
    def offer(token, otf, **button):
        server.show(gm, prompt("roll", token, {"label": "Roll", "otf": otf, **button}))

    return offer


@pytest.mark.parametrize(
    ("otf", "kind", "label"),
    [
        ("Dodge", "dodge", None),
        ('P:"Axe (Swung)"', "parry", "Axe (Swung)"),
        ('B:"Small Shield (Shield Bash)"', "block", "Small Shield (Shield Bash)"),
        ('D:"Axe (Swung)"', "damage", "Axe (Swung)"),
        ("3d burn", "damage", None),
    ],
)
def test_a_defense_or_damage_is_rolled_as_that_unlinked_copy_whoever_is_selected(
    table, server, gm, orcs, offer, otf, kind, label
):
    offer(orcs[1], otf)
    gm.select(orcs[0])
    assert gm.answer("Roll", cancel=True) is None
    message = table.world.find(f"ChatMessage.{gm.answer('Roll', modifiers={'Extra': 1})}")
    [event] = server.heard("roll")
    assert (event.token, event.exchange, event.die, event.luck) == (orcs[1].uuid, 7, None, False)
    assert (event.roll.kind, event.roll.label, [m.value for m in event.roll.modifiers]) == (kind, label, [1])
    assert (message["speaker"]["token"], event.at) == (orcs[1].id, message["_stats"]["createdTime"] / 1000)


@pytest.mark.parametrize(
    ("otf", "faces", "total", "modifier"),
    [
        ('"Grip"ST14', [6, 5, 1], 12, -2),
        ("1d+2", [5], 5, 0),
        ("2d-1", [1, 1], -1, 0),
        ("3d", [1, 2, 3], 4, 0),
    ],
)
def test_an_own_roll_has_its_dice_and_the_bucket_and_no_other_penalty(
    table, server, player, knight, offer, otf, faces, total, modifier
):
    table.set_status(knight, "shock2")
    offer(knight, otf, die="grip")
    player.answer("Roll", cancel=True)
    player.answer("Roll", dice=faces, modifiers={"Slippery": -2})
    [event] = server.heard("roll")
    assert (event.token, event.exchange, event.die) == (knight.uuid, 7, "grip")
    assert event.roll.model_dump() == {"kind": "asked", "total": total, "modifier": modifier}


@pytest.mark.parametrize("otf", ['"Grip"ST14', "3d"])
def test_what_is_rolled_while_a_buttons_dialog_is_open_is_not_taken_for_it(
    server, player, knight, offer, otf
):
    offer(knight, otf, die="grip")
    player.select(knight)
    player.press("#sunder-waiting", "Roll")
    for other in ("Sk:Broadsword", "ST", "2d", "Dodge"):
        player.js("(otf) => void GURPS.executeOTF(otf)", other)
        player.js("() => [...document.querySelectorAll('.dialog [data-action=roll]')].at(-1).click()")
    player.confirm(total=15)
    rolls = [(event.roll.kind, event.roll.total, event.exchange) for event in server.heard("roll")]
    assert rolls == [("dodge", 9, None), ("asked", 15, 7)]


@pytest.mark.skipif(not REAL_GAME_AID, reason="The fake Game Aid has no physical dice")
@pytest.mark.parametrize(("otf", "typed", "total"), [('"Grip"ST14', "6,5,2", 13), ("2d-1", "6,5", 10)])
def test_an_own_roll_can_be_made_with_physical_dice(server, gm, orcs, offer, otf, typed, total):
    gm.set("gurps", "physical-dice", True)
    offer(orcs[1], otf, die="grip")
    gm.answer("Roll")
    gm.fill("#resolve-dierolls input", typed)
    gm.press("#resolve-dierolls #apply")
    [event] = server.heard("roll")
    assert (event.token, event.die, event.roll.total) == (orcs[1].uuid, "grip", total)


def test_shift_whispers_a_buttons_roll_to_its_roller_as_on_a_sheet(table, server, player, knight, offer):
    offer(knight, "Dodge")
    player.roll_mode("gm")
    message = player.answer("Roll", shift=True)
    assert table.world.find(f"ChatMessage.{message}")["whisper"] == [player.user_id]
    assert server.heard("roll")[0].hidden


@pytest.mark.parametrize(
    ("otf", "die", "kind"),
    [('"Luck"DX3', "defense", "asked"), ("2d", "grip", "asked"), ("sw+1 cut", "damage", "damage")],
)
def test_luck_rolls_twice_and_stops_at_a_cancel(server, player, knight, offer, otf, die, kind):
    offer(knight, otf, die=die, rerolls=2)
    for _ in range(2):
        player.answer("Roll", cancel=True)
        assert player.look(".dialog") == []
    player.answer("Roll")
    player.confirm()
    assert player.look(".dialog") == []
    player.answer("Roll")
    player.confirm(cancel=True)
    assert [(e.roll.kind, e.die, e.luck, e.exchange) for e in server.heard("roll")] == [
        (kind, die, True, 7)
    ] * 3


@pytest.mark.parametrize("auto_add", [True, False])
def test_damage_comes_with_the_dice_that_were_rolled(table, server, gm, orcs, auto_add):
    table.set_auto_add(auto_add)
    for otf in ("1d+1 cut", "2d-2 cr", "sw cut", "2d-3(2) imp", "2dx3 cr"):
        gm.roll_otf(orcs[0], otf, modifiers={"Strong": 2})
    assert [event.roll.rolled for event in server.heard("roll")] == ["1d+3", "2d", "2d+1", "2d-1", None]


def test_only_the_first_part_of_linked_damage_is_the_die_that_was_asked_for(table, server, gm, offer):
    source = fighter("orc")
    source["system"]["melee"]["00000"]["damage"] = "2d+1 cut, 1d burn"
    offer(table.add_token(source), 'D:"Axe (Swung)"', die="damage")
    gm.answer("Roll")
    gm.confirm()
    heard = [(e.roll.damage_type, e.roll.label, e.exchange, e.die) for e in server.heard("roll")]
    assert heard == [("cut", "Axe (Swung)", 7, "damage"), ("burn", "Axe (Swung)", 7, None)]


def test_an_own_roll_is_sent_when_its_dice_have_landed_and_cannot_be_made_again_meanwhile(
    table, server, player, knight, offer
):
    table.configure(dice_so_nice=True)
    offer(knight, "1d+2", die="grip")
    with table.unsettled():
        player.answer("Roll")
        assert (server.heard("roll"), len(player.look("#sunder-waiting button:disabled"))) == ([], 1)
        table.land_dice()
    assert server.heard("roll")[0].roll.total == 5


@pytest.mark.parametrize("otf", ['"Grip"ST14', "3d"])
def test_an_own_roll_that_its_dice_do_not_bear_out_is_ignored(server, gm, player, knight, offer, otf):
    offer(knight, otf, die="grip")
    message = player.answer("Roll", total=16)
    player.js(COPY, [message, {"total": 3}, None])
    player.js(COPY, [message, {"die": None}, None])
    assert [event.id for event in server.heard("roll")] == [message]
    assert ["ignored a message from Player" in notice.text for notice in gm.notifications()] == [True] * 2


def test_a_roll_says_whether_damage_is_queued_behind_it(
    server, gm, player, knight, orcs, go_offline, come_back
):
    gm.attack(orcs[0], "Axe (Swung)", target=knight)
    go_offline()
    player.parry(knight, "Broadsword (Swung)")
    gm.damage(orcs[0], "Axe (Swung)")
    player.dodge(knight)
    come_back()
    assert [event.damage_follows for event in server.heard("roll")] == [False, True, False, False]


@pytest.mark.layout("0.18", reason="On 1.0 the module does not link to so old a server")
def test_a_server_without_prompts_is_sent_nothing_that_it_does_not_know(
    monkeypatch, server, gm, player, knight, offer
):
    monkeypatch.setattr(
        "sunder_bridge.server.manager.Welcome", lambda **said: Welcome(**said | {"can": None})
    )
    offer(knight, "1d+2", die="grip")
    player.answer("Roll")
    player.delete_message(player.dodge(knight))
    gm.reload()
    gm.drop_damage(player.damage(knight, "Broadsword (Swung)"), knight)
    event, *damage = [event for event in server.events if event.type != "turn"]
    assert (event.roll.kind, [one.roll.rolled for one in damage]) == ("dodge", [None, None])
    assert not event.model_fields_set & {"die", "luck", "at", "damage_follows"}
