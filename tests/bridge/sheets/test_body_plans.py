"""Hit locations are known by their rolls and penalties, in any language."""

import pytest

from sunder_bridge.sheets import Correction, find_place
from sunder_bridge.sheets.game_aid.locations import HUMANOID
from tests.bridge.sheets.actors import layers, place, sheet, trait

PARTS = [
    "eye",
    "skull",
    "face",
    "leg",
    "arm",
    "torso",
    "groin",
    "arm",
    "leg",
    "hand",
    "foot",
    "neck",
    "vitals",
]


def nameless(figures, dr=3):
    return [
        place(f"부위{'가' * at}", dr, penalty=penalty, roll=roll)
        for at, (penalty, roll) in enumerate(figures)
    ]


def test_a_humanoids_table_is_known_with_its_sides():
    found = sheet(ads=[trait("DR 3")], hitlocations=nameless(row[1:] for row in HUMANOID))
    assert [armor.location for armor in found.armor] == PARTS
    # It is where a tailed humanoid has his tail.
    assert [armor.location for armor in found.armor if "location" in armor.guessed] == ["groin"]
    assert find_place(found, "Left Arm").armor.rolls == (12,)


def test_another_body_plan_is_told_from_the_whole_table():
    centaur = [
        (-7, "3-4"),
        (-5, "5"),
        (-5, "6"),
        (-2, "7-8"),
        (0, "9-11"),
        (-3, "12"),
        (-2, "15-16"),
        (-4, "17-18"),
    ]
    found = sheet(hitlocations=nameless(centaur))
    assert [armor.location for armor in found.armor][:7] == [
        "skull",
        "neck",
        "face",
        "leg",
        "torso",
        "groin",
        "arm",
    ]


def test_what_two_plans_would_name_differently_is_a_guess():
    beast = [(-5, "6"), (-2, "7-8"), (0, "9-11"), (-3, "12"), (-4, "15-16"), (-3, "17-18")]
    found = sheet(hitlocations=nameless(beast))
    assert [(armor.location, armor.appendage) for armor in found.armor][-2:] == [
        ("foot", False),
        ("foot", True),
    ]
    assert [armor.rolls for armor in found.armor if "location" in armor.guessed] == [(7, 8)]


def test_a_table_of_ones_own_is_guessed_from_its_penalties():
    found = sheet(hitlocations=nameless([(-9, "-"), (-7, "3"), (0, "4-15"), (-2, "16-18")]))
    assert [(armor.location, "location" in armor.guessed) for armor in found.armor] == [
        ("eye", True),
        ("skull", True),
        ("torso", True),
        ("arm", True),
    ]


@pytest.mark.parametrize(("where", "location"), [("Arm", "arm"), ("Рука", "hand")])
def test_a_name_that_disagrees_with_its_roll_is_marked_and_reported_until_it_is_corrected(where, location):
    rows = [place(penalty=0, roll="9-10"), place(where, penalty=-4, roll="15")]
    found = sheet(hitlocations=rows)
    odd = found.armor[1]
    assert (odd.location, "location" in odd.guessed) == (location, True)
    assert [(each.name, each.message.key) for each in found.problems] == [(where, "armor-location_differs")]
    assert sheet([Correction(item=odd.id, field="location", value="hand")], hitlocations=rows).problems == ()


@pytest.mark.parametrize("own_name", ["Tronco", "몸통", "Chest"])
def test_the_empty_torso_that_the_importer_adds_does_not_hide_the_real_one(own_name):
    rows = [place(where, 0, penalty=penalty, roll=roll) for where, penalty, roll in HUMANOID]
    found = sheet(hitlocations=[*rows, place(own_name, 5, penalty="0", roll="9-10")])
    assert (layers(found), layers(found, "vitals"), layers(found, "arm")) == (
        [("natural", 5)],
        [("natural", 5)],
        [],
    )
    assert [armor.where for armor in found.armor if 9 in armor.rolls] == [own_name]
