import copy

import pytest

from sunder_bridge import fighters
from sunder_bridge.sheets import DEFAULT_FORMAT, MAX_DEPTH, MAX_ROWS, SheetError, make_fighter, read_sheet
from tests.bridge.sheets.actors import actor, listed, row, sheet, thing, trait


def skills(**levels):
    return [{"name": name, "import": level} for name, level in levels.items()]


def test_an_export_is_read_by_its_imported_scores_and_a_live_actor_by_its_values():
    export = actor()
    assert read_sheet(export).st == 13
    export["system"]["defenses"] = {}
    assert read_sheet(export).st == 10


def test_an_export_from_foundry_9_keeps_its_data_under_another_key():
    export = actor(melee=[row("Axe")])
    assert read_sheet({"name": "Tester", "data": export["system"]}) == read_sheet(export)


def test_missing_scores_are_marked_guesses():
    found = read_sheet({"system": {"melee": {}}})
    assert (found.st, found.dodge, found.guessed) == (10, 8, ("st", "dx", "ht", "hp", "dodge"))


@pytest.mark.parametrize(
    ("written", "tolerance"),
    [
        (trait("Injury Tolerance (Homogenous, No Blood)"), "homogeneous"),
        (trait("Injury Tolerance", "No Blood; Unliving"), "unliving"),
        (trait("Injury Tolerance: Diffuse"), "diffuse"),
        (trait("Injury Tolerance", "No Blood (unlike the diffuse); No Eyes"), "living"),
        (trait("Bad Temper; Injury Tolerance (No Blood; Unliving); Stench"), "unliving"),
        (trait("Enemy (The Unliving)"), "living"),
        (trait("Temperature Tolerance", "Unliving"), "living"),
    ],
)
def test_injury_tolerance_is_read_from_the_name_or_the_notes(written, tolerance):
    assert sheet(ads=[{"name": "Race", "contains": listed([written])}]).traits.tolerance == tolerance


def test_striking_st_counts_unless_it_is_for_one_attack_or_the_dice_deny_it():
    export = actor(ads=[trait("Striking ST 4"), trait("Striking ST 9", "One Attack Only (Bite)")])
    assert read_sheet(export).striking_st == 13
    export["system"] |= {"thrust": "1d+2", "swing": "3d-1"}
    assert read_sheet(export).striking_st == 17


def test_balance_is_the_best_of_dx_acrobatics_and_judo_with_perfect_balance():
    found = sheet(
        ads=[trait("Perfect Balance"), trait("High Pain Threshold")], skills=skills(Judo=14, Acrobatics="13")
    )
    fighter = make_fighter(found)
    assert (fighter.balance, fighter.pain_threshold) == (18, "high")


def test_armoury_goes_by_specialty():
    found = sheet(skills=skills(**{"Armoury/TL3 (Body Armor)": 15, "Armory (Melee Weapons)": 12}))
    assert [found.armoury(specialty) for specialty in ("armor", "melee", "missile")] == [15, 12, 11]
    assert sheet().armoury() is None


def test_techniques_go_to_the_weapons_that_use_their_skill():
    levels = {"Broadsword": 12, "Axe/Mace": 15, "Retain Weapon (Broadsword)": 16, "Disarming (Axe/Mace)": 17}
    levels |= {"Targeted Attack (Broadsword Swing/Weapon)": 10, "Targeted Attack (Broadsword Swing/Neck)": 11}
    found = sheet(
        melee=[row("Katana"), row("Light Club"), row("Mace", **{"import": 15})], skills=skills(**levels)
    )
    katana, club, mace = (item.training for item in found.weapons)
    assert (katana.retain_weapon, katana.disarming, katana.targeted_attack) == (16, None, 10)
    assert club.retain_weapon == 16
    assert (mace.retain_weapon, mace.disarming) == (None, 17)


def test_a_fighter_carries_the_chosen_gear_and_the_armor_where_it_is_hit():
    knight = read_sheet(fighters.load("knight"))
    sword, knife = knight.weapons
    fighter = make_fighter(
        knight, sword, sword.modes[0], second=knife, shield=knight.shields[0], location="Skull"
    )
    assert (fighter.weapon.name, fighter.second_weapon.name, fighter.shield.db) == (
        "Broadsword",
        "Large Knife",
        2,
    )
    assert (sum(layer.dr for layer in fighter.armor) + fighter.skull_dr, fighter.skill) == (6, 15)


@pytest.mark.parametrize("name", fighters.NAMES)
def test_a_built_in_fighter_reads_without_doubts_and_the_same_when_picked(name):
    export = fighters.load(name)
    found = read_sheet(export)
    assert found.weapons
    assert (found.problems, found.guessed, [item.name for item in found.items if item.doubts]) == ((), (), [])
    assert read_sheet(DEFAULT_FORMAT.pick(export)) == found
    assert export == fighters.load(name)


def test_what_is_picked_does_not_change_in_a_fight():
    export = fighters.load("knight")
    hurt = copy.deepcopy(export)
    hurt["system"]["HP"]["value"] = hurt["system"]["FP"]["value"] = hurt["system"]["currentdodge"] = 1
    hurt["system"]["conditions"] = {"posture": "prone", "maneuver": "attack"}
    hurt["flags"] = {"gurps-sunder": {"wear": []}}
    assert DEFAULT_FORMAT.pick(hurt) == DEFAULT_FORMAT.pick(export)


@pytest.mark.parametrize("read", [read_sheet, DEFAULT_FORMAT.pick])
def test_too_many_rows_and_too_deep_a_nest_are_refused_by_name(read):
    with pytest.raises(SheetError, match="Tester has more than 5,000 rows"):
        read(actor(skills=[{}] * (MAX_ROWS + 1)))
    nest = thing("Box")
    for _ in range(MAX_DEPTH):
        nest = thing("Box", contains=listed([nest]))
    with pytest.raises(SheetError, match="nested more than 50 deep"):
        read(actor(carried=[nest]))
