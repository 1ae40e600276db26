"""Finds the buttons and fields that a table is being shown."""

import re
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from scripts.trials.fuzzing.choices import Choices
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.writes import Action

_ELEMENT = re.compile(r'<(button|input|select)[^>]* data-sunder-action="(\d+)"')
_OPTION = re.compile(r'<option value="([^"]+)"')
_TYPED = ("2", "0", "7", "default", "auto", "1d+1 cut", "30")
_LATEST_CARDS = 4


class ShownControl(NamedTuple):
    """What a button or a field does, and for a field, some values that it takes."""

    action: Action
    values: tuple[str, ...] = ()


def pick_control(world: World, choices: Choices) -> ShownControl | None:
    """Picks a button of a prompt, or any control of one of the latest cards."""
    prompts = [prompt for prompt in world.prompts if prompt.buttons]
    if prompts and choices.one_in(2):
        return ShownControl(choices.among(choices.among(prompts).buttons))
    cards = [card for card in reversed(world.cards.values()) if card.actions][:_LATEST_CARDS]
    card = choices.among(cards) if cards else None
    if card is None or not (elements := _elements(card.html + (card.gm_html or ""))):
        return None
    index, values = choices.among(elements)
    return ShownControl(card.actions[index], values)


@lru_cache(maxsize=4096)
def _elements(html: str) -> list[tuple[int, tuple[str, ...]]]:
    elements = []
    for found in _ELEMENT.finditer(html):
        values: tuple[str, ...] = _TYPED if found[1] == "input" else ()
        if found[1] == "select":
            options = _OPTION.findall(html, found.end(), html.index("</select>", found.end()))
            values = tuple(map(unescape, options))
        elements.append((int(found[2]), values))
    return elements
