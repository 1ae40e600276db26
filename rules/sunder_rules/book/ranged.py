"""Which defenses a ranged attack allows (B375-376)."""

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
