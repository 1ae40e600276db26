"""Rows that people type by hand, in forms that no importer writes."""

import pytest

from tests.bridge.sheets.actors import layers, listed, place, row, sheet, thing, trait, weapon


@pytest.mark.parametrize(
    "written",
    [
        *("2d+1, cut", "sw+2/cut", "2d+1 (cut)", "cut 2d+1", "sw+2 (2d+1) cut", "2d+1 (sw+2) cut"),
        *("2d+1 cut*", "2d+1 cut†", "2d+1 slashing", "2d+1\u200b cut", "2d+1 cut/imp", {"0": "2d+1 cut"}),
    ],
)
def test_damage_keeps_its_type_wherever_that_is_put(written):
    assert str(weapon("Broadsword", damage=written).modes[0].damage) == "2d+1 cut"


@pytest.mark.parametrize(("damage", "motion"), [("1d+2 cut", "swing"), ("1d-2 cut", "thrust")])
def test_an_unnamed_cut_is_a_swing_unless_it_is_weaker_than_a_thrust(damage, motion):
    assert weapon("Broadsword", mode="", damage=damage).modes[0].motion == motion


@pytest.mark.parametrize(
    ("written", "pounds"),
    [("~5 lb", 5), ("5lb each", 5), ("2 lb, 8 oz", 2.5), ("1 200 lb", 1200), ("1 oz", 0.0625), ([5], 5)],
)
def test_a_weight_is_read_through_what_surrounds_it(written, pounds):
    assert weapon("Broadsword", written).weapon.weight == pounds


def test_an_object_in_place_of_a_figure_is_reported():
    found = sheet(melee=[row("Axe")], carried=[thing("Axe", {"lb": 3})], hitlocations=[place(dr={"all": 4})])
    assert [str(problem) for problem in found.problems] == [
        "Axe: cannot read {'lb': 3} as a weight",
        "Torso: cannot read {'all': 4} as DR",
    ]


@pytest.mark.parametrize("written", ["†12", "ST 12†", "12✝", "12t", "12 (2H)", "12 two-handed"])
def test_two_hands_are_marked_in_many_ways(written):
    (mode,) = weapon("Broadsword", st=written).modes
    assert (mode.min_st, mode.two_handed) == (12, True)


@pytest.mark.parametrize(
    ("notes", "quality"),
    [
        ("Fine and balanced", "fine"),
        ("Quality (Fine)", "fine"),
        ("Weapon quality: fine", "fine"),
        ("Fine: +1 damage", "fine"),
        ("Cheap - breaks easily", "cheap"),
        ("Fine, Very", "very_fine"),
        ("Fine; Very Fine", "very_fine"),
        ("Scabbard (fine)", "good"),
    ],
)
def test_a_quality_may_have_a_remark_beside_it(notes, quality):
    assert weapon("Broadsword", notes=notes).weapon.quality == quality


@pytest.mark.parametrize(("attack", "equipment"), [("Dagger", "Daggers"), ("Knife", "Throwing Knives x3")])
def test_a_row_finds_equipment_named_in_the_plural(attack, equipment):
    (found,) = sheet(melee=[row(attack)], carried=[thing(equipment, 0.25)]).weapons
    assert found.weapon.weight == 0.25


def test_claws_that_are_like_daggers_are_claws():
    assert sheet(melee=[row("Claws like daggers", st="")]).weapons == ()


@pytest.mark.parametrize(("name", "db"), [("Shield DB3", 3), ("Towershield", 3), ("Shield of the Great", 2)])
def test_a_shields_db_comes_from_its_name_but_not_its_title(name, db):
    assert sheet(carried=[thing(name, 12)]).shields[0].shield.db == db


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("Leather armor and boots", "leather"),
        ("Leather Armor (no helmet)", "leather"),
        ("Studded Leather", "leather"),
        ("Padded Cloth", "fibrous"),
        ("Chainmail with belt", "mail"),
        ("Mail Hauberk, long sleeves", "mail"),
        ("Mail and Plates", "mail"),
        ("Elven Chain", "mail"),
        ("Iron Chain Armour", "mail"),
        ("Leather Breast Plate", "leather"),
        ("Scale, Leather", "leather"),
        ("Leather Corset", "leather"),
        ("Leather and Mail Armor", "mail"),
        ("Yushman", "mail"),
        ("Plate Armor of Piercing", "plate"),
    ],
)
def test_extras_in_a_name_do_not_hide_the_armor(name, family):
    found = sheet(carried=[thing(name)], hitlocations=[place(dr=7)])
    assert layers(found) == [(family, 7)]
    assert "family" not in found.armor_at("torso").guessed


@pytest.mark.parametrize("baggage", ["Horn", "Horn of Plenty", "Dragon Scale", "Plate", "Plate Armor"])
def test_baggage_does_not_displace_the_armor_that_explains_the_dr(baggage):
    carried = [thing("Pack", contains=listed([thing(baggage)])), thing("Cloth Armor")]
    assert layers(sheet(carried=carried, hitlocations=[place(dr=1)])) == [("fibrous", 1)]


@pytest.mark.parametrize(
    ("notes", "family"),
    [
        ("Wears a rusty mail shirt (DR 4/2*).", "mail"),
        ("<p>Equipment: broadsword, plate armor, medium shield</p>", "plate"),
        ("A brute clad in stinking leather armor and a helmet.", "leather"),
        ("Its claws tear through plate armor.", "natural"),
        ("Scales as hard as plate mail.", "natural"),
        ("Wears a suit of plate", "plate"),
        ("Never wears mail.", "natural"),
        ("Treasure: fur, horn, scales", "natural"),
    ],
)
def test_a_stat_blocks_armor_is_guessed_from_its_notes(notes, family):
    found = sheet(notes=[{"notes": notes}], hitlocations=[place()])
    assert layers(found) == [(family, 4)]
    assert {"family", "natural"} & set(found.armor_at("torso").guessed)


def test_armor_in_the_notes_takes_only_what_the_hide_leaves():
    found = sheet(
        notes=[{"notes": "Mail shirt"}], ads=[trait("Damage Resistance 1")], hitlocations=[place(dr=5)]
    )
    assert layers(found) == [("mail", 4), ("natural", 1)]


def test_dr_against_crushing_may_be_a_remark():
    found = sheet(carried=[thing("Mail Shirt")], hitlocations=[place(dr="4 (2 vs. crushing)")])
    assert found.layers("torso")[0].dr_crushing == 2


def test_the_chest_stands_for_a_torso_that_is_in_parts():
    assert sheet(hitlocations=[place("Abdomen", 2), place("Chest", 5)]).armor_at("torso").dr == 5
