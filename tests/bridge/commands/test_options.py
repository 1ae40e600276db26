import pickle

import pytest

from sunder_bridge.protocol.settings import FOLLOWED_SWITCHES
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import term
from sunder_rules import PRESETS, SWITCHES
from tests.bridge.commands.support import SWORD, armed, parried, sheets
from tests.bridge.table.game import ANN, text_of, wear


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("form", ["rules {}", "rules preset {}", "RULES Preset = {}"])
def test_choosing_a_preset_clears_the_switches_over_it(game, preset, form):
    game.configure(preset="book", switches={"limb_roll": True})
    game.say(form.format(preset.replace("_", " ").title()))
    assert (game.world.settings.preset, game.world.settings.switches) == (preset, {})


@pytest.mark.parametrize("switch", SWITCHES.values(), ids=SWITCHES)
def test_every_switch_is_shown_explained_and_set_in_plain_words(game, switch):
    usual, name = getattr(PRESETS["standard"], switch.name), switch.name.replace("_", " ")
    assert f"{switch.name}: " in game.say("rules")
    assert english().say(term("hint", switch.name)) in game.say(f"rules {name}")
    for value in switch.bounds or switch.values:
        typed = {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value).replace("_", " ")
        game.say(f"rules {name} {typed}")
        as_usual = value == usual and switch.name not in FOLLOWED_SWITCHES
        assert game.world.settings.switches == ({} if as_usual else {switch.name: value})
    game.say(f"rules {name} default")
    assert game.world.settings.switches == {}


@pytest.mark.parametrize(
    ("line", "setting", "value"),
    [
        ("rules dice ask", "dice", "ask"),
        ("rules preview on", "preview", True),
        ("rules auto injury yes", "auto_injury", True),
        ("rules auto_move=true", "auto_move", True),
        ("rules default location to Vitals", "default_location", "vitals"),
        ("rules player odds on", "player_odds", True),
        ("rules parry broken", "switches", {"parry": "broken_blade"}),
        ("rules grip off", "switches", {"grip_roll": False}),
    ],
)
def test_one_setting_changes_and_the_rest_stay(game, line, setting, value):
    expected = game.world.settings.model_copy(update={setting: value})
    game.say(line)
    assert game.world.settings == expected


def test_the_rules_cards_change_the_preset_and_a_switch_by_a_click(game):
    game.say("rules")
    game.click("Preset", value="margins")
    game.say("rules limb roll")
    game.click("Limb roll", value="on")
    assert (game.world.settings.preset, game.world.settings.switches) == ("margins", {"limb_roll": True})


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("rules standrad", "Did you mean standard"),
        ("rules knokback off", "Did you mean knockback"),
        ("rules knokback", "Did you mean knockback"),
        ("rules beat on", "beat_damages_weapon, beat_all_defenses"),
        ("rules parry on", "threshold, margins"),
        ("rules wear per dr 0", "from 1 to 100"),
    ],
)
def test_a_bad_rule_says_what_was_meant_and_changes_nothing(game, line, why):
    before = sheets(game)
    assert why in game.say(line)
    assert sheets(game) == before


def test_a_stored_switch_that_is_no_longer_known_is_cleared_by_a_preset(game):
    game.configure(switches={"fumbles": True})
    assert "fumbles" in game.say("rules")
    game.say("rules standard")
    assert game.world.settings.switches == {}


def test_an_exchange_is_overridden_under_the_rules_that_it_was_made_by(game):
    parried(game)
    game.say("rules parry off")
    game.say("damage 10")
    assert wear(game.knight, SWORD) == {"lost": 4}


def test_paused_sunder_ignores_rolls_and_still_takes_commands(game):
    game.say("pause")
    parried(game)
    game.say("damage broad 1", game.knight)
    assert (wear(game.knight, SWORD), "is paused" in game.say("status")) == ({"lost": 1}, True)
    game.say("resume")
    parried(game)
    assert wear(game.knight, SWORD) == {"lost": 8}


@pytest.mark.parametrize(
    "line", ["set broad hp 1", "damage broad 1", "repair full", "undo", "forget everything"]
)
def test_in_preview_no_command_writes_to_a_sheet(game, line):
    parried(game)
    game.say("rules preview on")
    assert "Preview is on" in game.say(line, game.knight)
    assert wear(game.knight, SWORD) == {"lost": 7}


@pytest.mark.parametrize("forget", ["word GRÖND forget", "word forget grond", "word forget all"])
def test_a_word_that_is_taught_settles_a_guess_until_it_is_forgotten(game, forget):
    token = game.add(armed("ogre", "Grönd"))
    game.say("word grönd means two-handed axe")
    assert "grönd: two_handed_axe" in game.say("words")
    assert "Guess Grönd: kind" not in game.say("gear", token)
    game.say(forget)
    assert game.world.settings.words == []
    assert "Guess Grönd: kind" in game.say("gear", token)


def test_a_word_needs_a_meaning_that_sunder_knows(game):
    assert "Did you mean sword" in game.say("word miecz swrod")
    assert "not one of this table's words" in game.say("word miecz forget")
    assert game.world.settings.words == []


def odds(game, line, *selected, **more):
    """Each card's text, worked out as the server does it: from a pickled job."""
    game.rebuild()
    result = game.link.play(game.players.command(line, *selected, **more), run_jobs=False)
    return [write for job in result.jobs for write in pickle.loads(pickle.dumps(job))()]


def test_odds_are_given_each_way_to_the_one_who_asked(game, orcs):
    before = sheets(game)
    theirs, mine = odds(game, "odds", orcs[0], targets=[orcs[1]])
    assert "Orc 2's Axe (Swung) against Orc 1 " in text_of(theirs.html)
    assert "Orc 1's Axe (Swung) against Orc 2 " in text_of(mine.html)
    assert all(defense in mine.html for defense in ("Parry", "Block", "Dodge"))
    assert ((theirs.user, mine.user), sheets(game)) == (("gm", "gm"), before)


def test_odds_of_a_named_attack_count_the_gear_as_it_is_now(game, orcs):
    [whole] = odds(game, "odds punch", game.knight, targets=orcs[:1])
    game.say("set shield destroyed", orcs[0])
    [shieldless] = odds(game, "odds punch", game.knight, targets=orcs[:1])
    assert ("Block" in whole.html, "Block" in shieldless.html) == (True, False)


def test_a_player_has_the_odds_only_when_allowed_and_never_against_a_hidden_foe(game, orcs):
    assert "has not opened the odds" in game.say("odds punch", targets=orcs[:1], author=ANN)
    game.say("rules player_odds on")
    assert [card.user for card in odds(game, "odds punch", targets=orcs[:1], author=ANN)] == ["ann"]
    orcs[0].hidden = True
    assert odds(game, "odds punch", targets=orcs[:1], author=ANN) == []
    assert "target another" in game.say("odds", author=ANN)
