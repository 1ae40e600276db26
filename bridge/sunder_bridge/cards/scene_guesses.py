"""The card that lists a scene's guesses, those that matter most first."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sunder_bridge.cards.guesses import by_thing, guess_line
from sunder_bridge.sheets import TRAITS, Correction, Sheet
from sunder_bridge.sheets.guesses import (
    Guess,
    armor_guesses,
    distinct_items,
    item_guesses,
    suit_of,
    trait_guesses,
)
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.view import Card, Control, Fact, Line

_ADDRESS = re.compile("list:([0-9a-f]{16})")
MOST_LINES = 12
_MOST_FOLDED = 60

_IMPORTANCE = {
    **dict.fromkeys(("kind", "dr", "dr_crushing"), 8),
    **dict.fromkeys(("family", "weight", "db"), 6),
    **dict.fromkeys(("db_in_scores", "location", "flexible"), 4),
    **dict.fromkeys(("motion", "quality"), 2),
}
"""Our estimate of how often each figure decides a ruling, against 1 for the rest."""
_OF_A_TRAIT = 10
_SELDOM = 10
"""Divides the importance of what is packed away, and of armor that is not on the torso."""


class _Group(NamedTuple):
    fighters: list[TokenState]
    things: list[tuple[float, list[Guess]]]


class _RankedThing(NamedTuple):
    importance: float
    fighters: Sequence[TokenState]
    about: list[Guess]

    def line(self, card_id: str) -> Fact:
        first = self.fighters[0]
        return guess_line(first, self.about, f"list:{card_id}", first.uuid, len(self.fighters))


def addressed_list(word: str) -> str | None:
    """Reads the word by which a control names the list that it is on, and gives that card's id."""
    found = _ADDRESS.fullmatch(word)
    return found[1] if found else None


def _things(sheet: Sheet) -> Iterator[tuple[float, list[Guess]]]:
    """Each thing's guesses, with their importance. A suit of armor is one thing."""

    def weighed(about: list[Guess], *, is_seldom_used: bool) -> tuple[float, list[Guess]]:
        most = max(_OF_A_TRAIT if one.item == TRAITS else _IMPORTANCE.get(one.field, 1) for one in about)
        return most / _SELDOM if is_seldom_used else most, about

    for item in distinct_items(sheet):
        if about := [one for one in item_guesses(item) if not one.is_routine]:
            yield weighed(about, is_seldom_used=not (item.equipped and item.count) or item.role == "ranged")
    listed: set[tuple[str, str]] = set()
    torso = sheet.armor_at("torso")
    for armor in sorted(sheet.armor, key=lambda one: one is not torso):
        about = armor_guesses(armor)
        if any((armor.id, guess.field) not in listed for guess in about):
            listed |= {(one.id, guess.field) for guess in about for one in suit_of(sheet, armor, guess.field)}
            yield weighed(about, is_seldom_used=armor is not torso)
    yield from (weighed(about, is_seldom_used=False) for about in by_thing(trait_guesses(sheet)))


def _alike(fighters: Sequence[TokenState]) -> list[_Group]:
    """Gathers the tokens that one answer serves: those of one actor, whose sheets have the same guesses."""
    groups: dict[object, _Group] = {}
    for fighter in fighters:
        things = list(_things(fighter.sheet))
        guesses = tuple(guess for _, about in things for guess in about)
        groups.setdefault((fighter.view.actor, guesses), _Group([], things)).fighters.append(fighter)
    return list(groups.values())


def _unread(group: Sequence[TokenState]) -> Iterator[Line]:
    sheet, owner = group[0].sheet, group[0].name
    said = [Message("gear-unread", figure=term("score", figure)) for figure in sheet.guessed]
    for text in (*said, *(problem.text for problem in sheet.problems)):
        yield Line(Message("guesses-problem", name=owner, problem=text))


def scene_guesses_card(
    card_id: str, fighters: Sequence[TokenState], troubles: Sequence[Text], world: Sequence[Correction]
) -> Card:
    """Makes the list. `troubles` name the tokens that could not be read, and say why."""
    groups = _alike(fighters)
    entries = [
        _RankedThing(importance * len(group), group, about)
        for group, things in groups
        for importance, about in things
    ]
    entries.sort(key=lambda entry: -entry.importance)
    card = Card(Message("guesses-title", count=len(entries)))
    card.facts = [Fact(trouble, "bad") for trouble in troubles]
    card.guesses = [entry.line(card_id) for entry in entries[:MOST_LINES]]
    if more := entries[MOST_LINES:]:
        card.notes.append(Message("guesses-more", count=len(more)))
    card.working = [line for group, _ in groups for line in _unread(group)]
    if card.working:
        card.notes.append(Message("guesses-problems", count=len(card.working)))
    del card.working[_MOST_FOLDED:]
    if names := dict.fromkeys(one.name for one in world):
        choices = tuple((name, name) for name in names)
        card.controls = [Control(Message("guesses-forget"), f"extend list:{card_id} forget", choices=choices)]
    return card
