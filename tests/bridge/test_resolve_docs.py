"""The manual of the rules and the page on scenarios say what the program does."""

import json
import re
from pathlib import Path

from typer.testing import CliRunner

from sunder_bridge.cli.app import app
from sunder_bridge.scenario import models
from sunder_rules import PRESETS, ItemOutcome, SideOutcome

DOCS = Path(__file__).parents[2] / "docs"
RULES = (DOCS / "rules.md").read_text(encoding="utf-8")
SCENARIOS = (DOCS / "scenarios.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```json\n(.*?)```", SCENARIOS, re.DOTALL)


def run(command, scenario, *options):
    return CliRunner().invoke(app, [command, "-", *options], input=scenario)


def test_the_manual_gives_every_switch_with_its_default():
    for name, default in PRESETS["standard"]._asdict().items():
        shown = (
            f"`{default}`"
            if isinstance(default, str)
            else {"True": "on", "False": "off"}.get(str(default), default)
        )
        assert f"| `{name}` | {shown} |" in RULES


def test_every_field_of_a_scenario_and_its_outcome_is_named():
    forms = [
        form for form in vars(models).values() if isinstance(form, type) and issubclass(form, models.Form)
    ]
    fields = {name for form in forms for name in form.model_fields} | {
        *SideOutcome._fields,
        *ItemOutcome._fields,
    }
    assert {name for name in fields if f"`{name}`" not in SCENARIOS} == set()


def test_the_examples_run_and_print_what_the_page_shows():
    assert [run("resolve", example).exit_code for example in EXAMPLES] == [0, 0, 0]
    assert run("resolve", EXAMPLES[0]).stdout in SCENARIOS
    unrolled = json.dumps(json.loads(EXAMPLES[0]) | {"dice": {}})
    assert run("odds", unrolled, "--compare").stdout in SCENARIOS
