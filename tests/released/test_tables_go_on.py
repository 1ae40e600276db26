"""Play goes on at the tables of making/table_evenings.py, as release 0.3.0 left them.

The ogre has 20 HP. The knight has 14, a broadsword of 11 and a shield of 20. The orc has 15, DR 2 and an axe
of 9. Sunder's dice show 3s.
"""

import pytest

from sunder_bridge import fighters
from tests.bridge.loot.support import rows
from tests.bridge.table.game import ANN, badges, fp, modifiers, text_of, wear
from tests.released.game import SWORD
from tests.released.making.table_evenings import NOON
from tests.released.sheets import sheets_of
from tests.released.tables import load_table
from tests.released.worlds import V3, read_sample

UNREADY = {"hold": "unready"}


def reopen(name):
    return load_table(name, read_sample("worlds.json", V3)[name], read_sample("records.json", V3)[name])


def offered(game):
    """What each prompt's buttons do, apart from their wording."""
    return {
        (prompt.kind, prompt.ruling, prompt.token, button.command, button.die, button.gm_only)
        for prompt in game.world.prompts
        for button in prompt.buttons
    }


def drawn(game):
    return {
        write.card: text_of(write.gm_html or write.html)
        for write in game.result.writes
        if write.type == "card"
    }


@pytest.mark.parametrize("name", read_sample("worlds.json", V3))
def test_all_that_waited_still_waits_and_no_sheet_changes(name):
    game = reopen(name)
    waiting, sheets = offered(game), sheets_of(game.world)

    game.say("status")

    assert game.result.prompts is not None
    assert (offered(game) >= waiting, sheets_of(game.world)) == (True, sheets)


@pytest.mark.parametrize(("total", "penalty"), [(11, {"feint": -2}), (16, {"feint": -6}), (9, {})])
def test_a_feint_is_resisted_and_serves_the_attack_of_the_same_turn(total, penalty):
    game = reopen("feint")

    game.roll_for(game.buttons("Roll feint", ANN)[0], total)
    game.swing()

    assert modifiers(game.knight) == penalty


@pytest.mark.parametrize(
    ("total", "modifier", "hold"),
    [(3, 0, {}), (8, 0, UNREADY), (9, 0, {"hold": "dropped", "flung": 2}), (10, 2, UNREADY)],
)
def test_a_players_own_roll_is_taken_against_its_target(total, modifier, hold):
    game = reopen("own_roll")

    game.roll_for(game.buttons("Roll grip (8)", ANN)[0], total, modifier)

    assert (wear(game.knight, "Broadsword"), game.waiting()) == ({"lost": 9, **hold}, {})


@pytest.mark.parametrize(("answer", "undefended"), [("Ogre's Maul", 2), ("Orc's Axe", 1)])
def test_an_unpaired_parry_goes_to_the_attack_that_its_player_names(answer, undefended):
    game = reopen("unpaired")

    game.press(answer, ANN)

    assert [prompt.ruling for prompt in game.world.prompts if prompt.kind == "defense"] == [undefended]
    assert (game.questions(), wear(game.knight, "Broadsword")) == ([], {"lost": 9} if undefended == 2 else {})


@pytest.mark.parametrize(
    ("answer", "hits", "luck_returns"),
    [("Luck: keep the 9", 1, NOON + 3600), ("No Luck", 0, None), ("All: 3", 2, None)],
)
def test_repeated_attacks_count_as_their_player_says(answer, hits, luck_returns):
    game = reopen("repeated")

    game.press(answer, ANN)

    assert (len(game.buttons("Dodge")), game.questions()) == (hits, [])
    game.attack(game.token("Lucky"), game.knight, SWORD, by=-1)
    assert game.buttons("Luck (every", ANN)[-1].ready_at == luck_returns


@pytest.mark.parametrize(("kept", "injury"), [(6, 6), (4, 2)])
def test_luck_offers_the_highest_damage_first_and_the_one_that_is_kept_wounds(kept, injury):
    game = reopen("luck")
    game.say("status")
    assert game.buttons("Luck: keep", ANN)[0].label == "Luck: keep the 6"

    game.press(f"Luck: keep the {kept}", ANN)
    game.press("Apply")

    assert game.token("Orc").hp == 15 - injury


@pytest.mark.parametrize(
    ("answer", "shown"), [("The same one", {"Medium Shield": "15/20"}), ("A new one", {})]
)
def test_the_gm_says_whether_a_namesake_is_the_worn_shield(answer, shown):
    game = reopen("gear_questions")

    game.press(answer)

    assert (badges(game.knight), len(game.questions())) == (shown, 2)


def test_the_gm_allows_a_player_to_take_a_weapon():
    game = reopen("gear_questions")

    game.press("Allow")

    assert (len(rows(game.knight, "Maul")), badges(game.ogre)) == (1, {"Maul": "gone"})
    assert (game.world.markers, len(game.questions())) == ({}, 2)


def test_a_refusal_reaches_the_player_who_asked():
    game = reopen("gear_questions")

    game.press("Refuse")

    assert [write.user for write in game.result.writes if write.type == "notice"] == ["ann"]
    assert (rows(game.knight, "Maul"), len(game.questions())) == ([], 2)


@pytest.mark.parametrize(("answer", "worn"), [("went", "Spearman"), ("stayed", "Orc")])
def test_the_gm_says_whether_the_worn_one_of_a_stack_was_given(answer, worn):
    game = reopen("gear_questions")

    game.press(f"The worn one {answer}")

    lost = {name: wear(game.token(name), "Axe") for name in ("Orc", "Spearman")}
    assert (lost, len(game.questions())) == ({"Orc": {}, "Spearman": {}, worn: {"lost": 4}}, 2)


def test_a_thrown_spear_comes_back_to_its_stack_by_undo_or_by_picking_it_up():
    for line in ("undo #1", "pickup spear"):
        game = reopen("thrown")
        spearman = game.token("Spearman")
        assert (len(wear(spearman, "Spear")["thrown"]), len(game.world.markers)) == (1, 1)

        game.say(line, spearman)

        assert (wear(spearman, "Spear"), game.world.markers) == ({}, {})


def test_undoing_a_take_removes_its_rows_and_lays_the_spear_where_it_was_thrown():
    game = reopen("loot")
    spearman, with_the_spear = game.token("Spearman"), reopen("loot").knight.actor.data

    game.say("undo #3")

    assert game.knight.actor.data["system"] == fighters.load("knight")["system"]
    assert (badges(game.knight), wear(spearman, "Spear")["lost"]) == ({}, 2)
    assert [marker.beside for marker in game.world.markers.values()] == [game.ogre.uuid]
    game.say("redo #3")
    assert (game.knight.actor.data, badges(game.knight)) == (with_the_spear, {"Spear": "10/12"})


def test_undoing_a_split_counts_the_axe_back_into_its_stack():
    game = reopen("loot")
    looter = game.token("Looter")
    assert [row["count"] for name in ("Axe", "Axe 2") for row in rows(looter, name)] == [1, 1]

    game.say("undo #5")

    assert ([row["count"] for row in rows(looter, "Axe")], rows(looter, "Axe 2")) == ([2], [])
    assert (badges(looter), wear(game.token("Orc"), "Axe")) == ({}, {"lost": 4})


def test_undo_gives_back_fatigue():
    game = reopen("body")
    orc = game.token("Orc")
    before = fp(orc)

    game.say("undo #1")

    assert (fp(orc) - before, orc.hp) == (4, 15)


def test_undoing_a_recovery_brings_the_stun_back():
    game = reopen("body")
    assert game.ogre.actor.statuses == set()

    game.say("undo #2")

    assert game.ogre.actor.statuses == {"stun"}


def test_a_waiting_repair_is_rolled_and_both_old_cards_are_redrawn():
    game = reopen("repairs")
    head = read_sample("records.json", V3)["repairs"]["head"]
    (bill,), (gear,) = head["repair_cards"], head["gear_cards"]

    game.roll_for(game.buttons("Roll repair (11)", ANN)[0], 8, author=ANN)

    assert wear(game.knight, "Medium Shield") == {"lost": 6 - 3}
    assert "$30 and 1 hr." in drawn(game)[bill["card"]]
    assert "17/20" in drawn(game)[gear["card"]]


def test_undoing_the_smiths_job_brings_the_damage_back():
    game = reopen("repairs")
    assert wear(game.knight, "Broadsword") == {}

    game.say("undo #3")

    assert wear(game.knight, "Broadsword") == {"lost": 7}
