"""A feint. It is rolled like an attack, but takes no defense and no damage."""

from dataclasses import dataclass, replace

from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.ruling import RolledRuling
from sunder_bridge.state.table_rolls import AttackRoll
from sunder_bridge.text.message import Text
from sunder_rules import FEINT_ROLL, Check, can_lower_defenses, feint_penalty, judge, judge_attack
from sunder_rules.model.rolls import split_answer


@dataclass(frozen=True, kw_only=True)
class FeintRecord(RolledRuling):
    """After changing one, pass it to `update_feint`."""

    attacker: str
    defender: str | None = None
    names: tuple[Text, Text]
    attack: AttackRoll
    level: int = 10
    """What the foe resists at."""
    turn: str = ""
    round: int = 0
    run: int = 0
    at_once: bool = False
    """It is an All-Out Attack's, and so serves this turn's attack and not the next one's."""
    secret: bool = False

    @property
    def result(self) -> Check:
        """How the feinter's own roll went."""
        return judge_attack(self.attack.skill, self.rolls.totals.get("attack", self.attack.total))

    @property
    def penalty(self) -> int | None:
        """How far it lowers the foe's defenses, or None until he has resisted."""
        if self.undone or not can_lower_defenses(self.result):
            return 0
        roll = self.rolls.answer(FEINT_ROLL.name)
        if roll is None:
            return None
        total, modifier = split_answer(roll)
        return feint_penalty(self.result, judge(total, self.level + modifier, outright=self.result.margin))

    def retarget(self, token: str, name: str, level: int) -> None:
        """Makes this token the foe, who has yet to resist."""
        names, rolls = (self.names[0], name), self.rolls.without(FEINT_ROLL.name)
        self._become(replace(self, defender=token, names=names, level=level, rolls=rolls))

    def conceal(self) -> None:
        """Keeps it from the players."""
        self._become(replace(self, secret=True))

    def note_rolls(self, rolls: RollLog) -> None:
        """Keeps the foe's roll, or that it waits."""
        self._become(replace(self, rolls=rolls))
