"""After a critical, the effects that the GM may read off his own table, each one click."""

from collections.abc import Iterator
from typing import get_args

from sunder_bridge.rulings.circumstances import SELF_HITS
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.state.adjustments import NONE
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.text.message import term
from sunder_bridge.text.view import Control
from sunder_rules import CriticalHit, Mishap

_OF_BASIC_DAMAGE = ("maximum", "double", "triple")


def _of_a_hit(exchange: ExchangeRecord) -> list[str]:
    """A blow at gear wounds nobody, and a disarm has no damage. A typed effect stays, to be unticked."""
    kind, every = exchange.attack.aim.kind, get_args(CriticalHit)
    possible = every if kind == "strike" else () if kind == "disarm" else _OF_BASIC_DAMAGE
    return [one for one in every if one in possible or one == exchange.adjustments.get("critical")]


def critical_controls(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    """Gives a tick box for each effect that could befall whoever the critical concerns."""
    inputs, reminders, chosen = resolution.inputs, resolution.outcome.reminders, exchange.adjustments

    def boxes(name: str, whose: str, effects: list[str]) -> Iterator[Control]:
        for effect in effects:
            ticked = chosen.get(name) == effect
            command = f"critical #{exchange.number} {NONE if ticked else effect} {whose}"
            yield Control(term("critical", effect), command.rstrip(), ticked=ticked)

    def mishaps(*, armed: bool, can_hit_self: bool) -> list[str]:
        possible = (one for one in get_args(Mishap) if armed or one == "fall")
        return [one for one in possible if one not in SELF_HITS or (can_hit_self and not exchange.gear_only)]

    if ("critical_hit" in reminders or "critical" in chosen) and not exchange.in_game_aid:
        yield from boxes("critical", "", _of_a_hit(exchange))
    if "critical_miss" in reminders or "critical_defense" in reminders or "mishap" in chosen:
        armed = any(item.breakable for item in inputs.items["attacker"].values())
        yield from boxes(
            "mishap",
            "attacker",
            mishaps(armed=armed, can_hit_self=bool(inputs.use and inputs.use.mode.damage)),
        )
    if "critical_defense_failure" in reminders or "defender_mishap" in chosen:
        defense = inputs.exchange.defense
        guard = inputs.items["defender"].get("shield" if defense.kind == "block" else "weapon")
        armed = defense.kind != "dodge" and guard is not None and guard.breakable
        yield from boxes(
            "defender_mishap", "defender", mishaps(armed=armed, can_hit_self=defense.damage is not None)
        )
