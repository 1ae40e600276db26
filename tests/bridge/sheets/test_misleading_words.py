"""Names and notes whose words do not mean what they usually do."""

import pytest

from sunder_bridge.sheets import read_sheet
from tests.bridge.sheets.actors import actor, line, mook, row, sheet, thing, trait, weapon


@pytest.mark.parametrize(
    ("name", "material", "is_guess"),
    [
        ("Stone Giant Sword", "steel", True),
        ("Bone Splitter Axe", "steel", True),
        ("Silver-Hilted Rapier", "steel", True),
        ("Sword of the Silver Moon", "steel", True),
        ("Sword with Silver Hilt", "steel", True),
        ("Iron Wood Staff", "wood", False),
        ("Stone Axe", "stone", False),
        ("Flint-Tipped Spear", "stone", False),
        ("Silver Throwing Knife", "silver", False),
        ("Broadsword, Bronze", "bronze", False),
        ("Sword of Bronze", "bronze", False),
    ],
)
def test_a_material_counts_only_where_it_describes_the_item(name, material, is_guess):
    found = weapon(name)
    assert (found.material, "material" in found.guessed) == (material, is_guess)


@pytest.mark.parametrize(
    ("name", "quality", "is_guess"),
    [
        ("Broadsword (Fine Balance)", "good", False),
        ("Fine-Toothed Sword", "good", False),
        ("Sword of Fine Dining", "good", False),
        ("Cheap Shot Mace", "cheap", True),
        ("Fine Toledo Sword", "fine", True),
        ("Fine Balanced Thrusting Broadsword", "fine", False),
        ("Cheap Two-Handed Sword", "cheap", False),
        ("Broadsword (Fine, Very)", "very_fine", False),
    ],
)
def test_a_quality_is_certain_only_where_it_describes_the_item(name, quality, is_guess):
    found = weapon(name)
    assert (found.weapon.quality, "quality" in found.guessed) == (quality, is_guess)


def test_an_unbreakable_vow_can_break():
    vow = weapon("Unbreakable Vow (Sword)")
    assert (vow.weapon.unbreakable, "unbreakable" in vow.guessed) == (False, True)
    assert weapon("Unbreakable Sword").weapon.unbreakable


@pytest.mark.parametrize(
    ("name", "pounds", "figures", "kind"),
    [
        ("Flame Tongue", 3, {"st": ""}, "sword"),
        ("Fist of Kord", 3, {"st": "", "damage": "2d cr"}, "axe"),
        ("Axe", 10, {"st": "13‡", "reach": "2,3*"}, "polearm"),
        ("Knife", 7, {"st": "12†", "reach": "1,2", "damage": "3d+2 cut"}, "sword"),
    ],
)
def test_figures_outrank_a_name_and_the_disagreement_is_listed(name, pounds, figures, kind):
    found = sheet(melee=[row(name, "", parry="9", **figures)], carried=[thing(name, pounds)])
    assert (found.weapons[0].weapon.kind, "kind" in found.weapons[0].guessed) == (kind, True)
    assert [problem.message.key for problem in found.problems] == ["sheet-overruled"]


def test_a_weapon_named_for_a_body_part_is_one_or_is_a_guess():
    found = mook(line("Proboscis Spear", "1d imp"), line("Tusk Spear", "1d imp"))
    assert [(item.name, "kind" in item.guessed) for item in (*found.natural, *found.weapons)] == [
        ("Proboscis Spear", True),
        ("Tusk Spear", True),
    ]


@pytest.mark.parametrize(("lift", "problems"), [("39", []), ("40", ["weight-pounds"])])
def test_a_stale_basic_lift_does_not_double_a_standard_weight(lift, problems):
    made = actor([thing("Maul", 12)], melee=[row("Maul", damage="3d cr", st="13‡")])
    made["system"]["attributes"]["ST"]["import"] = 20
    made["system"]["liftingmoving"] = {"basiclift": lift}
    found = read_sheet(made)
    assert (found.weapons[0].weapon.weight, [each.message.key for each in found.problems]) == (12, problems)


def test_a_heavy_cloak_in_the_notes_is_heavy():
    (cloak,) = mook(line("Rapier", "1d imp"), notes="Fights with a heavy cloak.", block=10).shields
    assert (cloak.name, cloak.shield.db, cloak.shield.weight, "db" in cloak.guessed) == ("Cloak", 2, 5, True)


def test_each_half_of_a_sentence_may_give_a_quality():
    found = mook(
        line("Axe", "2d cut"), line("Spear", "1d imp"), notes="The axe is cheap, but the spear is fine."
    )
    assert [item.weapon.quality for item in found.weapons] == ["cheap", "fine"]


@pytest.mark.parametrize(
    ("name", "notes", "level"),
    [("", "Level 3", 3), ("", "3 levels", 3), ("", "Level: 3", 3), (" III", "", 3), ("", "Since age 30", 1)],
)
def test_a_level_is_read_from_the_notes_or_a_numeral(name, notes, level):
    assert sheet(ads=[trait(f"Hard to Kill{name}", notes)]).traits.hard_to_kill == level


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("Injury Tolerance (Diffuse)", "Only in mist form"),
        ("High Pain Threshold", "Only while berserk"),
        ("Hard to Kill 2 (Night only)", ""),
        ("Immunity to Pain", ""),
    ],
)
def test_a_trait_that_holds_only_sometimes_or_has_no_rule_is_listed_and_not_applied(name, notes):
    found = sheet(ads=[trait(name, notes)]).traits
    assert (found._replace(unread=()), len(found.unread)) == (sheet().traits, 1)


@pytest.mark.parametrize("notes", ["Never suffer shock penalties when injured", "When hurt, he laughs"])
def test_prose_about_a_trait_is_no_condition(notes):
    assert sheet(ads=[trait("High Pain Threshold", notes)]).traits.pain_threshold == "high"
