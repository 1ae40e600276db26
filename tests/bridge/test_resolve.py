"""`sunder resolve`, as a person or a program runs it."""

import copy
import json
from functools import reduce
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sunder_bridge.cli.app import app
from sunder_bridge.scenario import models
from sunder_rules import Attack, BodyPart, Defense, Fighter, Layer, Shield, Weapon

CASE_FILES = [Path(__file__).parents[1] / "rules" / name for name in ("cases.jsonl", "injury_cases.jsonl")]
CASES = [json.loads(line) for file in CASE_FILES for line in file.read_text(encoding="utf-8").splitlines()]
SCENARIO = {
    "attacker": {"st": 15, "name": "Grull", "weapon": {"kind": "axe", "weight": 4}},
    "defender": {
        "st": 10,
        "name": "Zoë",
        "weapon": {"kind": "sword", "weight": 2},
        "armor": [{"family": "mail", "dr": 4}],
    },
    "attack": {"skill": 14, "motion": "swing", "damage": "2d cut"},
    "defense": {"kind": "parry", "score": 11},
    "dice": {"attack": 10, "defense": 10, "damage": 7, "grip": 8},
}
LINE = json.dumps(SCENARIO, ensure_ascii=False)


def run(data, *options):
    return CliRunner().invoke(app, ["resolve", "-", *options], input=data, catch_exceptions=False)


def answers(data, *options):
    return [json.loads(line) for line in run(data, "--json", *options).stdout.splitlines()]


def changed(changes):
    scenario = copy.deepcopy(SCENARIO)
    for path, value in changes.items():
        *parents, last = path.split(".")
        reduce(lambda fields, key: fields.setdefault(key, {}), parents, scenario)[last] = value
    return json.dumps(scenario)


def subset(actual, expected):
    if not isinstance(expected, dict):
        return actual
    return {key: subset(actual[key], value) for key, value in expected.items()}


@pytest.fixture(scope="module")
def results():
    lines = "\n".join(json.dumps(case["scenario"]) for case in CASES)
    return {seed: answers(lines, "--seed", str(seed)) for seed in (1, 2, 3)}


@pytest.mark.parametrize("index", range(len(CASES)), ids=[case["id"] for case in CASES])
def test_each_case_gives_its_expected_result(results, index):
    for lines in results.values():
        assert subset(lines[index], CASES[index]["expect"]) == CASES[index]["expect"]


def test_the_files_of_cases_can_be_run_as_they_are():
    results = [CliRunner().invoke(app, ["resolve", str(file)]) for file in CASE_FILES]
    assert [(result.exit_code, result.stderr) for result in results] == [(0, ""), (0, "")]
    assert sum(result.stdout.count("Result: ") for result in results) == len(CASES)
    assert "Scenario 4: example-1\n" in results[0].stdout


def test_a_person_gets_the_steps_and_the_result():
    text = run(LINE).stdout
    assert "Parry Threshold 3: 1, +1 for 4 lb. against 2 lb., +1 for ST 15 against ST 10." in text
    assert "Zoë's sword: 9/10 HP, unready" in text


def test_a_name_stays_text():
    text = run(changed({"defender.name": "[red]{who}\x1b[2J"})).stdout
    assert "[red]{who} [2J's parry succeeds" in text


def test_a_seed_repeats_the_missing_dice_and_each_scenario_gets_its_own():
    lines = "\n".join([changed({"dice": {}})] * 20)
    first = answers(lines, "--seed", "5")
    assert first == answers(lines, "--seed", "5")
    assert len({line["rolls"]["attack"]["total"] for line in first}) > 1


def test_a_roll_needed_twice_takes_a_list_and_unused_dice_are_ignored():
    dice = {"attack": 10, "defense": 10, "damage": 40, "defender.weapon.destroy": [9, 15], "heavy": 99}
    (answer,) = answers(changed({"attack.damage": "8d cr", "dice": dice}))
    assert answer["rolls"]["defender.weapon.destroy"]["totals"] == [9, 15]
    assert (answer["result"], answer["defender"]["weapon"]["state"]) == ("hit", "destroyed")


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + LINE.encode() + b"\r\n\r\n",
        LINE.encode("utf-16"),
        json.dumps(SCENARIO, indent=2).replace("\n", "\r\n"),
        json.dumps([SCENARIO], indent=2),
        changed(
            {"attack.motion": " Swing", "attack.damage": "2D  CUT", "attacker.st": "15", "defender.st": 10.0}
        ),
        changed({"rules.Preset": "Standard", "defender.grip": "One hand", "defender.shield": None}),
    ],
)
def test_a_file_as_people_save_or_type_it_gives_the_same_result(data):
    assert answers(data) == answers(LINE)


@pytest.mark.parametrize(
    ("changes", "field", "takes"),
    [
        ({"rules.grip": True}, "rules.grip", "grip_roll"),
        ({"rules.parry": "sometimes"}, "rules.parry", "broken_blade"),
        ({"rules.preset": 3}, "rules.preset", "standard"),
        ({"attack.damage": "2x+1"}, "attack.damage", "2d+1 cut"),
        ({"attack.damage": "10000d cr"}, "attack.damage", "1 to 200 dice"),
        ({"attack.damage": 7}, "attack.damage", "2d+1 cut"),
        ({"attack.skill": None}, "attack.skill", "whole number"),
        ({"attack.location": "nose"}, "attack.location", "torso"),
        ({"attack.kind": "beat"}, "defender.weapon.min_st", "whole number"),
        ({"attack.using": "shield"}, "attacker.shield", "weight, db"),
        ({"attacker.weapon.weight": -4}, "attacker.weapon.weight", "pounds"),
        ({"attacker.weapon.weight": 0}, "attacker.weapon.weight", "above 0"),
        ({"attacker.weapon.weight": float("nan")}, "attacker.weapon.weight", "pounds"),
        ({"attacker.weapon.wieght": 4}, "attacker.weapon.wieght", "weight"),
        ({"attacker.st": True}, "attacker.st", "whole number"),
        ({"attacker": "Grull"}, "attacker", "an object with st"),
        ({"defender.armor": [{"family": "mail"}]}, "defender.armor[0].dr", "whole number"),
        ({"defense.score": None}, "defense.score", "whole number"),
        ({"attack.damage": "2d cut +1"}, "attack.damage", "figures first"),
        ({"defense.kind": "block"}, "defender.shield", "weight, db"),
        ({"defense.kind": "clashing_parry"}, "defense.skill", "whole number"),
        ({"defense.kind": "clashing_parry", "defense.retreat": True}, "defense.retreat", "no retreat"),
        ({"defender.hardened": 7}, "defender.hardened", "from 0 to 6, not 7"),
        ({"defender.damage_reduction": 0}, "defender.damage_reduction", "from 1 to 1,000, not 0"),
        ({"defender.vulnerability": {"cr": 0}}, "defender.vulnerability", "from 1 to 100 for cr, not 0"),
        ({"defender.vulnerability": {"silver": 2}}, "defender.vulnerability", "'silver', which is no damage"),
        ({"defender.vulnerability": {"cr": 2, "crushing": 3}}, "defender.vulnerability", "cr twice"),
        ({"defender.vulnerability": 2}, "defender.vulnerability", "by damage type"),
        ({"defender.weakest_dr": -1}, "defender.weakest_dr", "from 0 to 1,000,000, not -1"),
        ({"defender.hard_to_kill": -1}, "defender.hard_to_kill", "from 0 to 100, not -1"),
        ({"defender.current_hp": 2.5}, "defender.current_hp", "whole number"),
        (
            {"defender.armor": [{"family": "mail", "dr": 4, "split": {"pi": -2}}]},
            "defender.armor[0].split",
            "from 0 to 1,000,000 for pi, not -2",
        ),
        (
            {"defender.body": [{"location": "arm", "rolls": [8, 19]}]},
            "defender.body[0].rolls[1]",
            "from 3 to 18, not 19",
        ),
        ({"defender.body": ["arm"]}, "defender.body[0]", "an object with location"),
        ({"attack.location": "random"}, "defender.body", "random location"),
        ({"attack.explosion": 0}, "attack.explosion", "from 1 to 10,000, not 0"),
        ({"attack.multiplier": 0}, "attack.multiplier", "from 1 to 1,000, not 0"),
        ({"attack.hit_count": 21}, "attack.hit_count", "from 1 to 20, not 21"),
        ({"attack.pellets": 0}, "attack.pellets", "from 1 to 1,000, not 0"),
        ({"attack.wounding": -1}, "attack.wounding", "from 0 to 100, not -1"),
        ({"attack.pool": "mana"}, "attack.pool", "hp, fp or other"),
        ({"attack.critical": "quadruple"}, "attack.critical", "triple"),
        ({"attack.follow_up": "1d"}, "attack.follow_up", "2d+1 cut"),
        ({"attack.follow_up": ", ".join(["1 tox"] * 5)}, "attack.follow_up", "up to 4"),
        ({"attack.damage": "1d cut, 300d burn"}, "attack.damage", "1 to 200 dice"),
        ({"dice.attack": 19}, "dice.attack", "3 to 18"),
        ({"dice.damage": 13}, "dice.damage", "2 to 12"),
        ({"dice.grip": "high"}, "dice.grip", "whole number"),
    ],
)
def test_bad_input_gets_an_error_that_names_the_field_and_what_it_takes(changes, field, takes):
    result = run(changed(changes), "--json")
    error = json.loads(result.stdout)["error"]
    assert (result.exit_code, error.split(": ")[0]) == (1, field)
    assert takes in error


def test_an_unknown_word_after_the_type_is_named_and_the_scenario_still_resolves():
    result = run(changed({"attack.damage": "2d cut holy, 1 burn sur"}), "--json")
    steps = [step["figures"] for step in json.loads(result.stdout)["steps"] if "unknown" in step["key"]]
    assert (result.exit_code, steps) == (0, [{"word": "holy"}, {"word": "sur"}])
    assert ['"holy"' in result.stderr, '"sur"' in result.stderr] == [True, True]


@pytest.mark.parametrize(
    "changes", [{"defense.damage": "1d cut holy"}, {"attack.damage": "2d cut holy", "dice.attack": 16}]
)
def test_an_unknown_word_is_named_even_if_its_damage_is_never_dealt(changes):
    assert '"holy"' in run(changed(changes)).stderr


@pytest.mark.parametrize(
    "bad", ['{"attacker": ', "not json", "7", "[" * 5000, '{"st": ' + "9" * 5000 + "}", "{}"], ids=range(6)
)
def test_a_bad_line_does_not_stop_the_rest(bad):
    result = run(f"{LINE}\n{bad}\n{bad}\n  {LINE}", "--json")
    assert ["error" in json.loads(line) for line in result.stdout.splitlines()] == [False, True, True, False]
    assert result.exit_code == 1


def test_a_fault_in_a_pretty_printed_scenario_is_one_error_with_its_line():
    pretty = json.dumps(SCENARIO, indent=2)
    fault, good = answers(pretty.replace('"st": 15,', '"st": 15') + "\n" + pretty)
    assert (fault["error"].startswith("line 4, column 5"), good["result"]) == (True, "defended")


def test_a_missing_or_empty_file_is_a_plain_error(tmp_path):
    result = CliRunner().invoke(app, ["resolve", str(tmp_path / "absent.json")])
    assert (result.exit_code, "absent.json" in result.stderr) == (1, True)
    assert "holds no scenario" in answers("\n")[0]["error"]


@pytest.mark.parametrize(
    ("defense", "changes", "score"),
    [
        ({"kind": "parry"}, {}, 11),
        ({"kind": "supported_parry", "retreat": True}, {"defender.shield": {"weight": 8, "db": 1}}, 14),
        ({"kind": "clashing_parry", "damage": "1d cut"}, {}, 10),
        ({"kind": "clashing_parry", "damage": "1d cut", "technique": 15}, {}, 11),
        (
            {"kind": "parry"},
            {"attack.kind": "beat", "defender.retain_weapon": 20, "defender.weapon.min_st": 8},
            13,
        ),
    ],
)
def test_a_missing_score_is_worked_out_from_the_defenders_skill(defense, changes, score):
    (answer,) = answers(changed({"defender.skill": 16, "defense": defense, **changes}))
    assert answer["rolls"]["defense"]["target"] == score


def test_a_repair_and_direct_damage_can_be_written_as_scenarios():
    owner = {"st": 10, "weapon": {"kind": "sword", "weight": 2, "lost": 5}}
    job = json.dumps({"defender": owner, "repair": {"skill": 12}, "dice": {"repair": 10}})
    assert answers(job)[0]["defender"]["weapon"]["hp"] == 8
    assert "Result: +3 HP in 30 minutes" in run(job).stdout
    blow = changed(
        {"attack": {"hits": True, "kind": "sunder", "motion": "swing", "damage": "9 cr"}, "defense": {}}
    )
    assert subset(answers(blow)[0], {"rolls": 0, "defender": {"weapon": {"hp": 0}}}) == {
        "rolls": {},
        "defender": {"weapon": {"hp": 7}},
    }


@pytest.mark.parametrize(
    ("form", "value"),
    [
        (models.FighterForm, Fighter), (models.WeaponForm, Weapon), (models.ShieldForm, Shield),
        (models.LayerForm, Layer), (models.AttackForm, Attack), (models.DefenseForm, Defense),
        (models.BodyPartForm, BodyPart),
    ],
)  # fmt: skip
def test_a_scenario_can_give_every_input_of_the_rules(form, value):
    # A random location is written as the location `random`, and a follow-up becomes part of the damage.
    shorthand = {"hits", "retreat", "technique", "follow_up"}
    assert set(form.model_fields) - shorthand == set(value._fields) - {"random_location"}
