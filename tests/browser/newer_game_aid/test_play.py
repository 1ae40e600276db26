"""Rolls, drops and badges, where 1.0 has moved what Sunder takes hold of."""

import pytest

from tests.browser.newer_game_aid.plays import REGISTERED_SHEETS, doctor, imported, tell
from tests.foundry.table import fighter

pytestmark = pytest.mark.layout("1.0", reason="These are 1.0's own ways")

DROP_ON_THE_SHEET = """([message, uuid]) =>
  void fromUuidSync(uuid).actor.handleDamageDrop(game.messages.get(message).flags.gurps.transfer.payload)"""
"""In the alpha, a player's drop on a token throws before it gets that far."""


def stamp(table, message):
    [stored] = [one for one in table.world.documents["ChatMessage"] if one["_id"] == message]
    return stored["flags"]["gurps-sunder"]["stamp"]


def test_the_doctor_finds_all_in_order(gm, orc):
    report = doctor(gm)
    assert "in good order" in report
    assert "no setting" not in report
    assert not report.offers("Turn writing on")


def test_each_sheet_tells_which_of_two_like_rows_was_clicked(table, gm, spearman):
    source = fighter("orc")
    melee = source["system"]["melee"]
    melee["00009"] = dict(melee["00000"])
    orc = table.add_token(source)
    assert len(gm.js("() => Object.keys(CONFIG.Actor.sheetClasses.character)")) == len(REGISTERED_SHEETS)
    for sheet in REGISTERED_SHEETS:
        rolls = [gm.attack(orc, "Axe (Swung)", sheet=sheet, nth=nth, total=17) for nth in (0, 1)]
        rolls.append(gm.damage(orc, "Axe (Swung)", sheet=sheet, nth=1))
        places = [0, len(melee) - 1, len(melee) - 1]
        assert [(stamp(table, one)["label"], stamp(table, one)["row"]) for one in rolls] == [
            ("Axe (Swung)", f"system.melee.{place:05}") for place in places
        ], sheet
        gm.close_windows()


def test_each_sheet_has_a_badge_beside_each_row_and_it_can_be_clicked(table, gm, player):
    knight = table.add_token("knight", owner=player)
    for kind in REGISTERED_SHEETS:
        tell(gm, knight, "set knife dropped")
        sheet = player.open_sheet(knight, kind)
        assert sorted((badge.list, badge.name, badge.text) for badge in sheet.badges) == [
            (where, "Large Knife", "dropped") for where in ("equipment", "melee", "melee")
        ], kind
        player.press(f"{sheet.selector} button.sunder-badge")
        assert table.wear(knight, "Large Knife")["hold"] != "dropped"
        player.close_windows()


def test_an_attack_with_no_name_of_its_own_goes_by_its_items(table, gm, spearman):
    orc = table.add_token(imported("orc"))
    tell(gm, orc, "set axe unready")
    assert gm.open_sheet(orc).beside("Axe", "melee") == "unready"
    gm.notifications()
    attack = gm.attack(orc, "Axe (Swung)", target=spearman)
    assert ["unready" in notice.text for notice in gm.notifications_of("warning")] == [True]
    gm.dodge(spearman, by=-1)
    damage = gm.click(attack, "Damage", dice=[1, 2])
    assert [stamp(table, roll)["label"] for roll in (attack, damage)] == ["Axe (Swung)"] * 2


@pytest.mark.parametrize("name", ["Axe (Orcish)", 'Axe "Biter" [B271]'])
def test_a_button_parries_with_a_weapon_whose_name_game_aid_cannot_look_up(table, gm, spearman, name):
    source = fighter("orc")
    for row in (source["system"]["melee"]["00000"], source["system"]["equipment"]["carried"]["00000"]):
        row |= {"name": name, "originalName": name}
    orc = table.add_token(source)
    attack = gm.attack(spearman, "Spear (Thrust)", target=orc)
    parry = gm.click(attack, "Parry", by=5)
    assert (stamp(table, parry)["kind"], stamp(table, parry)["token"]) == ("parry", orc.uuid)


@pytest.mark.parametrize("may", [True, False])
def test_who_may_drop_damage_follows_the_new_setting_and_not_the_old(table, gm, player, may):
    knight = table.add_token("knight", owner=player)
    table.set("gurps.damage.only-gms-open-add", not may)
    table.set("gurps.only-gms-open-add", may)
    player.js(DROP_ON_THE_SHEET, [player.roll_otf(knight, "2d cut"), knight.uuid])
    assert bool(gm.cards()) == may


@pytest.mark.parametrize("automatic", [True, False])
def test_injury_is_written_as_damage_and_reeling_follows_it_both_ways(table, gm, orc, spearman, automatic):
    table.set_game_aid("automatic-onethird", automatic)
    gm.drop_damage(gm.roll_otf(orc, "2d cr", dice=[5, 6]), spearman)
    gm.click(gm.card(), "Apply")
    actor = table.actor(spearman)
    assert actor["system"]["HP"]["damage"] == 9
    assert [effect["statuses"] for effect in actor["effects"]].count(["reeling"]) == 1
    gm.say("/sunder undo")
    assert (table.hp(spearman), table.statuses(spearman)) == (12, set())


def test_a_tracker_that_was_never_used_counts_down_from_its_most(table, gm, orc, spearman):
    table.add_tracker(spearman, value=None, most=10, counts_up=False)
    gm.drop_damage(gm.roll_otf(orc, "1d ctrl", dice=[5]), spearman)
    gm.click(gm.card(), "Apply")
    assert table.tracker(spearman) == 7
