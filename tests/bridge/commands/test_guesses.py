"""A card asks about a guess only when it decides the ruling, and the GM's answer is remembered."""

import pytest

from tests.bridge.commands.mooks import guess_lines, menu, mook
from tests.bridge.commands.support import corrections, parried, sheets
from tests.bridge.sheets.actors import thing
from tests.bridge.table.game import ANN, Game, wear

SWORD_LINE = "Bandit's Broadsword: taken as a 3 lb steel sword."


@pytest.fixture
def game():
    game = Game(prompts=True)
    game.rig(grip=3)
    return game


@pytest.fixture
def bandit(game):
    return game.add(mook(), name="Bandit")


def parries(game, who, by=3, damage=13, weapon="Broadsword"):
    """The ogre's 12 lb maul has a threshold of 6 against 3 lb, and of 4 against 6 lb."""
    game.rig(damage=damage - 6)
    game.attack(game.ogre, who, "Maul (Swung)")
    game.defend(who, "parry", weapon, by=by)
    return game.link.table.memory.turn_state.next_number - 1


def is_cut(game, who, damage, apply=True):
    attack = game.attack(game.knight, who, "Broadsword (Swung)")
    game.defend(who, "dodge", by=-3)
    game.damage(game.knight, damage, "cut", parent=attack)
    number = game.link.table.memory.turn_state.next_number - 1
    if apply:
        game.say("apply")
    return number


def choose(game, label, number):
    return game.click("Correct…", number, menu(game.card(number))[label])


def test_a_guessed_weight_that_lets_the_blow_land_is_on_the_gms_card_alone(game, bandit):
    parries(game, bandit, by=5)
    assert wear(bandit, "Broadsword") == {"lost": 7}
    assert guess_lines(game.card(1)) == [SWORD_LINE]
    assert "taken as" not in game.players_see()


def test_a_guess_that_changes_nothing_is_not_mentioned(game, bandit):
    attack = game.attack(bandit, game.knight, "Broadsword")
    game.defend(game.knight, "dodge", by=-3)
    game.damage(bandit, 9, "cut", parent=attack)
    assert "injury" in game.gm_sees(1)
    assert guess_lines(game.card(1)) == []


def test_sheets_that_state_their_figures_are_never_asked_about(game):
    parried(game)
    assert guess_lines(game.card(1)) == []


def test_a_clean_parry_gets_no_card_for_the_sake_of_a_guess(game, bandit):
    parries(game, bandit, by=7)
    assert game.world.cards == {}


def test_trying_other_values_rolls_and_writes_nothing(game):
    stated = game.add(mook(carried=[thing("Broadsword", 3)]), name="Stated")
    guessed = game.add(mook(), name="Guessed")
    first, second = parries(game, stated, damage=20), parries(game, guessed, damage=20)
    rulings = game.link.table.memory.rulings
    assert guess_lines(game.card(second))
    assert rulings[first].rolls.totals == rulings[second].rolls.totals
    assert wear(stated, "Broadsword") == wear(guessed, "Broadsword")
    assert corrections(guessed) == {}


def test_confirm_changes_no_result_and_ends_the_asking_for_all_his_tokens(game, bandit):
    twin = game.add(bandit, name="Bandit 2")
    parries(game, bandit, by=5)
    assert "confirmed as a 3 lb steel sword" in game.click("Confirm", 1)
    assert (guess_lines(game.card(1)), wear(bandit, "Broadsword")) == ([], {"lost": 7})
    number = parries(game, twin, by=5)
    assert (guess_lines(game.card(number)), wear(twin, "Broadsword")) == ([], {"lost": 7})


def test_a_confirmed_guess_is_asked_again_once_sunder_guesses_otherwise(game, bandit):
    game.say("confirm broadsword", bandit)
    giant = game.add(mook(st=40, name="Giant"), name="Giant")
    giant.base.flags |= bandit.base.flags
    said = game.say("guesses")
    assert "Giant's Broadsword" in said
    assert "Bandit's Broadsword" not in said


def test_a_correction_resolves_the_exchange_again_and_its_card_says_so(game, bandit):
    parries(game, bandit, by=5)
    assert "Weight in lb. is now 6" in choose(game, "Weight in lb.: 6", 1)
    assert wear(bandit, "Broadsword") == {}
    assert corrections(bandit) == {("Broadsword", "weight"): "6"}
    assert "The GM has corrected a figure" in game.gm_sees(1)
    assert "A sheet had changed" not in game.gm_sees(1)
    assert "6 lb" not in game.players_see()


def test_a_weapon_that_proves_to_be_a_claw_gets_its_damage_back(game):
    beast = game.add(mook("Skrull"), name="Beast")
    parries(game, beast, weapon="Skrull")
    assert wear(beast, "Skrull")["lost"]
    choose(game, "Kind: part of the body", 1)
    assert wear(beast, "Skrull") == {}


@pytest.mark.parametrize(
    ("undo", "redo"), [("undo", "redo"), ("undo #2", "redo #2"), ("undo #1 change", "redo")]
)
def test_one_undo_takes_back_the_correction_and_what_it_did(game, bandit, undo, redo):
    parries(game, bandit, by=5)
    before = sheets(game)
    choose(game, "Weight in lb.: 6", 1)
    after = sheets(game)
    game.say(undo)
    assert (sheets(game), guess_lines(game.card(1))) == (before, [SWORD_LINE])
    game.say(redo)
    assert sheets(game) == after != before
    assert "has changed since" not in game.gm_sees(1)


def test_undoing_the_exchange_keeps_the_correction_and_asks_nothing(game, bandit):
    parries(game, bandit)
    choose(game, "Weight in lb.: 4", 1)
    game.say("undo #1")
    assert (wear(bandit, "Broadsword"), corrections(bandit)) == ({}, {("Broadsword", "weight"): "4"})


def test_undoing_a_confirmation_brings_the_line_back(game, bandit):
    parries(game, bandit, by=5)
    game.click("Confirm", 1)
    game.say("undo")
    assert (guess_lines(game.card(1)), wear(bandit, "Broadsword")) == ([SWORD_LINE], {"lost": 7})


def test_a_correction_under_later_rulings_asks_first_and_its_button_finishes_it(game, bandit):
    parries(game, bandit, by=5, damage=8)
    parries(game, bandit, by=1, damage=9)
    choose(game, "Weight in lb.: 6", 1)
    assert (corrections(bandit), wear(bandit, "Broadsword")) == ({}, {"lost": 5})
    game.click("Only #1")
    assert (corrections(bandit), wear(bandit, "Broadsword")) == ({("Broadsword", "weight"): "6"}, {"lost": 3})


def test_confirm_on_an_outdated_card_takes_nothing_back(game, bandit):
    parries(game, bandit, by=5)
    game.say("set broadsword weight 6", bandit)
    assert guess_lines(game.card(1)) == [SWORD_LINE]
    assert "nothing to confirm" in game.click("Confirm", 1)
    assert wear(bandit, "Broadsword") == {"lost": 7}
    assert "This is how it would come out now" in game.gm_sees(1)


def test_the_kind_of_armor_is_asked_when_edge_protection_rests_on_it(game):
    guard = game.add(mook(dr=4, notes="Has a thick hide."), name="Guard")
    is_cut(game, guard, 8)
    assert guess_lines(game.card(1)) == [
        "Guard's armor on Torso and 3 more places: taken as DR 4 of rigid natural armor."
    ]
    assert guard.hp == 14 - 6
    choose(game, "Kind of armor: plate", 1)
    assert guard.hp == 14 - 4
    assert set(corrections(guard)) == {
        (where, "family") for where in ("Skull", "Right Arm", "Torso", "Left Leg")
    }


def test_the_kind_of_armor_is_not_asked_when_the_blow_cuts_through_any(game):
    guard = game.add(mook(dr=2), name="Guard")
    is_cut(game, guard, 9)
    assert (guard.hp, guess_lines(game.card(1))) == (14 - 10, [])


def test_another_wound_that_waits_for_apply_shows_the_corrected_figure_and_still_waits(game):
    guard = game.add(mook(dr=4), name="Guard")
    twin = game.add(guard, name="Guard 2")
    first, second = is_cut(game, guard, 8, apply=False), is_cut(game, twin, 8, apply=False)
    choose(game, "Kind of armor: plate", first)
    assert "4 injury" in game.gm_sees(second)
    assert (guard.hp, twin.hp, guess_lines(game.card(second))) == (14, 14, [])


@pytest.mark.parametrize(
    "line",
    [
        "correct #1 broadsword weight 2.7 kg",
        "correct 1 defender broad weight is 6",
        "correct #1 sword weight 6 on Bandit",
    ],
)
def test_a_correction_can_be_typed(game, bandit, line):
    parries(game, bandit, by=5)
    game.say(line)
    assert float(corrections(bandit)["Broadsword", "weight"]) == pytest.approx(6, abs=0.1)


def test_without_a_number_a_correction_leaves_the_exchange_as_it_was(game, bandit):
    parries(game, bandit, by=5)
    game.say("correct broadsword weight 6", bandit)
    assert wear(bandit, "Broadsword") == {"lost": 7}
    assert "loses 7" in game.gm_sees(1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("correct #1 defender broadsword weight heavy", "takes a weight above 0"),
        ("correct #1 defender lance weight 3", "lance"),
        ("correct #1 torso family plate", "Both fighters"),
        ("correct #1 broadsword weight 3 on Knight", "no part in #1"),
        ("correct #1 defender torso weight 3", "not something to correct here"),
        ("correct #9 broadsword weight 3", "#9"),
        ("confirm #1", "Name the item"),
        ("extend", "no correction to extend"),
        ("extend #1", "no correction of an item"),
        ("extend forget spear", "no corrections of its own"),
    ],
)
def test_a_line_that_cannot_be_carried_out_says_why_and_changes_nothing(game, bandit, line, cause):
    parries(game, bandit, by=5)
    before = sheets(game)
    assert cause in game.say(line)
    assert sheets(game) == before


@pytest.mark.parametrize(
    "line", ["guesses", "confirm #1 broadsword", "correct #1 broadsword weight 6", "extend"]
)
def test_only_the_gm_settles_guesses(game, bandit, line):
    parries(game, bandit, by=5)
    before = sheets(game)
    assert "Only the GM" in game.say(line, author=ANN)
    assert sheets(game) == before


def test_a_name_that_looks_like_markup_or_a_command_stays_a_name(game):
    name = 'Sword <b>"all"</b> on #3'
    odd = game.add(mook(name), name="Odd")
    parries(game, odd, by=5, weapon=name)
    assert "<b>" not in game.card(1).gm_html
    choose(game, "Weight in lb.: 6", 1)
    assert corrections(odd) == {(name, "weight"): "6"}


def test_other_applied_wounds_stand_and_are_listed_with_a_button(game):
    guard = game.add(mook(dr=4, notes="Has a thick hide."), name="Guard")
    twin = game.add(guard, name="Guard 2")
    first, second = is_cut(game, guard, 8), is_cut(game, twin, 8)
    assert f"stand as they were applied: #{second}" in choose(game, "Kind of armor: plate", first)
    assert (guard.hp, twin.hp) == (10, 8)
    game.click("Work it out again")
    assert (guard.hp, twin.hp) == (10, 10)


def test_a_name_that_may_mean_unbreakable_is_asked_about_when_the_weapon_suffers(game):
    name = "Unbreakable Vow (Sword)"
    knave = game.add(mook(name, carried=[thing(name)]), name="Knave")
    parries(game, knave, weapon=name)
    assert guess_lines(game.card(1))[0].endswith("taken as breakable.")
    choose(game, "Unbreakable: yes", 1)
    assert wear(knave, name) == {}


def test_a_club_is_not_called_an_axe(game):
    parries(game, game.add(mook("Club", damage="2d cr"), name="Thug"), weapon="Club")
    assert guess_lines(game.card(1)) == ["Thug's Club: taken as a 3 lb wood club or mace."]


def test_a_card_whose_token_is_gone_says_where_to_answer(game, bandit):
    parries(game, bandit)
    del game.world.tokens[bandit.uuid]
    assert "/sunder guesses asks the same" in game.click("Confirm", 1)


def test_a_preview_names_the_guess_and_offers_no_answer(game, bandit):
    game.configure(preview=True)
    parries(game, bandit)
    assert "taken as a 3 lb steel sword" in game.gm_sees(1)
    assert "Confirm" not in game.gm_sees(1)


def test_a_trait_is_corrected_in_the_words_that_set_takes(game, bandit):
    game.say("correct traits vulnerability silver 3", bandit)
    assert "Vulnerability (silver ×3)" in game.say("gear", bandit)


def test_undo_names_a_correction_without_its_ids(game, bandit):
    parries(game, bandit)
    choose(game, "Weight in lb.: 4", 1)
    assert "Undid “correct #1”" in game.say("undo")


def test_a_card_does_not_call_a_weapon_whole_because_it_has_been_looted(game, bandit):
    game.setup |= {"loot": True}
    parries(game, bandit)
    game.say("give broadsword to Ogre add", bandit)
    game.say("confirm #1 defender broadsword")
    assert "is at 11/11" not in game.gm_sees(1)


def test_looting_says_that_the_weight_was_a_guess(game, bandit):
    game.setup |= {"loot": True}
    assert "weight of 3 lb was a guess" in game.say("give broadsword to Ogre add", bandit)


def test_the_gear_card_gives_a_figure_for_every_guess_and_each_line_once(game):
    made = mook(dr=4, notes="Wears a mail shirt.")
    made["system"]["melee"]["00000"]["st"] = ""
    for row in made["system"]["hitlocations"].values():
        row |= {} if row["where"] == "Torso" else {"import": "", "dr": ""}
    said = game.say("gear", game.add(made, name="Guard"))
    assert "min st 10" in said
    assert "Left Leg: taken as DR 0" in said
    assert said.count("Torso: taken as") == 1


class TestTheWholeWorld:
    @pytest.fixture
    def extended(self, game, bandit):
        parries(game, bandit, by=5)
        choose(game, "Weight in lb.: 6", 1)
        assert "every Broadsword in the world" in game.click("Use for every Broadsword", 2)

    def test_another_actors_item_of_that_name_takes_the_correction(self, game, extended):
        pirate = game.add(mook("BROADSWORD", name="Pirate"), name="Pirate")
        parries(game, pirate, by=5, weapon="BROADSWORD")
        assert (wear(pirate, "BROADSWORD"), corrections(pirate)) == ({}, {})

    def test_a_giants_keeps_its_own_weight_until_one_of_its_size_is_extended(self, game, extended):
        giant, other = (game.add(mook(st=40, name=name), name=name) for name in ("Giant", "Titan"))
        pirate = game.add(mook(name="Pirate"), name="Pirate")
        assert "Broadsword sword 48? " in game.say("gear", giant)
        game.say("correct broadsword weight 60", giant)
        game.say("extend")
        assert "Broadsword sword 60 " in game.say("gear", other)
        assert "Broadsword sword 6 " in game.say("gear", pirate)

    def test_a_weight_that_a_sheet_states_stands(self, game, extended):
        assert "Broadsword sword 3 " in game.say("gear", game.knight)

    def test_an_actors_own_correction_stands(self, game, extended):
        pirate = game.add(mook(name="Pirate"), name="Pirate")
        game.say("set broadsword weight 2", pirate)
        assert "Broadsword sword 2 " in game.say("gear", pirate)

    @pytest.mark.parametrize("line", ["undo", "extend forget broadsword", "extend forget all"])
    def test_it_can_be_taken_back_and_the_actor_keeps_his_own(self, game, bandit, extended, line):
        game.say(line)
        assert game.world.settings.corrections is None
        assert corrections(bandit) == {("Broadsword", "weight"): "6"}

    @pytest.mark.parametrize("line", ["undo", "extend forget broadsword"])
    def test_taking_it_back_redraws_an_open_card(self, game, extended, line):
        game.say("extend forget all")
        number = parries(game, game.add(mook(), name="Other"), by=3)
        game.say("extend #2")
        assert "Broadsword loses 7 HP: 7/14" in game.gm_sees(number)
        game.say(line)
        assert "Broadsword loses 7 HP: 4/11" in game.gm_sees(number)

    def test_forgetting_it_lists_the_rulings_that_would_now_differ(self, game, extended):
        other = game.add(mook(), name="Other")
        game.rig({"defender.weapon.break": 18})
        number = parries(game, other, by=3, damage=18)
        game.say("extend forget all")
        assert [action.command for action in game.card().actions] == [f"correct #{number}"]
        assert wear(other, "Broadsword") == {"lost": 12}

    def test_forgetting_it_from_the_scenes_list_redraws_that_and_the_gear_card(self, game, extended):
        game.say("gear", game.add(mook(), name="Other"))
        gear = game.card().card
        game.say("guesses")
        listed = game.card().card
        assert "3 lb" not in game.world.cards[gear].html
        game.click("Forget", value="Broadsword")
        assert "Forget" not in game.world.cards[listed].html
        assert "3 lb" in game.world.cards[gear].html

    def test_undoing_the_first_correction_says_that_the_worlds_stands(self, game, extended):
        assert "for every Broadsword in the world still stands" in game.say("undo #2")

    def test_a_confirmation_serves_only_those_of_whom_the_same_is_guessed(self, game, bandit):
        game.add(mook(name="Pirate"), name="Pirate")
        game.add(mook(st=40, name="Odd"), name="Odd")
        game.say("confirm broadsword", bandit)
        game.say("extend")
        game.say("guesses")
        assert [line.partition("'")[0] for line in guess_lines(game.card()) if "Broadsword" in line] == [
            "Odd"
        ]

    def test_a_kind_and_a_weight_both_reach_what_was_taken_for_a_claw(self, game):
        def beast(name):
            made = mook("Skrull", name=name)
            made["system"]["melee"]["00000"] |= {"st": "", "parry": "", "reach": "C"}
            return game.add(made, name=name)

        first, second = beast("First"), beast("Second")
        for line in ("correct skrull kind axe", "extend", "correct skrull weight 7", "extend"):
            game.say(line, first)
        assert "Skrull axe 7 " in game.say("gear", second)

    def test_a_named_piece_of_armor_can_be_extended_and_a_bare_dr_cannot(self, game):
        first, second = (game.add(mook(dr=3, carried=[thing("Zorb Vest")]), name=name) for name in "AB")
        game.say("correct zorb family plate", first)
        game.click("Use for every Zorb Vest")
        assert "Torso: plate 3" in game.say("gear", second)
        assert "Use for every" not in game.say("correct torso family plate", game.add(mook(dr=4), name="C"))

    def test_damaged_ones_are_named_and_can_be_cleared(self, game, bandit):
        game.configure(corrections=[{"name": 5}])
        assert "corrections are damaged" in game.say("gear", bandit)
        game.say("extend forget all")
        assert "Bandit's gear" in game.say("gear", bandit)


class TestTheScenesList:
    @pytest.fixture
    def game(self, game):
        game.world.tokens.clear()
        return game

    def test_an_empty_scene_is_named_as_the_cause(self, game):
        assert "no token on this scene" in game.say("guesses")

    def test_a_scene_of_full_sheets_has_nothing_to_ask(self, game):
        game.add(mook(damage="sw+1 cut", carried=[thing("Broadsword")]), name="Bandit")
        assert "nothing to ask" in game.say("guesses")

    def test_what_many_tokens_share_comes_first_and_once(self, game):
        game.add(mook("Mace", damage="2d cr", name="Chief"), name="Chief")
        bandit = game.add(mook(), name="Bandit")
        for _ in range(2):
            game.add(bandit, name="Bandit")
        game.say("guesses")
        owners = [line.partition(":")[0] for line in guess_lines(game.card())]
        assert owners == ["Bandit's Broadsword (3 tokens)", "Chief's Mace"]
        assert game.card().user == "gm"

    def test_what_a_thing_is_comes_before_what_it_weighs_and_a_suit_is_one_line(self, game):
        game.add(mook(dr=4), name="Guard")
        game.add(mook("Skrull"), name="Beast")
        game.say("guesses")
        owners = [line.partition(":")[0] for line in guess_lines(game.card())]
        assert owners == ["Beast's Skrull", "Guard's Broadsword", "Guard's armor on Torso and 3 more places"]

    def test_an_answer_redraws_the_list_and_the_next_moves_up(self, game):
        for number in range(14):
            game.add(mook(name=f"Mook {number}"), name=f"Mook {number}")
        assert "2 more will move up" in game.say("guesses")
        listed = game.card()
        game.click("Confirm")
        lines = guess_lines(game.world.cards[listed.card])
        assert (len(lines), lines[0][:7], lines[-1][:8]) == (12, "Mook 1'", "Mook 12'")

    def test_a_sheet_that_cannot_be_read_is_named_and_the_rest_are_listed(self, game, bandit):
        game.add(mook(name="Lich"), name="Lich").actor.flags["wear"] = "junk"
        said = game.say("guesses")
        assert "Lich" in said
        assert "damaged" in said
        assert len(guess_lines(game.card())) == 1

    def test_a_line_whose_token_is_gone_is_drawn_again_for_his_fellow(self, game, bandit):
        twin = game.add(bandit, name="Bandit 2")
        game.say("guesses")
        del game.world.tokens[bandit.uuid]
        command = game.card().actions[0].command
        assert "That token is gone" in game.say(command, bandit)
        game.click("Confirm")
        assert corrections(twin)

    def test_rows_that_were_not_read_are_named(self, game):
        game.add(mook(damage="lots"), name="Bandit")
        assert "Bandit: Broadsword: cannot read 'lots' as damage" in game.say("guesses")

    def test_a_crowd_is_read_in_part_with_one_of_every_name(self, game, bandit):
        for _ in range(220):
            game.add(bandit, name="Bandit")
        game.add(mook("Mace", damage="2d cr", name="Chief"), name="Chief")
        said = game.say("guesses")
        assert "Only 150 of this scene's 222 tokens" in said
        assert "Chief's Mace" in said
