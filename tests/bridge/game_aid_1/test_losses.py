"""What Game Aid 1.0's importers and migration lose is guessed, marked, and told to the GM once."""

import json
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from sunder_bridge import fighters
from sunder_bridge.cli.app import app
from sunder_bridge.sheets import TRAITS, Correction, read_sheet
from tests.bridge.game_aid_1.support import ONE, add_trait, imported, item_named, location, migrated
from tests.bridge.sheets.actors import actor, line, listed, place, row, stat_block, thing


@pytest.mark.parametrize(
    ("cost", "quality", "is_guess"),
    [(500, "good", False), (2000, "fine", True), (200, "cheap", True), (3000, "good", True)],
)
def test_an_imported_weapons_quality_is_guessed_from_its_price(cost, quality, is_guess):
    knight = imported("knight")
    item_named(knight, "Broadsword")["system"] |= {"cost": cost, "notes": "An heirloom"}
    sword = read_sheet(knight).weapons[0]
    assert (sword.weapon.quality, "quality" in sword.guessed) == (quality, is_guess)


def test_a_quality_in_the_name_or_on_a_piece_added_by_hand_is_no_guess():
    knight = imported("knight")
    item_named(knight, "Medium Shield")["name"] = "Fine Medium Shield"
    item_named(knight, "Broadsword")["system"] |= {"cost": 3000, "importFrom": ""}
    sheet = read_sheet(knight)
    assert not any("quality" in item.guessed for item in sheet.gear)
    assert sheet.lost == ()


@pytest.mark.parametrize(
    ("points", "tolerance", "guessed"),
    [
        (5, "living", {"no_brain", "no_vitals"}),
        (20, "unliving", {"tolerance"}),
        (45, "homogeneous", {"tolerance", "no_brain", "no_vitals"}),
        (100, "diffuse", {"tolerance", "damage_reduction"}),
    ],
)
def test_the_kind_of_injury_tolerance_is_guessed_from_its_cost(points, tolerance, guessed):
    traits = read_sheet(add_trait(imported("orc"), "Injury Tolerance", points=points)).traits
    assert (traits.tolerance, set(traits.guessed)) == (tolerance, guessed)


def test_a_tolerance_that_is_named_or_corrected_is_no_guess():
    named = add_trait(imported("orc"), "Injury Tolerance (Unliving)", points=25)
    assert read_sheet(named).traits.guessed == ()
    bare = add_trait(imported("orc"), "Injury Tolerance", points=20)
    traits = read_sheet(bare, [Correction(item=TRAITS, field="tolerance", value="diffuse")]).traits
    assert (traits.tolerance, traits.guessed) == ("diffuse", ())


@pytest.mark.parametrize(
    ("points", "flexible", "of_armor", "of_traits"),
    [(6, True, True, ()), (10, False, False, ()), (12, False, False, ("hardened",))],
)
def test_tough_skin_and_hardened_are_guessed_from_the_cost_of_dr(points, flexible, of_armor, of_traits):
    archer = add_trait(imported("archer"), "Damage Resistance", level=2, points=points)
    for where in archer["system"]["hitlocationsV2"].values():
        where["importedDR"] += 2 * (where["where"] != "Eye")
    sheet = read_sheet(archer)
    face = sheet.armor_at("Face")
    assert (face.layers[0].flexible, "flexible" in face.guessed) == (flexible, of_armor)
    assert sheet.traits.guessed == of_traits


def test_a_weapon_from_a_folded_container_has_its_weight_and_quality_guessed():
    pack = thing("Pack", collapsed=listed([thing("Broadsword", 3, "Fine")]))
    sheet = read_sheet(migrated(actor(carried=[pack], melee=[row("Broadsword")]), "tester.gcs"))
    assert {"weight", "quality"} <= set(sheet.weapons[0].guessed)
    assert sheet.lost == ("equipment",)


def test_dr_that_the_migration_could_not_store_is_a_guess_where_armor_is_worn():
    places = [place("Skull", 2), place("Torso", 4), place("Left Arm", "4/2*"), place("Left Leg", 0)]
    older = actor(
        [thing("Mail Shirt", 16), thing("Mail Sleeves", 9)], melee=[row("Axe")], hitlocations=places
    )
    sheet = read_sheet(migrated(older))
    assert [one.where for one in sheet.armor if "dr" in one.guessed] == ["Left Arm"]
    assert sheet.lost == ("split_dr",)
    assert read_sheet(migrated(older), [Correction(item="armor:left arm", field="dr", value="4")]).lost == ()


@pytest.mark.parametrize(
    ("written", "torso", "arm"), [("3*", (0, True), (0, False)), (3, (3, False), (3, True))]
)
def test_a_migrated_stat_blocks_dr_is_guessed_where_it_was_lost_or_blank(written, torso, arm):
    places = listed([place("Torso", written), place("Left Arm", "")])
    sheet = read_sheet(migrated(stat_block(line("Bite", "1d cut"), hitlocations=places)))
    assert [(one.dr, "dr" in one.guessed) for one in sheet.armor] == [torso, arm]


def test_weights_are_taken_for_kilograms_if_the_characters_own_is():
    knight = imported("knight")
    knight["system"]["profile"]["weight"] = "68 kg"
    item_named(knight, "Broadsword")["system"]["weight"] = 1.361
    sheet = read_sheet(knight)
    assert (sheet.weapons[0].weapon.weight, "unit" in sheet.lost) == (3, True)


@pytest.mark.parametrize("is_old", [True, False])
def test_melee_attacks_that_an_old_file_gave_as_ranged_are_melee_again(is_old):
    archer = imported("archer")
    if is_old:
        archer["items"][0]["system"]["importid"] = "0d0c6a52-1c3f-4c3e-9a57-5d1b0e3f7a11"
    dagger = item_named(archer, "Main-Gauche")["system"]
    dagger |= {"count": 2, "weight": 2.5}
    for action in dagger["actions"].values():
        action |= {"type": "rangedAttack", "range": {"halfDamage": 0, "max": 0}}
    sheet = read_sheet(archer)
    found = sheet.item(dagger["importid"])
    expected = ("weapon", Fraction(5, 4)) if is_old else ("ranged", Fraction(5, 2))
    assert (found.role, found.weapon.weight, "old_file" in sheet.lost) == (*expected, is_old)
    assert sheet.find_mode("Longbow").mode.ranged


def test_the_gm_is_told_once_for_each_actor_and_a_card_asks_when_the_guess_decides(game):
    zombie = add_trait(imported("orc"), "Injury Tolerance", points=25)
    first = game.add(zombie, name="Zombie")
    game.strike(first, 12, "imp")
    assert "the importer dropped the names of modifiers" in game.told()
    assert "dropped the names" not in game.players_see()
    assert any(
        "tolerance" in (one.command or "") for card in game.world.cards.values() for one in card.actions
    )
    game.strike(game.add(first), 12, "imp")
    assert "dropped the names" not in game.told()


def test_the_gear_command_says_what_was_lost(tmp_path):
    path = tmp_path / "zombie.json"
    path.write_text(json.dumps(add_trait(imported("orc"), "Injury Tolerance", points=25)))
    assert "Orc Raider: the importer dropped" in CliRunner().invoke(app, ["gear", str(path)]).stdout


def test_a_sheet_that_has_lost_nothing_is_not_mentioned(game):
    knight = fighters.load("knight", ONE)
    location(knight, "Torso")["split"] = {"crushing": -2}
    game.strike(game.add(knight), 12)
    assert len(game.world.cards) == 1


@pytest.mark.parametrize(("name", "figures"), [("Medium Shield", (7, 40)), ("Medium Shield, Heavy", (4, 20))])
def test_a_shield_from_a_folded_container_is_the_basic_sets_if_it_has_that_name(name, figures):
    pack = thing("Pack", collapsed=listed([thing(name, 15, pageref="B287")]))
    bash = row(name, "Shield Bash", "1d cr", block="11")
    (shield,) = read_sheet(migrated(actor(carried=[pack], melee=[bash]), "tester.gcs")).shields
    assert ((shield.dr, shield.hp), {"dr", "hp"} <= set(shield.guessed)) == (figures, True)
