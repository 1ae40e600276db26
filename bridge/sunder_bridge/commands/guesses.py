"""`guesses`, `confirm` and `correct`: what Sunder has had to guess, and the GM's word on it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sunder_bridge.cards.gear_editor import FULL_HP
from sunder_bridge.cards.guesses import describe, figure_name, thing_name, value_label
from sunder_bridge.cards.scene_guesses import addressed_list, scene_guesses_card
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.figures import for_all_tokens, split_figure, split_trait
from sunder_bridge.commands.history import check_dependents, take_scope
from sunder_bridge.commands.names import choose, matches, numbered
from sunder_bridge.handlers.corrected_sheets import tell_of_those_that_stand
from sunder_bridge.handlers.manual_rulings import make_ruling
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.protocol.events import MAX_TOKENS
from sunder_bridge.sheets import TRAITS, Armor, Correction, Sheet, check, subject_of
from sunder_bridge.sheets.confirmations import confirmation
from sunder_bridge.sheets.corrections import ANY_FIELD
from sunder_bridge.sheets.guesses import Guess, all_guesses, armor_with_id, distinct_items, piece_on, suit_of
from sunder_bridge.state.effects import SetCorrection
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message, Text, listing
from sunder_rules import SIDES

_MOST_TOKENS = MAX_TOKENS - 50
"""An event must have room for those that it names, and for the fighters of the cards that are redrawn."""


class _AskedFrom(NamedTuple):
    """Where a line comes from: an exchange's card, a scene's list, or neither."""

    exchange: ExchangeRecord | None
    list_id: str | None
    fighters: list[TokenState]


def guesses(call: Call) -> None:
    """Lists the guesses of every token on the scene."""
    show_list(call, call.transaction.derived_id(call.transaction.write_id()))


def show_list(call: Call, card_id: str) -> None:
    """Posts or redraws the list of the scene's guesses."""
    transaction, roster = call.transaction, call.event.roster
    if not roster:
        raise Refused("guesses-no_tokens")
    # On a crowded scene, one token of each name comes before the second of any.
    firsts = {one.name: one.uuid for one in reversed(roster)}.values()
    tokens = list(dict.fromkeys((*reversed(firsts), *(one.uuid for one in roster))))[:_MOST_TOKENS]
    transaction.need_sheets(*tokens)
    fighters = list(filter(None, map(transaction.readable, tokens)))
    refusals = filter(None, (transaction.unread.pop(token, None) for token in tokens))
    troubles: list[Text] = list(dict.fromkeys(refusal.message for refusal in refusals))
    if len(roster) > len(tokens):
        troubles.append(Message("guesses-crowded", read=len(tokens), count=len(roster)))
    card = scene_guesses_card(card_id, fighters, troubles, transaction.world_corrections)
    transaction.post(card_id, card, user=transaction.author.id)


def _origin(call: Call) -> _AskedFrom:
    first = call.words[0] if call.words else ""
    if not call.numbers:
        list_id = addressed_list(first)
        del call.words[: bool(list_id)]
        if list_id and not any(map(call.transaction.view, call.event.selected)):
            call.transaction.notify(Message("guesses-token_gone"), "warn")
            return _AskedFrom(None, list_id, [])
        return _AskedFrom(None, list_id, call.fighters())
    exchange = call.exchange()
    tokens = dict(zip(SIDES, (exchange.attacker, exchange.defender), strict=True))
    named = call.named_tokens()
    chosen = [token for side, token in tokens.items() if side == first.casefold()]
    del call.words[: len(chosen)]
    chosen = chosen or [token for token in tokens.values() if token and (not named or token in named)]
    if not chosen:
        raise Refused("correct-not_in_it", number=exchange.number)
    call.transaction.need(*chosen)
    if not all(map(call.transaction.fighter, chosen)):
        raise Refused("correct-token_gone", number=exchange.number)
    return _AskedFrom(exchange, None, list(map(call.fighter, chosen)))


def _things(sheet: Sheet) -> list[tuple[str, str]]:
    """The name and id of each thing. A piece of armor stands for the torso, or else its first location."""
    torso = sheet.armor_at("torso")
    pieces = {piece_on(armor) or "armor": armor.id for armor in (*reversed(sheet.armor), torso) if armor}
    return [
        *numbered((item.name, item.id) for item in distinct_items(sheet)),
        *((armor.where, armor.id) for armor in sheet.armor),
        *pieces.items(),
        (TRAITS, TRAITS),
    ]


def _find(origin: _AskedFrom, typed: str) -> list[tuple[TokenState, str]]:
    """Finds the thing on each fighter that is meant; in an exchange, on just one of its two."""

    def among(fighters: Sequence[TokenState]) -> tuple[TokenState, str]:
        named = [(name, (fighter, thing)) for fighter in fighters for name, thing in _things(fighter.sheet)]
        if by_id := [found for _, found in named if found[1] == typed]:
            named = [(typed, found) for found in dict.fromkeys(by_id)]
        if len(fighters) > 1 and len({found[0] for _, found in matches(typed, named)}) > 1:
            raise Refused("correct-whose", typed=typed[:60])
        return choose(typed, named, Message("what-item", name=listing(one.name for one in fighters)))

    if not typed:
        raise Refused("correct-which")
    return [among(origin.fighters)] if origin.exchange else [among([one]) for one in origin.fighters]


def _across_the_suit(sheet: Sheet, guess: Guess) -> list[Guess]:
    armor = armor_with_id(sheet, guess.item)
    return [guess._replace(item=one.id) for one in suit_of(sheet, armor, guess.field)] if armor else [guess]


def _effects(fighter: TokenState, corrections: Iterable[Correction]) -> list[SetCorrection]:
    places = {armor.id: armor.where for armor in fighter.sheet.armor}
    mine = (
        SetCorrection(
            token=fighter.uuid,
            item=one.item,
            name=one.name or places[one.item],
            own=True,
            mode=one.mode,
            figure=one.field,
            after=one.value,
        )
        for one in corrections
    )
    return [effect for one in mine for effect in for_all_tokens(one)]


def _take_figures(call: Call) -> set[str]:
    """Takes the figures off the end of the line. A button gives each with the value that its card showed."""
    figures = set()
    while len(call.words) > 1 and re.split("[/ ]", call.words[-1])[0] in ANY_FIELD:
        figures.add(call.words.pop())
    return figures


def _to_confirm(sheet: Sheet, thing: str, figures: set[str]) -> list[Guess]:
    about = [one for one in all_guesses(sheet) if one.item == thing]
    if not figures:
        asked = [one for one in about if not one.is_routine]
        return describe(sheet, asked)[1] if asked else []
    named = [one for one in about if figures & {one.field, f"{one.key} {one.value}"}]
    return named if any(one.field in figures or not one.is_routine for one in named) else []


def confirm(call: Call) -> None:
    """Accepts what a thing has been taken for, so that no card asks about it again."""
    origin = _origin(call)
    figures = _take_figures(call)
    effects, lines = [], []
    for fighter, thing in _find(origin, call.rest):
        sheet = fighter.sheet
        if about := _to_confirm(sheet, thing, figures):
            name, said = thing_name(sheet, about[0]), describe(sheet, about)[0]
            lines.append(Message("confirm-done", name=fighter.name, thing=name, figures=said))
            everywhere = (each for one in about for each in _across_the_suit(sheet, one))
            effects += _effects(fighter, map(confirmation, everywhere))
    if lines:
        make_ruling(call.transaction, lines[0], effects, lines[1:])
    elif origin.fighters:
        call.transaction.notify(Message("confirm-nothing"))
    _redraw(call, origin)


def _split(call: Call) -> tuple[str, str, str, str]:
    """The thing, the figure, its mode and the value. A menu sends the last three as one word."""
    key, _, value = call.words[-1].rpartition(" ") if call.words else ("", "", "")
    field, _, mode = key.partition("/")
    if field in ANY_FIELD:
        return " ".join(call.words[:-1]), field, mode, value
    if call.words and call.words[0].casefold() in (TRAITS, "trait"):
        return TRAITS, *split_trait(call)
    thing, field, value = split_figure(call)
    return thing, "hp" if field == FULL_HP else field, "", value


def correct(call: Call) -> None:
    """Corrects a figure for all of an actor's tokens, and resolves the exchange that is numbered again."""
    scope = take_scope(call) if call.numbers else None
    origin = _origin(call)
    if origin.exchange and not call.words:
        check_dependents(call, scope, origin.exchange)
        update_exchange(call.transaction, origin.exchange)
        return
    typed_thing, field, mode, typed = _split(call)
    effects, lines = [], []
    for fighter, thing in _find(origin, typed_thing):
        sheet = fighter.sheet
        subject = sheet.item(thing) or armor_with_id(sheet, thing)
        field, value = check(subject_of(subject) if subject else "traits", field, typed)
        name = piece_on(subject) if isinstance(subject, Armor) else subject.name if subject else TRAITS
        answer = Guess(thing, name, field, value, mode)
        effects += _effects(fighter, (one.corrected(value) for one in _across_the_suit(sheet, answer)))
        lines.append(
            Message(
                "set-corrected",
                name=fighter.name,
                item=thing_name(sheet, answer),
                figure=figure_name(sheet, answer),
                value=value_label(answer, value),
            )
        )
    if origin.exchange:
        check_dependents(call, scope, origin.exchange)
        origin.exchange.note_changed_roll(Message("note-guess_corrected"))
    if lines:
        make_ruling(call.transaction, lines[0], effects, lines[1:])
    _redraw(call, origin)
    tell_of_those_that_stand(call.transaction)


def _redraw(call: Call, origin: _AskedFrom) -> None:
    if origin.exchange:
        update_exchange(call.transaction, origin.exchange)
    if origin.list_id:
        show_list(call, origin.list_id)
