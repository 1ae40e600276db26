import pytest
from rich.console import Console

from sunder_bridge.cli.gear_json import as_json
from sunder_bridge.cli.gear_terminal import render
from sunder_bridge.sheets import Correction, Weakness, make_fighter, read_sheet
from tests.bridge.sheets.actors import actor, layers, listed, place, sheet, trait

PIERCING = {"pi-": 2, "pi": 2, "pi+": 2, "pi++": 2}


def traits(name, notes="", **more):
    return sheet(ads=[{"name": "Race", "contains": listed([trait(name, notes) | more])}]).traits


@pytest.mark.parametrize(
    ("name", "notes", "certain"),
    [
        ("Vulnerability", "Crushing attacks; Wounding x2", {"cr": 2}),
        ("Vulnerability", "<p>Crushing&nbsp;attacks</p><p>Wounding <b>&times;2</b></p>", {"cr": 2}),
        ("Vulnerability", "Wounding x3\nCrushing\nHis bones are old and dry.", {"cr": 3}),
        ("Vulnerability (Crushing x2)", "", {"cr": 2}),
        ("  VULNERABILITY(CRUSHING X 2) [-30]", "", {"cr": 2}),
        ("Vulnerability (Crushing Attacks; Wounding Multiplier ×4; Common)", "", {"cr": 4}),
        ("Vulnerability (Crushing, Common, x2) [−30]", "B161", {"cr": 2}),
        ("Vulnerability – Cutting – 3x", "", {"cut": 3}),
        ("Vulnerability: x2 from cr", "", {"cr": 2}),
        ("Vulnerability (Cutting and Impaling x2)", "", {"cut": 2, "imp": 2}),
        ("Vulnerability (Crushing x2, Burning x3)", "", {"cr": 2, "burn": 3}),
        ("Vulnerability (Piercing x2)", "", PIERCING),
        ("Vulnerability (Large Piercing x2)", "", {"pi+": 2}),
        ("Vulnerable to crushing damage (double)", "", {"cr": 2}),
        ("Weakness (Crushing x2)", "", {"cr": 2}),
        ("Combat Reflexes, Vulnerability (Crushing x2), Fit", "", {"cr": 2}),
        ("Fit; Vulnerability (Crushing; x2); Unfazeable", "", {"cr": 2}),
        ("Уязвимость (Дробящие атаки х2)", "", {"cr": 2}),
        ("Vulnerabilidad (Aplastante x2)", "", {"cr": 2}),
        ("Vulnérabilité (Broyage ×2)", "", {"cr": 2}),
        ("Vulnerabilidade (Contusão x2)", "", {"cr": 2}),
        ("Schadensanfälligkeit (Schnitt x2)", "", {"cut": 2}),
    ],
)
def test_a_vulnerability_to_a_type_of_damage_is_certain(name, notes, certain):
    found = traits(name, notes)
    assert (dict(found.vulnerability), found.weaknesses, found.unread) == (certain, (), ())


@pytest.mark.parametrize(
    ("name", "notes", "weakness"),
    [
        ("Vulnerability", "Fire; Wounding x3", Weakness("fire", "Fire", 3, ("burn",))),
        ("Vulnerability (Silver x4)", "", Weakness("silver", "Silver", 4, (), "silver")),
        ("Vulnerability (Silver weapons; Rare; x4)", "", Weakness("silver", "Silver", 4, (), "silver")),
        ("Vulnerability (Cold Iron x2)", "", Weakness("iron", "Cold Iron", 2, (), "iron")),
        ("Vulnerability (Heat/Fire x2)", "", Weakness("heat", "Heat/Fire", 2, ("burn",))),
        ("Vulnerability (Acid x2)", "", Weakness("acid", "Acid", 2, ("cor",))),
        ("Vulnerability (Holy Water x3)", "", Weakness("holy", "Holy Water", 3)),
        ("Vulnerability (Crushing)", "", Weakness("crushing", "Crushing", 2, ("cr",), guessed=True)),
        (
            "Vulnerability (Crushing x2)",
            "Only by day",
            Weakness("crushing", "Crushing, Only by day", 2, ("cr",)),
        ),
        ("Vulnerability (Magical weapons x2)", "", Weakness("magical", "Magical", 2)),
        (
            "Vulnerability (Wooden impaling weapons x3)",
            "",
            Weakness("wooden", "Wooden impaling", 3, ("imp",), "wood"),
        ),
        (
            "Supernatural Durability",
            "Vulnerable to silver",
            Weakness("silver", "silver", 2, (), "silver", True),
        ),
        ("Уязвимость (Серебро х2)", "", Weakness("серебро", "Серебро", 2, (), "silver")),
    ],
)
def test_a_vulnerability_that_the_sheet_cannot_settle_is_a_weakness(name, notes, weakness):
    found = traits(name, notes)
    assert (found.vulnerability, found.weaknesses) == ((), (weakness,))


def test_one_trait_can_hold_a_certain_vulnerability_and_a_weakness():
    found = traits("Vulnerability (Crushing and Fire x2)")
    assert (found.vulnerability, [each.name for each in found.weaknesses]) == ((("cr", 2),), ["Fire"])


def test_weaknesses_have_ids_of_their_own_and_one_that_is_said_twice_counts_once():
    names = (
        "Vulnerable to silver",
        "Vulnerability (Silver x4)",
        "Vulnerability (Holy Water x2, Holy Swords x3)",
    )
    found = sheet(ads=map(trait, names)).traits.weaknesses
    assert [(each.id, each.multiplier) for each in found] == [("silver", 4), ("holy", 2), ("holy2", 3)]


@pytest.mark.parametrize(
    ("name", "notes", "level", "field", "value"),
    [
        ("Injury Tolerance (Damage Reduction) 2", "", 2, "damage_reduction", 2),
        ("Injury Tolerance (Damage Reduction)", "", 3, "damage_reduction", 3),
        ("Injury Tolerance (Damage Reduction /4) [100]", "", 3, "damage_reduction", 4),
        ("Injury Tolerance (Damage Reduction, 1/2)", "", None, "damage_reduction", 2),
        ("Injury Tolerance: Damage Reduction (÷3)", "", None, "damage_reduction", 3),
        ("Injury Tolerance", "Unliving; Damage Reduction 2", None, "damage_reduction", 2),
        ("Injury Tolerance (Damage Reduction 2; Magical, -10%)", "", None, "damage_reduction", 2),
        ("Damage Reduction 2", "", None, "damage_reduction", 2),
        ("IT:DR 2", "", None, "damage_reduction", 2),
        ("Résistance aux Blessures (Résistance aux Dégâts 2)", "", None, "damage_reduction", 2),
        ("Tolerância a Ferimentos (Redução de Dano 2)", "", None, "damage_reduction", 2),
        ("Damage Resistance 5", "Hardened 2", 5, "hardened", 2),
        ("Damage Resistance 5", "Can't Wear Armor; Hardened", 5, "hardened", 1),
        ("Damage Resistance 5 (Hardened, +20%)", "", None, "hardened", 1),
        ("DR 8 (Tough Skin, -40%; Hardened 3, +60%) [48]", "", None, "hardened", 3),
        ("Damage Resistance (Hardened) 5", "", 5, "hardened", 1),
        ("Hardened 2", "", None, "hardened", 2),
        ("Hardened", "", 3, "hardened", 3),
        ("Hard to Kill 2", "", 2, "hard_to_kill", 2),
        ("hard-to-kill +3 [6]", "", None, "hard_to_kill", 3),
        ("Fit, Hard to Subdue 2, Hard to Kill 4", "", None, "hard_to_subdue", 2),
        ("Duro de Matar 2", "", None, "hard_to_kill", 2),
        ("Fragile (Unnatural)", "", None, "unnatural", True),
        ("Fragile", "Unnatural", None, "unnatural", True),
        ("Injury Tolerance (Homogenous, No Blood)", "", None, "tolerance", "homogeneous"),
        ("Injury Tolerance, Unliving", "", None, "tolerance", "unliving"),
        ("Tolerancia al Daño (Sin Vida)", "", None, "tolerance", "unliving"),
        ("Устойчивость к ранениям (Рассеянный)", "", None, "tolerance", "diffuse"),
    ],
)
def test_levels_are_read_however_they_are_written(name, notes, level, field, value):
    found = traits(name, notes, level=level)
    assert (getattr(found, field), found.unread) == (value, ())


def test_damage_reduction_written_short_is_no_natural_armor():
    assert layers(sheet(ads=[trait("IT: DR 2")], hitlocations=[place("Torso", 0)])) == []


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("Fragile (Brittle)", ""),
        ("Fragile", ""),
        ("Injury Tolerance", ""),
        ("Injury Tolerance (Unbreakable Bones)", ""),
        ("Injury Tolerance", "No Blood; Independent Body Parts"),
        ("Injury Tolerance (Damage Reduction)", ""),
        ("Injury Tolerance (Damage Reduction 1.5)", ""),
        ("Injury Tolerance (Damage Reduction) 2", "Limited, Crushing"),
        ("Damage Reduction 2 (Not vs. Silver)", ""),
        ("Damage Reduction 2 (Fire)", ""),
        ("Damage Resistance 10", "Limited, Fire"),
        ("Damage Resistance 10", "Semi-Ablative"),
        ("Damage Resistance 4", "Hardened 2; Partial, Skull"),
        ("Hardened 9", ""),
        ("Vulnerability", ""),
        ("Vulnerability", "Wounding x2"),
        ("Vulnerability (Fire x1.5)", ""),
        ("Weakness", "1d per minute"),
        ("Weakness", "Silver; 1d per minute"),
        ("Immunity to Fire", ""),
        ("Easy to Kill 2", ""),
    ],
)
def test_what_cannot_be_applied_is_listed_and_changes_nothing(name, notes):
    assert traits(name, notes) == traits("Fit")._replace(unread=(f"{name} ({notes})" if notes else name,))


@pytest.mark.parametrize("name", ["Unkillable 2", "Supernatural Durability"])
def test_some_traits_defy_death(name):
    assert (traits(name).unread, traits(name).defies_death) == ((name,), True)


def test_hardened_on_only_one_of_two_kinds_of_dr_is_left_to_the_gm():
    found = sheet(ads=[trait("Damage Resistance 5", "Hardened 1"), trait("Damage Resistance 2")]).traits
    assert (found.hardened, found.unread) == (0, ("Damage Resistance 5 (Hardened 1)",))


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("Reputation", "A battle-hardened veteran"),
        ("Damage Resistance 2", "Battle-hardened"),
        ("Damage Resistance 2", "Hardened by the sun"),
        ("Hardened Criminal", ""),
        ("Fragile Ego", ""),
        ("Automaton", "Has none of a man's vulnerabilities"),
        ("Weakness for drink", ""),
        ("Weakness", "1d damage per minute; Sunlight"),
        ("It takes all sorts", ""),
        ("Immunity to Metabolic Hazards", ""),
        ("Immunity to Poison", ""),
        ("Injury Tolerance (No Blood)", "He does not bleed, and ignores poisons of the blood."),
        ("Enemy (The Unkillable Man)", ""),
        ("Рассеянный", ""),
    ],
)
def test_words_that_only_look_like_injury_traits_raise_no_alarm(name, notes):
    assert traits(name, notes) == traits("Fit")


@pytest.mark.parametrize(
    ("hand", "gender", "left_handed", "male"),
    [
        ("Left", "Male", True, True),
        ("Right", "Female", False, False),
        (" left-handed", "m", True, True),
        ("Левая", "Мужской", True, True),
        ("Zurda", "Mujer", True, False),
        ("Left/Right", "Male/Female", False, None),
        ("", "~", False, None),
        (None, "none", False, None),
    ],
)
def test_hand_and_gender_come_from_the_description(hand, gender, left_handed, male):
    described = actor()
    described["system"]["traits"] = {"hand": hand, "gender": gender}
    found = read_sheet(described)
    assert (found.traits.left_handed, found.traits.male) == (left_handed, male)
    assert make_fighter(found).male is (male is True)


def test_the_rules_fighter_has_the_traits():
    names = (
        "Vulnerability (Crushing x2)",
        "Damage Reduction 3",
        "Hardened 1",
        "Hard to Kill 4",
        "Hard to Subdue 5",
        "Fragile (Unnatural)",
    )
    made = make_fighter(sheet(ads=map(trait, names)))
    assert (made.vulnerability, made.damage_reduction, made.hardened) == ((("cr", 2),), 3, 1)
    assert (made.hard_to_kill, made.hard_to_subdue, made.unnatural) == (4, 5, True)


def test_a_left_handed_fighter_has_his_shield_on_the_right_arm():
    found = sheet(
        [Correction(item="traits", field="left_handed", value="yes")],
        hitlocations=[place("Left Arm", 1), place("Right Arm", 4)],
    )
    assert sum(layer.dr for layer in make_fighter(found).arm_armor) == 4


def test_iq_and_fp_are_read_or_else_are_the_usual():
    scored = actor()
    assert (read_sheet(scored).iq, read_sheet(scored).fp) == (10, 11)
    scored["system"]["attributes"]["IQ"], scored["system"]["FP"] = {"import": 14}, {"value": 2, "max": 15}
    assert (read_sheet(scored).iq, read_sheet(scored).fp) == (14, 15)


def test_a_correction_settles_what_was_unread_about_it():
    fix = Correction(item="traits", field="damage_reduction", value="2")
    found = sheet([fix], ads=[trait("Damage Reduction"), trait("Fragile (Brittle)")]).traits
    assert (found.damage_reduction, found.unread) == (2, ("Fragile (Brittle)",))


@pytest.mark.parametrize(
    ("source", "value", "certain", "weaknesses"),
    [
        ("cr", "1", {}, {"fire": 3, "silver": 2}),
        ("cutting", "4", {"cr": 2, "cut": 4}, {"fire": 3, "silver": 2}),
        ("silver", "4", {"cr": 2}, {"fire": 3, "silver": 4}),
        ("fire", "1", {"cr": 2}, {"silver": 2}),
        ("burn", "3", {"cr": 2, "burn": 3}, {"silver": 2}),
        ("holy water", "2", {"cr": 2}, {"fire": 3, "silver": 2, "holy": 2}),
        ("", "1", {}, {}),
    ],
)
def test_a_vulnerability_is_corrected_one_source_at_a_time(source, value, certain, weaknesses):
    fix = Correction(item="traits", field="vulnerability", mode=source, value=value)
    found = sheet(
        [fix], ads=[trait("Vulnerability (Crushing x2, Fire x3)"), trait("Vulnerable to silver")]
    ).traits
    assert (dict(found.vulnerability), {each.id: each.multiplier for each in found.weaknesses}) == (
        certain,
        weaknesses,
    )


def test_the_gear_command_shows_injury_traits_and_what_is_not_applied():
    names = ("Vulnerability (Crushing x2, Fire x3)", "Hard to Kill 2", "Unkillable 1")
    found, console = sheet(ads=map(trait, names)), Console(width=200, record=True)
    console.print(render(found))
    shown = console.export_text()
    assert "Hard to Kill 2, Vulnerability (cr ×2), Vulnerability (Fire ×3)" in shown
    assert "Not applied: Unkillable 1" in shown
    printed = as_json(found)["traits"]
    assert (printed["vulnerability"], printed["weaknesses"][0]["types"]) == ({"cr": 2}, ["burn"])
