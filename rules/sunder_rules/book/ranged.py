"""Which defenses a ranged attack allows (B375-376), and shotguns at point-blank range (B409)."""

from sunder_rules.model.exchange import Attack, DefenseKind


def allows_defense(attack: Attack, kind: DefenseKind) -> bool:
    """Say whether a kind of defense can be tried against an attack.

    Arrows can be blocked, and a thrown weapon can also be parried. A Clashing Parry needs a foe in reach.
    """
    if not attack.ranged or kind in ("none", "dodge"):
        return True
    if kind == "block":
        return attack.missile != "shot"
    return attack.missile == "thrown" and kind != "clashing_parry"


def shotgun_multiple(attack: Attack) -> int:
    """Find what a mass of pellets multiplies both damage and DR by: half their number, rounded down."""
    return max(1, attack.pellets // 2) if attack.pellets and not attack.explosion else 1
