"""Every way in which an exchange changes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from sunder_bridge.state.exchange_data import ExchangeData, HoldReason, InjuryState
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.snapshot import FighterSnapshot, Health
from sunder_bridge.state.table_rolls import AttackRoll, DefenseRoll, OfferedRoll, RolledDamage
from sunder_bridge.text.message import Text


class Findings(NamedTuple):
    """What resolving an exchange found, for it to keep."""

    snapshots: tuple[FighterSnapshot, FighterSnapshot]
    health: tuple[Health | None, Health | None]
    killed: tuple[str, ...]
    """Those whom the rules kill, and who die only on the GM's word."""
    names: tuple[Text, Text]
    items: tuple[Mapping[str, str], Mapping[str, str]]
    """The names of each side's gear that took part, by id."""
    rolls: RollLog
    injury: Literal["none", "due", "automatic"]
    """Injury that is `due` waits for the GM, and that which is `automatic` does not."""
    auto_move: bool
    """There is knockback, and the table has tokens moved without a click."""
    damage_due: bool


@dataclass(frozen=True, kw_only=True)
class ExchangeRecord(ExchangeData):
    """After changing one, pass it to `update_exchange`, which brings its sheets and its card up to date."""

    # Its rolls

    def retarget(self, token: str, name: str) -> None:
        """Makes this token the defender."""
        if token != self.defender:
            self._become(replace(self, defender=token, names=(self.names[0], name), snapshots=None, items=()))
            self._become(replace(self, undefended=False, feint=None, feint_penalty=0, defense_rolls=()))

    def note_misaimed(self) -> None:
        """Keeps whom its attacker was targeting, before it is given another defender."""
        self._become(replace(self, targets=(self.defender,) if self.defender else self.targets))

    def replace_attack(self, attack: AttackRoll) -> None:
        """Puts this attack roll in place of its own, and of any override of that."""
        self._become(replace(self, attack=attack, rolls=self.rolls.without("attack")))

    def note_one_of_several(self) -> None:
        """Records that its attacker really did make several attacks."""
        self._become(replace(self, attack=replace(self.attack, one_of_several=True)))

    def go_undefended(self) -> None:
        """Stops it waiting for a defense."""
        self._become(replace(self, undefended=True))

    def note_feint(self, number: int, penalty: int | None) -> None:
        """Names the feint that went before it."""
        self._become(replace(self, feint=number, feint_penalty=penalty))

    def note_luck(self, token: str, minutes: int) -> None:
        """Records that one of its fighters has Luck."""
        self._become(replace(self, luck={**self.luck, token: minutes}))

    def offer_defenses(self, rolls: tuple[OfferedRoll, ...]) -> None:
        """Says which defenses its buttons make."""
        self._become(replace(self, defense_rolls=rolls))

    def offer_damage(self, rolls: tuple[OfferedRoll, ...]) -> None:
        """Says which damage rolls its buttons make."""
        self._become(replace(self, damage_rolls=rolls))

    def expect_damage(self) -> None:
        """Leaves its damage to the table, which may have rolled it already."""
        self._become(replace(self, damage_coming=True))

    def keep_total(self, die: str, message: str, total: int, score: int | None = None) -> None:
        """Makes a reroll count in place of one of the table's rolls, with the same modifiers or better."""
        if die == "attack":
            self.replace_attack(replace(self.attack, total=total))
        elif die == "defense" and self.defense:
            # Game Aid charges a rerolled parry as a further one, and it is not.
            again = replace(
                self.defense, total=total, score=max(self.defense.score, score or self.defense.score)
            )
            self.replace_defenses((*self.defenses[:-1], again))
        elif die == "damage" and self.damage:
            spare = next((one for one in self.spare_damage if one.message == message), None)
            self.use_damage(spare or replace(self.damage, total=total))
        elif die in self.rolls.own:
            self.take_own_roll(die, message, total, self.rolls.own[die].modifier)

    def note_changed_roll(self, what: Text) -> None:
        """Has its card stay, and say what a person changed."""
        self._become(replace(self, changes=(*self.changes[-4:], what)))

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

    def rescore_defenses(self, defenses: tuple[DefenseRoll, ...]) -> None:
        """Keeps its defenses with their scores put right."""
        self._become(replace(self, defenses=defenses))

    def set_damage(self, damage: RolledDamage | None) -> None:
        """Makes this the table's damage roll."""
        self._become(replace(self, damage=damage))

    def add_spare_damage(self, damage: RolledDamage) -> None:
        """Keeps a further damage roll, among the last five."""
        self._become(replace(self, spare_damage=(*self.spare_damage[-4:], damage)))

    def revise_damage(self, damage: RolledDamage) -> None:
        """Puts this in place of the roll of the same message, as when that gains or loses a follow-up."""
        spares = tuple(damage if one.message == damage.message else one for one in self.spare_damage)
        counts = self.damage is not None and self.damage.message == damage.message
        self._become(replace(self, damage=damage if counts else self.damage, spare_damage=spares))

    def remove_spare_damage(self, damage: RolledDamage) -> None:
        """Lets a spare damage roll go, to be a hit of its own."""
        self._become(replace(self, spare_damage=tuple(one for one in self.spare_damage if one != damage)))

    def use_damage(self, damage: RolledDamage | None) -> None:
        """Makes this roll count in place of any other, and keeps the table's earlier one as a spare."""
        spares = tuple(one for one in (*self.spare_damage, self.damage) if one and one != damage)
        self._become(replace(self, damage=damage, spare_damage=spares, rolls=self.rolls.without("damage")))

    def take_unpaired(self, defense: DefenseRoll | None, damage: RolledDamage | None) -> None:
        """Takes a roll that somebody has placed here, in place of any that it had."""
        if defense:
            self.replace_defenses((defense,))
        else:
            self.use_damage(damage)
        self._retake_unused_snapshots()

    def withdraw_roll(self, message: str) -> None:
        """Lets go of a defense or a damage roll. A spare then counts, but only by the GM's Apply."""
        for damage in self.damage_rolls_made:
            self.revise_damage(damage.without_follow_up(message))
        spares = tuple(one for one in self.spare_damage if one.message != message)
        self._become(replace(self, spare_damage=spares))
        if self.damage and self.damage.message == message:
            last = spares[-1] if spares else None
            self._become(replace(self, damage=last, spare_damage=spares[:-1], needs_apply=bool(last)))
        if any(one.message == message for one in self.defenses):
            self.replace_defenses(tuple(one for one in self.defenses if one.message != message))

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

    def set_location(self, location: str) -> None:
        """Changes where it lands. Until the hit is confirmed that is ordinary play, and no override."""
        self._become(replace(self, location=location, overridden=self.overridden or self.confirmed))

    def adjust(self, name: str, value: str | None) -> None:
        """Changes one thing about the wound. That too is an override only once the hit is confirmed."""
        adjustments = self.adjustments.with_value(name, value)
        self._become(replace(self, adjustments=adjustments, overridden=self.overridden or self.confirmed))

    def set_basic_damage(self, total: int | None) -> None:
        """Puts the GM's figure in place of the damage roll, or with None, goes back to the table's."""
        if total is None:
            for name in [
                name for name in self.rolls.totals if self.damage and name.split(".")[0] == "damage"
            ]:
                self._become(replace(self, rolls=self.rolls.without(name)))
        else:
            rolls = self.rolls.overridden({"damage": total})
            self._become(replace(self, rolls=rolls, overridden=self.overridden or self.confirmed))

    def wound_anyway(self) -> None:
        """Confirms the hit through a defense that succeeded, with the attacker's latest damage roll."""
        if self.spare_damage:
            self.use_damage(self.spare_damage[-1])
        self._become(replace(self, rolls=self.rolls.forced({"defense": "fail"}), overridden=True))
        self.release()
        self.confirm()

    # Its injury

    def confirm(self) -> None:
        """Lets the hit stand, so that its injury is written. One that is in Game Aid stays there."""
        if not self.in_game_aid:
            self._become(replace(self, injury=InjuryState.CONFIRMED))

    def apply(self) -> None:
        """Takes the GM's Apply: releases it, and confirms it unless it is a stopped blow that hurt nobody."""
        self._become(replace(self, damage_coming=False))
        self.release()
        if self.injury_pending or not self.defended:
            self.confirm()
        else:
            # An override may yet bring an injury, and that must wait for a click of its own.
            self._unconfirm()

    def take_drop(self) -> None:
        """Confirms the hit because its damage was dropped on the victim, with its figure on the card."""
        self.release()
        self.confirm()

    def wait_for_apply(self) -> None:
        """Has its injury shown before it is written. One that was undone stands again, unapplied."""
        if self.undone:
            self._unconfirm()
            self._become(replace(self, undone=False, snapshots=None, moved=False))
        self._become(replace(self, needs_apply=True))

    def hand_to_game_aid(self) -> None:
        """Leaves the injury to Game Aid's dialog. Any that Sunder wrote is taken back, even if it is held."""
        self._become(replace(self, injury=InjuryState.IN_GAME_AID, held=None if self.results else self.held))

    def _unconfirm(self) -> None:
        if self.confirmed:
            self._become(replace(self, injury=InjuryState.NONE))

    # Holding, hiding and moving

    def hold(self, reason: HoldReason) -> None:
        """Stops it from writing until the GM applies it. What it has written stands."""
        self._become(replace(self, held=reason if self.held in (None, "lone") else self.held))

    def hold_for_new_health(self) -> None:
        """Holds it since an earlier wound has changed, and has it count from the HP that it now finds."""
        self.hold("changed")
        self._become(replace(self, health=(None, None)))

    def give_up_asking(self) -> None:
        """Leaves it to the GM, since the question about it was never answered."""
        if self.held == "asking":
            self._become(replace(self, held="unanswered"))

    def release(self) -> None:
        """Ends a hold. The sheets may have changed meanwhile, so it reads them again."""
        if self.held:
            self._become(replace(self, held=None, snapshots=None))

    def conceal(self, *, blind: bool = False) -> None:
        """Keeps it from the players, unless the GM has revealed it. If `blind`, that includes its own."""
        self._become(replace(self, secret=True, rolled_blind=self.rolled_blind or blind))

    def note_unseen(self, token: str) -> None:
        """Conceals it because one of its tokens is hidden."""
        self._become(replace(self, secret=True, unseen=tuple(dict.fromkeys((*self.unseen, token)))))

    def note_told(self, users: tuple[str, ...]) -> None:
        """Records who has a card of his own."""
        self._become(replace(self, told=users))

    def reveal(self) -> None:
        """Shows it to the players from now on. One that was blind finds the sheets as they are by now."""
        if self.blind:
            self._retake_unused_snapshots()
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
                health=found.health,
                since=since,
                names=found.names,
                items=(*found.items[0], *found.items[1]),
                # Its rolls still call items by the ids that they had then.
                item_names=(
                    {**self.item_names[0], **found.items[0]},
                    {**self.item_names[1], **found.items[1]},
                ),
                rolls=found.rolls,
                damage_due=found.damage_due,
            )
        )
        self.note_killed(found.killed)
        if found.injury == "automatic":
            self.confirm()
        self._note_injury(due=found.injury == "due")
        if found.auto_move and not (self.injury_pending or self.in_game_aid or self.walked_on):
            self.push()

    def note_no_result(self) -> None:
        """Records that there is nothing to resolve until a defense or damage is rolled."""
        self._note_injury(due=False)
        self.note_killed(())
        self._become(replace(self, rolls=self.rolls.with_waiting(()), snapshots=None, damage_due=False))

    def retake_snapshots(self) -> None:
        """Has it read the fighters afresh when it is next resolved."""
        if self.snapshots:
            self._become(replace(self, snapshots=None))

    def _retake_unused_snapshots(self) -> None:
        if not self.results:
            self.retake_snapshots()

    def _note_injury(self, *, due: bool) -> None:
        if due and self.injury is InjuryState.NONE:
            self._become(replace(self, injury=InjuryState.PENDING))
        elif self.injury_pending and not due:
            self._become(replace(self, injury=InjuryState.NONE))
