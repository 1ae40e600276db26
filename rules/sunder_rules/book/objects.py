"""Damage to Objects (B483-485): injury to an item, and its rolls against breaking and destruction.

An item meets its fate once in an exchange, so a rule adds up all its injury before calling `suffer`.
"""

from fractions import Fraction

from sunder_rules.book import wounding
from sunder_rules.book.remnants import wrecks
from sunder_rules.model.damage import NO_DIVISOR, DamageType, divisor_text
from sunder_rules.model.gear import Weapon
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.item import DESTROYED_AT, HeldItem
from sunder_rules.runtime.resolver import ONE_DIE, OWN, PUBLIC, Note, Resolver, passed

BREAK_ROLL = RollSpec("break", forced_by={"holds": "pass", "breaks": "fail"})
_DESTROY_ROLL = RollSpec("destroy", forced_by={"holds": "pass"})
_REMNANT_ROLL = RollSpec("remnant")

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
ONLY_PUSHED = Note("item.only_pushed", "B111", PUBLIC)
UNBREAKABLE = Note("item.unbreakable", "Sunder")

_HARMLESS_TYPES = ("tox", "fat", "kb")


def divided(dr: int, divisor: Fraction) -> int:
    """Lower DR against an armor divisor. Against one below 1, no DR counts as DR 1 (B378)."""
    if divisor is NO_DIVISOR:
        return dr
    numerator, denominator = divisor.numerator, divisor.denominator
    least = 1 if numerator < denominator else 0
    return dr * denominator // numerator or least


def dr_against(resolver: Resolver, item: HeldItem, divisor: Fraction) -> int:
    """Find an item's DR against an armor divisor, and note it if that differs from its own."""
    dr = divided(item.dr, divisor)
    if dr != item.dr:
        resolver.note(_DIVISOR, item, full=item.dr, divisor=divisor_text(divisor), dr=dr)
    return dr


def injury_from(item: HeldItem, basic: int, kind: DamageType, dr: int) -> int:
    """Find the injury that basic damage does to an item, with no working."""
    if kind in _HARMLESS_TYPES or item.unbreakable:
        return 0
    injury = wounding.injury(basic - dr, wounding.multiplier(kind, "homogeneous"))
    return min(injury, wounding.diffuse_cap(kind)) if item.flexible else injury


def strike(resolver: Resolver, item: HeldItem, basic: int, kind: DamageType, dr: int) -> int:
    """Find the injury that basic damage does to an item, with its working."""
    injury = injury_from(item, basic, kind, dr)
    if item.unbreakable:
        resolver.note(UNBREAKABLE, item)
    elif kind == "kb" or (item.side == "defender" and not resolver.attack.damage.wounds):
        resolver.note(ONLY_PUSHED, item)
        return 0
    elif kind in _HARMLESS_TYPES:
        resolver.note(_IMMUNE, item, type=kind)
    elif not injury:
        resolver.note(_UNHARMED, item, basic=basic, type=kind, dr=dr)
    elif item.flexible:
        resolver.note(_DIFFUSE, item, basic=basic, type=kind, dr=dr, injury=injury)
    else:
        times = wounding.ratio_text(wounding.multiplier(kind, "homogeneous"))
        resolver.note(
            _INJURED, item, basic=basic, type=kind, dr=dr, through=basic - dr, times=times, injury=injury
        )
    return injury


def take_blow(resolver: Resolver, item: HeldItem, basic: int) -> None:
    """Deal the attack's damage straight to an item (B401)."""
    dr = dr_against(resolver, item, resolver.attack.divisor)
    suffer(resolver, item, strike(resolver, item, basic, resolver.attack.damage.type, dr))


def suffer(resolver: Resolver, item: HeldItem, injury: int) -> bool:
    """Settle an item's whole fate, after it was used or hit. True if it is destroyed."""
    if injury and resolver.step(lose_hp, item, injury):
        return True
    if must_roll(item, injury) and not is_ruled_broken(resolver, item):
        resolver.consequence(break_roll, item)
    return False


def use(resolver: Resolver, *items: HeldItem | None) -> None:
    """Settle the fate of items that were used and took no harm: those at 0 HP or less may still break."""
    for item in items:
        if item and item.hp <= 0:
            suffer(resolver, item, 0)


def lose_hp(resolver: Resolver, item: HeldItem, injury: int) -> bool:
    """Take HP from an item, and roll for each new multiple of -HP. True if it is destroyed."""
    hp = item.hp - injury
    resolver.put(item, hp=hp, injury=injury)
    resolver.note(_HP, item, before=item.hp, hp=hp, max_hp=item.max_hp)
    if hp <= DESTROYED_AT * item.max_hp:
        resolver.note(_OBLITERATED, item)
        destroy(resolver, item)
        return True
    if hp > -item.max_hp:
        return False
    crossed = [times for times in range(1, -DESTROYED_AT) if hp <= -times * item.max_hp < item.hp]
    for occurrence, times in enumerate(crossed):
        endures = resolver.test(_DESTROY_ROLL, item, item.ht, passed, occurrence=occurrence)
        resolver.note(_ENDURES if endures else _DESTROYED, item, _DESTROY_ROLL, times=times)
        if not endures:
            destroy(resolver, item)
            return True
    return False


def must_roll(item: HeldItem, injury: int) -> bool:
    """Say whether the item ends at 0 HP or less. What is already broken can only be destroyed."""
    return item.hp <= injury and item.state == "sound" and not item.unbreakable


def is_ruled_broken(resolver: Resolver, item: HeldItem) -> bool:
    """Say whether the attacker's mishap has broken this item, which then makes no roll to stay whole."""
    return resolver.attack.mishap == "broken" and item is resolver.striker


def break_roll(resolver: Resolver, item: HeldItem) -> bool:
    """Make the HT roll of an item at 0 HP or less. True if it breaks."""
    holds = resolver.test(BREAK_ROLL, item, item.ht, passed)
    resolver.note(_HOLDS if holds else _BREAKS, item, BREAK_ROLL)
    if not holds:
        snap(resolver, item)
    return not holds


def snap(resolver: Resolver, item: HeldItem) -> bool:
    """Break an item. True if that destroys it, since it was only a remnant."""
    if item.state != "sound":
        resolver.note(_STUMP, item)
        destroy(resolver, item)
        return True
    resolver.put(item, state="broken")
    if isinstance(item.gear, Weapon):
        resolver.consequence(_find_remnant, item)
    return False


def destroy(resolver: Resolver, item: HeldItem) -> None:
    """Destroy an item, leaving no remnant."""
    resolver.put(item, state="destroyed", remnant=None)


def _find_remnant(resolver: Resolver, item: HeldItem) -> None:
    table = wrecks(item.gear) if isinstance(item.gear, Weapon) else ()
    if not table:
        resolver.note(_USELESS, item)
        return
    remnant, piece = resolver.roll(
        _REMNANT_ROLL, item, ONE_DIE, lambda face: table[(min(max(face, 1), 6) - 1) * len(table) // 6]
    )
    resolver.put(item, remnant=remnant, piece=piece)
    if remnant is None:
        resolver.note(_USELESS, item, _REMNANT_ROLL)
    elif piece is None:
        resolver.note(_REMNANT, item, _REMNANT_ROLL, remnant=remnant)
    else:
        resolver.note(_TWO_PIECES, item, _REMNANT_ROLL, remnant=remnant, piece=piece)
