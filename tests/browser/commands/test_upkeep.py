"""The GM's say over gear and the table's rules."""

from tests.bridge.commands.support import armed

SWORD = "Broadsword"


def test_gear_is_set_damaged_repaired_readied_drawn_given_and_forgotten(table, fight, gm):
    knight, orcs = fight.knight, (fight.orc, fight.other_orc)
    looter = table.add_token(armed("spearman", "Axe", weight=4, count=3), name="Zoë", at=(6, 6))
    gm.select(knight)
    table.rig(repair=10)
    for line, badge in (
        ("set BROAD hp 3", "3/11"),
        ("set “broadsword” max hp 14", "6/14"),
        ("damage sword 2", "4/14"),
        ("damage sword 8 cr", "2/14"),
        ("repair sword", "5/14"),
        ("set sword dropped", "5/14, dropped"),
        ("ready", "5/14"),
        ("set sword broken", "5/14, broken"),
        ("repair sword full", ""),
    ):
        gm.say(f"/sunder {line}")
        assert gm.open_sheet(knight).beside(SWORD) == badge, line

    before = fight.sheets()
    gm.say("/sunder damage axe 2 on orc")
    gm.say("/sunder repiar")
    assert fight.sheets() == before
    assert "Orc 1, Orc 2" in gm.card("more than one")
    assert "Did you mean /sunder repair?" in gm.card()

    gm.select(*orcs)
    gm.say("/sunder damage axe 4")
    gm.say("/sunder give axe from orc 1 to zoe")
    assert [fight.gear(token) for token in (*orcs, looter)] == [{}, {"Axe": (4,)}, {"Axe": (4,)}]
    gm.say("/sunder draw axe on ZOE")
    assert gm.open_sheet(looter).beside("Axe") == "2 left"
    gm.say("/sunder forget everything on Orc 2")
    assert (fight.gear(orcs[1]), table.statuses(orcs[1])) == ({}, set())


def test_ending_a_combat_whispers_one_list_whose_buttons_repair_and_pick_up(table, fight, gm, player):
    knight, orc = fight.knight, fight.orc
    table.start_combat(fight.ogre, knight, orc, fight.other_orc)
    fight.parried(damage=13)
    gm.say("/sunder set axe dropped on Orc 1")
    table.end_combat()

    [card] = [card for card in gm.cards() if "The combat is over" in card]
    assert ("Knight's Broadsword: 4/11" in card, "Orc 1's Axe: dropped" in card) == (True, True)
    assert (card.whispered, "Orc 2" in card) == (True, False)
    assert not any("The combat is over" in shown for shown in player.cards())

    table.rig(repair=10)
    gm.click(card, "Armoury roll")
    assert player.open_sheet(knight).beside(SWORD) == "7/11"
    gm.click(card, "Repair fully")
    gm.click(card, "Pick up")
    assert (fight.gear(knight), fight.gear(orc), gm.markers()) == ({}, {}, [])


def test_a_guess_corrected_on_the_gear_card_or_by_a_word_rules_the_next_exchange(table, fight, gm):
    troll = table.add_token(armed("ogre", "Grond", weight=0), name="Troll", at=(2, 3))
    gm.say("/sunder gear troll")
    card = gm.card("Troll's gear")
    gm.choose(card, "Correct the kind", "sword")
    gm.choose(card, "weight", "32 oz")
    stored = {one["field"]: one["value"] for one in table.flags(troll)["corrections"]}
    assert stored == {"kind": "sword", "weight": "2"}

    table.rig(damage=3, grip=3)
    gm.attack(fight.ogre, "Maul (Swung)", target=troll)
    gm.parry(troll, "Grond (Swung)", by=3)
    assert gm.open_sheet(troll).beside("Grond") == "7/10"

    gm.say("/sunder set grond kind auto on troll")
    gm.say("/sunder word grond flail")
    gm.say("/sunder gear troll")
    assert table.settings()["words"] == [{"word": "grond", "meaning": "flail"}]
    assert ("flail" in gm.card(), gm.card().offers("Correct the kind")) == (True, False)


def test_rules_and_pause_decide_the_next_exchange_and_odds_and_help_write_nothing(table, fight, gm):
    knight = fight.knight
    gm.say("/sunder rules parry")
    gm.choose(gm.card(), "Parrying weapons", "off")
    fight.parried(damage=9)
    assert (table.settings()["switches"], fight.gear(knight)) == ({"parry": "off"}, {})

    gm.say("/sunder rules standard")
    gm.say("/sunder pause")
    fight.parried(damage=9)
    assert fight.gear(knight) == {}
    gm.say("/sunder resume")
    fight.next_second()
    fight.parried(damage=9)
    assert fight.gear(knight) == {SWORD: (3,)}

    before = fight.sheets()
    gm.select(knight)
    gm.target(fight.orc)
    gm.say("/sunder odds punch")
    odds = gm.wait_for_card("against Orc 1")
    assert (odds.whispered, [word in odds for word in ("Parry", "Block", "Dodge", "%")]) == (True, [True] * 4)
    gm.say("/sunder help")
    assert "undo (#N) (all|only|change)" in gm.card()
    assert fight.sheets() == before


def test_a_roll_that_is_no_part_of_an_attack_waits_on_a_button(table, fight, gm):
    table.rules(dice="ask")
    table.rig({"damage": 7, "defender.weapon.break": 16, "defender.weapon.remnant": 6})
    gm.say("/sunder damage broadsword 2d cr on Knight")
    gm.say("/sunder die #1 damage 17")
    assert fight.gear(fight.knight) == {"Broadsword": (11,)}

    gm.click(gm.card("has a roll to make"), "Roll defender's weapon break")
    assert fight.gear(fight.knight) == {"Broadsword": (11, "broken")}

    gm.say("/sunder force #1 holds")
    assert fight.gear(fight.knight) == {"Broadsword": (11,)}
