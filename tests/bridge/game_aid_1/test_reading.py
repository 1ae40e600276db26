"""A character in the layout of Game Aid 1.0 reads as he does in that of 0.18."""

import json
import pickle
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from sunder_bridge import fighters
from sunder_bridge.cli.app import app
from sunder_bridge.cli.gear_json import as_json
from sunder_bridge.sheets import DEFAULT_FORMAT, MAX_DEPTH, SheetError, format_of, read_sheet
from sunder_bridge.sheets.paths import set_at
from sunder_bridge.sheets.situation import Situation
from tests.bridge.game_aid_1.support import ONE, add_trait, imported, item_named, location, migrated
from tests.bridge.sheets.test_any_actor import anything, seeded


def gear(actor):
    return as_json(read_sheet(actor))


@pytest.fixture
def knight():
    return fighters.load("knight", ONE)


@pytest.mark.parametrize("name", fighters.NAMES)
def test_a_fighter_has_the_same_gear_and_ids_whether_migrated_made_anew_or_live(name):
    older, newer = fighters.load(name), fighters.load(name, ONE)
    assert gear(older) == gear(migrated(older)) == gear(newer) == gear(ONE.pick(newer))


def test_the_layout_is_told_from_the_actor_and_each_format_refuses_the_others(knight):
    older = fighters.load("knight")
    older["system"]["HP"]["damage"] = 3
    assert [format_of(one) for one in (older, knight, ONE.pick(knight))] == [DEFAULT_FORMAT, ONE, ONE]
    assert pickle.loads(pickle.dumps(ONE)) == ONE != DEFAULT_FORMAT
    with pytest.raises(SheetError, match=r"layout of Game Aid 1\.0"):
        DEFAULT_FORMAT.read(knight)
    with pytest.raises(SheetError, match=r"layout of Game Aid 0\.18"):
        ONE.read(older)


@pytest.mark.parametrize(
    "arguments", [["gear", "{}", "--json"], ["odds", "{}", "orc"], ["playtest", "{}", "orc", "--duels", "3"]]
)
def test_the_commands_say_the_same_of_an_export_of_either_layout(tmp_path, knight, arguments):
    said, path = [], tmp_path / "knight.json"
    for actor in (fighters.load("knight"), knight):
        path.write_text(json.dumps(actor))
        result = CliRunner().invoke(app, [word.format(path) for word in arguments])
        assert result.exit_code == 0, result.output
        said.append(result.stdout)
    assert "Ysolde" in said[0]
    assert said[0] == said[1]


@pytest.mark.parametrize("stored", ["Damage Resistance 2", "Damage Resistance"])
def test_a_traits_level_is_in_its_name_once(knight, stored):
    add_trait(knight, stored, level=2)
    add_trait(knight, "Hard to Kill", level=3, disabled=True)
    assert [row.name for row in ONE.read(knight).traits[:2]] == ["Damage Resistance 2", "Combat Reflexes"]


def test_an_attack_stays_with_its_own_item_whatever_they_are_called(knight):
    sword = item_named(knight, "Broadsword")
    for action in sword["system"]["actions"].values():
        action["name"] = "Large Knife"
    found = read_sheet(knight).item(sword["system"]["importid"])
    assert [mode.written_damage for mode in found.modes] == ["2d cut", "1d+2 imp"]


@pytest.mark.parametrize(("name", "key"), [("Large Knife", "equipped"), ("Belt Pouch", "_carried")])
def test_what_is_not_equipped_or_lies_in_what_is_left_behind_has_no_attacks(knight, name, key):
    item_named(knight, name)["system"][key] = False
    assert [item.name for item in read_sheet(knight).weapons] == ["Broadsword"]


def test_a_piece_with_no_import_id_goes_by_its_items_id_and_was_added_by_hand(knight):
    sword = item_named(knight, "Broadsword")
    sword["system"]["importid"] = ""
    rows = read_sheet(knight).stock.rows
    assert [(row.id, row.name) for row in rows if row.by_hand] == [(sword["_id"], "Broadsword")]


def test_linked_damages_stay_apart(knight):
    swung = next(iter(item_named(knight, "Broadsword")["system"]["actions"].values()))
    swung["damage"] = ["2d cut", "1d burn"]
    assert ONE.read(knight).attacks[0].damage == "2d cut, 1d burn"


def test_no_parry_is_understood_in_any_language(knight):
    live = ONE.pick(knight)
    live["system"]["melee"]["00000"] |= {"parry": "Нет", "meleeV2.parry.canParry": False}
    assert ONE.read(live).attacks[0].parry == "No"


@pytest.mark.parametrize(
    ("split", "changes", "unnamed"),
    [
        ({"cr": 2}, {"cr": -2}, None),
        ({"crushing": -2}, {"cr": -2}, None),
        ({"Cutting": 3, "crushing": -9}, {"cut": 3, "cr": -4}, None),
        ({"piercing": 2}, {"pi-": 2, "pi": 2, "pi+": 2, "pi++": 2}, None),
        ({"frontal": 2}, {}, 6),
    ],
)
def test_split_dr_is_a_total_when_migrated_and_a_difference_when_imported(knight, split, changes, unnamed):
    location(knight, "Torso")["split"] = split
    (torso,) = (row for row in ONE.read(knight).locations if row.where == "Torso")
    assert (torso.dr.dr, torso.split, torso.unnamed_split) == (4, changes, unnamed)


def test_an_export_gets_the_bonuses_of_its_items_and_of_the_dr_command(knight):
    item_named(knight, "Boots")["system"]["bonuses"] = "ST+2\nDR+3 *arm\nDR+7"
    location(knight, "Torso")["drMod"] = 1
    sheet = read_sheet(knight)
    assert (sheet.st, *(sheet.armor_at(where).dr for where in ("Left Arm", "Torso", "Face"))) == (15, 7, 5, 0)


def test_a_re_import_that_leaves_the_migrated_attacks_gives_each_mode_once():
    knight, old = imported("knight"), migrated(fighters.load("knight"))
    knight["items"][-1]["system"]["actions"] = old["items"][-1]["system"]["actions"]
    assert [mode.id for mode in read_sheet(knight).weapons[0].modes] == ["Swung", "Thrust"]


def test_a_location_that_only_the_older_importer_renamed_keeps_its_id():
    knight = imported("knight")
    location(knight, "Eye")["where"] = "Eyes"
    assert read_sheet(knight).armor[0].id == "armor:eye"


def test_containers_too_deep_are_refused_and_a_ring_of_them_is_left_out(knight):
    ring = [
        {"_id": f"b{at}", "name": "Box", "type": "equipment", "system": {"containedBy": f"b{at + 1}"}}
        for at in range(MAX_DEPTH + 1)
    ]
    ring[-1]["system"]["containedBy"] = "b0"
    before = gear(knight)
    knight["items"] += ring
    assert gear(knight) == before
    ring[-1]["system"]["containedBy"] = None
    with pytest.raises(SheetError, match=str(MAX_DEPTH)):
        read_sheet(knight)


def test_a_tagged_modifier_is_added_once_and_to_any_row(knight):
    mode = read_sheet(knight).weapons[0].modes[0]
    live = {"system.conditions.usermods": ["+1 keen #hit #melee", "+2 lucky #hit @system.meleeV2.4"]}
    added = ONE.added_to("attack", mode, Situation(live, set()), None)
    assert [(one.value, one.label) for one in added] == [(1, "keen"), (2, "lucky")]


def _paths(value, path=()):
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield (*path, key)
        yield from _paths(inner, (*path, key))


_ARCHER = imported("archer")
_ARCHER["items"] = {str(at): item for at, item in enumerate(_ARCHER["items"]) if item["system"]["actions"]}
_PATHS = [".".join(path) for path in _paths(_ARCHER) if len(path) > 1 and path[1] != "holderItemId"]


@seeded
@given(st.dictionaries(st.sampled_from(_PATHS), anything, min_size=10, max_size=25))
def test_an_export_with_anything_in_its_fields_is_read(changes):
    actor = deepcopy(_ARCHER)
    for path in sorted(changes, key=len, reverse=True):
        set_at(actor, path, changes[path])
    actor["system"].setdefault("hitlocationsV2", {})
    assert read_sheet(ONE.pick(actor), sheet_format=ONE) == read_sheet(actor)
