"""Margins (A2): both rolls shift the DR of both items, and each takes the same damage roll."""

from sunder_rules.book import objects
from sunder_rules.house import cross_parry
from sunder_rules.model.item import Item
from sunder_rules.runtime.contact import NO_RECOIL, Contact, Force, Meeting, Recoil, basic_damage
from sunder_rules.runtime.resolver import BOTH, PUBLIC, Note, Scene

_SHIFTED = Note("margins.shifted", "A2", BOTH)
_FUMBLE = Note("margins.fumble", "A2", PUBLIC)


def force(critical_attack: bool, critical_defense: bool) -> Force:
    """Criticals set the damage in place of the book's tables, and two of them cancel."""
    return "rolled" if critical_attack == critical_defense else "most" if critical_attack else "least"


def fumble(scene: Scene, *items: Item | None) -> None:
    for item in items:
        if item:
            scene.put(item.path, hold="unready")
            scene.note(_FUMBLE, item)


def meet(scene: Scene, meeting: Meeting) -> Contact:
    damage = scene.attack.damage
    guards = cross_parry.lighter_first(scene, meeting.guards)
    basic = basic_damage(scene, meeting.force)
    drs = cross_parry.drs_against(scene, guards, damage.divisor)
    drs = tuple([_shifted(scene, item, dr, -meeting.shift) for item, dr in zip(guards, drs, strict=True)])
    injuries = cross_parry.share(scene, guards, basic, damage.type, drs)
    gone = tuple(
        [item for item, injury in zip(guards, injuries, strict=True) if objects.suffer(scene, item, injury)]
    )

    recoil = NO_RECOIL
    if scene.striker and not scene.attack.ranged:
        dr = _shifted(scene, scene.striker, scene.striker.dr, meeting.shift)
        recoil = Recoil(objects.strike(scene, scene.striker, basic, "cr", dr))
    return Contact(not gone, basic, recoil, gone=gone)


def _shifted(scene: Scene, item: Item, dr: int, shift: int) -> int:
    scene.note(_SHIFTED, item, base=dr, shift=shift, dr=dr + shift)
    return dr + shift
