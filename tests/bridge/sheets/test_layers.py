"""How a location's DR is shared among pieces and hide, and what of that is a guess."""

import pytest

from sunder_bridge import fighters
from sunder_bridge.sheets import CORRECTABLE, read_sheet
from sunder_bridge.sheets.game_aid.locations import HUMANOID
from tests.bridge.sheets.actors import actor, layers, place, sheet, thing, trait


def torso(found):
    armor = found.armor_at("torso")
    assert set(armor.guessed) <= {*CORRECTABLE["armor"], "layers"}
    return [(layer.family, layer.dr, layer.flexible) for layer in armor.layers], set(armor.guessed)


def complaints(found):
    return [(problem.name, problem.message.key) for problem in found.problems]


def mook(dr, notes="", ads=()):
    """As the Mook Generator makes it: a DR on the torso, and none at all elsewhere."""
    rows = [
        {"where": where, "penalty": penalty, "roll": roll} | ({"import": dr} if where == "Torso" else {})
        for where, penalty, roll in HUMANOID
    ]
    return sheet(notes=[{"notes": notes}], ads=[{"name": name} for name in ads], hitlocations=rows)


@pytest.mark.parametrize(
    ("names", "dr", "expected"),
    [
        (["Mail Shirt"], 4, [("mail", 4, True)]),
        (["Buff Coat", "Mail Shirt"], 6, [("mail", 4, True), ("leather", 2, True)]),
        (["Mail, Heavy", "Plate, Light Torso Armor"], 8, [("plate", 3, False), ("mail", 5, True)]),
        (["Leather Armor", "Leather Jacket"], 3, [("leather", 2, False), ("leather", 1, True)]),
        (["Leather, Heavy Torso Armor"], 3, [("leather", 3, False)]),
        (["Mail, Jousting Torso Armor"], 6, [("mail", 6, False)]),
        (["Leather, Hardened, Medium"], 2, [("leather", 2, False)]),
        (["Light Clamshell"], 30, [("plate", 30, False)]),
        (["Commando Battlesuit"], 105, [("plate", 105, False)]),
        (["Silk Shirt", "Steel Corselet"], 6, [("plate", 6, False)]),
    ],
)
def test_standard_pieces_whose_drs_add_up_leave_no_doubt(names, dr, expected):
    found = sheet(carried=[thing(name, 10) for name in names], hitlocations=[place(dr=dr)])
    assert (torso(found), found.problems) == ((expected, set()), ())


def test_an_enchantment_counts_toward_its_own_piece():
    carried = [thing("Mail Shirt"), thing("Cloth Armor", notes="Fortify +2")]
    found = sheet(carried=carried, hitlocations=[place(dr=7)])
    assert torso(found) == ([("mail", 4, True), ("fibrous", 3, True)], set())


def test_the_built_in_knight_has_no_armor_in_doubt():
    assert [armor.where for armor in read_sheet(fighters.load("knight")).armor if armor.guessed] == []


@pytest.mark.parametrize("figures", [{"pageref": "B283"}, {"cost": 420}])
def test_a_piece_in_an_unknown_language_is_guessed_from_its_weight_and_its_page_or_price(figures):
    found = sheet(carried=[thing("비늘 갑옷", 35, **figures)], hitlocations=[place()])
    assert torso(found) == ([("mail", 4, False)], {"family", "flexible"})
    assert found.layers("torso")[0].name == "비늘 갑옷"


def test_figures_bear_out_a_translated_name():
    found = sheet(carried=[thing("Кольчуга", 16, pageref="B283")], hitlocations=[place()])
    assert torso(found) == ([("mail", 4, True)], set())


def test_gear_that_only_weighs_and_costs_as_armor_does_is_no_layer():
    carried = [thing("Mail Shirt"), thing("Tent", 6, cost=50)]
    assert layers(sheet(carried=carried, hitlocations=[place(dr=5)])) == [("mail", 5)]


@pytest.mark.parametrize(
    ("name", "line", "expected"),
    [
        ("Leather Armor Suit", "DR:2* Locations: full suit Notes: Lined.", ([("leather", 2, True)], set())),
        ("Fur Tunic", "DR:2 Locations: torso, groin", ([("leather", 2, False)], set())),
        ("Zorblat", "DR:2* Location: body, limbs", ([("leather", 2, True)], {"family"})),
    ],
)
def test_gca_copies_a_pieces_line_of_the_table_into_its_notes(name, line, expected):
    found = sheet(carried=[thing(name, 19, f"TL:1 LC:4 {line}")], hitlocations=[place(dr=2)])
    assert (torso(found), found.layers("torso")[0].name) == (expected, name)


@pytest.mark.parametrize(
    ("name", "dr", "field"),
    [
        ("Silk Shirt", 4, "family"),
        ("Steel Armor", 4, "family"),
        ("Dragon Scale Armor", 5, "family"),
        ("Flak Jacket", 7, "family"),
        ("Mail Shirt", 6, "layers"),
        ("Leather Armor", 2, "flexible"),
    ],
)
def test_a_name_that_does_not_settle_a_figure_leaves_it_a_guess(name, dr, field):
    assert field in torso(sheet(carried=[thing(name, 20)], hitlocations=[place(dr=dr)]))[1]


def test_unknown_armor_from_a_modern_book_is_not_taken_for_mail():
    found = sheet(carried=[thing("Courier Armor", pageref="HT66")], hitlocations=[place(dr=5)])
    assert torso(found) == ([("fibrous", 5, True)], {"family", "flexible"})


def test_a_force_field_gives_no_edge_protection():
    found = sheet(carried=[thing("Force Screen Belt")], hitlocations=[place(dr=60), place("Eye", 60)])
    assert (layers(found), layers(found, "eye")) == ([("natural", 60)], [("natural", 60)])
    assert "family" in torso(found)[1]


@pytest.mark.parametrize(
    ("parts", "dr", "field", "complaint"),
    [
        ({"carried": [thing("Cloth Armor")]}, 7, "layers", ("Cloth Armor", "armor-dr_differs")),
        ({"carried": [thing("Mail Shirt")]}, 0, "dr", ("Mail Shirt", "armor-piece_left_out")),
        ({"carried": [thing("Steel Corselet")]}, "6*", "flexible", ("Steel Corselet", "armor-star_differs")),
        ({"ads": [trait("DR 5")]}, 2, "dr", ("DR 5", "armor-trait_left_out")),
    ],
)
def test_clues_that_disagree_are_marked_and_reported_once(parts, dr, field, complaint):
    found = sheet(**parts, hitlocations=[place(dr=dr), place("Groin", dr), place("Vitals", dr)])
    assert (field in torso(found)[1], complaints(found)) == (True, [complaint])


def test_fine_clothes_with_no_dr_are_no_disagreement():
    found = sheet(carried=[thing("Silk Shirt"), thing("Wool Suit")], hitlocations=[place(dr=0)])
    assert (torso(found), found.problems) == (([], set()), ())


@pytest.mark.parametrize(
    ("row", "flexible", "guessed"),
    [
        (trait("Damage Resistance 2"), False, set()),
        (trait("Damage Resistance (Tough Skin) 2", "No help against contact poison"), True, set()),
        (trait("Damage Resistance 2 (Tough Skin; not vs. silver)"), True, set()),
        (trait("Resistência a Dano 2 (Pele Resistente)"), True, set()),
        (trait("[CR: 2 Damage Resistance]"), False, set()),
        (trait("Damage Resistance 2", "Can't Wear Armor") | {"points": 6}, False, set()),
        (trait("Damage Resistance 2") | {"points": 6}, True, {"flexible"}),
        (trait("Damage Resistance") | {"points": 10}, False, {"natural"}),
        (trait("피해 저항 2") | {"points": 6, "pageref": "B46"}, True, {"natural", "flexible"}),
    ],
)
def test_a_trait_accounts_for_a_beasts_dr(row, flexible, guessed):
    assert torso(sheet(ads=[row], hitlocations=[place(dr=2)])) == ([("natural", 2, flexible)], guessed)


def test_a_shell_lies_over_tough_skin_and_limited_dr_is_no_part_of_either():
    ads = [trait("DR 2 (Tough Skin)"), trait("DR 3"), trait("DR 9 (Cold; Limited (one type))")]
    found = sheet(ads=ads, hitlocations=[place(dr=5)])
    assert torso(found) == ([("natural", 3, False), ("natural", 2, True)], set())


@pytest.mark.parametrize(
    ("notes", "family", "flexible"),
    [
        ("Once a soldier, this warden has chain mail and a good axe.", "mail", True),
        ("Serves as a guard, and wears scale armor but no helmet.", "mail", False),
        ("His DR comes from a coat of mail as big as a tent.", "mail", True),
        ("They go about in a steel\nbreastplate (DR 4, included above).", "plate", False),
        ("Usa uma armadura de couro.", "leather", True),
        ("???: (Tough Skin)", "natural", True),
        ("Its bite shreds leather and mail armor.", "natural", False),
        ("A walking heap of metal plates, with an iron body.", "natural", False),
        ("Does not wear armor. Has thick fur.", "natural", False),
    ],
)
def test_a_stat_blocks_sentence_suggests_what_its_dr_is(notes, family, flexible):
    found, guessed = torso(mook("4", notes))
    assert (found, bool(guessed & {"family", "natural"})) == ([(family, 4, flexible)], True)


def test_a_hide_named_in_the_dr_box_is_no_guess():
    assert torso(mook("2 (Tough Skin)")) == ([("natural", 2, True)], set())


def test_tough_skin_that_has_strayed_from_its_trait_still_counts():
    assert torso(mook("2", ads=["DR 2", "Tough Skin"])) == ([("natural", 2, True)], set())
    assert torso(mook("2", "???: (Tough Skin)", ads=["DR 2"])) == ([("natural", 2, True)], {"flexible"})


def test_dr_that_covers_the_eyes_too_is_not_the_cuirass_in_a_description():
    found = sheet(notes=[{"notes": "Gold wings, a blue cuirass."}], hitlocations=[place(), place("Eye")])
    assert layers(found) == [("natural", 4)]


def test_a_ballistic_helmet_is_rigid_and_has_one_dr():
    found = sheet(carried=[thing("Ballistic Helmet")], hitlocations=[place("Skull", 14)])
    assert (layers(found, "skull")[0], found.layers("skull")[0].flexible) == (("fibrous", 12), False)
    assert ("dr" in found.armor[0].guessed, found.problems) == (False, ())


def test_a_mooks_blank_locations_are_guessed_to_have_its_hide_and_the_armor_that_covers_them():
    found = mook("5", "Wears a mail hauberk.", ads=["DR 1"])
    wheres = ("eye", "skull", "left arm", "left leg", "vitals")
    assert [found.armor_at(where).dr for where in wheres] == [0, 3, 5, 1, 5]
    assert ["dr" in found.armor_at(where).guessed for where in wheres] == [False, True, True, True, False]
    assert found.problems == ()


def test_a_location_that_says_0_is_left_bare():
    beast = actor(ads=[trait("DR 4")], hitlocations=[place(), place("Left Arm", 0), {"where": "Hand"}])
    assert [armor.dr for armor in read_sheet(beast).armor] == [4, 0, 0]
