"""What the server hears of several rolls in one message, of trackers, and of follow-on damage."""

import pytest

from tests.browser.module.scripted import flag, prompt
from tests.browser.module.test_stamps import rolls
from tests.foundry.table import fighter

AXE = "Axe (Swung)"


def armed_with(table, damage):
    """The second of two unlinked copies, which Game Aid takes for the first."""
    source = fighter("orc")
    source["system"]["melee"]["00000"]["damage"] = damage
    actor = table.add_actor(source)
    table.add_token(actor)
    return table.add_token(actor)


def test_several_rolls_come_with_their_totals_and_any_names(server, gm, orcs):
    gm.click_damage_link(gm.attack(orcs[1], AXE), times=2, dice=[1, 1, 2, 2])
    gm.roll_otf(orcs[0], "1d cr ex", each=orcs, dice=[6, 2])
    gm.roll_otf(orcs[0], "1d ctrl")
    assert [
        (roll.label, roll.count, roll.totals, roll.rolled_for, roll.tracker) for roll in rolls(server)[1:]
    ] == [
        (AXE, 2, [3, 5], None, None),
        (None, 2, [6, 2], ["Orc 1", "Orc 2"], None),
        (None, 1, None, None, True),
    ]


def test_a_later_total_that_the_message_does_not_show_is_not_believed(server, gm, player, knight):
    copy = """async (id) => {
      const { content, rolls, speaker, flags } = game.messages.get(id).toObject();
      flags.gurps.transfer.payload[1].damage = 99;
      await ChatMessage.create({ content, rolls, speaker, flags });
    }"""
    player.js(copy, player.roll_otf(knight, "1d pi", times=2))
    assert [roll.totals for roll in rolls(server)] == [[3, 3]]
    assert "ignored a message from Player" in gm.notifications()[0].text


@pytest.mark.parametrize("dialogs", [True, False])
@pytest.mark.parametrize("follow_on", ["2 burn", "2 cut"])
def test_follow_on_damage_is_stamped_as_its_carrier_is(table, server, gm, dialogs, follow_on):
    orc, ogre = armed_with(table, f"1d cut, {follow_on}"), table.add_token("ogre")
    if not dialogs:
        gm.skip_confirmations()
    attack = gm.attack(orc, AXE, target=ogre)
    server.show(gm, prompt("roll", orc, {"label": "Damage", "otf": f'D:"{AXE}"', "die": "damage"}))
    ways = [
        lambda: gm.damage(orc, AXE, dice=[5]),
        lambda: gm.damage(orc, AXE, sheet="modern", dice=[5]),
        lambda: gm.click_damage_link(attack, dice=[5]),
        lambda: gm.answer("Damage", dice=[5]),
    ]
    for roll in ways:
        roll()
        gm.select(ogre)
        if dialogs:
            gm.confirm()

    events = server.heard("roll")[1:]
    assert [(event.roll.total, event.die) for event in events] == [
        *[(5, None), (2, None)] * 3,
        *[(5, "damage"), (2, None)],
    ]
    stamps = [(e.token, e.roll.label, e.targets, e.roll.row, e.parent, e.exchange) for e in events]
    assert stamps[::2] == stamps[1::2]
    assert [event.roll.follows for event in events] == [
        follows for carrier in events[::2] for follows in (None, carrier.id)
    ]
    assert {stamp[:2] for stamp in stamps} == {(orc.uuid, AXE)}
    assert [stamp[4:] for stamp in stamps[::2]] == [(None, None), (None, None), (attack, None), (None, 7)]


def test_a_pending_bonus_to_damage_goes_to_the_carrier_alone(table, server, gm):
    orc = armed_with(table, "1d cut, 2 burn, 1d tox")
    server.write(gm, flag(orc, modifiers=[{"label": "Sunder: clash", "value": 1, "rolls": ["damage"]}]))
    gm.damage(orc, AXE)
    gm.confirm()
    gm.confirm()
    assert [(roll.total, roll.label) for roll in rolls(server)] == [(4, AXE), (2, AXE), (3, AXE)]


def test_canceled_follow_on_damage_lends_its_stamp_to_no_later_roll(table, server, gm):
    orc = armed_with(table, "1d cut, 2 burn")
    gm.damage(orc, AXE)
    gm.confirm(cancel=True)
    gm.roll_otf(orc, "2 burn")
    assert [roll.label for roll in rolls(server)] == [AXE, None]
