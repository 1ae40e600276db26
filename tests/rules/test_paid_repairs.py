"""Sunder's own rules for a paid smith, and for repairing armor."""

import pytest

from sunder_rules import PRESETS, Layer
from sunder_rules.book.repairs import Disrepair
from sunder_rules.house import armor_repair
from sunder_rules.house.smith import Smith, fee_in_cents, minutes

WEARING = PRESETS["standard"]._replace(armor_wear=True)


@pytest.mark.parametrize(
    ("skill", "lost", "major", "price", "half_hours"),
    [
        (14, 5, 0, 600, 1),
        (14, 6, 0, 600, 2),
        (14, 5, 0, 4000, 2),
        # Two half hours at 3 HP bring it above 0, and two at 5 HP restore the other 8.
        (14, 14, 4, 600, 4),
        (14, 0, 1, 600, 1),
        (10, 3, 0, 50_000, 3),
    ],
)
def test_each_half_hour_of_a_smiths_goes_as_a_roll_of_10_would(skill, lost, major, price, half_hours):
    assert minutes(Smith(skill), Disrepair(lost, major), price) == 30 * half_hours


def test_a_smith_is_paid_for_parts_of_an_hour():
    assert fee_in_cents(Smith(fee=15), 90) == 2250


def piece(*places):
    return [Layer(family="mail", dr=dr, wear=wear) for dr, wear in places]


@pytest.mark.parametrize(("wear", "major"), [(19, 0), (20, 1), (24, 5)])
def test_armor_needs_a_major_repair_while_wear_leaves_it_no_dr_somewhere(wear, major):
    assert armor_repair.harm_to(piece((2, wear), (4, 3)), WEARING) == Disrepair(wear + 3, major)


@pytest.mark.parametrize(("amount", "left"), [(2, [9, 15]), (5, [9, 12]), (99, [0, 0])])
def test_wear_comes_off_first_where_there_is_no_dr_and_then_where_it_is_worst(amount, left):
    assert [layer.wear for layer in armor_repair.mended(piece((1, 11), (4, 15)), amount, WEARING)] == left
