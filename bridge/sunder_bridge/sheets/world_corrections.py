"""Corrections for every item of one name in a world. They replace guesses, and nothing else."""

from collections.abc import Sequence

from sunder_bridge.sheets.corrections import ALL_ARMOR, CONFIRMED, TRAITS, Correction, is_armor_id
from sunder_bridge.sheets.guesses import all_guesses
from sunder_bridge.sheets.infer.sources import short_id
from sunder_bridge.sheets.model import Sheet
from sunder_bridge.sheets.parse.text import name_key

ANY_ITEM = "item"
"""What a world's correction has for an item. One for a piece of armor has ALL_ARMOR."""

_OF_ITEMS = ("kind", "weight", "material", "db", "motion", "min_st", "two_handed", "reach")
_OF_ARMOR = ("family", "flexible")
"""The rest belong to a sheet more than to the item: a location's DR, or whether the scores hold a DB."""


def for_the_world(correction: Correction) -> Correction | None:
    """Makes one actor's correction serve every item of that name, or gives None if it can't."""
    item, name = correction.item, name_key(correction.name)
    field = correction.mode.partition("/")[0] if correction.field == CONFIRMED else correction.field
    if is_armor_id(item):
        is_piece = name and item.partition("#")[0] != f"armor:{short_id(name)}"
        return correction.model_copy(update={"item": ALL_ARMOR}) if is_piece and field in _OF_ARMOR else None
    return correction.model_copy(update={"item": ANY_ITEM}) if item != TRAITS and field in _OF_ITEMS else None


def subject_in_the_world(correction: Correction) -> tuple[str, str, str]:
    """Gives what a world's correction is about. Of two about the same, only the later is kept."""
    is_whole = correction.field == CONFIRMED or not correction.mode
    key = correction.mode if correction.field == CONFIRMED else correction.field
    return correction.item, name_key(correction.name), key if is_whole else f"{key}/{correction.mode}"


def for_the_sheet(sheet: Sheet, world: Sequence[Correction]) -> tuple[Correction, ...]:
    """Picks the world's corrections that answer this sheet's guesses, and gives them its items' ids."""
    answers = {subject_in_the_world(one): one for one in world}
    found = []
    for guess in all_guesses(sheet) if answers else ():
        thing = ALL_ARMOR if is_armor_id(guess.item) else ANY_ITEM, name_key(guess.name)
        answer = answers.get((*thing, guess.key)) or answers.get((*thing, guess.field))
        if answer and answer.field == CONFIRMED:
            found.append(answer.model_copy(update={"item": guess.item, "mode": guess.key}))
        elif answer:
            found.append(guess.corrected(answer.value))
    return tuple(found)
