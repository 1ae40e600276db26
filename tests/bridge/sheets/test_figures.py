"""What a row's figures say of a weapon, whatever it is called and in whatever unit it is weighed."""

from fractions import Fraction

import pytest

from sunder_bridge.sheets import DEFAULT_FORMAT, correct, read_sheet
from sunder_bridge.sheets.copying import copy_of
from tests.bridge.sheets.actors import actor, listed, row, sheet, thing, trait, weapon


def read(name, weight, st, reach, parry, *damages, corrections=(), **more):
    rows = [row(name, "", damage, st=st, reach=reach, parry=parry) for damage in damages]
    return sheet(corrections, melee=rows, carried=[thing(name, weight, **more)])


@pytest.mark.parametrize(
    ("figures", "kind"),
    [
        ((2, "8", "1", "10", "2d-1 cut"), "axe"),
        ((2, "8", "1", "10", "2d-1 cut", "1d imp"), "sword"),
        ((6, "12", "1", "10U", "2d+2 cr"), "flail"),
        ((5, "12", "1", "10U", "2d+2 cr"), "axe"),
        ((8, "13†", "1,2*", "10U", "2d+3 cr"), "flail"),
        ((12, "13‡", "1,2*", "10U", "2d+3 cr"), "two_handed_axe"),
        ((8, "11‡", "2,3*", "10U", "2d+2 cut", "1d+3 imp"), "polearm"),
        ((4, "7†", "1,2", "12", "2d+1 cr", "1d+2 cr"), "staff"),
        ((4, "7", "1,2*", "8U", "2d-3(0.5) cr"), "whip"),
        ((0.25, "5", "C", "9", "1d-1 imp"), "knife"),
        ((1, "", "C", "10", "1d cr"), "natural"),
    ],
)
def test_a_weapon_in_any_language_is_known_by_its_figures(figures, kind):
    (found,) = read("무기", *figures).weapons
    assert (found.kind, "kind" in found.guessed) == (kind, True)


@pytest.mark.parametrize(
    ("figures", "kind"),
    [
        (("Court Blade", 1.5, "5", "1", "11F", "1d+1 imp"), "fencing"),
        (("Saber", 3, "10", "1", "10", "2d cut", "1d+1 imp"), "sword"),
        (("Vibroblade", 1, "6", "C,1", "9", "3d-3(3) cut"), "knife"),
        (("Bayonet", 1, "6", "1,2*", "10", "1d+3 imp"), "spear"),
        (("Walking Stick", 4, "7†", "1,2", "12", "2d+1 cr", "1d+2 cr"), "staff"),
        (("Staff of Office", 5, "12", "1", "10U", "2d+2 cr"), "axe"),
        (("Raven Hammer", 10, "12‡", "2,3*", "10U", "2d+3 cut", "2d+3 cr"), "polearm"),
        (("Garrote", 3, "10", "1", "10", "2d+1 cr"), "axe"),
    ],
)
def test_figures_outrank_a_name_and_the_disagreement_is_reported(figures, kind):
    found = read(*figures)
    assert (found.weapons[0].kind, "kind" in found.weapons[0].guessed) == (kind, True)
    assert [problem.message.key for problem in found.problems] == ["sheet-overruled"]
    assert read(*figures, corrections=[correct(found.weapons[0], "kind", kind)]).problems == ()


def test_a_plainly_named_weapon_with_its_equipment_has_no_doubts():
    found = read("Broadsword", 3, "10", "1", "10", "2d cut", "1d+1 cr", cost=500)
    assert (found.weapons[0].doubts, found.problems) == ((), ())


@pytest.mark.parametrize(("cost", "quality"), [(200, "cheap"), (2000, "fine"), (700, "good")])
def test_a_price_suggests_a_quality_whose_word_is_not_known(cost, quality):
    (found,) = read("검", 3, "10", "1", "10", "2d cut", "1d+1 cr", cost=cost, notes="고급").weapons
    assert (found.weapon.quality, "quality" in found.guessed) == (quality, quality != "good")


@pytest.mark.parametrize(
    ("cost", "quality", "is_guess"),
    [("40", "good", False), ("800", "very_fine", True), ("16", "cheap", True), ("95", "good", True)],
)
def test_gca_drops_a_quality_but_keeps_its_price_on_the_row(cost, quality, is_guess):
    knife = row("Large Knife", damage="2d-3 cut", st="6", reach="C, 1", weight="1", cost=cost)
    (found,) = sheet(melee=[knife], carried=[thing("Large Knife", 1, "TL:0 LC:4 Dam:sw-2 cut")]).weapons
    assert (found.weapon.quality, "quality" in found.guessed) == (quality, is_guess)


def test_a_price_on_a_row_from_gcs_casts_no_doubt_on_its_quality():
    (found,) = sheet(
        melee=[row("Broadsword", weight="3 lb", cost="750")], carried=[thing("Broadsword", cost=750)]
    ).weapons
    assert "quality" not in found.guessed


def test_a_row_with_a_weapons_name_and_none_of_its_figures_is_a_guess():
    program = row("Halberd", "Attack", "", st="", reach="")
    (found,) = sheet(melee=[program], carried=[thing("Halberd", 0, "Complexity 4")]).weapons
    assert "kind" in found.guessed


@pytest.mark.parametrize("name", ["Built-in Chainsaw", "Integral Stun Baton", "Implanted Knife"])
def test_what_is_built_in_is_guessed_to_be_part_of_the_body(name):
    (found,) = sheet(melee=[row(name, "", st="")]).natural
    assert "kind" in found.guessed


def test_a_shield_is_known_by_its_page():
    (found,) = read("Kalasagan", 25, "", "1", "", "1d cr", pageref="B287").shields
    assert (found.shield.db, found.hp) == (3, 60)


def test_a_force_sword_does_not_break():
    (found,) = read("Force Sword", 2, "3", "1,2", "10", "8d(5) burn").weapons
    assert (found.kind, found.weapon.unbreakable, "unbreakable" in found.guessed) == ("sword", True, True)


@pytest.mark.parametrize(("name", "damage"), [("Stun Wand", "HT-5(2) aff"), ("Cattle Prod", "1d-3 burn")])
def test_a_powered_baton_is_a_club_of_steel(name, damage):
    found = weapon(name, damage=damage)
    assert (found.kind, found.material) == ("axe", "steel")


@pytest.mark.parametrize(("blow", "kind"), [("1d+2 cr", "two_handed_axe"), ("1d+3 imp", "spear")])
def test_a_gun_that_is_struck_with_is_shown_as_a_gun_and_leaves_no_remnant(blow, kind):
    name = "Marlow M7, .30"
    melee, shot = row(name, "", blow, st="10†"), row(name, "", "7d pi")
    found, fired = sheet(melee=[melee], ranged=[shot], carried=[thing(name, 9)]).items
    assert (found.kind, found.weapon.kind, found.weapon.missile) == ("missile_weapon", kind, True)
    assert fired.missile == "shot"


@pytest.mark.parametrize(
    ("name", "mode", "damage", "kind", "material"),
    [
        ("Rock", "", "1d cr", "object", "stone"),
        ("Flask", "Thrown", "1d burn", "object", "steel"),
        ("Longbow", "", "1d+2 imp", "missile_weapon", "wood"),
        ("Revolver", "", "2d pi", "missile_weapon", "steel"),
        ("Javelin", "", "1d+1 imp", "spear", "steel"),
    ],
)
def test_no_missile_is_shown_as_a_staff(name, mode, damage, kind, material):
    (found,) = sheet(ranged=[row(name, mode, damage)], carried=[thing(name)]).items
    assert (found.kind, found.material) == (kind, material)


def test_a_rock_in_the_hand_is_an_object_and_a_stone_axe_is_an_axe():
    assert weapon("Rock", damage="1d cr", st="").kind == "object"
    assert weapon("Stone Axe").kind == "axe"


def test_gca_writes_the_first_rows_st_on_all_so_a_modes_name_tells_the_hands():
    rows = [row("Katana", "two-handed swing", st="10†"), row("Katana", "one-handed swing", st="10†")]
    modes = sheet(melee=rows).weapons[0].modes
    assert [(mode.two_handed, mode.guessed) for mode in modes] == [(True, ()), (False, ("min_st",))]


def test_a_dagger_that_became_a_question_mark_still_means_two_hands():
    assert weapon("Spear", st="9?").modes[0].two_handed


def test_a_row_and_its_equipment_that_disagree_on_weight_are_reported():
    found = sheet(melee=[row("Axe", weight="4")], carried=[thing("Axe", 9)])
    assert (found.weapons[0].weapon.weight, found.weapons[0].doubts) == (9, ("weight",))
    assert (
        str(found.problems[0])
        == "Axe: its equipment weighs 9 lb, which is taken, but its attack row says 4 lb"
    )


def test_a_modifier_explains_why_a_gcs_row_weighs_less():
    assert sheet(melee=[row("Axe", weight="4 lb")], carried=[thing("Axe", 9, "SM+1")]).problems == ()


def lifting(basic_lift, weight, name="Broadsword", **lists):
    source = actor(melee=[row(name, weight=weight)], carried=[thing(name, weight)], **lists)
    source["system"]["liftingmoving"] = {"basiclift": basic_lift}
    return source


@pytest.mark.parametrize(
    ("basic_lift", "weight", "lists"),
    [
        ("15.4", 1.361, {}),
        ("17", 1.5, {}),
        ("15 kg", 1.36, {}),
        ("23", 1.361, {"ads": [trait("Lifting ST 3")]}),
        ("15", "3 lb", {}),
        ("34", 3, {}),
        ("34 lb", 3, {}),
        ("", 3, {}),
    ],
)
def test_basic_lift_tells_the_unit_of_a_bare_weight(basic_lift, weight, lists):
    found = read_sheet(DEFAULT_FORMAT.pick(lifting(basic_lift, weight, **lists)))
    assert (found.weapons[0].weapon.weight, found.weapons[0].doubts, found.problems) == (3, (), ())


def test_a_converted_weight_that_nothing_confirms_is_a_guess():
    (found,) = read_sheet(lifting("15", 2)).weapons
    assert (found.weapon.weight, found.doubts) == (Fraction("4.41"), ("weight",))


@pytest.mark.parametrize(("written", "pounds"), [(1.361, 3), (1.5, 1.5)])
def test_kilograms_on_a_sheet_in_pounds_are_pointed_out(written, pounds):
    found = read_sheet(lifting("34", written))
    assert (found.weapons[0].weapon.weight, found.weapons[0].doubts) == (pounds, ("weight",))
    assert [problem.message.key for problem in found.problems] == ["sheet-kilograms"]


@pytest.mark.parametrize(("givers", "takers"), [(("15", 1.361), ("34", 4)), (("34", 3), ("15", 1.814))])
def test_a_looted_weapon_keeps_its_weight_between_units(givers, takers):
    giver, taker = lifting(*givers), lifting(*takers, name="Axe")
    taker["system"]["melee"] = listed([])
    copy = copy_of(read_sheet(giver).weapons[0], read_sheet(giver), read_sheet(taker), "copy")
    for change in DEFAULT_FORMAT.copied_rows(giver, copy):
        DEFAULT_FORMAT.change_row(taker, change)
    assert read_sheet(taker).item("copy").weapon.weight == 3
