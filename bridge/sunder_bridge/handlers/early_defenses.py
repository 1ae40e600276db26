"""A defense against the attack after a beat, rolled before that beat was settled, lacks its penalty."""

from collections.abc import Iterable
from dataclasses import replace

from sunder_bridge.pairing.timing import in_one_run
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.stance import AT_EASE, TimedPenalty
from sunder_bridge.state.table_rolls import DefenseRoll
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, term
from sunder_bridge.text.view import Card, Control
from sunder_rules import beat_modifier


def follow(transaction: Transaction) -> None:
    """Tells the GM of each that the penalty would have made fail. It stands until he says otherwise."""
    for token, fighter in transaction.fighters.items():
        before, now = transaction.stances.get(token, AT_EASE).penalties, fighter.stance.penalties
        settled = {one.ruling for one in _beats(now)} - {one.ruling for one in _beats(before)}
        for beat in filter(None, map(transaction.exchange, settled)):
            for attack in transaction.fresh_exchanges():
                if attack.number > beat.number and attack.defender == token and in_one_run(beat, attack):
                    _tell_if_it_fails(transaction, attack, before, now)


def _beats(penalties: Iterable[TimedPenalty]) -> list[TimedPenalty]:
    return [one for one in penalties if one.kind == "beat"]


def _modifier(defense: DefenseRoll, penalties: Iterable[TimedPenalty]) -> int:
    return beat_modifier(beat.value for beat in _beats(penalties) if beat.item in (None, defense.item))


def _tell_if_it_fails(
    transaction: Transaction,
    attack: ExchangeRecord,
    before: tuple[TimedPenalty, ...],
    now: tuple[TimedPenalty, ...],
) -> None:
    if (defense := attack.defense) is None or not attack.defended:
        return
    lacking = _modifier(defense, now) - _modifier(defense, before)
    if not replace(attack, defenses=(replace(defense, score=defense.score + lacking),)).defended:
        said = Message("beat-defended_early", name=attack.names[1], number=attack.number, value=lacking)
        fail = Control(term("force", "hit"), f"force #{attack.number} hit", primary=True)
        transaction.tell_gm(Card(said, "offer", controls=[fail]))
