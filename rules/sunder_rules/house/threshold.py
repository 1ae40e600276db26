"""Parry Threshold (A1): a swing that is only just parried lands on the parrying weapon."""

from sunder_rules.book import cross_parry, knockback, objects, weights
from sunder_rules.house import clash, grip
from sunder_rules.model.damage import DamageType
from sunder_rules.runtime.contact import CLEAN, Contact, ContactModel, Meeting, basic_damage
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import BOTH, PUBLIC, Note, Resolver

_THRESHOLD = Note("threshold", "A1", BOTH)
_SQUARE = Note("threshold.square", "A1", PUBLIC)
_DEFLECTED = Note("threshold.deflected", "A1", PUBLIC)
_THRUST = Note("threshold.thrust", "A1", PUBLIC)
_POINT_CRUSHES = Note("threshold.point_crushes", "A1", PUBLIC)
_BRACED = Note("threshold.braced", "A1", PUBLIC)


class ParryThreshold(ContactModel):
    """The parry model in which only a narrow success costs anything."""

    def threshold(self, resolver: Resolver, guards: tuple[HeldItem, ...]) -> int | None:
        """Find the highest margin at which the blow lands squarely, or None if it is no swing."""
        if resolver.attack.motion != "swing" or resolver.attack.ranged:
            return None
        attacking, parrying = weights.attacking_weight(resolver), weights.parrying_weight(guards)
        attacker_st = resolver.attacker.striking_st or resolver.attacker.st
        defender_st = resolver.defender.striking_st or resolver.defender.st
        for_weight = max(0, weights.times_heavier(attacking, parrying) - 1)
        for_st = max(0, (attacker_st - defender_st) // 3)
        threshold = 1 + for_weight + for_st
        resolver.note(
            _THRESHOLD,
            guards[0],
            threshold=threshold,
            for_weight=for_weight,
            attacking=weights.pounds(attacking),
            parrying=weights.pounds(parrying),
            for_st=for_st,
            attacker_st=attacker_st,
            defender_st=defender_st,
        )
        return threshold

    def meet(self, resolver: Resolver, meeting: Meeting) -> Contact:
        """Deflect the blow cleanly, or take its damage on the parrying weapon."""
        if not meeting.square:
            swung = resolver.attack.motion == "swing" and not resolver.attack.ranged
            resolver.note(_DEFLECTED if swung else _THRUST, meeting.guards[0])
            objects.use(resolver, *meeting.guards)
            return CLEAN
        guards = cross_parry.lighter_first(resolver, meeting.guards)
        resolver.note(_SQUARE, guards[0])
        damage = resolver.attack.damage
        basic = basic_damage(resolver, meeting.force)
        blow = basic + clash.bonus(resolver, "attacker", damage) if meeting.clashed else basic
        kind: DamageType = "cr" if damage.type == "imp" else damage.type
        if kind != damage.type:
            resolver.note(_POINT_CRUSHES, "attacker")
        drs = cross_parry.drs_against(resolver, guards, resolver.attack.divisor)
        injuries = cross_parry.share(resolver, guards, blow, kind, drs)

        gone: tuple[HeldItem, ...] = ()
        whole = []
        for item, injury in zip(guards, injuries, strict=True):
            if injury and resolver.step(objects.lose_hp, item, injury):
                gone += (item,)
            else:
                whole.append((item, objects.must_roll(item, injury)))
        held = not gone
        braced = (
            held
            and kind in ("cr", "cut", "kb")
            and (guards[0].kind == "staff" or resolver.defender.grip == "defensive")
        )
        kept = clash.still_in_hand(resolver, _absorb, tuple(whole), blow, held=held, braced=braced)

        pushed = (braced or knockback.always(resolver)) and knockback.yards(resolver, blow) > 0
        stopped_by = None if meeting.clashed or pushed else guards[0]
        return Contact(held, basic, gone=gone, can_bind=kept, stopped_by=stopped_by)


def _absorb(
    resolver: Resolver, whole: tuple[tuple[HeldItem, bool], ...], blow: int, *, held: bool, braced: bool
) -> bool:
    """A weapon that does not break passes the blow on: to the hand, and through a braced grip to the body."""
    unbroken = tuple(
        [item for item, at_risk in whole if not (at_risk and objects.break_roll(resolver, item))]
    )
    if not (held and unbroken):
        return False
    kept = not resolver.rules.grip_roll or clash.still_in_hand(
        resolver, grip.keep_hold, unbroken, blow, crossed=len(whole) > 1
    )
    # Under `always`, every parry passes knockback on, so this one must not do so a second time.
    if braced and resolver.rules.knockback == "book" and knockback.yards(resolver, blow):
        resolver.note(_BRACED, unbroken[0])
        resolver.consequence(knockback.through_guard, unbroken[0], blow)
    return kept
