"""Finds the guesses that decide an exchange: with another value and the same rolls, it ends otherwise."""

from collections.abc import Iterator
from contextlib import suppress

from sunder_bridge.rulings.dice import ExchangeDice, die_name
from sunder_bridge.rulings.inputs import EngineInput, input_between
from sunder_bridge.rulings.last_word import sunders_part
from sunder_bridge.rulings.reimports import with_present_ids
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.rulings.victim import place_hit
from sunder_bridge.sheets.guesses import Guess, armor_guesses, item_guesses, trait_guesses
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_rules import SIDES, Outcome, RulesError, Side, resolve

DecidingGuesses = dict[Side, list[Guess]]


def deciding_guesses(
    transaction: Transaction, exchange: ExchangeRecord, resolution: Resolution
) -> DecidingGuesses:
    """Tries each guess in play with its rival values, and gives each side's that change the outcome."""
    fighters = resolution.inputs.fighters
    in_play = {side: list(_in_play(exchange, resolution, side)) for side in SIDES}
    if not (resolution.inputs.supported and any(in_play.values())):
        return {}
    exchange = with_present_ids(exchange, fighters["attacker"], fighters["defender"])

    def ending(inputs: EngineInput) -> object:
        # It makes no roll. One that only the rival calls for is left waiting, and that is a difference.
        dice = ExchangeDice(transaction, exchange, inputs, exchange.rolls, (), certain=False, wounded=False)
        return _ending(inputs, sunders_part(exchange, resolve(inputs.exchange, inputs.rules, dice)))

    def differs(side: Side, supposed: TokenState) -> bool:
        pair = fighters | {side: supposed}
        with suppress(RulesError):  # A value that the rules refuse is no rival.
            return ending(input_between(exchange, pair["attacker"], pair["defender"])) != as_it_is
        return False

    as_it_is = ending(resolution.inputs)
    return {
        side: [
            guess
            for guess in in_play[side]
            if any(differs(side, fighter.supposing(guess.corrected(value))) for value in guess.rivals())
        ]
        for side, fighter in fighters.items()
        if fighter
    }


def _in_play(exchange: ExchangeRecord, resolution: Resolution, side: Side) -> Iterator[Guess]:
    inputs, fate = resolution.inputs, getattr(resolution.outcome, side)
    if (fighter := inputs.fighters[side]) is None:
        return
    sheet, use = fighter.sheet, inputs.use if side == "attacker" else None
    # What attacks or parries may have been taken for no weapon, and then the rules were not given it.
    used = use.item.id if use else exchange.defense.item if side == "defender" and exchange.defense else None
    for item_id in dict.fromkeys((used, *(item.id for item in inputs.items[side].values()))):
        item = sheet.item(item_id or "")
        for guess in item_guesses(item) if item else ():
            if not guess.is_routine and (not use or guess.mode in ("", use.mode.id)):
                yield guess
    if fate.location:
        armor = place_hit(sheet, inputs.aimed if side == "defender" else None, fate).armor
        yield from armor_guesses(armor) if armor else ()
        yield from trait_guesses(sheet)


def _ending(inputs: EngineInput, outcome: Outcome) -> object:
    """All that comes of an exchange, less the figures that only describe a thing, such as its DR."""
    fates = []
    for side in SIDES:
        fate = getattr(outcome, side)
        gear = [
            after._replace(hp=after.hp if after.injury else 0, max_hp=0, dr=0, piece=None)
            for _, _, _, after in inputs.touched(side, fate)
        ]
        body = fate._replace(weapon=None, second_weapon=None, shield=None, worn_layer=None)
        fates.append((gear, body))
    return outcome.result, fates, sorted(map(die_name, outcome.waiting))
