"""The buttons of an exchange's card. Each runs a `/sunder` command that could be typed as well."""

from collections.abc import Iterator
from functools import lru_cache

from sunder_bridge.cards.facts import yards
from sunder_bridge.rulings.dice import die_name
from sunder_bridge.rulings.forcing import outcomes_to_force
from sunder_bridge.rulings.inputs import location_of
from sunder_bridge.rulings.resolve import Report
from sunder_bridge.sheets.game_aid_018.rolls import defense_otf
from sunder_bridge.state.records import Bout
from sunder_bridge.text.catalog import SENTENCES, say
from sunder_bridge.text.view import Control, quoted
from sunder_rules import SIDES
from sunder_rules.book.modifiers import HIT_LOCATIONS

_LOCATIONS = tuple((location, location.capitalize()) for location in HIT_LOCATIONS)


@lru_cache(maxsize=256)
def die_label(name: str) -> str:
    """`defender.weapon.break` as `defender's weapon break`."""
    if label := SENTENCES.get(f"die.{name}"):
        return label
    side, _, rest = name.partition(".")
    return f"{side}'s {rest.replace('.', ' ').replace('_', ' ')}"


def _defenses(bout: Bout, report: Report) -> Iterator[Control]:
    aimed = report.cast.items["defender"].get(report.cast.exchange.attack.at)
    for item, key in ((aimed, "block" if bout.attack.aim.at_shield else "parry"), (None, "dodge")):
        if (item or key == "dodge") and (otf := defense_otf(item)):
            yield Control(say(f"control.{key}"), otf=otf, token=bout.defender, exchange=bout.number)


def _choices(bout: Bout, report: Report) -> Iterator[Control]:
    """What a Clashing Parry leaves to one of the fighters."""
    defense, number = report.cast.exchange.defense, bout.number
    options = []
    if not bout.defended and not bout.applied:
        options.append(("weapon", "target", bout.attacker))
    if (
        bout.defended
        and defense.damage
        and defense.damage.type == "imp"
        and "shield" in report.cast.items["attacker"]
    ):
        options.append(("impale", "crush", bout.defender))
    if report.outcome.defender.control_points or "no_bind" in bout.choices:
        options.append(("no_bind", "bind", bout.defender))
    for special, plain, token in options:
        choice = plain if special in bout.choices else special
        yield Control(say(f"choice.{choice}"), f"choose #{number} {choice}", token)


def shared_controls(bout: Bout, report: Report) -> Iterator[Control]:
    """Those that a token's owner may press too."""
    cast, outcome, number = report.cast, report.outcome, bout.number
    for request, (name, token) in zip(report.asked, bout.waiting, strict=True):
        key = "control.roll" if request.target is None else "control.roll_against"
        roller = cast.fighters[request.side]
        if not (roller and roller.is_player):
            key = "control.roll"
        label = say(key, die=die_label(request.name), target=request.target)
        yield Control(label, f"roll #{number} {name}", token, primary=True)
    if bout.attack.aim.kind != "strike" and bout.defender and not report.certain:
        yield from _defenses(bout, report)
    if cast.can_roll_damage and report.certain and awaits_damage(report):
        yield Control(say("control.roll", die=die_label("damage")), f"roll #{number} damage", bout.attacker)
    if cast.exchange.defense.kind == "clashing_parry":
        yield from _choices(bout, report)
    for side in SIDES:
        fighter = cast.fighters[side]
        for slot, item in cast.items[side].items():
            after = getattr(getattr(outcome, side), slot)
            if fighter and after and after.hold != "ready" and fighter.wear_of(item.id).hold == after.hold:
                command = "pickup" if after.hold == "dropped" else "recover"
                yield Control(say(f"control.{command}"), f"{command} {quoted(item.id)}", fighter.uuid)


def awaits_damage(report: Report) -> bool:
    return any(roll.name == "damage" and roll not in report.asked for roll in report.outcome.waiting)


def gm_controls(bout: Bout, report: Report) -> Iterator[Control]:
    outcome, number = report.outcome, bout.number
    if bout.held:
        yield Control(say("control.apply_ruling"), f"apply #{number}", primary=bout.held == "late")
    elif bout.defender is None and bout.lands:
        yield Control(say("control.apply_selected"), f"apply #{number}", primary=True)
    elif bout.unapplied:
        injury = outcome.defender.injury
        label = say("control.apply", injury=injury) if injury else say("control.apply_ruling")
        yield Control(label, f"apply #{number}", primary=True)
    elif not report.certain:
        yield Control(say("control.no_defense"), f"apply #{number}")
    if outcome.defender.location and not bout.elsewhere:
        yield Control(
            say("control.location"), f"location #{number}", choices=_LOCATIONS, value=location_of(bout)
        )
    if outcome.defender.knockback and report.certain and report.movable and not (bout.moved or bout.held):
        yield Control(say("control.move", yards=yards(outcome.defender.knockback)), f"move #{number}")
    if bout.spares:
        yield Control(say("control.use_roll_of", total=bout.spares[-1].total), f"use #{number}")
    if report.swappable:
        yield Control(say("control.swap", number=bout.rival), f"swap #{number}")
    if bout.hidden:
        yield Control(say("control.reveal"), f"reveal #{number}")
    yield Control(say("control.undo"), f"undo #{number}")


def override_controls(bout: Bout, report: Report) -> Iterator[Control]:
    number, rolls = bout.number, report.outcome.rolls
    if rolls:
        dice = tuple((die_name(roll), die_label(roll.name)) for roll in rolls if roll.formula.dice)
        yield Control(say("control.reroll"), f"reroll #{number}", choices=dice)
        yield Control(say("control.die"), f"die #{number}", typed=True)
    if forcible := outcomes_to_force(report.outcome):
        yield Control(say("control.force"), f"force #{number}", choices=_force_choices(forcible))
    if bout.blow and bout.defender and not bout.elsewhere and report.outcome.result == "hit":
        yield Control(say("control.dialog"), f"dialog #{number}")


@lru_cache(maxsize=256)
def _force_choices(outcomes: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    return tuple((outcome, say(f"force.{outcome}")) for outcome in outcomes)
