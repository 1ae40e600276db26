"""What the GM keeps from the players stays off their cards, sheets, tokens and board."""

import re

import pytest


def all_he_reads(player):
    """The chat's cards and prompts, the waiting list, and the notices."""
    parts = player.look(".sunder-card, .sunder-prompt, #sunder-waiting")
    return " ".join([*(part.text for part in parts), *(notice.text for notice in player.notifications())])


def test_a_blind_parry_writes_nothing_and_shows_its_player_nothing_until_it_is_revealed(
    table, fight, gm, player
):
    table.rig(grip=15)
    fight.chop(2, fight.spearman)
    player.roll_mode("blind")
    fight.spear_parry()

    assert (fight.harm(), gm.markers(), table.flags(fight.spearman).get("wear")) == ({}, [], None)
    assert (player.cards(), player.on_token(fight.spearman), "Spear" in all_he_reads(player)) == (
        [],
        [],
        False,
    )

    gm.click(gm.card(), "Reveal and write")

    assert "Spear" in player.card()
    assert "8/12" in player.open_sheet(fight.spearman).beside("Spear")
    assert len(player.markers()) == 1
    assert player.on_token(fight.spearman)


def test_a_private_parry_is_written_and_told_to_its_player_alone(table, fight, gm, player):
    other = table.join("player2")
    fight.chop(2, fight.spearman)
    player.roll_mode("gm")
    fight.spear_parry()

    assert fight.harm() == {"Spearman": {"Spear": 4}}
    assert ("8/12" in player.card(), other.cards()) == (True, [])


def test_a_player_attacked_from_hiding_rolls_for_himself_and_learns_only_of_his_own_spear(
    table, fight, gm, player
):
    table.rules(dice="players", player_odds=True)
    table.update_token(fight.orc[2], hidden=True)
    gm.roll_mode("gm")
    fight.chop(2, fight.spearman)
    read = all_he_reads(player)
    player.answer("Spear", by=1)
    read += all_he_reads(player)
    player.answer("Roll grip", total=17)
    player.select(fight.spearman)
    for command in ("gear", "status", "odds"):
        player.say(f"/sunder {command}")
    read += all_he_reads(player)

    assert "Spear loses 4 HP: 8/12" in read
    assert [word for word in ("Orc", "Axe", "Sunder rolled", "%") if word in read] == []
    assert "8/12" in player.open_sheet(fight.spearman).beside("Spear")
    assert (len(player.markers()), bool(player.on_token(fight.spearman))) == (1, True)

    gm.click(gm.card("parries"), "Reveal the whole fight")
    assert "Orc 2" in player.card("parries")
    assert not [card for card in player.cards() if "Only you and the GM" in card]


def test_a_hidden_feints_margin_is_not_in_the_players_roll(table, fight, gm, player):
    table.start_combat(fight.orc[2], fight.spearman)
    table.set_maneuver(fight.orc[2], "aoa_feint")
    fight.chop(2, fight.spearman, total=6, blind=True)
    player.answer("Roll", total=16)
    fight.chop(2, fight.spearman)
    parry = fight.spear_parry(by=1)

    assert "feint" in gm.card("hits").everything
    assert "feint" not in " ".join(
        [all_he_reads(player), table.world.find(f"ChatMessage.{parry}")["content"]]
    )


def test_a_blind_attack_wounds_no_one_in_the_open(table, fight, gm, player):
    table.rules(auto_injury=True, auto_move=True)
    attack = fight.chop(2, fight.spearman, blind=True)
    player.dodge(fight.spearman, by=-1)
    gm.click_damage_link(attack, dice=[2, 2])

    assert (fight.harm(), player.cards(), player.on_token(fight.spearman)) == ({}, [], [])
    assert gm.card().offers("Apply")


def test_what_befalls_a_hidden_orcs_axe_is_the_gms_alone(table, fight, gm, player):
    table.update_token(fight.orc[2], hidden=True)
    table.rig(grip=17)
    gm.attack(fight.knight, "Broadsword (Swung)", target=fight.orc[2])
    fight.axe_parry(2)
    player.answer("Damage", dice=[3, 3])

    assert fight.harm() == {"Orc 2": {"Axe": 4}}
    assert [marker.hidden for marker in gm.markers()] == [True]
    assert (player.cards(), player.markers(), player.on_token(fight.orc[2])) == ([], [], None)
    assert "Orc" not in all_he_reads(player)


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


def readers(table, *clients):
    """Those who can read the last roll."""
    script = "() => game.messages.contents.findLast((message) => message.isRoll).isContentVisible"
    return [client for client in clients if client.js(script)]


@pytest.mark.parametrize("how", ["blind roll", "hidden token"])
def test_the_gms_buttons_roll_in_secret_after_a_secret_attack(table, fight, gm, player, how):
    table.update_token(fight.orc[2], hidden=how == "hidden token")
    attack = gm.attack(fight.orc[1], "Axe (Swung)", target=fight.orc[2], blind=how == "blind roll")
    gm.click(attack, "Dodge", by=-3)
    assert readers(table, gm, player) == [gm]
    gm.answer("Damage", dice=[2, 2])
    assert readers(table, gm, player) == [gm]
    gm.answer("Apply")
    assert fight.harm() == {"Orc 2": {"HP": 4}}


def test_the_gms_roll_for_an_ambushed_player_is_shown_to_that_player_and_is_not_blind(
    table, fight, gm, player
):
    other = table.join("player2")
    gm.click(fight.chop(2, fight.spearman, blind=True), "Spear", by=1)
    assert readers(table, gm, player, other) == [gm, player]
    assert fight.harm() == {"Spearman": {"Spear": 4}}
    gm.click(gm.card(), "Roll grip", total=17)
    assert readers(table, gm, player, other) == [gm, player]
    assert table.wear(fight.spearman, "Spear")["hold"] == "dropped"


def test_the_damage_of_a_players_blind_attack_is_kept_from_him(table, fight, gm, player):
    player.roll_mode("blind")
    attack = fight.slash(1)
    gm.click(attack, "No defense")
    gm.click(attack, "Damage", dice=[2, 2])
    assert readers(table, gm, player) == [gm]


def test_the_gms_buttons_roll_in_the_open_once_he_has_revealed_the_attack(table, fight, gm, player):
    fight.chop(2, fight.spearman, blind=True)
    gm.say("/sunder reveal #1")
    gm.answer("Dodge", by=-3)
    gm.answer("Damage", dice=[2, 2])
    assert readers(table, gm, player) == [gm, player]


def test_the_gms_button_for_a_token_that_he_has_just_hidden_rolls_in_secret(table, fight, gm, player):
    attack = fight.slash(1)
    table.update_token(fight.orc[1], hidden=True)
    gm.click(attack, "Dodge", by=-3)
    assert readers(table, gm, player) == [gm]
