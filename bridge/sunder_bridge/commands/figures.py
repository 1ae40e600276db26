"""`set`: any figure or state of an item, one of its modes, or the armor at a location."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from sunder_bridge.cards.gear_editor import FULL_HP, value_name
from sunder_bridge.commands import options
from sunder_bridge.commands.call import Call, is_number, whole_number
from sunder_bridge.commands.damage_types import as_a_type
from sunder_bridge.commands.grammar import FILLERS
from sunder_bridge.commands.names import choose, keyword, matches, nearest, numbered
from sunder_bridge.handlers.manual_rulings import make_ruling
from sunder_bridge.rulings.repairables import PIECE, Repairable, repairables
from sunder_bridge.rulings.victim import layer_id
from sunder_bridge.sheets import (
    ALL_ARMOR,
    CORRECTABLE,
    TRAITS,
    Armor,
    Item,
    Mode,
    check,
    is_armor_id,
    subject_of,
)
from sunder_bridge.sheets.guesses import distinct_items
from sunder_bridge.state.effects import Effect, ItemChange, ItemDamage, SetCorrection
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.namesakes import is_on
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.wear import WearChange
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.places import row_name
from sunder_rules import Hold, Remnant, State

_STATES: tuple[State | Hold, ...] = (*get_args(State), *get_args(Hold))
_OTHER_STATES: dict[str, State | Hold] = {"whole": "sound"}
_CORRECTIONS = {field for subject, fields in CORRECTABLE.items() if subject != TRAITS for field in fields}
_FIGURES = {"hp", FULL_HP, "state", "remnant", "wear", *_CORRECTIONS}
_OTHER_FIGURES = {
    "st": "min_st",
    "full_hp": FULL_HP,
    "type": "kind",
    "cost": "price",
    "crushing_dr": "dr_crushing",
}
_OTHER_TRAITS = {"injury_tolerance": "tolerance", "vulnerable": "vulnerability", "pain": "pain_threshold"}
_AS_READ = ("auto", "sheet", "default")
_MOST_REFRESHED = 50
Thing = tuple[Item | Armor, Mode | None]


def split_figure(call: Call) -> tuple[str, str, str]:
    """Gives the thing, the figure and the value. It reads from the end: a name may hold a figure's."""
    words = call.words
    if len(words) >= 2 and words[-1].casefold() in _STATES and "state" not in map(str.casefold, words):
        return " ".join(words[:-1]), "state", words[-1]
    for end in range(len(words) - 1, 1, -1):
        for start in range(max(1, end - 3), end):
            figure = "_".join(words[start:end]).casefold().replace("-", "_")
            if (figure := _OTHER_FIGURES.get(figure, figure)) in _FIGURES:
                filler = end + 1 < len(words) and words[end].casefold() in FILLERS
                return " ".join(words[:start]), figure, " ".join(words[end + filler :])
    if len(words) < 3:
        raise call.misused()
    if close := nearest(words[-2], _FIGURES):
        raise Refused("name-close", typed=words[-2][:60], what=Message("what-figure"), close=close)
    raise Refused("set-figures", typed=words[-2][:60], figures=tuple(sorted(_FIGURES)))


def _by_id(fighter: TokenState, typed: str) -> list[Thing]:
    """As buttons name things: an item, `item/mode`, or locations joined by commas."""
    if is_armor_id(typed):
        return [(armor, None) for armor in fighter.sheet.armor if f",{armor.id}," in f",{typed},"]
    uses = ((item, mode) for item in distinct_items(fighter.sheet) for mode in (None, *item.modes))
    return [(item, mode) for item, mode in uses if typed == (f"{item.id}/{mode.id}" if mode else item.id)]


def _things(fighter: TokenState, typed: str, figure: str) -> list[Thing]:
    """People name an item, a mode such as `spear thrust`, a location, both arms, or all `armor`."""
    if found := _by_id(fighter, typed):
        return found
    what, word, armor = Message("what-item", name=fighter.name), typed.casefold(), fighter.sheet.armor
    named: list[tuple[str, Thing]] = numbered(
        (item.name, (item, None)) for item in distinct_items(fighter.sheet)
    )
    if figure in CORRECTABLE["armor"] or figure == "wear":
        word = word.removesuffix("s").replace("feet", "foot")
        if places := [
            place for place in armor if word in ("armor", "armour", place.location.removesuffix("s"))
        ]:
            return [(place, None) for place in places]
        named += [(place.where, (place, None)) for place in armor]
    if figure in CORRECTABLE["mode"] and not matches(typed, named):
        named = numbered((mode.label, (item, mode)) for item in fighter.gear for mode in item.modes)
    return [choose(typed, named, what)]


def id_of(fighter: TokenState, typed: str) -> str:
    """Finds the item, mode, hit location or `traits` that is named, and gives what buttons call it."""
    items = distinct_items(fighter.sheet)
    named = numbered((item.name, item.id) for item in items)
    named += [(armor.where, armor.id) for armor in fighter.sheet.armor] + [(TRAITS, TRAITS)]
    if not matches(typed, named):
        modes = numbered((mode.label, f"{item.id}/{mode.id}") for item in items for mode in item.modes)
        named = modes if matches(typed, modes) else named
    return choose(typed, named, Message("what-item", name=fighter.name))


def _priced(fighter: TokenState, typed: str) -> Repairable:
    """Armor has a price by the piece, however many locations that covers."""
    things = list(repairables(fighter))
    named = numbered((thing.wear[0].name, thing) for thing in things)
    by_id = next((thing for thing in things if thing.id == typed), None)
    return by_id or choose(typed, named, Message("what-item", name=fighter.name))


def _price(thing: Repairable, typed: str, *, own: bool) -> tuple[list[Effect], Message]:
    fighter = thing.owner
    if thing.item:
        return _correction(fighter, (thing.item, None), "price", typed, own=own)
    value = None if typed.casefold() in _AS_READ else check("armor", "price", typed)[1]
    piece = thing.id.removeprefix(PIECE)[:200]
    mine = SetCorrection(
        token=fighter.uuid, item=ALL_ARMOR, name=piece, own=True, mode=piece, figure="price", after=value
    )
    return _scoped(mine, own=own), _now(fighter, thing.name, "price", value)


def _now(fighter: TokenState, thing: Text, figure: str, value: str | None) -> Message:
    key = "set-uncorrected" if value is None else "set-corrected"
    return Message(
        key, name=fighter.name, item=thing, figure=term("caption", figure), value=_said(figure, value)
    )


def _said(figure: str, value: str | None) -> Text:
    choices = (takes[figure].choices for takes in CORRECTABLE.values() if figure in takes)
    return value_name(figure, value) if any(value in some for some in choices) else value or ""


def _state(call: Call, fighter: TokenState, item: Item, typed: str) -> tuple[Effect, Message]:
    state = keyword(typed, _STATES, "state", _OTHER_STATES)
    after: WearChange
    if state == "sound" or state == "broken" or state == "destroyed":
        after = {"state": state, "remnant": None}
    else:
        marker = (
            call.transaction.derived_id(f"{call.event.id}/{fighter.uuid}") if state == "dropped" else None
        )
        after = {"hold": state, "flung": 0, "marker": marker}
        if fighter.wear_of(item.id).gone:
            after |= {"spent": 0, "stack": 0}
    change = ItemChange(token=fighter.uuid, item=item.id, name=item.name, after=after)
    return change, Message("set-state", name=fighter.name, item=item.name, state=term("state", state))


def _wear(call: Call, fighter: TokenState, item: Item, figure: str, typed: str) -> tuple[Effect, Message]:
    full = item.hp
    if full is None:
        raise Refused("set-unbreakable", item=item.name)
    if figure == "state":
        return _state(call, fighter, item, typed)
    if figure == "remnant":
        remnants = [(name, name) for name in get_args(Remnant) if item.weapon]
        remnant = choose(typed, [*remnants, ("none", None)], Message("what-remnant"))
        change = ItemChange(
            token=fighter.uuid, item=item.id, name=item.name, after={"state": "broken", "remnant": remnant}
        )
        return change, Message(
            "set-remnant",
            name=fighter.name,
            item=item.name,
            remnant=term("remnant", remnant) if remnant else Message("set-useless"),
        )
    if figure == "wear":
        hp = full - whole_number(typed, 0, 11 * full, term("caption", "wear"))
    elif is_number(typed) and int(typed) > full:
        raise Refused("set-above_full", item=item.name, full=full)
    else:
        hp = (
            full
            if typed.casefold() in ("full", "max", *_AS_READ)
            else whole_number(typed, -10 * full, full, term("caption", "hp_left"))
        )
    wearing = ItemDamage(
        token=fighter.uuid, item=item.id, name=item.name, by=full - hp - fighter.wear_of(item.id).lost
    )
    return wearing, Message("set-hp", name=fighter.name, item=item.name, hp=hp, full=full)


def _armor_wear(fighter: TokenState, armor: Armor, wear: int) -> Iterator[Effect]:
    for index, layer in enumerate(armor.layers):
        item, name = layer_id(armor, index), layer.name or armor.where
        by = (0 if index else wear) - fighter.wear_of(item).lost
        yield ItemDamage(token=fighter.uuid, item=item, name=name, by=by)


def _correction(
    fighter: TokenState, thing: Thing, figure: str, typed: str, *, own: bool
) -> tuple[list[Effect], Message]:
    subject, mode = thing
    field = "hp" if figure == FULL_HP else figure
    value = None if typed.casefold() in _AS_READ else check(subject_of(subject, mode), field, typed)[1]
    name = subject.where if isinstance(subject, Armor) else subject.name
    mine = SetCorrection(
        token=fighter.uuid,
        item=subject.id,
        name=name,
        own=True,
        mode=mode.id if mode else "",
        figure=field,
        after=value,
    )
    effects, stored = _scoped(mine, own=own), (*fighter.actor.corrections, *fighter.own_corrections)
    # One that was made before a re-import has the item's old id, and still counts by its name.
    for old in dict.fromkeys(one.item for one in stored if one.name == name):
        if not isinstance(subject, Armor) and old != TRAITS and not is_on(fighter.sheet, old):
            effects += _scoped(replace(mine, item=old, after=None), own=own)
    shown = mode.label if mode else row_name(name) if isinstance(subject, Armor) else name
    return effects, _now(fighter, shown, figure, value)


def _scoped(mine: SetCorrection, *, own: bool) -> list[Effect]:
    return [mine] if own else [*for_all_tokens(mine)]


def for_all_tokens(mine: SetCorrection) -> tuple[SetCorrection, SetCorrection]:
    """Makes one token's correction the actor's, and takes away any of his own that would go on hiding it."""
    return replace(mine, after=None), replace(mine, own=False)


def split_trait(call: Call) -> tuple[str, str, str]:
    """Reads the trait, a vulnerability's source, and the value, in `traits vulnerability cr 2`."""
    words, fields = " ".join(call.words[1:]).casefold().split(), CORRECTABLE["traits"]
    for end in range(min(3, len(words)), 0, -1):
        figure = "_".join(words[:end]).replace("-", "_")
        if (figure := _OTHER_TRAITS.get(figure, figure)) in fields:
            rest = [word for word in words[end:] if word not in FILLERS]
            if figure != "vulnerability":
                if not rest and "yes" not in fields[figure].choices:
                    raise Refused(
                        "sheet-needs_value", field=term("caption", figure), hint=fields[figure].hint
                    )
                return figure, "", " ".join(rest) or "yes"
            source = " ".join(rest[:-1])
            if not any(map(str.isalpha, source)) and " ".join(rest) not in (*_AS_READ, "none", "off", "no"):
                raise Refused("sheet-needs_source")
            return figure, as_a_type(call, source[:60]), rest[-1]
    typed = words[0][:60] if words else ""
    if close := nearest(typed, fields):
        raise Refused("name-close", typed=typed, what=Message("what-figure"), close=close)
    raise Refused("sheet-choose_trait", choices=tuple(fields))


def _trait(
    fighter: TokenState, figure: str, source: str, typed: str, *, own: bool
) -> tuple[list[Effect], Message]:
    value = None if typed in _AS_READ else check("traits", figure, typed)[1]
    mine = SetCorrection(
        token=fighter.uuid, item=TRAITS, name=TRAITS, own=True, mode=source, figure=figure, after=value
    )
    effects = _scoped(mine, own=own)
    if figure == "vulnerability" and not source:
        stored = (*fighter.actor.corrections, *fighter.own_corrections)
        for other in dict.fromkeys(each.mode for each in stored if each.field == figure and each.mode):
            # One token can't remove what serves them all, but it can override it.
            effects += _scoped(replace(mine, mode=other, after=value if own else None), own=own)
    named = Message("sheet-vulnerability_to", source=source) if source else term("caption", figure)
    if value is None:
        return effects, Message("sheet-trait_uncorrected", name=fighter.name, figure=named)
    if figure == "vulnerability" and value == "1":
        removed = named if source else term("figure", figure)
        return effects, Message("sheet-trait_removed", name=fighter.name, figure=removed)
    return effects, Message(
        "sheet-trait_corrected", name=fighter.name, figure=named, value=_said(figure, value)
    )


def _set_trait(call: Call, *, only: bool) -> None:
    figure, source, typed = split_trait(call)
    fighters = call.fighters()
    made = [
        _trait(fighter, figure, source, typed, own=only and not fighter.view.linked) for fighter in fighters
    ]
    lines = [line for _, line in made]
    if not only and not all(fighter.view.linked for fighter in fighters):
        lines.append(Message("set-shared"))
    make_ruling(call.transaction, lines[0], [effect for effects, _ in made for effect in effects], lines[1:])


def set_figure(call: Call) -> None:
    """Sets a figure or a state, as one ruling for all the tokens that are meant."""
    if 0 < len(call.words) <= 2 + ("to" in call.words) and call.words[0].casefold() == options.LANGUAGE.name:
        options.rules(call)
        return
    only = call.takes("only") is not None
    if call.words and call.words[0].casefold() in (TRAITS, "trait"):
        _set_trait(call, only=only)
        return
    typed_thing, figure, typed = split_figure(call)
    effects: list[Effect] = []
    lines, shared = [], False
    for fighter in call.fighters():
        own = only and not fighter.view.linked
        if figure == "price":
            more, line = _price(_priced(fighter, typed_thing), typed, own=own)
            effects += more
            lines.append(line)
            shared = shared or not (only or fighter.view.linked)
            continue
        for thing in _things(fighter, typed_thing, figure):
            subject = thing[0]
            if isinstance(subject, Armor) and figure == "wear":
                wear = (
                    0
                    if typed.casefold() in _AS_READ
                    else whole_number(typed, 0, 10_000, term("caption", "wear"))
                )
                effects += _armor_wear(fighter, subject, wear)
                line = _now(fighter, row_name(subject.where), figure, str(wear))
            elif isinstance(subject, Item) and figure in ("hp", "wear", "state", "remnant"):
                effect, line = _wear(call, fighter, subject, figure, typed)
                effects.append(effect)
            else:
                more, line = _correction(fighter, thing, figure, typed, own=own)
                effects += more
                shared = shared or not (only or fighter.view.linked)
            lines.append(line)
    if shared:
        lines.append(Message("set-shared"))
    make_ruling(call.transaction, lines[0], effects, lines[1:])


def refresh_other_tokens(call: Call) -> None:
    """Loads an actor's other tokens after a correction for them all, so that their badges are redrawn."""
    transaction = call.transaction
    corrected = {
        fighter.view.actor: fighter.view.owners
        for fighter in transaction.fighters.values()
        if not fighter.view.linked and fighter.actor.corrections != fighter.actor.found
    }
    transaction.need(
        *[one.uuid for one in call.event.roster if one.owners in corrected.values()][:_MOST_REFRESHED]
    )
    for view in call.event.tokens:
        if view.actor in corrected and view.flags.get("badges"):
            # A token whose records can't be read is no reason to refuse another's correction.
            with suppress(Refused):
                transaction.fighter(view.uuid)
