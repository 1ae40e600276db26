"""The status that stands on a token for the shock that runs on him."""

from collections.abc import Sequence
from typing import NamedTuple

from sunder_bridge.state.stance import TimedPenalty
from sunder_rules import PainThreshold, total_shock


def shows(penalty: TimedPenalty) -> bool:
    """Tells whether it is shock that has its status on the token."""
    return penalty.kind == "shock" and (penalty.begun or not penalty.deferred)


class ShockScale(NamedTuple):
    """The statuses for shock, the least first, and how one fighter takes pain."""

    levels: Sequence[str]
    pain_threshold: PainThreshold = "normal"

    def status(self, penalties: Sequence[TimedPenalty]) -> str:
        """Gives the status for these penalties, or "" if they show none."""
        shock = total_shock((one.value for one in penalties if shows(one)), self.pain_threshold)
        return self.levels[min(shock, len(self.levels)) - 1] if shock else ""

    def follow(self, statuses: set[str], old: Sequence[TimedPenalty], new: Sequence[TimedPenalty]) -> None:
        """Keeps the status that Sunder set in step with a change of penalties."""
        before, after = self.status(old), self.status(new)
        rising = sum(map(shows, new)) > sum(map(shows, old))
        if before != after and (rising or before in statuses):
            statuses.discard(before)
            if after:
                statuses.add(after)
