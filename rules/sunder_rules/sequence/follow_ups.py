"""Follow-up and linked damage (B381), which come after their carrier's wound."""

from sunder_rules.book import armor, injury
from sunder_rules.book.injury import Harm, Wound
from sunder_rules.model.exchange import BodyPart
from sunder_rules.model.impact import Impact
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver
from sunder_rules.sequence.penetration import past_armor

FOLLOW_UP_ROLL = RollSpec("follow_up", own_roll=True)

_INSIDE = Note("follow_up.inside", "B381", PUBLIC)
_OUTSIDE = Note("follow_up.outside", "B381", PUBLIC)
_LINKED = Note("follow_up.linked", "B381", PUBLIC)
_WASTED = Note("follow_up.wasted", "B381", PUBLIC)

_TORSO = BodyPart("torso")


def deliver(resolver: Resolver, part: BodyPart, harm: Harm, index: int, *, carried_in: bool) -> Harm:
    """Apply one follow-up. It meets no DR if its carrier got in, and wounds as at the torso."""
    damage = resolver.attack.damage.follow_ups[index]
    linked = "linked" in damage.words
    if not (carried_in or linked) and damage.type in ("tox", "fat"):
        resolver.note(_WASTED, "defender", type=damage.type)
        return harm
    note = _LINKED if linked else _INSIDE if carried_in else _OUTSIDE
    if damage.dice:
        basic = resolver.roll(FOLLOW_UP_ROLL, "attacker", damage.formula, damage.basic, occurrence=index)
        resolver.note(note, "defender", FOLLOW_UP_ROLL, basic=basic, type=damage.type)
    else:
        basic = damage.basic(damage.formula.highest)
        resolver.note(note, "defender", basic=basic, type=damage.type)
    impact = Impact("defender", damage, part, "follow_up")
    if note is _INSIDE:
        wound = Wound(impact, basic if damage.wounds else 0, damage.type)
    else:
        wound = past_armor(resolver, impact, basic, armor.protection(resolver, impact))
    return injury.injure(resolver, wound._replace(impact=impact._replace(part=_TORSO)), harm)
