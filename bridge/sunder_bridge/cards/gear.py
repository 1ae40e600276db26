"""Cards that list gear: one token's, with its guesses, and what a combat has left damaged."""

from collections.abc import Iterator, Sequence

from sunder_bridge.cards.badges import condition
from sunder_bridge.sheets import CORRECTABLE, Armor, Item, subject_of
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.sentences import SENTENCES, say
from sunder_bridge.text.view import Card, Control, Fact, Line, quoted

# In commands `hp` is the HP left, so the full figure has another name.
FULL_HP = "max_hp"


def _pounds(item: Item) -> str:
    return f"{float(item.gear.weight):.4g}" if item.gear else ""


def _words(text: str) -> str:
    return text.replace("_", " ")


def figure_of(item: Item, field: str) -> str:
    """A correctable figure as it stands."""
    if field == "weight":
        return say("gear.pounds", pounds=_pounds(item))
    for holder in (item, item.gear, *item.modes[:1]):
        if (value := getattr(holder, field, None)) is not None:
            return say(f"gear.{'yes' if value else 'no'}") if isinstance(value, bool) else _words(str(value))
    return "shield" if field == "kind" and item.shield else "?"


def _corrector(fighter: TokenState, thing: Item | Armor, field: str, target: str) -> list[Control]:
    takes = CORRECTABLE[subject_of(thing)].get(field)
    if takes is None:
        return []
    command = f"set {quoted(target)} {FULL_HP if field == 'hp' else field}"
    choices = tuple((choice, _words(choice)) for choice in takes.choices)
    asking = SENTENCES.get(f"ask.{field}") or say("gear.correct", field=_words(field))
    label = asking if choices else f"{_words(field)}: {takes.hint}"
    return [Control(label, command, fighter.uuid, choices=choices, typed=not choices)]


def _guesses(fighter: TokenState) -> Iterator[Fact]:
    for item in fighter.gear:
        for field in item.doubts:
            modes = [mode for mode in item.modes if field in mode.guessed]
            if not modes:
                text = say("gear.guess", thing=item.name, field=_words(field), value=figure_of(item, field))
                yield Fact(text, controls=_corrector(fighter, item, field, item.id), guess=True)
        for mode in item.modes:
            for field in mode.guessed:
                value = getattr(mode, field, None)
                text = say(
                    "gear.guess", thing=mode.label, field=_words(field), value="?" if value is None else value
                )
                yield Fact(
                    text, controls=_corrector(fighter, item, field, f"{item.id}/{mode.id}"), guess=True
                )
    yield from _armor_guesses(fighter)


def _armor_guesses(fighter: TokenState) -> Iterator[Fact]:
    """One guess often covers a whole suit, so it is asked, and corrected, once."""
    suits: dict[tuple[str, str], list[Armor]] = {}
    for armor in fighter.sheet.armor:
        for field in armor.guessed:
            value = armor.location if field == "location" else _layers(armor)
            suits.setdefault((field, value), []).append(armor)
    for (field, value), places in suits.items():
        text = say("gear.armor_guess", places=", ".join(place.where for place in places), value=value)
        target = ",".join(place.id for place in places)
        yield Fact(text, controls=_corrector(fighter, places[0], field, target), guess=True)


def _layers(armor: Armor) -> str:
    return " + ".join(
        f"{layer.family} {layer.dr}"
        + ("" if layer.dr_crushing in (None, layer.dr) else f"/{layer.dr_crushing}")
        + "*" * layer.flexible
        for layer in armor.layers
    )


def _row(fighter: TokenState, item: Item, gm: bool) -> list[str]:
    def marked(field: str, text: object) -> str:
        return f"{text}{'?' * (field in item.guessed)}"

    wear = fighter.wear_of(item.id)
    words = condition(wear, item.hp)[0] if gm or not wear.secrets else []
    kind = say("gear.shield", db=marked("db", item.shield.db)) if item.shield else figure_of(item, "kind")
    quality = figure_of(item, "quality")
    return [
        item.name,
        marked("kind", kind if quality == "good" else f"{quality} {kind}"),
        marked("weight", _pounds(item)),
        marked("dr", item.dr),
        marked("hp", item.hp),
        ", ".join(words),
    ]


def gear_card(fighter: TokenState, gm: bool) -> Card:
    sheet = fighter.sheet
    card = Card(say("gear.title", name=fighter.name, st=sheet.st))
    card.facts = [fact if gm else fact._replace(controls=()) for fact in _guesses(fighter)]
    card.facts += [Fact(say("gear.unread", figure=figure), guess=True) for figure in sheet.guessed]
    card.facts += [Fact(str(problem), "bad") for problem in sheet.problems[:20]]
    if fighter.gear:
        card.table = [say("gear.headings").split("|"), *(_row(fighter, item, gm) for item in fighter.gear)]
    card.notes.append(
        say("gear.legend" if gm else "gear.legend_player") if fighter.gear else say("gear.none")
    )
    for item in fighter.gear:
        card.working += [
            Line(say("gear.mode", mode=mode.label, motion=mode.motion, damage=mode.written_damage or "-",
                     st=mode.min_st or "-", hands=1 + mode.two_handed, reach=mode.reach or "C"))
            for mode in item.modes
        ]  # fmt: skip
    card.working += [Line(f"{armor.where}: {_layers(armor)}") for armor in sheet.armor if armor.layers]
    return card


def _remedies(fighter: TokenState, wear: Wear, item: Item | None) -> Iterator[Control]:
    name, token = quoted(wear.id), fighter.uuid
    if wear.hold != "ready":
        yield Control(
            say("control.pickup" if wear.hold == "dropped" else "control.recover"), f"ready {name}", token
        )
    if wear.lost or wear.state != "sound":
        if item and wear.state != "destroyed":
            yield Control(say("control.armoury"), f"repair {name}", token)
        yield Control(say("control.mend"), f"repair {name} full", token)


def aftermath_card(fighters: Sequence[TokenState]) -> Card | None:
    """One list of the damaged and dropped gear, the players' first."""
    card = Card(say("aftermath.title"))
    for fighter in sorted(fighters, key=lambda fighter: not fighter.is_player):
        for wear in fighter.wear.values():
            item = fighter.sheet.item(wear.id)
            words, tone = condition(wear, item.hp if item else None)
            if words and (item or wear.on_armor):
                name = item.name if item else wear.name
                text = say("aftermath.item", name=fighter.name, item=name, state=", ".join(words))
                card.facts.append(Fact(text, tone, list(_remedies(fighter, wear, item))))
    return card if card.facts else None
