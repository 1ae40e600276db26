"""`sunder odds` on a scenario."""

import json
from fractions import Fraction

from typer.testing import CliRunner

from sunder_bridge.cli.app import app
from sunder_bridge.text.odds import percent
from sunder_rules.runtime import branching

SCENARIO = {
    "attacker": {"st": 16, "weapon": {"kind": "two_handed_axe", "weight": 12, "min_st": 13}},
    "defender": {"st": 12, "weapon": {"kind": "sword", "weight": 3, "min_st": 10}},
    "attack": {"skill": 14, "motion": "swing", "damage": "3d cr"},
    "defense": {"kind": "parry", "score": 12},
}


def run(*options, **changes):
    data = json.dumps(SCENARIO | changes)
    return CliRunner().invoke(app, ["odds", "-", *options], input=data, catch_exceptions=False)


def test_json_gives_each_fields_chances_as_fractions_that_sum_to_one():
    fields = json.loads(run("--json").stdout)
    assert fields["result"]["missed"] == fields["summary.missed"]["true"] == "5/54"
    assert (set(fields["threshold"]), set(fields["defender.prone"])) == ({"null", "5"}, {"false", "true"})
    assert {sum(map(Fraction, chances.values())) for chances in fields.values()} == {1}


def test_the_dice_that_a_scenario_gives_stay_fixed():
    fields = json.loads(run("--json", rules={"preset": "book"}, dice={"attack": 10, "defense": 9}).stdout)
    assert (fields["result"], fields["defender.weapon.state"]) == (
        {"defended": "1"},
        {"broken": "1/2", "sound": "1/2"},
    )


def test_compare_sets_the_presets_side_by_side_and_keeps_switches_that_none_of_them_sets():
    columns = json.loads(run("--json", "--compare", rules={"parry": "off", "limb_roll": True}).stdout)
    assert list(columns) == ["standard", "margins", "broken_blade", "book"]
    assert columns["standard"] == json.loads(run("--json").stdout)
    assert "arm" in columns["margins"]["defender.crippled"]
    header, missed, *_ = run("--compare").stdout.splitlines()
    assert (header.split(), missed.split()) == (list(columns), ["Missed", *["9.3%"] * 4])


def test_a_preset_that_lacks_a_figure_says_so_and_the_others_are_still_compared():
    result = run("--compare", defender={"st": 12, "weapon": {"kind": "sword", "weight": 3}})
    assert result.stdout.splitlines()[0].split() == ["standard", "margins", "book"]
    assert "broken_blade: defender.weapon.min_st" in result.stdout


def test_a_bad_scenario_is_refused_by_field():
    result = run("--json", dice={"attack": 19})
    assert (result.exit_code, json.loads(result.stdout)["error"].split(":")[0]) == (1, "dice.attack")


def rows(result):
    return dict(line.strip().rsplit(maxsplit=1) for line in result.stdout.splitlines()[1:])


def test_the_table_shows_death_and_follow_ups_only_when_they_can_occur():
    # 1d+1 takes -5 HP to -10 half the time. HT 10 then fails by 1-2 on 52 rolls of 216, and by more on 56.
    attack = {"hits": True, "ranged": True, "damage": "1d pi", "follow_up": "1 tox"}
    table = rows(run(defender={"st": 10, "current_hp": -5}, attack=attack, defense={}))
    shown = [table[row] for row in ("Injured by a follow-up", "Mean follow-up injury", "Mortally wounded")]
    assert [shown, table["Killed"]] == [["100%", "1.00", "12.0%"], "13.0%"]
    assert not {"Injured by a follow-up", "Mortally wounded", "Killed", "Attacker injured"} & set(rows(run()))


def test_a_scenario_with_too_many_ways_to_fall_is_refused_and_told_what_to_do(monkeypatch):
    monkeypatch.setattr(branching, "MOST_WORK", 100_000)
    attack = {"hits": True, "ranged": True, "damage": ", ".join(["200d pi"] * 5), "hit_count": 20}
    result = run("--json", attack=attack, defense={})
    assert (result.exit_code, "hit_count" in json.loads(result.stdout)["error"]) == (1, True)
    assert run(attack=attack, defense={}, dice={"damage": 700, "follow_up": 700}).exit_code == 0


def test_a_percentage_never_rounds_to_impossible_or_certain():
    chances = [Fraction(0), Fraction(1, 9000), Fraction(1, 8), Fraction(8999, 9000), Fraction(1)]
    assert [percent(chance) for chance in chances] == ["-", "<0.1%", "12.5%", ">99.9%", "100%"]
