"""Gear that cannot break, and blows that only push, under every model."""

import pytest

from sunder_rules import Defense, Layer
from tests.rules.builders import (
    BLOCK,
    BROADSWORD,
    KNIFE,
    MAUL,
    NONE,
    SHIELD,
    SPEAR,
    clash,
    fighter,
    parry,
    rule,
    swing,
    thrust,
)

PARRY_MODELS = ("threshold", "margins", "broken_blade", "book")
SHIELD_MODELS = ("book", "margins", "broken_blade")
WORST = {
    "defense": 12,
    "heavy": 1,
    "grip": "pass",
    **{
        f"{side}__{slot}__{roll}": "fail"
        for side in ("attacker", "defender")
        for slot in ("weapon", "shield")
        for roll in ("break", "destroy")
    },
}


def charmed(item):
    return item._replace(unbreakable=True)


def harmed(item):
    return item.injury > 0 or item.state != "sound"


@pytest.mark.parametrize("model", PARRY_MODELS)
def test_an_unbreakable_weapon_parries_what_would_break_another(model):
    plain, magic = (
        rule(fighter(MAUL), fighter(sword, 14), swing("30 cr"), parry(), {"parry": model}, **WORST)
        for sword in (BROADSWORD, charmed(BROADSWORD))
    )
    assert (harmed(plain.defender.weapon), harmed(magic.defender.weapon)) == (True, False)
    assert magic.result == "defended"


@pytest.mark.parametrize("model", SHIELD_MODELS)
def test_an_unbreakable_shield_stops_everything(model):
    plain, magic = (
        rule(fighter(SPEAR), fighter(shield=shield), thrust("30 imp"), BLOCK, {"shields": model}, **WORST)
        for shield in (SHIELD, charmed(SHIELD))
    )
    assert (harmed(plain.defender.shield), harmed(magic.defender.shield)) == (True, False)
    assert (magic.result, magic.defender.injury) == ("defended", 0)


@pytest.mark.parametrize(
    ("rules", "defense"),
    [({}, NONE), ({}, clash("20 cut")), ({"parry": "margins"}, parry()), ({"parry": "broken_blade"}, NONE)],
    ids=["on armor", "in a clash", "margins", "broken_blade"],
)
def test_an_unbreakable_weapon_survives_its_own_blow(rules, defense):
    defender = fighter(BROADSWORD._replace(dr=30), armor=(Layer("plate", 30),))
    plain, magic = (
        rule(fighter(spear), defender, thrust("20 imp"), defense, rules, **WORST).attacker.weapon
        for spear in (SPEAR, charmed(SPEAR))
    )
    assert (harmed(plain), harmed(magic)) == (True, False)


def test_it_cannot_be_sundered_and_its_old_wear_calls_for_no_roll():
    sword = charmed(BROADSWORD._replace(lost=12))
    assert not harmed(
        rule(fighter(MAUL), fighter(sword), swing("30 cr", kind="sunder"), **WORST).defender.weapon
    )


def test_it_can_still_be_knocked_loose_or_swept_aside():
    defender = fighter(charmed(BROADSWORD), 7)
    for preset in ("standard", "book"):
        outcome = rule(
            fighter(MAUL), defender, swing("12 cr"), parry(), {"preset": preset}, defense=12, grip=16
        )
        assert (outcome.defender.weapon.hold, outcome.defender.weapon.state) == ("dropped", "sound")


def test_in_a_cross_parry_by_the_book_the_other_weapon_breaks():
    defender = fighter(charmed(KNIFE), 14, second_weapon=BROADSWORD)
    after = rule(
        fighter(MAUL), defender, swing(), parry(kind="cross_parry"), {"preset": "book"}, heavy=1
    ).defender
    assert (after.weapon.state, after.second_weapon.state) == ("sound", "broken")


@pytest.mark.parametrize("text", ["30 kb", "30 cr nw"])
@pytest.mark.parametrize("preset", ["standard", "margins", "broken_blade"])
@pytest.mark.parametrize("kind", ["parry", "block"])
def test_a_blow_that_only_pushes_harms_nothing_that_stops_it(text, preset, kind):
    defender = fighter(BROADSWORD, shield=SHIELD)
    defense = Defense(kind, 12, shield_counts=kind == "block")
    after = rule(fighter(MAUL), defender, swing(text), defense, {"preset": preset}, **WORST).defender
    assert (harmed(after.weapon), harmed(after.shield), after.injury) == (False, False, 0)


def test_a_blow_that_only_pushes_does_so_through_a_shield_or_a_braced_weapon():
    for defender, defense in (
        (fighter(shield=SHIELD), BLOCK),
        (fighter(BROADSWORD, grip="defensive"), parry()),
    ):
        assert rule(fighter(MAUL), defender, swing("17 kb"), defense, **WORST).defender.knockback == 2


def test_a_clash_that_does_no_wounding_harms_no_weapon():
    assert not harmed(rule(fighter(SPEAR), fighter(BROADSWORD), thrust(), clash("20 cr nw")).attacker.weapon)
