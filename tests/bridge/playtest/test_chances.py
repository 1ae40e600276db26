import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from sunder_bridge import fighters
from sunder_bridge.cli.app import app
from sunder_rules import PRESETS


def odds(*arguments):
    return CliRunner().invoke(app, ["odds", *map(str, arguments)], env={"COLUMNS": "200"})


def test_two_exports_have_exact_odds_for_each_defense(tmp_path):
    for name in ("ogre", "knight"):
        (tmp_path / f"{name}.json").write_text(json.dumps(fighters.load(name)))
    found = json.loads(odds(tmp_path / "ogre.json", tmp_path / "knight.json", "--json").stdout)
    assert list(found) == ["dodge", "block", "parry", "clashing_parry"]
    assert all(sum(map(Fraction, each["result"].values())) == 1 for each in found.values())
    # Skill 13 misses on 14 or more.
    assert found["dodge"]["result"]["missed"] == "35/216"


def test_the_defenses_stand_side_by_side_with_their_scores():
    title, columns, *_ = odds("knight", "spearman", "--attack", "Broadsword (Thrust)").stdout.splitlines()
    assert title == "Dame Ysolde attacks Tam Reedcutter's torso: Broadsword (Thrust) at 15, 1d+2 imp"
    assert columns.split()[:3] == ["Dodge", "8", "Parry"]


def test_comparing_gives_every_preset_for_each_defense():
    found = json.loads(odds("orc", "spearman", "--compare", "--json").stdout)
    assert [list(presets) for presets in found.values()] == [list(PRESETS)] * 2
    assert odds("orc", "spearman", "--compare").stdout.count("broken_blade") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ogre", "knight", "--attack", "Lance"], "Maul (Swung)"),
        (["ogre", "knight", "--compare", "--preset", "book"], "shows every preset"),
        (["scenario.json", "--attack", "Axe"], "need two actors"),
    ],
)
def test_what_cannot_be_asked_is_refused_with_the_reason(arguments, message):
    result = odds(*arguments)
    assert (result.exit_code != 0, message in result.stderr) == (True, True)
