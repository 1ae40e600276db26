"""What the table remembers between events. The journal stores these, so a field is only ever added."""

from dataclasses import dataclass, field
from typing import Literal

from sunder_bridge.state.effects import Effect
from sunder_bridge.state.flags import Wear
from sunder_bridge.state.settings import rules_for
from sunder_bridge.state.stance import Aim, TimedPenalty
from sunder_rules import Check, DefenseKind, Forced, Grip, Location, check
from sunder_rules.model.success import LEAST_SKILL


@dataclass(frozen=True, kw_only=True)
class AttackRoll:
    """An attack as rolled. With no `skill` it is known only from its damage, and hit."""

    message: str
    label: str | None = None
    row: str | None = None
    ranged: bool = False
    skill: int | None = None
    total: int = 0
    strong: bool = False
    grip_damage: int = 0
    """What a Defensive Grip adds to its damage."""
    grip: Grip = "one_hand"
    aim: Aim
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DefenseRoll:
    token: str
    kind: DefenseKind
    item: str | None = None
    second: str | None = None
    shield: str | None = None
    shield_counts: bool = True
    grip: Grip = "one_hand"
    score: int
    total: int
    hidden: bool = False
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RolledDamage:
    """A damage roll made at the table."""

    message: str
    total: int
    kind: str | None
    """Its divisor, type and words, `(2) cut dkb`; None if Sunder has no rules for it."""
    notes: tuple[str, ...] = ()
    location: Location | None = None
    hidden: bool = False


@dataclass(frozen=True, kw_only=True)
class FighterSnapshot:
    """A fighter as an exchange found him, so that resolving it again ignores what came later."""

    wear: tuple[Wear, ...] = ()
    prone: bool = False
    pinned: bool = False
    helpless: bool = False
    hand: str | None = None
    shield: str | None = None
    grip: Grip = "one_hand"


@dataclass(kw_only=True)
class RulingRecord:
    """Anything that has a number and a card. Fields are replaced, never changed in place."""

    number: int
    card: str
    shown: bool = False
    effects: tuple[Effect, ...] = ()
    """What stands on the sheets because of it."""
    undone: bool = False
    since: int = 0
    """The ruling number at which it read the sheets."""
    changed: int = 0
    summary: str = ""
    skipped: tuple[str, ...] = ()
    """What its undoing had to leave alone."""
    refused: str = ""
    """Why some of it is not on the sheets."""


@dataclass(kw_only=True)
class ExchangeRecord(RulingRecord):
    """An exchange: one attack, and the rolls that have been paired with it."""

    type: Literal["bout"] = "bout"
    attacker: str | None
    defender: str | None = None
    targets: tuple[str, ...] = ()
    names: tuple[str, str] = ("", "")
    turn: str = ""
    preset: str
    switches: dict[str, bool | int | str]
    attack: AttackRoll
    defenses: tuple[DefenseRoll, ...] = ()
    blow: RolledDamage | None = None
    spares: tuple[RolledDamage, ...] = ()
    dice: dict[str, int | Forced] = field(default_factory=dict)
    """Sunder's own rolls and the GM's overrides, which win over the table's."""
    attempts: dict[str, int] = field(default_factory=dict)
    set_by_gm: tuple[str, ...] = ()
    basis: tuple[FighterSnapshot, FighterSnapshot] | None = None
    items: tuple[str, ...] = ()
    """The ids of the gear that took part."""
    location: Location | None = None
    rival: int | None = None
    """Another exchange that its defense might have been meant for."""
    choices: tuple[str, ...] = ()
    applied: bool = False
    unapplied: bool = False
    """It has injury that waits for the GM."""
    waiting: tuple[tuple[str, str | None], ...] = ()
    """The rolls that wait on a button, each with the token that makes it."""
    moved: bool = False
    walked_on: bool = False
    """The token left the place that it was knocked back to, so only a click moves it again."""
    elsewhere: bool = False
    """Game Aid's dialog has written the injury."""
    held: Literal["preview", "late"] | None = None
    secret: bool = False
    revealed: bool = False
    overridden: bool = False

    @property
    def defense(self) -> DefenseRoll | None:
        return self.defenses[-1] if self.defenses else None

    @property
    def lands(self) -> bool:
        """The attack roll hit, whatever the defense."""
        skill = self.attack.skill
        return skill is None or (
            skill >= LEAST_SKILL and self._check("attack", self.attack.total, skill).passed
        )

    @property
    def denies_defense(self) -> bool:
        """A critical hit does, except under the margins rules."""
        skill = self.attack.skill
        if skill is None or not self._check("attack", self.attack.total, skill).critical:
            return False
        rules = rules_for(self.preset, self.switches)
        return self.attack.aim.kind == "beat" or "margins" not in (rules.parry, rules.shields)

    @property
    def takes_damage_roll(self) -> bool:
        """Nobody rolls damage for a beat or a disarm."""
        return self.attack.aim.kind in ("strike", "sunder")

    @property
    def open_to_defense(self) -> bool:
        return not self.defenses and self.attack.skill is not None and self.lands and not self.denies_defense

    @property
    def defended(self) -> bool:
        defense = self.defense
        if defense is None or self.denies_defense:
            return False
        return self._check("defense", defense.total, defense.score).passed

    def may_hit(self, token: str) -> bool:
        if self.defender:
            return token == self.defender
        return token in self.targets if self.targets else token != self.attacker

    def _check(self, name: str, total: int, target: int) -> Check:
        die = self.dice.get(name, total)
        return check(die, target) if isinstance(die, int) else Check(die == "pass", 0, False)

    @property
    def hidden(self) -> bool:
        rolls = [roll for roll in (*self.defenses, self.blow) if roll and roll.hidden]
        return not self.revealed and (self.secret or bool(rolls))


@dataclass(kw_only=True)
class ManualRuling(RulingRecord):
    """A change made by a command."""

    type: Literal["edit"] = "edit"
    title: str
    wanted: tuple[Effect, ...]
    lines: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    public: bool = False


@dataclass(kw_only=True)
class UnpairedRoll(RulingRecord):
    """A roll that fitted no exchange, kept in case the GM places it."""

    type: Literal["stray"] = "stray"
    token: str
    name: str
    turn: str = ""
    defense: DefenseRoll | None = None
    blow: RolledDamage | None = None


Ruling = ExchangeRecord | ManualRuling | UnpairedRoll


@dataclass(frozen=True, kw_only=True)
class SentWrites:
    """The last writes to sheets and tokens, kept in case the world refuses one."""

    writes: tuple[tuple[str, str, str], ...] = ()
    """Each one's id, type and target."""
    effects: tuple[tuple[int, tuple[Effect, ...]], ...] = ()
    """The rulings that they served, each with the effects that it had before."""
    lasting: tuple[tuple[str, tuple[TimedPenalty, ...]], ...] = ()


@dataclass(kw_only=True)
class TurnState:
    next_number: int = 1
    fresh: tuple[int, ...] = ()
    """The exchanges and strays that rolls may still join by themselves, oldest first."""
    turn: str = ""
    in_combat: bool = False
    combat: str | None = None
    round: int = 0
    combatant: str | None = None
    last_attacker: str | None = None
