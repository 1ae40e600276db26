"""What happens to weapons and shields shows on the sheets and tokens, and changes how they fight."""

import math

import pytest

from tests.foundry.table import fighter


def test_one_orcs_axe_breaks_while_the_others_and_the_base_actors_stay_whole(table, fight, gm):
    table.rig({"defender.weapon.break": 16, "defender.weapon.remnant": 6})
    fight.smash(4)
    fight.parried(4, [2, 2, 2], by=2)

    assert fight.harm() == {"Orc 4": {"Axe": 9}}
    assert table.wear(fight.orc[4], "Axe")["state"] == "broken"
    assert "broken" in gm.open_sheet(fight.orc[4]).beside("Axe").lower()
    assert "broken" in " ".join(gm.on_token(fight.orc[4])).lower()
    assert (gm.open_sheet(fight.orc[8]).badges, gm.open_sheet(fight.base).badges) == ([], [])
    assert (gm.on_token(fight.orc[8]), table.statuses(fight.base), table.flags(fight.base)) == ([], set(), {})


@pytest.mark.parametrize(
    ("faces", "rigged", "words", "status"),
    [
        ([3, 3], {"grip": 3}, "5/9", "sunder-worn"),
        ([3, 3], {"grip": 11}, "unready", "sunder-unready"),
        ([3, 3], {"grip": 15}, "dropped", "sunder-dropped"),
        ([4, 5], {"defender.weapon.break": 16, "defender.weapon.remnant": 6}, "broken", "sunder-broken"),
    ],
    ids=["worn", "unready", "dropped", "broken"],
)
def test_each_state_shows_on_both_sheets_and_the_token_and_warns_without_blocking(
    table, fight, gm, faces, rigged, words, status
):
    orc = fight.orc[1]
    table.rig(rigged)
    fight.slash(1)
    fight.parried(1, faces)

    for kind in ("classic", "modern"):
        sheet = gm.open_sheet(orc, kind)
        assert words in sheet.beside("Axe", "melee").lower(), kind
        assert words in sheet.beside("Axe", "equipment").lower(), kind
        assert {badge.name for badge in sheet.badges} == {"Axe"}
        gm.close_windows()
    assert status in table.statuses(orc)

    gm.notifications()
    assert fight.chop(1, fight.knight)
    assert any("Axe" in notice.text for notice in gm.notifications_of("warning")) == (status != "sunder-worn")


def test_a_destroyed_weapon_fails_to_parry_and_is_still_on_the_sheet(table, fight, gm):
    table.rig({"defender.weapon.destroy": 16})
    fight.smash(4)
    fight.parried(4, [5, 5, 5], by=2)
    gm.click(gm.card(), "Apply")

    assert fight.harm() == {"Orc 4": {"Axe": 18, "HP": 19}}
    for kind in ("classic", "modern"):
        assert "destroyed" in gm.open_sheet(fight.orc[4], kind).beside("Axe").lower()
    assert table.rows(fight.orc[4]) == table.rows(fight.base)


def test_an_axe_that_lost_its_head_fights_as_a_club(table, fight, gm, player):
    table.rig({"defender.weapon.break": 16, "defender.weapon.remnant": 1})
    fight.slash(2)
    fight.parried(2, [4, 5])
    assert "club" in gm.open_sheet(fight.orc[2]).beside("Axe").lower()

    attack = fight.chop(2, fight.spearman, total=6)
    player.dodge(fight.spearman, by=-2)
    gm.click_damage_link(attack, dice=[4, 4])
    gm.click(gm.card("Spearman"), "Apply")

    # The sheet rolled 9 cutting, for 10 HP. A club does a point less, and crushes.
    assert fight.harm()["Spearman"] == {"HP": 6}


@pytest.mark.parametrize("auto_add", [True, False], ids=["automatic modifiers", "automatic modifiers off"])
def test_a_shield_that_is_gone_stops_giving_its_db(table, fight, gm, player, auto_add):
    table.set_auto_add(auto_add)
    gm.select(fight.knight)
    gm.say("/sunder set shield state destroyed")

    attack = fight.chop(1, fight.knight)
    player.dodge(fight.knight, total=10)
    gm.click_damage_link(attack, dice=[3, 3])
    gm.click(gm.card("Orc 1"), "Apply")

    # Her sheet says Dodge 11, of which 2 was the shield's.
    assert player.js("() => GURPS.lastTargetedRoll.finaltarget") == (9 if auto_add else 11)
    assert fight.harm()["Knight"]["HP"] == 3
    if not auto_add:
        assert "-2" in gm.card("Orc 1").everything.replace("−", "-")


def test_a_dropped_weapon_is_marked_where_it_lands_and_one_click_picks_it_up(table, fight, gm, player):
    table.rig(fling=3)
    fight.chop(2, fight.spearman)
    fight.spear_parry()
    player.click(player.card(), "Roll", total=15)

    assert table.wear(fight.spearman, "Spear")["hold"] == "dropped"
    (marker,) = player.markers()
    x, y = table.position(fight.spearman)
    assert "Spear" in marker.text
    assert 190 < math.hypot(marker.x - x - 50, marker.y - y - 50) < 290

    player.press(".sunder-pickup")

    assert (player.markers(), gm.markers()) == ([], [])
    assert table.wear(fight.spearman, "Spear")["hold"] != "dropped"
    assert "sunder-dropped" not in table.statuses(fight.spearman)
    assert fight.harm() == {"Spearman": {"Spear": 4}}


def test_after_a_reimport_that_moves_every_row_the_sword_is_still_4_of_10(table, fight, gm, player):
    source = fighter("knight")
    carried = source["system"]["equipment"]["carried"]
    carried["00000"]["weight"] = 2
    table.reimport(fight.knight, source)
    player.attack(fight.ogre, "Maul (Swung)", target=fight.knight)
    player.parry(fight.knight, "Broadsword (Swung)", by=3)
    player.answer("Damage", dice=[2, 2, 2])
    assert player.open_sheet(fight.knight).beside("Broadsword") == "4/10"

    for rows in (carried, source["system"]["melee"]):
        rows.update(zip(list(rows), reversed(list(rows.values())), strict=True))
    table.reimport(fight.knight, source)

    sheet = player.open_sheet(fight.knight)
    assert table.rows(fight.knight)[0]["name"] != "Broadsword"
    assert {(badge.name, badge.text) for badge in sheet.badges} == {("Broadsword", "4/10")}

    player.attack(fight.ogre, "Maul (Swung)", target=fight.knight)
    player.parry(fight.knight, "Broadsword (Swung)", by=3)
    player.answer("Damage", dice=[1, 1, 1])
    assert player.open_sheet(fight.knight).beside("Broadsword") == "1/10"


def test_a_thrown_spear_leaves_the_hand_until_it_is_picked_up(fight, player):
    player.attack(fight.spearman, "Spear (Thrown)", target=fight.orc[2], ranged=True, by=-2)
    assert "1 thrown" in player.open_sheet(fight.spearman).beside("Spear")
    player.select(fight.spearman)
    player.say("/sunder pickup spear")
    assert "thrown" not in player.open_sheet(fight.spearman).beside("Spear")


def test_an_unbreakable_axe_is_not_worn_by_the_parry_that_wears_another(fight, gm):
    gm.select(fight.orc[2])
    gm.say("/sunder set axe unbreakable yes only")
    for number in (1, 2):
        fight.slash(number)
        fight.parried(number, [3, 3])
    assert set(fight.harm()) == {"Orc 1"}
