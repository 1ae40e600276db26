"""The rules that the table and the playtest apply around an exchange."""

from fractions import Fraction

import pytest

from sunder_rules import (
    PRESETS,
    Damage,
    Formula,
    ItemOutcome,
    allows_defense,
    beat_modifier,
    can_parry,
    is_of_use,
    is_reeling,
    remnant_roll,
    state_changed,
    too_heavy_to_parry,
    total_shock,
    unready_after_attack,
    was_touched,
    worn,
)
from sunder_rules.book import modifiers
from tests.rules.builders import BROADSWORD, MAUL, SHIELD, fighter, swing, thrust

WHOLE = ItemOutcome(11, 11, 6)
SNAPPED = ItemOutcome(-1, 11, 6, "broken", "half blade", injury=7)


def test_gear_takes_the_wear_of_its_outcome_in_place_of_its_own():
    sword = worn(BROADSWORD._replace(lost=5), SNAPPED)
    assert sword == BROADSWORD._replace(lost=12, state="broken", remnant="half blade")
    assert worn(SHIELD, ItemOutcome(-2, 20, 4, "broken")) == SHIELD._replace(lost=22, state="broken")


def test_only_what_is_sound_or_has_a_remnant_is_of_use():
    items = [
        WHOLE,
        SNAPPED,
        SNAPPED._replace(remnant=None),
        SNAPPED._replace(state="destroyed"),
        SHIELD._replace(state="broken"),
    ]
    assert [is_of_use(item) for item in items] == [True, True, False, False, False]


def test_a_state_changes_with_a_break_or_a_remnant_and_not_with_hp():
    assert [state_changed(BROADSWORD, after) for after in (WHOLE._replace(hp=1), SNAPPED)] == [False, True]
    assert state_changed(SNAPPED._replace(remnant=None), SNAPPED)


@pytest.mark.parametrize("change", [{"injury": 1}, {"stuck": True}, {"hold": "unready"}, {"state": "broken"}])
def test_an_item_is_touched_by_any_harm_or_loosening(change):
    assert was_touched(BROADSWORD, WHOLE._replace(**change))


def test_old_damage_does_not_make_an_item_touched():
    assert not was_touched(worn(BROADSWORD, SNAPPED), SNAPPED._replace(injury=0))


def test_shock_adds_up_to_four_or_to_eight_with_low_pain_threshold():
    assert [total_shock(shocks) for shocks in ([], [1, 2], [3, 3])] == [0, 3, 4]
    assert [total_shock(shocks, "low") for shocks in ([2, 4], [6, 6])] == [6, 8]


def test_a_fighter_reels_under_a_third_of_full_hp():
    assert [is_reeling(fighter(hp=12), hp) for hp in (4, 3)] == [False, True]


@pytest.mark.parametrize(
    ("kind", "figures", "modifier"),
    [
        ("parry", {}, 0),
        ("supported_parry", {}, 1),
        ("clashing_parry", {}, -1),
        ("clashing_parry", {"clashing_parry": 10}, 0),
        ("cross_parry", {}, 2),
        ("cross_parry", {"other_parry": 8}, 2),
        ("cross_parry", {"other_parry": 13}, 5),
    ],
)
def test_each_kind_of_parry_has_its_modifier(kind, figures, modifier):
    assert modifiers.parry_modifier(kind, 10, **figures) == modifier


def test_db_takes_a_whole_and_ready_shield_and_an_attack_on_its_bearer():
    shields = [("sound", "ready"), ("sound", "unready"), ("sound", "dropped"), ("broken", "ready")]
    assert [modifiers.gives_db(*shield) for shield in shields] == [True, False, False, False]
    assert [modifiers.db_helps(kind) for kind in ("strike", "beat", "sunder", "disarm")] == [
        True,
        False,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("situation", "dodge", "block", "parry"),
    [
        ({"db": 2}, 11, 11, 11),
        ({"stunned": True}, 5, 5, 5),
        ({"prone": True}, 6, 6, 6),
        ({"reeling": True, "db": 2}, 7, 11, 11),
        ({"thrown": True}, 9, 9, 8),
    ],
)
def test_a_defense_of_nine_is_adjusted_for_the_situation(situation, dodge, block, parry):
    scores = [modifiers.adjusted_defense(kind, 9, **situation) for kind in ("dodge", "block", "parry")]
    assert scores == [dodge, block, parry]


def test_only_the_worst_beat_counts():
    assert [beat_modifier(penalties) for penalties in ([], [2, 5, 3])] == [0, -5]


@pytest.mark.parametrize(
    ("preset", "fields", "too_heavy"),
    [
        ("book", {}, True),
        ("book", {"grip": "two_hands"}, False),
        ("book", {"lifting_st": 8}, False),
        ("standard", {}, False),
    ],
)
def test_a_12_lb_maul_is_too_heavy_for_st_7_in_one_hand_and_only_by_the_book(preset, fields, too_heavy):
    defender = fighter(BROADSWORD, st=7, **fields)
    assert too_heavy_to_parry(fighter(MAUL), defender, swing(), PRESETS[preset]) is too_heavy


def test_the_average_counts_dice_adds_and_multiplier():
    assert (Formula(1, -2).average, Formula(0, 7).average) == (Fraction(3, 2), 7)
    assert Damage.parse("3d+1x2 cr").average == 23


@pytest.mark.parametrize(
    ("total", "remnant", "basic"),
    [(9, "2d-1 cut", 7), (9, "1d+1 cr", 5), (3, "1d-1 imp", 1), (3, "1d-1 cr", 0)],
)
def test_a_roll_of_2d_plus_1_moves_by_the_difference_of_the_averages(total, remnant, basic):
    assert remnant_roll(total, whole=Damage.parse("2d+1 cut"), remnant=Damage.parse(remnant)) == basic


def test_a_heavy_weapon_stays_ready_with_half_again_its_st():
    assert [unready_after_attack(st, 12) for st in (17, 18)] == [True, False]


def test_a_weapon_parries_if_it_is_ready_and_not_out_of_line():
    assert can_parry(ready=True, unbalanced=True, attacked=False)
    assert can_parry(ready=True, unbalanced=False, attacked=True)
    assert not can_parry(ready=True, unbalanced=True, attacked=True)
    assert not can_parry(ready=False, unbalanced=False, attacked=False)


@pytest.mark.parametrize(
    ("fields", "allowed"),
    [
        ({}, ["dodge", "block", "parry", "clashing_parry"]),
        ({"ranged": True, "missile": "thrown"}, ["dodge", "block", "parry"]),
        ({"ranged": True, "missile": "arrow"}, ["dodge", "block"]),
        ({"ranged": True, "missile": "shot"}, ["dodge"]),
    ],
)
def test_the_faster_the_missile_the_fewer_the_defenses(fields, allowed):
    kinds = ("dodge", "block", "parry", "clashing_parry")
    assert [kind for kind in kinds if allows_defense(thrust(**fields), kind)] == allowed
