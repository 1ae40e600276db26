"""Knockdown and stunning (B420), and the fall of one who is stunned, knocked out or killed."""

from sunder_rules.model.damage import DamageType
from sunder_rules.model.exchange import Fighter, Location, Side
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_KNOCKDOWN_ROLL = RollSpec(
    "knockdown",
    own_roll=True,
    based_on="HT",
    after_injury=True,
    forced_by={"stands": "pass", "falls": "fail"},
    victims=True,
)

_RESULT = {
    "up": Note("knockdown.up", "B420"),
    "stunned": Note("knockdown.stunned", "B420"),
    "unconscious": Note("knockdown.unconscious", "B420"),
}
_DROPS = Note("knockdown.drops", "B420", PUBLIC, once=True)

TENDER = ("skull", "eye", "face", "vitals")
"""Where any shock calls for the roll."""
_MAJOR_WOUND_MODIFIER: dict[Location, int] = {"skull": -10, "eye": -10, "face": -5, "vitals": -5, "groin": -5}
_PAIN_MODIFIER = {"normal": 0, "high": 3, "low": -4}


def sensitive_part(victim: Fighter, organ: Location) -> Location:
    """Give the location as it stuns. Where a creature has nothing to stun, that is the torso."""
    numb = victim.tolerance in ("homogeneous", "diffuse") or (victim.no_brain and organ == "face")
    return "torso" if numb else organ


def modifier_for(location: Location, kind: DamageType) -> int:
    """Find what a major wound's location adds to the roll. Poison is no worse in the skull (B399)."""
    return 0 if kind == "tox" and location == "skull" else _MAJOR_WOUND_MODIFIER.get(location, 0)


def resist(resolver: Resolver, side: Side, for_location: int, gone: tuple[HeldItem, ...]) -> None:
    """Roll against knockdown."""
    victim = resolver.fighter(side)
    modifier = for_location + _PAIN_MODIFIER[victim.pain_threshold]
    result = resolver.test(_KNOCKDOWN_ROLL, side, victim.ht + modifier, _result)
    resolver.note(_RESULT[result], side, _KNOCKDOWN_ROLL, ht=victim.ht, modifier=modifier)
    if result != "up":
        resolver.put(side, stunned=True, prone=True, unconscious=result == "unconscious")
        let_go(resolver, side, gone)


def let_go(resolver: Resolver, side: Side, gone: tuple[HeldItem, ...] = ()) -> None:
    """Drop all that a fighter holds, but for a strapped shield and what is `gone`."""
    for item in resolver.items[side].values():
        if item.usable and not item.strapped and item not in gone:
            resolver.put(item, hold="dropped")
            resolver.note(_DROPS, item)


def pass_out(resolver: Resolver, side: Side, gone: tuple[HeldItem, ...] = ()) -> None:
    """Have a fighter fall unconscious."""
    resolver.put(side, unconscious=True, prone=True)
    let_go(resolver, side, gone)


def _result(check: Check) -> str:
    return "up" if check.passed else "unconscious" if check.critical or check.margin <= -5 else "stunned"
