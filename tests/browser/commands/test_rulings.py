"""The GM's say over an exchange, typed and by the card's controls."""

from sunder_bridge.commands.registry import COMMANDS

SWORD = "Broadsword"


def test_a_die_the_damage_and_the_outcome_are_changed_with_the_other_dice_kept(table, fight, gm):
    knight = fight.knight
    table.rig(fling=2)
    fight.parried(damage=13, grip=17)
    card = gm.card()
    assert (fight.gear(knight), "GM stepped in" in card) == ({SWORD: (7, "dropped")}, False)

    gm.say("/sunder damage #1 10")
    assert (fight.gear(knight), "GM stepped in" in gm.card(card)) == ({SWORD: (4, "dropped")}, True)
    gm.say("/sunder force he keeps his grip")
    assert (fight.gear(knight), gm.markers()) == ({SWORD: (4,)}, [])

    table.rig({"defender.weapon.break": 16})
    gm.choose(card, "Change a die", "damage 18")
    assert fight.gear(knight) == {SWORD: (12, "broken")}
    gm.choose(card, "Force", "holds")
    assert gm.open_sheet(knight).beside(SWORD) == "-1/11"

    table.rig(damage=5)
    gm.choose(card, "Reroll", "damage")
    assert fight.gear(knight) == {SWORD: (5,)}
    table.rig(damage=3)
    gm.say("/sunder reroll dam")
    assert fight.gear(knight) == {SWORD: (3,)}

    gm.say("/sunder die defense 16")
    gm.click(card, "Apply 7 injury")
    assert (fight.gear(knight), table.hp(knight)) == ({}, 7)
    gm.choose(card, "Hit location", "Right Leg")
    assert (table.hp(knight), "leg" in gm.card(card)) == (7, True)
    gm.say("/sunder location skull")
    assert table.hp(knight) == 2

    gm.click(card, "Undo")
    assert (table.hp(knight), table.statuses(knight)) == (14, set())
    gm.click(card, "Redo")
    assert table.hp(knight) == 2
    assert len(gm.cards()) == 1


def test_an_undo_three_exchanges_back_restores_place_and_statuses_and_keeps_the_healing(table, fight, gm):
    knight, orcs = fight.knight, (fight.orc, fight.other_orc)
    table.update_actor(knight, {"system.HP.value": 12})
    start = table.position(knight)
    table.rig(knockdown=16)
    first = fight.smash(knight, dice=[2, 2, 1])
    gm.say("/sunder apply")
    gm.click(first, "Move 1 yard")
    hurt = (3, table.scene.corner(4, 4), {"prone", "stun", "reeling", "sunder-dropped"})
    assert (table.hp(knight), table.position(knight), table.statuses(knight)) == hurt

    table.update_actor(knight, {"system.HP.value": 4})
    for orc in orcs:
        gm.click(fight.smash(orc, dice=[1, 1, 1]), "Apply 7 injury")

    gm.say("/sunder undo #1")
    assert (table.hp(knight), table.position(knight), table.statuses(knight)) == (13, start, set())
    assert (fight.gear(knight), gm.markers(), [table.hp(orc) for orc in orcs]) == ({}, [], [8, 8])

    gm.say("/sunder redo")
    assert (table.hp(knight), table.position(knight), table.statuses(knight)) == (4, *hurt[1:])


def test_where_later_rulings_rest_on_one_the_gm_is_told_and_chooses(fight, gm):
    knight = fight.knight
    fight.parried(damage=9)
    fight.parried(damage=10)
    gm.say("/sunder undo 1")
    offer = gm.card("Later rulings rest on #1: #2")
    assert fight.gear(knight) == {SWORD: (7,)}
    gm.click(offer, "Undo those too")
    assert fight.gear(knight) == {}

    gm.say("/sunder log")
    gm.click(gm.card("The latest rulings"), "Redo")
    assert fight.gear(knight) == {SWORD: (3,)}
    gm.say("/sunder redo #2")
    gm.click(offer, "Only #1")
    assert fight.gear(knight) == {SWORD: (4,)}


def test_rolls_are_tied_swapped_used_retried_and_handed_to_game_aid(table, fight, gm):
    knight = fight.knight
    table.rig(damage=7)
    maul = gm.attack(fight.ogre, "Maul (Swung)", target=knight)
    gm.attack(fight.orc, "Axe (Swung)", target=knight)
    gm.click(gm.block(knight, "Medium Shield (Shield Bash)", by=0), "Ogre")
    assert fight.gear(knight) == {"Medium Shield": (9,)}
    gm.say("/sunder swap")
    assert fight.gear(knight) == {"Medium Shield": (4,)}
    gm.say("/sunder tie #2 to #1")
    assert fight.gear(knight) == {"Medium Shield": (9,)}

    gm.click_damage_link(maul, dice=[1, 1, 1])
    gm.say("/sunder use")
    assert fight.gear(knight) == {"Medium Shield": (5,)}

    table.expect_error("efus")
    refusal = table.refuse_write(lambda write: write["name"] == "Actor", times=99)
    gm.say("/sunder damage broad 2 on Knight")
    assert SWORD not in fight.gear(knight)
    table.hub.faults.remove(refusal)
    gm.say("/sunder retry")
    assert fight.gear(knight)[SWORD] == (2,)

    fight.smash(fight.other_orc, dice=[2, 2, 3])
    gm.say("/sunder status")
    gm.click(gm.card("is not applied"), "Apply")
    gm.say("/sunder move")
    assert (table.hp(fight.other_orc), table.position(fight.other_orc)) == (4, table.scene.corner(2, 6))

    fight.smash(fight.orc, dice=[1, 1, 1])
    gm.say("/sunder dialog")
    gm.apply_in_game_aid()
    gm.say("/sunder apply #6")
    assert (table.hp(fight.orc), "already been applied to Orc 1" in gm.card()) == (6, True)


def test_a_player_makes_her_own_roll_and_is_refused_each_gm_command(table, fight, gm, player):
    knight = fight.knight
    table.rules(dice="players")
    fight.parried(damage=13, grip=17)
    assert not any(player.card().offers(label) for label in ("Undo", "Reroll", "Force", "Change a die"))
    player.say("/sunder roll")
    assert fight.gear(knight) == {SWORD: (7, "dropped")}

    gm.attack(fight.orc, "Axe (Swung)", target=knight, blind=True)
    gm.block(knight, "Medium Shield (Shield Bash)", by=0)
    player.select(knight)
    before = fight.sheets()
    lines = {
        "set": "set broad hp 11",
        "damage": "damage #1 0",
        "rules": "rules book",
        "repair": "repair full",
    }
    for name in (name for name, command in COMMANDS.items() if command.who == "gm"):
        player.say(f"/sunder {lines.get(name, name)}")
        assert fight.sheets() == before, name
    told = player.told()
    for name in (name for name, command in COMMANDS.items() if command.who == "gm" and command.run):
        assert f"Only the GM can use /sunder {name}." in told
    refusals = told.count("Only the GM can use") + told.count("Only a GM can")
    assert refusals == sum(command.who == "gm" for command in COMMANDS.values())

    assert player.open_sheet(knight).beside("Medium Shield") == "16/20"
    gm.say("/sunder reveal")
    assert "Knight blocks" in player.card("Orc 1")


def test_the_force_menu_names_the_item_where_two_could_break(table, fight, gm):
    table.rig({"attacker.weapon.break": 3, "defender.weapon.break": 3})
    gm.say("/sunder set maul hp 0 on Ogre")
    gm.say("/sunder set broad hp 1 on Knight")
    fight.parried(damage=14)
    card = gm.card("parries")
    assert "The gear breaks (Ogre's Maul)" in card.everything

    gm.choose(card, "Force", "breaks attacker.weapon")
    states = [table.wear(fight.ogre, "Maul")["state"], table.wear(fight.knight, SWORD)["state"]]
    assert [state == "broken" for state in states] == [True, False]


def test_a_wound_that_had_healed_is_taken_again_by_the_button_after_its_redo(table, fight, gm):
    fight.smash(fight.orc, dice=[1, 1, 1])
    gm.say("/sunder apply")
    assert table.hp(fight.orc) == 8
    table.update_actor(fight.orc, {"system.HP.value": 15})
    gm.say("/sunder undo #1")
    gm.say("/sunder redo #1")
    assert table.hp(fight.orc) == 15

    gm.click(gm.card(), "Take the whole wound again")
    assert table.hp(fight.orc) == 8
