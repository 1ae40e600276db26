"""The buttons of an exchange's card. Each runs a `/sunder` command that could be typed as well."""

from collections.abc import Iterator
from functools import lru_cache

from sunder_bridge.cards.facts import yards
from sunder_bridge.rulings.dice import die_name
from sunder_bridge.rulings.forcing import outcomes_to_force
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.sheets.game_aid_018.rolls import defense_otf
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.waits import Wait, waits
from sunder_bridge.text.sentences import SENTENCES, say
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


def _defenses(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    aimed = resolution.inputs.items["defender"].get(resolution.inputs.exchange.attack.at)
    for item, key in ((aimed, "block" if exchange.attack.aim.at_shield else "parry"), (None, "dodge")):
        if (item or key == "dodge") and (otf := defense_otf(item)):
            yield Control(say(f"control.{key}"), otf=otf, token=exchange.defender, exchange=exchange.number)


def _choices(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    """What a Clashing Parry leaves to one of the fighters."""
    defense, number = resolution.inputs.exchange.defense, exchange.number
    options = []
    if not exchange.defended and not exchange.confirmed:
        options.append(("weapon", "target", exchange.attacker))
    if (
        exchange.defended
        and defense.damage
        and defense.damage.type == "imp"
        and "shield" in resolution.inputs.items["attacker"]
    ):
        options.append(("impale", "crush", exchange.defender))
    if resolution.outcome.defender.control_points or "no_bind" in exchange.choices:
        options.append(("no_bind", "bind", exchange.defender))
    for special, plain, token in options:
        choice = plain if special in exchange.choices else special
        yield Control(say(f"choice.{choice}"), f"choose #{number} {choice}", token)


def shared_controls(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    """Those that a token's owner may press too."""
    inputs, outcome, number = resolution.inputs, resolution.outcome, exchange.number
    for request, (name, token) in zip(resolution.asked, exchange.rolls.waiting, strict=True):
        key = "control.roll" if request.target is None else "control.roll_against"
        roller = inputs.fighters[request.side]
        if not (roller and roller.is_player):
            key = "control.roll"
        label = say(key, die=die_label(request.name), target=request.target)
        yield Control(label, f"roll #{number} {name}", token, primary=True)
    if exchange.attack.aim.kind != "strike" and exchange.defender and not resolution.certain:
        yield from _defenses(exchange, resolution)
    if inputs.can_roll_damage and resolution.certain and resolution.needs_damage:
        yield Control(
            say("control.roll", die=die_label("damage")), f"roll #{number} damage", exchange.attacker
        )
    if inputs.exchange.defense.kind == "clashing_parry":
        yield from _choices(exchange, resolution)
    for side in SIDES:
        fighter = inputs.fighters[side]
        for slot, item in inputs.items[side].items():
            after = getattr(getattr(outcome, side), slot)
            if fighter and after and after.hold != "ready" and fighter.wear_of(item.id).hold == after.hold:
                command = "pickup" if after.hold == "dropped" else "recover"
                yield Control(say(f"control.{command}"), f"{command} {quoted(item.id)}", fighter.uuid)


def gm_controls(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    outcome, number, waiting = resolution.outcome, exchange.number, waits(exchange)
    if exchange.held:
        yield Control(say("control.apply_ruling"), f"apply #{number}", primary=exchange.held == "late")
    elif Wait.TARGET in waiting:
        yield Control(say("control.apply_selected"), f"apply #{number}", primary=True)
    elif Wait.APPLY in waiting:
        injury = outcome.defender.injury
        label = say("control.apply", injury=injury) if injury else say("control.apply_ruling")
        yield Control(label, f"apply #{number}", primary=True)
    elif not resolution.certain:
        yield Control(say("control.no_defense"), f"apply #{number}")
    if outcome.defender.location and not exchange.in_game_aid:
        yield Control(
            say("control.location"), f"location #{number}", choices=_LOCATIONS, value=exchange.hit_location
        )
    if (
        outcome.defender.knockback
        and resolution.certain
        and resolution.movable
        and not (exchange.moved or exchange.held)
    ):
        yield Control(say("control.move", yards=yards(outcome.defender.knockback)), f"move #{number}")
    if exchange.spare_damage:
        yield Control(say("control.use_roll_of", total=exchange.spare_damage[-1].total), f"use #{number}")
    if resolution.swappable:
        yield Control(say("control.swap", number=exchange.rival), f"swap #{number}")
    if exchange.hidden:
        yield Control(say("control.reveal"), f"reveal #{number}")
    yield Control(say("control.undo"), f"undo #{number}")


def override_controls(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    number, rolls = exchange.number, resolution.outcome.rolls
    if rolls:
        dice = tuple((die_name(roll), die_label(roll.name)) for roll in rolls if roll.formula.dice)
        yield Control(say("control.reroll"), f"reroll #{number}", choices=dice)
        yield Control(say("control.die"), f"die #{number}", typed=True)
    if forcible := outcomes_to_force(resolution.outcome):
        yield Control(say("control.force"), f"force #{number}", choices=_force_choices(forcible))
    if (
        exchange.damage
        and exchange.defender
        and not exchange.in_game_aid
        and resolution.outcome.result == "hit"
    ):
        yield Control(say("control.dialog"), f"dialog #{number}")


@lru_cache(maxsize=256)
def _force_choices(outcomes: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    return tuple((outcome, say(f"force.{outcome}")) for outcome in outcomes)
