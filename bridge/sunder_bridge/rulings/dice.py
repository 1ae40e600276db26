"""Where each roll of a ruling comes from: the GM, the table, Sunder's own dice, or not yet."""

from collections.abc import Container

from sunder_bridge.rulings.inputs import EngineInput
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.interface import DieKey
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_rules import Answer, Formula, Outcome, Request, Rolled
from sunder_rules.book.hit_location import LOCATION_ROLL, SIDE_ROLL, VITALS_ROLL
from sunder_rules.book.knockback import STAND_ROLL
from sunder_rules.sequence.follow_ups import FOLLOW_UP_ROLL

_WHERE_IT_LANDS = (LOCATION_ROLL, SIDE_ROLL, VITALS_ROLL)

NamedRolls = dict[str, Request | Rolled]
"""A ruling's rolls by the names that its log and the commands know: those made, then those that wait."""


def die_name(roll: Request | Rolled) -> str:
    """Names a roll: `defender.weapon.destroy`, and `defender.weapon.destroy.2` when it is needed again."""
    return f"{roll.name}.{roll.occurrence + 1}" if roll.occurrence else roll.name


def rolls_of(outcome: Outcome) -> NamedRolls:
    """Gives the rolls of an outcome, by name."""
    rolls: list[Request | Rolled] = [*outcome.rolls, *outcome.waiting]
    return {die_name(roll): roll for roll in rolls}


def throw(transaction: Transaction, key: DieKey, formula: Formula) -> int:
    """Rolls Sunder's own dice. The same key always gives the same faces."""
    return formula.total(sum(transaction.world.roller(key, formula.dice)))


def waits_on_a_button(transaction: Transaction, request: Request, *, by_a_player: bool) -> bool:
    """Tells whether the `dice` setting leaves this roll to a click."""
    mode = transaction.settings.dice
    return mode == "ask" or (mode == "players" and by_a_player and request.spec.own_roll)


def is_own_roll(request: Request) -> bool:
    """Tells whether a player makes this roll with real dice, when it is his character's."""
    return request.spec.own_roll or request.name == "damage"


class ExchangeDice:
    """Answers the rules' requests for one exchange. What it rolls goes into its own `log`."""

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
        """`released` names rolls that were asked for by a click, which no setting holds back."""
        self._transaction = transaction
        self._exchange = exchange
        self._inputs = inputs
        self._released = released
        self._certain = certain
        self._wounded = wounded
        self.log = log
        self.asked: list[Request] = []
        """The rolls that wait on a button."""
        self.held = False
        """Some roll waits for the injury to be applied."""

    def roll(self, request: Request) -> Answer:
        """Gives a roll's total, or None if it must wait."""
        exchange, name = self._exchange, die_name(request)
        pushed_through_a_guard = exchange.defended and request.spec is STAND_ROLL
        left_to_game_aid = exchange.in_game_aid or (exchange.gear_only and not pushed_through_a_guard)
        health = self._inputs.health[request.side]
        if (left_to_game_aid or (health and health.dead)) and request.spec.after_injury:
            return None
        if name in self.log.totals:
            return self.log.answer(name)
        if name == "attack":
            return exchange.attack.total
        if name == "defense" and exchange.defense:
            return exchange.defense.total
        if (total := self._rolled_at_the_table(request)) is not None:
            return total
        if request.name == "damage" and not (
            self._inputs.can_roll_damage and (self._damage_is_ours() or name in self._released)
        ):
            return None
        # The GM sees where a blow would land while its defense may still come.
        ready = self._certain or (request.spec in _WHERE_IT_LANDS and self._inputs.supported)
        if not ready or (request.spec.after_injury and not self._wounded):
            self.held = True
            return None
        if name not in self._released and self._on_a_button(request):
            self.asked.append(request)
            if (roller := self._player(request)) and is_own_roll(request):
                self.log = self.log.left_to(roller.uuid, name, request)
            return None
        key = DieKey(exchange.number, name, self.log.attempts.get(name, 0))
        total = throw(self._transaction, key, request.formula)
        self.log = self.log.with_totals({name: total})
        return total

    def _rolled_at_the_table(self, request: Request) -> int | None:
        rolled = self._inputs.rolled
        totals = {"damage": rolled.totals, "follow_up": rolled.follow_up_totals}.get(request.name, ())
        return totals[request.occurrence] if request.occurrence < len(totals) else None

    def _damage_is_ours(self) -> bool:
        """Nobody rolls damage for a blow that was stopped, or for a beat."""
        return self._exchange.defended or self._exchange.attack.aim.kind == "beat"

    def _player(self, request: Request) -> TokenState | None:
        roller = self._inputs.fighters[request.side]
        return roller if roller and roller.is_player and not self._exchange.blind else None

    def _on_a_button(self, request: Request) -> bool:
        transaction, by_a_player = self._transaction, self._player(request) is not None
        if self._exchange.held == "preview":
            return False
        if request.spec is FOLLOW_UP_ROLL:
            return True  # It is a hit's damage, which Sunder never rolls unasked.
        if request.name == "damage":
            # A client without prompts has no real roll to offer, so there Sunder rolls as it always has.
            own = by_a_player and transaction.world.prompts and transaction.settings.dice == "players"
            if own or self._exchange.damage_coming:
                return True
        return waits_on_a_button(transaction, request, by_a_player=by_a_player)
