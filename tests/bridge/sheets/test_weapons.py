from fractions import Fraction

import pytest

from sunder_bridge.sheets import make_fighter
from tests.bridge.sheets.actors import listed, row, sheet, thing, trait, weapon


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Thrusting Broadsword", "sword"),
        ("  bastard   SWORD ", "sword"),
        ("Runesword", "sword"),
        ("Cavalry Saber", "sword"),
        ("Saber", "fencing"),
        ("Short Staff", "fencing"),
        ("Sword Cane", "fencing"),
        ("Knife, Large", "knife"),
        ("Main-Gauche", "knife"),
        ("Claw Hammer", "axe"),
        ("Mace of the Sword King", "axe"),
        ("Light Club", "axe"),
        ("Hammer Smash", "axe"),
        ("Axe, Great", "two_handed_axe"),
        ("Chainsaw", "two_handed_axe"),
        ("Pollaxe", "polearm"),
        ("Monk’s Spade", "polearm"),
        ("Boar Spear", "spear"),
        ("Wizard’s Quarterstaff", "staff"),
        ("Morningstar", "flail"),
        ("Thonged Club", "flail"),
        ("Bullwhip", "whip"),
    ],
)
def test_a_name_gives_the_kind(name, kind):
    found = weapon(name)
    assert found.weapon.kind == kind
    assert "kind" not in found.guessed


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Длинный меч", "sword"), ("Удар топором", "axe"), ("Langschwert", "sword"), ("Épée", "sword")],
)
def test_a_name_in_another_language_gives_a_marked_guess(name, kind):
    found = weapon(name)
    assert (found.weapon.kind, "kind" in found.guessed) == (kind, True)


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"notes": "Fine halberd, once a king's"}, "polearm"),
        ({"mode": "Staff Swing", "damage": "2d+1 cr"}, "staff"),
        ({"parry": "10"}, "sword"),
        ({"parry": "10U"}, "axe"),
        ({"parry": "10U", "st": "13‡"}, "two_handed_axe"),
        ({"reach": "C,1"}, "knife"),
        ({"mode": "Thrust", "damage": "1d imp", "parry": "11F"}, "fencing"),
        ({"mode": "Thrust", "damage": "1d+2 imp"}, "spear"),
    ],
)
def test_a_proper_name_is_guessed_from_notes_modes_and_figures(fields, kind):
    found = weapon("Wolf's Fang", **fields)
    assert (found.weapon.kind, "kind" in found.guessed) == (kind, True)


@pytest.mark.parametrize(
    ("written", "pounds"),
    [
        (3, "3"),
        ("3", "3"),
        (" 2.5 LB. ", "2.5"),
        ("1,5", "1.5"),
        ("1,5 kg", "3.307"),
        ("1,500 kg", "3.307"),
        ("1,200 lb", "1200"),
        ("8 oz", "0.5"),
        ("2 lb 8 oz", "2.5"),
        ("1½", "1.5"),
        ("1/4 lb", "0.25"),
        ("500 г", "1.102"),
        (0.30000000000000004, "0.3"),
    ],
)
def test_weights_are_read_as_people_write_them(written, pounds):
    found = weapon("Axe", written)
    assert (found.weapon.weight, "weight" in found.guessed) == (Fraction(pounds), False)


@pytest.mark.parametrize("written", [0, "", None, "-", -3, "heavy", "3 stone", float("nan"), {"lb": 3}])
def test_a_weapon_with_no_usable_weight_gets_a_marked_one(written):
    found = weapon("Axe", written)
    assert (found.weapon.weight, "weight" in found.guessed) == (4, True)


@pytest.mark.parametrize(
    ("name", "notes", "quality"),
    [
        ("Axe", "Balanced; Fine", "fine"),
        ("Axe", "Saw-Toothed; Cheap Quality (+2 to break; bad when thrown)", "cheap"),
        ("Katana", "Very Fine Quality", "very_fine"),
        ("Axe", "Balanced, fine", "fine"),
        ("Axe", "Quality: Cheap", "cheap"),
        ("Fine Dagger", "", "fine"),
        ("Axe (very fine)", "", "very_fine"),
        ("Axe", "Fine Material; Inlay, Cheap, Minimal; Ornate +1", "good"),
        ("Axe (Fine (Materials))", "", "fine"),
        ("Axe", "Fine (Balance)", "good"),
        ("Axe", "A fine gift from her aunt", "good"),
    ],
)
def test_quality_comes_from_whole_parts_of_the_notes_or_from_the_name(name, notes, quality):
    assert weapon(name, notes=notes).weapon.quality == quality


def test_derived_figures_follow_weight_and_quality_and_are_marked():
    found = weapon("Broadsword", notes="Fine")
    assert (found.dr, found.hp, {"dr", "hp"} <= set(found.guessed), found.doubts) == (7, 13, True, ())


@pytest.mark.parametrize(
    "notes", ["DR 9; HP 30", "dr: 9, hp: 30", "DR/HP 9/30", "Fine; DR 9 HP 30", "DR9/HP30"]
)
def test_stated_figures_win_over_derived_ones(notes):
    found = weapon("Axe", notes=notes)
    assert (found.dr, found.hp, {"dr", "hp"} & set(found.guessed)) == (9, 30, set())


def test_a_hand_guards_dr_is_not_the_weapons():
    assert weapon("Cutlass", notes="Gives DR 4 to the hand").dr == 6


def test_material_comes_from_the_name_or_a_modifier_but_not_from_prose_or_plating():
    assert weapon("Large Stone Knife").material == "stone"
    assert weapon("Axe", notes="Fine; Bronze").material == "bronze"
    assert weapon("Axe", notes="Silver Coated; bound with leather and wood").material == "steel"


def test_a_wooden_sword_has_the_dr_of_wood():
    assert (weapon("Bokken").dr, weapon("Katana").dr) == (4, 6)


@pytest.mark.parametrize(
    ("written", "damage"),
    [
        ("sw+2 cut", "2d+1 cut"),
        ("thr imp", "1d imp"),
        ("Swing + 1 Cutting", "2d cut"),
        ("sw+1d-2(10) cut", "3d-3(10) cut"),
        ("2d–1 cut", "2d-1 cut"),
        ("2d-1 (2) cut", "2d-1(2) cut"),
        ("2d-1 cut (2)", "2d-1(2) cut"),
        ("1d+1(0,5) cut", "1d+1(0.5) cut"),
        ("6d×11 (2) imp", "6dx11(2) imp"),
        (["3d ctrl", "3d cut"], "3d cut"),
        ("thr+3 imp / thr-1 cut", "1d+3 imp"),
        ("1d-2 cr + Paralysis", "1d-2 cr"),
        ("1d cut [1d burn]", "1d cut"),
        ("[2d6+1 cr dkb]", "2d+1 cr dkb"),
        ("2d pi++", "2d pi++"),
        ("2к+1 реж", "2d+1 cut"),
        ("2 burn", "2 burn"),
        ("1d-1(2)! cut", "1d-1(2) cut"),
        ("1d large piercing. Reach C.", "1d pi+"),
        ("Axe (1d+3 cutting), or knife", "1d+3 cut"),
    ],
)
def test_damage_is_read_as_people_write_it(written, damage):
    assert str(weapon("Axe", damage=written).modes[0].damage) == damage


def test_damage_with_no_type_is_guessed_to_crush():
    (mode,) = weapon("Axe", damage="thr+2").modes
    assert (str(mode.damage), "damage" in mode.guessed) == ("1d+2 cr", True)


def test_an_unreadable_row_is_reported_by_name_and_the_rest_is_used():
    found = sheet(melee=[row("Axe", damage="lots"), "junk", row("Mace"), row("Garrote", damage="see B405")])
    assert [problem.name for problem in found.problems] == ["Axe (Swung)", "system.melee.00001"]
    assert [item.name for item in found.weapons] == ["Axe", "Mace", "Garrote"]


@pytest.mark.parametrize(
    ("name", "mode", "damage", "motion", "guessed"),
    [
        ("Pick", "Swung", "2d imp", "swing", False),
        ("Longsword", " Thrust - two hands", "1d+3 imp", "thrust", False),
        ("Longsword", "Thrust", "sw+1 cut", "swing", False),
        ("Blackjack", "Swung", "1d cr", "thrust", True),
        ("Pick", "", "2d imp", "swing", False),
        ("Broadsword", "", "1d+2 imp", "thrust", False),
        ("Zzyx", "", "1d+2 imp", "thrust", True),
        ("Staff", "Blunt", "1d+2 cr", "thrust", True),
        ("Staff", "Blunt", "2d+1 cr", "swing", True),
        ("Меч", "Укол", "1d+2 imp", "thrust", True),
    ],
)
def test_motion_goes_by_formula_then_name_then_dice(name, mode, damage, motion, guessed):
    (found,) = weapon(name, mode=mode, damage=damage).modes
    assert (found.motion, "motion" in found.guessed) == (motion, guessed)


def test_a_halberds_back_spike_is_swung():
    rows = [row("Halberd", "Thrust", "1d+3 imp"), row("Halberd", "Spike Thrust", "2d+3 imp")]
    assert [mode.motion for mode in sheet(melee=rows).weapons[0].modes] == ["thrust", "swing"]


@pytest.mark.parametrize(
    ("st", "read"),
    [
        ("10", (10, False)),
        (12, (12, False)),
        ("12†", (12, True)),
        ("13‡", (13, True)),
        ("8â€\xa0", (8, True)),
        ("-", (None, False)),
    ],
)
def test_strength_gives_the_minimum_and_the_hands(st, read):
    (mode,) = weapon("Spear", st=st).modes
    assert (mode.min_st, mode.two_handed) == read


@pytest.mark.parametrize(("written", "reach"), [("C", 0), ("C, 1", 1), ("1–3", 3), ("1,2*", 2), (2, 2)])
def test_reach_is_the_longest(written, reach):
    assert weapon("Spear", reach=written).weapon.reach == reach


def test_a_weapon_is_found_in_nested_and_folded_containers():
    pack = thing(
        "Pack", collapsed=listed([thing("Roll", contains=listed([thing("dagger ", 0.25, "Cheap")]))])
    )
    (found,) = sheet(melee=[row("Dagger")], carried=[pack]).weapons
    assert (found.weapon.weight, found.weapon.quality, found.id) == (Fraction(1, 4), "cheap", "id-dagger")


@pytest.mark.parametrize(
    ("attack", "equipment"),
    [
        (row("Axe"), thing("Skullsplitter", 9, originalName="Axe")),
        (row("Axe"), thing("Fine Axe", 9)),
        (row("Axe (two hands)", mode=""), thing("Axe", 9)),
        (row("Old name - Swung", fromItem="item1"), thing("Axe", 9, itemid="item1")),
    ],
)
def test_rows_find_their_equipment_when_the_names_differ(attack, equipment):
    (found,) = sheet(melee=[attack], carried=[thing("Axe Sheath", 1), equipment]).weapons
    assert found.weapon.weight == 9


def test_a_row_does_not_take_another_weapons_equipment():
    (found,) = sheet(melee=[row("Small Knife")], carried=[thing("Large Knife", 9)]).weapons
    assert "weight" in found.guessed


def test_what_is_carried_is_preferred_to_its_namesake_at_home():
    (found,) = sheet(melee=[row("Axe")], carried=[thing("Axe", 5)], other=[thing("Axe", 9, uuid="b")]).weapons
    assert found.weapon.weight == 5


def test_two_weapons_of_one_name_each_keep_their_own_rows():
    rows = [
        row("Sword"),
        row("Sword", "Thrust", "1d imp"),
        row("Sword", damage="2d+1 cut"),
        row("Sword", "Thrust", "1d+1 imp"),
    ]
    found = sheet(melee=rows, carried=[thing("Sword", uuid="a"), thing("Sword", notes="Fine", uuid="b")])
    assert [(item.id, len(item.modes)) for item in found.weapons] == [("a", 2), ("b", 2)]
    assert found.find_mode("Sword (Swung)").item.id == "a"
    assert found.find_mode("Sword (Swung)", "system.melee.00002").item.weapon.quality == "fine"


def test_equipment_without_ids_still_gets_distinct_ones():
    found = sheet(melee=[row("St. Axe")] * 2, carried=[thing("St. Axe", uuid="")] * 2)
    assert [item.id for item in found.weapons] == ["name:st_ axe", "name:st_ axe#2"]


def test_two_modes_of_one_name_are_told_apart_by_row():
    found = sheet(
        melee=[row("Spear", "Thrust", "1d+2 imp", st="9"), row("Spear", "Thrust", "1d+3 imp", st="9†")]
    )
    assert [mode.id for mode in found.weapons[0].modes] == ["Thrust", "Thrust 2"]
    assert make_fighter(found, *found.find_mode("Spear (Thrust)", "system.melee.00001")).grip == "two_hands"


def test_modes_typed_into_the_name_make_one_weapon():
    rows = [row("Broadsword (swing)", ""), row("Broadsword thrust", "", "1d+1 cr")]
    (found,) = sheet(melee=rows).weapons
    assert (found.name, [mode.motion for mode in found.modes]) == ("Broadsword", ["swing", "thrust"])


def test_a_rolls_label_finds_its_row():
    found = sheet(
        melee=[row("Axe Handle"), row("Axe [+1 luck]"), row("Knife", "")],
        ranged=[row("Knife", "", "1d imp"), row("Bow", "", "1d imp")],
    )
    assert found.find_mode("axe (swung)").mode.row_key == "system.melee.00001"
    assert found.find_mode("Axe (Swung)", row_key="system.melee.00002").mode.row_key == "system.melee.00001"
    assert found.find_mode("Kni*").item.role == "weapon"
    assert found.find_mode("Knife", ranged=True).item.missile == "thrown"
    assert found.find_mode("Bow").item.missile == "arrow"
    assert found.find_mode("Flail") is None


def test_arrows_are_bodkins_only_when_all_of_them_are():
    def missile(*ammunition):
        return (
            sheet(ranged=[row("Longbow", "", "1d+2 imp")], carried=map(thing, ammunition)).ranged[0].missile
        )

    assert (missile("Arrow, Bodkin"), missile("Arrow, Bodkin", "Arrow")) == ("bodkin", "arrow")


@pytest.mark.parametrize(
    "name",
    [
        "Natural Attacks",
        "Sharp Claws",
        "Teeth, Sharp",
        "Hammer Hand",
        "Tail Club",
        "Pike Bite",
        "Укус",
        "Zzyx",
    ],
)
def test_body_parts_never_break(name):
    found = sheet(melee=[{"name": name, "damage": "2d cut", "reach": "C", "parry": "10"}])
    assert (found.weapons, [item.breakable for item in found.natural]) == ((), [False])


def test_a_limb_is_left_for_the_rules_to_weigh():
    assert sheet(melee=[row("Punch", st="")]).natural[0].weapon.weight == 0


def test_a_blade_that_is_a_trait_is_part_of_the_body():
    found = sheet(melee=[row("Built-in Shortsword", st="")], ads=[trait("Built-in Shortsword")])
    assert [item.role for item in found.items] == ["natural"]


def test_a_monsters_weapon_needs_no_equipment():
    (found,) = sheet(melee=[{"name": "Fine Dwarven Axe", "damage": ["3d+1 cut"], "reach": "1"}]).weapons
    assert (found.weapon.kind, found.weapon.quality, found.modes[0].motion) == ("axe", "fine", "swing")
    assert found.doubts == ("weight", "min_st")
    assert found.weapon_in(found.modes[0]).min_st == 11


def test_spells_are_no_weapons_but_give_their_damage():
    found = sheet(melee=[row("Ice Dagger", "", "1d imp", st="")], spells=[{"name": "Ice Dagger"}])
    item, mode = found.find_mode("Ice Dagger")
    assert (found.weapons, item.weapon, str(mode.damage)) == ((), None, "1d imp")


def test_a_staff_stays_a_weapon_for_one_who_knows_the_staff_spell():
    assert sheet(melee=[row("Staff", damage="2d cr")], spells=[{"name": "Staff"}]).weapons
