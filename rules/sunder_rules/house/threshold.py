"""Parry Threshold (A1): a swing that is only just parried lands on the parrying weapon."""

from sunder_rules.book import knockback, objects, weights
from sunder_rules.house import attack_breakage, clash, cross_parry, grip
from sunder_rules.model.damage import DamageType
from sunder_rules.model.item import Item
from sunder_rules.runtime.contact import CLEAN, NO_RECOIL, Contact, Meeting, basic_damage
from sunder_rules.runtime.resolver import BOTH, PUBLIC, Note, Scene

_THRESHOLD = Note("threshold", "A1", BOTH)
_SQUARE = Note("threshold.square", "A1", PUBLIC)
_DEFLECTED = Note("threshold.deflected", "A1", PUBLIC)
_THRUST = Note("threshold.thrust", "A1", PUBLIC)
_POINT_CRUSHES = Note("threshold.point_crushes", "A1", PUBLIC)
_BRACED = Note("threshold.braced", "A1", PUBLIC)


def parry_threshold(scene: Scene, guards: tuple[Item, ...]) -> int | None:
    """The highest margin at which the blow lands squarely. None when it cannot: only swings do."""
    if scene.attack.motion != "swing" or scene.attack.ranged:
        return None
    attacking, parrying = weights.attacking_weight(scene), weights.parrying_weight(guards)
    attacker_st = scene.attacker.striking_st or scene.attacker.st
    defender_st = scene.defender.striking_st or scene.defender.st
    for_weight = max(0, weights.times_heavier(attacking, parrying) - 1)
    for_st = max(0, (attacker_st - defender_st) // 3)
    threshold = 1 + for_weight + for_st
    scene.note(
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


def parry(scene: Scene, meeting: Meeting) -> Contact:
    if not meeting.square:
        swung = scene.attack.motion == "swing" and not scene.attack.ranged
        scene.note(_DEFLECTED if swung else _THRUST, meeting.guards[0])
        objects.use(scene, *meeting.guards)
        return CLEAN
    guards = cross_parry.lighter_first(scene, meeting.guards)
    scene.note(_SQUARE, guards[0])
    damage = scene.attack.damage
    basic = basic_damage(scene, meeting.force)
    blow = basic + clash.bonus(scene, "attacker", damage) if meeting.clashed else basic
    kind: DamageType = "cr" if damage.type == "imp" else damage.type
    if kind != damage.type:
        scene.note(_POINT_CRUSHES, "attacker")
    drs = cross_parry.drs_against(scene, guards, damage.divisor)
    injuries = cross_parry.share(scene, guards, blow, kind, drs)

    gone: tuple[Item, ...] = ()
    whole = []
    for item, injury in zip(guards, injuries, strict=True):
        if injury and scene.stage(objects.lose_hp, item, injury):
            gone += (item,)
        else:
            whole.append((item, objects.must_roll(item, injury)))
    held = not gone
    braced = (
        held and kind in ("cr", "cut") and (guards[0].kind == "staff" or scene.defender.grip == "defensive")
    )
    kept = clash.still_in_hand(scene, _absorb, tuple(whole), blow, held, braced)

    pushed = (braced or knockback.always(scene)) and knockback.yards(scene, blow) > 0
    spared = meeting.clashed or pushed
    recoil = NO_RECOIL if spared else attack_breakage.against_item(scene, guards[0], basic, drs[0])
    return Contact(held, basic, recoil, gone=gone, can_bind=kept)


def _absorb(scene: Scene, whole: tuple[tuple[Item, bool], ...], blow: int, held: bool, braced: bool) -> bool:
    """A weapon that does not break passes the blow on: to the hand, and through a braced grip to the body."""
    unbroken = tuple([item for item, at_risk in whole if not (at_risk and objects.break_roll(scene, item))])
    if not (held and unbroken):
        return False
    kept = not scene.rules.grip_roll or clash.still_in_hand(
        scene, grip.keep_hold, unbroken, blow, len(whole) > 1
    )
    # Under `always`, every parry passes knockback on, so this one must not do so a second time.
    if braced and scene.rules.knockback == "book" and knockback.yards(scene, blow):
        scene.note(_BRACED, unbroken[0])
        scene.part(knockback.through_guard, unbroken[0], blow)
    return kept
