"""The defense against a beat (A5), which takes the place of every parry and shield model."""

from sunder_rules.book import objects
from sunder_rules.house import beat
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import EXCHANGE, Resolver, in_full, without_margin
from sunder_rules.sequence import defense, mishaps
from sunder_rules.sequence.suffering import suffer


def defend(resolver: Resolver, target: HeldItem, *, unopposed: bool) -> None:
    """Roll the defense against a beat. A dodge avoids it; a parry or block only lends its margin."""
    if unopposed:
        resolver.consequence(beat.strike, target, margin=None)
        return
    guard = defense.raise_guard(resolver, target)
    # What a mishap is about to break makes no roll of its own to stay whole.
    used = guard.items[1:] if resolver.defense.mishap == "broken" else guard.items
    objects.use(resolver, *[item for item in used if item is not target])
    if guard.manner == "none":
        resolver.consequence(beat.strike, target, margin=0)
        return
    dodging = guard.manner == "dodge"
    check = resolver.test(
        defense.DEFENSE_ROLL, "defender", resolver.defense.score, without_margin if dodging else in_full
    )
    resolver.note(
        defense.DEFENDS if check.passed else defense.FAILS,
        "defender",
        defense.DEFENSE_ROLL,
        defense=resolver.defense.kind,
    )
    if check.passed and dodging:
        resolver.put(EXCHANGE, result="defended")
    elif check.passed and check.critical:
        beat.spoil(resolver, target)
    elif not check.passed and resolver.defense.mishap:
        resolver.consequence(_fumbled, target, guard.items, check.margin)
    else:
        resolver.consequence(beat.strike, target, margin=check.margin)


def _fumbled(resolver: Resolver, target: HeldItem, guards: tuple[HeldItem, ...], margin: int) -> None:
    harm = resolver.step(mishaps.of_defender, guards)
    if target in harm.gone:
        resolver.put(EXCHANGE, result="hit")
    else:
        resolver.consequence(beat.strike, target, margin=margin)
    suffer(resolver, "defender", harm)
