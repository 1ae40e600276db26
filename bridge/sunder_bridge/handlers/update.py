"""Brings an exchange's sheets and card up to date. Every change to an exchange ends here."""

from collections.abc import Container

from sunder_bridge.cards.exchange import exchange_cards, summary_cards, undone_cards
from sunder_bridge.cards.troubles import retry_control
from sunder_bridge.handlers.whispers import tell_players
from sunder_bridge.protocol.events import RollEvent
from sunder_bridge.rulings.changed_sheets import (
    brought_on,
    figures_written,
    sheets_have_changed,
    wanted_effects,
)
from sunder_bridge.rulings.consequences import is_throw
from sunder_bridge.rulings.deciding_guesses import deciding_guesses
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.rulings.noteworthy import is_noteworthy, went_to_game_aid
from sunder_bridge.rulings.resolve import Resolution, resolve_exchange
from sunder_bridge.state.adjustments import CRITICALS
from sunder_bridge.state.effects import Drain, Effect, HideItem, Injury, Push
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense, is_bare_hit
from sunder_bridge.text.message import Message


def update_exchange(
    transaction: Transaction, exchange: ExchangeRecord, released: Container[str] = ()
) -> Resolution | None:
    """Resolves an exchange, writes the difference to the sheets, and redraws its card.

    `exchange` is the transaction's own copy, and `released` names the rolls that a click has asked for.
    Gives None if the exchange is undone, or there is nothing to rule on yet.
    """
    if exchange.undone:
        reconcile(transaction, exchange, ())
        transaction.show(exchange, *undone_cards(exchange))
        tell_players(transaction, exchange, None)
        return None
    _forget_lapsed_criticals(transaction, exchange)
    plain = exchange.attack.aim.kind == "strike" and not (
        exchange.attack.notes or exchange.overridden or exchange.changes
    )
    # A critical hit has its card at once, since its effect may decide the damage.
    plain = plain and (exchange.gear_only or not exchange.denies_defense)
    if plain and is_bare_hit(exchange) and "damage" not in released and not is_throw(transaction, exchange):
        exchange.note_no_result()
        reconcile(transaction, exchange, ())
        transaction.hide(exchange)
        tell_players(transaction, exchange, None)
        return None

    wounded_by = _injury_written(exchange)
    if exchange.snapshots is None and exchange.effects and not exchange.blind:
        reconcile(transaction, exchange, ())  # The new snapshots must not hold the exchange's own work.
    resolution = resolve_exchange(transaction, exchange, released)
    if _adds_to_an_applied_wound(transaction, exchange, resolution):
        exchange.hold("more")
        resolution = resolve_exchange(transaction, exchange, released)
    writes = not (exchange.held or exchange.blind)
    if writes and exchange.refused and not wounded_by:
        _refuse_if_wounded_by_hand(exchange, resolution)
    exchange.note_result(resolution.findings, transaction.event_number)
    if writes and sheets_have_changed(transaction, exchange, resolution):
        if not transaction.overrides:
            exchange.hold("changed")
        elif not transaction.corrected_actors():
            exchange.note_changed_roll(Message("note-sheets_changed"))
    if exchange.held == "changed":
        reconcile(transaction, exchange, (*exchange.effects, *brought_on(transaction, exchange, resolution)))
    elif writes:
        reconcile(transaction, exchange, wanted_effects(transaction, exchange, resolution))
        if exchange.changes and (given_back := wounded_by - _injury_written(exchange)) > 0:
            exchange.note_changed_roll(_given_back(exchange, resolution, given_back))
    if not exchange.shown:
        exchange.note_change(transaction.event_number)
    _show(transaction, exchange, resolution)
    if not exchange.results and _yet_to_strike_gear(exchange, resolution):
        exchange.retake_snapshots()
    return resolution


def _forget_lapsed_criticals(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """An effect from the table goes with the critical. One that the GM gave to a plain roll stays."""
    before = transaction.before(exchange.number)
    chosen = {name for name in CRITICALS if name in exchange.adjustments}
    if chosen and isinstance(before, ExchangeRecord):
        for name in chosen & (before.criticals_rolled - exchange.criticals_rolled):
            exchange.adjust(name, None)


def _refuse_if_wounded_by_hand(exchange: ExchangeRecord, resolution: Resolution) -> None:
    """A wound that Foundry refused may have been typed in since. Then only Try again may write it."""
    victim, health = resolution.inputs.fighters["defender"], exchange.health[1]
    if (
        exchange.confirmed
        and resolution.outcome.defender.hp_lost
        and victim
        and health
        and victim.hp != health.hp
    ):
        raise Refused(
            "failed-hp_changed", retry_control(exchange), number=exchange.number, name=exchange.names[1]
        )


def _adds_to_an_applied_wound(
    transaction: Transaction, exchange: ExchangeRecord, resolution: Resolution
) -> bool:
    """Whether a roll brings a follow-up, or a wound to the attacker, that the GM's Apply did not cover."""
    by_a_roll = isinstance(transaction.event, RollEvent) and not transaction.settings.auto_injury
    if not (by_a_roll and exchange.confirmed) or exchange.held:
        return False
    outcome = resolution.outcome
    written = sum(one.amount for one in exchange.effects if isinstance(one, Injury | Drain))
    later = outcome.defender.follow_up_injury + outcome.attacker.injury
    return bool(later) and later + outcome.defender.injury > written


def _injury_written(exchange: ExchangeRecord) -> int:
    return sum(
        one.amount for one in exchange.effects if isinstance(one, Injury) and one.token == exchange.defender
    )


def _given_back(exchange: ExchangeRecord, resolution: Resolution, injury: int) -> Message:
    """The players read this too, so an NPC's figure stays out of it."""
    defender = resolution.inputs.fighters["defender"]
    key = "note-given_back" if defender and defender.is_player else "note-given_back_vague"
    return Message(key, name=exchange.names[1], injury=injury)


def _yet_to_strike_gear(exchange: ExchangeRecord, resolution: Resolution) -> bool:
    """Other blows may wear the gear first, and then this one must find it as they left it."""
    if not resolution.certain:
        return exchange.attack.aim.kind != "strike"
    return any(roll.name == "damage" for roll in resolution.outcome.waiting)


def redraw_exchange(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """Resolves an exchange and redraws its card, but writes to no sheet."""
    transaction.only_redrawn.add(exchange.number)
    if exchange.undone:
        transaction.show(exchange, *undone_cards(exchange))
        return
    resolution = resolve_exchange(transaction, exchange)
    exchange.note_result(resolution.findings, transaction.event_number)
    _show(transaction, exchange, resolution)


def redraw_unasked(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """Redraws an exchange because its sheets have changed. Its injury is not applied on that account."""
    edited = transaction.edit(exchange)
    if edited.injury_pending and not awaits_defense(edited):
        edited.wait_for_apply()
    redraw_exchange(transaction, edited)


def _show(transaction: Transaction, exchange: ExchangeRecord, resolution: Resolution) -> None:
    # The first release's client is sent the cards that it always was.
    if is_noteworthy(exchange, resolution) or (transaction.world.prompts and went_to_game_aid(exchange)):
        guesses = deciding_guesses(transaction, exchange, resolution)
        transaction.show(exchange, *exchange_cards(exchange, resolution, transaction.world, guesses))
    else:
        transaction.hide(exchange)
    tell_players(transaction, exchange, resolution if exchange.shown else None)


def reveal_in_short(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """Reveals an exchange that can't be resolved again, as when a beaten foe's token has been deleted."""
    exchange.reveal()
    reconcile(transaction, exchange, [one for one in exchange.effects if not isinstance(one, HideItem)])
    transaction.post(exchange.card, *summary_cards(exchange))
    tell_players(transaction, exchange, None)


def keep_as_it_stood(transaction: Transaction, exchange: ExchangeRecord, effects: tuple[Effect, ...]) -> None:
    """Brings back an earlier version's own results, where a changed sheet now makes the rules give others."""
    alike = (
        exchange.effects == effects
        if exchange.blind
        else figures_written(exchange.effects) == figures_written(effects)
    )
    if exchange.undone or exchange.in_game_aid or alike:
        return
    moves = (
        one for one in exchange.effects if isinstance(one, Push) and exchange.moved and not exchange.blind
    )
    reconcile(transaction, exchange, (*(one for one in effects if not isinstance(one, Push)), *moves))
    if not exchange.blind:
        exchange.hold("changed")
    _show(transaction, exchange, resolve_exchange(transaction, exchange))


def recompute(transaction: Transaction, *exchanges: ExchangeRecord) -> None:
    """Resolves exchanges afresh on the sheets as they would be without them, oldest first."""
    ordered = sorted(exchanges, key=lambda exchange: exchange.number)
    for exchange in reversed(ordered):
        reconcile(transaction, exchange, ())
        exchange.retake_snapshots()
    for exchange in ordered:
        update_exchange(transaction, exchange)
