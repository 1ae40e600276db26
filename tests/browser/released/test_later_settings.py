"""A world that release 0.3.0 saved, with the later fields of `table` and a stamp with a die, plays on."""

import pytest

from tests.released.worlds import V3, read_sample

pytestmark = pytest.mark.layout("0.18", reason="Nothing here depends on the sheets' layout")
SETTINGS = read_sample("browser-worlds.json", V3)["later"]["settings"]


@pytest.fixture
def saved(reopen):
    return reopen("later", samples=V3)


def test_changing_one_setting_keeps_the_later_ones(saved):
    table, _ = saved
    assert {"injury", "smith_fee", "smith_skill", "corrections"} <= SETTINGS["table"].keys()

    table.gm.say("/sunder rules dice auto")

    assert table.settings().items() >= (SETTINGS["table"] | {"dice": "auto"}).items()


def test_an_unsettled_stamp_with_a_die_is_ruled_on_with_its_modifier(saved):
    table, tokens = saved

    table.gm.wait_for_link()

    # She rolled 8 against 10, which only the modifier of -3 makes a failure.
    assert table.wear(tokens["Knight"], "Broadsword")["hold"] == "dropped"
