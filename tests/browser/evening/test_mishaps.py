"""The tracker is edited, messages are deleted, and the server stops, all in the middle of an exchange."""

import pytest

from tests.browser.stoppable import Stoppable


@pytest.fixture
def server(tmp_path, dice):
    server = Stoppable(tmp_path, make_roller=lambda _: dice)
    yield server
    server.stop()


@pytest.fixture(autouse=True)
def failed_connections(table):
    """Chromium logs each one."""
    table.expect_error("WebSocket connection to")


@pytest.mark.parametrize("change", ["remove", "add", "move"])
def test_the_exchange_goes_on_when_the_tracker_is_edited(table, fight, gm, player, change):
    table.rules(auto_injury=True)
    table.start_combat(fight.orc[1], fight.orc[2], fight.spearman)
    table.next_turn()
    fight.chop(2, fight.spearman)
    {
        "remove": lambda: table.remove_combatant(fight.orc[1]),
        "add": lambda: table.add_combatant(fight.orc[3], place=0),
        "move": lambda: table.move_combatant(fight.spearman, place=0),
    }[change]()
    player.dodge(fight.spearman, by=-1)
    gm.damage(fight.orc[2], "Axe (Swung)", dice=[1, 2])

    assert (fight.harm(), gm.waiting()) == ({"Spearman": {"HP": 3}}, [])


def test_stepping_forward_and_back_leaves_the_victims_shock_as_it_was(table, fight, gm, player):
    table.start_combat(fight.orc[2], fight.spearman, fight.knight)
    gm.click_damage_link(fight.chop(2, fight.spearman), dice=[1, 2])
    gm.answer("Apply")
    table.next_turn()
    table.next_turn()
    assert table.statuses(fight.spearman) == set()

    table.previous_turn()
    assert table.statuses(fight.spearman) == {"shock3"}
    table.next_turn()
    assert table.statuses(fight.spearman) == set()


def test_damage_rolled_while_the_server_was_down_is_the_damage_that_the_parry_takes(
    table, server, fight, gm, player, dice
):
    attack = fight.chop(2, fight.spearman)
    server.stop()
    gm.wait_for_link("down")
    player.click(attack, "Spear", by=1)
    gm.click_damage_link(attack, dice=[4, 4])
    server.start()
    gm.js("() => document.dispatchEvent(new Event('visibilitychange'))")
    gm.wait_for_link()

    # A cut of 9, less DR 4, and half as much again.
    assert fight.harm() == {"Spearman": {"Spear": 7}}
    assert "damage" not in {key.name for key in dice.rolled}


def test_a_deleted_attack_waits_for_nothing_and_takes_no_defense(fight, gm, player):
    gm.delete_message(fight.chop(2, fight.spearman))
    assert player.waiting() == []
    fight.chop(6, fight.spearman)
    fight.spear_parry()
    assert "Orc 6" in player.card()


def test_a_deleted_defense_is_asked_for_again_and_a_deleted_question_goes(fight, gm, player):
    attack = fight.chop(2, fight.spearman)
    gm.delete_message(player.click(attack, "Dodge", by=-2))
    assert player.under(attack).offers("Dodge")

    fight.chop(6, fight.spearman)
    player.delete_message(fight.spear_parry())
    assert [row.offers("Dodge") for row in player.waiting()] == [True, True]


def test_deleting_its_rolls_takes_back_no_wound(fight, gm, player):
    attack = fight.slash(1)
    damage = player.click_damage_link(attack, dice=[3, 3])
    gm.answer("Apply")
    for message in (damage, attack):
        player.delete_message(message)
    assert fight.harm() == {"Orc 1": {"HP": 6}}


def test_after_the_log_is_flushed_the_list_still_has_the_buttons(fight, gm, player):
    fight.chop(2, fight.spearman)
    gm.flush_chat()
    player.follow("Spearman")
    player.answer("Spear", by=1)
    assert fight.harm() == {"Spearman": {"Spear": 4}}
