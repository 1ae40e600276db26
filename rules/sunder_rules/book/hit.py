"""A blow that reaches the defender: armor, then knockback, then the wound."""

from sunder_rules.book import armor, injury, knockback, wounding
from sunder_rules.book.armor import Protection
from sunder_rules.book.injury import Wound
from sunder_rules.house import armor_wear, attack_breakage, broken_blade
from sunder_rules.house.edge_protection import edge_protection
from sunder_rules.model.exchange import Location
from sunder_rules.model.item import Item
from sunder_rules.runtime.contact import NO_RECOIL, Recoil
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Scene

_STOPPED = Note("armor.stopped", "B378")
_PENETRATED = Note("armor.penetrated", "B378")
_BLUNT_TRAUMA = Note("armor.blunt_trauma", "B379")
_CONVERTED = {"edge_protection": Note("edge.converted", "A4"), "low_tech": Note("edge.converted", "LT102")}
_EDGE_FAILS = {"edge_protection": Note("edge.fails", "A4"), "low_tech": Note("edge.fails", "LT102")}
_BEHIND_SHIELD = Note("shield.behind", "B484", PUBLIC)


def land(scene: Scene, basic: int, margin: int, gone: tuple[Item, ...], swept: bool) -> Recoil:
    """A full hit. `gone` are the defender's items that it destroyed on its way."""
    layers, location = scene.defender.armor, scene.attack.location
    protection = armor.protection(scene, layers, location, aimed=True)
    wound = _past_armor(scene, basic, protection, location)
    if scene.rules.armor_wear:
        armor_wear.wear_down(scene, layers, basic, margin, aimed=True)

    penetrated, converted = basic > protection.dr, wound.cause == "conversion"
    pushes = converted or knockback.by_the_book(scene, penetrated) or knockback.always(scene)
    doubled = converted and scene.rules.extra_knockback and scene.rules.armor == "edge_protection"
    yards = knockback.throw(scene, basic if pushes else 0, doubled, swept)
    scene.part(injury.suffer, wound, yards, gone)

    recoil = NO_RECOIL
    if not (penetrated or yards):
        recoil = attack_breakage.against_rigid(scene, basic, protection.rigid_dr)
    if scene.rules.parry == "broken_blade":
        recoil = recoil.and_then(broken_blade.against_armor(scene, basic, protection.layers))
    return recoil


def through_shield(scene: Scene, shield: Item, through: int, yards: int) -> None:
    """Overpenetration (B484): what passes a shield finds the arm behind it, or the place aimed at."""
    defender = scene.defender
    arm = scene.roll("overpenetration", "attacker", ONE_DIE, lambda face: face <= 2)
    location: Location = "arm" if arm else scene.attack.location
    layers = defender.arm_armor if arm and defender.arm_armor is not None else defender.armor
    scene.note(_BEHIND_SHIELD, shield, "overpenetration", location="shield arm" if arm else location)
    wound = _past_armor(scene, through, armor.protection(scene, layers, location, aimed=False), location)
    if scene.rules.armor_wear:
        armor_wear.wear_down(scene, layers, through, 0, aimed=False)
    scene.part(injury.suffer, wound, yards, ())


def _past_armor(scene: Scene, basic: int, protection: Protection, location: Location) -> Wound:
    kind, dr = scene.attack.damage.type, protection.dr
    scene.put("defender", location=location)
    if basic <= dr:
        scene.note(_STOPPED, "defender", basic=basic, type=kind, dr=dr)
        return Wound(location, _blunt_trauma(scene, basic, protection), "cr", "blunt_trauma")
    edge = edge_protection(scene, protection)
    if not edge:
        if dr:
            scene.note(_PENETRATED, "defender", basic=basic, type=kind, dr=dr, through=basic - dr)
        return Wound(location, basic - dr, kind)
    holds = basic <= dr + edge
    note = (_CONVERTED if holds else _EDGE_FAILS)[scene.rules.armor]
    scene.note(note, "defender", basic=basic, type=kind, dr=dr, edge=edge, through=basic - dr)
    return Wound(location, basic - dr, "cr", "conversion") if holds else Wound(location, basic - dr, kind)


def _blunt_trauma(scene: Scene, basic: int, protection: Protection) -> int:
    """What is felt through armor that stops a blow but is flexible in every layer (B379)."""
    kind, layers = scene.attack.damage.type, protection.layers
    if not (scene.rules.blunt_trauma and layers and all(layer.flexible for layer in layers)):
        return 0
    if kind not in ("cr", "cut") and not wounding.is_pointed(kind):
        return 0
    per_point = 5 if kind == "cr" else 10
    if basic >= per_point:
        scene.note(_BLUNT_TRAUMA, "defender", per_point=per_point, injury=basic // per_point)
    return basic // per_point
