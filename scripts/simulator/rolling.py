"""The three steps of a blow, each with the slips that people make in it."""

import re
from random import Random

from scripts.simulator.acts import Act
from scripts.simulator.answers import Answers
from scripts.simulator.cast import Combatant
from scripts.simulator.habits import Habits, Slips
from scripts.simulator.hands import Click, Hands, WayToDefend, otf_of
from scripts.simulator.judge import Cause
from scripts.simulator.marks import Marks
from scripts.simulator.meant import MeantBlow, Roll
from scripts.simulator.room import Room
from scripts.simulator.traces import Traces
from sunder_bridge.sheets import Use
from sunder_rules import Damage

_DECLARATIONS = {"beat": "beat", "sunder": "strike", "disarm": "disarm"}


class Rolling:
    """Rolls attacks, defenses and damage, and notes on each blow which of them count."""

    def __init__(
        self, room: Room, random: Random, habits: Habits, slips: Slips, hands: Hands, answers: Answers
    ) -> None:
        self._room, self._random, self._habits, self._slip = room, random, habits, slips
        self._hands, self._answers = hands, answers
        self.traces = Traces(room)

    def declare(self, blow: MeantBlow) -> int:
        """Declares a blow's aim, and gives the modifier that the player is then shown."""
        room, by = self._room, blow.attacker
        room.targets[by.user.id] = blow.defender
        text = _DECLARATIONS[blow.aim]
        room.command(Act("command", f"{by.name} declares {text}", token=by.uuid, text=text), by.user, Cause())
        owed = Marks.of(by.token).owed("attack", blow.use and blow.use.mode.label)
        return sum(modifier["value"] for modifier in owed)

    def attack(self, blow: MeantBlow) -> None:
        """Targets, declares and rolls to hit."""
        room, hands, by, use = self._room, self._hands, blow.attacker, blow.use
        assert use
        if not room.linked:
            blow.aim = "strike"
        declared = self.declare(blow) if blow.aim != "strike" else 0
        blow.attack = roll = hands.attack(blow, use, declared)
        blow.undefended = blow.defender.helpless or roll.critical_hit
        self._false_start(blow, declared)
        self._aim(blow)
        room.judge.open(blow)
        self.traces.attacked(blow)
        if by.lucky and not roll.check.passed and self._slip("luck_on_attack"):
            blow.targeted = room.targets[by.user.id] = blow.defender
            hands.show(roll, f"{blow}, before Luck")
            self._luck(blow, roll, [hands.attack(blow, use, declared) for _ in range(2)])
        else:
            hands.show(roll, str(blow))
            if self._slip("attack_repeated") and not self.traces.passes_for_a_second_attack(blow):
                self._mistake(hands.attack(blow, use, declared), "clicked twice")
        if blow.is_feint and blow.feint and blow.attack.check.passed:
            blow.feint.most = blow.attack.check.margin
        if not (blow.attack.check.passed or blow.attack.check.critical or blow.is_feint):
            self._count_as_a_hit(blow, blow.attack)
        if blow.targeted is not blow.defender and (click := self._offer(blow.attack, "target")):
            blow.targeted = room.targets[by.user.id] = blow.defender
            self._answers.press(click, Cause(answer=True))
        if blow.is_feint and (click := self._offer(blow.attack, "feint")):
            blow.declined = True
            self._answers.press(click, Cause(answer=True))

    def defend(self, blow: MeantBlow) -> bool:
        """Rolls the defense, if one is called for. False if it has to wait for another blow's."""
        if not blow.attack or not blow.hit or blow.defense or (blow.undefended and not blow.defense_to_come):
            return True
        room, hands, by = self._room, self._hands, blow.defender
        if blow.targeted is by and self._slip("no_defense"):
            return self._no_defense(blow)
        guards = self._guards(blow)
        guard = self._random.choice(guards)
        click = self._button(blow, "defense", by, otf_of(*guard))
        if not click and self.traces.defense_passes_for_another(by, blow):
            return False
        if self._habits.tidy or self._random.random() < 0.3:
            # The GM's target is often still the one from his last attack.
            room.targets[by.user.id] = blow.attacker if self._random.random() < 0.5 else None
        modifiers = {"Retreat": 3 if guard.kind == "dodge" else 1} if self._random.random() < 0.2 else {}
        roll = hands.defense(by, guard, blow, modifiers)
        others = [other for other in guards if other.kind != guard.kind]
        if blow.doubly_defended and others and not roll.check.passed:
            self._defend_twice(blow, roll, click, self._random.choice(others))
            return True
        self._count(blow, roll)
        hands.show(roll, f"against {blow}", click=click)
        self._defend_again(blow, guard, modifiers)
        return True

    def damage(self, blow: MeantBlow, *, early: bool = False) -> bool:
        """Rolls the damage, if it is wanted. False if it has to wait for another blow's."""
        room, hands, by, use = self._room, self._hands, blow.attacker, blow.use
        assert use
        if blow.damage or blow.is_feint or (blow.attack and not blow.hit) or blow.aim in ("beat", "disarm"):
            return True
        if not (early or blow.landed or blow.stopped):
            return False
        asked = blow.is_spell and room.asks_for_damage(blow)
        if blow.stopped and not (asked or self._slip("damage_for_a_stopped_blow")):
            return True
        unnoticed = blow.targeted not in (None, blow.defender) and self._slip("stale_target_unnoticed")
        elsewhere = room.targets.get(by.user.id) is not blow.defender
        if elsewhere and not (unnoticed or self._slip("damage_untargeted")):
            room.targets[by.user.id] = blow.defender
        other = self._other_row(by, use)
        if other and self._slip("wrong_damage_row") and not self.traces.damage_passes(by, other, None):
            self._mistake(hands.damage(by, _damage_of(other), other, blow), "the wrong row")
        elif other and blow.landed and not blow.second_follows and self._slip("other_damage_row"):
            use = other
        row = None if blow.spell_dice > 1 or self._slip("typed_damage") else use
        damage = _damage_of(use)._replace(dice=blow.spell_dice) if blow.is_spell else _damage_of(use)
        click = self._button(blow, "damage", by, otf_of("damage", row)) if row else None
        linked = blow.attack and blow.attack.has_link and row is blow.use
        link = blow.attack if linked and not click and self._by_button() else None
        if not (click or link) and self.traces.damage_passes(by, use, blow, typed=row is None):
            return False
        self.traces.take_at_its_word(blow, room.targets.get(by.user.id))
        if room.asks_for_damage(blow) or (blow.defense and room.shown("question", blow.defense.message)):
            blow.sunder_may_roll = False
        roll = hands.damage(by, damage, row, blow)
        self._count(blow, roll)
        hands.show(roll, f"for {blow}", click=click, link=link)
        if by.lucky and blow.landed and self._slip("luck_on_damage"):
            if not self.traces.damage_passes(by, use, None, typed=row is None):
                self._luck(blow, roll, [hands.damage(by, damage, row, blow) for _ in range(2)])
        elif self._slip("damage_repeated") and not self.traces.damage_passes(
            by, use, None, typed=row is None
        ):
            self._mistake(hands.damage(by, damage, row, blow), "clicked twice", link=link)
        return True

    def stray_defense(self, by: Combatant) -> None:
        """Rolls a Dodge that has nothing to do with any attack."""
        if not self.traces.defense_passes_for_another(by, None):
            self._hands.show(self._hands.defense(by, WayToDefend("dodge"), None, {}), "for something else")

    def stray_damage(self, by: Combatant, victim: Combatant | None) -> MeantBlow | None:
        """Rolls damage for no attack: at a door, or for a rock that falls on the victim."""
        use = None if victim else self._random.choice(by.attacks)
        damage = _damage_of(use) if use else Damage(2, 0, type="cr")
        if self.traces.damage_passes(by, use, None, typed=use is None, damage=damage):
            return None
        blow = MeantBlow(by, victim, None, undefended=True) if victim else None
        roll = self._hands.damage(by, damage, use, None)
        self._hands.show(roll, f"a rock falls on {victim.name}" if victim else "for something else")
        if blow:
            blow.damage = roll
            self._room.judge.open(blow)
        return blow

    def _by_button(self) -> bool:
        return self._random.random() < self._habits.buttons

    def _button(self, blow: MeantBlow, kind: str, by: Combatant, otf: str) -> Click | None:
        if blow.attack and self._by_button():
            for prompt in self._room.shown(kind, blow.attack.message):
                for button in prompt.buttons:
                    if button.otf == otf and button.token == by.uuid:
                        return Click(prompt, button)
        return None

    def _offer(self, roll: Roll, command: str) -> Click | None:
        """The button under a roll that runs this command on its exchange, if the roller sees it."""
        for prompt in (*self._room.shown("target", roll.message), *self._room.shown("offer", roll.message)):
            for button in prompt.buttons:
                if re.fullmatch(rf"{command} #\d+", button.command or "") and self._by_button():
                    return Click(prompt, button)
        return None

    def _other_row(self, by: Combatant, use: Use) -> Use | None:
        return next((row for row in by.attacks if row.item is use.item and row is not use), None)

    def _mistake(self, roll: Roll, why: str, link: Roll | None = None) -> None:
        self._hands.show(roll, f"a slip: {why}", link=link)
        if self._slip("mistake_deleted"):
            self._room.delete(roll)

    def _count(self, blow: MeantBlow, roll: Roll, shown_by: Roll | None = None) -> None:
        """Makes a roll the one that counts. `shown_by` is the first sign that another no longer does."""
        if shown_by or (roll.part == "defense" and blow.undefended):
            blow.earlier.append((blow.facts, shown_by or roll))
        if roll.part == "attack":
            blow.attack, blow.undefended = roll, blow.defender.helpless or roll.critical_hit
        elif roll.part == "defense":
            blow.defense, blow.undefended = roll, False
        else:
            blow.damage = roll

    def _false_start(self, blow: MeantBlow, declared: int) -> None:
        """An attack from the wrong row or at the wrong foe, which the attacker notices at once."""
        room, by = self._room, blow.attacker
        assert blow.use
        other = self._other_row(by, blow.use)
        foes = [f for f in room.cast if f.user.gm != by.user.gm and f is not blow.defender]
        if other and self._slip("wrong_attack_row"):
            target, use, why = blow.defender, other, "the wrong row"
        elif foes and self._slip("wrong_target_rerolled"):
            target, use, why = self._random.choice(foes), blow.use, "the wrong target"
        else:
            return
        if not self.traces.passes_for_a_second_attack(blow):
            room.targets[by.user.id] = target
            self._mistake(self._hands.attack(blow, use, declared), why)
        room.targets[by.user.id] = blow.defender

    def _aim(self, blow: MeantBlow) -> None:
        targets, user = self._room.targets, blow.attacker.user
        old = targets.get(user.id)
        other_foe = old and old is not blow.defender and old.user.gm != user.gm
        if blow.aim == "strike" and self._slip("no_target"):
            targets[user.id] = None
        elif not (other_foe and not blow.is_feint and self._slip("stale_target")):
            targets[user.id] = blow.defender
        blow.targeted = named = targets[user.id]
        blow.beyond_defense = bool(named and blow.attack and (named.helpless or blow.attack.critical_hit))
        if blow.damage:
            self.traces.take_at_its_word(blow, blow.damage.target)

    def _count_as_a_hit(self, blow: MeantBlow, miss: Roll) -> None:
        offers = (
            Click(p, b)
            for p in self._room.shown("offer", miss.message)
            for b in p.buttons
            if (b.command or "").startswith("force")
        )
        click = next(offers, None)
        if click and blow.targeted is blow.defender and self._slip("miss_counted_as_hit"):
            blow.forced = True
            self._answers.press(click, Cause(answer=True))

    def _luck(self, blow: MeantBlow, first: Roll, more: list[Roll]) -> None:
        """Rolls twice more, by the button or from the sheet, and keeps the best."""
        first.by.lucky = False
        rolls = [first, *more]
        best = (max if first.part == "damage" else min)(rolls, key=lambda roll: roll.dice.total)
        for roll in rolls:
            roll.luck = True
        self._count(blow, best, shown_by=more[0])
        offers = (
            Click(p, b) for p in self._room.shown("offer", first.message) for b in p.buttons if b.rerolls
        )
        click = next(offers, None) if self._by_button() else None
        for roll in more:
            self._hands.show(roll, f"Luck, keeping {best.dice.total}", click=click)

    def _guards(self, blow: MeantBlow) -> list[WayToDefend]:
        by = blow.defender
        assert blow.use
        guards = [WayToDefend("dodge")]
        if not blow.use.mode.ranged:
            weapons = [by.weapon] * 2 + list(by.sheet.weapons) * (blow.aim == "strike")
            guards += [WayToDefend("parry", Use(item, item.modes[0])) for item in weapons if by.can_use(item)]
        if blow.aim == "strike":
            shields = [item for item in by.sheet.shields if by.can_use(item)]
            return guards + [WayToDefend("block", Use(item, item.modes[0])) for item in shields]
        if self._slip("bare_handed_parry"):
            return [
                WayToDefend("parry", next(u for u in by.attacks if u.item.role == "natural" and u.mode.parry))
            ]
        return guards

    def _no_defense(self, blow: MeantBlow) -> bool:
        assert blow.attack
        blow.undefended = True
        for prompt in self._room.shown("defense", blow.attack.message):
            button = next((button for button in prompt.buttons if button.command), None)
            if button and prompt.token == blow.defender.uuid and self._by_button():
                self._answers.press(Click(prompt, button), Cause(answer=True))
                blow.declined = True
        return True

    def _defend_twice(self, blow: MeantBlow, first: Roll, click: Click | None, guard: WayToDefend) -> None:
        by = blow.defender
        second = self._hands.defense(by, guard, blow, {})
        blow.first_defense = first
        # Without the maneuver on his token, nothing shows that the first is not the last.
        if by.maneuver != "aod_double":
            self._count(blow, first)
        self._hands.show(first, f"the first defense against {blow}", click=click)
        click = self._button(blow, "defense", by, otf_of(*guard))
        if by.maneuver == "aod_double":
            self._count(blow, second)
        elif not click and self.traces.defense_passes_for_another(by, None):
            return
        else:
            self._count(blow, second, shown_by=second)
        self._hands.show(second, f"the second defense against {blow}", click=click)

    def _defend_again(self, blow: MeantBlow, guard: WayToDefend, modifiers: dict[str, int]) -> None:
        by, hands, first = blow.defender, self._hands, blow.defense
        assert first
        failed = not first.check.passed
        luck = by.lucky and failed and self._slip("luck_on_defense")
        forgot = not luck and failed and not modifiers and self._slip("defense_rerolled")
        again = not (luck or forgot)
        clicks = again and (19 if self._slip("defense_clicked_20_times") else self._slip("defense_repeated"))
        if not (luck or forgot or clicks) or self.traces.defense_passes_for_another(by, None):
            return
        if luck:
            self._luck(blow, first, [hands.defense(by, guard, blow, modifiers) for _ in range(2)])
        elif forgot:
            better = hands.defense(by, guard, blow, {"Retreat": 3 if guard.kind == "dodge" else 1})
            self._count(blow, better, shown_by=better)
            hands.show(better, f"against {blow}, with the retreat that he forgot")
        else:
            for _ in range(clicks - 1):
                hands.show(hands.defense(by, guard, blow, modifiers), "a slip: clicked again")
            self._mistake(hands.defense(by, guard, blow, modifiers), "clicked again")


def _damage_of(use: Use) -> Damage:
    assert use.mode.damage
    return use.mode.damage
