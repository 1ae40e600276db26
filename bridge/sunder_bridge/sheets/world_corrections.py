"""Corrections for every item of one name in a world. They replace guesses, and nothing else."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from sunder_bridge.sheets.confirmations import confirmation
from sunder_bridge.sheets.corrections import ALL_ARMOR, CONFIRMED, TRAITS, Correction, is_armor_id
from sunder_bridge.sheets.guesses import Guess, all_guesses
from sunder_bridge.sheets.infer.sources import short_id
from sunder_bridge.sheets.model import Sheet
from sunder_bridge.sheets.parse.text import name_key

ANY_ITEM = "item"
"""What a world's correction has for an item. One for a piece of armor has ALL_ARMOR."""

_OF_ITEMS = ("kind", "weight", "material", "db", "motion", "min_st", "two_handed", "reach")
_OF_ARMOR = ("family", "flexible")
"""The rest belong to a sheet more than to the item: a location's DR, or whether the scores hold a DB."""
_BY_SIZE = ("weight", "min_st")
_SAME_SIZE = 2
"""Two guesses that differ by a greater factor are of items for wielders of different sizes."""


class WorldCorrection(Correction):
    """A correction for every item of one name, as the world's settings hold it."""

    guessed: Annotated[float, Field(gt=0)] | None = None
    """For a figure that depends on the wielder's size, the guess that was corrected."""

    def suits(self, guess: Guess) -> bool:
        """Tells whether it is for an item of that size, as a man's club is not for a giant's."""
        if self.field == CONFIRMED:
            return self.value == guess.value
        if self.field not in _BY_SIZE:
            return True
        return self.guessed is None or 1 / _SAME_SIZE <= float(guess.value) / self.guessed <= _SAME_SIZE


def sized(correction: Correction, uncorrected: Iterable[Guess]) -> WorldCorrection:
    """Makes a correction the world's, given the guesses that its own item would have had without it."""
    key = subject_in_the_world(correction)[1:]
    was = (
        float(one.value)
        for one in uncorrected
        if one.field in _BY_SIZE and (name_key(one.name), one.key) == key
    )
    return WorldCorrection(
        **dict(correction), guessed=None if correction.field == CONFIRMED else next(was, None)
    )


def for_the_world(correction: Correction) -> Correction | None:
    """Makes one actor's correction serve every item of that name, or gives None if it can't."""
    item, name = correction.item, name_key(correction.name)
    field = correction.mode.partition("/")[0] if correction.field == CONFIRMED else correction.field
    if is_armor_id(item):
        is_piece = name and item.partition("#")[0] != f"armor:{short_id(name)}"
        return correction.model_copy(update={"item": ALL_ARMOR}) if is_piece and field in _OF_ARMOR else None
    return correction.model_copy(update={"item": ANY_ITEM}) if item != TRAITS and field in _OF_ITEMS else None


def subject_in_the_world(correction: Correction) -> tuple[str, str, str]:
    """Gives what a world's correction is about. Of two that suit an item, the later wins."""
    as_a_guess = Guess(correction.item, correction.name, correction.field, correction.value, correction.mode)
    key = correction.mode if correction.field == CONFIRMED else as_a_guess.key
    return correction.item, name_key(correction.name), key


def for_the_sheet(sheet: Sheet, world: Sequence[WorldCorrection]) -> tuple[Correction, ...]:
    """Picks the world's corrections that answer this sheet's guesses, and gives them its items' ids."""
    answers: dict[tuple[str, str, str], list[WorldCorrection]] = {}
    for one in reversed(world):
        answers.setdefault(subject_in_the_world(one), []).append(one)
    found = []
    for guess in all_guesses(sheet) if answers else ():
        thing = ALL_ARMOR if is_armor_id(guess.item) else ANY_ITEM, name_key(guess.name)
        about = (one for key in (guess.key, guess.field) for one in answers.get((*thing, key), ()))
        if answer := next((one for one in about if one.suits(guess)), None):
            found.append(confirmation(guess) if answer.field == CONFIRMED else guess.corrected(answer.value))
    return tuple(found)
