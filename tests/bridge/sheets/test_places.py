import json
import os
from pathlib import Path

import pytest

from sunder_bridge import fighters
from sunder_bridge.protocol.events import Modifier
from sunder_bridge.sheets import DEFAULT_FORMAT, Correction, find_place, places, read_sheet, weakest_dr
from sunder_bridge.sheets.rolls import aimed_at, place_aimed_at
from tests.bridge.sheets.actors import actor, layers, place, sheet, thing


def body(*corrections, **drs):
    return sheet(corrections, hitlocations=[place(where.replace("_", " "), dr) for where, dr in drs.items()])


MAN = body(
    Eye=0,
    Skull=2,
    Face=1,
    Right_Leg=2,
    Right_Arm=4,
    Torso=5,
    Left_Arm=0,
    Left_Leg=2,
    Hand=1,
    Foot=3,
    Vitals=0,
)
DRAGON = body(Skull=9, Tail=3, Wing=2, Foreleg=5, Hind_Leg=6, Chest=8, Abdomen=4, Foot=1)
SPANIARD = body(Cráneo=3, Ala=1, Brazo_Derecho=4, Brazo_Izquierdo=2, Torso=5, Pseudópodo=7)
GCA = body(Eyes=0, Torso=3, Arms=2, Hands=1, Legs=4, Feet=5)
SPIDER = sheet(hitlocations=[place("Leg 1-2", 1), place("Leg 3-4", 2), place("Torso", 3), place("Torso", 4)])
BARE = sheet()


@pytest.mark.parametrize(
    ("victim", "written", "expected"),
    [
        (MAN, "Left Arm", ("arm", "left", "Left Arm", False)),
        (MAN, " RIGHT  arm ", ("arm", "right", "Right Arm", False)),
        (MAN, "Brazo Izquierdo", ("arm", "left", "Left Arm", False)),
        (MAN, "левая рука", ("arm", "left", "Left Arm", False)),
        (MAN, "Braço Esq., com escudo", ("arm", "left", "Left Arm", False)),
        (MAN, "L. Arm", ("arm", "left", "Left Arm", False)),
        (MAN, "Cráneo", ("skull", None, "Skull", False)),
        (MAN, "arm", ("arm", "right", "Right Arm", True)),
        (MAN, "leg", ("leg", None, "Right Leg", False)),
        (MAN, "right hand", ("hand", "right", "Hand", False)),
        (MAN, "Main Gauche", ("hand", "left", "Hand", False)),
        (MAN, "hand", ("hand", None, "Hand", False)),
        (MAN, "left torso", ("torso", None, "Torso", False)),
        (MAN, "neck", ("neck", None, "Torso", False)),
        (DRAGON, "Wing", ("arm", None, "Wing", False)),
        (DRAGON, "l'aile", ("arm", None, "Wing", False)),
        (DRAGON, "Хвост", ("foot", None, "Tail", False)),
        (DRAGON, "foot", ("foot", None, "Foot", False)),
        (DRAGON, "Pata Trasera", ("leg", None, "Hind Leg", False)),
        (DRAGON, "Vorderlauf", ("leg", None, "Foreleg", False)),
        (DRAGON, "leg", ("leg", None, "Foreleg", True)),
        (DRAGON, "torso", ("torso", None, "Chest", False)),
        (DRAGON, "живот", ("torso", None, "Abdomen", False)),
        (DRAGON, "eye", ("eye", None, None, False)),
        (SPANIARD, "Left Arm", ("arm", "left", "Brazo Izquierdo", False)),
        (SPANIARD, "Wing", ("arm", None, "Ala", False)),
        (SPANIARD, "left hand", ("hand", "left", "Brazo Izquierdo", False)),
        (SPANIARD, "hand", ("hand", "right", "Brazo Derecho", True)),
        (SPANIARD, "pseudópodo", ("torso", None, "Pseudópodo", False)),
        (GCA, "Left Leg", ("leg", "left", "Legs", False)),
        (GCA, "foot", ("foot", None, "Feet", False)),
        (SPIDER, "Pierna 3-4", ("leg", None, "Leg 3-4", False)),
        (BARE, "Left Arm", ("arm", "left", None, False)),
    ],
)
def test_what_is_written_finds_the_victims_own_place_and_so_does_its_key(victim, written, expected):
    found = find_place(victim, written)
    assert (found.location, found.body_side, found.armor and found.armor.where, found.doubtful) == expected
    assert find_place(victim, found.key) == found


@pytest.mark.parametrize("written", ["", "?", "Random", "Large-Area", "left", "Pseudópodo"])
def test_what_names_no_place_finds_none(written):
    assert find_place(MAN, written) is None


@pytest.mark.parametrize("victim", [MAN, DRAGON, SPANIARD, GCA, SPIDER, BARE])
def test_each_place_on_the_menu_has_a_key_of_its_own_that_finds_it(victim):
    assert [find_place(victim, each.key) for each in places(victim)] == list(places(victim))
    assert len({each.key for each in places(victim)}) == len(places(victim))


def test_the_menu_has_both_sides_of_a_sideless_row_and_what_the_sheet_lacks():
    sided = [f"{side} {where}" for where in ("Arms", "Hands", "Legs", "Feet") for side in ("right", "left")]
    assert [each.key for each in places(GCA)] == ["Eyes", "Torso", *sided, "vitals"]
    assert len(places(BARE)) == 11


def test_a_wing_is_an_appendage_but_the_hand_that_it_stands_in_for_is_not():
    assert [find_place(DRAGON, name).appendage for name in ("wing", "tail", "foreleg", "hand")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("roll", "totals"),
    [
        ("3-4", (3, 4)),
        ("5", (5,)),
        (11, (11,)),
        ("17 – 18", (17, 18)),
        ("6-7&13-14", (6, 7, 13, 14)),
        ("-", ()),
        ("", (9, 10)),
        ("2-99", tuple(range(3, 19))),
    ],
)
def test_a_rows_roll_gives_its_totals(roll, totals):
    assert sheet(hitlocations=[place("Torso", roll=roll)]).armor[0].rolls == totals


def test_a_blank_roll_on_another_body_plan_is_known_only_on_the_live_actor():
    beast = actor(hitlocations=[place("Torso", roll="")])
    beast["system"]["additionalresources"] = {"bodyplan": "vermiform"}
    assert read_sheet(beast).armor[0].rolls == ()
    beast["hitLocationsWithDR"] = [{"where": "Torso", "rollText": "9-18"}]
    assert read_sheet(DEFAULT_FORMAT.pick(beast)).armor[0].rolls == tuple(range(9, 19))


@pytest.mark.parametrize("name", fighters.NAMES)
def test_every_total_finds_one_location_on_a_built_in_fighter(name):
    armor = read_sheet(fighters.load(name)).armor
    assert sorted(total for each in armor for total in each.rolls) == list(range(3, 19))


def test_the_weakest_dr_counts_split_dr_but_not_what_no_roll_can_hit():
    found = sheet(
        hitlocations=[place("Eye", 0), place("Torso", 5, split={"cr": 1, "burn": 2}), place("Face", 3)]
    )
    assert [weakest_dr(found, kind) for kind in ("cut", "cr", "burn")] == [3, 1, 2]
    assert (weakest_dr(body(Ojo=0, Tronco=4, Pierna=2), "cut"), weakest_dr(BARE, "cut")) == (2, 0)


def test_vitals_that_the_importer_added_have_the_torsos_armor():
    found = sheet(
        hitlocations=[place("Torso", 5, split={"cr": 3}), place("Vitals", "0")], carried=[thing("Mail Shirt")]
    )
    assert (layers(found, "vitals"), found.armor_at("vitals").dr_against("cr")) == ([("mail", 5)], 3)
    assert (found.armor_at("vitals").id, found.armor_at("vitals").rolls) == ("armor:vitals", ())


@pytest.mark.parametrize(
    ("torso", "vitals", "dr"),
    [((5, 7), (0, 2), 7), ((5, 7), (0, 0), 7), ((5, 5), (0, 3), 8), ((0, 5), (0, 2), 2), ((5, 5), (2, 2), 2)],
)
def test_vitals_keep_a_dr_or_a_bonus_of_their_own(torso, vitals, dr):
    rows = [
        place(where, imported) | {"dr": now}
        for where, (imported, now) in (("Torso", torso), ("Vitals", vitals))
    ]
    assert sheet(hitlocations=rows).armor_at("vitals").dr == dr


@pytest.mark.parametrize(("item", "value", "dr"), [("armor:torso", "7", 7), ("armor:vitals", "0", 0)])
def test_added_vitals_follow_a_correction_of_the_torso_unless_they_have_their_own(item, value, dr):
    assert body(Correction(item=item, field="dr", value=value), Torso=5, Vitals=0).armor_at("vitals").dr == dr


def bucket(*labels):
    return [Modifier(label=label, value=-2) for label in labels]


@pytest.mark.parametrize(
    ("label", "written", "aim"),
    [
        ("a impactar Cráneo", "Cráneo", ("skull", False)),
        ("to hit Left Arm #hit @combat", "Left Arm", ("arm", False)),
        ("to hit Nose [front only, *hit chest]", "Nose", ("face", False)),
        ("auf Angriff Linkes Bein", "Linkes Bein", ("leg", False)),
        ("a impactar Grietas en armadura (torso)", "Grietas en armadura (torso)", ("torso", True)),
        ("to hit Chinks in armor (other)", "", (None, True)),
        ("to hit Pseudopod", "Pseudopod", (None, False)),
        ("to hit Torso*", "Torso*", ("torso", False)),
        ("left leg", "left leg", ("leg", False)),
        ("off hand", "", (None, False)),
        ("To Hit Penalty *Max:9 #melee", "", (None, False)),
        ("to hit (Head only)", "", (None, False)),
        ("a impactar con combate cuerpo a cuerpo", "", (None, False)),
    ],
)
def test_a_called_shot_is_found_among_the_modifiers(label, written, aim):
    assert (place_aimed_at(bucket(label)), aimed_at(bucket(label))) == (written, aim)


def test_a_known_place_outranks_other_words_after_to_hit():
    assert place_aimed_at(bucket("to hit Skull", "to hit because drunk")) == "Skull"


LANGUAGES = sorted(Path(os.environ.get("SUNDER_GAME_AID", "/nowhere")).glob("lang/*.json"))
NO_PLACES = ("Desc", "DR", "BaseDR", "Penalty", "Random", "Where")
ANY_BODY = body(
    **dict.fromkeys(
        [
            "Skull",
            "Face",
            "Jaw",
            "Nose",
            "Neck",
            "Eye",
            "Torso",
            "Chest",
            "Groin",
            "Vitals",
            "Right_Arm",
            "Left_Arm",
            "Wing",
            "Right_Leg",
            "Left_Leg",
            "Foreleg",
            "Mid_Leg",
            "Hind_Leg",
            "Hand",
            "Extremity",
            "Fin",
            "Foot",
            "Tail",
        ],
        1,
    )
)


@pytest.mark.parametrize("path", LANGUAGES, ids=lambda path: path.stem)
def test_each_of_the_real_game_aids_called_shots_means_what_it_does_in_english(path):
    english, words = (json.loads(each.read_text("utf-8"))["GURPS"] for each in (path.with_stem("en"), path))
    names = [key.removeprefix("hitLocation") for key in english if key.startswith("hitLocation")]
    for name in (name for name in names if name and not name.startswith(NO_PLACES)):
        said = [bucket(f"{each['modifierToHit']} {each[f'hitLocation{name}']}") for each in (english, words)]
        wanted, found = (find_place(ANY_BODY, place_aimed_at(each)) for each in said)
        assert wanted or name == "Chinks in Other"
        assert aimed_at(said[1]) == aimed_at(said[0]), name
        assert found == wanted, name
