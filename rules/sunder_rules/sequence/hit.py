"""A blow that reaches the defender: armor, then knockback, then the wound."""

from sunder_rules.book import armor, injury, knockback, wounding
from sunder_rules.book.armor import Protection
from sunder_rules.book.injury import Wound
from sunder_rules.house import armor_wear, attack_breakage
from sunder_rules.house.edge_protection import edge_protection
from sunder_rules.model.exchange import Location
from sunder_rules.model.rolls import RollSpec
from sunder_rules.policies import parry_model
from sunder_rules.runtime.contact import NO_RECOIL, Recoil
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Resolver

_OVERPENETRATION_ROLL = RollSpec("overpenetration")

_STOPPED = Note("armor.stopped", "B378")
_PENETRATED = Note("armor.penetrated", "B378")
_BLUNT_TRAUMA = Note("armor.blunt_trauma", "B379")
_CONVERTED = {"edge_protection": Note("edge.converted", "A4"), "low_tech": Note("edge.converted", "LT102")}
_EDGE_FAILS = {"edge_protection": Note("edge.fails", "A4"), "low_tech": Note("edge.fails", "LT102")}
_BEHIND_SHIELD = Note("shield.behind", "B484", PUBLIC)


def land(resolver: Resolver, basic: int, *, margin: int, gone: tuple[HeldItem, ...], swept: bool) -> Recoil:
    """Apply a full hit. `gone` are the defender's items that it destroyed on its way."""
    layers, location = resolver.defender.armor, resolver.attack.location
    protection = armor.protection(resolver, layers, location, aimed=True)
    wound = _past_armor(resolver, basic, protection, location)
    if resolver.rules.armor_wear:
        armor_wear.wear_down(resolver, layers, basic, margin=margin, aimed=True)

    penetrated, converted = basic > protection.dr, wound.cause == "conversion"
    pushes = converted or knockback.by_the_book(resolver, penetrated=penetrated) or knockback.always(resolver)
    doubled = converted and resolver.rules.extra_knockback and resolver.rules.armor == "edge_protection"
    yards = knockback.throw(resolver, basic if pushes else 0, doubled=doubled, swept=swept)
    resolver.consequence(_suffer, wound, yards=yards, gone=gone)

    recoil = NO_RECOIL
    if not (penetrated or yards):
        recoil = attack_breakage.against_rigid(resolver, basic, protection.rigid_dr)
    return recoil.and_then(parry_model(resolver.rules).on_landing(resolver, basic, protection.layers))


def through_shield(resolver: Resolver, shield: HeldItem, *, through: int, yards: int) -> None:
    """Apply what passes a shield (B484), to the arm behind it or to the place aimed at."""
    defender = resolver.defender
    arm = resolver.roll(_OVERPENETRATION_ROLL, "attacker", ONE_DIE, lambda face: face <= 2)
    location: Location = "arm" if arm else resolver.attack.location
    layers = defender.arm_armor if arm and defender.arm_armor is not None else defender.armor
    resolver.note(_BEHIND_SHIELD, shield, _OVERPENETRATION_ROLL, location="shield arm" if arm else location)
    wound = _past_armor(
        resolver, through, armor.protection(resolver, layers, location, aimed=False), location
    )
    if resolver.rules.armor_wear:
        armor_wear.wear_down(resolver, layers, through, margin=0, aimed=False)
    resolver.consequence(_suffer, wound, yards=yards)


def _suffer(resolver: Resolver, wound: Wound, *, yards: int, gone: tuple[HeldItem, ...] = ()) -> None:
    """Apply all that follows from a wound, however it came. A house rule about wounds is called from here."""
    injury.suffer(resolver, wound, yards=yards, gone=gone)


def _past_armor(resolver: Resolver, basic: int, protection: Protection, location: Location) -> Wound:
    kind, dr = resolver.attack.damage.type, protection.dr
    resolver.put("defender", location=location)
    if basic <= dr:
        resolver.note(_STOPPED, "defender", basic=basic, type=kind, dr=dr)
        return Wound(location, _blunt_trauma(resolver, basic, protection), "cr", "blunt_trauma")
    edge = edge_protection(resolver, protection)
    if not edge:
        if dr:
            resolver.note(_PENETRATED, "defender", basic=basic, type=kind, dr=dr, through=basic - dr)
        return Wound(location, basic - dr, kind)
    holds = basic <= dr + edge
    note = (_CONVERTED if holds else _EDGE_FAILS)[resolver.rules.armor]
    resolver.note(note, "defender", basic=basic, type=kind, dr=dr, edge=edge, through=basic - dr)
    return Wound(location, basic - dr, "cr", "conversion") if holds else Wound(location, basic - dr, kind)


def _blunt_trauma(resolver: Resolver, basic: int, protection: Protection) -> int:
    """What is felt through armor that stops a blow but is flexible in every layer (B379)."""
    kind, layers = resolver.attack.damage.type, protection.layers
    if not (resolver.rules.blunt_trauma and layers and all(layer.flexible for layer in layers)):
        return 0
    if kind not in ("cr", "cut") and not wounding.is_pointed(kind):
        return 0
    per_point = 5 if kind == "cr" else 10
    if basic >= per_point:
        resolver.note(_BLUNT_TRAUMA, "defender", per_point=per_point, injury=basic // per_point)
    return basic // per_point
