"""A world that was played on 0.18 is updated to 1.0."""

import pytest

from tests.browser.newer_game_aid.plays import doctor, hit, our_writes, tell
from tests.foundry.table import fighter

pytestmark = pytest.mark.layout("1.0", reason="It ends on 1.0")


@pytest.fixture
def table(new_table, server):
    return new_table(server, layout="0.18")


def test_wear_and_corrections_outlast_the_migration_and_an_import(table, gm, player):
    knight, base = table.add_token("knight", owner=player), table.add_actor("orc")
    worn, whole = (table.add_token(base, name=f"Orc {n}") for n in (1, 2))
    tell(gm, knight, "set sword max_hp 20", "set sword wear 3")
    tell(gm, worn, "set axe max_hp 12", "set axe wear 4")
    table.update_game_aid()

    def check(sword, axe):
        for where in ("equipment", "melee"):
            assert player.open_sheet(knight).beside("Broadsword", where) == sword
            assert gm.open_sheet(worn).beside("Axe", where) == axe
        assert (gm.open_sheet(whole).badges, gm.waiting()) == ([], [])

    check("17/20", "8/12")
    tell(gm, knight, "damage sword 1")
    tell(gm, worn, "damage axe 1")
    check("16/20", "7/12")
    table.reimport(knight, fighter("knight"))
    table.reimport(base, fighter("orc"))
    tell(gm, knight, "damage sword 1")
    tell(gm, worn, "damage axe 1")
    check("15/20", "6/12")
    assert not [notice for notice in gm.notifications() if "Sunder's records" in notice.text]


@pytest.mark.parametrize("linked", [True, False], ids=["linked", "unlinked"])
def test_rulings_from_before_it_are_undone_and_nobody_is_healed_above_full(table, gm, orc, linked):
    spearman = table.add_token("spearman", name="Spearman", linked=linked)
    gm.click(hit(gm, orc, spearman), "Apply")
    tell(gm, spearman, "set spear wear 4")
    table.update_game_aid()
    # Game Aid's migration forgets an unlinked token's injury.
    assert table.hp(spearman) == (9 if linked else 12)
    assert ("Spearman had 9" in doctor(gm)) != linked

    tell(gm, spearman, "undo", "undo")
    assert (table.hp(spearman), table.wear(spearman, "Spear")["lost"]) == (12, 0)
    assert gm.open_sheet(spearman).badges == []


def test_the_doctor_names_an_unlinked_token_whose_loot_and_edits_are_lost(table, gm, orc):
    looter = table.add_token("spearman", name="Looter", linked=False)
    tell(gm, orc, "set axe wear 4", "give axe to Looter add")
    table.update_actor(looter, {"system.FP.value": 3})
    table.update_game_aid()
    report = doctor(gm)
    assert "tokens (1) had changes of their own" in report
    assert "Looter (square: FP, equipment, attacks)" in report


def test_loot_from_before_it_is_given_back(table, gm, orc, spearman):
    tell(gm, orc, "set axe wear 4", "set axe dropped")
    gm.select(spearman)
    gm.press(".sunder-take")
    table.update_game_aid()
    assert gm.open_sheet(spearman).beside("Axe", "melee") == "5/9"

    gm.say("/sunder undo")
    assert "Axe" not in repr(table.actor(spearman)["items"])
    assert table.wear(orc, "Axe")["lost"] == 4


def test_nothing_is_asked_or_written_until_the_report_is_closed(table, gm, player, orc):
    knight = table.add_token("knight", owner=player)
    tell(gm, knight, "set sword wear 3")
    since = len(table.hub.writes)
    table.update_game_aid(close_report=False)
    table.skip_time(120)

    assert "waiting for Game Aid" in gm.look("#sunder-indicator")[0]
    assert "close its report" in doctor(gm)
    tell(gm, knight, "set sword wear 5")
    assert "close its report" in gm.notifications()[-1].text
    player.attack(knight, "Broadsword (Swung)", target=orc)
    settings = [write for write in table.hub.writes[since:] if write["name"] == "Setting"]
    assert (our_writes(table, since), "gurps-sunder" in repr(settings)) == ([], False)

    gm.close_migration_report()
    gm.wait_for_link()
    assert "Broadsword" in gm.waiting()[0]
    assert table.wear(knight, "Broadsword")["lost"] == 3


def test_a_wound_that_was_left_unwritten_on_0_18_is_not_claimed_and_can_be_tried_again(
    table, gm, orc, spearman
):
    card = hit(gm, orc, spearman)
    table.hold_write(lambda write: write["name"] == "Actor")
    with table.unsettled():
        gm.click(card, "Apply")
        table.update_game_aid()
    assert table.hp(spearman) == 12
    assert "could not be written" in gm.card(card)
    gm.answer("Try again")
    assert table.hp(spearman) == 9
