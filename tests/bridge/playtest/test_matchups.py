import pytest

from sunder_bridge import fighters
from sunder_bridge.matchups.exchanges import matchup
from sunder_bridge.matchups.tactics import repertoire
from sunder_bridge.sheets import SheetError, read_sheet
from tests.bridge.sheets.actors import row, sheet, thing

KNIGHT, OGRE, ORC, SPEARMAN, ARCHER = (read_sheet(fighters.load(name)) for name in fighters.NAMES)


def scores(*sheets, **options):
    return {kind: exchange.defense.score for kind, exchange in matchup(*sheets, **options).exchanges.items()}


def test_there_is_an_exchange_for_each_defense_that_the_defender_has():
    assert scores(OGRE, KNIGHT) == {"dodge": 11, "block": 13, "parry": 13, "clashing_parry": 12}
    assert scores(OGRE, SPEARMAN) == {"dodge": 8, "parry": 10}
    assert scores(OGRE, sheet()) == {"dodge": 8}


def test_the_clashing_parry_technique_buys_off_its_penalty_and_strikes_with_the_swing():
    clash = matchup(ORC, ARCHER).exchanges["clashing_parry"].defense
    assert (clash.score, clash.skill, str(clash.damage)) == (12, 16, "1d+2 cut")


def test_lost_gear_takes_its_db_and_its_parry_with_it():
    lost = frozenset({KNIGHT.shields[0].id, KNIGHT.weapons[0].id})
    assert scores(OGRE, KNIGHT, without=lost) == {"dodge": 9, "parry": 9, "clashing_parry": 8}


def test_db_that_the_sheet_leaves_out_is_added():
    defender = sheet(melee=[row("Medium Shield", "Shield Bash", "1d cr", block="9")])
    assert scores(OGRE, defender) == {"dodge": 10, "block": 11}


def test_an_arrow_can_be_blocked_but_not_parried():
    assert list(scores(ARCHER, KNIGHT, "Longbow")) == ["dodge", "block"]


def test_a_named_attack_and_location_set_the_skill_and_the_armor():
    exchange = matchup(KNIGHT, ORC, "Broadsword (Thrust)", location="Left Leg").exchanges["dodge"]
    assert (exchange.attack.skill, exchange.attack.location, exchange.defender.armor) == (13, "leg", ())


@pytest.mark.parametrize(
    ("options", "listed"), [({"attack": "Lance"}, r"Broadsword \(Swung\)"), ({"location": "Tail"}, "Torso")]
)
def test_a_wrong_attack_or_location_lists_what_the_sheet_has(options, listed):
    with pytest.raises(SheetError, match=listed):
        matchup(KNIGHT, ORC, **options)


def test_weapons_are_ranked_down_to_fists_and_a_shield_keeps_an_arm():
    melee = [row("Maul", damage="4d cr", st="13‡"), row("Knife", damage="1d cut"), row("Axe")]
    assert [blow.label for blow in repertoire(sheet(melee=melee), ORC)] == [
        "Maul (Swung)",
        "Axe (Swung)",
        "Knife (Swung)",
        "Punch",
    ]
    assert repertoire(sheet(melee=melee, carried=[thing("Small Shield")]), ORC)[0].label == "Axe (Swung)"
