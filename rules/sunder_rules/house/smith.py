"""A paid smith: Sunder's own rule, since the book gives no fee.

He makes the book's repairs (B484-485), half an hour at a time, until the item is whole. No roll is made
for him: each half hour goes as a roll of 10 would, and never restores less than 1 HP. He is paid by the hour,
and for parts.
"""

from typing import NamedTuple

from sunder_rules.book import repairs

_AVERAGE_ROLL = 10
FEE_BOUNDS = (0, 100_000)
SKILL_BOUNDS = (10, 30)


class Smith(NamedTuple):
    """A smith's Armoury, and his fee in dollars for an hour."""

    skill: int = 14
    fee: int = 10


def minutes(smith: Smith, harm: repairs.Disrepair, price: int) -> int:
    """Give the minutes in which he makes an item whole."""

    def gain(*, major: bool) -> int:
        return max(1, repairs.target_for(smith.skill, price, major=major) - _AVERAGE_ROLL)

    major = -(-harm.major // gain(major=True))
    left = max(0, harm.lost - major * gain(major=True))
    return repairs.MINUTES * (major + -(-left // gain(major=False)))


def fee_in_cents(smith: Smith, minutes_worked: int) -> int:
    """Give what he asks for his time."""
    return smith.fee * 100 * minutes_worked // 60
