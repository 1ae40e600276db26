"""Real characters, as Game Aid 1.0 has migrated them. They are not ours to ship."""

import json

import pytest

from sunder_bridge.cli.gear_json import as_json
from sunder_bridge.sheets import read_sheet
from tests.bridge.sheets.test_real_actors import DATA

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="the real actors are not beside this checkout")
NAMES = ("crusader", "marksman", "noble-knight", "ogre-v4")


def load(folder, name):
    return json.loads((DATA / folder / f"{name}.json").read_text("utf-8"))


@pytest.mark.parametrize("name", NAMES)
def test_the_stored_actor_reads_as_it_did_before(name):
    assert as_json(read_sheet(load("actors-1.0", name)["stored"])) == as_json(
        read_sheet(load("actors", name))
    )


@pytest.mark.parametrize("name", NAMES)
def test_its_views_give_the_same_st_armor_weapons_and_shields(name):
    halves = load("actors-1.0", name)
    # These views were saved without the Items behind them, from which the module adds each piece's id.
    ids = {item["_id"]: item["system"]["importid"] for item in halves["stored"]["items"]}

    def with_id(row):
        return row | {"equipmentV2.system.importid": ids[row["itemid"]]} if row.get("itemid") in ids else row

    live = as_json(read_sheet(json.loads(json.dumps(halves["live"]), object_hook=with_id)))
    before = as_json(read_sheet(load("actors", name)))
    for key in ("st", "armor", "weapons", "shields"):
        assert live[key] == before[key]
