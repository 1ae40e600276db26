"""Damage to Objects (B483-485): injury to an item, and its rolls against breaking and destruction.

An item meets its fate once in an exchange, so a rule adds up all its injury before calling `suffer`.
"""

from fractions import Fraction

from sunder_rules.book import wounding
from sunder_rules.book.remnants import wrecks
from sunder_rules.model.damage import NO_DIVISOR, DamageType, divisor_text
from sunder_rules.model.gear import Weapon
from sunder_rules.model.item import DESTROYED_AT, Item
from sunder_rules.runtime.resolver import ONE_DIE, OWN, PUBLIC, Note, Scene, passed

_DIVISOR = Note("item.divisor", "B378")
_UNHARMED = Note("item.unharmed", "B483")
_IMMUNE = Note("item.immune", "B483", PUBLIC)
_INJURED = Note("item.injured", "B483")
_DIFFUSE = Note("item.diffuse", "A1")
_HP = Note("item.hp", "B483")
_ENDURES = Note("item.endures", "B483")
_DESTROYED = Note("item.destroyed", "B483")
_OBLITERATED = Note("item.obliterated", "B483", OWN)
_HOLDS = Note("item.holds", "B483")
_BREAKS = Note("item.breaks", "B483")
_STUMP = Note("item.stump", "B485", PUBLIC)
_USELESS = Note("remnant.useless", "B485", PUBLIC)
_REMNANT = Note("remnant.left", "B485", PUBLIC)
_TWO_PIECES = Note("remnant.two_pieces", "B485", PUBLIC)


def divided(dr: int, divisor: Fraction) -> int:
    """DR against an armor divisor. Against one below 1, no DR counts as DR 1 (B378)."""
    if divisor is NO_DIVISOR:
        return dr
    numerator, denominator = divisor.numerator, divisor.denominator
    return dr * denominator // numerator or int(numerator < denominator)


def dr_against(scene: Scene, item: Item, divisor: Fraction) -> int:
    dr = divided(item.dr, divisor)
    if dr != item.dr:
        scene.note(_DIVISOR, item, full=item.dr, divisor=divisor_text(divisor), dr=dr)
    return dr


def injury_from(item: Item, basic: int, kind: DamageType, dr: int) -> int:
    if kind in ("tox", "fat"):
        return 0
    injury = wounding.injury(basic - dr, wounding.multiplier(kind, "homogeneous"))
    return min(injury, wounding.diffuse_cap(kind)) if item.flexible else injury


def strike(scene: Scene, item: Item, basic: int, kind: DamageType, dr: int) -> int:
    """The injury that basic damage does to an item, with its working."""
    injury = injury_from(item, basic, kind, dr)
    if kind in ("tox", "fat"):
        scene.note(_IMMUNE, item, type=kind)
    elif not injury:
        scene.note(_UNHARMED, item, basic=basic, type=kind, dr=dr)
    elif item.flexible:
        scene.note(_DIFFUSE, item, basic=basic, type=kind, dr=dr, injury=injury)
    else:
        times = wounding.ratio_text(wounding.multiplier(kind, "homogeneous"))
        scene.note(
            _INJURED, item, basic=basic, type=kind, dr=dr, through=basic - dr, times=times, injury=injury
        )
    return injury


def take_blow(scene: Scene, item: Item, basic: int) -> None:
    """The attack's damage, dealt straight to an item (B401)."""
    damage = scene.attack.damage
    suffer(scene, item, strike(scene, item, basic, damage.type, dr_against(scene, item, damage.divisor)))


def suffer(scene: Scene, item: Item, injury: int) -> bool:
    """An item's whole fate, after it was used or hit. True if it is destroyed."""
    if injury and scene.stage(lose_hp, item, injury):
        return True
    if must_roll(item, injury):
        scene.part(break_roll, item)
    return False


def use(scene: Scene, *items: Item | None) -> None:
    """The fate of items that were used and took no harm: those at 0 HP or less may still break."""
    for item in items:
        if item and item.hp <= 0:
            suffer(scene, item, 0)


def lose_hp(scene: Scene, item: Item, injury: int) -> bool:
    """Take HP from an item, and roll for each new multiple of -HP. True if it is destroyed."""
    hp = item.hp - injury
    scene.put(item.path, hp=hp, injury=injury)
    scene.note(_HP, item, before=item.hp, hp=hp, max_hp=item.max_hp)
    if hp <= DESTROYED_AT * item.max_hp:
        scene.note(_OBLITERATED, item)
        destroy(scene, item)
        return True
    if hp > -item.max_hp:
        return False
    name = f"{item.path}.destroy"
    crossed = [times for times in range(1, -DESTROYED_AT) if hp <= -times * item.max_hp < item.hp]
    for occurrence, times in enumerate(crossed):
        endures = scene.test(name, item.side, item.ht, passed, occurrence=occurrence)
        scene.note(_ENDURES if endures else _DESTROYED, item, name, times=times)
        if not endures:
            destroy(scene, item)
            return True
    return False


def must_roll(item: Item, injury: int) -> bool:
    """Whether the item ends at 0 HP or less. What is already broken can only be destroyed."""
    return item.hp <= injury and item.state == "sound"


def break_roll(scene: Scene, item: Item) -> bool:
    """The HT roll of an item at 0 HP or less. True if it breaks."""
    name = f"{item.path}.break"
    holds = scene.test(name, item.side, item.ht, passed)
    scene.note(_HOLDS if holds else _BREAKS, item, name)
    if not holds:
        snap(scene, item)
    return not holds


def snap(scene: Scene, item: Item) -> bool:
    """Break an item. True if that destroys it, since it was only a remnant."""
    if item.state != "sound":
        scene.note(_STUMP, item)
        destroy(scene, item)
        return True
    scene.put(item.path, state="broken")
    if isinstance(item.gear, Weapon):
        scene.part(_find_remnant, item)
    return False


def destroy(scene: Scene, item: Item) -> None:
    scene.put(item.path, state="destroyed", remnant=None)


def _find_remnant(scene: Scene, item: Item) -> None:
    table = wrecks(item.gear) if isinstance(item.gear, Weapon) else ()
    if not table:
        scene.note(_USELESS, item)
        return
    name = f"{item.path}.remnant"
    remnant, piece = scene.roll(
        name, item.side, ONE_DIE, lambda face: table[(min(max(face, 1), 6) - 1) * len(table) // 6]
    )
    scene.put(item.path, remnant=remnant, piece=piece)
    if remnant is None:
        scene.note(_USELESS, item, name)
    elif piece is None:
        scene.note(_REMNANT, item, name, remnant=remnant)
    else:
        scene.note(_TWO_PIECES, item, name, remnant=remnant, piece=piece)
