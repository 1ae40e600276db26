import pytest

from sunder_bridge.sheets import CORRECTABLE
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message
from tests.bridge.commands.support import SHIELD, SWORD, altered, armed, corrections, hit, parried, sheets
from tests.bridge.table.game import ANN, badges, modifiers, wear

THINGS = {
    "weapon": "broadsword",
    "shield": "shield",
    "mode": "broadsword thrust",
    "armor": "torso",
    "traits": "traits",
}
FIGURES = [
    (subject, field)
    for subject, fields in CORRECTABLE.items()
    for field in fields
    if field != "vulnerability" and (subject, field) != ("armor", "price")
]


@pytest.mark.parametrize(("subject", "field"), FIGURES)
def test_every_figure_can_be_set_is_in_the_help_and_goes_back_by_auto(game, subject, field):
    choices, figure = CORRECTABLE[subject][field].choices, "max_hp" if field == "hp" else field
    value, before = choices[0] if choices else "2", sheets(game)
    game.say(f"set {THINGS[subject]} {figure.replace('_', ' ')} {value}", game.knight)
    [stored] = game.knight.flags["corrections"]
    assert (stored["field"], stored["value"], "mode" in stored) == (field, value, subject == "mode")
    assert figure in english().say(Message("details-set")) + english().say(Message("set-more_figures"))
    game.say(f"set {THINGS[subject]} {figure} auto", game.knight)
    assert sheets(game) == before


@pytest.mark.parametrize(
    ("line", "stored", "badge"),
    [
        ("hp 3", {"lost": 8}, "3/11"),
        ("hp −4", {"lost": 15}, "-4/11"),
        ("wear 2", {"lost": 2}, "9/11"),
        ("hp full", {}, None),
        ("broken", {"state": "broken"}, "broken"),
        ("state destroyed", {"state": "destroyed"}, "destroyed"),
        ("state to unready", {"hold": "unready"}, "unready"),
        ("dropped", {"hold": "dropped"}, "dropped"),
        ("remnant half", {"state": "broken", "remnant": "half blade"}, "broken: half blade"),
    ],
)
def test_hp_and_state_are_set_outright(game, line, stored, badge):
    game.say(f"set broadsword {line}", game.knight)
    assert (wear(game.knight, SWORD), badges(game.knight).get(SWORD)) == (stored, badge)


def test_a_broken_shield_gives_no_db_until_it_is_set_sound(game):
    game.say("set shield broken", game.knight)
    assert modifiers(game.knight) == {"shield gone": -2}
    game.say("set shield sound", game.knight)
    assert (modifiers(game.knight), wear(game.knight, SHIELD)) == ({}, {})


@pytest.mark.parametrize(
    ("line", "badge"),
    [("dr 10", "8/11"), ("max hp 20", "13/20"), ("weight 8 lb.", None), ("kind axe", "2/11")],
)
def test_a_corrected_figure_rules_the_next_exchange(game, line, badge):
    """An 8 lb. sword has a threshold of 3, which a parry by 4 clears."""
    game.say(f"set broadsword {line}", game.knight)
    game.rig(damage=7)
    game.swing()
    game.parry(by=4)
    assert badges(game.knight).get(SWORD) == badge


def test_a_corrected_mode_rules_the_next_exchange(game):
    game.say("set maul swung motion thrust", game.ogre)
    parried(game)
    assert wear(game.knight, SWORD) == {}


def test_corrected_armor_rules_the_next_hit(game):
    game.say("set torso dr crushing 7", game.knight)
    hit(game, damage=10)
    assert game.knight.hp == 11


@pytest.mark.parametrize(
    ("thing", "places"),
    [
        ("left arm", {"Left Arm"}),
        ("arms", {"Left Arm", "Right Arm"}),
        ("feet", {"Foot"}),
        ("vitals", {"Vitals"}),
    ],
)
def test_armor_is_named_by_its_place(game, thing, places):
    game.say(f"set {thing} family plate", game.knight)
    assert corrections(game.knight) == {(place, "family"): "plate" for place in places}


def test_armor_wear_can_be_set_and_repaired(game):
    game.say("set torso wear 12", game.knight)
    assert list(badges(game.knight).values()) == ["12 wear on torso"]
    game.say("repair armor full", game.knight)
    assert game.knight.flags["wear"] == []


def test_a_correction_serves_every_token_of_the_actor_and_wear_only_one(game, orcs):
    assert "every token of that actor" in game.say("set axe dr 5", orcs[0])
    game.say("set axe hp 4", orcs[0])
    assert [corrections(orc) for orc in orcs] == [{("Axe", "dr"): "5"}] * 2
    assert [wear(orc, "Axe") for orc in orcs] == [{"lost": 5}, {}]


@pytest.mark.parametrize(
    "line",
    [
        "set shield rimmed yes only on Orc 2",
        "set shield rimmed yes on Orc 2 only",
        "set shield rimmed on on Orc 2 only",
        'set @"Orc 2" shield rimmed on only',
    ],
)
def test_only_keeps_a_correction_to_one_token(game, orcs, line):
    game.say(line, orcs[0])
    assert [corrections(orc, "own_corrections") for orc in orcs] == [{}, {("Small Shield", "rimmed"): "yes"}]
    assert corrections(orcs[0]) == {}


def test_a_correction_for_all_redraws_the_other_tokens_badges_and_so_does_its_undoing(game, orcs):
    game.say("damage axe 2", orcs[1])
    game.say("set axe max hp 20", orcs[0])
    assert badges(orcs[1]) == {"Axe": "18/20"}
    game.say("undo")
    assert badges(orcs[1]) == {"Axe": "7/9"}


def test_a_correction_for_all_replaces_the_tokens_own(game, orcs):
    game.say("set axe dr 5 only", orcs[0])
    game.say("set axe dr 7", orcs[0])
    assert (corrections(orcs[0], "own_corrections"), corrections(orcs[0])) == ({}, {("Axe", "dr"): "7"})


def test_an_item_whose_name_holds_a_figure_or_a_keyword_is_still_found(game):
    row = {"name": "Light Buckler", "mode": "Bash", "level": 12, "damage": "1d cr", "block": "9"}
    fencer = game.add(altered("archer", melee=[row], equipment=[{"name": "Light Buckler", "weight": 2}]))
    game.say("set light buckler dr 5", fencer)
    game.say("set light buckler dropped", fencer)
    assert corrections(fencer) == {("Light Buckler", "dr"): "5"}
    assert wear(fencer, "Light Buckler") == {"hold": "dropped"}
    thief = game.add(armed("orc", "Key to the Sword on a Stick"), name="Thief")
    game.say("set key to the sword on a stick broken on thief")
    assert wear(thief, "Key to the Sword on a Stick") == {"state": "broken"}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("set broadsword hp 12", "change its Full HP"),
        ("set broadsword hp three", "whole number"),
        ("set broadsword hp 2.5", "whole number"),
        ("set broadsword dr -1", "from 0 to"),
        ("set broadsword wieght 3", "Did you mean weight"),
        ("set broadsword color red", "Choose from:"),
        ("set broadsword quality shiny", "cheap, good, fine"),
        ("set broadsword db 2", "not something to correct here"),
        ("set broadsword state muddy", "Choose from: sound"),
        ("set natural attacks hp 1", "does not break"),
        ("set broadsword", "Type it like this"),
    ],
)
def test_a_bad_figure_says_what_it_takes(game, line, why):
    before = sheets(game)
    assert why in game.say(line, game.knight)
    assert sheets(game) == before


def test_the_gear_card_corrects_a_guess_in_place(game):
    token = game.add(armed("ogre", "Grond"), name="Troll")
    assert "Guess Grond: kind" in game.say("gear troll")
    game.click("Correct the kind", value="flail")
    assert corrections(token) == {("Grond", "kind"): "flail"}
    told = game.say("gear", token)
    assert "Grond flail" in told
    assert "Guess Grond: kind" not in told


@pytest.mark.parametrize("name", ["knight", "ogre", "orc", "spearman", "archer"])
def test_every_control_beside_a_guess_stores_a_correction(game, name):
    row = {"name": "Grond", "mode": "Odd", "level": 12, "st": "", "damage": "2d cr", "parry": "9"}
    token = game.add(
        altered(name, melee=[row], equipment=[{"name": "Grond", "weight": 0}], dr={"torso": 5, "face": 3}),
        name="Stranger",
    )
    game.say("gear", token)
    *actions, _picker = game.card().actions
    assert actions
    for action in actions:
        field = action.command.split()[-1].replace("max_hp", "hp")
        takes = next(fields[field] for fields in CORRECTABLE.values() if field in fields)
        game.play(game.players.click(action, takes.choices[0] if takes.choices else "3"))
        assert "is now" in game.told()
        assert field in {one["field"] for one in token.flags["corrections"]}
        game.say("undo")


def test_a_player_sees_her_own_gear_with_no_controls_and_no_one_elses(game):
    assert "Broadsword sword 3 6? 11?" in game.say("gear", author=ANN)
    assert (game.card().actions, game.card().user) == ([], "ann")
    assert "Maul" not in game.say("gear ogre", author=ANN) + game.say("gear", game.ogre, author=ANN)


SKELETON = ["Vulnerability: Crushing attacks; Wounding x2", "Fragile (Brittle)", "Vulnerable to silver"]


@pytest.mark.parametrize(
    ("line", "said", "shown", "gone"),
    [
        ("hardened 2", "Hardened is now 2", "Hardened 2", None),
        ("Hard to Kill to 3", "Hard to Kill is now 3", "Hard to Kill 3", None),
        ("injury tolerance homogenous", "Tolerance is now homogeneous", "Homogeneous", None),
        ("unnatural", "(Unnatural) is now yes", "Fragile (Unnatural)", None),
        ("left-handed on", "Left-handed is now yes", "Left-handed", None),
        ("vulnerability to cut x3", "vulnerability to cut is now 3", "(cr ×2), Vulnerability (cut ×3)", None),
        ("vulnerability pi+ 2", "vulnerability to pi+ is now 2", "(pi+ ×2)", "(pi ×2)"),
        ("vulnerability cr off", "now has no vulnerability to cr", "(silver ×2?)", "(cr ×2)"),
        ("vulnerability silver 4", "vulnerability to silver is now 4", "(silver ×4)", "gives no multiplier"),
        ("vulnerability none", "now has no vulnerability", "Fragile (Brittle)", "Vulnerability"),
    ],
)
def test_a_trait_is_corrected_shown_on_the_gear_card_and_undone(game, line, said, shown, gone):
    token = game.add(altered("orc", traits=SKELETON), name="Bones")
    before = sheets(game)
    assert said in game.say(f"set traits {line}", token)
    card = game.say("gear", token)
    assert shown in card
    assert gone is None or gone not in card
    game.say("undo")
    assert sheets(game) == before


@pytest.mark.parametrize("only", ["", " only"])
def test_auto_takes_back_the_corrections_of_every_vulnerability(game, only):
    token = game.add(altered("orc", traits=SKELETON), name="Bones")
    before = sheets(game)
    for line in ("cr 4", "fire 2", "auto"):
        game.say(f"set traits vulnerability {line}{only}", token)
    assert sheets(game) == before


def test_the_gear_card_names_what_is_not_applied_and_asks_for_a_missing_multiplier(game):
    token = game.add(altered("orc", traits=SKELETON), name="Bones")
    assert "Sunder does not apply Fragile (Brittle)." in game.say("gear", token)
    game.click("Correct the multiplier", value="3")
    assert "Vulnerability (silver ×3)" in game.say("gear", token)


def test_the_gear_card_shows_what_is_unbreakable(game):
    game.say("set broadsword unbreakable yes", game.knight)
    assert "Broadsword sword, unbreakable" in game.say("gear", game.knight)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("", "Choose from vulnerability"),
        ("hardend 1", "Did you mean hardened"),
        ("hardened", "from 0 to 6"),
        ("hardened 7", "from 0 to 6, not '7'"),
        ("vulnerability 2", "Name the source"),
        ("vulnerability silver", "Name the source"),
        ("vulnerability cr 50", "from 1 to 10, not '50'"),
    ],
)
def test_a_bad_trait_says_what_it_takes(game, line, why):
    before = sheets(game)
    assert why in game.say(f"set traits {line}", game.knight)
    assert sheets(game) == before
