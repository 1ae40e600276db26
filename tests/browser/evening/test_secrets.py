"""What the GM keeps from the players stays off their cards, sheets, tokens and board."""

import re


def test_a_blind_parry_shows_its_player_nothing_until_the_gm_reveals_it(table, fight, gm, player):
    table.rig(grip=15)
    fight.chop(2, fight.spearman)
    player.roll_mode("blind")
    fight.spear_parry()

    assert fight.harm() == {"Spearman": {"Spear": 4}}
    assert "dropped" in gm.open_sheet(fight.spearman).beside("Spear").lower()
    assert [marker.hidden for marker in gm.markers()] == [True]
    assert (player.cards(), player.markers(), player.look(".sunder-pickup")) == ([], [], [])
    assert (player.on_token(fight.spearman), player.open_sheet(fight.spearman).badges) == ([], [])
    player.notifications()
    player.attack(fight.spearman, "Spear (Thrust)", target=fight.orc[2], by=-1)
    assert not any("Spear" in notice.text for notice in player.notifications())

    gm.click(gm.card(), "Reveal")

    assert "Spear" in player.card()
    assert "8/12" in player.open_sheet(fight.spearman).beside("Spear")
    assert len(player.markers()) == 1
    assert player.on_token(fight.spearman)


def test_a_blind_attack_wounds_no_one_in_the_open(table, fight, gm, player):
    table.rules(auto_injury=True, auto_move=True)
    attack = fight.chop(2, fight.spearman, blind=True)
    player.dodge(fight.spearman, by=-1)
    gm.click_damage_link(attack, dice=[2, 2])

    assert (fight.harm(), player.cards(), player.on_token(fight.spearman)) == ({}, [], [])
    assert gm.card().offers("Apply")


def test_a_hidden_orcs_exchange_is_the_gms_alone(table, fight, gm, player):
    table.update_token(fight.orc[2], hidden=True)
    table.rig(grip=15)
    gm.attack(fight.knight, "Broadsword (Swung)", target=fight.orc[2])
    fight.axe_parry(2)
    fight.chop(2, fight.spearman)
    fight.spear_parry()

    assert fight.harm()["Orc 2"] == {"Axe": 4}
    assert "Spear" in fight.harm()["Spearman"]
    assert (len(gm.cards()), len(gm.markers())) == (2, 1)
    assert (player.cards(), player.markers(), player.on_token(fight.orc[2])) == ([], [], None)
    assert (player.on_token(fight.spearman), player.open_sheet(fight.spearman).badges) == ([], [])


def test_an_npcs_figures_are_on_the_gms_card_and_not_the_players(table, fight, gm, player):
    fight.slash(1)
    fight.parried(1, [3, 3])
    attack = fight.slash(5)
    gm.dodge(fight.orc[5], by=-1)
    player.click_damage_link(attack, dice=[3, 4])
    gm.click(gm.card("Orc 5"), "Apply")

    assert fight.harm() == {"Orc 1": {"Axe": 4}, "Orc 5": {"HP": 7}}
    assert "5/9" in gm.card("Orc 1")
    assert "DR 3" in gm.card("Orc 1").everything
    assert "DR 2" in gm.card("Orc 5").everything
    assert "Axe" in player.card("Orc 1")
    for card in player.cards():
        assert not re.search(r"\b(DR|HT|ST|EP) \d|\d/(9|15)\b", card.html), card.everything
    assert not re.search(r"\d", " ".join(player.on_token(fight.orc[1])))
