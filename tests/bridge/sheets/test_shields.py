import pytest

from tests.bridge.sheets.actors import row, sheet, thing, trait


def shield(name, weight=15, notes="", block="11", pageref="", **lists):
    """At skill 12, Block is 9 before DB."""
    bash = row(name, "Shield Bash", "1d cr", st="", block=block)
    (found,) = sheet(melee=[bash], carried=[thing(name, weight, notes, pageref=pageref)], **lists).shields
    return found


@pytest.mark.parametrize(
    ("name", "db"),
    [
        ("Light Shield", 1),
        ("Small Shield with Spike", 1),
        ("Medium Shield, Light", 2),
        ("Shield, Large", 3),
        ("Large Shield, Light", 3),
        ("Heater Shield", 2),
        ("Light Kite Shield", 3),
        ("Roman Scutum, Medium", 2),
        ("Homeric Buckler, Large", 3),
        ("Dueling Buckler (DB 0)", 0),
        ("Большой щит", 3),
    ],
)
def test_the_size_word_gives_db(name, db):
    assert shield(name).shield.db == db


def test_a_shield_of_no_stated_size_takes_its_db_from_the_block_score():
    found = shield("Aegis", weight=6, block="12")
    assert (found.shield.db, {"kind", "db"} <= set(found.guessed)) == (3, True)


def test_notes_give_db_dr_and_hp():
    found = shield("Shield", notes="DB 3; DR 4; HP 16; Cover DR 8")
    assert (found.shield.db, found.dr, found.hp, {"db", "dr", "hp"} & set(found.guessed)) == (3, 4, 16, set())


def test_the_page_reference_tells_which_book_rates_the_shield():
    def toughness(name, weight, pageref):
        found = shield(name, weight, pageref=pageref)
        return found.dr, found.hp

    assert toughness("Medium Shield", 15, "B287") == (7, 40)
    assert toughness("Medium Shield", 120, "B287") == (7, 80)
    assert toughness("Medium Shield, Light", 7, "LT114") == (2, 16)
    assert toughness("Medium Shield", 15, "") == (4, 20)


def test_db_is_in_the_scores_when_block_shows_it():
    assert shield("Medium Shield", block="11").db_in_scores
    assert not shield("Medium Shield", block="9").db_in_scores


def test_combat_reflexes_is_not_mistaken_for_db():
    assert not shield("Small Shield", block="10", ads=[trait("Combat Reflexes")]).db_in_scores


def test_db_listed_as_a_conditional_modifier_is_not_in_the_scores():
    listed = {"modifier": "2", "situation": "to Dodge, Parry & Block from the front"}
    assert not shield("Medium Shield", block="9", conditionalmods=[listed]).db_in_scores


def test_metal_rims_and_bucklers_are_noticed():
    rimmed, brass = shield("Small Shield", notes="Iron rim").shield, shield("Brass Buckler").shield
    assert (rimmed.rimmed, rimmed.metal, rimmed.buckler) == (True, False, False)
    assert (brass.rimmed, brass.metal, brass.buckler) == (False, True, True)


def test_a_block_score_does_not_make_a_flail_a_shield():
    assert [item.role for item in sheet(melee=[row("Morningstar", block="8")]).items] == ["weapon"]


def test_a_carried_shield_needs_no_row_but_must_be_a_shield():
    names = ("Medium Shield", "Shield Strap", "Scroll of Shield", "Face Shield")
    assert [item.name for item in sheet(carried=map(thing, names)).shields] == ["Medium Shield"]


def test_a_bash_row_joins_the_one_shield_carried():
    found = sheet(melee=[row("Shield Bash", "", "1d cr", st="")], carried=[thing("Medium Shield", 15)])
    assert [(item.name, len(item.modes)) for item in found.shields] == [("Medium Shield", 1)]


def test_a_name_and_a_block_score_that_disagree_on_db_are_reported():
    found = sheet(melee=[row("Small Shield", "", "1d cr", st="", block="12")])
    assert (found.shields[0].shield.db, "db" in found.shields[0].guessed) == (1, True)
    assert str(found.problems[0]) == "Small Shield: it is taken as DB 1, but the sheet's scores suggest DB 3"


def test_a_round_shield_is_of_the_size_that_its_score_and_weight_agree_on():
    assert shield("Round Shield", weight=8, block="10").shield.db == 1


@pytest.mark.parametrize(
    ("name", "weight", "figures"),
    [
        ("Heavy Cloak", 5, (2, 1, 5)),
        ("Light Cloak", 2, (1, 1, 3)),
        ("Capa", 5, (2, 1, 5)),
        ("망토", 2, (1, 1, 3)),
    ],
)
def test_a_cloak_is_a_flimsy_buckler(name, weight, figures):
    (found,) = sheet(
        melee=[row(name, "", "-", st="", reach="C,1", block="9")], carried=[thing(name, weight)]
    ).shields
    assert ((found.shield.db, found.dr, found.hp), found.shield.buckler) == (figures, True)


def test_a_cloak_gives_its_db_unasked_only_to_one_who_has_the_skill_and_no_shield():
    parts = {"melee": [row("Heavy Cloak", "", "-", st="", block="9")]}
    assert "db_in_scores" in sheet(**parts).shields[0].guessed
    parts["skills"] = [{"name": "Cloak", "import": 12}]
    assert "db_in_scores" not in sheet(**parts).shields[0].guessed
    assert sheet(**parts, carried=[thing("Small Shield")]).shields[0].name == "Small Shield"


def test_a_cloak_with_no_row_is_only_clothing():
    assert sheet(carried=[thing("Heavy Cloak", 5)]).shields == ()


def test_riot_and_force_shields_are_not_wooden():
    riot, force = shield("Riot Shield", weight=0), shield("Force Shield", weight=0, block="12")
    assert (riot.shield.db, riot.shield.weight, riot.material) == (2, 7.5, "plastic")
    assert (force.shield.db, force.dr, force.shield.unbreakable) == (3, 100, True)
