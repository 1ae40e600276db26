"""The passing of turns: what goes stale, and what runs out."""

from collections.abc import Iterable
from dataclasses import replace

from sunder_bridge.cards.gear import aftermath_card
from sunder_bridge.handlers.manual_rulings import make_ruling, readying
from sunder_bridge.protocol.events import TurnEvent
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.stance import Stance, TimedPenalty
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message

MOST_FRESH = 50


def _readable(transaction: Transaction, token: str | None) -> TokenState | None:
    """One sheet that can't be read must not stop the turns for all. Its own rolls say what is wrong."""
    try:
        return transaction.fighter(token)
    except Refused:
        return None


def _all_readable(transaction: Transaction, tokens: Iterable[str]) -> list[TokenState]:
    return [fighter for token in dict.fromkeys(tokens) if (fighter := _readable(transaction, token))]


def keep_fresh(transaction: Transaction, ruling: Ruling) -> None:
    """Lets rolls join this ruling by themselves until the turn ends."""
    transaction.turn_state.fresh = (*transaction.turn_state.fresh[1 - MOST_FRESH :], ruling.number)


def _go_stale(transaction: Transaction, stale: list[Ruling]) -> None:
    numbers = {ruling.number for ruling in stale}
    transaction.turn_state.fresh = tuple(
        number for number in transaction.turn_state.fresh if number not in numbers
    )
    for ruling in stale:
        if (
            isinstance(ruling, ExchangeRecord)
            and ruling.attack.aim.kind != "strike"
            and ruling.open_to_defense
        ):
            _readable(
                transaction, ruling.defender
            )  # Its sheet holds the modifiers for a defense against this.


def on_turn(transaction: Transaction, event: TurnEvent) -> None:
    """Passes the turn: exchanges go stale, penalties run out, and a Ready takes effect."""
    turn_state, turn = transaction.turn_state, event.turn
    if turn.key != turn_state.turn:
        rulings = filter(None, map(transaction.ruling, turn_state.fresh))
        _go_stale(transaction, [ruling for ruling in rulings if getattr(ruling, "turn", None) != turn.key])
        if turn.combat is None and turn_state.combat is None:
            _end_penalties(transaction)  # A new scene, with no turns to end them by.
    turn_state.turn, turn_state.in_combat = turn.key, turn.combat is not None
    if turn.combat and (turn.combat, turn.round, turn.current) != (
        turn_state.combat,
        turn_state.round,
        turn_state.combatant,
    ):
        ending = turn_state.combatant if turn.combat == turn_state.combat else None
        turn_state.combat, turn_state.round, turn_state.combatant = turn.combat, turn.round, turn.current
        transaction.need(ending, *_running_out(transaction, ending))
        _finish_ready(transaction, _readable(transaction, ending))
        _pass_turn(transaction, ending, turn.current)
    if event.ended is not None:
        _end_combat(transaction, event.ended)


def on_attack(transaction: Transaction, attacker: TokenState) -> None:
    """Passes the turn outside combat, where one attacker's run of attacks stands for one."""
    turn_state = transaction.turn_state
    ending, turn_state.last_attacker = turn_state.last_attacker, attacker.uuid
    if not turn_state.in_combat and ending != attacker.uuid:
        earlier = [
            ruling
            for ruling in transaction.fresh()
            if isinstance(ruling, ExchangeRecord) and ruling.attacker == attacker.uuid
        ]
        _go_stale(transaction, list(earlier))
        _pass_turn(transaction, ending, attacker.uuid)


def _over(effect: TimedPenalty, ending: str | None, round_now: int) -> bool:
    # The round catches a turn that was never seen: the link was down, or the token has left the combat.
    return (effect.begun and effect.waits_for == ending) or round_now > effect.round + 1


def _penalized(transaction: Transaction) -> list[tuple[str, Stance]]:
    return [(token, stance) for token, stance in transaction.stances.items() if stance.penalties]


def _running_out(transaction: Transaction, ending: str | None) -> list[str]:
    if transaction.settings.preview:
        return []
    return [
        token
        for token, stance in _penalized(transaction)
        if any(_over(effect, ending, transaction.turn_state.round) for effect in stance.penalties)
    ]


def _pass_turn(transaction: Transaction, ending: str | None, starting: str | None) -> None:
    running_out = _running_out(transaction, ending)
    transaction.need(*running_out)
    for token, stance in _penalized(transaction):
        fighter = _readable(transaction, token) if token in running_out else transaction.fighters.get(token)
        left = tuple(
            replace(effect, begun=True) if effect.waits_for == starting else effect
            for effect in (fighter.stance if fighter else stance).penalties
            if token not in running_out or not _over(effect, ending, transaction.turn_state.round)
        )
        if fighter:
            fighter.set_penalties(left)
        elif left != stance.penalties:
            transaction.new_stances[token] = replace(stance, penalties=left)


def _finish_ready(transaction: Transaction, fighter: TokenState | None) -> None:
    if (
        fighter
        and fighter.maneuver == "ready"
        and not (transaction.settings.paused or transaction.settings.preview)
    ):
        effects, lines = readying(fighter, fighter.gear, dropped_too=False)
        if effects:
            make_ruling(transaction, Message("edit-recover", name=fighter.name), effects, lines, [fighter])


def _end_penalties(transaction: Transaction) -> None:
    if transaction.settings.preview:
        return
    penalized = dict(_penalized(transaction))
    transaction.need(*penalized)
    for token, stance in penalized.items():
        if fighter := _readable(transaction, token):
            fighter.set_penalties(())
        else:
            transaction.new_stances[token] = replace(stance, penalties=())


def _end_combat(transaction: Transaction, tokens: list[str]) -> None:
    turn_state = transaction.turn_state
    turn_state.combat, turn_state.round, turn_state.combatant, turn_state.last_attacker = None, 0, None, None
    transaction.need(*tokens, *dict(_penalized(transaction)))
    _end_penalties(transaction)
    fighters = _all_readable(transaction, tokens)
    for fighter in () if transaction.settings.preview else fighters:
        fighter.stance = replace(fighter.stance, aim=None, guard=None, second=None)
    if not transaction.settings.paused and (card := aftermath_card(fighters)):
        transaction.tell_gm(card)
