import pytest

from sunder_bridge.sheets import ALL_ARMOR, Correction, SheetError, Word, check, correct, make_word
from tests.bridge.sheets.actors import layers, place, row, sheet, thing

SWORD = {"melee": [row("Sword"), row("Sword", "Odd", "1d cr")], "carried": [thing("Sword", 3, "DR 9")]}
MAILED = {
    "carried": [thing("Mail Hauberk")],
    "hitlocations": [place(w, 6) for w in ("Torso", "Vitals", "Left Arm")],
}


def fixed(parts, pick, **fields):
    thing = pick(sheet(**parts))
    return sheet([correct(thing, field, value) for field, value in fields.items()], **parts)


def test_a_correction_wins_over_the_sheet():
    (sword,) = fixed(SWORD, lambda found: found.weapons[0], dr="2").weapons
    assert (sword.dr, sword.corrected) == (2, ("dr",))


def test_derived_figures_follow_a_corrected_weight_kind_and_quality():
    parts = {"melee": [row("Zzyx")]}
    (item,) = fixed(
        parts, lambda found: found.weapons[0], weight="8 lb", kind="Axe", quality="very fine"
    ).weapons
    assert (item.dr, item.hp, item.doubts) == (5, 22, ())


@pytest.mark.parametrize(("kind", "role"), [("natural", "natural"), ("shield", "shield"), ("none", "other")])
def test_a_corrected_kind_can_make_a_weapon_something_else(kind, role):
    found = fixed({"melee": [row("Sword")]}, lambda found: found.weapons[0], kind=kind)
    assert [item.role for item in found.items] == [role]


def test_one_modes_motion_can_be_corrected():
    (sword,) = sheet(**SWORD).weapons
    assert "motion" in sword.guessed
    (sword,) = sheet([correct(sword, "motion", "Swung", sword.modes[1])], **SWORD).weapons
    assert ([mode.motion for mode in sword.modes], "motion" in sword.guessed) == (["swing", "swing"], False)


def test_a_shields_figures_can_be_corrected():
    found = fixed(
        {"carried": [thing("Shield")]},
        lambda found: found.shields[0],
        db="3",
        db_in_scores="off",
        material="iron",
    )
    (item,) = found.shields
    assert (item.shield.db, item.db_in_scores, item.shield.metal) == (3, False, True)


def test_the_name_serves_only_when_the_id_is_gone_and_the_name_is_unique():
    stale = [Correction(item="gone", name="sword", field="hp", value="40")]
    assert sheet(stale, **SWORD).weapons[0].hp == 40
    twins = sheet(
        stale, melee=[row("Sword")] * 2, carried=[thing("Sword", uuid="a"), thing("Sword", uuid="b")]
    )
    assert [item.hp for item in twins.weapons] == [11, 11]


def test_armor_can_be_corrected_and_the_vitals_follow_the_torso():
    found = fixed(MAILED, lambda found: found.armor[0], family="plate", natural="2", dr_crushing="5")
    assert layers(found) == layers(found, "vitals") == [("plate", 4), ("natural", 2)]
    assert found.layers("torso")[0].dr_crushing == 3
    assert layers(found, "arm") == [("mail", 6)]


def test_a_monsters_dr_can_be_made_worn_armor_everywhere_at_once():
    everywhere = [Correction(item=ALL_ARMOR, field="family", value="mail")]
    found = sheet(everywhere, hitlocations=[place(), place("Skull", 6)])
    assert (layers(found), layers(found, "skull")) == ([("mail", 4)], [("mail", 4), ("natural", 2)])


def test_a_stored_correction_that_is_not_understood_is_reported_and_ignored():
    found = sheet([Correction(item="id-Sword", name="Sword", field="luster", value="high")], **SWORD)
    assert ([problem.name for problem in found.problems], found.weapons) == (
        ["Sword"],
        sheet(**SWORD).weapons,
    )


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("luster", "1", "Choose from kind, weight"),
        ("weight", "0", "above 0"),
        ("hp", "-3", "from 1 to"),
        ("quality", "ok", "cheap, good"),
    ],
)
def test_a_bad_correction_says_what_is_taken(field, value, message):
    with pytest.raises(SheetError, match=message):
        check("weapon", field, value)


def test_a_tables_words_serve_a_sheet_in_any_language():
    meanings = {"kardas": "sword", "kirtis": "swing", "puikus": "Very Fine", "skydas": "large shield"}
    meanings |= {"sarvai": "plate", "liemuo": "torso", "nagai": "natural", "ハルバード": "polearm"}
    found = sheet(
        words=[make_word(*pair) for pair in meanings.items()],
        melee=[row("Ilgas KARDAS", "Kirtis", "1d cr"), row("Nagai"), row("古いハルバード")],
        carried=[thing("Ilgas kardas", notes="puikus"), thing("Skydas"), thing("Riterio šarvai")],
        hitlocations=[place("Liemuo", 3)],
    )
    sword, halberd = found.weapons
    assert (sword.weapon.kind, sword.weapon.quality, sword.modes[0].motion, sword.doubts) == (
        "sword",
        "very_fine",
        "swing",
        (),
    )
    assert (halberd.weapon.kind, found.shields[0].shield.db, len(found.natural)) == ("polearm", 3, 1)
    assert (layers(found), found.armor[0].guessed) == ([("plate", 3)], ())


def test_a_tables_word_outranks_the_built_in_one():
    (item,) = sheet(words=[make_word("morningstar", "axe")], melee=[row("Morningstar")]).weapons
    assert item.weapon.kind == "axe"


def test_a_bad_word_is_refused_when_typed_and_ignored_when_stored():
    with pytest.raises(SheetError, match="Did you mean sword"):
        make_word("kardas", "swrod")
    with pytest.raises(SheetError, match="needs a letter"):
        make_word("!!", "sword")
    assert sheet(words=[Word(word="sword", meaning="later")], **SWORD) == sheet(**SWORD)
