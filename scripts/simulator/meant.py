"""What the people at the table meant: each blow, and the rolls that count for it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from scripts.simulator.cast import SPELL, Combatant
from sunder_bridge.protocol.events import DamageRoll, SuccessRoll
from sunder_bridge.sheets import Use
from sunder_rules import AttackKind, Location
from sunder_rules.model.success import Check, check

Part = Literal["attack", "defense", "damage"]


@dataclass(eq=False)
class Roll:
    """One roll in the chat."""

    by: Combatant
    dice: SuccessRoll | DamageRoll
    use: Use | None = None
    blow: "MeantBlow | None" = None
    """The blow that it was made for, whether or not it counts."""
    score: int = 0
    """The target number with the roller's own modifiers, and none of Sunder's."""
    owed: int = 0
    """What the roller knew to be owed on top of that."""
    luck: bool = False
    """It is one of the three rolls of a use of Luck."""
    target: Combatant | None = None
    """Whom the roller was targeting."""
    has_link: bool = False
    """Game Aid put a damage link under it, as it does for an attack that it sees succeed."""
    message: str = ""
    heard: bool = False
    """It has been sent to the server."""

    @property
    def part(self) -> Part:
        """The step of an exchange that it looks like."""
        kind = self.dice.kind
        return "attack" if kind == "attack" else "damage" if kind == "damage" else "defense"

    @property
    def check(self) -> Check:
        """How a success roll went."""
        return check(self.dice.total, self.score + self.owed)

    @property
    def critical_hit(self) -> bool:
        """It is an attack that allows no defense."""
        return self.check.passed and self.check.critical

    @property
    def counts(self) -> bool:
        """It is one of its blow's rolls, and no slip or discarded reroll."""
        blow = self.blow
        return blow is not None and self in (blow.attack, blow.first_defense, blow.defense, blow.damage)


class Facts(NamedTuple):
    """The rolls that decide a blow once it has hit."""

    defense: Roll | None
    undefended: bool
    damage: Roll | None


@dataclass(eq=False)
class Feint:
    """A feint, and the most and the least that it can cost the foe, since his roll may be Sunder's."""

    foe: Combatant
    least: int = 0
    most: int = 0


@dataclass(eq=False)
class MeantBlow:
    """One attack as it was meant. With no `use`, it is damage from no attack, such as a falling rock's."""

    attacker: Combatant
    defender: Combatant
    use: Use | None
    aim: AttackKind = "strike"
    location: Location = "torso"
    modifiers: dict[str, int] = field(default_factory=dict)
    is_feint: bool = False
    feint: Feint | None = None
    """The margin that this feint wins, or that is owed against this attack."""
    spell_dice: int = 1
    doubly_defended: bool = False
    """The defender is on All-Out Defense (Double)."""
    second_follows: bool = False
    """The chat or the sheet shows that its attacker may attack again in this turn."""

    attack: Roll | None = None
    forced: bool = False
    """It missed, and the GM has counted it as a hit."""
    first_defense: Roll | None = None
    """The one that failed, on All-Out Defense (Double)."""
    defense: Roll | None = None
    undefended: bool = False
    damage: Roll | None = None
    targeted: Combatant | None = None
    """Whom the attack roll names."""
    beyond_defense: bool = False
    """The one whom it names can't defend against it."""
    defense_to_come: bool = False
    """The GM has dropped its damage too soon."""
    declined: bool = False
    """A button has told Sunder that it takes no defense: No defense, or It was a feint."""
    sunder_may_roll: bool = False
    """The server heard that it was stopped before the table rolled its damage."""
    earlier: list[tuple[Facts, Roll]] = field(default_factory=list)
    """What was meant before somebody thought again, with the roll that showed the change."""

    @property
    def facts(self) -> Facts:
        """What decides it, as things stand."""
        return Facts(self.defense, self.undefended, self.damage)

    @property
    def is_spell(self) -> bool:
        """Its damage is the caster's to choose."""
        return self.use is not None and self.use.mode.label == SPELL

    @property
    def hit(self) -> bool:
        """The attack roll succeeded."""
        return self.attack is not None and (self.attack.check.passed or self.forced) and not self.is_feint

    @property
    def misaimed(self) -> bool:
        """Its attack names the wrong foe, and no defense has shown the right one."""
        return self.targeted not in (None, self.defender) and self.defense is None

    @property
    def stopped(self) -> bool:
        """A defense succeeded."""
        return self.defense is not None and self.defense.check.passed

    @property
    def landed(self) -> bool:
        """It hit, and nothing stopped it."""
        return self.hit and not self.stopped and (self.undefended or self.defense is not None)

    def roll_for(self, part: Part) -> Roll | None:
        """Gives the roll that counts for one of its steps."""
        return {"attack": self.attack, "defense": self.defense, "damage": self.damage}[part]

    def __str__(self) -> str:
        what = "feint" if self.is_feint else self.aim
        return f"{self.attacker.name}'s {what} on {self.defender.name}"
