"""Made-up actors, one for each way in which other people's sheets have been misread. Model-labelled."""

import json
from pathlib import Path

import pytest

from sunder_bridge.cli.gear_json import as_json
from sunder_bridge.sheets import CORRECTABLE, DEFAULT_FORMAT, read_sheet, subject_of

LINES = Path(__file__).with_name("sheet_cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [pytest.param(case, id=case["kind"]) for case in map(json.loads, LINES)]


def by_name(read):
    """The JSON's own fields, with each item and hit location under its name."""
    return {
        **{place["where"]: place for place in read["locations"]},
        **{item["name"]: item | {"kind": "none"} for item in read["others"]},
        **{item["name"]: item | {"kind": "natural"} for item in read["natural"]},
        **{item["name"]: item for item in read["weapons"] + read["shields"]},
        **read,
    }


def assert_fits(found, expected, path):
    if path.endswith("weight"):
        is_floor = isinstance(expected, dict)
        assert found >= expected["at_least"] if is_floor else abs(found - expected) <= 0.1, path
    elif path.endswith("guessed"):
        assert set(expected) <= set(found), path
    elif isinstance(expected, dict):
        for key, part in expected.items():
            assert_fits(found.get(key), part, f"{path}.{key}")
    elif isinstance(expected, list) and expected:
        assert len(found) >= len(expected), path
        for place, part in enumerate(expected):
            assert_fits(found[place], part, f"{path}.{place}")
    else:
        assert found == expected, path


@pytest.mark.parametrize("case", CASES)
def test_an_actor_is_read_as_its_case_expects(case):
    assert_fits(by_name(as_json(read_sheet(case["actor"]))), case["expect"], "")


@pytest.mark.parametrize("case", CASES)
def test_it_is_read_the_same_in_play_and_each_guess_can_be_corrected(case):
    sheet = read_sheet(case["actor"])
    assert read_sheet(DEFAULT_FORMAT.pick(case["actor"])) == sheet
    assert all(set(item.guessed) <= CORRECTABLE[subject_of(item)].keys() for item in sheet.items)
