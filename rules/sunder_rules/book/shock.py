"""Shock (B419), which a crushing blow to a man's groin doubles (B399)."""

from collections.abc import Iterable

from sunder_rules.model.exchange import Fighter, PainThreshold
from sunder_rules.model.health import full_hp
from sunder_rules.runtime.harm import Harm

_TIMES = {"normal": 1, "high": 0, "low": 2}
_MOST = 4
_MOST_DOUBLED = 8


def shock_from(victim: Fighter, harm: Harm) -> int:
    """Find the shock of all that one exchange has cost a fighter."""
    shock = min(harm.hp_lost // max(1, full_hp(victim) // 10), _MOST) * _TIMES[victim.pain_threshold]
    return min(2 * shock, _MOST_DOUBLED) if harm.doubled_shock else shock


def total_shock(shocks: Iterable[int], pain_threshold: PainThreshold = "normal") -> int:
    """Add up the shock of one turn's wounds: to at most 4, or 8 with Low Pain Threshold.

    One wound whose shock is over that, as at the groin, keeps its own.
    """
    each = [*shocks, 0]
    return 0 if pain_threshold == "high" else max(min(sum(each), _MOST * _TIMES[pain_threshold]), *each)
