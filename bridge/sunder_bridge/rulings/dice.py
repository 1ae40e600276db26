"""Where each roll of an exchange comes from: the GM, the table, Sunder's own dice, or not yet."""

from collections.abc import Container

from sunder_bridge.rulings.inputs import EngineInput
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.interface import DieKey
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.transaction import Transaction
from sunder_rules import Answer, Formula, Outcome, Request, Rolled

# A player character's rolls against its own scores.
_OWN_ROLLS = frozenset(
    {"grip", "resist", "stand", "knockdown", "limb", "clash", "attacker.contest", "defender.contest"}
)
_AFTER_INJURY = frozenset({"stand", "knockdown"})


def die_name(roll: Request | Rolled) -> str:
    """`defender.weapon.destroy`, and `defender.weapon.destroy.2` when it is needed again."""
    return f"{roll.name}.{roll.occurrence + 1}" if roll.occurrence else roll.name


def rolls_of(outcome: Outcome) -> list[Request | Rolled]:
    """Those made, then those that wait."""
    return [*outcome.rolls, *outcome.waiting]


def throw(transaction: Transaction, number: int, name: str, formula: Formula, attempt: int = 0) -> int:
    return formula.total(sum(transaction.world.roller(DieKey(number, name, attempt), formula.dice)))


class ExchangeDice:
    """`released` names rolls that were asked for by a click, which no setting holds back."""

    def __init__(
        self,
        transaction: Transaction,
        exchange: ExchangeRecord,
        inputs: EngineInput,
        log: RollLog,
        released: Container[str],
        *,
        certain: bool,
        wounded: bool,
    ) -> None:
        self._transaction = transaction
        self._exchange_record = exchange
        self._inputs = inputs
        self._released = released
        self._certain = certain
        self._wounded = wounded
        self.log = log
        """The exchange's rolls, with those that have been made here."""
        self.asked: list[Request] = []
        """The rolls that wait on a button."""
        self.held = False
        """Some roll waits for the injury to be applied."""

    def roll(self, request: Request) -> Answer:
        exchange, name = self._exchange_record, die_name(request)
        if exchange.in_game_aid and name in _AFTER_INJURY:
            return None  # These follow the injury, which is Game Aid's.
        if name in self.log.totals:
            return self.log.totals[name]
        if name == "attack":
            return exchange.attack.total
        if name == "defense" and exchange.defense:
            return exchange.defense.total
        if name == "damage":
            if self._inputs.damage is not None:
                return self._inputs.damage
            if not self._inputs.can_roll_damage or not (self._damage_is_ours() or name in self._released):
                return None
        if not self._certain or (name in _AFTER_INJURY and not self._wounded):
            self.held = True
            return None
        if name not in self._released and self._on_a_button(request):
            self.asked.append(request)
            return None
        total = throw(
            self._transaction, exchange.number, name, request.formula, self.log.attempts.get(name, 0)
        )
        self.log = self.log.with_totals({name: total})
        return total

    def _damage_is_ours(self) -> bool:
        """Nobody rolls damage for a blow that was stopped, or for a beat."""
        return self._exchange_record.defended or self._exchange_record.attack.aim.kind == "beat"

    def _on_a_button(self, request: Request) -> bool:
        mode = self._transaction.settings.dice
        if mode == "auto" or self._exchange_record.held == "preview":
            return False
        if mode == "ask":
            return True
        roller = self._inputs.fighters[request.side]
        return (
            request.name in _OWN_ROLLS
            and bool(roller and roller.is_player)
            and not self._exchange_record.hidden
        )
