"""Where a blow lands: the place aimed at, a roll on the victim's own table (B400), or Body Hits."""

from sunder_rules.book import modifiers
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import BodyPart, BodySide, Fighter, Location, Side
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, THREE_DICE, Note, Resolver

LOCATION_ROLL = RollSpec("location")
SIDE_ROLL = RollSpec("side")
VITALS_ROLL = RollSpec("vitals")

_RANDOM = Note("location.random", "B400", PUBLIC)
_UNLISTED = Note("location.unlisted", "B400", PUBLIC)
_SIDE = Note("location.side", "B552", PUBLIC)
_VITALS = Note("location.vitals", "HT162", PUBLIC)
_NO_VITALS = Note("location.no_vitals", "HT162", PUBLIC)

PAIRED: tuple[Location, ...] = ("arm", "leg", "hand", "foot")
LIMB_OF: dict[Location, Location] = {"hand": "arm", "foot": "leg"}


def struck(resolver: Resolver) -> BodyPart:
    """Find the part of the defender that the attack hits, and record it."""
    attack, defender = resolver.attack, resolver.defender
    if attack.covers_area or attack.direct:
        return _record(resolver, "defender", BodyPart("torso", defender.armor))
    index, part = None, BodyPart(attack.location, defender.armor, attack.body_side, attack.appendage)
    if attack.damage.type == "fat":
        # Fatigue ignores the location, and so meets the torso's DR wherever it is aimed.
        if attack.random_location or part.location != "torso":
            part = part._replace(armor=_find(defender, "torso")[1].armor)
    elif attack.random_location:
        index, part = _at_random(resolver)
    if resolver.rules.body_hits and part.location == "torso" and _may_find_vitals(resolver):
        found = resolver.roll(VITALS_ROLL, "attacker", ONE_DIE, lambda face: face == 1)
        resolver.note(_VITALS if found else _NO_VITALS, "defender", VITALS_ROLL)
        if found:
            row, vitals = _find(defender, "vitals")
            index, part = (index, part._replace(location="vitals")) if row is None else (row, vitals)
    return _record(resolver, "defender", part, index)


def shield_arm(resolver: Resolver) -> BodyPart:
    """Give the arm behind the defender's shield, and record it. Only one with a `body` has sides."""
    defender = resolver.defender
    layers = defender.armor if defender.arm_armor is None else defender.arm_armor
    return _record(
        resolver, "defender", BodyPart("arm", layers, shield_side(defender) if defender.body else None)
    )


def part_at(resolver: Resolver, victim: Side, location: Location, body_side: BodySide | None) -> BodyPart:
    """Give one part of a fighter, and record it."""
    index, part = _find(resolver.fighter(victim), location, body_side)
    return _record(resolver, victim, part, index)


def _record(resolver: Resolver, victim: Side, part: BodyPart, index: int | None = None) -> BodyPart:
    resolver.put(victim, location=part.location)
    # After a mishap, these replace the side and the row that the defender's own weapon hit.
    if part.body_side or index is not None or resolver.defense.mishap:
        resolver.put(victim, body_side=part.body_side, part=index)
    return part


def _find(
    fighter: Fighter, location: Location, body_side: BodySide | None = None
) -> tuple[int | None, BodyPart]:
    """A part of his `body`, with its index. One that is missing has his `armor`."""
    for index, part in enumerate(fighter.body):
        if part.location == location and not part.appendage and part.body_side in (body_side, None):
            return index, part._replace(body_side=body_side)
    return None, BodyPart(location, fighter.armor, body_side)


def weapon_side(fighter: Fighter) -> BodySide:
    """Give the side of the hand that holds a fighter's weapon."""
    return "left" if fighter.left_handed else "right"


def shield_side(fighter: Fighter) -> BodySide:
    """Give the side of the arm that bears his shield."""
    return "right" if fighter.left_handed else "left"


def roll_side(resolver: Resolver, victim: Side, roll: RollSpec = SIDE_ROLL) -> BodySide:
    """Roll for which of a pair of limbs is hit."""
    right = resolver.roll(roll, victim, ONE_DIE, lambda face: face <= 3)
    side: BodySide = "right" if right else "left"
    resolver.note(_SIDE, victim, roll, body_side=side)
    return side


def _at_random(resolver: Resolver) -> tuple[int | None, BodyPart]:
    body = resolver.defender.body
    if not body:
        raise MissingFigureError("defender.body", "a random location needs his own table of hit locations")

    def row(total: int) -> int | None:
        return next((index for index, part in enumerate(body) if total in part.rolls), None)

    index = resolver.roll(LOCATION_ROLL, "attacker", THREE_DICE, row)
    if index is None:
        resolver.note(_UNLISTED, "defender", LOCATION_ROLL)
        return _find(resolver.defender, "torso")
    part = body[index]
    resolver.note(_RANDOM, "defender", LOCATION_ROLL, part=part.name or part.location)
    if part.location in PAIRED and not (part.body_side or part.appendage):
        part = part._replace(body_side=roll_side(resolver, "defender"))
    return index, part


def _may_find_vitals(resolver: Resolver) -> bool:
    defender = resolver.defender
    has_vitals = defender.tolerance in ("living", "unliving") and not defender.no_vitals
    return has_vitals and modifiers.finds_openings(resolver.attack.damage)
