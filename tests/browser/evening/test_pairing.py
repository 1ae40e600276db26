"""Attacks, defenses and damage find each other. Unless rigged, an axe does 7 cutting: 4 HP to a spear."""

import pytest


def test_two_interleaved_exchanges_each_get_their_own_rolls(fight, gm, player):
    fight.chop(2, fight.spearman)
    player.attack(fight.archer, "Edged Rapier (Thrust)", target=fight.orc[3])
    gm.dodge(fight.orc[3], by=-2)
    fight.spear_parry()
    player.damage(fight.archer, "Edged Rapier (Thrust)", dice=[4])
    gm.click(gm.card("Orc 3"), "Apply")

    assert fight.harm() == {"Spearman": {"Spear": 4}, "Orc 3": {"HP": 6}}
    assert len(player.cards()) == 2


@pytest.mark.parametrize("asked", ["player", "gm"])
def test_a_parry_that_fits_two_orcs_attacks_is_asked_about_and_nothing_is_written_meanwhile(
    request, fight, gm, player, asked
):
    first, second = fight.chop(2, fight.spearman), fight.chop(6, fight.spearman)
    parry = fight.spear_parry()
    assert (fight.harm(), gm.cards()) == ({}, [])
    client = request.getfixturevalue(asked)
    assert "What was Spearman's parry" in client.under(parry)
    assert client.waiting()[0].controls == ["Orc 6's Axe (Swung)", "Orc 2's Axe (Swung)", "Something else"]

    client.click(parry, "Orc 2")

    assert (fight.harm(), "Orc 2" in player.card()) == ({"Spearman": {"Spear": 4}}, True)
    assert (player.under(parry), player.under(first)) == (None, None)
    assert player.under(second).offers("Dodge")


def test_swap_gives_the_parry_to_the_other_orcs_attack(fight, gm):
    fight.chop(2, fight.spearman)
    gm.attack(fight.orc[6], "Natural Attacks (Punch)", target=fight.spearman)
    gm.click(fight.spear_parry(), "Orc 2")
    assert fight.harm() == {"Spearman": {"Spear": 4}}

    gm.click(gm.card("Orc 2"), "Swap")

    assert fight.harm() == {}


def test_of_a_rapid_strike_the_parried_blow_hits_the_axe_and_the_other_the_orc(fight, gm, player):
    for _ in range(2):
        fight.slash(1, total=8, modifiers={"Rapid Strike": -6})
    fight.parried(1, [3, 3])
    gm.dodge(fight.orc[1], by=-2)
    player.damage(fight.knight, "Broadsword (Swung)", dice=[3, 4])
    gm.click(gm.card(), "Apply")

    assert fight.harm() == {"Orc 1": {"Axe": 4, "HP": 7}}


def test_damage_rolled_before_the_defense_is_the_damage_that_the_parry_takes(fight, gm, dice):
    gm.click_damage_link(fight.chop(2, fight.spearman), dice=[5, 5])
    assert fight.harm() == {}
    assert gm.card().offers("Apply")

    fight.spear_parry()

    assert fight.harm() == {"Spearman": {"Spear": 10}}
    assert not gm.card().offers("Apply")
    assert "damage" not in {key.name for key in dice.rolled}


def test_with_no_defense_the_injury_waits_for_apply_and_a_late_parry_changes_it_only_by_an_answer(
    table, fight, gm
):
    table.rules(auto_injury=True)
    attack = fight.chop(2, fight.spearman)
    assert gm.cards() == []
    gm.click_damage_link(attack, dice=[2, 2])
    assert fight.harm() == {}

    gm.click(gm.card(), "Apply")
    assert fight.harm() == {"Spearman": {"HP": 4}}

    parry = fight.spear_parry()
    assert fight.harm() == {"Spearman": {"HP": 4}}

    gm.click(parry, "Orc 2")
    assert fight.harm() == {"Spearman": {"Spear": 1}}
    assert "shock4" not in table.statuses(fight.spearman)


def test_a_critical_hit_wounds_without_a_defense_and_allows_none(table, fight, gm):
    table.rules(auto_injury=True)
    gm.click_damage_link(fight.chop(2, fight.spearman, total=4), dice=[2, 2])
    assert fight.harm() == {"Spearman": {"HP": 4}}
    assert "critical" in gm.card().everything.lower()

    fight.spear_parry()

    assert fight.harm() == {"Spearman": {"HP": 4}}


def test_with_no_target_set_the_defense_joins_the_only_attack_that_fits(fight, gm):
    fight.chop(2, None)
    fight.spear_parry()

    assert fight.harm() == {"Spearman": {"Spear": 4}}
    assert "Orc 2" in gm.card("Spearman")


def test_a_bare_parry_is_made_with_the_weapon_last_used(fight, player):
    player.attack(fight.spearman, "Quarterstaff (Swung)", target=fight.orc[2], by=-2)
    fight.chop(2, fight.spearman)
    player.parry(fight.spearman, by=1)

    assert fight.harm() == {"Spearman": {"Quarterstaff": 4}}


def test_without_luck_a_second_parry_changes_nothing_until_the_gm_replaces_the_first_roll(
    table, fight, gm, player
):
    table.rig(damage=[4, 4])
    fight.chop(3, fight.spearman)
    fight.spear_parry(by=-2)
    # Made by 1, but for what Game Aid charges a second parry.
    second = fight.spear_parry(by=None, total=9)
    assert fight.harm() == {}
    assert not player.under(second).offers("Replace")

    gm.click(second, "Replace")

    assert fight.harm() == {"Spearman": {"Spear": 7}}


def test_sunders_damage_roll_stands_until_the_gm_uses_the_players_later_one(table, fight, gm, player):
    table.rules(dice="auto")
    attack = fight.slash(1)
    fight.axe_parry(1)
    player.click_damage_link(attack, dice=[4, 4])
    assert fight.harm() == {"Orc 1": {"Axe": 4}}
    assert not player.card().offers("Use this roll")

    gm.click(gm.card(), "Use this roll")

    assert fight.harm() == {"Orc 1": {"Axe": 7}}


def test_a_parry_made_just_after_the_turn_has_passed_counts(table, fight):
    table.start_combat(fight.orc[2], fight.orc[6], *fight.party)
    fight.chop(2, fight.spearman)
    table.next_turn()
    fight.spear_parry()
    assert fight.harm() == {"Spearman": {"Spear": 4}}


def test_a_parry_made_after_the_fight_has_gone_on_is_asked_about_before_any_wound(table, fight, gm):
    table.start_combat(fight.orc[2], fight.orc[6], *fight.party)
    attack = fight.chop(2, fight.spearman)
    table.next_turn()
    fight.chop(6, fight.spearman)
    parry = fight.spear_parry()
    gm.drop_damage(gm.click_damage_link(attack, dice=[4, 4]), fight.spearman)
    assert (fight.harm(), "Nothing was written" in gm.told()) == ({}, True)

    fight.player.click(parry, "Orc 2")
    assert fight.harm() == {"Spearman": {"Spear": 7}}


def test_a_drop_writes_only_a_figure_that_the_gm_has_seen(fight, gm):
    gm.drop_damage(fight.player.damage(fight.knight, "Broadsword (Swung)", dice=[3, 3]), fight.orc[1])
    gm.drop_damage(fight.player.click_damage_link(fight.slash(2), dice=[3, 3]), fight.orc[3])
    assert (fight.harm(), gm.card().offers("Apply 6 injury")) == ({}, True)

    gm.drop_damage(fight.player.click_damage_link(fight.slash(4), dice=[3, 3]), fight.orc[4])
    assert fight.harm() == {"Orc 4": {"HP": 6}}


def test_an_arrow_that_the_shield_barely_stops_damages_the_shield(fight, gm, player):
    player.attack(fight.archer, "Longbow", target=fight.orc[3], ranged=True)
    gm.block(fight.orc[3], "Small Shield (Shield Bash)", by=0)
    player.answer("Damage", dice=[6])

    assert fight.harm() == {"Orc 3": {"Small Shield": 1}}
    assert gm.open_sheet(fight.orc[3]).beside("Small Shield") == "14/15"


def test_a_miss_a_dodge_and_a_clean_parry_post_no_card_and_write_nothing(table, fight, gm, player):
    fight.chop(2, fight.spearman, by=-1)
    fight.chop(3, fight.archer)
    player.dodge(fight.archer, by=1)
    fight.chop(6, fight.spearman)
    fight.spear_parry(by=2)
    gm.attack(fight.orc[1], "Axe (Swung)", target=fight.campfire)

    assert (fight.harm(), gm.cards(), gm.notifications_of("error")) == ({}, [], [])
