"""Which damage meets which figure of a location's DR."""

import pytest

from sunder_bridge.sheets import Correction
from tests.bridge.sheets.actors import layers, place, sheet, thing, trait


def wearing(name, notes="", dr=4, **more):
    return sheet(carried=[thing(name, 5, notes)], hitlocations=[place(dr=dr, **more)])


def against(found):
    """Piercing, cutting, impaling and crushing."""
    return [found.armor_at("torso").dr_against(kind) for kind in ("pi+", "cut", "imp", "cr")]


def complaints(found):
    return [problem.message.key for problem in found.problems]


@pytest.mark.parametrize(
    ("name", "notes", "row", "family", "figures"),
    [
        ("Ballistic Vest", "", {"dr": "12/5*"}, "fibrous", [12, 12, 5, 5]),
        ("Kevlar Vest", "", {"dr": "4/2*"}, "fibrous", [4, 4, 2, 2]),
        ("Mail Shirt", "", {"dr": "4/2*"}, "mail", [4, 4, 4, 2]),
        ("Mail Shirt", "", {"dr": 4, "split": {"cr": 0}}, "mail", [4, 4, 4, 0]),
        ("Nanoweave Jacket", "DR 18/6*", {"dr": 18}, "fibrous", [18, 18, 6, 6]),
        ("Nanoweave Jacket", "DR 18/6*", {"dr": 6}, "fibrous", [18, 18, 6, 6]),
        ("Reflex Suit", "", {"dr": 4, "split": {"pi": 12, "cut": 12}}, "fibrous", [12, 12, 4, 4]),
        ("Reflex Suit", "+8 DR vs. pi/cut", {"dr": 4, "split": {"undefined": 12}}, "fibrous", [12, 12, 4, 4]),
        ("Bioplas Suit", "", {"dr": "15/5*"}, "fibrous", [15, 5, 5, 5]),
        ("Combat Hardsuit", "", {"dr": "50/30"}, "plate", [50, 50, 50, 50]),
        ("Frag Vest", "DR 5 vs. pi and cut, 2 vs. all other damage", {"dr": 5}, "fibrous", [5, 5, 2, 2]),
        ("Frag Vest", "DR 2 against all but cutting and piercing", {"dr": 5}, "fibrous", [5, 5, 2, 2]),
        ("Tactical Vest", "Higher DR against piercing and cutting", {"dr": 12}, "fibrous", [12, 12, 5, 5]),
        ("Scale Armor", "-1 DR versus crushing to Torso, Groin", {"dr": 4}, "mail", [4, 4, 4, 3]),
        ("Mail Shirt", "DR 2 vs. crushing, concealable", {"dr": 4}, "mail", [4, 4, 4, 2]),
        ("Mail Shirt", "СП 2 против дробящего урона", {"dr": 4}, "mail", [4, 4, 4, 2]),
    ],
)
def test_split_dr_means_what_the_armor_says(name, notes, row, family, figures):
    found = wearing(name, notes, **row)
    assert (against(found), found.layers("torso")[0].family) == (figures, family)
    assert ({"dr", "dr_crushing", "family"} & set(found.armor[0].guessed), found.problems) == (set(), ())


@pytest.mark.parametrize(
    ("dr", "family", "figures", "doubt"),
    [("4/2*", "mail", [4, 4, 4, 2], "dr_crushing"), ("12/5*", "fibrous", [12, 12, 5, 5], "dr")],
)
def test_split_dr_alone_only_suggests_the_armor(dr, family, figures, doubt):
    found = sheet(hitlocations=[place(dr=dr)])
    assert (layers(found)[0][0], against(found)) == (family, figures)
    assert {"family", doubt} <= set(found.armor[0].guessed)


def test_a_corrected_family_settles_the_split_and_the_flexibility():
    mail = [Correction(item="armor:torso", field="family", value="mail")]
    found = sheet(mail, hitlocations=[place(dr="8/4*")])
    assert (against(found), found.armor[0].guessed) == ([8, 8, 8, 4], ())


def test_a_robots_second_figure_is_not_taken_for_crushing():
    found = sheet(ads=[trait("Damage Resistance 40")], hitlocations=[place(dr="40/20")])
    assert (against(found), found.armor[0].guessed) == ([40] * 4, ("dr",))
    assert complaints(found) == ["armor-split_unknown"]


def test_ablative_armor_gives_its_higher_dr_to_no_ordinary_blow():
    found = wearing("Ablative Vest", dr="24/4*")
    assert (against(found), complaints(found)) == ([4] * 4, ["armor-split_laser"])


def test_a_vests_split_comes_off_the_vest_and_not_off_its_plates():
    found = sheet(carried=[thing("Tactical Vest"), thing("Trauma Plates")], hitlocations=[place(dr="35/28")])
    assert layers(found) == [("plate", 23), ("fibrous", 12)]
    assert [(layer.dr, layer.flexible) for layer in found.layers("torso", "imp")] == [(23, False), (5, True)]
    assert found.armor[0].guessed == ()


@pytest.mark.parametrize(
    ("dr", "expected"), [(35, [("plate", 23), ("fibrous", 12)]), (12, [("fibrous", 12)])]
)
def test_plates_in_a_vests_notes_count_if_the_dr_has_room_for_them(dr, expected):
    assert layers(wearing("Assault Vest", "Takes trauma plates", dr)) == expected


def test_a_ballistic_vest_with_one_figure_keeps_it_and_says_so():
    found = wearing("Ballistic Vest", dr=8)
    assert (against(found), found.armor[0].guessed) == ([8] * 4, ("dr",))
    assert complaints(found) == ["armor-split_missing"]


@pytest.mark.parametrize(
    "notes",
    [
        "DR+20 vs. burning or crushing damage from lasers only.",
        "+3 DR against crushing from falls",
        "DR 10 vs. crushing (explosions only)",
        "When wet, DR 1 vs. crushing",
        "Double DR against fire",
        "+2 DR while he stands still",
        "Protects from the front only",
    ],
)
def test_conditional_dr_is_not_applied_and_is_reported_once(notes):
    rows = [place(where, 5) for where in ("Torso", "Left Arm", "Right Arm", "Groin", "Vitals")]
    found = sheet(carried=[thing("Glimmer Suit", 4, notes)], hitlocations=rows)
    assert (against(found), complaints(found)) == ([5] * 4, ["armor-condition"])


def test_a_split_that_the_importer_lost_is_marked_and_reported_once():
    rows = [place(where, 3, split={"undefined": 10}) for where in ("Torso", "Left Arm", "Groin")]
    found = sheet(ads=[trait("Damage Resistance 3")], hitlocations=rows)
    assert (against(found), [armor.guessed for armor in found.armor]) == ([3] * 4, [("dr",)] * 3)
    assert [str(problem) for problem in found.problems] == [
        "DR: Game Aid's import kept +7 DR against some damage, but not which, so it is not applied"
    ]


@pytest.mark.parametrize(("dr", "lost"), [(4, 12), (12, 4)])
def test_a_lost_split_on_ballistic_armor_is_guessed_to_be_the_usual_one(dr, lost):
    found = wearing("Reflex Vest", dr=dr, split={"undefined": lost})
    assert (against(found), found.armor[0].guessed) == ([12, 12, 4, 4], ("dr",))
    assert complaints(found) == ["armor-split_restored"]


def test_notes_and_a_location_that_disagree_are_reported():
    found = wearing("Mail Shirt", "-2 DR vs. crushing", split={"cr": 3})
    assert (against(found)[3], found.armor[0].guessed) == (3, ("dr_crushing",))
    assert complaints(found) == ["armor-split_differs"]


def test_a_limited_trait_is_reported_unless_the_locations_have_it():
    ads = [trait("Damage Resistance 4", "Limited, Crushing")]
    found = sheet(ads=ads, hitlocations=[place(dr=0)])
    assert (found.armor[0].guessed, complaints(found)) == (("dr_crushing",), ["armor-limited"])
    found = sheet(ads=ads, hitlocations=[place(dr=0, split={"cr": 4})])
    assert (against(found), found.armor[0].guessed, found.problems) == ([0, 0, 0, 4], (), ())


@pytest.mark.parametrize("notes", ["???: (2 vs. crushing)", "A bag of bones. Its DR is 2 vs. crushing."])
def test_a_stat_blocks_notes_may_split_its_dr(notes):
    found = sheet(notes=[{"notes": notes}], ads=[trait("DR 4")], hitlocations=[place()])
    assert (against(found), found.armor[0].guessed) == ([4, 4, 4, 2], ("dr_crushing",))


@pytest.mark.parametrize(
    ("dr", "key"), [("15 (not vs. silver)", "remark_unread"), ("4,0,2", "remark_unread")]
)
def test_what_follows_a_locations_figure_is_not_dropped_in_silence(dr, key):
    found = sheet(hitlocations=[place(dr=dr)])
    assert ("dr" in found.armor[0].guessed, complaints(found)) == (True, [f"armor-{key}"])


@pytest.mark.parametrize(
    ("dr", "figures"), [("4/2* +2", [6, 6, 6, 4]), ("4* +2", [6] * 4), ("2*+4/2*", [6, 6, 6, 4])]
)
def test_gcas_bonus_adds_to_both_figures(dr, figures):
    found = sheet(
        carried=[thing("Mail Shirt")], ads=[trait("Damage Resistance (2)")], hitlocations=[place(dr=dr)]
    )
    assert (against(found), layers(found)) == (figures, [("mail", 4), ("natural", 2)])
