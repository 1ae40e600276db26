"""The seam between Game Aid's layout and everything else."""

import os
import pickle
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from sunder_bridge import fighters
from sunder_bridge.cli.gear_json import as_json
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.writes import ActorWrite, Delta
from sunder_bridge.sheets import DEFAULT_FORMAT, Correction, format_for, make_word, read_sheet
from sunder_bridge.sheets.parse.figures import Resistance
from sunder_bridge.sheets.rows import ActorRows, AttackRow, EquipmentRow, LocationRow, SkillRow, TraitRow
from sunder_rules import Formula
from tests.bridge.sheets.actors import actor, listed, place, row, sheet, thing, trait


class Inventory:
    """A made-up layout: one flat list of things that hold their own attacks, in ounces, with HP as wounds."""

    live_paths = ("wounds",)

    def read(self, actor):
        things = actor["things"]
        st, dx, ht, hp = actor["scores"]
        return ActorRows(
            name=actor["name"],
            st=st,
            dx=dx,
            ht=ht,
            hp=hp,
            thrust=Formula(*actor["dice"][0]),
            swing=Formula(*actor["dice"][1]),
            attacks=tuple(self._attack(thing, *use) for thing in things for use in thing.get("uses", ())),
            equipment=tuple(self._equipment(thing) for thing in things if "oz" in thing),
            traits=tuple(TraitRow(name=name, level=level) for name, level in actor["gifts"].items()),
            skills=tuple(SkillRow(name=name, level=level) for name, level in actor["trained"].items()),
            locations=tuple(
                LocationRow(
                    key=where, where=where, dr=Resistance(dr, None, flexible=False), split=split, rolls=rolls
                )
                for where, dr, split, rolls in actor["body"]
            ),
        )

    @staticmethod
    def _equipment(thing):
        return EquipmentRow(
            name=thing["called"],
            id=f"id-{thing['called']}",
            weight=Fraction(thing["oz"], 16),
            notes=thing.get("about", ""),
            carried=not thing.get("at_home"),
        )

    @staticmethod
    def _attack(thing, mode, damage, figures):
        name = thing["called"]
        return AttackRow(
            key=f"{name}/{mode}",
            name=name,
            mode=mode,
            label=f"{name} ({mode})",
            damage=damage,
            **{"st": "10", "reach": "1", "level": 12} | figures,
        )

    def pick(self, actor):
        return {key: value for key, value in actor.items() if key != "wounds"}

    def current_hp(self, live, full):
        return full - live["wounds"]

    def hp_change(self, by, full):
        return Delta(path="wounds", by=-by)


AS_INVENTORY = {
    "name": "Tester",
    "scores": [13, 12, 11, 14],
    "wounds": 5,
    "dice": [[1, 0], [2, -1]],
    "gifts": {"Damage Resistance": 1, "High Pain Threshold": None},
    "trained": {"Broadsword": 12, "Retain Weapon (Broadsword)": 15},
    "body": [["Skull", 3, {}, (3, 4)], ["Torso", 5, {"cr": -2}, (9, 10)]],
    "things": [
        {"called": "Kardas", "oz": 48, "about": "Fine", "uses": [["Swung", "2d cut", {"parry": "9U"}]]},
        {"called": "Medium Shield", "oz": 240, "uses": [["Bash", "1d cr", {"block": 11}]]},
        {
            "called": "Spear",
            "oz": 64,
            "uses": [["Thrown", "1d+3 imp", {"ranged": True}], ["Thrust", "1d+2 imp", {}]],
        },
        {"called": "Bite", "uses": [["", "1d-1 cr", {"st": "", "reach": "C"}]]},
        {"called": "Mail Shirt", "oz": 256},
        {"called": "Steel Corselet", "oz": 560, "at_home": True},
    ],
}
AS_GAME_AID = actor(
    ads=[trait("Damage Resistance") | {"level": 1}, trait("High Pain Threshold")],
    skills=[{"name": "Broadsword", "import": 12}, {"name": "Retain Weapon (Broadsword)", "import": 15}],
    hitlocations=[place("Skull", 3), place("Torso", 5, split={"cr": 3})],
    melee=[
        row("Kardas", parry="9U"),
        row("Medium Shield", "Bash", "1d cr", block="11"),
        row("Spear", "Thrust", "1d+2 imp"),
        row("Bite", "", "1d-1 cr", st="", reach="C"),
    ],
    ranged=[row("Spear", "Thrown", "1d+3 imp")],
    carried=[
        thing("Kardas", 3, "Fine"),
        thing("Pack", contains=listed([thing("Medium Shield", 15), thing("Spear", "4 lb")])),
        thing("Mail Shirt", 16),
    ],
    other=[thing("Steel Corselet", 35)],
)


def test_another_layout_reads_into_the_same_gear():
    taught = [Correction(item="id-Spear", field="quality", value="cheap")], [make_word("kardas", "sword")]
    found = read_sheet(AS_INVENTORY, *taught, Inventory())
    assert as_json(found) == as_json(read_sheet(AS_GAME_AID, *taught))
    assert [(item.weapon.kind, item.weapon.quality) for item in found.weapons] == [
        ("sword", "fine"),
        ("spear", "cheap"),
    ]
    assert [(layer.family, layer.dr, layer.dr_crushing) for layer in found.layers("torso")] == [
        ("mail", 4, 2),
        ("natural", 1, None),
    ]


def test_a_ranged_row_is_known_whatever_its_key():
    found = read_sheet(AS_INVENTORY, sheet_format=Inventory())
    assert found.find_mode("Spear", ranged=True).mode.row_key == "Spear/Thrown"
    assert found.find_mode("Spear", ranged=False).mode.row_key == "Spear/Thrust"


@pytest.mark.parametrize(
    ("sheet_format", "data"), [(DEFAULT_FORMAT, AS_GAME_AID), (Inventory(), AS_INVENTORY)]
)
def test_a_world_in_memory_keeps_hp_as_its_format_does(sheet_format, data):
    world = World(sheet_format=sheet_format)
    token = world.add(data)
    world.write(ActorWrite(id="wound", target=token.uuid, deltas=[sheet_format.hp_change(-4, 14)]))
    assert token.hp == sheet_format.current_hp(token.view().live, 14) == 5


@pytest.mark.parametrize("version", ["0.18.22", "0.18", "0.17.3", "7.0.0-alpha", "", "...", None])
def test_any_version_or_none_is_read_as_0_18(version):
    assert read_sheet(fighters.load("orc"), sheet_format=format_for(version)).weapons


def test_a_format_serves_as_a_key_and_crosses_to_another_process():
    assert {DEFAULT_FORMAT: "found"}[pickle.loads(pickle.dumps(DEFAULT_FORMAT))] == "found"


@pytest.mark.parametrize(
    ("written", "maneuver", "cannot_defend"),
    [
        ("aoa_strong", "all_out_attack_strong", True),
        ("aoa_determined", "all_out_attack", True),
        ("allout_attack", "all_out_attack", True),
        ("allout_aim", "all_out_attack", True),
        ("aod_double", "all_out_defense_double", False),
        ("allout_defense", "other", False),
        ("ready", "ready", False),
        (None, "other", False),
        (["ready"], "other", False),
    ],
)
def test_a_maneuver_has_the_rulebooks_name(written, maneuver, cannot_defend):
    live = {"system.conditions.maneuver": written}
    assert DEFAULT_FORMAT.maneuver(live) == maneuver
    assert DEFAULT_FORMAT.cannot_defend(live, set()) == cannot_defend


def test_only_the_unconscious_the_sleeping_and_the_dead_cannot_defend():
    statuses = DEFAULT_FORMAT.statuses.items()
    helpless = {name for name, status in statuses if DEFAULT_FORMAT.cannot_defend({}, {status})}
    assert helpless == {"unconscious", "asleep", "dead"}


def test_a_defense_roll_names_the_row_that_can_defend():
    found = sheet(
        melee=[row('The "Axe"', "Hook"), row('The "Axe"', parry="9"), row("Shield", "", block="11")]
    )
    axe, shield = found.weapons[0], found.shields[0]
    rolls = map(DEFAULT_FORMAT.defense_roll, (axe, shield, None, replace(axe, modes=axe.modes[:1])))
    assert list(rolls) == ['P:"The *Axe* (Swung)"', 'B:"Shield"', "Dodge", None]


@pytest.mark.skipif("SUNDER_GAME_AID" not in os.environ, reason="the real Game Aid is not installed")
def test_every_status_is_one_of_the_real_game_aids():
    scripts = Path(os.environ["SUNDER_GAME_AID"], "module").rglob("*.js")
    source = "".join(script.read_text("utf-8") for script in scripts)
    ours = {*DEFAULT_FORMAT.statuses.values(), *DEFAULT_FORMAT.other_postures, *DEFAULT_FORMAT.shock_levels}
    assert ours - set(re.findall(r"\bid: ['\"](\w+)", source)) == set()
