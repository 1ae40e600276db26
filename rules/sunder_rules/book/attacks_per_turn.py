"""How many attacks a fighter can make in one turn (B53, B365, B370, B417)."""


def attacks_allowed(*, extra_attacks: int, double: bool, rapid_strike: bool, dual_weapon: bool) -> int:
    """Count them. All-Out Attack (Double), a Rapid Strike and a Dual-Weapon Attack each add one."""
    return 1 + extra_attacks + sum((double, rapid_strike, dual_weapon))
