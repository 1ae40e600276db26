"""What a token's owner may say it does: its next attack or parry, its grip, and what it holds."""

from dataclasses import replace

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.names import hit_location
from sunder_bridge.handlers.intake import raise_shield, size_of_target
from sunder_bridge.handlers.loot import Holding
from sunder_bridge.handlers.manual_rulings import IN_HAND, make_ruling, readying
from sunder_bridge.rulings import modifiers
from sunder_bridge.sheets import Item
from sunder_bridge.state.declarations import AIMS, PARRIES
from sunder_bridge.state.effects import Effect, ItemChange, Throw
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.stance import Aim, Declared
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message, Text, listing, term
from sunder_bridge.text.view import Card, Control, quoted
from sunder_rules import Grip

_GRIPS: dict[str, Grip] = {"one hand": "one_hand", "two hands": "two_hands", "defensive": "defensive"}
_OTHER_GRIPS = {
    **dict.fromkeys(("1 handed", "1h", "one handed"), "one hand"),
    **dict.fromkeys(("2 handed", "2 hands", "2h", "two handed", "both hands"), "two hands"),
    "defensive grip": "defensive",
}


def _now(call: Call, fighter: TokenState) -> Declared:
    turn_state = call.transaction.turn_state
    return Declared(name=fighter.name, turn=turn_state.turn, round=turn_state.round, run=turn_state.run)


def _declare(call: Call, aim: Aim, size: int) -> None:
    for fighter in call.fighters():
        uses = [(item, mode) for item in fighter.sheet.items for mode in item.modes]
        held = fighter.in_hand()
        values = [
            value
            for item, mode in sorted(uses, key=lambda use: use[0] is not held)
            if (value := modifiers.aim_modifier(aim, size, item, mode)) is not None
        ]
        what = Message(f"modifier-{aim.opening or aim.kind}")
        if not values:
            raise Refused(f"declare-no_{'point' if aim.opening else 'weapon'}", name=fighter.name, what=what)
        fighter.stance = replace(fighter.stance, aim=aim, aim_size=size, declared=_now(call, fighter))
        call.transaction.notify(Message("declare-attack", name=fighter.name, what=what, value=values[0]))


def at_item(call: Call) -> None:
    """Declares a beat, a strike or a disarm at the target's weapon or shield."""
    at_shield = bool(call.words) and call.one_of(("weapon", "shield"), "target") == "shield"
    foe = call.target()
    size = size_of_target(foe, at_shield)
    if foe and size is None:
        raise Refused(f"declare-foe_has_no_{'shield' if at_shield else 'weapon'}", name=foe.name)
    _declare(call, replace(AIMS[call.name], at_shield=at_shield), 1 if size is None else size)


def at_opening(call: Call) -> None:
    """Declares an attack at a chink or a gap in the armor."""
    location = hit_location(call.rest) if call.words else None
    _declare(call, replace(AIMS[call.name], location=location), 1)


def _second_weapon(call: Call, fighter: TokenState, held: Item) -> Item:
    others = [item for item in fighter.sheet.weapons if item.id != held.id and fighter.can_use(item)]
    best = sorted(others, key=lambda item: (item.equipped, modifiers.best_parry(item)))[-1:]
    second = call.item(fighter, call.rest, best) if best else None
    if second is None or second not in others:
        raise Refused("declare-no_cross_parry", name=fighter.name)
    return second


def parry(call: Call) -> None:
    """Declares a Clashing, Cross or Supported Parry."""
    guard = PARRIES[call.name]
    call.words[:] = [word for word in call.words if word.casefold() != "parry"]
    for fighter in call.fighters():
        held = fighter.in_hand()
        if held is None or held.role != "weapon":
            raise Refused(f"declare-no_{guard}", name=fighter.name)
        second = _second_weapon(call, fighter, held) if guard == "cross_parry" else None
        fighter.stance = replace(
            fighter.stance,
            guard=guard,
            second=second.id if second else None,
            hand=held.id,
            declared=_now(call, fighter),
        )
        value = modifiers.guard_modifier(fighter, held)
        if value is None:
            raise Refused(f"declare-no_{guard}", name=fighter.name)
        key, other = ("declare-parry_crossed", second.name) if second else ("declare-parry", "")
        what = term("defense", guard)
        call.transaction.notify(
            Message(key, name=fighter.name, what=what, item=held.name, second=other, value=value)
        )


def grip(call: Call) -> None:
    """Sets the grip on the weapon in hand."""
    chosen = call.one_of(_GRIPS, "grip", _OTHER_GRIPS)
    for fighter in call.fighters():
        held = fighter.in_hand()
        if held is None:
            raise Refused("declare-empty_handed", name=fighter.name)
        fighter.stance = replace(fighter.stance, hand=held.id, grip=_GRIPS[chosen], two_handed=False)
        call.transaction.notify(Message(f"declare-{_GRIPS[chosen]}", name=fighter.name, item=held.name))


def hand(call: Call) -> None:
    """Takes the named item in hand, or offers the choice."""
    for fighter in call.fighters():
        if not call.words:
            call.transaction.reply(_choice_of_gear(fighter))
            continue
        item = call.item(fighter, call.rest)
        if fighter.wear_of(item.id).gone:
            raise Refused("loot-is_gone", name=fighter.name, item=item.name)
        if not fighter.can_use(item):
            raise Refused("declare-unusable", name=fighter.name, item=item.name)
        take_in_hand(fighter, item)
        call.transaction.notify(Message("declare-hand", name=fighter.name, item=item.name))


def take_in_hand(fighter: TokenState, item: Item) -> None:
    """Puts a weapon in the hand, or a shield on the arm."""
    if item.shield:
        raise_shield(fighter, item)
    else:
        both = bool(item.modes) and all(mode.two_handed for mode in item.modes)
        fighter.stance = replace(fighter.stance, hand=item.id, two_handed=both, grip=None)


def _choice_of_gear(fighter: TokenState) -> Card:
    held = fighter.in_hand()
    return Card(
        Message("declare-holding", name=fighter.name, item=held.name if held else Message("declare-nothing")),
        controls=[
            Control(item.name, f"hand {quoted(item.id)}", fighter.uuid, primary=item is held)
            for item in fighter.gear
            if fighter.can_use(item)
        ],
    )


def cancel(call: Call) -> None:
    """Takes back a declared attack or parry."""
    for fighter in call.fighters():
        fighter.stance = fighter.stance.without_declarations()
        call.transaction.notify(Message("declare-canceled", name=fighter.name))


def _out_of_hand(call: Call, fighter: TokenState) -> list[Item]:
    """The item that is named, or else all that are unready, dropped or thrown."""
    loose = [
        item
        for item in fighter.gear
        if fighter.wear_of(item.id).hold != "ready" or fighter.wear_of(item.id).thrown
    ]
    if by_marker := [
        item for item in loose if any(one.marker == call.rest for one in fighter.wear_of(item.id).thrown)
    ]:
        return by_marker
    return [call.item(fighter, call.rest, loose)] if call.rest.casefold() not in ("", "all", "up") else loose


def ready(call: Call) -> None:
    """Takes a Ready, which is `recover`. The GM's `ready` also puts back in hand what is dropped or gone."""
    fighters = call.fighters()
    effects: list[Effect] = []
    lines: list[Text] = []
    for fighter in fighters:
        items = _out_of_hand(call, fighter)
        more, said = readying(fighter, items, dropped_too=call.name == "ready")
        effects, lines = effects + more, lines + said
        for item in items if call.name == "ready" else ():
            if fighter.wear_of(item.id).gone:
                effects.append(Holding(fighter, item.id, item.name).one_back())
                lines.append(Message("edit-readied", name=fighter.name, item=item.name))
    names = listing(fighter.name for fighter in fighters)
    if not effects:
        raise Refused("declare-all_ready", name=names)
    make_ruling(call.transaction, Message("edit-recover", name=names), effects, lines, fighters)


def pickup(call: Call) -> None:
    """Picks up what was dropped, or else one that was thrown."""
    fighters = call.fighters()
    effects: list[Effect] = []
    lines = []
    for fighter in fighters:
        for item in _out_of_hand(call, fighter):
            wear = fighter.wear_of(item.id)
            named = [piece for piece in wear.thrown if piece.marker == call.rest]
            if wear.hold == "dropped" and not named:
                effects.append(ItemChange(token=fighter.uuid, item=item.id, name=item.name, after=IN_HAND))
            elif wear.thrown:
                effects.append(
                    Throw(
                        token=fighter.uuid,
                        item=item.id,
                        name=item.name,
                        piece=(named or wear.thrown)[0],
                        back=True,
                    )
                )
            else:
                continue
            lines.append(Message("edit-pickup", name=fighter.name, item=item.name))
    if not effects:
        raise Refused("declare-nothing_dropped", name=listing(fighter.name for fighter in fighters))
    make_ruling(call.transaction, lines[0], effects, lines[1:], fighters)
