import json
import re

import pytest
from typer.testing import CliRunner

from sunder_bridge import fighters
from sunder_bridge.cli.app import app
from sunder_rules import PRESETS

HOSTILE = "</svg><script>alert(1)</script> [/bold]"


def playtest(*arguments):
    return CliRunner().invoke(
        app, ["playtest", "--duels", "30", *map(str, arguments)], env={"COLUMNS": "200"}
    )


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "orc.json"
    path.write_text(json.dumps(fighters.load("orc") | {"name": HOSTILE}))
    return path


def test_with_no_files_the_built_in_pair_fights_under_every_preset():
    found = json.loads(playtest("--json").stdout)
    assert [fighter["name"] for fighter in found["fighters"]] == ["Dame Ysolde", "Old Grumm"]
    assert list(found["presets"]) == list(PRESETS)
    for preset in found["presets"].values():
        shares = [preset["draws"], *(side["wins"] for side in preset["fighters"])]
        assert sum(share["value"] for share in shares) == pytest.approx(1, abs=1e-4)
        assert all(share["low"] <= share["value"] <= share["high"] for share in shares)


def test_presets_can_be_chosen_and_switches_laid_over_them():
    found = json.loads(playtest("--json", "--preset", "Broken Blade", "--switch", "knockback=off").stdout)
    assert (list(found["presets"]), found["switches"]) == (["broken_blade"], {"knockback": "off"})
    assert found["presets"]["broken_blade"]["fighters"][0]["knocked_back"]["share"]["value"] == 0


def test_the_table_states_its_tactics_and_tells_namesakes_apart(export):
    shown = playtest(export, export).stdout
    assert all(
        text in shown for text in (f"{HOSTILE} (1)", f"{HOSTILE} (2)", "Shield broken", "never retreats")
    )


def test_the_page_is_charts_that_need_nothing_else_and_repeat_with_the_seed(export, tmp_path):
    pages = [tmp_path / "one.html", tmp_path / "two.html"]
    for page in pages:
        assert playtest(export, "knight", "--html", page).exit_code == 0
    html, again = (page.read_text("utf-8") for page in pages)
    assert html == again
    assert html.count("<svg") >= 5
    assert 'class="ci"' in html
    assert "&lt;script&gt;" in html
    assert not re.search(r"<script|<link|\b(src|href)=|@import", html)


def test_one_duel_is_enough_for_a_page(tmp_path):
    assert playtest("--duels", 1, "--html", tmp_path / "page.html").exit_code == 0


def test_the_page_never_overwrites_a_character(export):
    before = export.read_bytes()
    result = playtest("--html", export, "knight", "ogre")
    assert (result.exit_code, "would overwrite" in result.stderr, export.read_bytes()) == (1, True, before)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["knight"], "takes two fighters"),
        (["knight", "nobody.json"], "nobody.json: This file cannot be opened"),
        (["--preset", "gritty"], "standard, margins"),
        (["--switch", "grip_roll"], "NAME=VALUE"),
        (["--switch", "grip_roll=maybe"], "rules.grip_roll"),
        (["--html", "no/such/folder/page.html"], "folder that exists"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, message):
    result = playtest(*arguments)
    assert (result.exit_code, message in result.stderr, result.stdout) == (1, True, "")


def test_a_built_in_fighter_is_found_in_any_case_and_a_misspelled_one_lists_them():
    result = playtest("Knight", "ogr")
    assert result.exit_code == 1
    assert result.stderr.startswith("ogr: There is no such file. The built-in fighters are ")


def test_a_folder_is_called_one(tmp_path):
    result = playtest(tmp_path, "orc")
    assert result.exit_code == 1
    assert "This is a folder. Name the files in it" in result.stderr


def test_odds_for_one_character_ask_for_a_second(export):
    for lone in (str(export), "knight"):
        result = CliRunner().invoke(app, ["odds", lone], env={"COLUMNS": "200"})
        assert result.exit_code == 2
        assert "Name an attacker and a defender" in result.stderr
