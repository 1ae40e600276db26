"""The defense roll, and the one place where the switches choose a model for it."""

from typing import Literal, NamedTuple

from sunder_rules.book import heavy_weapons, objects, shields
from sunder_rules.house import broken_blade, margins, threshold
from sunder_rules.model.item import HeldItem
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check
from sunder_rules.runtime.contact import CLEAN, Contact, Meeting, Model
from sunder_rules.runtime.resolver import EXCHANGE, PUBLIC, Note, Resolver

DEFENSE_ROLL = RollSpec("defense", forced_by={"hit": "fail", "defended": "pass"})

DEFENDS = Note("defense.succeeds", "B374")
FAILS = Note("defense.fails", "B374")
_NO_BLOCK = Note("defense.no_block", "B400", PUBLIC)
_USELESS = Note("item.useless", "B485", PUBLIC)


def _harmless(resolver: Resolver, meeting: Meeting) -> Contact:
    objects.use(resolver, *meeting.guards)
    return CLEAN


PARRY_MODELS: dict[str, Model] = {
    "threshold": threshold.parry,
    "margins": margins.meet,
    "broken_blade": broken_blade.meet,
    "book": heavy_weapons.parry,
    "off": _harmless,
}
SHIELD_MODELS: dict[str, Model] = {
    "book": shields.block,
    "margins": margins.meet,
    "broken_blade": broken_blade.meet,
    "off": _harmless,
}

Manner = Literal["none", "dodge", "block", "parry"]


class Guard(NamedTuple):
    """How the defender meets the attack, and with what. Bare hands have no guards."""

    manner: Manner
    guards: tuple[HeldItem, ...] = ()


class Verdict(NamedTuple):
    """As much of the defense roll as the rules in force need."""

    passed: bool
    critical: bool
    by_shield: bool = False
    """The shield's DB made the difference."""
    square: bool = False
    margin: int = 0


def stance(resolver: Resolver, target: HeldItem | None) -> Guard:
    """A weapon that is itself the `target` must do the parrying, and no block can cover it (B400)."""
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


def by_margins(resolver: Resolver) -> bool:
    """Whether A2's criticals replace the book's in this exchange."""
    return (resolver.rules.shields if resolver.defense.kind == "block" else resolver.rules.parry) == "margins"


def covering_shield(resolver: Resolver) -> HeldItem | None:
    """The shield that takes the blow if its DB saves the defense. DB is no help to an item under attack."""
    if resolver.attack.kind != "strike" or not resolver.defense.shield_counts:
        return None
    return (
        resolver.usable("defender", "shield") if resolver.rules.shields in ("book", "broken_blade") else None
    )


def roll(resolver: Resolver, stance: Guard) -> Verdict:
    rules = resolver.rules
    shield = covering_shield(resolver)
    db = shield.db if shield else 0
    harmful = bool(stance.guards) and resolver.attack.kind != "disarm"
    limit = None
    if harmful and stance.manner == "parry" and rules.parry == "threshold":
        limit = threshold.parry_threshold(resolver, stance.guards)
    needs_margin = harmful and by_margins(resolver)

    def verdict(check: Check) -> Verdict:
        if not check.passed:
            return Verdict(passed=False, critical=check.critical)
        if not check.critical and check.margin < db:
            return Verdict(passed=True, critical=False, by_shield=True, square=True)
        square = not check.critical and limit is not None and check.margin <= limit
        margin = check.margin if needs_margin else 0
        return Verdict(passed=True, critical=check.critical, square=square, margin=margin)

    if limit is not None:
        resolver.put(EXCHANGE, threshold=limit)
    result = resolver.test(
        DEFENSE_ROLL, "defender", resolver.defense.score, verdict, outright=max(db, (limit or -1) + 1)
    )
    resolver.note(
        DEFENDS if result.passed else FAILS, "defender", DEFENSE_ROLL, defense=resolver.defense.kind
    )
    return result


def model(resolver: Resolver, stance: Guard, verdict: Verdict) -> tuple[Model, tuple[HeldItem, ...]]:
    """The model that a successful defense goes by, and the items that it concerns."""
    shield = covering_shield(resolver) if verdict.by_shield else None
    if shield:
        return SHIELD_MODELS[resolver.rules.shields], (shield,)
    if not stance.guards or resolver.attack.kind == "disarm":
        return _harmless, stance.guards
    if stance.manner == "block":
        return SHIELD_MODELS[resolver.rules.shields], stance.guards
    if verdict.critical and resolver.rules.parry != "margins":
        return _harmless, stance.guards
    return PARRY_MODELS[resolver.rules.parry], stance.guards
