"""The party's card of repairs.

The knight has Armoury-12 for weapons and 11 for armor. Her broadsword has 11 HP and costs $600, and her
shield has 20 and costs $60. A paid smith has Armoury-14, and asks $10 an hour.
"""

import random

import pytest

from sunder_bridge.demo.players import GM, player
from tests.bridge.commands.support import SHIELD, SWORD, armed, sheets
from tests.bridge.table.game import ANN, Game, text_of, wear
from tests.bridge.table.invariants import Invariants


def bill(game):
    """The party's newest card."""
    return [card for card in game.world.cards.values() if "sunder-repairs" in card.html][-1]


def reads(game, user=GM):
    card = bill(game)
    return text_of((user.gm and card.gm_html) or card.html)


def button(game, job, token, item):
    """The GM's button for a job on an item of that token."""
    item_id = item if item.startswith("armor:") else _id_of(token, item)
    start = f'repairs {job} "{token.uuid}/{item_id}"'
    return next(action for action in bill(game).actions if (action.command or "").startswith(start))


def _id_of(token, name):
    return next(record["id"] for record in token.flags["wear"] if record["name"] == name)


def press(game, action, value=None, author=GM):
    game.play(game.players.click(action, value, author))
    return game.told()


def damaged(game, *lines):
    for line in lines:
        game.say(line, game.knight)
    game.say("repairs")


def test_one_card_lists_all_of_the_partys_damage_and_nothing_else(game, archer):
    game.say("set rapier destroyed", archer)
    game.say("damage maul 3", game.ogre)
    damaged(game, "damage broadsword 7", "set shield broken", "set torso wear 12", "set knife dropped")
    card = reads(game)
    assert "Knight's Broadsword: 4/11. A minor repair. Knight repairs (13) Smith: $10" in card
    assert "Medium Shield: broken. A major repair, with parts. Knight repairs (11)" in card
    assert "Knight's Mail Shirt: 12 wear on torso" in card
    assert "Edged Rapier: destroyed. It is past repair. Replace: $4,000" in card
    assert ("Maul" in card, "Knife" in card) == (False, False)


def test_a_party_with_no_damage_is_told_so(game):
    assert "The party has nothing to repair" in game.say("repairs")


def test_a_characters_roll_restores_its_margin_in_half_an_hour(game):
    damaged(game, "damage broadsword 7")
    game.rig(repair=10)
    told = press(game, button(game, "roll", game.knight, SWORD))
    assert "Knight (Armoury-12, +1 for its price): rolled 10 against 13, made by 3" in told
    assert (wear(game.knight, SWORD), "$0 and 30 min." in reads(game)) == ({"lost": 4}, True)


def test_a_players_repair_waits_for_her_own_dice_and_costs_no_time_until_then():
    game = Game(prompts=True, dice="players")
    damaged(game, "damage broadsword 7")
    press(game, button(game, "roll", game.knight, SWORD), author=ANN)
    assert (wear(game.knight, SWORD), "so far" in reads(game)) == ({"lost": 7}, False)
    [roll] = game.buttons("Roll repair (13)", ANN)
    game.roll_for(roll, 8, author=ANN)
    assert (wear(game.knight, SWORD), "30 min." in reads(game, ANN)) == ({"lost": 2}, True)


def test_a_client_that_has_no_prompts_gets_a_button_for_sunders_dice():
    game = Game(dice="players")
    damaged(game, "damage broadsword 7")
    press(game, button(game, "roll", game.knight, SWORD), author=ANN)
    game.click("Roll repair (13)", 2, author=ANN)
    assert wear(game.knight, SWORD) == {"lost": 3}


def test_a_roll_that_waits_finds_the_item_as_it_is_by_then():
    game = Game(prompts=True, dice="players")
    damaged(game, "damage broadsword 7")
    game.say("repairs roll broadsword")
    assert "still waits for its roll" in game.say("repairs smith broadsword")
    game.say("set broadsword hp 10", game.knight)
    game.roll_for(game.buttons("Roll repair")[0], 5)
    assert (wear(game.knight, SWORD), "regains 1 HP" in game.gm_sees(2)) == ({}, True)


def test_the_smith_rolls_for_another_players_item():
    game = Game(prompts=True, dice="players")
    archer = game.add("archer", name="Archer", owners=["bob"])
    game.say("damage rapier 4", archer)
    game.say("repairs")
    assert "None of your characters" in game.say("repairs roll rapier", author=player("bob"))
    game.say("repairs roll rapier", author=ANN)
    assert (len(game.buttons("Roll repair", ANN)), game.buttons("Roll repair", player("bob"))) == (1, [])


def test_parts_are_bought_once_however_many_attempts_a_major_repair_takes(game):
    damaged(game, "set broadsword hp -3")
    game.rig(parts=4, repair=15)
    assert "Parts cost $240, which is 40% of $600" in game.say("repairs roll broadsword")
    game.rig(parts=6, repair=9)
    assert "uses the parts that were bought in #2" in game.say("repairs roll broadsword")
    game.say("repairs smith broadsword")
    assert "Knight $240 $15 – $255" in reads(game)
    assert wear(game.knight, SWORD) == {}


def test_a_smith_makes_it_whole_for_his_hours_and_the_parts(game):
    damaged(game, "set shield hp -2", "set shield broken")
    game.rig(parts=3)
    assert "Smith: $25 + parts, 2½ hr." in reads(game)
    told = press(game, button(game, "smith", game.knight, SHIELD))
    assert "his fee is $25. Parts cost $18, which is 30% of $60" in told
    assert (wear(game.knight, SHIELD), "$43 and 2½ hr." in reads(game)) == ({}, True)


def test_a_replacement_is_whole_and_in_hand_and_costs_the_sheets_price(game):
    damaged(game, "set broadsword destroyed", "set broadsword dropped")
    assert "past repair" in game.say("repairs smith broadsword")
    press(game, button(game, "replace", game.knight, SWORD))
    assert (wear(game.knight, SWORD), game.world.markers) == ({}, {})
    assert "Repairs so far: $600 " in reads(game)


def test_a_piece_of_armor_is_one_job_for_all_the_places_that_it_covers(game):
    damaged(game, "set torso wear 4", "set groin wear 2")
    assert reads(game).count("Mail Shirt") == 1
    game.rig(repair=9)
    press(game, button(game, "roll", game.knight, "armor:piece:Mail Shirt"))
    assert sum(record["lost"] for record in game.knight.flags["wear"]) == 3
    game.say("repair mail", game.knight)
    assert (game.knight.flags["wear"], "1 hr." in reads(game)) == ([], True)


def test_the_totals_are_by_owner_with_the_workers_side_by_side_and_no_money_is_taken(game, archer):
    game.say("set rapier destroyed", archer)
    damaged(game, "damage broadsword 7", "damage shield 1")
    belongings = [repr(token.actor.data["system"]) for token in (game.knight, archer)]
    for job in ("roll shield", "smith broadsword", "replace rapier"):
        game.say(f"repairs {job}")
    game.say("repairs done")
    for user in (GM, ANN):
        assert "The repairs came to $4,010 and 1 hr." in reads(game, user)
        assert "Knight – $10 – $10 Archer – – $4,000 $4,000" in reads(game, user)
        assert "side by side: Knight 30 min., the smith 1 hr." in reads(game, user)
    assert [repr(token.actor.data["system"]) for token in (game.knight, archer)] == belongings


def test_what_has_no_price_is_left_out_of_the_total_until_the_gm_gives_one(game):
    thief = game.add(armed("orc", "Kris"), name="Thief", owners=["ann"])
    game.say("set kris destroyed", thief)
    game.say("repairs")
    game.say("repairs replace kris")
    assert "at least $0" in reads(game)
    assert "Not in the total: Thief's new Kris, which has no price" in reads(game)
    press(
        game, next(action for action in bill(game).actions if action.command.endswith("price")), "$1,250.50"
    )
    assert ("so far: $1,250.50" in reads(game), "Not in the total" in reads(game)) == (True, False)


@pytest.mark.parametrize("job", ["roll", "smith", "replace"])
def test_a_button_that_is_pressed_twice_does_its_job_once(game, job):
    damaged(game, "damage broadsword 9")
    action = button(game, job, game.knight, SWORD)
    press(game, action)
    once = sheets(game), reads(game)
    assert "that click did nothing" in press(game, action)
    assert (sheets(game), reads(game)) == once


@pytest.mark.parametrize(
    "line",
    [
        "repairs roll broad",
        "repairs smith broad",
        "repairs replace broad",
        "repairs modifier -2",
        "repairs done",
    ],
)
def test_a_bare_undo_takes_back_each_step_and_redo_brings_it_back(game, line):
    def state():
        return sheets(game), reads(game).partition(" More ")[0]

    damaged(game, "damage broadsword 9", "damage shield 4")
    game.say("repairs smith shield")
    before = state()
    game.say(line)
    after = state()
    game.say("undo")
    assert state() == before != after
    game.say("redo")
    assert state() == after


def test_undoing_a_repair_keeps_the_damage_that_came_after_it(game):
    damaged(game, "damage broadsword 4")
    game.say("repairs smith broadsword")
    game.say("damage broadsword 2", game.knight)
    game.say("undo #2 only")
    assert (wear(game.knight, SWORD), "$5 and" in reads(game)) == ({"lost": 6}, False)


def test_changing_a_die_changes_the_sheet_and_the_total(game):
    damaged(game, "set broadsword hp 0")
    game.rig(parts=1, repair=10)
    game.say("repairs roll broadsword")
    game.say("die #2 parts 5")
    game.say("die #2 repair 7")
    assert (wear(game.knight, SWORD), "$300 and 30 min." in reads(game)) == ({"lost": 7}, True)


def test_a_repair_that_is_typed_while_the_card_is_open_is_in_the_players_total_too(game):
    damaged(game, "set broadsword hp 0")
    game.say("repair broadsword", game.knight)
    assert ["$180 and 30 min." in reads(game, user) for user in (GM, ANN)] == [True, True]


def test_the_modifier_for_tools_counts_in_the_roll(game):
    damaged(game, "damage broadsword 7")
    game.say("repairs modifier -2")
    assert "Knight repairs (11)" in reads(game)
    assert "-2 for tools, +1 for its price): rolled 9 against 11" in game.say("repairs roll broadsword")


def test_the_smiths_fee_and_skill_are_settings_that_the_open_card_follows(game):
    damaged(game, "damage broadsword 7")
    game.say("rules smith_fee 30")
    game.say("rules smith_skill 17")
    assert "Smith: $15, 30 min." in reads(game)
    assert "Sunder's own rule: Armoury-17, at $30 an hour" in reads(game)
    game.say("undo")
    assert "Smith: $30, 1 hr." in reads(game)
    assert "his fee is $30" in game.say("repairs smith broadsword")


def test_opening_it_again_moves_the_card_and_keeps_its_totals(game):
    damaged(game, "damage broadsword 7")
    game.say("repairs smith broadsword")
    game.say("repairs")
    assert [card for card in game.world.cards.values() if "sunder-repairs" in card.html] == [game.card()]
    assert "$10 and 1 hr." in reads(game)


def test_a_new_card_after_finish_starts_from_nothing(game):
    damaged(game, "damage broadsword 7")
    game.say("repairs smith broadsword")
    game.say("repairs done")
    damaged(game, "damage shield 2")
    assert ("so far" in reads(game), "Broadsword" in reads(game)) == (False, False)
    assert "Those repairs stay finished" in game.say("undo #3")


def test_a_combat_closes_the_card_and_its_end_offers_a_new_one(game):
    damaged(game, "damage broadsword 7")
    action = button(game, "replace", game.knight, SWORD)
    game.turn(game.knight)
    assert "a combat has begun since" in press(game, action)
    assert wear(game.knight, SWORD) == {"lost": 7}
    game.turn(None)
    game.click("Repairs…")
    assert "Knight repairs (13)" in reads(game)


def test_the_players_see_no_npc_nothing_hidden_and_none_of_the_gms_buttons(game):
    spy = game.add("archer", name="Spy", owners=["bob"])
    spy.hidden = True
    game.say("damage rapier 3", spy)
    game.say("damage maul 3", game.ogre)
    game.say("damage broadsword 7", game.knight)
    game.say("repairs on ogre")
    game.say("repairs smith maul")
    game.say("repairs replace rapier")
    assert all(word in reads(game) for word in ("Maul", "Spy", "Replace", "Finish"))
    assert not any(
        word in game.players_see() for word in ("Maul", "Ogre", "Spy", "4,000", "Replace", "Finish")
    )
    assert "no item of the party's" in game.say("repairs roll maul", author=ANN)


@pytest.mark.parametrize(
    "line", ["", "smith broadsword", "replace broadsword", "modifier 5", "done", "roll broadsword by 18"]
)
def test_a_player_can_only_have_her_own_character_roll(game, line):
    damaged(game, "damage broadsword 7")
    before = sheets(game), game.link.records
    assert "That is for the GM" in game.say(f"repairs {line}", author=ANN)
    assert (sheets(game), game.link.records) == before


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("polish broadsword", "Choose from: roll, smith, replace"),
        ("smith", "Type it like this"),
        ("smith shield", "needs no repair"),
        ("smith braodsword", "Did you mean"),
        ("roll broadsword by ogre", "Ogre has no Armoury skill"),
        ("roll broadsword by 1", "would roll against 2"),
        ("modifier lots", "from -10 to 10"),
    ],
)
def test_a_job_that_cannot_be_done_says_why(game, line, why):
    damaged(game, "damage broadsword 7")
    before = sheets(game)
    assert why in game.say(f"repairs {line}")
    assert sheets(game) == before


def test_a_button_for_a_token_that_is_gone_says_so(game, archer):
    game.say("damage rapier 3", archer)
    game.say("repairs")
    action = button(game, "smith", archer, "Edged Rapier")
    del game.world.tokens[archer.uuid]
    assert "owner's token is gone" in press(game, action)


def test_an_items_name_stays_text(game):
    thief = game.add(armed("orc", '<img src=x> "Kris"'), name="<b>Thief", owners=["ann"])
    game.say("damage kris 2", thief)
    game.say("repairs")
    press(game, button(game, "smith", thief, '<img src=x> "Kris"'))
    assert thief.flags["wear"] == []
    assert not any(
        tag in card.html + (card.gm_html or "")
        for card in game.world.cards.values()
        for tag in ("<img", "<b>")
    )


HARM = (
    "damage broadsword 4",
    "damage shield 9",
    "set broadsword broken",
    "set torso wear 5",
    "set shield destroyed",
)
ORDERS = (
    "undo",
    "undo all",
    "redo",
    "repairs",
    "repairs done",
    "repairs modifier -3",
    "repair",
    "roll",
    "rules margins",
)


@pytest.mark.parametrize("seed", range(8))
def test_after_any_stop_in_town_undoing_everything_leaves_whole_gear_and_no_bill(seed):
    chance, check = random.Random(seed), Invariants()
    game = Game(prompts=seed % 2 == 1, dice=("auto", "players", "ask")[seed % 3])
    game.say("repairs")
    for _ in range(40):
        game.rig(repair=chance.randint(3, 18), parts=chance.randint(1, 6))
        jobs = [
            action for action in bill(game).actions if (action.command or "").startswith(("repairs", "roll"))
        ]
        if jobs[1:] and chance.random() < 0.5:
            press(game, chance.choice(jobs[:-1]))
        else:
            game.say(chance.choice(HARM + ORDERS), game.knight)
        check(game, None)
    assert any("nothing to undo" in game.say("undo all") for _ in range(80))
    assert (game.knight.flags.get("wear", []), "Total" in reads(game)) == ([], False)
