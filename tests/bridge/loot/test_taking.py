"""Picking up what somebody else has dropped or thrown."""

from copy import deepcopy

import pytest

from sunder_bridge.demo.world import WriteRefused
from tests.bridge.commands.support import SHIELD, SWORD, altered, corrections, sheets
from tests.bridge.loot.support import rows
from tests.bridge.table.game import ANN, badges, modifiers, wear


@pytest.fixture
def dropped(game, orc):
    """The command of the Take button on the marker of the orc's axe."""
    game.say("set axe dropped", orc)
    return f'take "{next(iter(game.world.markers))}" from "{orc.uuid}"'


def figures(token, item, name="melee"):
    return [(row["level"], row["damage"], row.get("parry")) for row in rows(token, item, name)]


def test_a_player_asks_and_nothing_is_written_until_the_gm_allows_it(game, orc, dropped):
    before = sheets(game)
    for _ in range(2):
        assert "The GM has been asked" in game.say(dropped, author=ANN)
    assert game.waiting() == {"Knight wants to pick up Orc's Axe.": ["Allow", "Refuse"]}
    assert (game.waiting(ANN), sheets(game), rows(game.knight, "Axe")) == ({}, before, [])

    game.answer("Allow")
    assert "Knight picks up Orc's Axe: 5/9" in game.players_see()
    assert (badges(game.knight), corrections(game.knight)) == ({"Axe": "5/9"}, {("Axe", "dr"): "5"})
    assert (badges(orc), len(rows(orc, "Axe")), orc.actor.statuses) == ({"Axe": "gone"}, 1, set())
    assert (game.world.markers, game.waiting()) == ({}, {})


def test_what_waited_before_a_pause_is_listed_again_on_resuming(game, dropped):
    game.say(dropped, author=ANN)
    waiting = game.waiting()
    for line in ("pause", "status", "resume"):
        game.say(line)
    assert game.waiting() == waiting != {}


def test_a_refusal_reaches_the_player_who_cannot_make_one(game, dropped):
    game.say(dropped, author=ANN)
    game.say(f"{dropped} no", game.knight, author=ANN)
    game.answer("Refuse")
    assert [(one.user, one.text) for one in game.result.writes] == [
        ("ann", "The GM has said no to picking that up.")
    ]
    assert (game.waiting(), len(game.world.markers)) == ({}, 1)


def test_a_request_goes_away_when_the_owner_picks_the_item_up(game, orc, dropped):
    game.say(dropped, author=ANN)
    game.say("pickup", orc)
    assert game.waiting() == {}


@pytest.mark.parametrize("answer", ["Allow", "Refuse"])
def test_a_request_about_a_deleted_token_goes_away_with_either_answer(game, orc, dropped, answer):
    game.say(dropped, author=ANN)
    del game.world.tokens[orc.uuid]
    game.answer(answer)
    assert (game.waiting(), rows(game.knight, "Axe")) == ({}, [])


def test_taking_is_undone_and_redone_rows_and_all(game, dropped):
    before = sheets(game), deepcopy(game.knight.actor.data)
    game.say(dropped, game.knight)
    after = sheets(game), deepcopy(game.knight.actor.data)
    game.say("undo")
    assert (sheets(game), game.knight.actor.data) == before
    game.say("redo")
    assert (sheets(game), game.knight.actor.data) == after


def test_undo_leaves_a_looted_row_that_has_become_a_stack(game, dropped):
    game.say(dropped, game.knight)
    rows(game.knight, "Axe")[0]["count"] = 2
    game.knight.actor.sheet = None
    assert "Knight's Axe has changed since" in game.say("undo")
    assert len(rows(game.knight, "Axe", "melee")) == 1


def test_taking_twice_changes_nothing_more(game, dropped):
    game.say(dropped, game.knight)
    after = sheets(game), deepcopy(game.knight.actor.data)
    for taker in (game.knight, game.ogre):
        assert "Somebody may have picked it up" in game.say(dropped, taker)
    assert (sheets(game), game.knight.actor.data) == after


def test_rows_that_foundry_refused_come_with_a_retry(game, dropped, monkeypatch):
    write = game.world.write

    def refusing(one):
        if getattr(one, "rows", None):
            raise WriteRefused("No.")
        write(one)

    with monkeypatch.context() as patch:
        patch.setattr(game.world, "write", refusing)
        game.say(dropped, game.knight)
    game.say("retry")
    assert badges(game.knight) == {"Axe": "5/9"}


@pytest.mark.parametrize(
    ("changes", "expected", "at_default"),
    [
        ({"skills": {"Axe/Mace": 16}}, (16, "2d+1 cut", "12U"), False),
        ({"skills": {"Axe/Mace": 16}, "st": 9, "swing": "1d-1"}, (14, "1d+1 cut", "11U"), False),
        ({"dx": 12}, (7, "2d+1 cut", "7U"), True),
    ],
    ids=["skilled", "weak", "unskilled"],
)
def test_the_attacks_have_the_takers_skill_strength_and_parry(game, dropped, changes, expected, at_default):
    source = altered("orc", **changes)
    for name, keys in (("melee", ["00000"]), ("skills", ["00000"] * at_default)):
        for key in keys:
            del source["system"][name][key]
    del source["system"]["equipment"]["carried"]["00000"]
    taker = game.add(source, name="Taker")
    assert ("lacks the skill Axe/Mace" in game.say(dropped, taker)) == at_default
    assert figures(taker, "Axe") == [expected]


def test_a_sword_in_both_hands_takes_its_own_skill(game):
    both_hands = {"name": SWORD, "mode": "Two-Handed", "level": 9, "damage": "sw+2 cut", "st": "10†"}
    giver = game.add(altered("knight", melee=[both_hands]), name="Giver")
    taker = game.add(altered("orc", skills={"Broadsword": 15, "Two-Handed Sword": 13}), name="Taker")
    game.say("give sword to taker add", giver)
    assert [row["level"] for row in rows(taker, SWORD, "melee")] == [15, 15, 13]
    assert rows(taker, SWORD, "melee")[-1]["damage"] == "sw+2 cut"


def test_a_looted_weapon_wears_on_from_where_it_was(game, dropped):
    game.say(dropped, game.knight)
    game.rig(damage=3)
    game.attack(game.ogre, game.knight, "Maul (Swung)")
    game.defend(game.knight, "parry", "Axe (Swung)", by=3)
    assert wear(game.knight, "Axe")["lost"] == 4 + 9 - 5
    assert "#5" in game.say("undo #4")


def test_the_old_owner_cannot_use_what_is_gone_until_the_gm_says_so(game, orc, dropped):
    game.say(dropped, game.knight)
    assert "Orc's Axe is gone" in game.say("hand axe", orc)
    assert "somebody else has it" in orc.flags["badges"][0]["warning"]
    game.say("ready axe", orc)
    assert badges(orc) == {}


def test_one_who_gets_his_own_weapon_back_has_it_on_its_old_row(game, orc, dropped):
    game.say(dropped, game.knight)
    game.say("set axe dropped", game.knight)
    game.say("take axe", orc)
    assert (badges(orc), badges(game.knight), rows(orc, "Axe 2")) == ({"Axe": "5/9"}, {"Axe": "gone"}, [])


def test_one_of_a_stack_leaves_the_rest_whole_and_in_use(game, orc, dropped):
    rows(orc, "Axe")[0]["count"] = 3
    orc.actor.sheet = None
    game.say(dropped, game.knight)
    assert (badges(orc), badges(game.knight)) == ({"Axe": "2 left"}, {"Axe": "5/9"})


def test_a_thrown_spear_can_be_taken_and_thrown_again(game):
    spearman = game.add("spearman", name="Spearman")
    game.say("damage spear 2", spearman)
    game.attack(spearman, game.ogre, "Spear (Thrown)", by=-3, ranged=True)
    game.say("take spear", game.knight)
    assert (badges(spearman), badges(game.knight), game.world.markers) == (
        {"Spear": "gone"},
        {"Spear": "10/12"},
        {},
    )
    assert rows(game.knight, "Spear", "ranged")[0]["range"] == rows(spearman, "Spear", "ranged")[0]["range"]


def test_a_shield_that_is_taken_gives_its_old_owner_no_db(game):
    game.say("set shield dropped", game.knight)
    game.say("take shield", game.ogre)
    assert modifiers(game.knight) == {"shield gone": -2}
    assert int(rows(game.ogre, SHIELD, "melee")[0]["block"]) > 3


def test_of_several_things_on_the_ground_the_taker_picks_one(game, dropped):
    game.say("set sword dropped", game.knight)
    assert "Which one is meant?" in game.say("take", game.ogre)
    game.click("Knight's Broadsword")
    assert (len(rows(game.ogre, SWORD)), rows(game.ogre, "Axe")) == (1, [])


def test_a_player_cannot_ask_for_what_fell_in_a_hidden_ruling_or_for_another_token(game, orc, dropped):
    assert "not yours" in game.say(dropped, game.ogre, author=ANN)
    orc.actor.flags["wear"][0]["secrets"] = [1]
    assert "Nothing of that kind lies on the ground" in game.say(dropped, author=ANN)
    assert game.waiting() == {}


def test_a_sword_can_be_taken_after_its_owners_token_was_placed_anew(game):
    game.say("set sword dropped", game.knight)
    del game.world.tokens[game.knight.uuid]
    again = game.add(game.knight, owners=["ann"])
    game.say(f'take "{next(iter(game.world.markers))}" from "{game.knight.uuid}"', game.ogre)
    assert (badges(again), len(rows(game.ogre, SWORD)), game.world.markers) == ({SWORD: "gone"}, 1, {})
