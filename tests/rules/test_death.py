"""HP, death and mortal wounds, consciousness, and recovery from stun (B419-423)."""

from functools import partial

import pytest

from sunder_rules import (
    Exchange,
    FixedDice,
    Rules,
    end_mental_stun,
    end_stun,
    resolve,
    resolve_alone,
    stay_conscious,
)
from sunder_rules.book.death import linger
from tests.rules.builders import BROADSWORD, NONE, SHIELD, fighter, hit, keys, rolled, rule, target, thrust


def fall(before, after, rules=None, death=5, **defender):
    """A fighter of 10 HP and HT 10 loses the difference."""
    return hit(f"{before - after} burn", rules=rules, dice={"death": death}, current_hp=before, **defender)


def fate(outcome):
    after = outcome.defender
    return "dead" if after.dead else "mortal" if after.mortal_wound else "out" if after.unconscious else "up"


def alone(procedure, who, **dice):
    return resolve_alone(procedure, who, Rules(), FixedDice(dice))


def test_without_current_hp_nothing_is_said_of_it():
    outcome = hit("99 burn")
    assert (outcome.defender.hp, outcome.defender.dead, "death" in rolled(outcome)) == (None, None, False)


def test_a_fighter_who_is_missed_is_as_he_was():
    after = hit("9 burn", dice={"attack": 16}, current_hp=-12).defender
    assert (after.hp, after.reeling, after.consciousness, after.death_rolls) == (-12, True, 9, 0)


@pytest.mark.parametrize(
    ("hp", "reeling", "consciousness"),
    [
        (4, False, None),
        (3, True, None),
        (1, True, None),
        (0, True, 10),
        (-9, True, 10),
        (-10, True, 9),
        (-49, True, 6),
    ],
)
def test_hp_left_tells_of_reeling_and_of_the_next_turns_roll(hp, reeling, consciousness):
    after = fall(10, hp).defender
    assert (after.hp, after.reeling, after.consciousness) == (hp, reeling, consciousness)


@pytest.mark.parametrize(
    ("before", "after", "count"), [(10, -9, 0), (-9, -10, 1), (-10, -19, 0), (-10, -20, 1), (10, -49, 4)]
)
def test_each_new_multiple_of_hp_is_one_roll_with_no_penalty(before, after, count):
    outcome = fall(before, after)
    assert outcome.defender.death_rolls == count
    assert [roll.target for roll in outcome.rolls if roll.name == "death"] == [10] * count


@pytest.mark.parametrize(
    ("roll", "expected"),
    [(10, "up"), (11, "mortal"), (12, "mortal"), (13, "dead"), ("pass", "up"), ("fail", "dead")],
)
def test_failure_by_one_or_two_is_a_mortal_wound_and_worse_is_death(roll, expected):
    assert fate(fall(-8, -10, death=roll)) == expected


@pytest.mark.parametrize(
    ("roll", "expected"), [(10, "up"), (11, "out"), (12, "out"), (14, "mortal"), (15, "dead"), ("pass", "up")]
)
def test_one_whom_only_hard_to_kill_saves_collapses(roll, expected):
    assert fate(fall(-8, -10, death=roll, hard_to_kill=2)) == expected


def test_the_mortally_wounded_die_on_any_further_failure():
    assert [fate(fall(-8, -20, death=rolls)) for rolls in ([11, 10], [11, 11])] == ["mortal", "dead"]
    assert fate(fall(-18, -20, death=11, mortally_wounded=True)) == "dead"
    assert [alone(linger, fighter(), death=roll).defender.dead for roll in (10, 11)] == [None, True]


def test_the_rolls_stop_at_death():
    outcome = fall(10, -40, death=[9, 16, 3, 3])
    assert (outcome.defender.death_rolls, rolled(outcome).count("death")) == (4, 2)
    assert outcome.defender.consciousness is None


@pytest.mark.parametrize(
    ("hp", "traits", "count"), [(-50, {"hard_to_kill": 9}, 0), (-10, {"unnatural": True}, 1)]
)
def test_a_certain_death_asks_for_no_roll_at_all(hp, traits, count):
    outcome = fall(10, hp, **traits)
    assert (fate(outcome), outcome.defender.death_rolls, rolled(outcome)) == ("dead", count, ["attack"])


def test_the_unnatural_go_on_until_a_roll_is_due():
    assert fate(fall(10, -9, unnatural=True)) == "up"


@pytest.mark.parametrize(("hp", "count"), [(-20, 2), (-50, 0)])
def test_with_death_checks_off_the_rolls_are_counted_and_nobody_dies(hp, count):
    outcome = fall(10, hp, {"death_checks": False}, unnatural=True)
    assert (fate(outcome), outcome.defender.death_rolls, "death" in rolled(outcome)) == ("up", count, False)


def test_one_who_is_stunned_and_then_dies_drops_his_sword_once():
    defender = fighter(BROADSWORD, shield=SHIELD, current_hp=0)
    outcome = rule(fighter(), defender, thrust("20 burn"), NONE, knockdown=12, death=[11, 11])
    after = outcome.defender
    assert (after.prone, after.weapon.hold, after.shield.hold) == (True, "dropped", "ready")
    assert keys(outcome).count("knockdown.drops") == 1


def test_the_rolls_that_follow_a_wound_are_all_asked_for_at_once():
    exchange = Exchange(fighter(), fighter(current_hp=0), thrust("10 cr", skill=None))
    waiting = resolve(exchange, Rules(), FixedDice({})).waiting
    assert [request.name for request in waiting] == ["stand", "knockdown", "death"]


def test_staying_conscious_is_at_minus_one_for_each_multiple_and_hard_to_subdue_helps():
    who = fighter(BROADSWORD, ht=12, current_hp=-25, hard_to_subdue=1)
    awake, out = (alone(stay_conscious, who, consciousness=roll).defender for roll in (11, 12))
    assert (awake.unconscious, awake.weapon.hold) == (False, "ready")
    assert (out.unconscious, out.prone, out.weapon.hold) == (True, True, "dropped")


@pytest.mark.parametrize("hp", [1, None])
def test_nobody_above_zero_rolls_to_stay_conscious(hp):
    assert alone(stay_conscious, fighter(current_hp=hp)).waiting == ()


def test_stun_ends_on_a_roll_against_ht():
    assert [alone(end_stun, fighter(ht=12), stun=roll).defender.recovered for roll in (12, 13)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("reflexes", "expected"), [(False, 9), (True, 15)])
def test_mental_stun_ends_on_a_roll_against_iq_which_combat_reflexes_helps(reflexes, expected):
    procedure = partial(end_mental_stun, iq=9, combat_reflexes=reflexes)
    assert target(alone(procedure, fighter(), mental_stun=10), "mental_stun") == expected
