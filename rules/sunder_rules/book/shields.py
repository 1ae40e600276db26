"""Damage to Shields (B484): the shield takes the blow when its DB made the difference."""

from sunder_rules.book import knockback, objects
from sunder_rules.house import attack_breakage
from sunder_rules.runtime.contact import CLEAN, NO_RECOIL, Contact, Meeting, basic_damage
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_STRUCK = Note("shield.struck", "B484", PUBLIC)
_THROUGH = Note("shield.through", "B484")


def block(resolver: Resolver, meeting: Meeting) -> Contact:
    shield = meeting.guards[0]
    if not meeting.square:
        objects.use(resolver, shield)
        return CLEAN
    resolver.note(_STRUCK, shield)
    damage = resolver.attack.damage
    basic = basic_damage(resolver, meeting.force)
    dr = objects.dr_against(resolver, shield, damage.divisor)
    if objects.suffer(resolver, shield, objects.strike(resolver, shield, basic, damage.type, dr)):
        return Contact(False, basic, gone=(shield,))
    cover = objects.divided(shield.dr + shield.max_hp // 4, damage.divisor)
    through = max(0, basic - cover)
    if through:
        resolver.note(_THROUGH, shield, basic=basic, cover=cover, through=through)
    pushes = knockback.by_the_book(resolver, penetrated=basic > dr)
    pushed = pushes and knockback.yards(resolver, basic) > 0
    recoil = NO_RECOIL if pushed else attack_breakage.against_item(resolver, shield, basic, dr)
    return Contact(True, basic, recoil, pushes, through)
