"""Knockback (B378), the roll to stay standing, and A2's roll for the limb that took the blow.

Whatever the path, one blow comes through `throw` at most once.
"""

from sunder_rules.model.item import Item
from sunder_rules.runtime.resolver import Note, Scene, passed

_KNOCKBACK = Note("knockback", "B378")
_DOUBLED = Note("knockback.doubled", "B378")
_SWEPT = Note("knockback.swept", "B376")
_STANDS = Note("stand.stays", "B378")
_FALLS = Note("stand.falls", "B378")
_LIMB_HOLDS = Note("limb.holds", "A2")
_LIMB_CRIPPLED = Note("limb.crippled", "A2")


def always(scene: Scene) -> bool:
    """Whether this blow pushes whatever it meets (A2)."""
    return scene.rules.knockback == "always" and scene.attack.damage.type in ("cr", "cut")


def by_the_book(scene: Scene, penetrated: bool) -> bool:
    """Crushing always pushes, and cutting does when it is stopped."""
    kind = scene.attack.damage.type
    return kind == "cr" or (kind == "cut" and not penetrated)


def _per_yard(scene: Scene) -> int:
    defender = scene.defender
    return max(1, (defender.st or defender.hp or 1) - 2)


def yards(scene: Scene, basic: int, doubled: bool = False) -> int:
    words = scene.attack.damage.words
    if scene.rules.knockback == "off" or "nkb" in words:
        return 0
    return basic // _per_yard(scene) * (2 if doubled or "dkb" in words else 1)


def throw(scene: Scene, basic: int, doubled: bool = False, swept: bool = False) -> int:
    """Knock the defender back, and say how far. One who was `swept` aside goes at least a yard."""
    distance = yards(scene, basic, doubled)
    if distance:
        per_yard = _per_yard(scene)
        note = _KNOCKBACK if distance == basic // per_yard else _DOUBLED
        scene.note(note, "defender", basic=basic, per_yard=per_yard, yards=distance)
    elif swept and scene.rules.knockback != "off":
        distance = 1
        scene.note(_SWEPT, "defender")
    if distance:
        scene.put("defender", knockback=distance)
    return distance


def stay_standing(scene: Scene, distance: int) -> None:
    defender = scene.defender
    if defender.prone:
        return
    balance = defender.dx if defender.balance is None else defender.balance
    stands = scene.test("stand", "defender", balance - (distance - 1), passed)
    scene.note(_STANDS if stands else _FALLS, "defender", "stand")
    if not stands:
        scene.put("defender", prone=True)


def through_guard(scene: Scene, guard: Item | None, basic: int) -> None:
    """Knockback from a blow that was parried or blocked."""
    distance = throw_through_guard(scene, guard, basic)
    if distance:
        scene.part(stay_standing, distance)


def throw_through_guard(scene: Scene, guard: Item | None, basic: int) -> int:
    distance = throw(scene, basic)
    if distance and scene.rules.limb_roll:
        scene.part(_limb_roll, guard, distance)
    return distance


def _limb_roll(scene: Scene, guard: Item | None, distance: int) -> None:
    holds = scene.test("limb", "defender", scene.defender.ht - distance, passed)
    scene.note(_LIMB_HOLDS if holds else _LIMB_CRIPPLED, "defender", "limb", yards=distance)
    if not holds:
        scene.put("defender", crippled="arm")
        if guard:
            scene.put(guard.path, hold="unready" if guard.strapped else "dropped")
