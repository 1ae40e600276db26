"""One thing that somebody does at the table, as the event that reports it. None if it can't be done now."""

from collections.abc import Callable
from typing import Any

from scripts.trials.fuzzing import lines
from scripts.trials.fuzzing.choices import Choices
from scripts.trials.fuzzing.controls import ShownControl, pick_control
from scripts.trials.fuzzing.stage import Stage, own_data
from sunder_bridge.demo.actors import Token
from sunder_bridge.demo.players import GM, player
from sunder_bridge.protocol import events
from sunder_bridge.protocol.events import AskedRoll, DamageRoll, Event, RollEvent, SuccessRoll
from sunder_bridge.protocol.prompts import Button
from sunder_bridge.protocol.writes import Action
from sunder_bridge.sheets.paths import set_at
from sunder_bridge.text.view import quoted

Act = Callable[[Stage, Choices], Event | None]

_TOTALS = (10, 9, 8, 11, 12, 7, 10, 14, 4, 18, 6, 17)
_MANEUVERS = ("attack", "feint", "aoa_feint", "aoa_double", "aod_double", "ready", "feint", "aoa_strong")
_ROLLED: tuple[dict[str, Any], ...] = (
    *[{}] * 8,
    {"word": "ex"},
    {"word": "dkb", "divisor": 2.0},
    {"count": 3, "totals": [7, 4, 9]},
    {"location": "Skull"},
    {"damage_type": "burn"},
    {"damage_type": "fat"},
)
_CIRCUMSTANCES: tuple[dict[str, Any], ...] = (
    *[{}] * 13,
    {"hidden": True},
    {"hidden": True, "private": True},
    {"age": 600.0},
)
_GEAR_ORDERS = (
    *("guesses", "confirm ITEM", "correct ITEM weight 9", "correct #1 ITEM kind natural", "extend"),
    *("set ITEM dropped", "set ITEM broken", "damage ITEM 4", "set armor wear 12", "gear", "edit ITEM"),
    *("repairs", "repairs", "take", "give ITEM add", "pickup"),
)
_DECLARATIONS = ("beat", "strike", "strike shield", "disarm", "chink", "clash", "cross", "grip two", "feint")


def attack(stage: Stage, choices: Choices) -> Event:
    """Attacks, often as the last attacker did, which raises a question."""
    last = _latest(stage, "attack")
    token = stage.world.tokens.get(last.token) if last and choices.one_in(3) else None
    token = token or choices.among(stage.tokens)
    foes = [other.uuid for other in stage.tokens if other is not token]
    kind = "ranged" if _rows(token, "ranged") and choices.one_in(2) else "melee"
    roll = SuccessRoll(
        kind="attack",
        label=_label(token, kind, choices),
        ranged=kind == "ranged",
        target=13,
        total=choices.among(_TOTALS),
        modifiers=[events.Modifier(value=-2, label="to hit Arm")] * choices.one_in(8),
    )
    return _roll(stage, token, roll, choices, targets=[] if choices.one_in(8) else [choices.among(foes)])


def defend(stage: Stage, choices: Choices) -> Event:
    """Defends from the sheet, mostly as the one who was attacked."""
    last = _latest(stage, "attack")
    attacked = last.targets[0] if last and last.targets and not choices.one_in(8) else ""
    token = stage.world.tokens.get(attacked) or choices.among(stage.tokens)
    kind: Any = choices.among(("parry", "parry", "block", "dodge"))
    label = _label(token, "melee", choices) if kind == "parry" else None
    roll = SuccessRoll(kind=kind, label=label, target=10, total=choices.among(_TOTALS))
    return _roll(stage, token, roll, choices)


def damage(stage: Stage, choices: Choices) -> Event:
    """Rolls damage, from an attack's link or from the sheet."""
    last = None if choices.one_in(8) else _latest(stage, "attack")
    token = stage.world.tokens.get(last.token if last else "") or choices.among(stage.tokens)
    parent = last.id if last and choices.one_in(2) else None
    return _roll(stage, token, _damage(choices), choices, parent=parent)


def drop(stage: Stage, choices: Choices) -> Event | None:
    """Drops the last damage on a token, or applies it in Game Aid's dialog."""
    if (last := _latest(stage, "damage")) is None:
        return None
    victim = choices.among(stage.tokens)
    if choices.one_in(5):
        return events.AppliedEvent(type="applied", message=last.id, token=victim.uuid, **_header(stage))
    return stage.players.drop(last, victim, picked=[1] if choices.one_in(6) else None, yards=choices.below(4))


def delete(stage: Stage, choices: Choices) -> Event | None:
    """Deletes a recent roll's message."""
    if not stage.rolls:
        return None
    return events.DeletedEvent(type="deleted", message=choices.among(stage.rolls[:3]).id, **_header(stage))


def fail(stage: Stage, choices: Choices) -> Event | None:
    """Reports that Foundry refused one of the last writes."""
    if not (sent := stage.table.memory.sent.writes):
        return None
    refused = choices.among(sent)[0] + "/statuses" * choices.one_in(3)
    failure = events.Failure(id=refused, reason="The actor is locked.")
    return events.FailedEvent(type="failed", failures=[failure], **_header(stage))


def turn(stage: Stage, choices: Choices) -> Event:
    """Passes the turn to somebody, who picks a maneuver, or ends the combat."""
    if choices.one_in(10):
        return stage.players.turn(None, ended=list(stage.world.tokens))
    token = choices.among(stage.tokens)
    set_at(own_data(token.actor), "system.conditions.maneuver", choices.among(_MANEUVERS))
    round_number = max(1, stage.table.memory.turn_state.round + choices.among((0, 1, 1, -1)))
    lingering = [one.actor.uuid for one in stage.tokens if one.actor.statuses or one.flags.get("modifiers")]
    return stage.players.turn(token, round_number, lingering=None if choices.one_in(4) else lingering)


def edit(stage: Stage, choices: Choices) -> Event:
    """Gives one row of equipment a new id, or all of them as an import may."""
    token = choices.among([one for one in stage.tokens if one.flags.get("wear")] or stage.tokens)
    rows = list(_equipment(token).values())
    if imported := choices.one_in(2):
        token.actor.data["system"]["lastImport"] = f"Jan 2 2026 {stage.world.ruling}"
    for at, row in enumerate(rows if imported and choices.one_in(2) else rows[:2]):
        row["uuid"] = f"new{stage.world.ruling}-{at}"
    return events.EditedEvent(type="edited", token=token.uuid, **_header(stage))


def hand(stage: Stage, choices: Choices) -> Event | None:
    """Drags equipment to another sheet, as Game Aid does it."""
    giver = choices.among([one for one in stage.tokens if one.flags.get("wear")] or stage.tokens)
    taker = choices.among([one for one in stage.tokens if one is not giver])
    if not (given := _equipment(giver)):
        return None
    key, taken = choices.among(list(given)[:2]), _equipment(taker)
    row = given[key] if (kept := choices.one_in(3)) else given.pop(key)
    stack = next((one for one in taken.values() if one["name"] == row["name"]), None)
    copy = row | {"uuid": f"dragged{stage.world.ruling}", "count": 0, "save": True}
    into = stack or taken.setdefault(f"9{stage.world.ruling:04}", copy)
    into["count"] += 1
    moved = {"name": row["name"], "item": row["uuid"], "into": into["uuid"], "count": 1, "kept": kept}
    return events.HandedEvent(
        type="handed", giver=giver.uuid, taker=taker.uuid, merged=bool(stack), **moved, **_header(stage)
    )


def press(stage: Stage, choices: Choices) -> Event | None:
    """Uses a control that is on show."""
    control = pick_control(stage.world, choices)
    return use(stage, control, choices) if control else None


def use(stage: Stage, control: ShownControl, choices: Choices, value: str | None = None) -> Event | None:
    """Presses a button, or sets a field to this value or to one of its own."""
    action, token = control.action, stage.world.tokens.get(control.action.token or "")
    if action.command is None:
        return _button_roll(stage, action, token, choices) if token else None
    text = action.command
    if control.values:
        text += " " + quoted(choices.among(control.values) if value is None else value)
    return say(stage, text, choices, [token] if token else [])


def order(stage: Stage, choices: Choices) -> Event:
    """Types a command as its usage line has it."""
    return say(stage, lines.by_usage(stage, choices), choices)


def declare(stage: Stage, choices: Choices) -> Event:
    """Declares a special attack or parry."""
    return say(stage, choices.among(_DECLARATIONS), choices)


def see_to_gear(stage: Stage, choices: Choices) -> Event:
    """Harms, loots or mends some gear, or opens a card about it."""
    token = choices.among(stage.tokens)
    item = next((row["name"] for row in _rows(token, "melee")), "")
    return say(stage, choices.among(_GEAR_ORDERS).replace("ITEM", quoted(item)), choices, [token])


def say(stage: Stage, text: str, choices: Choices, selected: list[Token] | None = None) -> Event:
    """Types a line as the GM or a player, with these tokens selected or any."""
    tokens = stage.tokens
    if selected is None:
        selected = tokens[choices.below(len(tokens)) :][: choices.among((1, 1, 1, 0, 2, 4))]
    targets = tokens[choices.below(len(tokens) + 1) :][:1]
    author = player("ann") if choices.one_in(6) else GM
    return stage.players.command(text[:1000], *selected, targets=targets, author=author)


ACTS: tuple[Act, ...] = (
    *[attack] * 5,
    *[defend] * 3,
    *[damage] * 3,
    *[press] * 7,
    *(drop, drop, turn, turn, see_to_gear, see_to_gear, delete, fail, edit, hand, order, declare),
)
"""Each as often as it should come."""


def _button_roll(stage: Stage, action: Action, token: Token, choices: Choices) -> Event:
    otf, total = action.otf or "", choices.among(_TOTALS)
    kind: Any = {"P:": "parry", "B:": "block", "Do": "dodge"}.get(otf[:2])
    roll: SuccessRoll | DamageRoll | AskedRoll
    if action.die:
        roll = AskedRoll(kind="asked", total=total, modifier=choices.among((0, 0, 2)))
    elif kind:
        roll = SuccessRoll(kind=kind, label=None if kind == "dodge" else otf[3:-1], target=10, total=total)
    else:
        roll = _damage(choices)
    luck = isinstance(action, Button) and action.rerolls > 0
    return _roll(stage, token, roll, choices, exchange=action.exchange, die=action.die, luck=luck)


def _roll(
    stage: Stage, token: Token, roll: SuccessRoll | DamageRoll | AskedRoll, choices: Choices, **more: Any
) -> Event:
    return stage.players.roll(
        token, roll, at=5.0 * stage.world.ruling, **choices.among(_CIRCUMSTANCES), **more
    )


def _damage(choices: Choices) -> DamageRoll:
    usual = {
        "formula": "2d",
        "total": 1 + choices.below(24),
        "damage_type": choices.among(("cut", "cr", "imp")),
    }
    return DamageRoll.model_validate({"kind": "damage"} | usual | choices.among(_ROLLED))


def _latest(stage: Stage, kind: str) -> RollEvent | None:
    return next((event for event in stage.rolls if event.roll.kind == kind), None)


def _rows(token: Token, kind: str) -> list[dict[str, Any]]:
    return list(token.actor.data["system"].get(kind, {}).values())


def _label(token: Token, kind: str, choices: Choices) -> str:
    row = choices.among(_rows(token, kind)[:4] or [{"name": "Punch"}])
    return f"{row['name']} ({row['mode']})" if row.get("mode") else row["name"]


def _equipment(token: Token) -> dict[str, dict[str, Any]]:
    """Gives the carried rows, to be changed."""
    token.actor.sheet = None
    rows: dict[str, dict[str, Any]] = own_data(token.actor)["system"]["equipment"]["carried"]
    return rows


def _header(stage: Stage) -> dict[str, Any]:
    return {"id": f"event{stage.world.ruling}", "after": 0, "author": GM}
