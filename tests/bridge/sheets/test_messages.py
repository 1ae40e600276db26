"""What is said about a sheet is data until a catalog puts it into words."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sunder_bridge import sheets
from sunder_bridge.sheets import CORRECTABLE, SheetError, check, meaning_heading, meanings
from sunder_bridge.text.catalog import Catalog, english
from sunder_bridge.text.sources import sources_of
from tests.bridge.sheets.actors import row, sheet

GERMAN = """
sheet-bad_damage = { $written } ist kein Schaden
sheet-bad_value = { $field } nimmt { $hint }
caption-max_hp = Volle TP
sheet-takes_number = { $least } bis { NUMBER($most, useGrouping: 1) }
sheet-problem = { $message } ({ $name })
"""


def test_a_problem_is_said_in_the_catalogs_language_and_printed_in_english():
    (problem,) = sheet(melee=[row("Axe", damage="lots")]).problems
    assert Catalog("de", [GERMAN]).say(problem.text) == "'lots' ist kein Schaden (Axe (Swung))"
    assert str(problem) == "Axe (Swung): cannot read 'lots' as damage"


def test_an_error_keeps_its_message_on_the_way_from_another_process():
    with pytest.raises(SheetError) as raised:
        check("weapon", "hp", "lots")
    error = pickle.loads(pickle.dumps(raised.value))
    assert Catalog("de", [GERMAN]).say(error.message) == "Volle TP nimmt 1 bis 10.000"
    assert str(error) == "Full HP takes a whole number from 1 to 10,000, not 'lots'."


def test_a_hint_lists_its_choices():
    assert english().say(CORRECTABLE["armor"]["flexible"].hint) == "yes or no"
    assert english().say(CORRECTABLE["weapon"]["quality"].hint) == "cheap, good, fine or very_fine"


def test_each_group_of_meanings_has_a_heading():
    assert [english().say(meaning_heading(key)) for key in meanings()] == list(meanings())


def test_the_code_and_the_catalog_have_the_same_sentences():
    package = Path(sheets.__file__).parent
    files = [*package.rglob("*.py"), package.parent / "cards/gear.py", package.parent / "commands/figures.py"]
    code = "".join(path.read_text("utf-8") for path in files)
    catalog = "\n".join(sources_of("en"))
    used = re.findall(r'"(sheet-\w+)"', code) + re.findall(r"\{ (sheet-\w+) \}", catalog)
    (own_file,) = (source for source in sources_of("en") if "sheet-problem =" in source)
    assert set(used) == set(re.findall(r"^(sheet-\w+) =", own_file, re.MULTILINE))


def test_reading_a_sheet_does_not_load_the_catalog():
    script = (
        "import sys; from sunder_bridge.sheets import read_sheet;"
        "assert read_sheet({'system': {'melee': [{'damage': '1d'}]}}).problems;"
        "assert 'fluent.runtime' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
