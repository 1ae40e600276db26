"""Repairing armor: Sunder's own rule, since armor wear is ours too.

A piece of armor is repaired as the book repairs an item (B484-485), with each point of wear as a lost HP.
The repair is a major one while wear has left it no DR at some location.
"""

from collections.abc import Sequence

from sunder_rules.book import repairs
from sunder_rules.model.gear import Layer
from sunder_rules.model.success import LEAST_SKILL
from sunder_rules.runtime.resolver import Note, Resolver, in_full
from sunder_rules.switches import Rules

_ARMOR = Note("repair.armor", "Sunder")


def _past_use(layer: Layer, rules: Rules) -> int:
    """The wear that must come off before it has any DR again."""
    return max(0, layer.wear - layer.dr * rules.wear_per_dr + 1) if rules.armor_wear and layer.dr else 0


def harm_to(piece: Sequence[Layer], rules: Rules) -> repairs.Disrepair:
    """Sum up the wear of one piece, which is a layer at each location that it covers."""
    return repairs.Disrepair(
        sum(layer.wear for layer in piece), sum(_past_use(layer, rules) for layer in piece)
    )


def attempt(resolver: Resolver, harm: repairs.Disrepair, *, skill: int, price: int, has_parts: bool) -> None:
    """Roll for a repair of armor, and for the parts that a major one needs."""
    target = repairs.target_for(skill, price, major=bool(harm.major))
    if target < LEAST_SKILL:
        resolver.note(repairs.HOPELESS, "defender", skill=target)
        return
    if harm.major and not has_parts:
        repairs.buy_parts(resolver, "defender")
    resolver.test(repairs.REPAIR_ROLL, "defender", target, in_full)
    resolver.note(_ARMOR, "defender", repairs.REPAIR_ROLL, skill=skill, modifier=target - skill)


def mended(piece: Sequence[Layer], amount: int, rules: Rules) -> tuple[Layer, ...]:
    """Take this much wear off a piece: first where it has no DR, then where it is most worn."""
    layers = list(piece)
    for _ in range(min(amount, sum(layer.wear for layer in layers))):
        worst = max(range(len(layers)), key=lambda at: (_past_use(layers[at], rules), layers[at].wear))
        layers[worst] = layers[worst]._replace(wear=layers[worst].wear - 1)
    return tuple(layers)
