"""Monsters and mooks that are typed in with an attack line, a few scores and a sentence of notes."""

import pytest
from rich.console import Console

from sunder_bridge.cli.gear_terminal import render
from sunder_bridge.sheets import DEFAULT_FORMAT, correct, read_sheet
from tests.bridge.sheets.actors import actor, line, mook, row, stat_block, thing


def only(*attacks, **parts):
    (item,) = mook(*attacks, **parts).items
    return item


@pytest.mark.parametrize(
    ("name", "damage", "pounds"),
    [
        ("Hatchet", "1d+2 cut", 2),
        ("Rusty Dagger", "1d-2 imp", 0.25),
        ("Knife, Small", "1d-1 cut", 0.5),
        ("Large Stone Knife", "1d cut", 1),
        ("Knife", "1d-1 cut", 0.5),
        ("Knife", "1d cut", 1),
        ("Mace", "1d+5 cr", 5),
        ("Maza", "1d+5 cr", 5),
        ("Топорик", "1d+3 cut", 2),
        ("Rostiger Dolch", "1d imp", 0.25),
        ("Small Mace", "1d+4 cr", 3),
        ("Maul", "1d+6 cr", 12),
        ("Great Club", "1d+6 cr", 8),
        ("Halberd", "1d+7 cut", 12),
        ("Javelin", "1d imp", 2),
        ("Pike", "1d+2 imp", 13),
        ("Bastard Sword", "1d+3 cut", 5),
        ("Baton", "1d+2 cr", 1),
        ("Monowire Whip", "2d(10) cut", 0.5),
        ("Axe (5 lbs.)", "1d+4 cut", 5),
    ],
)
def test_a_standard_weapon_has_its_own_weight_as_a_guess(name, damage, pounds):
    found = only(line(name, damage))
    assert (found.weapon.weight, "weight" in found.guessed) == (pounds, True)


@pytest.mark.parametrize(
    ("st", "attack", "pounds"),
    [
        (45, line("Mace", "7d+8 cr", "2-4", st="40"), 56),
        (36, line("Axe", "6d+3 cut", "1-3"), 36),
        (20, line("SM+1 Greatsword", "4d+1 cut", "1,2"), 16),
        (21, line("Club", "4d+1 cr", "1,2"), 9.25),
        (21, line("Club", "4d cr"), 3),
        (45, line("Dagger", "1d imp", "C"), 0.25),
        (5, line("Spear", "1d-2 imp", "C"), 1),
        (6, line("Broadsword", "1d cut", "C", st="5"), 0.75),
    ],
)
def test_a_weapon_is_sized_by_its_st_or_else_by_its_wielder(st, attack, pounds):
    assert only(attack, st=st).weapon.weight == pounds


def test_a_giant_is_strong_enough_for_his_own_weapon():
    found = only(line("Maul", "6d+5 cr", "1-4"), st=30)
    assert found.weapon_in(found.modes[0]).min_st == 30


@pytest.mark.parametrize(
    ("field", "value"), [("quality", "fine"), ("kind", "axe"), ("kind", "sword"), ("min_st", "20")]
)
def test_correcting_one_figure_moves_no_other_guess(field, value):
    hatchet = line("Hatchet", "1d+2 cut")
    found = only(hatchet, corrections=[correct(only(hatchet), field, value)])
    assert (found.weapon.weight, "weight" in found.guessed, field in found.guessed) == (2, True, False)


@pytest.mark.parametrize(("field", "value", "db", "pounds"), [("db", "3", 3, 15), ("weight", "30", 2, 30)])
def test_a_shields_db_and_weight_are_corrected_apart(field, value, db, pounds):
    found = only(block=10, corrections=[correct(only(block=10), field, value)])
    assert (found.shield.db, found.shield.weight) == (db, pounds)


@pytest.mark.parametrize(
    ("attack", "parts"),
    [
        (line("Flame Blade", "1d burn"), {}),
        (line("Fiery Whip", "2d burn"), {}),
        (line("Shadow Blade", "1d(2) cut"), {}),
        (line("Frostblade", "1d cut"), {"traits": ["Insubstantiality"]}),
        (line("Scything Blades", "2d cut"), {"iq": 2}),
        (line("Sand Hammer", "2d cr"), {"traits": ["Injury Tolerance (Diffuse)"]}),
        (line("Wing Spear", "1d imp"), {}),
        (line("Shortsword", "1d cut"), {"traits": ["Shortsword"]}),
    ],
)
def test_an_attack_that_is_named_for_a_weapon_may_be_no_object(attack, parts):
    found = only(attack, **parts)
    assert (found.role, found.guessed) == ("natural", ("kind",))


@pytest.mark.parametrize(
    ("name", "parts", "is_guess"),
    [
        ("Flaming Broadsword", {}, False),
        ("Broadsword", {"traits": ["Injury Tolerance (Diffuse)"]}, True),
        ("Shadow Blade", {}, True),
        ("Broadsword or Spear", {}, True),
        ("Broadsword and Shield", {}, False),
    ],
)
def test_a_sword_stays_a_sword_and_is_a_guess_only_with_cause(name, parts, is_guess):
    found = only(line(name, "1d+3 cut"), **parts)
    assert (found.kind, "kind" in found.guessed) == ("sword", is_guess)


def test_a_skill_for_another_kind_of_weapon_casts_doubt_on_an_unusual_name():
    assert "kind" in only(line("Khanda", "1d+4 cut"), skills={"Axe/Mace": 13}).guessed
    assert "kind" not in only(line("Khanda", "1d+4 cut"), skills={"Shortsword": 13}).guessed


def test_a_weapon_skill_at_the_rows_level_tells_what_an_unknown_name_is():
    assert only(line("Widowmaker", "1d+4 cut"), skills={"Axe/Mace": 13}).kind == "axe"
    assert only(line("Widowmaker", "1d cut"), skills={"Axe/Mace": 11}).kind == "natural"


def test_an_unknown_attack_that_does_more_than_his_swing_is_a_weapon():
    assert [only(line("Kuoka", damage)).kind for damage in ("1d+4 cr", "1d cr")] == ["axe", "natural"]


@pytest.mark.parametrize("score", ["block", "equippedblock"])
def test_a_block_score_implies_a_shield_that_is_rolled_as_a_bare_block(score):
    found = only(**{score: 12}, skills={"Shield": 12})
    assert (found.id, found.shield.db, found.db_in_scores) == ("name:shield", 3, True)
    assert (found.doubts, DEFAULT_FORMAT.defense_roll(found)) == (("kind", "weight", "db"), "Block")


def test_the_terminal_marks_a_shield_that_is_only_implied():
    console = Console(width=100, record=True)
    console.print(render(mook(block=11)))
    assert "~wood shield?" in console.export_text()


def test_a_block_score_goes_to_the_shield_that_has_a_row():
    found = only(line("Shield Bash", "1d-1 cr"), block=11, notes="Carries a large shield.")
    assert (found.name, found.shield.db, found.modes[0].block) == ("Shield", 3, 11)


def test_a_block_score_left_over_from_before_an_import_implies_nothing():
    source = actor(melee=[row("Axe")], carried=[thing("Axe")])
    source["system"] |= {"equippedblock": 11, "lastImport": "Jan 01 2026"}
    assert read_sheet(source).shields == ()


@pytest.mark.parametrize(
    ("parts", "db"),
    [
        ({"notes": "A veteran who carries a small shield on his arm."}, 1),
        ({"notes": "<p>Equipment: spear, mail shirt, large shield ($90, 25 lbs.)</p>"}, 3),
        ({"notes": "Defenses include +1 DB from a shield."}, 1),
        ({"notes": "Lleva un escudo pequeño."}, 1),
        ({"notes": "Parry 9, Block 10."}, 2),
        ({"traits": ["Shield (DB 3)"]}, 3),
        ({"traits": ["Signature Gear (Small Shield)"]}, 1),
    ],
)
def test_a_shield_may_be_named_only_in_notes_or_traits(parts, db):
    found = only(**parts)
    assert (found.shield.db, "kind" in found.guessed) == (db, True)


@pytest.mark.parametrize(
    "said",
    [
        *("Has no shield.", "Its blows splinter any shield.", "Fights without a shield.", "Mind Shield 2"),
        *("Shield Wall Training", "Weapon Master (Broadsword and Shield)", "Has a flame shield."),
        *("Casts Shield.", "Shields are useless.", "Wears a cloak.", "The clan shield hangs above it."),
    ],
)
def test_other_talk_of_shields_implies_none(said):
    assert mook(notes=said).shields == mook(traits=[said]).shields == ()


def test_the_notes_give_a_weapons_quality_and_weight_as_guesses():
    found = only(line("Sword", "2d cut"), notes="Armed with a fine bronze sword (4 lbs.) and a grudge.")
    assert (found.weapon.quality, found.material, found.weapon.weight) == ("fine", "bronze", 4)
    assert {"quality", "weight"} <= set(found.doubts)


@pytest.mark.parametrize(
    ("attack", "notes"),
    [
        (line("Spear", "1d imp"), "Their weapons are cheap."),
        (line("Spear", "1d imp"), "Carries cheap gear."),
        (line("Spear", "1d imp"), "The spear is of cheap quality."),
        (line("Sword", "2d cut"), "Gear: cheap broadsword, fine knife."),
        (line("Spear", "1d imp", notes="The head is cheap and bends"), ""),
    ],
)
def test_a_quality_in_a_sentence_is_a_guess(attack, notes):
    found = only(attack, notes=notes)
    assert (found.weapon.quality, "quality" in found.guessed) == ("cheap", True)


def test_a_shield_skill_alone_is_reported_and_makes_no_shield():
    found = mook(skills={"Shield": 12})
    assert (found.shields, [problem.name for problem in found.problems]) == ((), ["Shield"])


@pytest.mark.parametrize(
    ("attack", "kind"),
    [
        (line("Warhammer", "1d+5 imp", "1,2"), "two_handed_axe"),
        (line("Warhammer", "1d+4 cr"), "axe"),
        (line("Hammer", "1d+6 cr", "1,2"), "two_handed_axe"),
        (line("Messer", "1d cut", "C,1"), "knife"),
        (line("Cleaver", "1d+3 cut"), "sword"),
        (line("Bayonet", "1d+2 imp", "1,2"), "spear"),
    ],
)
def test_reach_and_damage_settle_a_name_that_several_weapons_share(attack, kind):
    found = only(attack)
    assert (found.kind, "kind" in found.guessed) == (kind, True)


def test_the_notes_may_speak_of_a_foes_weapon():
    assert only(line("Sword", "2d cut"), notes="Can be hurt only with a silver sword.").material == "steel"


def test_the_one_parry_goes_to_the_best_weapon():
    found = mook(line("Punch", "1d cr", "C"), line("Axe", "2d cut"), parry=10)
    assert [DEFAULT_FORMAT.defense_roll(item) for item in found.items] == ["Parry", None]


def test_the_mook_generators_thrust_and_swing_serve_only_what_game_aid_rolls_with_them():
    found = mook(line("Axe", "sw+2 cut"), st=20)
    assert (str(found.swing), str(found.weapons[0].modes[0].damage)) == ("3d+2", "2d+2 cut")


@pytest.mark.parametrize(
    "attack",
    [
        line("Longbow", "1d+2 imp", ""),
        line("Thrown Rock", "1d cr", ""),
        line("Spit", "1d cor", "", notes="Acc 3"),
    ],
)
def test_a_missile_that_is_listed_under_melee_is_ranged_and_reported(attack):
    found = mook(attack)
    assert ([item.role for item in found.items], len(found.problems)) == (["ranged"], 1)


def test_a_reach_that_has_lost_its_dash_or_strayed_into_the_notes_is_read():
    assert only(line("Spear", "1d imp", "12")).weapon.reach == 2
    assert only(line("Spear", "1d imp", "", notes="Barbed. Reach 1-3.")).weapon.reach == 3


@pytest.mark.parametrize(
    "attack", [line("Sword", "2d cut or 1d imp"), line("Sword", "2d cut", notes="or 1d imp. Notched")]
)
def test_a_second_damage_that_is_dropped_is_reported(attack):
    (problem,) = mook(attack).problems
    assert str(problem) == "Sword: only its first damage is read; give '1d imp' a row of its own"


def test_the_motion_may_be_written_before_the_dice():
    (mode,) = only(line("Zzyx", "swing 7d+1 crushing")).modes
    assert (str(mode.damage), mode.motion, "motion" in mode.guessed) == ("7d+1 cr", "swing", False)


def test_a_live_stat_block_reads_as_its_export_does():
    export = stat_block(line("Axe", "2d cut"), block=10, parry=9)
    live = export | {"system": export["system"] | {"equippedblock": 10, "equippedparry": 9}}
    assert read_sheet(DEFAULT_FORMAT.pick(live)) == read_sheet(export)
