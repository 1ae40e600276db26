import pytest

from sunder_bridge.protocol.events import DamageRoll
from sunder_bridge.sheets.rolls import damage_kind
from tests.bridge.sheets.actors import row, sheet, thing, trait, weapon


def mode(damage="1d cut", notes=""):
    return sheet(melee=[row("Sword", damage=damage, notes=notes)]).weapons[0].modes[0]


def skills(levels):
    return [{"name": name, "import": level} for name, level in levels.items()]


@pytest.mark.parametrize(
    ("written", "damage"),
    [
        ("1d cut, 2 burn", "1d cut, 2 burn"),
        ("sw+1 cut + 1d burn", "2d cut, 1d burn"),
        ("SW + 1 CUT+1D–1 BURN", "2d cut, 1d-1 burn"),
        ("2d pi+ + 1d tox", "2d pi+, 1d tox"),
        ("2d(2) imp plus 1 point toxic", "2d(2) imp, 1 tox"),
        ("1d imp follow-up 1d tox", "1d imp, 1d tox"),
        ("1d imp + Follow–Up: 2d tox", "1d imp, 2d tox"),
        ("1d imp (followup 1d tox)", "1d imp, 1d tox"),
        ("1d imp; 1d tox (follow-up)", "1d imp, 1d tox"),
        ("1d cr, linked 1d burn", "1d cr, 1d burn linked"),
        ("1d cr + 1d burn linked", "1d cr, 1d burn linked"),
        ("1d cut, 2 burn, 1 fat", "1d cut, 2 burn, 1 fat"),
        ("1d реж, 2 обж", "1d cut, 2 burn"),
        ("2d cut or 1d imp", "2d cut"),
        ("thr+3 imp / thr-1 cut", "1d+3 imp"),
        ("sw+1 cut, thr+1 cr", "2d cut"),
        ("2d cut, 1d+2 imp", "2d cut"),
        ("3d cr ex [1d cut]", "3d cr ex"),
        ("3d cr dkb nw", "3d cr dkb nw"),
        ("3d cr, dkb", "3d cr dkb"),
        ("3d cr (dkb)", "3d cr dkb"),
        ("2d kb", "2d kb"),
        ("2d dmg", "2d dmg"),
        ("2 injury", "2 injury"),
        ("2d+1 cut (+2 per die)", "2d+5 cut"),
        ("sw (+1/die) cut", "2d+1 cut"),
        ("1d-4 imp (may stick)", "1d-4 imp"),
        ("1d-1 cr +1d/point", "1d-1 cr"),
        ("2d burn sur.", "2d burn sur"),
        ("2d cutting damage", "2d cut"),
    ],
)
def test_a_rows_damage_keeps_its_follow_ups_and_only_real_words(written, damage):
    assert (str(mode(written).damage), mode(written).follow_up_note) == (damage, "")


@pytest.mark.parametrize(
    ("written", "notes", "damage", "note"),
    [
        ("1d cr + Paralysis", "", "1d cr", "Paralysis"),
        ("1d cut", "Follow-Up: 1 HP of bleeding. Heavy.", "1d cut", "Follow-Up: 1 HP of bleeding"),
        ("1d cut", "Fine; Follow-up: 1d+1 toxic damage from venom", "1d cut, 1d+1 tox", ""),
        ("1d cut", "<p><b>Follow-Up,</b> 2&nbsp;burn</p>", "1d cut, 2 burn", ""),
        ("1d cut", "Linked: 1d burn", "1d cut, 1d burn linked", ""),
        ("1d cut, 2 burn", "Follow-up 2 burn", "1d cut, 2 burn", ""),
        ("1d cut", "Linked to its owner; no follow-up", "1d cut", ""),
    ],
)
def test_a_follow_up_in_the_notes_is_read_or_else_noted(written, notes, damage, note):
    found = mode(written, notes)
    assert (str(found.damage), found.follow_up_note) == (damage, note)


@pytest.mark.parametrize(
    ("name", "notes", "damage", "note"),
    [
        (
            "Innate Attack (Toxic) 1 point",
            "Cyclic; Follow-Up, Fangs; Resistible, HT",
            "1d imp, 1 tox cyclic resistible",
            "",
        ),
        ("Toxic Attack 2d-1 (Follow-Up, Teeth, +0%) [8]", "", "1d imp, 2d-1 tox", ""),
        ("Innate Attack (Burn) 2", "Follow-Up (Bite)", "1d imp, 2d burn", ""),
        ("Affliction 1", "Paralysis; Follow-Up, Bite", "1d imp", "Affliction 1"),
        ("Toxic Attack 2d", "Follow-Up, Claws", "1d imp", ""),
    ],
)
def test_a_trait_gives_its_follow_up_to_the_row_that_it_names(name, notes, damage, note):
    found = sheet(ads=[trait(name, notes)], melee=[row("Fangs", "Bite", "1d imp"), row("Kick", "", "1d cr")])
    bite, kick = (item.modes[0] for item in found.natural)
    assert (str(bite.damage), bite.follow_up_note, str(kick.damage)) == (damage, note, "1d cr")


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"damage_type": "fat"}, "fat"),
        ({"damage_type": "cr", "word": "ex [2d]"}, "cr ex"),
        ({"damage_type": "cr", "word": "dkb nw"}, "cr dkb nw"),
        ({"damage_type": "pi", "count": 2, "totals": [4, 5]}, "pi"),
        ({"damage_type": "pi", "count": 2}, None),
        ({"damage_type": "pi", "count": 101, "totals": [4] * 101}, None),
        ({"damage_type": "ctrl", "tracker": True, "divisor": 2}, "(2) dmg"),
        ({"damage_type": "ctrl"}, None),
        ({"damage_type": "реж"}, "cut"),
        ({"damage_type": "пб++"}, "pi++"),
        ({"damage_type": "brûl"}, "burn"),
        ({"damage_type": "perf+"}, "pi+"),
        ({"damage_type": "pa-"}, "pi-"),
        ({"damage_type": "perf"}, "imp"),
    ],
)
def test_a_damage_roll_has_a_kind_if_all_of_it_can_be_read(fields, kind):
    assert damage_kind(DamageRoll(kind="damage", formula="1d", total=4, **fields)) == kind


def test_perf_is_piercing_to_a_french_roller():
    assert damage_kind(DamageRoll(kind="damage", formula="thr", total=4, damage_type="perf"), "fr") == "pi"


@pytest.mark.parametrize(
    ("name", "usage", "limb"),
    [
        ("Natural Attacks", "Punch", "hand"),
        ("Sharp Claws", "Slash", "hand"),
        ("Sharp Claws", "Kick", "foot"),
        ("Teeth, Sharp", "", "face"),
        ("Head Butt", "", "skull"),
        ("Horns", "Gore", "skull"),
        ("Elbow Strike", "", "arm"),
        ("Knee Strike", "", "leg"),
        ("Brawling", "", "hand"),
        ("Natural Attacks", "Укус", "face"),
        ("Natural Attacks", "Slam", None),
        ("Natural Attacks", "Leg Grapple", None),
        ("Striker (Tail)", "", None),
        ("Claw Hammer", "Swung", None),
    ],
)
def test_an_unarmed_blow_has_the_limb_that_strikes(name, usage, limb):
    assert sheet(melee=[row(name, usage, "1d cr", st="", reach="C")]).items[0].modes[0].limb == limb


@pytest.mark.parametrize(
    ("name", "level", "known", "martial_art"),
    [
        ("Karate Punch", 12, {}, True),
        ("Judo Throw", 12, {}, True),
        ("Punch", 14, {"Karate": 14, "Brawling": 12}, True),
        ("Kick", 12, {"Karate": 14, "Brawling": 12}, True),
        ("Punch", 15, {"Karate": 13, "Brawling": 15}, False),
        ("Brawling Punch", 14, {"Karate": 14, "Brawling": 14}, False),
        ("Bite", 14, {"Karate": 14}, False),
    ],
)
def test_a_blow_is_a_martial_art_by_its_name_or_its_level(name, level, known, martial_art):
    found = sheet(melee=[row(name, "", "1d cr", st="", reach="C", **{"import": level})], skills=skills(known))
    assert found.items[0].modes[0].martial_art is martial_art


@pytest.mark.parametrize(
    ("name", "notes", "unbreakable"),
    [
        ("Unbreakable Sword", "", True),
        ("Sword", "Fine; Shatterproof", True),
        ("Sword", "<p>Puissance +1, <b>INDESTRUCTIBLE</b>.</p>", True),
        ("Sword", "It can’t be broken.", True),
        ("Sword", "Nearly unbreakable", False),
        ("Sword", "Not indestructible", False),
        ("Sword of the Unbreakable Oath", "", False),
    ],
)
def test_gear_is_unbreakable_if_it_plainly_says_so(name, notes, unbreakable):
    assert weapon(name, notes=notes).weapon.unbreakable is unbreakable


def test_a_shield_can_be_unbreakable():
    assert sheet(carried=[thing("Medium Shield", 15, "Unbreakable")]).shields[0].shield.unbreakable


@pytest.mark.parametrize(
    ("name", "known", "remnant", "level"),
    [
        ("Broadsword", {"Broadsword": 15}, "half blade", None),
        ("Spear", {"Spear": 15}, "quarterstaff", 13),
        ("Spear", {"Spear": 15, "Staff": 14}, "quarterstaff", 14),
        ("Spear", {"Spear": 15}, "baton", 7),
        ("Halberd", {"Polearm": 15}, "long pole", 11),
        ("Axe", {"Axe/Mace": 15, "Shortsword": 12}, "light club", 10),
        ("Rapier", {"Rapier": 15}, "smallsword", 12),
        ("Smallsword", {"Smallsword": 15}, "dagger", 8),
        ("Light Club", {"Broadsword": 15}, "light club", None),
    ],
)
def test_a_remnant_is_used_with_its_own_skill_or_the_best_default(name, known, remnant, level):
    found = sheet(melee=[row(name, **{"import": 15})], carried=[thing(name)], skills=skills(known))
    assert found.level_with(remnant, found.weapons[0]) == level
