import pytest

from tests.bridge.commands.support import SHIELD, SWORD, armed, corrections, parried, sheets
from tests.bridge.table.game import badges, wear


@pytest.mark.parametrize(
    ("line", "item", "lost"),
    [
        ("damage broadsword 4", SWORD, 4),
        ("damage the sword by 4 HP", SWORD, 4),
        ("damage shield 4", SHIELD, 4),
        ("damage broadsword 10 cr", SWORD, 4),
        ("damage broadsword 10 cut", SWORD, 6),
        ("damage broadsword 3d+1 (2) cr", SWORD, 7),
        ("damage broadsword 2d", SWORD, 6),
        ("damage broadsword 5 cr", SWORD, None),
    ],
)
def test_a_number_is_hp_lost_and_a_typed_blow_meets_dr(game, line, item, lost):
    game.say(line, game.knight)
    assert wear(game.knight, item).get("lost") == lost


def test_a_plain_loss_of_hp_is_not_explained_as_a_blow(game):
    assert game.say("damage broadsword 4", game.knight).endswith(
        "The GM takes 4 HP off Knight's Broadsword. Knight's Broadsword goes from 11 to 7 of 11 HP."
    )
    assert "against DR 6" in game.say("damage broadsword 8 cr", game.knight)


def test_damage_past_zero_rolls_to_break(game):
    game.rig({"defender.weapon.break": 16})
    game.say("damage broadsword 12", game.knight)
    assert (wear(game.knight, SWORD)["lost"], wear(game.knight, SWORD)["state"]) == (12, "broken")


@pytest.mark.parametrize(
    ("line", "total", "lost"),
    [
        ("repair", 10, 4),
        ("repair broad", 15, 7),
        ("repair broad by 15", 10, 1),
        ("repair by Knight", 10, 4),
        ("repair broad full", 18, None),
        ("fix all", 10, 4),
    ],
)
def test_an_armoury_roll_restores_its_margin(game, line, total, lost):
    """Armoury-12, at +1 for a cheap item."""
    parried(game)
    game.rig(repair=total)
    game.say(line, game.knight)
    assert wear(game.knight, SWORD).get("lost") == lost


def test_the_partys_best_armorer_does_the_work(game, archer):
    """The knight's Armoury-12, with no bonus for a rapier that costs $4,000."""
    game.say("damage rapier 6", archer)
    game.say("repair", archer)
    assert wear(archer, "Edged Rapier") == {"lost": 3}


@pytest.mark.parametrize(
    ("control", "value", "left"), [("Armoury skill", "10", {"lost": 4}), ("Repair fully", None, {})]
)
def test_with_no_armorer_the_gm_is_offered_both_ways_on(game, control, value, left):
    game.say("damage maul 6", game.ogre)
    assert "Ogre has no Armoury skill" in game.say("repair", game.ogre)
    game.click(control, value=value)
    assert wear(game.ogre, "Maul") == left


def test_a_full_repair_mends_everything_even_what_is_destroyed(game):
    for line in ("set broad destroyed", "set broad hp -20", "damage shield 5", "repair on knight full"):
        game.say(line, game.knight)
    assert (game.knight.flags["wear"], game.knight.actor.statuses) == ([], set())
    assert "nothing there that a repair would help" in game.say("repair", game.knight)


@pytest.mark.parametrize("state", ["unready", "dropped"])
def test_the_gms_ready_puts_an_item_back_in_hand_with_its_wear(game, state):
    for line in (f"set broad {state}", "set broad hp 5", "ready"):
        game.say(line, game.knight)
    assert (wear(game.knight, SWORD), game.world.markers) == ({"lost": 6}, {})


def test_draw_takes_a_fresh_one_until_the_stack_is_spent(game):
    token = game.add(armed("ogre", "Hatchet", count=2))
    game.say("set hatchet broken", token)
    game.say("draw hatchet", token)
    assert (wear(token, "Hatchet"), badges(token)) == ({"spent": 1, "stack": 2}, {"Hatchet": "1 left"})
    assert "holds Hatchet" in game.say("hand", token)
    assert "no other Hatchet" in game.say("draw hatchet", token)
    game.say("undo")
    assert wear(token, "Hatchet") == {"state": "broken"}


@pytest.fixture
def looter(game, orcs):
    """The knight's double, with a copy of the first orc's worn, corrected and dropped axe on her sheet."""
    for line in ("set axe dr 5 only", "set axe wear 4", "set axe dropped"):
        game.say(line, orcs[0])
    return game.add(armed("knight", "Axe", weight=4), name="Looter", owners=["ann"])


@pytest.mark.parametrize(
    "line",
    [
        "give axe",
        "give axe to looter",
        "give the axe from Orc 1 to Looter",
        "give axe to loot as axe on orc 1",
    ],
)
def test_give_moves_wear_and_corrections_to_the_looted_copy(game, orcs, looter, line):
    before = sheets(game)
    game.say(line, orcs["1" in line], targets=[looter] * ("to" not in line))
    assert (wear(looter, "Axe"), corrections(looter)) == ({"lost": 4}, {("Axe", "dr"): "5"})
    assert (wear(orcs[0], "Axe"), game.world.markers) == ({}, {})
    game.say("undo")
    assert sheets(game) == before


def test_give_works_after_the_item_was_dragged_off_the_givers_sheet(game, orcs, looter):
    system = orcs[0].actor.data["system"]
    for rows in (system["melee"], system["equipment"]["carried"]):
        for key in [key for key, row in rows.items() if row["name"] == "Axe"]:
            del rows[key]
    orcs[0].actor.sheet = None
    game.say("give axe to looter", orcs[0])
    assert (wear(looter, "Axe"), orcs[0].flags["wear"]) == ({"lost": 4}, [])


@pytest.mark.usefixtures("looter")
def test_give_never_guesses_at_a_copy_of_another_name(game, orcs):
    miner = game.add(armed("ogre", "Pickaxe"), name="Miner")
    assert "Miner's sheet has no Axe" in game.say("give axe to miner", orcs[0])
    assert "target or name the one that takes" in game.say("give axe", orcs[0])
    game.say("give axe to miner as pick", orcs[0])
    assert wear(miner, "Pickaxe") == {"lost": 4}


def test_forget_clears_the_named_token_and_not_the_selected_one(game, orcs):
    game.say("damage axe 2", *orcs)
    game.say("set axe dropped", orcs[1])
    assert "forget everything" in game.say("forget", orcs[0])
    game.say("forget everything on orc 2", orcs[0])
    assert [wear(orc, "Axe") for orc in orcs] == [{"lost": 2}, {}]
    assert (orcs[1].actor.statuses, badges(orcs[1]), game.world.markers) == (set(), {}, {})


def test_forget_is_the_way_out_of_damaged_records(game):
    game.knight.actor.flags["wear"] = [7, {"lost": "much"}]
    assert "/sunder forget everything" in game.say("damage broad 2", game.knight)
    game.say("forget everything", game.knight)
    game.say("damage broad 2", game.knight)
    assert wear(game.knight, SWORD) == {"lost": 2}


def test_ending_a_combat_whispers_one_list_with_remedies(game, orcs):
    game.turn(game.ogre)
    parried(game)
    game.say("set axe dropped", orcs[0])
    game.turn(None, ended=list(game.world.tokens))
    [card] = [write for write in game.result.writes if write.type == "card"]
    assert card.audience == "gm"
    assert game.told().index("Knight's Broadsword: 4/11") < game.told().index("Orc 1's Axe: dropped")
    assert "Orc 2" not in game.told()
    for action in card.actions:
        game.play(game.players.click(action))
    assert [token.flags["wear"] for token in (game.knight, orcs[0])] == [[], []]


def test_a_combat_that_damaged_nothing_ends_without_a_card(game):
    game.turn(game.ogre)
    game.turn(None, ended=list(game.world.tokens))
    assert game.world.cards == {}


def test_a_full_repair_names_each_piece_of_armor_once(game):
    game.say("set armor wear 2", game.knight)
    assert game.say("repair full", game.knight).count("Mail Sleeves is repaired") == 1
