"""What follows from all of a fighter's wounds together: shock, what he drops, and his rolls (B419-421)."""

from sunder_rules.book import crippling, death, knockback, knockdown
from sunder_rules.book.shock import shock_from
from sunder_rules.model.exchange import Side
from sunder_rules.runtime.harm import Harm
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_GROIN = Note("injury.groin", "B399", PUBLIC)
_SHOCK = Note("injury.shock", "B419")
_MAJOR = Note("injury.major", "B420", PUBLIC)


def suffer(resolver: Resolver, side: Side, harm: Harm) -> None:
    """Roll to stay up after knockback, against knockdown, and against death.

    No roll waits for another, so a table can make them all at once. However a fighter is wounded, it all
    ends here, once in an exchange. A house rule about wounds is called from here.
    """
    victim = resolver.fighter(side)
    shock = shock_from(victim, harm)
    if shock and harm.doubled_shock:
        resolver.note(_GROIN, side)
    if shock:
        resolver.note(_SHOCK, side, shock=shock)
    if harm.major is not None:
        resolver.note(_MAJOR, side)
    hp = victim.current_hp - harm.hp_lost if harm.hp_lost and victim.current_hp is not None else None
    gone = harm.gone
    if hp is None or not death.is_certain(resolver, victim, hp):
        if harm.crippled:
            gone = crippling.give_way(resolver, side, harm.crippled, gone)
        if harm.yards and not harm.fallen:
            resolver.consequence(knockback.stay_standing, harm.yards)
        if harm.major is not None or (shock and harm.tender):
            resolver.consequence(knockdown.resist, side, harm.major or 0, gone)
    if hp is not None and hp < 0:
        resolver.consequence(death.face, side, hp, gone)
