"""What Game Aid's dialog did, and what follows a wound, from the click to the sheet."""

import pytest

from tests.foundry.table import fighter


def put_on(table, victim, formula, dice):
    """The GM types a damage roll and drops it. Gives the card."""
    gm = table.gm
    gm.drop_damage(gm.roll_otf(victim, formula, dice=dice), victim)
    return gm.card()


def orc_with(table, *, trait=None, damage=None):
    source = fighter("orc")
    if trait:
        source["system"]["ads"] = {"00000": dict(zip(("name", "notes"), trait, strict=True))}
    if damage:
        source["system"]["melee"]["00000"]["damage"] = damage
    return table.add_token(source, name="Horror", at=(5, 3))


def test_the_cards_controls_change_the_wound_and_only_its_owner_sees_his_hp(table, fight, gm, player):
    card = put_on(table, fight.spearman, "2d cut", [2, 2])
    gm.choose(card, "DR", "0")
    gm.choose(card, "Type", "imp")
    gm.choose(card, "Damage", "3")
    assert "HP 12 → 6 of 12" in player.card()
    gm.click(card, "Apply")
    assert fight.harm() == {"Spearman": {"HP": 6}}

    put_on(table, fight.orc[1], "1d cr", [5])
    assert ("HP 15 → 12" in gm.card(), "HP 15" in player.card().everything) == (True, False)


def test_a_weakness_is_read_from_the_sheet_or_ticked(table, gm):
    table.rules(auto_injury=True)
    horror = orc_with(table, trait=("Vulnerability", "Silver; Wounding x3"))
    card = put_on(table, horror, "1d cr", [4])
    assert table.hp(horror) == 15
    gm.click(card, "Silver x3")
    gm.click(card, "Apply")
    assert table.hp(horror) == 9


def test_a_random_location_is_rolled_on_the_victims_table(table, fight, gm):
    table.set_game_aid("default-hitlocation", "Random")
    table.rig(location=12)
    assert "left arm" in put_on(table, fight.orc[1], "1d cr", [5])


@pytest.mark.parametrize(("follow_up", "lost"), [("2 burn", 6 + 2), ("1d tox", 6 + 3), ("1d cut", 6 + 4)])
def test_a_follow_up_is_part_of_its_carriers_wound(table, fight, gm, player, follow_up, lost):
    table.rules(switches={"armor": "book"})
    horror = orc_with(table, damage=f"1d cut, {follow_up}")
    attack = gm.attack(horror, "Axe (Swung)", target=fight.spearman)
    player.dodge(fight.spearman, by=-1)
    gm.click_damage_link(attack, dice=[6])
    gm.confirm()
    gm.answer("Apply")
    assert (fight.harm(), gm.waiting()) == ({"Spearman": {"HP": lost}}, [])


def test_an_explosion_on_several_tokens_falls_off_with_distance(table, fight, gm):
    gm.target(fight.orc[1])
    blast = gm.roll_otf(fight.archer, "6d cr ex", dice=[4] * 6)
    gm.drop_damage(blast, [fight.orc[1], fight.orc[2]])
    for _ in range(2):
        gm.answer("Apply")
    # 24 on DR 2; and at two yards, 24 / 6 on the mean of DR 2 and none.
    assert fight.harm() == {"Orc 1": {"HP": 22}, "Orc 2": {"HP": 3}}


def test_each_roll_of_a_burst_meets_dr(table, fight, gm):
    burst = gm.roll_otf(fight.archer, "1d pi", times=3, dice=[5, 2, 6])
    gm.drop_damage(burst, fight.orc[1])
    gm.answer("Apply")
    assert fight.harm() == {"Orc 1": {"HP": 3 + 0 + 4}}


def test_fatigue_and_control_come_off_their_own_pools_and_come_back(table, fight, gm):
    orc = fight.orc[1]
    table.add_tracker(orc, value=0)
    for formula in ("1d fat", "1d ctrl"):
        gm.click(put_on(table, orc, formula, [5]), "Apply directly")
    assert (table.hp(orc), table.fp(orc), table.tracker(orc)) == (15, 7, 5)
    gm.say("/sunder undo")
    gm.say("/sunder undo")
    assert (table.fp(orc), table.tracker(orc)) == (12, 0)


def test_a_player_rolls_against_death_and_her_character_dies_on_the_gms_click(table, fight, gm, player):
    gm.click(put_on(table, fight.spearman, "4d tox", [6] * 4), "Apply directly")
    player.answer("Roll death", total=17)
    assert "dead" not in table.statuses(fight.spearman)
    gm.answer("Dies")
    assert "dead" in table.statuses(fight.spearman)


def test_a_player_rolls_to_stay_conscious_when_her_turn_starts(table, fight, player):
    table.update_actor(fight.spearman, {"system.HP.value": 0})
    table.start_combat(fight.orc[1], fight.spearman)
    table.next_turn()
    player.answer("Roll consciousness", total=17)
    assert {"disabled", "prone"} <= table.statuses(fight.spearman)


def test_the_gm_picks_a_criticals_effect_with_one_click(fight, gm):
    gm.click_damage_link(fight.chop(2, fight.spearman, total=3), dice=[1, 1])
    gm.click(gm.card(), "Double damage")
    gm.answer("Apply")
    assert fight.harm() == {"Spearman": {"HP": 6}}


def test_a_table_that_keeps_the_dialog_still_has_its_weapons_worn(table, fight, gm):
    table.rules(injury="game_aid")
    table.rig(damage=[4, 4])
    fight.chop(2, fight.spearman)
    fight.spear_parry()
    gm.drop_damage(gm.roll_otf(fight.orc[1], "1d cr", dice=[5]), fight.orc[1])
    gm.apply_in_game_aid()
    harm = fight.harm()
    assert (harm["Spearman"], set(harm["Orc 1"])) == ({"Spear": 7}, {"HP"})


def test_a_shotgun_at_close_range_multiplies_damage_and_dr(table, fight, gm):
    card = put_on(table, fight.orc[1], "1d pi", [4])
    gm.say("/sunder wound shotgun 9")
    gm.click(card, "Apply")
    assert fight.harm() == {"Orc 1": {"HP": 4 * 4 - 2 * 4}}


def test_a_player_rolls_to_recover_from_stun_when_her_turn_ends(table, fight, gm, player):
    gm.click(put_on(table, fight.spearman, "2d tox", [4, 3]), "Apply directly")
    player.answer("Roll knockdown", total=13)
    table.start_combat(fight.orc[1], fight.spearman)
    table.next_turn()
    table.next_turn()
    assert "stun" in table.statuses(fight.spearman)
    player.answer("Roll", total=5)
    assert "stun" not in table.statuses(fight.spearman)


def test_a_crippled_arm_drops_what_it_held(table, fight, gm):
    table.rig(knockdown=5)
    card = put_on(table, fight.orc[1], "2d cut", [6, 6])
    gm.say("/sunder location right arm")
    gm.click(card, "Apply")
    assert fight.harm() == {"Orc 1": {"HP": 8}}
    assert "dropped" in gm.open_sheet(fight.orc[1]).beside("Axe").lower()
