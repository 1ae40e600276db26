"""What an exchange holds: one attack, the rolls that have been paired with it, and how it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from sunder_bridge.state.adjustments import Adjustments
from sunder_bridge.state.effects import Effect, Throw
from sunder_bridge.state.ruling import WoundingRuling
from sunder_bridge.state.snapshot import FighterSnapshot, Health
from sunder_bridge.state.table_rolls import AttackRoll, DefenseRoll, OfferedRoll, RolledDamage
from sunder_bridge.text.message import Message, Text
from sunder_rules import Check, defense_succeeds, denies_defense, judge, judge_attack

HoldReason = Literal["preview", "late", "asking", "unanswered", "more", "changed", "lone"]
"""It is `asking` while a question about it is open, and `unanswered` if that went away with no answer.

It is held for `more` when a later roll, such as a follow-up, adds to a wound that has been applied,
and `changed` when a sheet or an earlier wound has changed under it, so that it would now come out otherwise.
A beat or a disarm that allows no defense is `lone` until the table goes on, since its one roll may be a slip.
"""


class InjuryState(Enum):
    """What has become of the hit's injury."""

    NONE = auto()
    PENDING = auto()
    """There is injury, and it waits for the GM."""
    CONFIRMED = auto()
    """The hit stands: no defense is awaited, and whatever injury it does is written."""
    IN_GAME_AID = auto()
    """Game Aid's dialog has written it. This is final, since Sunder can't take that wound back."""


@dataclass(frozen=True, kw_only=True)
class ExchangeData(WoundingRuling):
    """All that can be asked of an exchange. `ExchangeRecord` adds the ways in which it changes."""

    attacker: str | None
    defender: str | None = None
    targets: tuple[str, ...] = ()
    """Those that the attacker was targeting, if that was not just its defender."""
    names: tuple[Text, Text] = ("", "")
    turn: str = ""
    run: int = 0
    attack: AttackRoll
    defenses: tuple[DefenseRoll, ...] = ()
    damage: RolledDamage | None = None
    spare_damage: tuple[RolledDamage, ...] = ()
    """Further damage rolls, which the GM may use in place of the one that stands."""
    snapshots: tuple[FighterSnapshot, FighterSnapshot] | None = None
    """With none, it reads the fighters as they are the next time that it is resolved."""
    items: tuple[str, ...] = ()
    """The ids of the gear that took part."""
    item_names: tuple[Mapping[str, str], Mapping[str, str]] = ({}, {})
    """Each side's, by those ids, which a re-import may change."""
    location: str | None = None
    """As the GM has set it: one of the victim's places, `random` or `large_area`."""
    random_by_default: bool = False
    adjustments: Adjustments = field(default_factory=Adjustments)
    health: tuple[Health | None, Health | None] = (None, None)
    """Kept for a fighter whom it has wounded. Until then, it reads his HP anew each time."""
    gear_only: bool = False
    """The table leaves all injury to Game Aid's dialog."""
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
    rolled_blind: bool = False
    """A player was not shown his own attack, or one of the rules' rolls that he made."""
    unseen: tuple[str, ...] = ()
    """Those of its tokens that are hidden on the map, whose names are kept from their foes."""
    told: tuple[str, ...] = ()
    """The players who have a card of their own, since the whole one is hidden."""
    revealed: bool = False
    overridden: bool = False
    undefended: bool = False
    """Its defender has said that he makes no defense, or no second one, or he could make none."""
    damage_due: bool = False
    """The rules have stopped for its damage, as they may even when it is parried."""
    damage_coming: bool = False
    """The table may have rolled its damage while Sunder was away, so Sunder rolls none unasked."""
    needs_apply: bool = False
    """Its injury waits for the GM even if injury is automatic."""
    feint: int | None = None
    """The feint that went before it."""
    feint_penalty: int | None = 0
    """None while that feint has yet to be resisted."""
    defense_rolls: tuple[OfferedRoll, ...] = ()
    damage_rolls: tuple[OfferedRoll, ...] = ()
    luck: Mapping[str, int] = field(default_factory=dict)
    """For each of its two tokens that has Luck, the minutes between uses."""
    changes: tuple[Text, ...] = ()
    """What people have changed about its rolls, for its card to tell."""

    @property
    def defense(self) -> DefenseRoll | None:
        """The defense that counts, which is the last."""
        return self.defenses[-1] if self.defenses else None

    @property
    def attack_result(self) -> Check:
        """How the attack roll went."""
        return judge_attack(self.attack.skill, self.rolls.totals.get("attack", self.attack.total))

    @property
    def lands(self) -> bool:
        """Whether the attack roll hit, whatever the defense."""
        return self.attack_result.passed

    @property
    def denies_defense(self) -> bool:
        """Whether it is a critical hit that allows no defense."""
        return denies_defense(self.attack_result, self.attack.aim.kind, self.rules)

    @property
    def defended(self) -> bool:
        """Whether a defense succeeded."""
        if (defense := self.defense) is None:
            return False
        roll = self.rolls.totals.get("defense", defense.total)
        return defense_succeeds(
            self.attack_result, self.attack.aim.kind, self.rules, score=defense.score, roll=roll
        )

    @property
    def criticals_rolled(self) -> set[str]:
        """The adjustments that its rolls send the GM to a table of criticals for."""
        attack, defense = self.attack_result, self.defense
        names = {"critical" if attack.passed else "mishap"} if attack.critical else set()
        if (
            defense
            and (met := judge(self.rolls.totals.get("defense", defense.total), defense.score)).critical
        ):
            names.add("mishap" if met.passed else "defender_mishap")
        return names

    @property
    def open_to_defense(self) -> bool:
        """Whether it hit, allows a defense and has none, even if it has been applied since."""
        return not self.defenses and self.attack.skill is not None and self.lands and not self.denies_defense

    @property
    def open_to_second_defense(self) -> bool:
        """Whether the first of an All-Out Defense's two defenses has failed, by its own roll."""
        if len(self.defenses) != 1 or not self.defenses[0].double or "defense" in self.rolls.totals:
            return False
        return self.lands and not (self.defended or self.denies_defense)

    @property
    def has_written(self) -> bool:
        """Whether anything has been applied, so that no later roll may change it by itself."""
        return bool(self.results) or self.confirmed or self.in_game_aid

    @property
    def results(self) -> tuple[Effect, ...]:
        """The effects that rest on its rolls. A thrown weapon leaves the hand whatever they are."""
        return tuple(effect for effect in self.effects if not isinstance(effect, Throw))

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
        at_its_maximum = self.adjustments.get("critical") == "maximum" and bool(self.attack.damage_dice)
        return self.damage is not None or self.has_own_damage or at_its_maximum

    @property
    def damage_rolls_made(self) -> tuple[RolledDamage, ...]:
        """The table's damage rolls, with the one that counts first."""
        return (self.damage, *self.spare_damage) if self.damage else self.spare_damage

    @property
    def injury_pending(self) -> bool:
        """Whether it has injury that waits for the GM."""
        return self.injury is InjuryState.PENDING

    def may_wound(self, token: str) -> bool:
        """Tells whether a token is its defender, or its attacker who stands to hurt himself."""
        return token == self.defender or (token == self.attacker and self.health[0] is not None)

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
        whispered = any(roll and roll.hidden for roll in (*self.defenses, self.damage))
        return not self.revealed and (self.secret or whispered)

    @property
    def blind(self) -> bool:
        """Whether it is the GM's alone, and writes nothing, since a player has not seen his own roll."""
        unseen = any(roll and roll.blind for roll in (*self.defenses, self.damage))
        return not self.revealed and (self.rolled_blind or unseen)

    @property
    def may_move(self) -> bool:
        """Whether its knockback can be carried out now."""
        return self.held in (None, "changed") and not self.blind

    def names_for(self, token: str | None) -> tuple[Text, Text]:
        """Gives the two names as one of the fighters knows them."""
        attacker, defender = (
            Message("card-unseen") if self.hidden and who != token and who in self.unseen else name
            for who, name in zip((self.attacker, self.defender), self.names, strict=True)
        )
        return attacker, defender

    def may_hit(self, token: str) -> bool:
        """Tells whether this token is its defender, or could still turn out to be."""
        if self.defender:
            return token == self.defender
        return token in self.targets if self.targets else token != self.attacker
