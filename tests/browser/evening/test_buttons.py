"""A fight played from the buttons under its rolls, and from the list of what waits."""

import pytest

from tests.foundry.packages import REAL_GAME_AID


def rows(client):
    return [row.controls for row in client.waiting()]


def test_a_hit_goes_from_attack_to_applied_wound_in_three_clicks(fight, gm, player):
    attack = fight.chop(1, fight.knight)
    defenses = player.under(attack).controls
    assert set(defenses) >= {"Dodge 11", "Parry 13: Broadsword", "Block 13: Medium Shield", "No defense"}
    assert rows(player) == rows(gm) == [defenses]

    player.click(attack, "Dodge", by=-3)
    assert (player.under(attack), rows(player), rows(gm)) == (None, [], [["Damage 2d+1 cut"]])
    gm.click(attack, "Damage", dice=[6, 6])
    assert (fight.harm(), rows(player), rows(gm)) == ({}, [], [["Apply"]])
    gm.answer("Apply")

    assert fight.harm() == {"Knight": {"HP": 13}}
    assert not any(row.offers("Apply") for row in gm.waiting())


def test_a_clean_parry_by_button_leaves_two_messages_and_nothing_waiting(fight, gm, player):
    player.click(fight.chop(2, fight.spearman), "Parry", by=3)
    assert (len(player.messages()), gm.waiting(), fight.harm()) == (2, [], {})


def test_a_button_answers_its_own_attack_among_identical_ones_with_no_question(fight, gm, player):
    first, second = fight.chop(2, fight.spearman), fight.chop(6, fight.spearman)
    player.click(second, "Spear", by=1)
    player.click(first, "No defense")
    gm.select(fight.orc[6])
    gm.click(first, "Damage", dice=[2, 2])
    gm.click(gm.card("Orc 2"), "Apply")

    assert fight.harm() == {"Spearman": {"Spear": 4, "HP": 4}}
    assert "Spear" in gm.card("Orc 6")


@pytest.mark.skipif(not REAL_GAME_AID, reason="The fake Game Aid does not keep its penalties on the sheet")
def test_a_second_parrys_button_has_the_score_that_game_aid_rolls_against(table, fight, player):
    table.start_combat(fight.orc[1], fight.knight)
    player.click(fight.chop(1, fight.knight), "Parry 13: Broadsword", by=6)
    player.click(fight.chop(5, fight.knight), "Parry 9: Broadsword")
    assert player.js("() => GURPS.lastTargetedRoll.finaltarget") == 9


def test_each_user_is_shown_only_what_waits_for_them(table, fight, gm, player):
    other = table.join("player2")
    fight.chop(2, fight.spearman)
    attack = fight.slash(1)
    assert [row.text.split(":")[0] for row in gm.waiting()] == ["Orc 1", "Spearman"]
    assert ([row.text.split(":")[0] for row in player.waiting()], other.waiting()) == (["Spearman"], [])
    assert not player.under(attack).offers("Dodge")

    gm.answer("No defense", row="Orc 1: defend")
    assert [row.text.split(":")[0] for row in player.waiting()] == ["Spearman", "Knight"]


def test_an_attack_with_no_target_takes_the_present_one(fight, gm, player):
    attack = player.attack(fight.knight, "Broadsword (Swung)")
    player.click(attack, "Use my target")
    assert "Target the one token" in player.told()

    player.target(fight.orc[5])
    player.click(attack, "Use my target")
    gm.click(attack, "No defense")
    player.click(attack, "Damage", dice=[3, 3])
    gm.answer("Apply")

    assert fight.harm() == {"Orc 5": {"HP": 6}}


def test_the_gm_rolls_for_a_player_who_is_away(table, fight, gm, player):
    player.leave()
    gm.click(fight.chop(2, fight.spearman), "Spear", by=1)
    assert "Player, away" in gm.waiting()[0]
    grip = gm.answer("Roll grip", total=15)

    assert table.world.find(f"ChatMessage.{grip}")["speaker"]["token"] == fight.spearman.id
    assert (table.wear(fight.spearman, "Spear")["hold"], gm.waiting()) == ("dropped", [])


def test_a_declaration_is_in_sight_until_its_turn_ends(table, fight, player):
    table.start_combat(fight.knight, fight.orc[1])
    player.select(fight.knight)
    player.target(fight.orc[1])
    player.say("/sunder beat")
    assert "Knight has declared: beat" in player.waiting()[0]

    table.next_turn()
    assert (player.waiting(), table.flags(fight.knight)["modifiers"]) == ([], [])


def test_a_double_click_on_move_moves_once_and_undoes_nothing(table, fight, gm, player):
    player.click_damage_link(fight.smash(4, total=4), dice=[6, 5, 5])
    card = gm.card()
    gm.double_click("Apply", card)
    gm.double_click("Move", card)

    assert (fight.harm(), table.position(fight.orc[4])) == ({"Orc 4": {"HP": 20}}, table.scene.corner(8, 1))


@pytest.mark.parametrize("label", ["Apply", "Move", "Undo"])
def test_no_other_button_comes_to_where_one_was_clicked(fight, gm, player, label):
    gm.say("\n".join(["A long evening"] * 60))
    player.click_damage_link(fight.smash(4, total=4), dice=[6, 5, 5])
    if label != "Apply":
        gm.click(gm.card(), "Apply")
    with gm.pointing_at(label, gm.card()) as pointer:
        pointer.click()
        assert pointer.label() in ({"Apply": "Applied", "Move": "Moved", "Undo": "Undone"}[label], "")


def test_a_double_click_in_the_list_applies_one_wound_of_two(fight, gm, player):
    for number in (1, 2):
        player.click_damage_link(fight.slash(number, total=4), dice=[2, 2])
    gm.double_click("Apply", row="Orc 2")
    assert fight.harm() == {"Orc 2": {"HP": 2}}


def test_a_buttons_damage_offers_itself_to_the_defender_and_not_to_the_gms_target(table, fight, gm):
    attack = fight.slash(1)
    gm.click(attack, "No defense")
    gm.target(fight.archer)
    damage = gm.click(attack, "Damage", dice=[3, 3])

    content = table.world.find(f"ChatMessage.{damage}")["content"]
    assert (content.count("Orc 1"), content.count("Archer")) == (2, 0)
    gm.press(f"[data-message-id='{damage}'] button.apply-all")
    assert fight.harm() == {"Orc 1": {"HP": 6}}


@pytest.mark.parametrize("targeted", [1, 5])
def test_a_buttons_damage_does_not_name_a_hidden_defender(table, fight, gm, player, targeted):
    attack = fight.slash(1)
    gm.click(attack, "No defense")
    player.target(fight.orc[targeted])
    table.update_token(fight.orc[1], hidden=True)
    message = table.world.find(f"ChatMessage.{player.click(attack, 'Damage', dice=[3, 3])}")

    assert ("Orc" in message["content"], message["flags"]["gurps"]["transfer"]["userTarget"]) == (False, None)
