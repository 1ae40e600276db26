import pytest

from sunder_bridge.sheets import make_fighter, read_sheet
from tests.bridge.sheets.actors import actor, layers, place, sheet, thing, trait


def wearing(name, notes="", dr=4, **more):
    return sheet(carried=[thing(name, 20, notes)], hitlocations=[place(dr=dr, **more)])


@pytest.mark.parametrize(
    ("name", "family"),
    [
        ("Mail, Fine Torso Armor", "mail"),
        ("Chainmail", "mail"),
        ("Segmented Plate, Heavy Torso Armor", "mail"),
        ("Jack of Plates", "mail"),
        ("Coat of Plates", "mail"),
        ("Steel Scale Armor", "mail"),
        ("Lorica Segmentata", "mail"),
        ("Plate, Heavy", "plate"),
        ("Plate Mail", "plate"),
        ("Bronze Corselet", "plate"),
        ("Leather Cuirass", "leather"),
        ("Studded Leather Armor", "leather"),
        ("Gambeson", "fibrous"),
        ("Layered Cloth, Light Torso Armor", "fibrous"),
    ],
)
def test_a_name_gives_the_family(name, family):
    found = wearing(name)
    assert (layers(found), "family" in found.armor[0].guessed) == ([(family, 4)], False)


@pytest.mark.parametrize(
    ("name", "dr", "family"),
    [
        ("Daedric Torso Armor", 9, "plate"),
        ("Heavy Cloth or Leather Suit", 2, "leather"),
        ("Кольчуга", 7, "mail"),
        ("Zzyx", 4, "mail"),
    ],
)
def test_an_unclear_name_gives_a_marked_guess(name, dr, family):
    found = wearing(name, dr=dr)
    assert (layers(found), "family" in found.armor[0].guessed) == ([(family, dr)], True)


def test_each_piece_covers_its_own_locations():
    names = (
        "Plate, Light Pot Helm, Padded",
        "Gauntlets,Light Mail ",
        "Brigandine Sleeves",
        "Cloth Armor",
        "Boots",
    )
    wheres = ("Skull", "Hand", "Right Arm", "Torso", "Foot")
    found = sheet(carried=map(thing, names), hitlocations=map(place, wheres))
    assert [armor.layers[0].name for armor in found.armor] == [name.strip() for name in names]
    assert layers(found, "skull") == [("plate", 2), ("natural", 2)]


def test_notes_can_list_the_locations():
    carried = [thing("Scale, Medium", notes="DR 4; Thighs"), thing("Plate, Heavy", notes="Chest; Arms")]
    found = sheet(carried=carried, hitlocations=[place(dr=9), place("Left Leg")])
    assert (layers(found), layers(found, "leg")) == ([("plate", 9)], [("mail", 4)])


def test_things_that_only_sound_like_armor_are_not_worn():
    names = (
        "Leather Pouch",
        "Dinner Plate",
        "Chest, Wooden",
        "Armor Repair Kit",
        "Body Shield",
        "Mail Shirt",
    )
    assert layers(sheet(carried=map(thing, names), hitlocations=[place(dr=6)])) == [("mail", 6)]


def test_armor_that_is_not_equipped_yields_to_armor_that_is():
    carried = [thing("Plate Armor", equipped=None), thing("Leather Armor")]
    assert layers(sheet(carried=carried, hitlocations=[place(dr=2)])) == [("leather", 2)]


def test_layers_share_the_dr_and_natural_dr_is_told_apart():
    found = sheet(
        carried=[thing("Gambeson"), thing("Mail Shirt")],
        ads=[trait("Damage Resistance 2", "Tough Skin"), trait("Damage Resistance 9", "Limited (Fire)")],
        hitlocations=[place(dr=7)],
    )
    assert layers(found) == [("mail", 4), ("fibrous", 1), ("natural", 2)]
    assert found.layers("torso")[-1].flexible


def test_partial_natural_dr_stays_where_it_is():
    found = sheet(
        carried=[thing("Mail Hauberk")],
        ads=[trait("Damage Resistance 3", "Partial (Torso)")],
        hitlocations=[place(dr=7), place("Left Arm", 4)],
    )
    assert (layers(found), layers(found, "arm")) == ([("mail", 4), ("natural", 3)], [("mail", 4)])


def test_a_trait_that_is_switched_off_does_not_swallow_the_armor():
    found = sheet(
        carried=[thing("Leather Jacket")],
        ads=[trait("Damage Resistance 4")],
        hitlocations=[place(dr=1), place("Face", 0)],
    )
    assert layers(found) == [("leather", 1)]


def test_a_monsters_dr_is_guessed_to_be_its_own():
    found = sheet(hitlocations=[place(dr="6")])
    assert (layers(found), found.armor[0].guessed) == ([("natural", 6)], ("natural", "flexible"))


@pytest.mark.parametrize(
    "written",
    [
        {"split": {"cr": 2, "undefined": 9}},
        {"dr": "4/2*"},
        {"notes": "Flexible; -2 DR vs. crushing."},
        {"notes": "2 DR versus crushing"},
        {"notes": "Split DR: DR2 against crushing attacks"},
        {"notes": "DR 4/2*"},
    ],
)
def test_split_dr_is_read_wherever_it_is_written(written):
    (layer,) = wearing("Mail Shirt", **written).layers("torso")
    assert (layer.dr, layer.dr_crushing, layer.flexible) == (4, 2, True)


def test_a_split_in_both_the_note_and_the_location_counts_once():
    (layer,) = wearing("Mail Shirt", "-2 DR vs. crushing", split={"cr": 2}).layers("torso")
    assert layer.dr_crushing == 2


def test_dr_against_other_types_reaches_the_fighter():
    found = wearing("Ballistic Vest", "DR+8 vs. piercing and cutting")
    assert [make_fighter(found, damage_type=kind).armor[0].dr for kind in ("pi+", "cut", "imp")] == [
        12,
        12,
        4,
    ]


def test_flexibility_is_stated_or_follows_from_the_material_or_is_a_guess():
    def read(name, notes=""):
        (armor,) = wearing(name, notes).armor
        return armor.layers[0].flexible, "flexible" in armor.guessed

    assert read("Scale Armor", "Flexible, concealable") == (True, False)
    assert read("Mail Shirt") == (True, False)
    assert read("Scale Armor") == (False, False)
    assert read("Studded Leather") == (True, True)
    assert read("Mail Shirt", "Not flexible") == (False, False)


def test_gca_names_the_armor_on_the_location():
    found = sheet(hitlocations=[place(dr="2 + 3", equipment="Steel Corselet")])
    assert layers(found) == [("plate", 5)]


@pytest.mark.parametrize(
    ("where", "location"),
    [
        ("Right Arm", "arm"),
        ("Eyes", "eye"),
        ("Hind Leg*", "leg"),
        ("Foreleg", "leg"),
        ("Wing", "arm"),
        ("Fin", "hand"),
        ("Brain", "skull"),
        ("Левая нога", "leg"),
        ("Schädel", "skull"),
    ],
)
def test_the_sheets_locations_map_to_the_rules(where, location):
    assert sheet(hitlocations=[place(where)]).armor_at(where).location == location


def test_a_body_without_a_part_lends_another_parts_armor():
    found = sheet(hitlocations=[place("Ooze", 3)])
    assert (layers(found, "vitals"), "location" in found.armor[0].guessed) == ([("natural", 3)], True)


def test_unreadable_dr_is_reported_by_location():
    assert [problem.name for problem in sheet(hitlocations=[place(dr="thick")]).problems] == ["Torso"]


def test_an_export_gains_the_dr_of_its_foundry_items_only_once():
    def item(bonuses, equipped=True):
        return {"type": "equipment", "system": {"bonuses": bonuses, "equipped": equipped, "carried": True}}

    export = actor(hitlocations=[place(dr=0), place("Left Arm", 0)])
    export["items"] = [
        item("DR +2 *torso\nST+1"),
        item('DR+1 "Left Arm" Torso'),
        item("DR +9", equipped=False),
    ]
    found = read_sheet(export)
    assert ([armor.dr for armor in found.armor], found.st) == ([3, 1], 14)
    export["system"]["defenses"] = {}
    assert [armor.dr for armor in read_sheet(export).armor] == [0, 0]


@pytest.mark.parametrize(
    ("written", "is_reported"), [("n/a", True), ("Var.", True), ("-", False), ("none", False)]
)
def test_a_dr_that_may_stand_for_any_figure_is_reported(written, is_reported):
    found = sheet(hitlocations=[place("Torso", written)])
    torso = found.armor_at("torso")
    assert (torso.dr, "dr" in torso.guessed, bool(found.problems)) == (0, is_reported, is_reported)
