"""Repairs in town, and the gear card, with nothing typed but the command that opens each."""

SWORD = "Broadsword"


def test_after_a_fight_a_player_repairs_with_her_own_dice_and_the_gm_pays_for_the_rest(
    table, fight, gm, player
):
    knight = fight.knight
    table.start_combat(fight.ogre, knight)
    fight.parried(damage=13)
    gm.say("/sunder set shield destroyed on Knight")
    table.end_combat()
    table.rules(dice="players")
    equipment = table.rows(knight)

    gm.click(gm.card("The combat is over"), "Repairs…")
    card = player.card("The party's repairs")
    assert (card.offers("Smith"), card.offers("Replace")) == (False, False)
    player.click(card, "Knight repairs (13)")
    assert fight.gear(knight)[SWORD] == (7,)
    roll = player.click(player.card(card), "Roll repair (13)", total=9)
    assert roll in [message.id for message in gm.messages()]
    assert player.open_sheet(knight).beside(SWORD) == "8/11"

    gm.click(gm.card(card), "Smith: $5, 30 min.")
    gm.click(gm.card(card), "Replace")
    gm.click(gm.card(card), "Finish")
    assert fight.gear(knight) == {}
    assert "The repairs came to $65 and 30 min." in player.card(card)
    assert table.rows(knight) == equipment

    gm.say("/sunder undo")
    gm.say("/sunder undo")
    assert fight.gear(knight) == {"Medium Shield": (0, "destroyed")}
    assert "Repairs so far: $5 and 30 min." in player.card(card)


def test_a_double_click_buys_one_replacement(fight, gm):
    for line in ("set broadsword destroyed", "set shield destroyed", "set knife destroyed"):
        gm.say(f"/sunder {line} on Knight")
    gm.say("/sunder repairs")
    card = gm.card("The party's repairs")
    gm.double_click("Replace", card)
    assert set(fight.gear(fight.knight)) == {"Medium Shield", "Large Knife"}
    assert "Repairs so far: $600" in gm.card(card)


def test_the_opening_of_the_help_is_in_sight_without_scrolling(gm):
    gm.say("/sunder help")
    in_sight = """() => {
        const first = document.querySelector(".sunder-card .sunder-facts > li");
        const { x, y } = first.getBoundingClientRect();
        return first.contains(document.elementFromPoint(x + 10, y + 10));
    }"""
    assert gm.js(in_sight)


def test_a_player_has_no_button_for_another_players_character(table, fight, gm):
    table.add_token("archer", name="Archer", owner="player2", at=(6, 6))
    other = table.join("player2")
    gm.say("/sunder damage rapier 3 on Archer")
    gm.say("/sunder repairs")
    card = other.card("Archer's Edged Rapier")
    assert (card.offers("Knight repairs"), gm.card(card).offers("Knight repairs")) == (False, True)


def test_the_gm_changes_figures_and_states_on_the_gear_card_and_the_player_sees_hers(
    table, fight, gm, player
):
    knight = fight.knight
    player.say("/sunder gear")
    hers = player.card("Knight's gear")
    gm.select(knight)
    gm.say("/sunder help")
    gm.click(gm.card("Sunder's commands"), "Show me")
    card = gm.card("Knight's gear")

    gm.choose(card, "Change something…", SWORD)
    gm.choose(card, "Full HP", "14")
    gm.choose(card, "HP left", "5")
    gm.choose(card, "In hand", "dropped")
    assert (fight.gear(knight), len(gm.markers())) == ({SWORD: (9, "dropped")}, 1)
    assert ("5/14, dropped" in player.card(hers), player.card(hers).offers("Change something")) == (
        True,
        False,
    )

    gm.choose(card, "Full HP (changed)", "")
    gm.say("/sunder undo")
    assert "5/14, dropped" in gm.card(card)
