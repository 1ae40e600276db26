"""A stat block's one DR: what it is taken for, where it lies, and what an answer about it changes."""

import pytest

from sunder_bridge.sheets import Correction
from sunder_bridge.sheets.game_aid.locations import HUMANOID
from tests.bridge.sheets.actors import layers, line, listed, mook, place, sheet, thing, trait

SWORD = line("Scimitar", "1d+2 cut")
GUARD = "A bored guard in a mail shirt and pot helm."


def with_dr(dr, *attacks, **parts):
    rows = [
        {"where": where, "penalty": penalty, "roll": roll} | ({"import": dr} if where == "Torso" else {})
        for where, penalty, roll in HUMANOID
    ]
    return mook(*attacks, hitlocations=listed(rows), **parts)


def answer(field, value):
    return [Correction(item="armor:torso", field=field, value=value)]


@pytest.mark.parametrize("notes", ["", GUARD, "Has a thick hide."])
@pytest.mark.parametrize(
    "fix", [("family", "natural"), ("family", "leather"), ("natural", "1"), ("dr", "7"), ("flexible", "yes")]
)
def test_an_answer_about_the_torso_moves_no_other_location(notes, fix):
    def others(found):
        return [armor for armor in found.armor if armor.location not in ("torso", "vitals")]

    after = with_dr(4, SWORD, notes=notes, corrections=answer(*fix))
    assert after.armor_at("torso").corrected == (fix[0],)
    assert others(after) == others(with_dr(4, SWORD, notes=notes))


def test_a_helm_in_the_notes_is_guessed_to_be_on_the_skull():
    found = with_dr(4, SWORD, notes=GUARD)
    assert (layers(found, "skull"), layers(found, "left arm")) == ([("plate", 4), ("natural", 2)], [])
    assert "dr" in found.armor_at("skull").guessed


def test_a_swordsmans_dr_is_guessed_to_be_worn_all_over():
    found = with_dr(2, SWORD)
    assert [layers(found, where) for where in ("torso", "left arm", "eye")] == [[("leather", 2)]] * 2 + [[]]
    assert "family" in found.armor_at("torso").guessed


@pytest.mark.parametrize(
    ("attacks", "parts"),
    [
        ([SWORD, line("Bite", "1d cut")], {}),
        ([line("Punch", "1d cr")], {}),
        ([SWORD], {"st": 25}),
        ([SWORD], {"traits": ["Injury Tolerance (Unliving)"]}),
        ([SWORD], {"notes": "Armor: thick scales"}),
        ([SWORD], {"notes": "Wears no armor. Hates knights in plate armor."}),
        ([SWORD], {"notes": "Unarmored. Laughs at knights in plate armor."}),
    ],
)
def test_a_monsters_dr_is_guessed_to_be_its_own(attacks, parts):
    assert layers(with_dr(2, *attacks, **parts)) == [("natural", 2)]


@pytest.mark.parametrize("notes", ["<li>Armor: Scale (DR 4)</li>", "No armor on his legs. A mail shirt."])
def test_armor_is_found_under_a_label_or_beside_a_bare_limb(notes):
    assert layers(with_dr(4, notes=notes)) == [("mail", 4)]


def test_a_vest_corrected_to_plate_is_rigid_and_loses_its_ballistic_split():
    found = sheet(
        answer("family", "plate"), carried=[thing("Ballistic Vest")], hitlocations=[place(dr="8/2*")]
    )
    (armor,) = found.armor
    assert (armor.layers[0].flexible, armor.dr_against("cr"), armor.guessed) == (False, 8, ())
    assert [problem.message.key for problem in found.problems] == ["armor-split_unknown"]


def test_a_hide_that_is_said_not_to_be_tough_skin_is_rigid():
    found = sheet(ads=[trait("Damage Resistance 4", "Not Tough Skin: chitin plates")], hitlocations=[place()])
    assert not found.layers("torso")[0].flexible


@pytest.mark.parametrize("name", ["Leather-Covered Steel Corselet", "Cloth-Lined Breastplate"])
def test_a_facing_or_a_lining_is_not_the_armor(name):
    assert layers(sheet(carried=[thing(name, 35)], hitlocations=[place(dr=6)])) == [("plate", 6)]


@pytest.mark.parametrize("written", ["4/2/1", "5F", "2.5", "4 (6 on shell)"])
def test_a_dr_that_is_cut_short_is_listed_under_its_location(written):
    found = sheet(hitlocations=[place("Foot", written)])
    assert ("Foot", "armor-remark_unread") in [(each.name, each.message.key) for each in found.problems]
