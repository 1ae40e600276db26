"""An exchange: one attack, the rolls that have been paired with it, and every way in which it changes."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal, NamedTuple

from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.ruling import RolledRuling
from sunder_bridge.state.snapshot import FighterSnapshot
from sunder_bridge.state.table_rolls import AttackRoll, DefenseRoll, RolledDamage
from sunder_bridge.text.message import Text
from sunder_rules import Check, Location, defense_succeeds, denies_defense, judge_attack

HoldReason = Literal["preview", "late"]


class InjuryState(Enum):
    """What has become of the hit's injury."""

    NONE = auto()
    PENDING = auto()
    """There is injury, and it waits for the GM."""
    CONFIRMED = auto()
    """The hit stands: no defense is awaited, and whatever injury it does is written."""
    IN_GAME_AID = auto()
    """Game Aid's dialog has written it. This is final, since Sunder can't take that wound back."""


class Findings(NamedTuple):
    """What resolving an exchange found, for it to keep."""

    snapshots: tuple[FighterSnapshot, FighterSnapshot]
    names: tuple[Text, Text]
    items: tuple[str, ...]
    rolls: RollLog
    injury: Literal["none", "due", "automatic"]
    """Injury that is `due` waits for the GM, and that which is `automatic` does not."""
    auto_move: bool
    """There is knockback, and the table has tokens moved without a click."""


@dataclass(frozen=True, kw_only=True)
class ExchangeRecord(RolledRuling):
    """After changing one, pass it to `update_exchange`, which brings its sheets and its card up to date."""

    attacker: str | None
    defender: str | None = None
    targets: tuple[str, ...] = ()
    """Those that the attacker was targeting, if that was not just one."""
    names: tuple[Text, Text] = ("", "")
    turn: str = ""
    attack: AttackRoll
    defenses: tuple[DefenseRoll, ...] = ()
    damage: RolledDamage | None = None
    spare_damage: tuple[RolledDamage, ...] = ()
    """Further damage rolls, which the GM may use in place of the one that stands."""
    snapshots: tuple[FighterSnapshot, FighterSnapshot] | None = None
    """With none, it reads the fighters as they are the next time that it is resolved."""
    items: tuple[str, ...] = ()
    """The ids of the gear that took part."""
    location: Location | None = None
    """As the GM has set it."""
    rival: int | None = None
    """Another exchange that its defense might have been meant for."""
    choices: tuple[str, ...] = ()
    injury: InjuryState = InjuryState.NONE
    moved: bool = False
    walked_on: bool = False
    """The token left the place that it was knocked back to, so only a click moves it again."""
    held: HoldReason | None = None
    """While it is held, it writes nothing new."""
    secret: bool = False
    revealed: bool = False
    overridden: bool = False

    # What it is

    @property
    def defense(self) -> DefenseRoll | None:
        """The defense that counts, which is the last."""
        return self.defenses[-1] if self.defenses else None

    @property
    def _attack_result(self) -> Check:
        return judge_attack(self.attack.skill, self.rolls.totals.get("attack", self.attack.total))

    @property
    def lands(self) -> bool:
        """Whether the attack roll hit, whatever the defense."""
        return self._attack_result.passed

    @property
    def denies_defense(self) -> bool:
        """Whether it is a critical hit that allows no defense."""
        return denies_defense(self._attack_result, self.attack.aim.kind, self.rules)

    @property
    def defended(self) -> bool:
        """Whether a defense succeeded."""
        if (defense := self.defense) is None:
            return False
        roll = self.rolls.totals.get("defense", defense.total)
        return defense_succeeds(
            self._attack_result, self.attack.aim.kind, self.rules, score=defense.score, roll=roll
        )

    @property
    def open_to_defense(self) -> bool:
        """Whether it hit, allows a defense and has none, even if it has been applied since."""
        return not self.defenses and self.attack.skill is not None and self.lands and not self.denies_defense

    @property
    def takes_damage_roll(self) -> bool:
        """Whether people roll damage for it, as they don't for a beat or a disarm."""
        return self.attack.aim.kind in ("strike", "sunder")

    @property
    def has_own_damage(self) -> bool:
        """Whether Sunder rolled its damage, or the GM set it."""
        return "damage" in self.rolls.totals

    @property
    def has_damage(self) -> bool:
        """Whether its damage is known, from any source."""
        return self.damage is not None or self.has_own_damage

    @property
    def hit_location(self) -> Location:
        """Where it lands: as the GM says, or else the damage roll, or else the attack."""
        return self.location or (self.damage and self.damage.location) or self.attack.aim.location or "torso"

    @property
    def injury_pending(self) -> bool:
        """Whether it has injury that waits for the GM."""
        return self.injury is InjuryState.PENDING

    @property
    def confirmed(self) -> bool:
        """Whether the hit stands, with its injury written by Sunder."""
        return self.injury is InjuryState.CONFIRMED

    @property
    def in_game_aid(self) -> bool:
        """Whether Game Aid's dialog has written its injury."""
        return self.injury is InjuryState.IN_GAME_AID

    @property
    def hidden(self) -> bool:
        """Whether it is kept from the players."""
        rolled_blind = any(roll and roll.hidden for roll in (*self.defenses, self.damage))
        return not self.revealed and (self.secret or rolled_blind)

    def may_hit(self, token: str) -> bool:
        """Tells whether this token is its defender, or could still turn out to be."""
        if self.defender:
            return token == self.defender
        return token in self.targets if self.targets else token != self.attacker

    # Its rolls

    def retarget(self, token: str, name: str) -> None:
        """Makes this token the defender."""
        if token != self.defender:
            self._become(replace(self, defender=token, names=(self.names[0], name), snapshots=None, items=()))

    def add_defense(self, defense: DefenseRoll) -> None:
        """Adds a defense, which counts in place of any that failed before it."""
        self._become(replace(self, defenses=(*self.defenses, defense)))
        self._retake_unused_snapshots()

    def assume_defense(self) -> None:
        """Gives it a dodge that nobody rolled, if it has no defense, for the GM to decide."""
        if self.defender and not self.defenses:
            dodge = DefenseRoll(token=self.defender, kind="dodge", score=10, total=10)
            self._become(replace(self, defenses=(dodge,)))

    def replace_defenses(self, defenses: tuple[DefenseRoll, ...]) -> None:
        """Puts these defenses in place of its own, and of any override of them."""
        self._become(replace(self, defenses=defenses, rolls=self.rolls.without("defense")))

    def set_damage(self, damage: RolledDamage | None) -> None:
        """Makes this the table's damage roll."""
        self._become(replace(self, damage=damage))

    def add_spare_damage(self, damage: RolledDamage) -> None:
        """Keeps a further damage roll, among the last five."""
        self._become(replace(self, spare_damage=(*self.spare_damage[-4:], damage)))

    def remove_spare_damage(self, damage: RolledDamage) -> None:
        """Lets a spare damage roll go, to be a hit of its own."""
        self._become(replace(self, spare_damage=tuple(one for one in self.spare_damage if one != damage)))

    def use_damage(self, damage: RolledDamage | None) -> None:
        """Makes this roll count in place of any other, and keeps the table's earlier one as a spare."""
        spares = tuple(one for one in (*self.spare_damage, self.damage) if one and one != damage)
        self._become(replace(self, damage=damage, spare_damage=spares, rolls=self.rolls.without("damage")))

    def take_unpaired(self, defense: DefenseRoll | None, damage: RolledDamage | None) -> None:
        """Takes a roll that the GM has placed here. Replacing one of its own is an override."""
        if self.defenses if defense else self.damage:
            self.note_override()
        if defense:
            self.replace_defenses((defense,))
        else:
            self.use_damage(damage)
        self._retake_unused_snapshots()

    def note_rival(self, number: int) -> None:
        """Names the other exchange that its defense might have been meant for."""
        self._become(replace(self, rival=number))

    def reset_pairing(self) -> None:
        """Forgets what was rolled, applied and moved for a pairing that proved wrong."""
        self._unconfirm()
        self._become(replace(self, rolls=self.rolls.cleared(), moved=False))

    def choose(self, choice: str, *, instead_of: str) -> None:
        """Makes a choice that a Clashing Parry leaves open."""
        kept = (one for one in self.choices if one not in (choice, instead_of))
        self._become(replace(self, choices=(*kept, choice)))

    # The GM's overrides

    def note_override(self) -> None:
        """Marks it as one in which the GM has stepped in."""
        self._become(replace(self, overridden=True))

    def set_location(self, location: Location) -> None:
        """Changes where it lands. Until the hit is confirmed that is ordinary play, and no override."""
        self._become(replace(self, location=location, overridden=self.overridden or self.confirmed))

    def wound_anyway(self) -> None:
        """Confirms the hit through a defense that succeeded, with the attacker's latest damage roll."""
        if self.spare_damage:
            self.use_damage(self.spare_damage[-1])
        self._become(replace(self, rolls=self.rolls.with_totals({"defense": "fail"}), overridden=True))
        self.release()
        self.confirm()

    # Its injury

    def confirm(self) -> None:
        """Lets the hit stand, so that its injury is written. One that is in Game Aid stays there."""
        if not self.in_game_aid:
            self._become(replace(self, injury=InjuryState.CONFIRMED))

    def apply(self) -> None:
        """Takes the GM's Apply: releases it, and confirms it unless it is a stopped blow that hurt nobody."""
        self.release()
        if self.injury_pending or not self.defended:
            self.confirm()
        else:
            # An override may yet bring an injury, and that must wait for a click of its own.
            self._unconfirm()

    def take_drop(self) -> None:
        """Confirms the hit because its damage was dropped on the victim, even if it was undone or held."""
        if self.undone:
            self._become(replace(self, undone=False, snapshots=None))
        self.release()
        self.confirm()

    def hand_to_game_aid(self) -> None:
        """Leaves the injury to Game Aid's dialog. Any that Sunder wrote is taken back, even if it is held."""
        self._become(replace(self, injury=InjuryState.IN_GAME_AID, held=None if self.effects else self.held))

    def _unconfirm(self) -> None:
        if self.confirmed:
            self._become(replace(self, injury=InjuryState.NONE))

    # Holding, hiding and moving

    def hold(self, reason: HoldReason) -> None:
        """Stops it from writing until the GM applies it. What it has written stands."""
        self._become(replace(self, held=self.held or reason))

    def release(self) -> None:
        """Ends a hold. The sheets may have changed meanwhile, so it reads them again."""
        if self.held:
            self._become(replace(self, held=None, snapshots=None))

    def conceal(self) -> None:
        """Keeps it from the players, unless the GM has revealed it."""
        self._become(replace(self, secret=True))

    def reveal(self) -> None:
        """Shows it to the players from now on."""
        self._become(replace(self, revealed=True))

    def push(self) -> None:
        """Has the defender's token moved by the knockback."""
        self._become(replace(self, moved=True))

    def note_walked_away(self) -> None:
        """Records that the token has left the place that it was knocked back to."""
        self._become(replace(self, moved=False, walked_on=True))

    # Resolving

    def note_result(self, found: Findings, now: int) -> None:
        """Keeps what resolving it found: the fighters as they were, Sunder's rolls, and whether it wounds."""
        since = now if self.snapshots is None else self.since
        self._become(
            replace(
                self,
                snapshots=found.snapshots,
                since=since,
                names=found.names,
                items=found.items,
                rolls=found.rolls,
            )
        )
        if found.injury == "automatic":
            self.confirm()
        self._note_injury(due=found.injury == "due")
        if found.auto_move and not (self.injury_pending or self.in_game_aid or self.walked_on):
            self.push()

    def note_no_result(self) -> None:
        """Records that there is nothing to resolve until a defense or damage is rolled."""
        self._note_injury(due=False)
        self._become(replace(self, rolls=self.rolls.with_waiting(()), snapshots=None))

    def retake_snapshots(self) -> None:
        """Has it read the fighters afresh when it is next resolved."""
        self._become(replace(self, snapshots=None))

    def _retake_unused_snapshots(self) -> None:
        if not self.effects:
            self.retake_snapshots()

    def _note_injury(self, *, due: bool) -> None:
        if self.injury in (InjuryState.NONE, InjuryState.PENDING):
            self._become(replace(self, injury=InjuryState.PENDING if due else InjuryState.NONE))
