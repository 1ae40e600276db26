import json
from fractions import Fraction

import pytest
import typer

from sunder_bridge.cli.playtest import odds_between
from sunder_rules import PRESETS


@pytest.fixture
def printed(capsys):
    def ask(*fighters, presets=("standard",), **options):
        odds_between(*fighters, presets=list(presets), switches=[], **options)
        return capsys.readouterr().out

    return ask


def test_each_defense_has_exact_odds(printed):
    found = json.loads(printed("ogre", "knight", as_json=True))
    assert list(found) == ["dodge", "block", "parry", "clashing_parry"]
    assert all(sum(map(Fraction, odds["result"].values())) == 1 for odds in found.values())
    # Skill 13 misses on 14 or more.
    assert found["dodge"]["result"]["missed"] == "35/216"


def test_the_defenses_stand_side_by_side_with_their_scores(printed):
    title, columns, *_ = printed("knight", "spearman", attack="Broadsword (Thrust)").splitlines()
    assert title == "Dame Ysolde attacks Tam Reedcutter's torso: Broadsword (Thrust) at 15, 1d+2 imp"
    assert columns.split()[:3] == ["Dodge", "8", "Parry"]


def test_comparing_gives_every_preset_for_each_defense(printed):
    found = json.loads(printed("orc", "spearman", presets=(), as_json=True))
    assert [list(presets) for presets in found.values()] == [list(PRESETS)] * 2
    assert printed("orc", "spearman", presets=()).count("broken_blade") == 2


def test_an_attack_that_the_sheet_lacks_is_refused_with_those_it_has(printed, capsys):
    with pytest.raises(typer.Exit):
        printed("ogre", "knight", attack="Lance")
    assert "Maul (Swung)" in capsys.readouterr().err
