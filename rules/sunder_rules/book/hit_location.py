"""Where a blow lands: the place aimed at, a roll on the victim's own table (B400), or Body Hits."""

from sunder_rules.book import modifiers
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import BodyPart, BodySide, Fighter, Location, Side
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, THREE_DICE, Note, Resolver

LOCATION_ROLL = RollSpec("location")
SIDE_ROLL = RollSpec("side", victims=True)
VITALS_ROLL = RollSpec("vitals")

_RANDOM = Note("location.random", "B400", PUBLIC)
_UNLISTED = Note("location.unlisted", "B400", PUBLIC)
_SIDE = Note("location.side", "B552", PUBLIC)
_VITALS = Note("location.vitals", "HT162", PUBLIC)
_NO_VITALS = Note("location.no_vitals", "HT162", PUBLIC)

PAIRED: tuple[Location, ...] = ("arm", "leg", "hand", "foot")


def struck(resolver: Resolver) -> BodyPart:
    """Find the part of the defender that the attack hits, and record it."""
    attack, defender = resolver.attack, resolver.defender
    if attack.covers_area or attack.direct:
        part = BodyPart("torso", defender.armor)
    elif attack.random_location:
        part = _at_random(resolver)
    else:
        part = BodyPart(attack.location, defender.armor, attack.body_side, attack.appendage)
    if resolver.rules.body_hits and part.location == "torso" and _may_find_vitals(resolver):
        found = resolver.roll(VITALS_ROLL, "attacker", ONE_DIE, lambda face: face == 1)
        resolver.note(_VITALS if found else _NO_VITALS, "defender", VITALS_ROLL)
        part = part_at(resolver, "defender", "vitals", otherwise=part) if found else part
    return record(resolver, "defender", part)


def record(resolver: Resolver, victim: Side, part: BodyPart) -> BodyPart:
    """Put a part in the outcome as the place where the victim was hit."""
    resolver.put(victim, location=part.location, body_side=part.body_side)
    return part


def part_at(
    resolver: Resolver,
    victim: Side,
    location: Location,
    body_side: BodySide | None = None,
    *,
    otherwise: BodyPart | None = None,
) -> BodyPart:
    """Find a part in a fighter's `body`. One that is missing has the armor of `otherwise`, or his own."""
    fighter = resolver.fighter(victim)
    for index, part in enumerate(fighter.body):
        if part.location == location and not part.appendage and part.body_side in (body_side, None):
            resolver.put(victim, part=index)
            return part._replace(body_side=body_side)
    return BodyPart(location, otherwise.armor if otherwise else fighter.armor, body_side)


def weapon_side(fighter: Fighter) -> BodySide:
    """Give the side of the hand that holds a fighter's weapon."""
    return "left" if fighter.left_handed else "right"


def shield_side(fighter: Fighter) -> BodySide:
    """Give the side of the arm that bears his shield."""
    return "right" if fighter.left_handed else "left"


def roll_side(resolver: Resolver, victim: Side) -> BodySide:
    """Roll for which of a pair of limbs is hit."""
    right = resolver.roll(SIDE_ROLL, victim, ONE_DIE, lambda face: face <= 3)
    side: BodySide = "right" if right else "left"
    resolver.note(_SIDE, victim, SIDE_ROLL, body_side=side)
    return side


def _at_random(resolver: Resolver) -> BodyPart:
    body = resolver.defender.body
    if not body:
        raise MissingFigureError("defender.body", "a random location needs his own table of hit locations")

    def row(total: int) -> int | None:
        return next((index for index, part in enumerate(body) if total in part.rolls), None)

    index = resolver.roll(LOCATION_ROLL, "attacker", THREE_DICE, row)
    if index is None:
        resolver.note(_UNLISTED, "defender", LOCATION_ROLL)
        return part_at(resolver, "defender", "torso")
    part = body[index]
    resolver.put("defender", part=index)
    resolver.note(_RANDOM, "defender", LOCATION_ROLL, part=part.name or part.location)
    if part.location in PAIRED and not (part.body_side or part.appendage):
        return part._replace(body_side=roll_side(resolver, "defender"))
    return part


def _may_find_vitals(resolver: Resolver) -> bool:
    attack, defender = resolver.attack, resolver.defender
    has_vitals = defender.tolerance in ("living", "unliving") and not defender.no_vitals
    return (
        has_vitals and modifiers.finds_openings(attack.damage) and not (attack.covers_area or attack.direct)
    )
