"""Damage to Shields (B484): the shield takes the blow when its DB made the difference."""

from sunder_rules.book import knockback, objects
from sunder_rules.runtime.contact import CLEAN, Contact, ContactModel, Meeting, basic_damage
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_STRUCK = Note("shield.struck", "B484", PUBLIC)
_THROUGH = Note("shield.through", "B484")


class DamageToShields(ContactModel):
    """The book's shield model."""

    takes_db_saves = True

    def meet(self, resolver: Resolver, meeting: Meeting) -> Contact:
        """Deal the blow to the shield if its DB made the difference, and find what comes through."""
        shield = meeting.guards[0]
        if not meeting.square:
            objects.use(resolver, shield)
            return CLEAN
        resolver.note(_STRUCK, shield)
        damage, divisor = resolver.attack.damage, resolver.attack.divisor
        basic = basic_damage(resolver, meeting.force)
        dr = objects.dr_against(resolver, shield, divisor)
        if objects.suffer(resolver, shield, objects.strike(resolver, shield, basic, damage.type, dr)):
            return Contact(held=False, basic=basic, gone=(shield,))
        cover = objects.divided(shield.dr + shield.max_hp // 4, divisor)
        through = 0 if shield.unbreakable else max(0, basic - cover)
        if through:
            resolver.note(_THROUGH, shield, basic=basic, cover=cover, through=through)
        pushes = knockback.by_the_book(resolver, penetrated=basic > dr)
        pushed = pushes and knockback.yards(resolver, basic) > 0
        return Contact(basic=basic, pushes=pushes, through=through, stopped_by=None if pushed else shield)
