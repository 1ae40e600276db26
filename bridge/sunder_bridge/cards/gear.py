"""Cards that list gear: one token's, with its guesses, and what a combat has left damaged."""

from collections.abc import Iterator, Sequence

from sunder_bridge.cards.badges import condition
from sunder_bridge.cards.gear_editor import Editor, family_name, multipliers, pounds_of, value_name
from sunder_bridge.rulings.victim import layer_id
from sunder_bridge.sheets import CORRECTABLE, TRAITS, Armor, Item, Mode, subject_of
from sunder_bridge.sheets.guesses import distinct_items, trait_guesses
from sunder_bridge.sheets.trait_names import injury_traits
from sunder_bridge.state.gear_cards import GearCard
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.amounts import decimal
from sunder_bridge.text.catalog import english
from sunder_bridge.text.damage import damage_in_words
from sunder_bridge.text.message import Message, Text, listing, term
from sunder_bridge.text.places import row_name
from sunder_bridge.text.view import Card, Control, Fact, Line, quoted

_COLUMNS = ("item", "kind", "weight", "dr", "hp", "state")


def _figure_of(item: Item, field: str) -> Text:
    if field == "weight":
        return Message("gear-pounds", pounds=pounds_of(item))
    for holder in (item, item.gear, *item.modes[:1]):
        if (value := getattr(holder, field, None)) is not None:
            return value_name(field, value)
    return value_name(field, None)


def _corrector(
    fighter: TokenState, editor: Editor, thing: Item | Armor, field: str, target: str
) -> list[Control]:
    takes = CORRECTABLE[subject_of(thing)].get(field)
    if takes is None:
        return []
    command = editor.command(target, field)
    choices = tuple((choice, value_name(field, choice)) for choice in takes.choices)
    if not choices:
        label = Message("gear-typed", field=term("figure", field), hint=takes.hint)
    elif english().has(f"ask-{field}"):
        label = term("ask", field)
    else:
        label = Message("gear-correct", field=term("figure", field))
    return [Control(label, command, fighter.uuid, choices=choices, typed=not choices)]


def _guesses(fighter: TokenState, editor: Editor) -> Iterator[Fact]:
    for item in (one for one in distinct_items(fighter.sheet) if not fighter.wear_of(one.id).gone):
        for field in item.doubts:
            modes = [mode for mode in item.modes if field in mode.guessed]
            if not modes:
                text = Message(
                    "gear-guess", thing=item.name, field=term("figure", field), value=_figure_of(item, field)
                )
                yield Fact(text, controls=_corrector(fighter, editor, item, field, item.id), guess=True)
        for mode in item.modes:
            for field in mode.guessed:
                value = value_name(
                    field, getattr(item.weapon_in(mode) if field == "min_st" else mode, field, None)
                )
                text = Message("gear-guess", thing=mode.label, field=term("figure", field), value=value)
                yield Fact(
                    text,
                    controls=_corrector(fighter, editor, item, field, f"{item.id}/{mode.id}"),
                    guess=True,
                )
    yield from _armor_guesses(fighter, editor)
    for guess in trait_guesses(fighter.sheet):
        if not guess.mode:
            figure, value = (
                term("figure", guess.field),
                value_name(guess.field, getattr(fighter.sheet.traits, guess.field)),
            )
            yield Fact(
                Message("gear-guess", thing=Message("edit-traits"), field=figure, value=value), guess=True
            )
    for weakness in fighter.sheet.traits.weaknesses:
        if weakness.guessed:
            text = Message("sheet-guessed_multiplier", source=weakness.name, multiplier=weakness.multiplier)
            command = f"{editor.command(TRAITS, 'vulnerability')} {quoted(weakness.id)}"
            control = Control(
                Message("sheet-correct_multiplier"), command, fighter.uuid, choices=multipliers()
            )
            yield Fact(text, controls=[control], guess=True)


def _traits(fighter: TokenState) -> Iterator[Fact]:
    """His injury traits, then whatever Sunder sees on the sheet and leaves to the GM."""
    sheet = fighter.sheet
    if named := tuple(injury_traits(sheet.traits)):
        yield Fact(Message("sheet-traits", traits=named))
    yield from (Fact(Message("sheet-unread_trait", trait=trait)) for trait in sheet.traits.unread)
    for item in sheet.items:
        for note in dict.fromkeys(mode.follow_up_note for mode in item.modes if mode.follow_up_note):
            yield Fact(Message("sheet-unread_follow_up", mode=item.name, note=note))


def _armor_guesses(fighter: TokenState, editor: Editor) -> Iterator[Fact]:
    """One guess often covers a whole suit, so it is asked, and corrected, once."""
    suits: dict[tuple[str, Message], list[Armor]] = {}
    for armor in fighter.sheet.armor:
        for field in armor.guessed:
            value = term("location", armor.location) if field == "location" else _layers(armor)
            suits.setdefault((field, value), []).append(armor)
    lines: dict[Message, list[Control]] = {}
    for (field, value), places in suits.items():
        text = Message(
            "gear-armor_guess", places=tuple(row_name(place.where) for place in places), value=value
        )
        target = ",".join(place.id for place in places)
        lines.setdefault(text, []).extend(_corrector(fighter, editor, places[0], field, target))
    return (Fact(text, controls=controls, guess=True) for text, controls in lines.items())


def _layers(armor: Armor) -> Message:
    layers = []
    for layer in armor.layers:
        split = "" if layer.dr_crushing in (None, layer.dr) else f"/{layer.dr_crushing}"
        dr = f"{layer.dr}{split}{'*' if layer.flexible else ''}"
        layers.append(Message("gear-layer", family=family_name(layer), dr=dr))
    return Message("gear-layers", layers=tuple(layers)) if layers else Message("guess-bare")


def _row(fighter: TokenState, item: Item, *, gm: bool) -> list[Text]:
    def marked(field: str, figure: Text) -> Text:
        return Message("gear-guessed", figure=figure) if field in item.guessed else figure

    wear = fighter.wear_of(item.id)
    kind = _figure_of(item, "kind")
    if item.shield:
        kind = Message("gear-shield", db=marked("db", str(item.shield.db)))
    if item.gear and item.gear.quality != "good":
        kind = Message("gear-quality_kind", quality=term("value", item.gear.quality), kind=kind)
    if item.gear and item.gear.unbreakable:
        kind = Message("sheet-unbreakable_kind", kind=kind)
    return [
        item.name,
        marked("kind", kind),
        marked("weight", decimal(pounds_of(item))),
        marked("dr", str(item.dr)),
        marked("hp", str(item.hp)),
        listing(condition(wear, item.hp)[0] if gm or not wear.secrets else ()),
    ]


def _mode(mode: Mode) -> Message:
    return Message(
        "gear-mode",
        mode=mode.label,
        motion=term("value", mode.motion),
        damage=damage_in_words(mode.written_damage or "-"),
        st=mode.min_st or "-",
        hands=2 if mode.two_handed else 1,
        reach=mode.reach or Message("gear-close"),
    )


def _worn_armor(fighter: TokenState, *, gm: bool) -> Iterator[Fact]:
    for armor in fighter.sheet.armor:
        for index in range(len(armor.layers)):
            wear = fighter.wear_of(layer_id(armor, index))
            if wear.lost and (gm or not wear.secrets):
                name, (words, tone) = fighter.name_of(wear.id, wear.name), condition(wear, None)
                yield Fact(Message("gear-armor", where=name, layers=listing(words)), tone)


def gear_card(fighter: TokenState, shown: GearCard) -> Card:
    """Makes the card of a token's gear, guesses first. Only the GM's has the controls that change it."""
    sheet, gm, editor = fighter.sheet, shown.gm, Editor(fighter, shown)
    card = Card(Message("gear-title", name=fighter.name, st=sheet.st))
    card.facts = [fact if gm else fact._replace(controls=()) for fact in _guesses(fighter, editor)]
    card.facts += [
        Fact(Message("gear-unread", figure=term("score", figure)), guess=True) for figure in sheet.guessed
    ]
    card.facts += [Fact(problem.text, "bad") for problem in sheet.problems[:20]]
    card.facts += _traits(fighter)
    card.facts += _worn_armor(fighter, gm=gm)
    if fighter.gear:
        card.table = [[Message(f"gear-heading_{column}") for column in _COLUMNS]]
        card.table += [_row(fighter, item, gm=gm) for item in fighter.gear]
    card.notes.append(
        Message("gear-legend" if gm else "gear-legend_player") if fighter.gear else Message("gear-none")
    )
    if gm:
        card.controls, card.editor = [editor.picker()], editor.fields()
        card.notes += [Message("edit-how")] if card.editor else []
    card.working += [Line(_mode(mode)) for item in fighter.gear for mode in item.modes]
    card.working += [
        Line(Message("gear-armor", where=row_name(armor.where), layers=_layers(armor)))
        for armor in sheet.armor
        if armor.layers
    ]
    return card


def _remedies(fighter: TokenState, wear: Wear, item: Item | None) -> Iterator[Control]:
    name, token = quoted(wear.id), fighter.uuid
    if wear.hold != "ready":
        yield Control(
            Message("control-pickup" if wear.hold == "dropped" else "control-recover"), f"ready {name}", token
        )
    if wear.lost or wear.state != "sound":
        if item and wear.state != "destroyed":
            yield Control(Message("control-armoury"), f"repair {name}", token)
        yield Control(Message("control-mend"), f"repair {name} full", token)


def aftermath_card(fighters: Sequence[TokenState]) -> Card | None:
    """Lists the damaged and dropped gear, the players' first. None if there is none."""
    card = Card(Message("aftermath-title"))
    for fighter in sorted(fighters, key=lambda fighter: not fighter.is_player):
        for wear in fighter.wear.values():
            item = fighter.sheet.item(wear.id)
            words, tone = condition(wear, item.hp if item else None)
            if words and (item or wear.on_armor):
                name = item.name if item else fighter.name_of(wear.id, wear.name)
                text = Message("aftermath-item", name=fighter.name, item=name, state=tuple(words))
                card.facts.append(Fact(text, tone, list(_remedies(fighter, wear, item))))
    # Its token names the scene on which to look for the party, wherever the GM has gone by then.
    players = (one for one in fighters if one.is_player)
    if harmed := next(
        (one for one in players if any(w.lost or w.state != "sound" for w in one.wear.values())), None
    ):
        card.controls = [Control(Message("repairs-open"), "repairs", harmed.uuid, primary=True)]
    return card if card.facts else None
