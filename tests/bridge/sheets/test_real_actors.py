"""Measures the reader on real characters, which are not ours to ship. Run with -s to see the figures."""

import json
from collections import Counter
from pathlib import Path

import pytest

from sunder_bridge.cli.files import load_actor
from sunder_bridge.sheets import DEFAULT_FORMAT, read_sheet
from tests.bridge.sheets.actors import layers

DATA = Path(__file__).parents[4] / "shared" / "data"
pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="the real actors are not beside this checkout")


def comparisons(facts):
    """Each measured field, with what was read and what the character's source file says."""
    export = load_actor(DATA / "actors" / facts["file"])
    sheet = read_sheet(export)
    assert (sheet.st, sheet.problems) == (facts["st"], ())
    assert read_sheet(DEFAULT_FORMAT.pick(export)) == sheet
    # The facts cover only what is equipped.
    equipped = [item for item in sheet.weapons if item.equipped]
    uses = sorted(((item, mode) for item in equipped for mode in item.modes), key=lambda use: use[1].row_key)
    for (item, mode), fact in zip(uses, facts["modes"], strict=True):
        assert (item.name, mode.name) == (fact["weapon"], fact["mode"])
        yield "weight", float(item.weapon.weight), fact["weight"]
        yield "quality", item.weapon.quality, fact["quality"]
        yield "damage", str(mode.damage), fact["damage"].removesuffix(" (may stick)")
        yield from (
            (field, getattr(mode, field), fact[field]) for field in ("min_st", "two_handed", "motion")
        )
    # They leave out cloaks.
    shields = [item for item in sheet.shields if item.training.skill != "Cloak"]
    for item, fact in zip(shields, facts["shields"], strict=True):
        yield "shield_weight", float(item.shield.weight), fact["weight"]
        yield "db", item.shield.db, fact["db"]
        yield "db_in_scores", item.db_in_scores, fact["db_in_scores"]
    yield "torso_dr", sheet.armor_at("torso").dr, facts["torso_dr"]
    yield "torso_family", next((layer.family for layer in sheet.layers("torso")), None), facts["torso_family"]


def test_real_characters_are_read_as_their_source_files_have_them():
    right, total = Counter(), Counter()
    for line in (DATA / "actors-expected.jsonl").read_text("utf-8").splitlines():
        for field, found, fact in comparisons(json.loads(line)):
            if fact is not None:
                total[field] += 1
                right[field] += found == fact
    print({field: f"{right[field]}/{total[field]}" for field in total})
    least = dict.fromkeys(total, 1) | {"motion": 0.99, "torso_family": 0.95}
    assert len(total) == 11
    assert [field for field in total if right[field] < least[field] * total[field]] == []


def test_stored_and_live_forms_of_an_actor_read_the_same():
    paths = sorted((DATA / "actors-prepared").glob("*.json"))
    assert paths
    for path in paths:
        both = json.loads(path.read_text("utf-8"))
        stored = read_sheet(both["stored"])
        assert stored.weapons
        assert stored == read_sheet(
            DEFAULT_FORMAT.pick(both["stored"] | {"system": both["preparedSystem"]})
        ), path.name


def test_exports_from_older_releases_are_read():
    alice, gurren = (read_sheet(load_actor(path)) for path in sorted((DATA / "actors-old").glob("*.json")))
    assert (alice.st, alice.weapons[0].weapon.weight, layers(alice)) == (13, 4, [("leather", 1)])
    assert [str(item.modes[0].damage) for item in gurren.weapons] == ["1d+4 cr", "1d+1 cr"]
    assert (gurren.armor_at("torso").dr, gurren.problems) == (17, ())


def real(name):
    return read_sheet(load_actor(DATA / "actors" / f"{name}.json"))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("skeleton-champion", {"vulnerability": (("cr", 2),), "unnatural": True, "no_brain": True}),
        ("skeleton-large-v5early", {"vulnerability": (("cr", 2),), "unread": ("Fragile (Brittle)",)}),
        ("vampire-warrior", {"weaknesses": (("fire", "Fire", 3, ("burn",), "", False),), "hardened": 0}),
        (
            "king-kolbakr",
            {"weaknesses": (("silver", "silver", 2, (), "silver", True),), "defies_death": True},
        ),
        ("dremora", {"damage_reduction": 2, "unread": ()}),
        ("golden-saint", {"damage_reduction": 2}),
        ("stone-golem", {"tolerance": "homogeneous", "unnatural": True, "unread": ()}),
        ("golem-armor-swordsman-v2", {"weaknesses": (), "unread": ()}),
        ("pixie-thief", {"hard_to_kill": 2, "hard_to_subdue": 2, "left_handed": True}),
    ],
)
def test_real_injury_traits_are_read(name, expected):
    traits = real(name).traits
    assert {field: getattr(traits, field) for field in expected} == expected


def test_real_follow_ups_are_read_or_noted():
    assert [
        str(mode.damage)
        for item in real("abeil-soldier").items
        for mode in item.modes
        if mode.damage.follow_ups
    ] == ["1d+3 pi, 1 tox cyclic resistible"]
    assert (
        real("hobgoblin-v2")
        .find_mode("Large Falchion (Swing)")
        .mode.follow_up_note.startswith("Follow-Up: 1 HP")
    )


def test_few_real_characters_have_unread_traits_and_all_have_a_whole_table_of_locations():
    sheets = {path.stem: real(path.stem) for path in sorted((DATA / "actors").glob("*.json"))}
    assert [name for name, sheet in sheets.items() if sheet.traits.unread] == [
        "aasimar-warrior",
        "flame-servant-demon",
        "king-kolbakr",
        "skeleton-champion",
        "skeleton-large-v5early",
    ]
    for sheet in sheets.values():
        assert sorted(total for armor in sheet.armor for total in armor.rolls) == list(range(3, 19))
