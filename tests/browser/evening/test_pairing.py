"""Attacks, defenses and damage find each other. Unless rigged, an axe does 7 cutting: 4 HP to a spear."""


def test_two_interleaved_exchanges_each_get_their_own_rolls(fight, gm, player):
    fight.chop(2, fight.spearman)
    player.attack(fight.archer, "Edged Rapier (Thrust)", target=fight.orc[3])
    gm.dodge(fight.orc[3], by=-2)
    fight.spear_parry()
    player.damage(fight.archer, "Edged Rapier (Thrust)", dice=[4])
    gm.click(gm.card("Orc 3"), "Apply")

    assert fight.harm() == {"Spearman": {"Spear": 4}, "Orc 3": {"HP": 6}}
    assert len(player.cards()) == 2


def test_two_orcs_on_one_defender_are_answered_oldest_first(fight, gm, player):
    fight.chop(2, fight.spearman)
    second = fight.chop(6, fight.spearman)
    fight.spear_parry()
    player.dodge(fight.spearman, by=-3)
    gm.click_damage_link(second, dice=[2, 2])
    gm.click(gm.card("Orc 6"), "Apply")

    assert fight.harm() == {"Spearman": {"Spear": 4, "HP": 4}}
    assert "Spear" in gm.card("Orc 2")


def test_swap_gives_the_parry_to_the_other_orcs_attack(fight, gm):
    fight.chop(2, fight.spearman)
    gm.attack(fight.orc[6], "Natural Attacks (Punch)", target=fight.spearman)
    fight.spear_parry()
    assert fight.harm() == {"Spearman": {"Spear": 4}}

    gm.click(gm.card("Orc 2"), "Swap")

    assert fight.harm() == {}


def test_of_a_rapid_strike_the_parried_blow_hits_the_axe_and_the_other_the_orc(fight, gm, player):
    for _ in range(2):
        fight.slash(1, total=8, modifiers={"Rapid Strike": -6})
    fight.axe_parry(1)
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


def test_with_no_defense_the_injury_waits_for_apply_and_a_late_parry_takes_it_back(table, fight, gm):
    table.rules(auto_injury=True)
    attack = fight.chop(2, fight.spearman)
    assert gm.cards() == []
    gm.click_damage_link(attack, dice=[2, 2])
    assert fight.harm() == {}

    gm.click(gm.card(), "Apply")
    assert fight.harm() == {"Spearman": {"HP": 4}}

    fight.spear_parry()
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


def test_a_reroll_by_luck_changes_nothing_until_the_gm_replaces_the_first_roll(table, fight, gm, player):
    table.rig(damage=[4, 4])
    fight.chop(3, fight.archer)
    player.parry(fight.archer, "Main-Gauche (Thrust)", by=-2)
    # Made by 2, but for the -4 that Game Aid charges a second parry.
    player.parry(fight.archer, "Main-Gauche (Thrust)", by=2 - 4)
    assert fight.harm() == {}
    assert not any(card.offers("Replace") for card in player.cards())

    gm.click(gm.card(), "Replace")

    assert fight.harm() == {"Archer": {"Main-Gauche": 4}}


def test_sunders_damage_roll_stands_until_the_gm_uses_the_players_later_one(fight, gm, player):
    attack = fight.slash(1)
    fight.axe_parry(1)
    player.click_damage_link(attack, dice=[4, 4])
    assert fight.harm() == {"Orc 1": {"Axe": 4}}
    assert not player.card().offers("Use this roll")

    gm.click(gm.card(), "Use this roll")

    assert fight.harm() == {"Orc 1": {"Axe": 7}}


def test_an_unanswered_hit_from_an_earlier_turn_takes_no_defense_unless_the_gm_says(table, fight, gm, player):
    table.start_combat(fight.orc[2], fight.orc[6], *fight.party)
    fight.chop(2, fight.spearman)
    table.next_turn()
    fight.chop(6, fight.spearman)
    fight.spear_parry()
    assert fight.harm() == {"Spearman": {"Spear": 4}}
    assert "Orc 6" in player.card()

    table.next_turn()
    player.parry(fight.spearman, "Quarterstaff (Swung)", by=1)
    assert fight.harm() == {"Spearman": {"Spear": 4}}

    gm.click(gm.card("Orc 2"), "Use")
    assert fight.harm() == {"Spearman": {"Spear": 4, "Quarterstaff": 4}}


def test_an_arrow_that_the_shield_barely_stops_damages_the_shield(table, fight, gm, player):
    table.rig(damage=[6])
    player.attack(fight.archer, "Longbow", target=fight.orc[3], ranged=True)
    gm.block(fight.orc[3], "Small Shield (Shield Bash)", by=0)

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
