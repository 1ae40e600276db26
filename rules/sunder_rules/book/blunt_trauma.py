"""Blunt trauma (B379): what is felt through flexible armor that stops a blow."""

from sunder_rules.book import wounding
from sunder_rules.book.armor import Protection
from sunder_rules.model.impact import Impact
from sunder_rules.runtime.resolver import Note, Resolver

_BRUISES = Note("armor.blunt_trauma", "B379")
_UNDER_RIGID = Note("armor.under_rigid", "B379")
_RULED = Note("armor.blunt_trauma_ruled", "B379")


def blunt_trauma(resolver: Resolver, impact: Impact, basic: int, protection: Protection) -> int:
    """Find the injury from a stopped blow. Only what gets past the rigid layers can bruise."""
    kind, layers = impact.damage.type, protection.layers
    if impact.is_the_blow and (ruled := resolver.attack.blunt_trauma) is not None:
        resolver.note(_RULED, impact.victim, injury=ruled)
        return ruled
    if not (resolver.rules.blunt_trauma and layers and layers[-1].flexible) or "nbt" in impact.damage.words:
        return 0
    if kind not in ("cr", "cut") and not wounding.is_pointed(kind):
        return 0
    outside = max((at + 1 for at, layer in enumerate(layers) if not layer.flexible), default=0)
    felt, per_point = basic - sum(layer.dr for layer in layers[:outside]), 5 if kind == "cr" else 10
    if felt < per_point:
        return 0
    if felt != basic:
        resolver.note(_UNDER_RIGID, impact.victim, through=felt)
    resolver.note(_BRUISES, impact.victim, per_point=per_point, injury=felt // per_point)
    return felt // per_point
