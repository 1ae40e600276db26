"""The passing of turns: what goes out of play, what runs out, and what comes back with a step back."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sunder_bridge.cards.gear import aftermath_card
from sunder_bridge.handlers import questions
from sunder_bridge.handlers.manual_rulings import make_ruling, readying
from sunder_bridge.pairing.timing import RUNS_IN_PLAY
from sunder_bridge.protocol.events import Turn, TurnEvent
from sunder_bridge.state.effects import StartPenalty
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import Question
from sunder_bridge.state.records import EndedTurn, ManualRuling
from sunder_bridge.state.stance import Declared, Stance, TimedPenalty
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense
from sunder_bridge.text.message import Message

MOST_FRESH = 50
MOST_STEPS_BACK = 12

InPlay = ExchangeRecord | FeintRecord | Question


def _readable(transaction: Transaction, token: str | None) -> TokenState | None:
    """One sheet that can't be read must not stop the turns for all. Its own rolls say what is wrong."""
    try:
        return transaction.fighter(token)
    except Refused:
        return None


def _all_readable(transaction: Transaction, tokens: Iterable[str]) -> list[TokenState]:
    return [fighter for token in dict.fromkeys(tokens) if (fighter := _readable(transaction, token))]


def _lapse(transaction: Transaction, is_over: Callable[[InPlay], bool]) -> None:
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
            _readable(transaction, ruling.defender)  # Its sheet holds the modifiers for that defense.
    numbers = {ruling.number for ruling in over}
    turn_state.fresh = tuple(number for number in turn_state.fresh if number not in numbers)


def on_turn(transaction: Transaction, event: TurnEvent) -> None:
    """Follows the tracker. A turn is known by its round and its combatant, not by its index."""
    turn_state, turn = transaction.turn_state, event.turn
    if turn.combat is None:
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
        _step_on(transaction, turn)
    turn_state.key, turn_state.in_combat = turn.key, turn.combat is not None
    if event.ended is not None:
        _end_combat(transaction, event.ended)


def _name_of(turn: Turn) -> str:
    return f"{turn.combat}/{turn.round}/{turn.current}"


def _leave_combat(transaction: Transaction, turn: Turn) -> None:
    turn_state = transaction.turn_state
    if turn.key != turn_state.key:
        if turn_state.combat is None and turn_state.key:
            # A new scene, with no turns to end anything by.
            _lapse(transaction, lambda _: True)
            _end_declarations(transaction, lambda *_: True)
        if turn_state.combat is None:
            _end_penalties(transaction)
        turn_state.turn, turn_state.last_attacker = turn.key, None


def _is_behind(transaction: Transaction, turn: Turn) -> bool:
    turn_state = transaction.turn_state
    if any((ended.round, ended.combatant) == (turn.round, turn.current) for ended in turn_state.ended):
        return True
    if turn.round != turn_state.round:
        return turn.round < turn_state.round
    places = {token: place for place, token in enumerate(turn.order)}
    # With no turn on record, as just after a restart, only the order can tell.
    known = not turn_state.ended and turn.current in places and turn_state.combatant in places
    return known and places[turn.current or ""] < places[turn_state.combatant or ""]


def _step_on(transaction: Transaction, turn: Turn) -> None:
    turn_state = transaction.turn_state
    same_combat = turn.combat == turn_state.combat
    ending = turn_state.combatant if same_combat else None
    left = EndedTurn(turn=turn_state.turn, round=turn_state.round, combatant=ending)
    turn_state.combat, turn_state.round, turn_state.combatant = turn.combat, turn.round, turn.current
    turn_state.turn, turn_state.last_attacker = _name_of(turn), None
    transaction.need(ending, *_running_out(transaction, ending))
    _finish_ready(transaction, _readable(transaction, ending))
    before = {token: transaction.stance_of(token) for token in transaction.stances}
    _pass_turn(transaction, ending, turn.current)
    if same_combat:
        _end_declarations_with(transaction, left)
    changed = tuple(pair for pair in before.items() if pair[1] != transaction.stance_of(pair[0]))
    earlier = turn_state.ended[1 - MOST_STEPS_BACK :]
    turn_state.ended = (*earlier, replace(left, stances=changed)) if same_combat else ()
    # What a fighter left unfinished is over when his own turn comes round again.
    _lapse(
        transaction,
        lambda ruling: (
            same_combat
            and isinstance(ruling, ExchangeRecord)
            and ruling.attacker == turn.current
            and any(
                (ended.turn, ended.combatant) == (ruling.turn, turn.current) for ended in turn_state.ended
            )
        ),
    )


def _step_back(transaction: Transaction, turn: Turn) -> None:
    """Nothing ends when the GM steps back, and what ended with the turns in between goes on."""
    turn_state = transaction.turn_state
    turn_state.turn = _name_of(turn)
    places = [(ended.round, ended.combatant) for ended in turn_state.ended]
    wanted = (turn.round, turn.current)
    at = places.index(wanted) if wanted in places else 0
    for ended in reversed(turn_state.ended[at:]):
        transaction.need(*(token for token, _ in ended.stances))
        for token, before in ended.stances:
            _restore(transaction, token, before)
    if wanted in places:
        turn_state.turn = turn_state.ended[at].turn
    turn_state.ended = turn_state.ended[:at]
    turn_state.round, turn_state.combatant = wanted
    last = next(reversed(transaction.fresh_exchanges()), None)
    resumed = last and (last.turn, last.run) == (turn_state.turn, turn_state.run)
    turn_state.last_attacker = last.attacker if last and resumed else None


def _restore(transaction: Transaction, token: str, before: Stance) -> None:
    fighter = _readable(transaction, token)
    if fighter is None or transaction.settings.preview:
        return
    earlier = {(one.kind, one.ruling): one for one in before.penalties}
    running = {(one.kind, one.ruling): one for one in fighter.stance.penalties}
    kept = (replace(one, begun=earlier[key].begun) if key in earlier else one for key, one in running.items())
    ended = (one for key, one in earlier.items() if key not in running and _still_stands(transaction, one))
    fighter.set_penalties((*ended, *kept))
    now = fighter.stance
    if before.declared and not (now.aim or now.guard or now.declared):
        declared = {
            name: getattr(before, name) for name in ("aim", "aim_size", "guard", "second", "declared")
        }
        fighter.stance = replace(now, **declared)


def _still_stands(transaction: Transaction, penalty: TimedPenalty) -> bool:
    ruling = transaction.ruling(penalty.ruling)
    return ruling is not None and any(
        isinstance(effect, StartPenalty)
        and (effect.penalty.kind, effect.penalty.value) == (penalty.kind, penalty.value)
        for effect in ruling.effects
    )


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

    _lapse(transaction, is_over)
    if not turn_state.in_combat and ending != attacker.uuid:
        _pass_turn(transaction, ending, attacker.uuid)
        _end_declarations(
            transaction, lambda _, stance: bool(stance.declared and stance.declared.run < oldest)
        )


def _end_declarations_with(transaction: Transaction, ended: EndedTurn) -> None:
    """An attack is declared for this turn or the next, and a parry until the next one ends."""
    round_now = transaction.turn_state.round

    def is_over(token: str, stance: Stance) -> bool:
        declared = stance.declared or Declared(name="", turn="", round=round_now, run=0)
        if round_now > declared.round + 1 + bool(stance.guard):
            return True  # His turn was never seen, or he is not in the combat.
        return token == ended.combatant and (stance.aim is not None or declared.turn != ended.turn)

    for token in transaction.stances:
        stance = transaction.stance_of(token)
        guard_stays = stance.aim and stance.guard and stance.declared and stance.declared.turn == ended.turn
        if guard_stays and token == ended.combatant and (fighter := _readable(transaction, token)):
            fighter.stance = replace(stance, aim=None, aim_size=1)
    _end_declarations(transaction, is_over)


def _end_declarations(transaction: Transaction, is_over: Callable[[str, Stance], bool]) -> None:
    stances = {token: transaction.stance_of(token) for token in transaction.stances}
    over = [token for token, one in stances.items() if (one.aim or one.guard) and is_over(token, one)]
    transaction.need(*over)
    for token in () if transaction.settings.preview else over:
        _readable(transaction, token)  # Its sheet holds the declaration's modifier.
        transaction.set_stance(token, stances[token].without_declarations())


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
    turn_state.ended = ()
    transaction.need(*tokens, *dict(_penalized(transaction)))
    _end_penalties(transaction)
    fighters = _all_readable(transaction, tokens)
    for fighter in () if transaction.settings.preview else fighters:
        fighter.stance = fighter.stance.without_declarations()
    if not transaction.settings.paused and (card := aftermath_card(fighters)):
        transaction.tell_gm(card)
