"""Injury reaches HP once, through the armor at the right location, with its statuses."""

import pytest


def wound(fight, victim, dice, **attack):
    """An orc's axe gets past a dodge, and the GM applies it."""
    gm = fight.table.gm
    message = fight.chop(2, victim, **attack)
    fight.player.dodge(victim, by=-1)
    gm.click_damage_link(message, dice=dice)
    gm.click(gm.card(), "Apply")


def test_mail_turns_a_cut_into_a_blow_until_the_cut_is_deep_enough(fight):
    wound(fight, fight.knight, [5, 6])
    assert fight.harm() == {"Knight": {"HP": 8}}

    wound(fight, fight.knight, [6, 6])
    assert fight.harm() == {"Knight": {"HP": 8 + 13}}


def test_flexible_armor_that_stops_a_blow_passes_blunt_trauma(table, fight, gm, player):
    table.set_dr(fight.knight, "Torso", 12)

    wound(fight, fight.knight, [5, 5])

    assert fight.harm() == {"Knight": {"HP": 1}}
    assert "blunt" in gm.card()


def test_sunder_clears_its_shock_at_the_end_of_the_victims_next_turn(table, fight, player):
    table.set_game_aid("add-shock-at-turn", "Immediately")
    table.start_combat(fight.orc[2], fight.archer, fight.spearman, fight.knight)
    table.set_status(fight.archer, "shock1")
    wound(fight, fight.spearman, [1, 2])
    assert (fight.harm(), table.statuses(fight.spearman)) == ({"Spearman": {"HP": 3}}, {"shock3"})

    table.next_turn()
    table.next_turn(by=player)
    assert table.statuses(fight.spearman) == {"shock3"}

    table.next_turn(by=player)
    assert (table.statuses(fight.spearman), table.statuses(fight.archer)) == (set(), {"shock1"})


def test_a_major_wound_can_leave_an_orc_stunned_and_prone(table, fight, gm, player):
    table.rig(knockdown=14)
    attack = fight.slash(1)
    gm.dodge(fight.orc[1], by=-1)
    player.click_damage_link(attack, dice=[4, 4])
    assert table.statuses(fight.orc[1]) == set()

    gm.click(gm.card(), "Apply")

    assert fight.harm() == {"Orc 1": {"HP": 9}}
    assert table.statuses(fight.orc[1]) >= {"shock4", "stun", "prone"}
    assert table.statuses(fight.orc[5]) == table.statuses(fight.base) == set()


def test_the_location_comes_from_the_to_hit_modifier_and_can_be_changed_on_the_card(fight, gm, player):
    attack = player.attack(
        fight.archer, "Edged Rapier (Thrust)", target=fight.orc[3], modifiers={"to hit Vitals": -3}
    )
    gm.dodge(fight.orc[3], by=-1)
    player.click_damage_link(attack, dice=[3])
    gm.click(gm.card(), "Apply")
    assert fight.harm() == {"Orc 3": {"HP": 6}}

    gm.choose(gm.card(), "Hit location", "torso")

    assert fight.harm() == {"Orc 3": {"HP": 4}}


def test_a_location_on_the_damage_roll_wins_over_the_attacks(fight, gm, player):
    player.attack(fight.archer, "Edged Rapier (Thrust)", target=fight.orc[3], modifiers={"to hit Face": -5})
    gm.dodge(fight.orc[3], by=-1)
    player.roll_otf(fight.archer, "1d+1 imp @Vitals", dice=[3])
    gm.click(gm.card(), "Apply")

    assert fight.harm() == {"Orc 3": {"HP": 6}}


@pytest.mark.parametrize("order", [("card", "drop", "drop"), ("drop", "button")], ids="-".join)
def test_a_roll_applied_from_the_card_and_dropped_on_the_token_wounds_once(fight, gm, player, order):
    damage = player.click_damage_link(fight.slash(5), dice=[3, 3])
    ways = {
        "card": lambda: gm.click(gm.card(), "Apply"),
        "drop": lambda: gm.drop_damage(damage, fight.orc[5]),
        "button": lambda: gm.press(f"[data-message-id='{damage}'] button.apply-all"),
    }
    for way in order:
        ways[way]()
        assert fight.harm() == {"Orc 5": {"HP": 6}}, way
    assert gm.look("#apply-damage-dialog") == []
    assert not any(card.offers("Apply") for card in gm.cards())


def test_a_hit_opened_in_game_aid_is_settled_there_and_not_again(fight, gm, player):
    damage = player.click_damage_link(fight.slash(5), dice=[2, 3])
    gm.click(gm.card(), "Open in Game Aid")
    gm.apply_in_game_aid()
    assert fight.harm() == {"Orc 5": {"HP": 5}}
    assert not any(card.offers("Apply") for card in gm.cards())

    gm.drop_damage(damage, fight.orc[5])

    assert fight.harm() == {"Orc 5": {"HP": 5}}

    gm.say("/sunder undo #1")
    gm.drop_damage(damage, fight.orc[5])

    assert "undoing #1 did not take it back" in gm.cards()[-1]
    assert fight.harm() == {"Orc 5": {"HP": 5}}


def test_all_out_attack_strong_adds_to_the_damage_that_sunder_rolls(table, fight):
    table.start_combat(fight.orc[2], fight.spearman)
    table.set_maneuver(fight.orc[2], "aoa_strong")
    fight.chop(2, fight.spearman)
    fight.spear_parry()

    assert fight.harm() == {"Spearman": {"Spear": 7}}


@pytest.mark.parametrize("status", ["prone", "pinned"])
def test_a_victim_held_to_the_ground_has_half_his_armor_under_fixed_penetration(
    table, fight, gm, player, status
):
    table.rules(switches={"fixed_penetration": True})
    table.set_status(fight.orc[3], status)
    for number in (3, 7):
        attack = player.attack(fight.archer, "Edged Rapier (Thrust)", target=fight.orc[number])
        player.click_damage_link(attack, dice=[3])
        gm.click(gm.card(f"Orc {number}"), "Apply")

    assert fight.harm() == {"Orc 3": {"HP": 6}, "Orc 7": {"HP": 4}}


@pytest.mark.parametrize("who", ["knight", "orc"])
def test_a_wound_that_waits_for_apply_follows_hp_that_are_typed_on_the_sheet(table, fight, gm, who):
    victim, full, injury = (fight.knight, 14, 1) if who == "knight" else (fight.orc[1], 15, 4)
    attack = fight.chop(2, victim)
    gm.click(attack, "No defense")
    gm.click(attack, "Damage", dice=[2, 2])
    assert f"HP {full} → {full - injury}" in gm.card()

    table.update_actor(victim, {"system.HP.value": 9})
    assert (f"HP 9 → {9 - injury}" in gm.card(), table.hp(victim)) == (True, 9)
    gm.answer("Apply")
    assert table.hp(victim) == 9 - injury


def test_a_wound_that_waits_for_apply_follows_dr_that_is_typed_on_the_sheet(table, fight, gm):
    attack = fight.chop(2, fight.orc[1])
    gm.click(attack, "No defense")
    gm.click(attack, "Damage", dice=[2, 2])
    assert "HP 15 → 11" in gm.card()
    table.set_dr(fight.orc[1], "Torso", 3)
    assert "HP 15 → 13" in gm.card()
