"""Weapons that an attack leaves unready or out of line (B269-270)."""


def unready_after_attack(st: int, min_st: int) -> bool:
    """Say whether an attack leaves a ‡ weapon unready. It stays ready for one with half again its ST."""
    return 2 * st < 3 * min_st


def can_parry(*, ready: bool, unbalanced: bool, attacked: bool) -> bool:
    """Say whether a weapon can parry. It must be ready, and an unbalanced one must not have just attacked."""
    return ready and not (unbalanced and attacked)
