"""The defense against a blow that hit: what is raised, its roll, and which model it then goes by."""

from typing import Literal, NamedTuple

from sunder_rules.book import heavy_weapons, modifiers, objects
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check
from sunder_rules.policies import HARMLESS, criticals_for, leading_model, parry_model, shield_model
from sunder_rules.runtime.contact import ContactModel, Meeting
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import EXCHANGE, PUBLIC, Note, Resolver
from sunder_rules.sequence import aftermath, verdicts
from sunder_rules.sequence.aftermath import Blow

DEFENSE_ROLL = RollSpec("defense", forced_by={"hit": "fail", "defended": "pass"})

DEFENDS = Note("defense.succeeds", "B374")
FAILS = Note("defense.fails", "B374")
_NO_BLOCK = Note("defense.no_block", "B400", PUBLIC)
_USELESS = Note("item.useless", "B485", PUBLIC)
_CLASH_EXPOSED = Note("clash.exposed", "A1", PUBLIC)

Manner = Literal["none", "dodge", "block", "parry"]


class Guard(NamedTuple):
    """How the defender meets the attack, and with what. Bare hands have no items."""

    manner: Manner
    items: tuple[HeldItem, ...] = ()


class _Verdict(NamedTuple):
    """As much of the defense roll as the rules in force need."""

    passed: bool
    critical: bool
    by_shield: bool = False
    """The shield's DB made the difference."""
    square: bool = False
    margin: int = 0


def raise_guard(resolver: Resolver, target: HeldItem | None) -> Guard:
    """Find what the defender meets the attack with.

    A weapon that is itself the `target` must do the parrying, and no block can cover it (B400).
    """
    kind = resolver.defense.kind
    if kind == "none" or kind == "dodge":
        return Guard(kind)
    if target and target.kind != "shield":
        if kind == "block":
            resolver.note(_NO_BLOCK, target)
            return Guard("none")
        return Guard("parry", (target,) if target.usable else ())
    items = resolver.items["defender"]
    raised = [items.get("shield" if kind == "block" else "weapon")]
    if kind == "cross_parry":
        raised.append(items.get("second_weapon"))
    for item in raised:
        if item and not item.usable:
            resolver.note(_USELESS, item)
    return Guard(
        "block" if kind == "block" else "parry", tuple([item for item in raised if item and item.usable])
    )


def defend(resolver: Resolver, target: HeldItem | None, attack: Check) -> None:
    """Roll the defense, if one is allowed, and go on to what the blow does."""
    rules, kind = resolver.rules, resolver.defense.kind
    criticals = criticals_for(rules, kind)
    force = criticals.force(critical_attack=attack.critical, critical_defense=False)
    blow = Blow(target, attack.margin if rules.armor_wear else 0, force)
    if attack.critical:
        criticals.on_attack(resolver, attack)
    denied = verdicts.denies_defense(attack, resolver.attack.kind, rules, kind)
    guard = Guard("none") if denied else raise_guard(resolver, target)
    if guard.manner == "none":
        resolver.consequence(aftermath.undefended, blow)
        return
    if outweighed(resolver, guard):
        _sweep_through(resolver, blow, guard.items)
        return

    verdict = _roll(resolver, guard)
    if verdict.critical:
        criticals.on_defense(resolver, guard.items, passed=verdict.passed)
    if not verdict.passed:
        blow = _choice_after_failed_clash(resolver, blow, guard)
        failed = aftermath.fumbled if resolver.defense.mishap else aftermath.undefended
        resolver.consequence(failed, blow, used=guard.items)
        return

    model, guards = _model(resolver, guard, verdict)
    objects.use(resolver, *[item for item in guard.items if item not in guards])
    force = criticals.force(critical_attack=attack.critical, critical_defense=verdict.critical)
    shift = attack.margin - verdict.margin if model.uses_margins else 0
    resolver.consequence(
        aftermath.defended,
        Blow(target, blow.margin, force),
        model,
        Meeting(guards, verdict.square, shift, force),
        pushed=guard.manner != "dodge" or verdict.by_shield,
        clashing=kind == "clashing_parry" and bool(guard.items) and not verdict.by_shield,
        parried=guard.manner == "parry" and not verdict.by_shield,
    )


def outweighed(resolver: Resolver, guard: Guard) -> bool:
    """Say whether the guard is a parry that the attack is too heavy for."""
    return (
        guard.manner == "parry"
        and parry_model(resolver.rules).has_weight_limit
        and heavy_weapons.too_heavy(resolver, guard.items)
    )


def _sweep_through(resolver: Resolver, blow: Blow, guards: tuple[HeldItem, ...]) -> None:
    if blow.target in guards:
        resolver.consequence(aftermath.undefended, blow, used=guards)
        return
    if guards:
        resolver.consequence(heavy_weapons.sweep_aside, guards)
    resolver.consequence(aftermath.undefended, blow, swept=not guards)


def _covering_shield(resolver: Resolver) -> HeldItem | None:
    """Find the shield that takes the blow if its DB saves the defense."""
    if not (modifiers.db_helps(resolver.attack.kind) and resolver.defense.shield_counts):
        return None
    return resolver.usable("defender", "shield") if shield_model(resolver.rules).takes_db_saves else None


def _roll(resolver: Resolver, guard: Guard) -> _Verdict:
    model = leading_model(resolver.rules, resolver.defense.kind)
    shield = _covering_shield(resolver)
    db = shield.db if shield else 0
    harmful = bool(guard.items) and resolver.attack.kind != "disarm"
    limit = model.threshold(resolver, guard.items) if harmful and guard.manner == "parry" else None
    needs_margin = harmful and model.uses_margins

    def verdict(check: Check) -> _Verdict:
        if not check.passed:
            return _Verdict(passed=False, critical=check.critical)
        if not check.critical and check.margin < db:
            return _Verdict(passed=True, critical=False, by_shield=True, square=True)
        square = not check.critical and limit is not None and check.margin <= limit
        margin = check.margin if needs_margin else 0
        return _Verdict(passed=True, critical=check.critical, square=square, margin=margin)

    if limit is not None:
        resolver.put(EXCHANGE, threshold=limit)
    result = resolver.test(
        DEFENSE_ROLL, "defender", resolver.defense.score, verdict, outright=max(db, (limit or -1) + 1)
    )
    resolver.note(
        DEFENDS if result.passed else FAILS, "defender", DEFENSE_ROLL, defense=resolver.defense.kind
    )
    return result


def _choice_after_failed_clash(resolver: Resolver, blow: Blow, guard: Guard) -> Blow:
    if resolver.defense.kind != "clashing_parry" or resolver.attack.on_failed_clash != "weapon":
        return blow
    if not guard.items or resolver.attack.kind != "strike":
        return blow
    resolver.note(_CLASH_EXPOSED, guard.items[0])
    return blow._replace(target=guard.items[0])


def _model(resolver: Resolver, guard: Guard, verdict: _Verdict) -> tuple[ContactModel, tuple[HeldItem, ...]]:
    """Find the model that a successful defense goes by, and the items that it concerns."""
    rules, kind = resolver.rules, resolver.defense.kind
    if verdict.by_shield and (shield := _covering_shield(resolver)):
        return shield_model(rules), (shield,)
    if not guard.items or resolver.attack.kind == "disarm":
        return HARMLESS, guard.items
    if guard.manner == "parry" and verdict.critical and criticals_for(rules, kind).parry_is_clean:
        return HARMLESS, guard.items
    return leading_model(rules, kind), guard.items
