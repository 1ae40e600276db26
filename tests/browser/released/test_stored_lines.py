"""A world that was saved with its cards in lines, and with the ledger of version 2, opens and plays on."""

import pytest

from tests.browser.module.test_writes import CHANGE
from tests.released.worlds import V1

pytestmark = pytest.mark.layout("0.18", reason="Nothing here depends on the sheets' layout")


@pytest.fixture
def saved(reopen):
    return reopen("lines", samples=V1.with_name("v2"))


def test_each_user_is_shown_their_version_and_its_controls_work(saved):
    table, tokens = saved
    gm, player = table.gm, table.join("player")
    wound = "Knight takes 1 injury"

    assert "HP 14 → 13 of 14" in player.card(wound)
    assert ("Orc attacks" in gm.card(wound).everything, player.card(wound).offers("Undo")) == (True, False)
    gm.click(gm.card(wound), "Undo")
    gm.click(gm.card("Twin stands to take"), "Apply")
    assert (table.hp(tokens["Knight"]), table.hp(tokens["Twin"])) == (14, 15 - 4)


def test_what_waits_is_answered_with_no_gm_there_and_no_roll_is_ruled_on_again(saved):
    table, tokens = saved
    table.join("player").answer("Dodge", by=-1)
    table.gm.wait_for_link()

    assert ["Twin: roll damage" in row.text for row in table.gm.waiting()].count(True) == 1
    assert (len(table.gm.cards()), table.hp(tokens["Knight"])) == (3, 13)


def test_a_copy_that_still_holds_puts_back_what_a_player_changed(saved):
    table, tokens = saved
    knight = tokens["Knight"]
    table.join("player").js(CHANGE, [knight.uuid, {"flags.gurps-sunder.wear": []}])
    table.gm.wait_for_link()

    assert table.wear(knight, "Medium Shield")["lost"] == 3
