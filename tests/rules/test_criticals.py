"""The effects that the GM picks after a critical hit or a critical miss (B556)."""

import pytest

from sunder_rules import BodyPart, Damage, Defense, Layer, MissingFigureError
from tests.rules.builders import (
    BROADSWORD,
    CLOTH,
    MAIL,
    MAUL,
    NONE,
    PLATE,
    SHIELD,
    fighter,
    hit,
    parry,
    rolled,
    rule,
    swing,
    target,
    wound,
)

WORN = BROADSWORD._replace(lost=11)


@pytest.mark.parametrize(
    ("critical", "injury"), [(None, 2), ("maximum", 7), ("double", 10), ("triple", 18), ("half_dr", 5)]
)
def test_a_critical_changes_basic_damage_or_dr(critical, injury):
    assert wound("2d+1 pi", PLATE, attack={"critical": critical}, dice={"damage": 8})[0] == injury


def test_maximum_damage_needs_no_roll():
    assert rolled(hit("1d-2 pi", attack={"critical": "maximum"})) == ["attack"]


def test_dr_is_halved_after_its_divisor_and_takes_edge_protection_with_it():
    assert wound("9(2) pi", Layer("plate", 7), attack={"critical": "half_dr"})[0] == 8
    assert wound("7 cut", MAIL, attack={"critical": "half_dr"}) == (7, "cut")


def test_any_penetration_can_be_ruled_a_major_wound_but_no_bruise():
    attack = {"critical": "major_wound", "location": "face"}
    assert target(hit("5 pi", CLOTH, attack=attack), "knockdown") == 5
    padded = hit("5 cr", CLOTH._replace(dr=9), attack=attack).defender
    assert (padded.injury, padded.major_wound) == (1, False)


def test_the_victim_drops_what_he_holds_even_if_he_is_unhurt():
    defender = fighter(BROADSWORD, shield=SHIELD, armor=(PLATE,))
    after = rule(fighter(MAUL), defender, swing("1 cr", critical="victim_drops")).defender
    assert (after.injury, after.weapon.hold, after.shield.hold) == (0, "dropped", "ready")


def fumble(mishap, attacker=None, damage="4 cut", **dice):
    return rule(
        attacker or fighter(BROADSWORD), fighter(), swing(damage, mishap=mishap), NONE, attack=18, **dice
    )


@pytest.mark.parametrize(
    ("mishap", "expected"),
    [
        ("dropped", ("dropped", "sound", False)),
        ("unready", ("unready", "sound", False)),
        ("broken", ("ready", "broken", False)),
        ("fall", ("ready", "sound", True)),
    ],
)
def test_a_mishap_befalls_the_attacker_or_the_one_whose_parry_failed(mishap, expected):
    parrier = rule(fighter(MAUL), fighter(BROADSWORD), swing("1 cr"), parry(mishap=mishap), defense=18)
    for after in (fumble(mishap).attacker, parrier.defender):
        assert (after.weapon.hold, after.weapon.state, after.prone) == expected


def test_a_defense_that_succeeds_has_no_mishap():
    outcome = rule(fighter(BROADSWORD), fighter(BROADSWORD), swing(), parry(mishap="dropped"))
    assert outcome.defender.weapon.hold == "ready"


def test_what_cannot_break_is_dropped_and_what_is_strapped_on_is_unready():
    charmed = fumble("broken", fighter(BROADSWORD._replace(unbreakable=True))).attacker.weapon
    assert (charmed.state, charmed.hold) == ("sound", "dropped")
    block = Defense("block", 12, mishap="dropped")
    assert (
        rule(fighter(), fighter(shield=SHIELD), swing("1 cr"), block, defense=18).defender.shield.hold
        == "unready"
    )


def test_a_worn_weapon_that_a_mishap_breaks_makes_no_roll_of_its_own():
    assert rolled(fumble("broken", fighter(WORN))) == ["attack", "attacker.weapon.remnant"]
    outcome = rule(fighter(MAUL), fighter(WORN), swing("1 cr"), parry(mishap="broken"), defense=18)
    assert rolled(outcome) == ["attack", "defense", "defender.weapon.remnant"]


def test_one_who_has_fallen_makes_no_roll_to_stay_up():
    outcome = rule(
        fighter(MAUL), fighter(hp=40), swing("9 cr"), Defense("dodge", 9, mishap="fall"), defense=18
    )
    assert (outcome.defender.knockback, outcome.defender.prone, rolled(outcome)) == (
        1,
        True,
        ["attack", "defense"],
    )


@pytest.mark.parametrize("kind", ["beat", "disarm", "sunder"])
def test_a_mishap_also_befalls_a_parry_against_a_blow_at_the_weapon(kind):
    def failed(mishap):
        sides = fighter(BROADSWORD, skill=12), fighter(BROADSWORD, skill=12)
        defense = parry(mishap=mishap, damage=Damage.parse("2 cut"))
        return rule(*sides, swing("1 cut", kind=kind), defense, defense=18)

    assert (failed("dropped").result, failed("dropped").defender.weapon.hold) == ("hit", "dropped")
    assert (failed("fall").defender.prone, failed("hits_self").defender.injury) == (True, 3)


@pytest.mark.parametrize(
    ("mishap", "faces", "expected"),
    [
        ("hits_self", (3, 3), ("arm", "right", 3)),
        ("hits_self", (3, 4), ("arm", "left", 9)),
        ("hits_self", (4, 4), ("leg", "left", 9)),
        ("hits_self_half", (4, 3), ("leg", "right", 4)),
    ],
)
def test_a_fighter_hits_his_own_arm_or_leg_through_its_own_armor(mishap, faces, expected):
    attacker = fighter(BROADSWORD, hp=30, body=(BodyPart("arm", (Layer("natural", 4),), "right"),))
    dice = {"attacker__own_limb": faces[0], "attacker__own_side": faces[1], "attacker__own_damage": 6}
    after = fumble(mishap, attacker, "2d cut", **dice).attacker
    assert (after.location, after.body_side, after.injury) == expected


def test_his_own_blow_can_cripple_stun_and_kill_him():
    dice = {"attacker__own_limb": 1, "attacker__own_side": 1, "attacker__death": 16}
    outcome = fumble("hits_self", fighter(BROADSWORD, current_hp=-5), **dice)
    assert (outcome.attacker.crippled, outcome.attacker.hp, outcome.attacker.dead) == ("arm", -11, True)
    assert ("attacker.knockdown" in rolled(outcome), outcome.defender.injury) == (True, 0)


def test_a_parrier_who_hits_himself_suffers_that_and_the_blow_together():
    defense = parry(mishap="hits_self", damage=Damage.parse("2 cut"))
    defender = fighter(BROADSWORD, current_hp=10, body=(BodyPart("leg"),))
    after = rule(fighter(MAUL), defender, swing("4 cr"), defense, defense=18).defender
    assert (after.injury, after.hp, after.major_wound, after.location, after.part) == (
        7,
        3,
        False,
        "torso",
        None,
    )


def test_hitting_himself_on_a_parry_needs_the_weapons_damage():
    with pytest.raises(MissingFigureError, match=r"defense\.damage"):
        rule(fighter(MAUL), fighter(BROADSWORD), swing(), parry(mishap="hits_self"), defense=18)
