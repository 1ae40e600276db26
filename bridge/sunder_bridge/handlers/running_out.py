"""What runs out as turns pass: shock, a beat's penalty and declarations. A step back restores them."""

from collections.abc import Callable
from dataclasses import replace

from sunder_bridge.state.effects import StartPenalty
from sunder_bridge.state.records import EndedTurn
from sunder_bridge.state.stance import Declared, Stance, TimedPenalty
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction


def _over(effect: TimedPenalty, ending: str | None, round_now: int) -> bool:
    # The round catches a turn that was never seen: the link was down, or the token has left the combat.
    return (effect.begun and effect.waits_for == ending) or round_now > effect.round + 1


def _penalized(transaction: Transaction) -> list[tuple[str, Stance]]:
    return [(token, stance) for token, stance in transaction.stances.items() if stance.penalties]


def _fighter(transaction: Transaction, token: str) -> TokenState | None:
    """Shock and declarations can end without a large sheet. A beat's badge is made from it."""
    penalties = transaction.stance_of(token).penalties
    return transaction.readable(token, lambda _: any(one.kind == "beat" for one in penalties))


def running_out(transaction: Transaction, ending: str | None) -> list[str]:
    """Lists the tokens whose penalties end as this combatant's turn does."""
    if transaction.settings.preview:
        return []
    return [
        token
        for token, stance in _penalized(transaction)
        if any(_over(effect, ending, transaction.turn_state.round) for effect in stance.penalties)
    ]


def pass_turn(transaction: Transaction, ending: str | None, starting: str | None) -> None:
    """Ends the penalties that go with one turn, and notes those that will end with the next."""
    over = running_out(transaction, ending)
    transaction.need(*over)
    for token, stance in _penalized(transaction):
        fighter = _fighter(transaction, token) if token in over else transaction.fighters.get(token)
        left = tuple(
            replace(effect, begun=True) if effect.waits_for == starting else effect
            for effect in (fighter.stance if fighter else stance).penalties
            if token not in over or not _over(effect, ending, transaction.turn_state.round)
        )
        if fighter:
            fighter.set_penalties(left)
        elif left != stance.penalties:
            transaction.set_stance(token, replace(transaction.stance_of(token), penalties=left))


def end_penalties(transaction: Transaction) -> None:
    """Ends every penalty, as the end of a combat does."""
    if transaction.settings.preview:
        return
    penalized = dict(_penalized(transaction))
    transaction.need(*penalized)
    for token in penalized:
        if fighter := _fighter(transaction, token):
            fighter.set_penalties(())
        else:
            transaction.set_stance(token, replace(transaction.stance_of(token), penalties=()))


def end_declarations_with(transaction: Transaction, ended: EndedTurn) -> None:
    """Ends what was declared: an attack with its fighter's turn, and a parry with his next one."""
    round_now = transaction.turn_state.round

    def is_over(token: str, stance: Stance) -> bool:
        declared = stance.declared or Declared(name="", turn="", round=round_now, run=0)
        if round_now > declared.round + 1 + bool(stance.guard):
            return True  # His turn was never seen, or he is not in the combat.
        return token == ended.combatant and (stance.aim is not None or declared.turn != ended.turn)

    for token in transaction.stances:
        stance = transaction.stance_of(token)
        guard_stays = stance.aim and stance.guard and stance.declared and stance.declared.turn == ended.turn
        if guard_stays and token == ended.combatant:
            _fighter(transaction, token)
            transaction.set_stance(token, replace(stance, aim=None, aim_size=1))
    end_declarations(transaction, is_over)


def end_declarations(transaction: Transaction, is_over: Callable[[str, Stance], bool]) -> None:
    """Ends the declarations of each token that `is_over` picks."""
    stances = {token: transaction.stance_of(token) for token in transaction.stances}
    over = [token for token, one in stances.items() if (one.aim or one.guard) and is_over(token, one)]
    transaction.need(*over)
    for token in () if transaction.settings.preview else over:
        _fighter(transaction, token)  # Its sheet holds the declaration's modifier.
        transaction.set_stance(token, stances[token].without_declarations())


def restore(transaction: Transaction, token: str, before: Stance) -> None:
    """Brings back what the end of a turn took from a token, if the ruling that gave it still stands."""
    fighter, stance = transaction.readable(token), transaction.stance_of(token)
    if not (fighter or token in transaction.unread) or transaction.settings.preview:
        return
    earlier = {(one.kind, one.ruling): one for one in before.penalties}
    running = {(one.kind, one.ruling): one for one in stance.penalties}
    kept = (replace(one, begun=earlier[key].begun) if key in earlier else one for key, one in running.items())
    ended = (one for key, one in earlier.items() if key not in running and _still_stands(transaction, one))
    now = replace(stance, penalties=(*ended, *kept))
    if fighter:
        fighter.set_penalties(now.penalties)
    if before.declared and not (now.aim or now.guard or now.declared):
        declared = {
            name: getattr(before, name) for name in ("aim", "aim_size", "guard", "second", "declared")
        }
        now = replace(now, **declared)
    transaction.set_stance(token, now)


def _still_stands(transaction: Transaction, penalty: TimedPenalty) -> bool:
    ruling = transaction.ruling(penalty.ruling)
    return ruling is not None and any(
        isinstance(effect, StartPenalty)
        and (effect.penalty.kind, effect.penalty.value) == (penalty.kind, penalty.value)
        for effect in ruling.effects
    )
