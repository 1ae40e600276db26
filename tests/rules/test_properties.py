"""What holds for any exchange, under every preset and any mix of switches."""

import re
from pathlib import Path

from hypothesis import given, settings

import sunder_rules
from sunder_bridge.text.steps import step_key
from sunder_rules import SIDES, SLOTS, FixedDice, PlayDice, item_hp, resolve
from sunder_rules.book import wounding
from tests.catalogs import describe, figures_of, keys_under
from tests.rules.strategies import cases

seeded = settings(max_examples=400, derandomize=True, deadline=None, database=None)
STATES = ["sound", "broken", "destroyed"]


def effects(outcome):
    return outcome.result, outcome.attacker, outcome.defender


def totals(outcome):
    by_name = {}
    for roll in outcome.rolls:
        # A follow-up that needs no roll keeps its place in the list.
        listed = by_name.setdefault(roll.name, [])
        listed += ["fail"] * (roll.occurrence - len(listed)) + [roll.total]
    return by_name


@seeded
@given(cases)
def test_the_same_dice_give_the_same_outcome(case):
    exchange, rules, dice = case
    first = resolve(exchange, rules, dice)
    assert first.result is not None
    assert resolve(exchange, rules, FixedDice(totals(first))) == first


@seeded
@given(cases)
def test_nothing_gains_hp_or_mends_from_a_blow(case):
    exchange, rules, dice = case
    outcome = resolve(exchange, rules, dice)
    for side in SIDES:
        fighter, after = getattr(exchange, side), getattr(outcome, side)
        assert min(after.injury, after.armor_wear, after.knockback, after.penalty) >= 0
        for slot in SLOTS:
            if item := getattr(after, slot):
                before = getattr(fighter, slot)
                assert item.injury >= 0
                assert item.hp == item_hp(before) - before.lost - item.injury
                assert STATES.index(item.state) >= STATES.index(before.state)


@seeded
@given(cases)
def test_knockback_counts_once_for_each_hit(case):
    exchange, rules, dice = case
    outcome = resolve(exchange, rules, dice)
    pushes = [step for step in outcome.steps if step.key.startswith("knockback")]
    assert len(pushes) <= exchange.attack.hit_count
    assert outcome.defender.knockback == sum(push.figures.get("yards", 1) for push in pushes)
    for push in pushes:
        plain = push.figures.get("basic", 0) // max(1, exchange.defender.st - 2)
        assert push.figures.get("yards", 1) in (plain, 2 * plain, 1)
    assert outcome.attacker.knockback == 0
    assert not pushes or rules.knockback != "off"


@seeded
@given(cases)
def test_what_a_fighter_has_left_agrees_with_what_he_lost(case):
    exchange, rules, dice = case
    outcome = resolve(exchange, rules, dice)
    for side in SIDES:
        before, after = getattr(exchange, side).current_hp, getattr(outcome, side)
        unpooled = after.injury + after.follow_up_injury - after.hp_lost - after.fp_lost
        assert unpooled == 0 or (unpooled > 0 and exchange.attack.pool == "other")
        assert after.hp == (None if before is None else before - after.hp_lost)
        assert after.shock <= 8
        assert after.hp_lost or not (after.shock or after.major_wound or after.dead or after.mortal_wound)
        assert not (after.dead and (after.mortal_wound or after.consciousness is not None))
        assert rules.death_checks or not (after.dead or after.mortal_wound)


@seeded
@given(cases)
def test_nothing_harms_unbreakable_gear(case):
    exchange, rules, dice = case

    def charmed(fighter):
        gear = {slot: getattr(fighter, slot) for slot in SLOTS}
        return fighter._replace(
            **{slot: item._replace(unbreakable=True) for slot, item in gear.items() if item}
        )

    exchange = exchange._replace(attacker=charmed(exchange.attacker), defender=charmed(exchange.defender))
    outcome = resolve(exchange, rules, dice)
    untouched = resolve(exchange, rules, PlayDice(lambda request: None))
    for side in SIDES:
        for slot in SLOTS:
            if item := getattr(getattr(outcome, side), slot):
                assert (item.injury, item.state) == (0, getattr(getattr(untouched, side), slot).state)
    assert not {roll.spec.name for roll in outcome.rolls} & {"break", "destroy", "remnant", "heavy"}


@seeded
@given(cases)
def test_no_die_is_asked_for_twice_or_left_unused(case):
    exchange, rules, dice = case
    asked = []
    outcome = resolve(exchange, rules, PlayDice(lambda request: asked.append(request) or dice.roll(request)))
    names = [(request.name, request.occurrence) for request in asked]
    assert len(set(names)) == len(names)
    assert names == [(roll.name, roll.occurrence) for roll in outcome.rolls]
    assert set(outcome.rolls) == {step.roll for step in outcome.steps} - {None}


@seeded
@given(cases)
def test_a_roll_for_a_consequence_can_always_change_what_happens(case):
    exchange, rules, dice = case
    outcome = resolve(exchange, rules, dice)
    consequences = ("break", "destroy", "remnant", "grip", "fling", "heavy", "stand", "knockdown", "limb")
    consequences += ("other_hand", "death")
    for roll in outcome.rolls:
        if roll.name.split(".")[-1] in consequences:
            # The rolls that follow a wound are all asked for at once, before any of them is known.
            beside = dict.fromkeys(("knockdown", "death", "attacker.knockdown", "attacker.death"), "pass")
            one, other = (
                resolve(exchange, rules, FixedDice({**beside, roll.name: way}, dice))
                for way in ("pass", "fail")
            )
            assert (effects(one), totals(one).keys()) != (effects(other), totals(other).keys()), roll.name


@seeded
@given(cases)
def test_more_armor_means_no_more_injury_but_in_two_named_places(case):
    exchange, rules, dice = case
    defender = exchange.defender
    lighter = resolve(exchange, rules, dice).defender
    for extra in (1, 2, 5):
        thicker = tuple(
            layer._replace(
                dr=layer.dr + extra,
                dr_crushing=layer.dr_crushing and layer.dr_crushing + extra,
                split=tuple((kind, dr + extra) for kind, dr in layer.split),
            )
            for layer in defender.armor
        )
        for armor in (thicker, defender.armor + thicker[:1]):
            heavier = resolve(exchange._replace(defender=defender._replace(armor=armor)), rules, dice)
            if heavier.defender.injury > lighter.injury:
                keys = {step.key for step in heavier.steps}
                kind = exchange.attack.damage.type
                top, bottom = wounding.multiplier(kind, defender.tolerance)
                wounds_less_than_crushing = (
                    top < bottom or defender.tolerance == "diffuse" or "cr" in dict(defender.vulnerability)
                )
                # B379: a blow that is just stopped bruises more than one that just gets through.
                blunt_trauma = keys & {"armor.blunt_trauma", "armor.blunt_trauma_ruled"}
                # A4: a blow turned into crushing takes crushing's multiplier, even where that is higher.
                assert blunt_trauma or ("edge.converted" in keys and wounds_less_than_crushing)


@seeded
@given(cases)
def test_a_ruling_that_waits_for_a_roll_holds_only_what_the_finished_one_holds(case):
    exchange, rules, dice = case
    finished = resolve(exchange, rules, dice)
    for held in finished.rolls:
        answers = PlayDice(
            lambda request, name=held.name: None if request.name == name else dice.roll(request)
        )
        partial = resolve(exchange, rules, answers)
        assert [request.name for request in partial.waiting] == [held.name]
        assert partial.result in (None, finished.result)
        assert all(step in finished.steps for step in partial.steps)


@seeded
@given(cases)
def test_every_step_can_be_put_into_words(case):
    exchange, rules, dice = case
    for step in resolve(exchange, rules, dice).steps:
        assert step.roll or "roll" not in figures_of(step_key(step.key))
        assert re.fullmatch(r"[A-Z0-9].*\.", describe(step, exchange))


def test_every_kind_of_step_has_a_sentence_and_no_sentence_is_spare():
    source = "".join(
        path.read_text(encoding="utf-8") for path in Path(sunder_rules.__file__).parent.rglob("*.py")
    )
    keys = {step_key(key) for key in re.findall(r'Note\("([^"]+)"', source)}
    # A step with a divisor has a second sentence, for an attack that ignores DR.
    assert keys == {f"step-{key}".removesuffix("-ignores_dr") for key in keys_under("step-")}
