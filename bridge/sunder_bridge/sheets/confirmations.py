"""Guesses that the GM has confirmed. One stays confirmed for as long as Sunder guesses the same value."""

from collections.abc import Sequence
from dataclasses import replace

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.corrections import CONFIRMED, Correction, is_armor_id
from sunder_bridge.sheets.guesses import FAMILY_MARKS, Guess, armor_guesses, item_guesses, trait_guesses
from sunder_bridge.sheets.model import Item, Sheet
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.traits import Traits

_Confirmed = set[tuple[str, str, str]]


def confirmation(guess: Guess) -> Correction:
    """Makes the record that confirms a guess. Unlike a correction, it can't move any other figure."""
    return guess._replace(field=CONFIRMED, mode=guess.key[:200]).corrected(guess.value)


def _identity(item: str, name: str, key: str, value: str) -> tuple[str, str, str]:
    # An item goes by its name, which outlasts a re-import.
    return item if is_armor_id(item) else name_key(name), key[:200], value


def _among(guesses: list[Guess], confirmed: _Confirmed) -> list[Guess]:
    return [one for one in guesses if _identity(one.item, one.name, one.key, one.value) in confirmed]


def with_confirmations(sheet: Sheet, corrections: Sequence[Correction]) -> Sheet:
    """Takes the mark off each guess that these corrections confirm."""
    confirmed = {
        _identity(one.item, one.name, one.mode, one.value) for one in corrections if one.field == CONFIRMED
    }
    if not confirmed:
        return sheet

    def items(some: tuple[Item, ...]) -> tuple[Item, ...]:
        return tuple(_item(item, _among(item_guesses(item), confirmed)) for item in some)

    return replace(
        sheet,
        weapons=items(sheet.weapons),
        shields=items(sheet.shields),
        natural=items(sheet.natural),
        ranged=items(sheet.ranged),
        others=items(sheet.others),
        armor=tuple(_armor(one, _among(armor_guesses(one), confirmed)) for one in sheet.armor),
        traits=_traits(sheet.traits, _among(trait_guesses(sheet), confirmed)),
    )


def _item(item: Item, sure: list[Guess]) -> Item:
    def unsure(marks: tuple[str, ...], mode: str) -> tuple[str, ...]:
        settled = {one.field for one in sure if one.mode in ("", mode)}
        return tuple(mark for mark in marks if mark not in settled)

    modes = tuple(replace(mode, guessed=unsure(mode.guessed, mode.id)) for mode in item.modes)
    gone = {one.field for one in sure} - {mark for mode in modes for mark in mode.guessed}
    return replace(item, modes=modes, guessed=tuple(mark for mark in item.guessed if mark not in gone))


def _armor(armor: Armor, sure: list[Guess]) -> Armor:
    gone = {mark for one in sure for mark in (FAMILY_MARKS if one.field == "family" else (one.field,))}
    return replace(armor, guessed=tuple(mark for mark in armor.guessed if mark not in gone))


def _traits(traits: Traits, sure: list[Guess]) -> Traits:
    fields, sources = {one.field for one in sure}, {one.mode for one in sure}
    return traits._replace(
        guessed=tuple(mark for mark in traits.guessed if mark not in fields),
        weaknesses=tuple(
            one._replace(guessed=one.guessed and one.id not in sources) for one in traits.weaknesses
        ),
    )
