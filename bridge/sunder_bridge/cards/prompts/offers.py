"""What may be done about the latest rolls, though nothing waits for it: Luck, and putting a slip right."""

from collections.abc import Iterator

from sunder_bridge.cards.feint import feint_result, it_was_an_attack
from sunder_bridge.cards.prompts.draft import Draft
from sunder_bridge.cards.roll_buttons import real_roll
from sunder_bridge.rulings.feint import is_unspent
from sunder_bridge.rulings.luck import rolls_for_luck
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control
from sunder_rules.book.luck import REROLLS


def on_exchange(transaction: Transaction, exchange: ExchangeRecord) -> Iterator[Draft]:
    """Gives the offers under an exchange's rolls, unless one of those has been rolled again already."""
    turn_state, number, attack = transaction.turn_state, exchange.number, exchange.attack
    rerolled = (one for one in transaction.questions() if not isinstance(one, UnpairedRoll))
    if (
        number not in turn_state.fresh
        or exchange.run < turn_state.run - 1
        or any(number in one.about for one in rerolled)
    ):
        return
    yield from _luck(transaction, exchange)
    if exchange.defenses or exchange.damage or exchange.has_written or attack.skill is None:
        return
    if not exchange.lands:
        yield Draft(
            "offer",
            None,
            "",
            [Control(Message("button-count_as_hit"), f"force #{number} hit")],
            attack.message,
            "hit",
        )
        return
    controls = []
    if exchange.defender:
        controls.append(Control(Message("button-retarget"), f"target #{number}", exchange.attacker))
    if not (attack.ranged or attack.declared):
        controls.append(Control(Message("button-feint"), f"feint #{number}", exchange.attacker))
    if controls:
        aimed = Message("prompt-aimed", defender=exchange.names[1]) if exchange.defender else ""
        yield Draft("offer", exchange.attacker, aimed, controls, attack.message)


def _luck(transaction: Transaction, exchange: ExchangeRecord) -> Iterator[Draft]:
    for token, minutes in exchange.luck.items():
        for roll in rolls_for_luck(exchange, token):
            otf = real_roll(transaction.world, roll.die, roll.target, roll.formula, luck=True)
            otf = otf or next((one.otf for one in exchange.damage_rolls), "")
            against = roll.die == "attack" and token != exchange.attacker
            button = Control(
                Message("button-luck_against" if against else "button-luck", minutes=minutes),
                token=token,
                otf=otf,
                exchange=exchange.number,
                die=roll.die,
                rerolls=REROLLS,
                ready_at=transaction.stance_of(token).luck_returns,
            )
            if roll.worth_offering and otf:
                yield Draft(
                    "offer",
                    token,
                    "",
                    [button],
                    roll.message,
                    f"luck/{roll.die}/{token}",
                    open=not (against or exchange.blind),
                )


def on_feint(transaction: Transaction, feint: FeintRecord) -> Iterator[Draft]:
    """Offers to take a feint as an attack. Damage that is rolled after it makes that a question."""
    if feint.run != transaction.turn_state.run or not is_unspent(transaction, feint):
        return
    rolls = (one for one in transaction.questions() if isinstance(one, UnpairedRoll) and one.damage)
    button, message = it_was_an_attack(feint), feint.attack.message
    if any(roll.token == feint.attacker and roll.number > feint.number for roll in rolls):
        text = Message("ask-feint_damage", name=feint.names[0])
        yield Draft("question", feint.attacker, text, [button._replace(primary=True)], message)
    else:
        yield Draft(
            "offer", feint.attacker, feint_result(feint) if feint.penalty == 0 else "", [button], message
        )
