"""Follows the combat tracker, forward and back."""

from dataclasses import replace

from sunder_bridge.cards.gear import aftermath_card
from sunder_bridge.handlers import large_sheets, leftovers, reeling, turn_rolls
from sunder_bridge.handlers.manual_rulings import make_ruling, readying
from sunder_bridge.handlers.running_out import (
    end_declarations,
    end_declarations_with,
    end_penalties,
    pass_turn,
    restore,
    running_out,
)
from sunder_bridge.handlers.runs import lapse
from sunder_bridge.protocol.events import Turn, TurnEvent
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import AFTER_RESTART, EndedTurn, TurnState
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message

MOST_STEPS_BACK = 12


def on_turn(transaction: Transaction, event: TurnEvent) -> None:
    """Follows the tracker. A turn is known by its round and its combatant, not by its index."""
    turn_state, turn = transaction.turn_state, event.turn
    resumed = turn_state.turn == AFTER_RESTART
    if resumed:
        leftovers.survey(transaction, event)
        turn_state.turn = ""
    turn_state.order = tuple(turn.order) if transaction.dialog.shock_next_turn else ()
    if turn.combat is None:
        transaction.moves_on = turn.key != turn_state.key
        _leave_combat(transaction, turn)
    elif (turn.combat, turn.round, turn.current) == (
        turn_state.combat,
        turn_state.round,
        turn_state.combatant,
    ):
        if not turn_state.in_combat:
            turn_state.turn = _name_of(turn)
    elif turn.combat == turn_state.combat and _is_behind(transaction, turn):
        _step_back(transaction, turn)
    else:
        transaction.moves_on = True
        _step_on(transaction, turn, resumed=resumed)
    turn_state.key, turn_state.in_combat = turn.key, turn.combat is not None
    if event.ended is not None:
        _end_combat(transaction, event.ended)


def _name_of(turn: Turn) -> str:
    return f"{turn.combat}/{turn.round}/{turn.current}"


def _leave_combat(transaction: Transaction, turn: Turn) -> None:
    turn_state = transaction.turn_state
    if turn.key != turn_state.key:
        if turn_state.combat is None:
            # A new scene, with no turns to end anything by.
            end_penalties(transaction)
        if turn_state.combat is None and turn_state.key:
            lapse(transaction, lambda _: True)
            end_declarations(transaction, lambda *_: True)
        turn_state.turn, turn_state.last_attacker = turn.key, None


def _is_behind(transaction: Transaction, turn: Turn) -> bool:
    turn_state = transaction.turn_state
    if any((ended.round, ended.combatant) == (turn.round, turn.current) for ended in turn_state.ended):
        return True
    if turn.round != turn_state.round:
        return turn.round < turn_state.round
    places = {token: place for place, token in enumerate(turn.order)}
    # With no turn on record, as just after a restart, only the order can tell.
    known = (
        not any(ended.combatant for ended in turn_state.ended)
        and turn.current in places
        and turn_state.combatant in places
    )
    return known and places[turn.current or ""] < places[turn_state.combatant or ""]


def _step_on(transaction: Transaction, turn: Turn, *, resumed: bool) -> None:
    """A turn that is `resumed` after a restart may have had its roll already, so the GM is asked."""
    turn_state = transaction.turn_state
    same_combat = turn.combat == turn_state.combat
    other_combat = not same_combat and turn_state.combat is not None
    ending = turn_state.combatant if same_combat else None
    left = EndedTurn(turn=turn_state.turn, round=turn_state.round, combatant=ending)
    turn_state.combat, turn_state.round, turn_state.combatant = turn.combat, turn.round, turn.current
    turn_state.turn, turn_state.last_attacker = _name_of(turn), None
    transaction.need(ending, *running_out(transaction, ending))
    finishing = large_sheets.read_for(transaction, ending, large_sheets.due_at_end)
    _finish_ready(transaction, finishing)
    starting = large_sheets.read_for(transaction, turn.current, large_sheets.due_at_start)
    before = {token: transaction.stance_of(token) for token in transaction.stances}
    pass_turn(transaction, ending, turn.current)
    if same_combat:
        end_declarations_with(transaction, left)
    changed = tuple(pair for pair in before.items() if pair[1] != transaction.stance_of(pair[0]))
    earlier = turn_state.ended[1 - MOST_STEPS_BACK :]
    # The time before a combat counts as a turn of round 0, so that the blow that began it goes on.
    turn_state.ended = (
        (*earlier, replace(left, stances=changed)) if same_combat else (replace(left, round=0),)
    )
    if other_combat:
        lapse(transaction, lambda _: True)
    live = _turns_of_the_last_round(turn_state)
    lapse(transaction, lambda ruling: isinstance(ruling, ExchangeRecord) and ruling.turn not in live)
    turn_rolls.end_turn(transaction, finishing, left.turn, left.round)
    turn_rolls.start_turn(transaction, None if resumed else starting, live)
    if starting:
        reeling.follow_recovery(transaction, starting)


def _turns_of_the_last_round(turn_state: TurnState) -> set[str]:
    """The present turn, and those since its combatant's last one."""
    turns = {turn_state.turn}
    for ended in reversed(turn_state.ended):
        if ended.round < turn_state.round - 1 or (
            ended.combatant and ended.combatant == turn_state.combatant
        ):
            break
        turns.add(ended.turn)
    return turns


def _step_back(transaction: Transaction, turn: Turn) -> None:
    """Nothing ends when the GM steps back, and what ended with the turns in between goes on."""
    turn_state = transaction.turn_state
    left, turn_state.turn = turn_state.turn, _name_of(turn)
    places = [(ended.round, ended.combatant) for ended in turn_state.ended]
    wanted = (turn.round, turn.current)
    order = {token: place for place, token in enumerate(turn.order)}
    rank = (turn.round, order.get(turn.current or "", 0))
    later = (at for at, (number, who) in enumerate(places) if (number, order.get(who or "", 0)) >= rank)
    at = places.index(wanted) if wanted in places else next(later, len(places))
    for ended in reversed(turn_state.ended[at:]):
        transaction.need(*(token for token, _ in ended.stances))
        for token, before in ended.stances:
            restore(transaction, token, before)
    if wanted in places:
        turn_state.turn = turn_state.ended[at].turn
    stepped_over = {left, *(ended.turn for ended in turn_state.ended[at:])}
    turn_rolls.step_back(transaction, stepped_over, stepped_over - {turn_state.turn})
    turn_state.ended = turn_state.ended[:at]
    turn_state.round, turn_state.combatant = wanted
    last = next(reversed(transaction.fresh_exchanges()), None)
    resumed = last and (last.turn, last.run) == (turn_state.turn, turn_state.run)
    turn_state.last_attacker = last.attacker if last and resumed else None


def _finish_ready(transaction: Transaction, fighter: TokenState | None) -> None:
    if (
        fighter
        and fighter.maneuver == "ready"
        and not (transaction.settings.paused or transaction.settings.preview)
    ):
        effects, lines = readying(fighter, fighter.gear, dropped_too=False)
        if effects:
            make_ruling(transaction, Message("edit-recover", name=fighter.name), effects, lines, [fighter])


def _end_combat(transaction: Transaction, tokens: list[str]) -> None:
    turn_state = transaction.turn_state
    turn_state.combat, turn_state.round, turn_state.combatant, turn_state.last_attacker = None, 0, None, None
    turn_state.ended = ()
    lapse(transaction, lambda _: True)
    transaction.need(*tokens)
    turn_rolls.end_combat(transaction)
    end_penalties(transaction)
    fighters = large_sheets.read_for_aftermath(transaction, tokens)
    for token in () if transaction.settings.preview else (*(one.uuid for one in fighters), *tokens):
        transaction.set_stance(token, transaction.stance_of(token).without_declarations())
    if not transaction.settings.paused and (card := aftermath_card(fighters)):
        transaction.tell_gm(card)
