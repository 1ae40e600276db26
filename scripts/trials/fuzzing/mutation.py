"""Edits a JSON document that is otherwise sound."""

from collections.abc import Sequence
from typing import Any

import orjson

from scripts.trials.fuzzing.choices import Choices

MARKUP = "<img src=x> [DX]"
"""Foundry would make an image of this, and Game Aid a roll."""
ODD_TEXTS = (
    *("", " ", "0", "-", "NaN", "1e999", "²", "٣", "9" * 5000, MARKUP, "{0}%s", '"', "\\", "#1"),
    *(
        "2d-1 (2) cut",
        "200d+9999x1000 cr dkb",
        "sw+2 cut",
        "4/2*",
        "12†",
        "1,5 kg",
        "8 oz",
        "C,1",
        "0U",
        "No",
    ),
)
ODD_NUMBERS = (0, 1, -1, 2, 3, 18, 1000, 100_000, -100_000, 2**53 - 1, 2**53, 0.5, -0.0, 1e308, 1e-308)
ODD_VALUES = (None, True, False, *ODD_TEXTS, *ODD_NUMBERS)
MAX_EDITS = 6

Place = tuple[Any, Any]
"""A dict or a list, and a key of it."""


def mutate(document: Any, choices: Choices) -> None:
    """Replaces, removes, copies or splices a few values, in place."""
    places = _places(document)
    for _ in range(1 + choices.below(MAX_EDITS)):
        if not choices or not places:
            return
        holder, key = choices.among(places)
        old = holder[key]
        match choices.below(10):
            case 0:
                holder[key] = choices.among(ODD_VALUES)
            case 1:
                holder[key] = choices.text()
            case 2:
                del holder[key]
                places = _places(document)
                continue
            case 3:
                holder[key] = _borrowed(places, choices)
            case 4:
                holder[key] = choices.among(([], {}, [old], {"00000": old}))
            case 5:
                holder[key] = choices.below(256) - 128
            case 6:
                text = str(old)[:100]
                cut = choices.below(len(text) + 1)
                holder[key] = text[:cut] + choices.text() + text[cut:]
            case 7:
                holder[key] = _borrowed([place for place in places if place[1] == key], choices)
            case _:
                holder[key] = _of_the_same_type(old, places, choices)
        if isinstance(old, dict | list) or isinstance(holder[key], dict | list):
            places = _places(document)


def _of_the_same_type(old: object, places: Sequence[Place], choices: Choices) -> object:
    """Such a value gets past the check of types, to the code behind it."""
    if isinstance(old, bool):
        return not old
    if isinstance(old, int | float):
        return choices.among(ODD_NUMBERS)
    if isinstance(old, str) and choices.one_in(2):
        return choices.among(ODD_TEXTS)
    return _borrowed([(holder, key) for holder, key in places if type(holder[key]) is type(old)], choices)


def _borrowed(places: Sequence[Place], choices: Choices) -> Any:
    holder, key = choices.among(places)
    return orjson.loads(orjson.dumps(holder[key]))


def _places(document: Any) -> list[Place]:
    places: list[Place] = []
    holders = [document]
    for holder in holders:
        for key, value in holder.items() if type(holder) is dict else enumerate(holder):
            places.append((holder, key))
            if type(value) is dict or type(value) is list:
                holders.append(value)
    return places
