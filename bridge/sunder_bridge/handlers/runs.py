"""Runs of attacks, by which rulings go out of play, and which stand for turns outside combat."""

from collections.abc import Callable

from sunder_bridge.handlers import questions
from sunder_bridge.handlers.running_out import end_declarations, pass_turn
from sunder_bridge.pairing.timing import RUNS_IN_PLAY
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import Question
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense

MOST_FRESH = 50
LONG_BREAK_SECONDS = 3 * 3600

InPlay = ExchangeRecord | FeintRecord | Question


def on_attack(transaction: Transaction, attacker: TokenState) -> None:
    """Counts a new run of attacks. Outside combat, one fighter's run stands for his turn."""
    turn_state = transaction.turn_state
    ending, turn_state.last_attacker = turn_state.last_attacker, attacker.uuid
    if ending != attacker.uuid:
        turn_state.run += 1
    newest = turn_state.fresh[-MOST_FRESH:]
    oldest = turn_state.run - RUNS_IN_PLAY

    def is_over(ruling: InPlay) -> bool:
        # In combat a feint is good until the feinter's next turn, however many fight in between.
        timed = (
            isinstance(ruling, FeintRecord) and turn_state.in_combat and turn_state.round <= ruling.round + 1
        )
        return not timed and (ruling.run < oldest or ruling.number not in newest)

    lapse(transaction, is_over)
    if not turn_state.in_combat and ending != attacker.uuid:
        pass_turn(transaction, ending, attacker.uuid)
        end_declarations(
            transaction, lambda _, stance: bool(stance.declared and stance.declared.run < oldest)
        )


def note_time(transaction: Transaction) -> None:
    """Takes everything out of play if a roll is the first after a long break, as of another evening."""
    turn_state, now = transaction.turn_state, transaction.time
    if now is not None and now - (turn_state.last_roll_at or now) > LONG_BREAK_SECONDS:
        lapse(transaction, lambda ruling: not isinstance(ruling, FeintRecord))
    turn_state.last_roll_at = now


def lapse(transaction: Transaction, is_over: Callable[[InPlay], bool]) -> None:
    """Takes rulings out of play: no roll joins them by itself, and their questions go unanswered."""
    turn_state = transaction.turn_state
    rulings = filter(None, map(transaction.ruling, turn_state.fresh))
    over = [ruling for ruling in rulings if not isinstance(ruling, ManualRuling) and is_over(ruling)]
    for ruling in over:
        if isinstance(ruling, Question) and (ruling.about or not ruling.shown):
            questions.give_up(transaction, ruling)
        elif (
            isinstance(ruling, ExchangeRecord)
            and awaits_defense(ruling)
            and (ruling.attack.aim.kind != "strike" or ruling.feint_penalty)
        ):
            # Its flags hold the modifiers for that defense, which can end without a large sheet.
            transaction.readable(ruling.defender, lambda _: False)
    numbers = {ruling.number for ruling in over}
    turn_state.fresh = tuple(number for number in turn_state.fresh if number not in numbers)
