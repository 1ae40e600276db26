"""Where each roll of an exchange comes from: the GM, the table, Sunder's own dice, or not yet."""

from collections.abc import Container

from sunder_bridge.rulings.inputs import Cast
from sunder_bridge.state.interface import DieKey
from sunder_bridge.state.records import Bout
from sunder_bridge.state.transaction import Session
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


def throw(session: Session, number: int, name: str, formula: Formula, attempt: int = 0) -> int:
    return formula.total(sum(session.roller(DieKey(number, name, attempt), formula.dice)))


class BoutDice:
    """`released` names rolls that were asked for by a click, which no setting holds back."""

    def __init__(
        self,
        session: Session,
        bout: Bout,
        cast: Cast,
        released: Container[str],
        *,
        certain: bool,
        wounded: bool,
    ) -> None:
        self._session = session
        self._bout = bout
        self._cast = cast
        self._released = released
        self._certain = certain
        self._wounded = wounded
        self.asked: list[Request] = []
        """The rolls that wait on a button."""
        self.held = False
        """Some roll waits for the injury to be applied."""

    def roll(self, request: Request) -> Answer:
        bout, name = self._bout, die_name(request)
        if bout.elsewhere and name in _AFTER_INJURY:
            return None  # These follow the injury, which is Game Aid's.
        if name in bout.dice:
            return bout.dice[name]
        if name == "attack":
            return bout.attack.total
        if name == "defense" and bout.defense:
            return bout.defense.total
        if name == "damage":
            if self._cast.damage is not None:
                return self._cast.damage
            if not self._cast.can_roll_damage or not (self._damage_is_ours() or name in self._released):
                return None
        if not self._certain or (name in _AFTER_INJURY and not self._wounded):
            self.held = True
            return None
        if name not in self._released and self._on_a_button(request):
            self.asked.append(request)
            return None
        total = throw(self._session, bout.number, name, request.formula, bout.attempts.get(name, 0))
        bout.dice = {**bout.dice, name: total}
        return total

    def _damage_is_ours(self) -> bool:
        """Nobody rolls damage for a blow that was stopped, or for a beat."""
        return self._bout.defended or self._bout.attack.aim.kind == "beat"

    def _on_a_button(self, request: Request) -> bool:
        mode = self._session.settings.dice
        if mode == "auto" or self._bout.held == "preview":
            return False
        if mode == "ask":
            return True
        roller = self._cast.fighters[request.side]
        return request.name in _OWN_ROLLS and bool(roller and roller.is_player) and not self._bout.hidden
