from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from sunder_bridge import fighters
from sunder_bridge.playtest.duel import MOST_SECONDS, Duel, DuelResult
from sunder_bridge.playtest.duelist import Duelist, Plan
from sunder_bridge.playtest.runner import run
from sunder_bridge.playtest.tally import Tally, mean, share
from sunder_bridge.sheets import read_sheet
from sunder_rules import (
    PRESETS,
    SWITCHES,
    Attack,
    Damage,
    Fighter,
    ItemOutcome,
    SideOutcome,
    Weapon,
    make_rules,
)
from tests.bridge.sheets.actors import place, row, sheet

SHEETS = {name: read_sheet(fighters.load(name)) for name in fighters.NAMES}
KNIGHT, OGRE, ORC = SHEETS["knight"], SHEETS["ogre"], SHEETS["orc"]
STANDARD = PRESETS["standard"]
SWING = Attack(12, "swing", Damage(2))


def fight(one, other, rules=STANDARD, duels=200, **options):
    return run((one, other), {"only": rules}, duels, **{"jobs": 1, **options}).tallies["only"]


def knight():
    return Duelist(Plan.of(KNIGHT, OGRE))


def test_a_seed_gives_one_result_on_any_number_of_cores():
    alone = fight(OGRE, sheet(), duels=1250)
    assert alone.duels == 1250
    assert fight(OGRE, sheet(), duels=1250, jobs=2) == alone
    assert fight(OGRE, sheet(), duels=50, seed=2) != fight(OGRE, sheet(), duels=50)


def test_twins_win_equally_often():
    wins = fight(ORC, ORC, duels=400).wins(0)
    assert wins.low < 0.5 < wins.high


def test_no_gear_suffers_with_the_rules_off_and_no_injury_is_blunt_by_the_book():
    off = make_rules("book", {"parry": "off", "shields": "off", "knockback": "off", "blunt_trauma": False})
    tally = fight(KNIGHT, ORC, off)
    assert (tally.firsts, tally.blunt_share().value) == (Counter(), 0)
    assert fight(KNIGHT, ORC).blunt_share().low > 0


def test_a_cheap_axe_breaks_sooner_than_a_good_sword():
    tally = fight(KNIGHT, ORC, PRESETS["margins"])
    assert tally.how_often(1, "weapon_broken").low > tally.how_often(0, "weapon_broken").high


def test_fighters_who_cannot_hurt_each_other_draw():
    statue = sheet(hitlocations=[place(dr=99)])
    tally = fight(statue, statue, duels=3)
    assert (tally.winners, tally.seconds, tally.blunt_share()) == ({None: 3}, {MOST_SECONDS: 3}, None)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_built_in_fighter_can_fight_with_every_option_on(preset):
    rules = make_rules(
        preset, {name: True for name, switch in SWITCHES.items() if switch.values == (True, False)}
    )
    assert all(fight(one, OGRE, rules, duels=25).winners[1] for one in SHEETS.values())


def test_a_broken_shield_takes_its_db_away():
    duelist, foe = knight(), Plan.of(OGRE, KNIGHT).loadouts[0].fighter
    assert duelist.defense(foe, SWING, STANDARD)[:2] == ("block", 13)
    duelist.suffer(SideOutcome(shield=ItemOutcome(-1, 20, 4, "broken", injury=21)), second=3)
    assert duelist.defense(foe, SWING, STANDARD)[:2] == ("parry", 11)
    assert duelist.firsts == {"shield_damaged": 3, "shield_broken": 3}


def test_a_broken_sword_is_used_until_it_is_destroyed_and_then_the_knife_is_drawn():
    duelist = knight()
    duelist.suffer(SideOutcome(weapon=ItemOutcome(-1, 11, 6, "broken", "half blade", 12)), second=1)
    assert (str(duelist.attack().damage), duelist.fighter.weapon.lost) == ("2d-2 cut", 12)
    duelist.suffer(SideOutcome(weapon=ItemOutcome(-12, 11, 6, "destroyed", None, 11)), second=2)
    assert [duelist.recover(), duelist.recover()] == [True, False]
    assert (duelist.fighter.weapon.name, duelist.fighter.shield.db) == ("Large Knife", 2)


def test_a_dropped_weapon_costs_two_turns_and_counts_only_if_it_was_knocked_loose():
    dropped = ItemOutcome(11, 11, 6, hold="dropped")
    loose, felled = knight(), knight()
    loose.suffer(SideOutcome(weapon=dropped), second=1)
    felled.suffer(SideOutcome(weapon=dropped, stunned=True, prone=True), second=1)
    assert (loose.as_target("cr").weapon, loose.firsts, felled.firsts) == (None, {"weapon_dropped": 1}, {})
    assert [loose.recover() for _ in range(3)] == [True, True, False]
    assert loose.as_target("cr").weapon.name == "Broadsword"


def test_an_unbalanced_weapon_does_not_parry_after_attacking():
    duelist = Duelist(Plan.of(sheet(melee=[row("Axe", parry="12U")]), OGRE))
    assert duelist.defense(duelist.fighter, SWING, STANDARD).kind == "parry"
    duelist.attack()
    assert duelist.defense(duelist.fighter, SWING, STANDARD).kind == "dodge"


def test_by_the_book_nobody_tries_to_parry_what_the_engine_would_sweep_aside():
    duelist = Duelist(Plan.of(sheet(melee=[row("Axe", parry="12")]), OGRE))
    # Basic Lift is 34 lb. A limb weighs a tenth of ST, and a half blade half of what the sword did.
    sword = Weapon("sword", Fraction(40))
    foes = [
        Fighter(30, weapon=sword),
        Fighter(30, weapon=sword._replace(state="broken", remnant="half blade")),
        Fighter(340),
        Fighter(350),
    ]
    assert [duelist.defense(foe, SWING, PRESETS["book"]).kind for foe in foes] == [
        "dodge",
        "parry",
        "parry",
        "dodge",
    ]
    assert {duelist.defense(foe, SWING, STANDARD).kind for foe in foes} == {"parry"}


def test_intervals_match_the_textbook():
    assert share(10, 100) == pytest.approx((0.1, 0.0552, 0.1744), abs=1e-4)
    assert share(0, 100) == pytest.approx((0, 0, 0.037), abs=1e-4)
    assert mean(Counter({1: 50, 3: 50})) == pytest.approx((2, 1.803, 2.197), abs=1e-3)
    assert (mean(Counter()), mean(Counter({4: 2}))) == (None, (4, None, None))


def test_the_blunt_shares_interval_holds_the_truth_about_19_times_in_20():
    random, held = Random(1), 0
    for _ in range(300):
        tally = Tally()
        for _ in range(100):
            injury = random.randint(1, 30)
            tally.count(DuelResult(0, 1, ({}, {}), injury, injury * (random.random() < 0.3)))
        estimate = tally.blunt_share()
        held += estimate.low <= 0.3 <= estimate.high
    assert 270 <= held <= 297


def with_traits(who, **traits):
    """A plan whose fighters have these traits, however the sheet would write them."""
    plan = Plan.of(who, OGRE)
    loadouts = tuple(each._replace(fighter=each.fighter._replace(**traits)) for each in plan.loadouts)
    return plan._replace(loadouts=loadouts)


def results(plan, foe, duels=150, **switches):
    rules = make_rules("standard", switches)
    return [Duel((plan, foe), rules, Random(seed)).fight() for seed in range(duels)]


def wins(plan, foe, **switches):
    return sum(result.winner == 0 for result in results(plan, foe, **switches))


@pytest.mark.parametrize(
    ("traits", "better"),
    [
        ({"damage_reduction": 4}, True),
        ({"hard_to_subdue": 9}, True),
        ({"vulnerability": (("cut", 4),)}, False),
    ],
)
def test_a_fighters_traits_count_in_a_duel(traits, better):
    twin = with_traits(ORC)
    lead = wins(with_traits(ORC, **traits), twin) - wins(twin, twin)
    assert lead > 5 if better else lead < -5


@pytest.mark.parametrize("switch", ["consciousness_rolls", "stun_recovery", "death_checks", "reeling"])
def test_each_switch_for_what_follows_a_wound_changes_duels(switch):
    plans = with_traits(KNIGHT), Plan.of(OGRE, KNIGHT)
    assert results(*plans, **{switch: False}) != results(*plans)


@pytest.mark.parametrize(
    ("switch", "foe"), [("parrying_unarmed", SHEETS["archer"]), ("hurting_yourself", None)]
)
def test_a_brawler_is_hurt_by_his_own_blows_only_under_their_switches(switch, foe):
    brawler = Plan.of(sheet(), KNIGHT)
    loadout = brawler.loadouts[0]
    brawler = brawler._replace(loadouts=(loadout._replace(blow=loadout.blow._replace(damage=Damage(2))),))
    other = Plan.of(foe or sheet(hitlocations=[place(dr=99)]), ORC)
    assert results(brawler, other, 20, **{switch: True}) != results(brawler, other, 20)


def test_a_crippled_striking_arm_ends_the_fight_and_a_crippled_shield_arm_costs_the_shield():
    for side, out in (("right", True), (None, False), ("left", False)):
        duelist = knight()
        duelist.suffer(SideOutcome(crippled="arm", body_side=side), second=1)
        assert (duelist.out, duelist.fighter.shield) == (out, None)


def test_a_weapon_that_falls_from_a_dead_hand_was_not_knocked_loose():
    duelist = knight()
    duelist.suffer(SideOutcome(weapon=ItemOutcome(11, 11, 6, hold="dropped"), dead=True), second=1)
    assert (duelist.out, duelist.firsts) == (True, {})
