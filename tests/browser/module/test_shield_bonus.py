"""A pending modifier with `unless` goes into the bucket once, and not at all if its like is there."""

import pytest

from tests.browser.module.scripted import flag
from tests.browser.module.test_stamps import rolls
from tests.foundry.packages import REAL_GAME_AID

OURS = (2, "Sunder: shield DB")


@pytest.fixture(autouse=True)
def shield(server, gm, knight):
    bonus = {"label": OURS[1], "value": 2, "rolls": ["dodge", "parry", "block"], "unless": r"\bdb\b|shield"}
    server.write(gm, flag(knight, modifiers=[bonus]))


def buckets(server):
    return [sorted((one.value, one.label) for one in roll.modifiers) for roll in rolls(server)]


def begin_dodge(client, token):
    client.select(token)
    client.js("() => void GURPS.executeOTF('Dodge')")


def test_a_bonus_in_the_bucket_the_link_or_the_tagged_modifiers_serves_in_its_place(
    table, server, player, knight
):
    player.dodge(knight)
    player.dodge(knight, modifiers={"to defense (Shield DB)": 1})
    player.dodge(knight, modifiers={"shield side": -1})
    player.roll_otf(knight, "Dodge +3 DB")
    table.set_modifiers(knight, "+2 My Shield #defense")
    player.parry(knight, "Broadsword (Swung)")
    assert [[value for value, _ in bucket] for bucket in buckets(server)] == [[2], [1], [-1, 2], [3], [2]]
    assert [OURS in bucket for bucket in buckets(server)] == [True, False, True, False, False]


def test_a_canceled_or_closed_dialog_leaves_it_to_no_later_roll(server, player, knight):
    player.dodge(knight, cancel=True)
    assert player.js("() => GURPS.ModifierBucket.currentSum()") == 0
    for later in (lambda: player.dodge(knight), lambda: player.damage(knight, "Broadsword (Swung)")):
        begin_dodge(player, knight)
        player.js(
            "() => foundry.applications.instances.get(document.querySelector('.dialog').id).close() && 0"
        )
        later()
    assert buckets(server) == [[OURS], []]


def test_the_dialog_counts_it_and_the_player_can_take_it_out_of_the_bucket_meanwhile(server, player, knight):
    def shows(total):
        return not REAL_GAME_AID or player.look("#cr-total")[0].text == total

    begin_dodge(player, knight)
    assert shows("13")
    player.js("() => GURPS.ModifierBucket.modifierStack.removeIndex(0)")
    assert shows("11")
    player.confirm()
    assert [(roll.target, roll.modifiers) for roll in rolls(server)] == [(11, [])]
