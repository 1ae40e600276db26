"""Follow-up and linked damage (B381), which come after their carrier's wound."""

from sunder_rules.book import armor, injury
from sunder_rules.model.damage import Damage
from sunder_rules.model.exchange import TORSO, BodyPart
from sunder_rules.model.impact import Impact
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.contact import weaken
from sunder_rules.runtime.harm import Harm, Wound
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver
from sunder_rules.sequence.penetration import past_armor

FOLLOW_UP_ROLL = RollSpec("follow_up", own_roll=True)

_INSIDE = Note("follow_up.inside", "B381", PUBLIC)
_OUTSIDE = Note("follow_up.outside", "B381", PUBLIC)
_LINKED = Note("follow_up.linked", "B381", PUBLIC)
_WASTED = Note("follow_up.wasted", "B381", PUBLIC)


def deliver(
    resolver: Resolver, damage: Damage, part: BodyPart, harm: Harm, *, carried_in: bool, occurrence: int
) -> Harm:
    """Apply one follow-up. It meets no DR if its carrier got in, and wounds as at the torso.

    Linked damage is a blow of its own to the same part, whatever became of the other.
    """
    if "linked" in damage.words:
        basic = weaken(resolver, damage, _basic(resolver, _LINKED, damage, occurrence))
        impact = Impact("defender", damage, part, "linked")
        wound = past_armor(resolver, impact, basic, armor.protection(resolver, impact))
        return injury.injure(resolver, wound, harm)
    inside = Impact("defender", damage, TORSO, "follow_up")
    if carried_in:
        basic = _basic(resolver, _INSIDE, damage, occurrence)
        return injury.injure(resolver, Wound(inside, basic if damage.wounds else 0, damage.type), harm)
    if damage.type in ("tox", "fat"):
        resolver.note(_WASTED, "defender", type=damage.type)
        return harm
    basic = _basic(resolver, _OUTSIDE, damage, occurrence)
    protection = armor.protection(resolver, inside._replace(part=part))
    return injury.injure(resolver, past_armor(resolver, inside, basic, protection), harm)


def _basic(resolver: Resolver, note: Note, damage: Damage, occurrence: int) -> int:
    if damage.dice:
        basic = resolver.roll(FOLLOW_UP_ROLL, "attacker", damage.formula, damage.basic, occurrence=occurrence)
    else:
        basic = damage.basic(damage.formula.highest)
    resolver.note(note, "defender", FOLLOW_UP_ROLL if damage.dice else None, basic=basic, type=damage.type)
    return basic
