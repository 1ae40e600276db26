"""The GM's controls on a gear card: a list of what can be changed, and the open thing's figures."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import get_args

from sunder_bridge.rulings.repairables import PIECE, piece_name
from sunder_bridge.rulings.victim import layer_id
from sunder_bridge.sheets import CORRECTABLE, TRAITS, Armor, Item, Mode, Takes, subject_of
from sunder_bridge.sheets.corrections import caption_of, written
from sunder_bridge.sheets.guesses import distinct_items
from sunder_bridge.state.gear_cards import GearCard
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.amounts import in_dollars
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.places import row_name
from sunder_bridge.text.view import Control, quoted
from sunder_rules import Hold, Layer, Remnant, State

# In commands `hp` is the HP left, so the full figure has another name.
FULL_HP = "max_hp"
NOTHING = "nothing"
_CARD = "card:"
_MULTIPLIERS = (2, 3, 4)


def address(shown: GearCard) -> str:
    """Begins the command of a control. It says all that is needed to draw that card again, however old."""
    return "edit " + quoted(f"{_CARD}{shown.card}:{'own' if shown.own else ''}:{shown.opened}")


def addressed(word: str, new: GearCard) -> GearCard | None:
    """Reads the word that `address` wrote, as a card of the same token and user as `new`."""
    card, _, rest = word.removeprefix(_CARD).partition(":")
    if not (word.startswith(_CARD) and len(card) == len(new.card) and card.isascii() and card.isalnum()):
        return None
    own, _, opened = rest.partition(":")
    return replace(new, card=card, own=bool(own), opened=opened)


def pounds_of(item: Item) -> str:
    """Writes an item's weight as cards show it."""
    if not item.gear:
        return ""
    # Typed back with a decimal comma, 2,205 would be read as thousands.
    weight = float(item.gear.weight)
    return f"{weight:.{3 if weight < 10 else 4}g}"


def value_name(field: str, value: object) -> Text:
    """Names the value of a correctable figure."""
    if isinstance(value, bool):
        return term("value", "yes" if value else "no")
    if isinstance(value, str) and value:
        return term("location" if field == "location" else "value", value)
    return "?" if value is None else str(value)


def family_name(layer: Layer, kind: str = "value") -> Message:
    """Names a layer's family. The rules count scale and segmented plate as mail, but nobody calls them so."""
    if layer.family == "mail":
        return Message("value-mail" if layer.flexible else "family-pieced")
    return term(kind, layer.family)


def _price(cents: int | None) -> str | None:
    return None if cents is None else in_dollars(cents)


class Editor:
    """Makes the controls of one card."""

    def __init__(self, fighter: TokenState, shown: GearCard) -> None:
        self._fighter = fighter
        self._shown = shown

    def command(self, thing: str, figure: str) -> str:
        """Writes the command that sets a figure to the value which follows it."""
        return f"{address(self._shown)} {quoted(thing)} {FULL_HP if figure == 'hp' else figure}"

    def picker(self) -> Control:
        """Makes the list from which one thing is opened."""
        things = dict(self._things())
        opened = self._shown.opened if self._shown.opened in things else ""
        choices = (*things.items(), *([(NOTHING, Message("edit-close"))] if opened else []))
        return Control(
            Message("edit-pick"), address(self._shown), self._fighter.uuid, choices=choices, value=opened
        )

    def _things(self) -> Iterator[tuple[str, Text]]:
        for item in sorted(distinct_items(self._fighter.sheet), key=lambda item: not item.breakable):
            yield item.id, item.name
            for mode in item.modes if item.gear else ():
                yield f"{item.id}/{mode.id}", Message("edit-mode", mode=mode.label)
        for armor in self._fighter.sheet.armor:
            yield armor.id, Message("fact-armor_name", where=row_name(armor.where))
        yield TRAITS, Message("edit-traits")

    def fields(self) -> list[Control]:
        """Makes a control for each figure of the thing that is open, showing its value."""
        fields = list(self._fields(self._shown.opened))
        if fields and not self._fighter.view.linked:
            other = address(replace(self._shown, own=not self._shown.own))
            fields.append(Control(Message("edit-own"), other, self._fighter.uuid, ticked=self._shown.own))
        return fields

    def _fields(self, opened: str) -> Iterator[Control]:
        if opened == TRAITS:
            yield from self._traits()
        for armor in self._fighter.sheet.armor:
            if armor.id == opened:
                yield from self._armor(armor)
        for item in distinct_items(self._fighter.sheet):
            if item.id == opened:
                yield from self._item(item)
            for mode in item.modes:
                if f"{item.id}/{mode.id}" == opened:
                    yield from self._mode(mode, opened)

    def _control(
        self,
        label: Text,
        command: str,
        value: object,
        choices: tuple[tuple[str, Text], ...] = (),
        hint: Text = "",
    ) -> Control:
        if choices and value is None:
            choices = (("", "?"), *choices)
        return Control(
            label,
            command,
            self._fighter.uuid,
            choices=choices,
            value=written(value),
            captioned=True,
            hint=hint,
        )

    def _figures(
        self, thing: str, takes: Mapping[str, Takes], values: Mapping[str, object]
    ) -> Iterator[Control]:
        item, _, mode = thing.partition("/") if takes is CORRECTABLE["mode"] else (thing, "", "")
        stored = (*self._fighter.actor.corrections, *self._fighter.own_corrections)
        corrected = {one.field for one in stored if (one.item, one.mode) == (item, mode)}
        for field, value in values.items():
            choices = tuple((choice, value_name(field, choice)) for choice in takes[field].choices)
            label = caption_of(field)
            if field in corrected:
                label = Message("edit-corrected", caption=label)
                choices += (("auto", Message("edit-as_read")),) if choices else ()
            yield self._control(label, self.command(thing, field), value, choices)

    def _item(self, item: Item) -> Iterator[Control]:
        gear, shield = item.gear, item.shield
        values: dict[str, object] = {
            "kind": "shield" if shield else item.weapon.kind if item.weapon else "none"
        }
        if gear and item.hp is not None:
            yield from self._states(item, item.hp)
            values |= {
                "quality": gear.quality,
                "material": item.material,
                "weight": f"{float(gear.weight):.6g}",
            }
            values |= {
                "dr": item.dr,
                "hp": item.hp,
                "price": _price(item.price),
                "unbreakable": gear.unbreakable,
            }
        if shield:
            values |= {"db": shield.db, "db_in_scores": item.db_in_scores}
            values |= {"rimmed": shield.rimmed, "buckler": shield.buckler}
        yield from self._figures(item.id, CORRECTABLE[subject_of(item)], values)

    def _states(self, item: Item, full: int) -> Iterator[Control]:
        wear, start = self._fighter.wear_of(item.id), f"{address(self._shown)} {quoted(item.id)}"
        yield self._control(Message("caption-hp_left"), f"{start} hp", full - wear.lost)
        for label, now, states in (
            ("state", wear.state, get_args(State)),
            ("hold", wear.hold, get_args(Hold)),
        ):
            choices = tuple((state, term("state", state)) for state in states)
            yield self._control(term("caption", label), f"{start} state", now, choices)
        if wear.state == "broken" and item.weapon:
            remnants = tuple((name, term("remnant", name)) for name in get_args(Remnant))
            choices = (("none", Message("edit-no_remnant")), *remnants)
            yield self._control(
                Message("caption-remnant"), f"{start} remnant", wear.remnant or "none", choices
            )

    def _mode(self, mode: Mode, thing: str) -> Iterator[Control]:
        takes = CORRECTABLE["mode"]
        return self._figures(thing, takes, {field: getattr(mode, field) for field in takes})

    def _armor(self, armor: Armor) -> Iterator[Control]:
        outer, fighter = next(iter(armor.layers), None), self._fighter
        values = {
            "dr": armor.dr,
            "dr_crushing": armor.dr_against("cr"),
            "natural": sum(layer.dr for layer in armor.layers if layer.family == "natural"),
            "family": outer.family if outer else None,
            "flexible": outer.flexible if outer else None,
            "location": armor.location,
        }
        yield from self._figures(armor.id, CORRECTABLE["armor"], values)
        worn = [layer for layer in armor.layers if layer.family != "natural"]
        if worn:
            wear = sum(fighter.wear_of(layer_id(armor, index)).lost for index in range(len(armor.layers)))
            yield self._control(Message("caption-wear"), self.command(armor.id, "wear"), wear)
        for name in dict.fromkeys(piece_name(armor, layer) for layer in worn):
            label = Message("edit-price_of", piece=name)
            yield self._control(
                label, self.command(PIECE + name, "price"), _price(fighter.sheet.armor_price(name))
            )

    def _traits(self) -> Iterator[Control]:
        traits, takes = self._fighter.sheet.traits, CORRECTABLE["traits"]
        values = {field: getattr(traits, field) for field in takes if field != "vulnerability"}
        yield from self._figures(TRAITS, takes, values)
        command = self.command(TRAITS, "vulnerability")
        sources: list[tuple[str, Text, int]] = [
            (kind, term("type", kind), times) for kind, times in traits.vulnerability
        ]
        sources += [(one.id, one.name, one.multiplier) for one in traits.weaknesses]
        for source, name, times in sources:
            choices = (("1", term("value", "none")), *multipliers(times))
            yield self._control(
                Message("edit-vulnerable_to", source=name), f"{command} {quoted(source)}", times, choices
            )
        yield self._control(
            Message("edit-vulnerability"), command, None, hint=Message("edit-vulnerability_hint")
        )


def multipliers(*others: int) -> tuple[tuple[str, Text], ...]:
    """Gives the choices for a vulnerability: the book's, and any others."""
    return tuple(
        (str(each), Message("edit-multiplier", multiplier=each)) for each in sorted({*_MULTIPLIERS, *others})
    )
