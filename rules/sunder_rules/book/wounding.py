"""Wounding multipliers by damage type, hit location and Injury Tolerance (B379-380, B398-400)."""

from sunder_rules.model.damage import PIERCING, DamageType
from sunder_rules.model.exchange import Location, Tolerance

Ratio = tuple[int, int]

LIMBS = ("arm", "leg")
EXTREMITIES = ("hand", "foot")
_ONE: Ratio = (1, 1)
_LIVING: dict[str, Ratio] = {"pi-": (1, 2), "cut": (3, 2), "pi+": (3, 2), "imp": (2, 1), "pi++": (2, 1)}
_BY_TOLERANCE: dict[Tolerance, dict[str, Ratio]] = {
    "living": _LIVING,
    "diffuse": _LIVING,
    "unliving": {"cut": (3, 2), "pi+": (1, 2), "pi": (1, 3), "pi-": (1, 5)},
    "homogeneous": {
        "cut": (3, 2),
        "imp": (1, 2),
        "pi++": (1, 2),
        "pi+": (1, 3),
        "pi": (1, 5),
        "pi-": (1, 10),
    },
}
_NECK: dict[str, Ratio] = {"cr": (3, 2), "cor": (3, 2), "cut": (2, 1)}


def is_pointed(kind: DamageType) -> bool:
    """Say whether a type of damage is impaling or piercing."""
    return kind == "imp" or kind in PIERCING


def multiplier(
    kind: DamageType, tolerance: Tolerance, location: Location = "torso", *, tight_beam: bool = False
) -> Ratio:
    """Find the wounding multiplier, as a numerator and a denominator."""
    plain = _BY_TOLERANCE[tolerance].get(kind, _ONE)
    if location == "torso" or tolerance in ("homogeneous", "diffuse") or kind in ("tox", "fat"):
        return plain
    if location in ("skull", "eye"):
        return (4, 1)
    if location == "vitals":
        return (3, 1) if is_pointed(kind) else (2, 1) if kind == "burn" and tight_beam else plain
    if location == "neck":
        return _NECK.get(kind, plain)
    if location == "face" and kind == "cor":
        return (3, 2)
    if location in LIMBS + EXTREMITIES and is_pointed(kind) and plain[0] > plain[1]:
        return _ONE
    return plain


def injury(penetrating: int, ratio: Ratio) -> int:
    """Multiply penetrating damage, rounding down, but to at least 1 if anything penetrated."""
    return max(1, penetrating * ratio[0] // ratio[1]) if penetrating > 0 else 0


def diffuse_cap(kind: DamageType) -> int:
    """Give the most injury that one blow does to something Diffuse."""
    return 1 if is_pointed(kind) else 2


def ratio_text(ratio: Ratio) -> str:
    """Write a multiplier as the books do: `2`, `1.5` or `1/3`."""
    times, over = ratio
    if over == 1:
        return str(times)
    return f"{times / over:g}" if times > 1 and 1000 % over == 0 else f"{times}/{over}"
