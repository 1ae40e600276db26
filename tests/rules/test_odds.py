"""Exact odds against brute force, icepool and sampling."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given, settings

from sunder_rules import PRESETS, SIDES, SLOTS, Exchange, FixedDice, PlayDice, RandomDice, resolve
from sunder_rules.odds import odds, stakes
from tests.rules.builders import (
    AXE,
    BLOCK,
    BROADSWORD,
    GREATSWORD,
    KNIFE,
    MAIL,
    MAUL,
    PLATE,
    SHIELD,
    SHORTSWORD,
    SPEAR,
    clash,
    fighter,
    parry,
    swing,
    thrust,
)
from tests.rules.strategies import cases

THREE = 3 @ icepool.d6
WAYS = {count: Counter(map(sum, product(range(1, 7), repeat=count))) for count in range(1, 6)}


def fields_of(outcome):
    fields = {"result": outcome.result, "threshold": outcome.threshold}
    for side in SIDES:
        for name, value in getattr(outcome, side)._asdict().items():
            if name not in SLOTS:
                fields[f"{side}.{name}"] = value
            elif value:
                fields |= {f"{side}.{name}.{field}": each for field, each in value._asdict().items()}
    return fields


def summary_of(outcome, exchange):
    def changes(side):
        pairs = [
            (getattr(getattr(outcome, side), slot), getattr(getattr(exchange, side), slot)) for slot in SLOTS
        ]
        return [
            (
                item.injury,
                item.hold,
                item.state if item.state != gear.state and item.hp + item.injury > -5 * item.max_hp else None,
            )
            for item, gear in pairs
            if item
        ]

    injuries, holds, states = zip(*changes("defender"), (0, "ready", None), strict=True)
    events = {
        "damaged": any(injuries),
        "unready": "unready" in holds and "dropped" not in holds,
        "dropped": "dropped" in holds,
        "broken": "broken" in states,
        "destroyed": "destroyed" in states,
        "knocked_back": outcome.defender.knockback > 0,
        "injured": outcome.defender.injury + outcome.defender.follow_up_injury > 0,
    }
    return {
        **events,
        **{result: outcome.result == result for result in ("missed", "defended", "hit")},
        "clean": outcome.result == "defended" and not any(events.values()) and not outcome.defender.prone,
        "attacker_harmed": any(injury or state for injury, _, state in changes("attacker")),
    }


def every_outcome(exchange, rules, fixed, chosen=None, chance=Fraction(1)):
    """Plays the exchange with every total of every die that is not fixed."""
    chosen = chosen or {}
    dice = PlayDice(lambda request: chosen.get((request.name, request.occurrence), fixed.roll(request)))
    outcome = resolve(exchange, rules, dice)
    if not outcome.waiting:
        yield outcome, chance
        return
    request = outcome.waiting[0]
    count = request.formula.dice
    for faces, ways in WAYS[count].items():
        more = {**chosen, (request.name, request.occurrence): request.formula.total(faces)}
        yield from every_outcome(exchange, rules, fixed, more, chance * Fraction(ways, 6**count))


def assert_agrees_with_brute_force(exchange, rules, fixed):
    distinct = defaultdict(Fraction)
    for outcome, chance in every_outcome(exchange, rules, fixed):
        distinct[outcome._replace(rolls=(), steps=(), reminders=())] += chance
    fields, summary = defaultdict(lambda: defaultdict(Fraction)), defaultdict(Fraction)
    for outcome, chance in distinct.items():
        for path, value in fields_of(outcome).items():
            fields[path][value] += chance
        for name, happened in summary_of(outcome, exchange).items():
            summary[name] += chance * happened
    exact = odds(exchange, rules, fixed)
    assert exact.fields == fields
    assert exact.summary._asdict() == summary


@pytest.mark.parametrize("preset", PRESETS)
def test_odds_agree_with_brute_force_over_all_dice(preset):
    attacker = fighter(BROADSWORD._replace(dr=20, min_st=9), 12)
    defender = fighter(KNIFE._replace(dr=3, hp=30, min_st=4), 20)
    exchange = Exchange(attacker, defender, swing("1d cr", skill=7), parry(6))
    assert_agrees_with_brute_force(exchange, PRESETS[preset], FixedDice({}))


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(cases)
def test_odds_agree_with_brute_force_on_any_exchange_with_two_dice_left_free(case):
    exchange, rules, dice = case
    made = sorted({roll.name for roll in resolve(exchange, rules, dice).rolls if roll.formula.dice <= 5})
    free = Random(dice.seed).sample(made, min(2, len(made)))
    fixed = PlayDice(
        lambda request: None if request.name in free and not request.occurrence else dice.roll(request)
    )
    assert_agrees_with_brute_force(exchange, rules, fixed)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(cases)
def test_the_chances_of_every_field_sum_to_exactly_one(case):
    exchange, rules, _ = case
    exact = odds(exchange, rules)
    assert all(sum(chances.values()) == 1 and min(chances.values()) > 0 for chances in exact.fields.values())
    assert None not in exact.fields["result"]


@pytest.mark.parametrize("preset", PRESETS)
def test_sampled_exchanges_agree_with_the_odds_within_their_error(preset):
    attacker = fighter(AXE._replace(lost=8), 16)
    defender = fighter(BROADSWORD._replace(lost=7), 11, shield=SHIELD._replace(db=1), armor=(MAIL,))
    exchange, rules, samples = Exchange(attacker, defender, swing("3d cut"), clash()), PRESETS[preset], 2500
    dice = RandomDice(Random(7).random)
    counts = Counter(
        pair for _ in range(samples) for pair in fields_of(resolve(exchange, rules, dice)).items()
    )
    exact = odds(exchange, rules).fields
    assert all(value in exact[path] for path, value in counts)
    for path, chances in exact.items():
        for value, chance in chances.items():
            error = (samples * chance * (1 - chance)) ** 0.5
            assert abs(counts[path, value] - samples * chance) <= 4.5 * error + 2, (path, value)


def assert_same(exchange, preset, path, die):
    assert odds(exchange, PRESETS[preset]).fields[path] == {
        value: die.probability(value) for value in die.outcomes()
    }


# The attack is at skill 14 throughout: 3-4 is critical, and 15 or more misses.


def test_parry_threshold_agrees_with_icepool():
    def state(attack, defense, damage):
        square = 5 <= attack <= 14 and 6 <= defense <= 11
        at_risk = square and 4 - max(0, damage - 6) * 3 // 2 <= 0
        return THREE.map(lambda health: "broken" if health > 12 else "sound") if at_risk else "sound"

    exchange = Exchange(
        fighter(GREATSWORD, 16), fighter(SHORTSWORD._replace(lost=6)), swing("2d+2 cut"), parry(11)
    )
    assert_same(
        exchange, "standard", "defender.weapon.state", icepool.map(state, THREE, THREE, 2 @ icepool.d6 + 2)
    )


def test_margins_agree_with_icepool():
    def hp(attack, defense, damage):
        if attack > 14 or defense > 12:
            return 20
        if (attack <= 4) != (defense <= 4):
            damage = 8 if attack <= 4 else 3
        return 20 - max(0, damage - (4 - (14 - attack) + (12 - defense))) * 3 // 2

    exchange = Exchange(fighter(BROADSWORD), fighter(shield=SHIELD), swing("1d+2 cut"), BLOCK)
    assert_same(exchange, "margins", "defender.shield.hp", icepool.map(hp, THREE, THREE, icepool.d6 + 2))


def test_broken_blade_agrees_with_icepool():
    def state(blocked, damage, health):
        target = 14 - (damage - 10) // 2
        if not blocked or damage <= 10 or health <= target:
            return "sound"
        return "destroyed" if health >= min(17, target + 5) else "broken"

    blocked = icepool.map(lambda attack, defense: 5 <= attack <= 14 and defense <= 12, THREE, THREE)
    exchange = Exchange(fighter(MAUL, 18), fighter(shield=SHIELD), swing("3d+4 cr"), BLOCK)
    assert_same(
        exchange, "broken_blade", "defender.shield.state", icepool.map(state, blocked, THREE + 4, THREE)
    )


def test_parrying_heavy_weapons_agrees_with_icepool():
    def state(attack, defense, face):
        return "broken" if 5 <= attack <= 14 and 5 <= defense <= 12 and face <= 3 else "sound"

    exchange = Exchange(fighter(MAUL, 16), fighter(BROADSWORD, 12), swing("3d cr"), parry())
    assert_same(exchange, "book", "defender.weapon.state", icepool.map(state, THREE, THREE, icepool.d6))


def test_damage_to_shields_agrees_with_icepool():
    def hp(attack, defense, damage):
        return 20 - max(0, damage - 4) if 5 <= attack <= 14 and defense in (11, 12) else 20

    exchange = Exchange(fighter(MAUL), fighter(shield=SHIELD), swing("2d cr"), BLOCK)
    assert_same(exchange, "book", "defender.shield.hp", icepool.map(hp, THREE, THREE, 2 @ icepool.d6))


def test_edge_protection_agrees_with_icepool():
    def injury(attack, damage):
        return 0 if attack > 14 or damage <= 6 else (damage - 6) * (1 if damage <= 18 else 2)

    exchange = Exchange(fighter(SPEAR), fighter(armor=(PLATE,)), thrust("3d+4 imp"))
    assert_same(exchange, "standard", "defender.injury", icepool.map(injury, THREE, THREE + 4))


def test_a_beat_agrees_with_icepool():
    def penalty(attack, defense, damage, resist):
        if attack == "critical":
            return damage
        return 0 if attack == "missed" or defense <= 4 else max(0, damage - max(0, resist + 9 - defense))

    attack = THREE.map(lambda total: "critical" if total <= 4 else "hit" if total <= 14 else "missed")
    exchange = Exchange(fighter(BROADSWORD, 13), fighter(BROADSWORD, 13), swing(kind="beat"), parry(9))
    die = icepool.map(penalty, attack, THREE, 2 @ icepool.d6, 2 @ icepool.d6 + 1)
    assert_same(exchange, "standard", "defender.penalty", die)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_risk_to_each_item_is_that_of_playing_every_roll(preset):
    exchange = Exchange(
        fighter(st=16, weapon=MAUL), fighter(weapon=BROADSWORD, shield=SHIELD), swing("2d+6 cr"), parry(12)
    )
    fixed = FixedDice({"attack": 10, "knockdown": 10, "stand": 10, "fling": 2, "grip": 9, "limb": 10})
    played = dict.fromkeys(("gear", "weapon", "shield"), Fraction(0))
    for outcome, chance in every_outcome(exchange, PRESETS[preset], fixed):
        items = {slot: getattr(outcome.defender, slot) for slot in ("weapon", "shield")}
        harmed = [
            slot for slot, one in items.items() if (one.injury, one.state, one.hold) != (0, "sound", "ready")
        ]
        for name in ("gear", *harmed) if harmed else ():
            played[name] += chance
    found = stakes(exchange, PRESETS[preset], fixed)
    assert played["gear"] > 0
    assert {name: found[name] for name in played} == played
