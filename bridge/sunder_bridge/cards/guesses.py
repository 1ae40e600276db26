"""Lines that say what Sunder has taken a thing for, each with Confirm and a menu to correct it."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from sunder_bridge.cards.gear_editor import family_name, pounds_of, value_name
from sunder_bridge.rulings.deciding_guesses import DecidingGuesses
from sunder_bridge.rulings.inputs import EngineInput
from sunder_bridge.sheets import TRAITS, Armor, Item, Sheet
from sunder_bridge.sheets.corrections import caption_of, written
from sunder_bridge.sheets.guesses import Guess, armor_guesses, armor_with_id, item_guesses, piece_on, suit_of
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.places import row_name
from sunder_bridge.text.view import Control, Fact, quoted

_IN_THE_PHRASE = ("kind", "weight", "material", "db")
"""An item's figures that one phrase gives, as in “a 3 lb steel sword”."""
_POUNDS = (0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100)
_RANGES = {"db": range(5), "reach": range(5), "vulnerability": range(1, 5)}
_MOST_NUMBERS = 13
_NO_SHIELD = ("natural", "none")


def exchange_guess_lines(
    exchange: ExchangeRecord, inputs: EngineInput, deciding: DecidingGuesses
) -> Iterator[Fact]:
    """Makes a line for each thing whose guesses decide an exchange. A preview can keep no answer."""
    for side, guesses in deciding.items():
        if fighter := inputs.fighters[side]:
            for about in by_thing(guesses):
                line = guess_line(fighter, about, f"#{exchange.number} {side}")
                yield line._replace(controls=()) if exchange.held == "preview" else line


def by_thing(guesses: Iterable[Guess]) -> list[list[Guess]]:
    """Groups guesses by the item or the hit location that they are about."""
    things: dict[str, list[Guess]] = {}
    for guess in guesses:
        things.setdefault(guess.item, []).append(guess)
    return list(things.values())


def guess_line(
    fighter: TokenState, about: list[Guess], address: str, token: str | None = None, count: int = 1
) -> Fact:
    """Makes the line of one thing that `count` tokens have. `address` tells its commands their card.

    It states the guesses `about` the thing, and Confirm settles only what it has stated.
    """
    sheet, thing = fighter.sheet, about[0].item
    figures, stated = describe(sheet, about)
    start = f"{address} {quoted(thing)}"
    keys = " ".join(quoted(f"{guess.key} {guess.value}") for guess in stated)
    choices = tuple(choice for guess in dict.fromkeys((*about, *stated)) for choice in _choices(sheet, guess))
    controls = (
        Control(Message("guess-confirm"), f"confirm {start} {keys}", token),
        Control(Message("guess-correct"), f"correct {start}", token, choices=choices),
    )
    said = Message(
        "guess-line", name=fighter.name, thing=thing_name(sheet, about[0]), count=count, figures=figures
    )
    return Fact(said, "worn", controls, guess=True)


def thing_name(sheet: Sheet, about: Guess) -> Text:
    """Names what a guess is about: an item, the traits, or armor with the places that one answer serves."""
    if armor := armor_with_id(sheet, about.item):
        piece = piece_on(armor)
        if piece and armor.location == "torso":
            return piece
        others = len(suit_of(sheet, armor, about.field)) - 1
        return Message(
            "guess-armor_on",
            piece=piece or Message("guess-armor"),
            where=row_name(armor.where),
            others=others,
        )
    item = sheet.item(about.item)
    return item.name if item else Message("guess-traits")


def describe(sheet: Sheet, about: Sequence[Guess]) -> tuple[tuple[Text, ...], list[Guess]]:
    """Says what one thing is taken as, and gives the guesses which that states: these, and perhaps more."""
    if armor := armor_with_id(sheet, about[0].item):
        guesses = armor_guesses(armor)
        return (
            *_layers(armor),
            *(_detail(sheet, one) for one in guesses if one.field == "location"),
        ), guesses
    details = [one for one in about if one.field not in _IN_THE_PHRASE]
    figures = tuple(_detail(sheet, one) for one in details)
    item = sheet.item(about[0].item)
    if item is None or len(details) == len(about):
        return figures, details
    phrased = [one for one in item_guesses(item) if one.field in _IN_THE_PHRASE]
    return (_item_phrase(item), *figures), phrased + details


def _item_phrase(item: Item) -> Message:
    if not (item.gear and item.breakable):
        return Message("guess-natural" if item.weapon else "guess-no_weapon")
    return Message(
        "guess-shield" if item.shield else "guess-weapon",
        pounds=pounds_of(item),
        whole_pounds=int(item.gear.weight),
        material=term("value", item.material),
        kind=_kind_in_a_phrase(item),
        db=item.shield.db if item.shield else 0,
    )


def _kind_in_a_phrase(item: Item) -> Message:
    """The rules have one kind for axes, maces and clubs, but nobody calls a club an axe."""
    is_blunt = all(mode.damage is None or mode.damage.type == "cr" for mode in item.modes)
    key = f"guess-{'blunt_' if is_blunt and item.kind.endswith('axe') else ''}{item.kind}"
    return Message(key) if item.weapon and english().has(key) else term("value", item.kind)


def _layers(armor: Armor) -> Iterator[Message]:
    if not armor.layers:
        yield Message("guess-bare")
    for layer in armor.layers:
        split = "" if layer.dr_crushing in (None, layer.dr) else f"/{layer.dr_crushing}"
        yield Message(
            "guess-layer",
            family=family_name(layer, "family_of"),
            flexible=written(layer.flexible),
            dr=f"{layer.dr}{split}",
        )


def figure_name(sheet: Sheet, guess: Guess) -> Text:
    """Names a guess's field, with the mode or the weakness that it is about."""
    return _of_its_mode(sheet, guess, caption_of(guess.field))


def _of_its_mode(sheet: Sheet, guess: Guess, words: Message) -> Message:
    item = sheet.item(guess.item)
    names = {mode.id: mode.name or mode.label for mode in item.modes} if item else {}
    names |= {one.id: one.name for one in sheet.traits.weaknesses if guess.item == TRAITS}
    return Message("guess-of_mode", figure=words, mode=names[guess.mode]) if guess.mode in names else words


def _detail(sheet: Sheet, guess: Guess) -> Message:
    key, named = f"taken-{guess.field}", value_label(guess, guess.value)
    if english().has(key):
        return _of_its_mode(sheet, guess, Message(key, value=guess.value, named=named))
    return Message("guess-detail", figure=figure_name(sheet, guess), value=named)


def value_label(guess: Guess, value: str) -> Text:
    """Names a value of a guess's field. A kind or a family is named by what it takes in."""
    if guess.field == "family":
        return term("family_of", value)
    if guess.field == "kind" and english().has(f"kind_of-{value}"):
        return term("kind_of", value)
    return value_name(guess.field, value) if guess.choices else value


def _choices(sheet: Sheet, guess: Guess) -> Iterator[tuple[str, Text]]:
    figure = figure_name(sheet, guess)
    values = _NO_SHIELD if (guess.field, guess.value) == ("kind", "shield") else guess.choices
    for value in values or _numbers(guess):
        if value != guess.value:
            yield (
                f"{guess.key} {value}",
                Message("guess-choice", figure=figure, value=value_label(guess, value)),
            )


def _numbers(guess: Guess) -> list[str]:
    """The round figures that are nearest to the guess. Any other can be typed."""
    taken = Fraction(guess.value)
    if guess.field == "weight":
        rungs = {Fraction(str(pounds)) * scale for pounds in _POUNDS for scale in (1, 100)}
        nearest = sorted(rungs, key=lambda pounds: max(pounds / taken, taken / pounds))
        return [written(pounds) for pounds in sorted(nearest[:_MOST_NUMBERS])]
    least = max(int(guess.field == "min_st"), int(taken) - _MOST_NUMBERS // 2)
    return [str(figure) for figure in _RANGES.get(guess.field) or range(least, least + _MOST_NUMBERS)]
