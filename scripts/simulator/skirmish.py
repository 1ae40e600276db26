"""One fight at one table: the order in which things are done, and what interrupts it."""

from collections.abc import Callable
from functools import partial
from random import Random

from scripts.simulator.acts import Act
from scripts.simulator.answers import Answers
from scripts.simulator.cast import Combatant, draw_cast
from scripts.simulator.habits import Habits, Slips
from scripts.simulator.hands import Hands
from scripts.simulator.judge import Cause, Judge
from scripts.simulator.links import Sunder
from scripts.simulator.marks import CONDITIONS
from scripts.simulator.meant import MeantBlow
from scripts.simulator.oracle import SWITCHES
from scripts.simulator.rolling import Rolling
from scripts.simulator.room import Room
from scripts.simulator.tactics import Tactics, TurnPlan
from scripts.simulator.tracker import CombatTracker
from sunder_bridge.demo.players import GM
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.sheets.paths import set_at
from sunder_bridge.state.interface import Roller

Step = Callable[[], bool | None]
"""One thing to do. It gives False if it must wait for another."""
OUTAGES = (5, 20, 600)
"""Seconds. The last makes every waiting roll late."""


class Skirmish:
    """A cast, its habits and its link. The same name always gives the same people and the same dice."""

    def __init__(self, name: str, habits: Habits, connect: Callable[[World], Sunder], roller: Roller) -> None:
        self.name, self.habits = name, habits
        self._random = random = Random(name)
        world = World(name, Settings(dice=habits.dice, auto_injury=habits.auto_injury))
        cast = draw_cast(world, random)
        link = connect(world)
        if link.prompts:  # The first release has no such rules, and refuses their switches.
            world.settings = world.settings.model_copy(update={"switches": SWITCHES})
        self.room = room = Room(world, cast, link, Judge(cast, roller, in_combat=habits.in_combat))
        self.slips = self._slip = Slips(random, habits.chances)
        hands = Hands(room, random, bucket=habits.bucket)
        self.answers = Answers(room, hands, roller)
        self.rolling = Rolling(room, random, habits, self._slip, hands, self.answers)
        self._tactics = Tactics(random, habits, self._slip)
        self._tracker = CombatTracker(room, random.sample(cast, len(cast)), running=habits.in_combat)
        self.exchanges = 0

    def play(self, exchanges: int) -> None:
        """Plays whole turns until there have been that many attacks, and then settles what is left."""
        try:
            while self.exchanges < exchanges:
                self._play_turns()
            self._attend(everything=True)
            self._tracker.end()
        finally:
            self.room.sunder.close()

    def _play_turns(self) -> None:
        """Plays one fighter's turn, or two that run into each other."""
        tracker = self._tracker
        plans = [self._plan(tracker.current)]
        steps = self._steps_of(plans[0])
        steps_left = 1
        if self._slip("two_at_once"):
            plans.append(self._plan(tracker.after(tracker.current)))
            more = self._steps_of(plans[1])
            if self._random.random() < 0.5:
                more.insert(0, tracker.forward)
            else:
                steps_left = 2
            steps = steps[:2] + self._shuffled_together(steps[2:], more)
        elif tracker.running:
            steps_left -= self._fumble_the_tracker(steps, plans[0])
        self._interrupt(steps, plans)
        self._run(steps)
        if not self.room.linked:
            self.room.restore_link(self._random.choice(OUTAGES))
        self._attend(everything=not self._slip("apply_put_off"))
        self._tend()
        for _ in range(steps_left):
            tracker.forward()

    def _plan(self, fighter: Combatant) -> TurnPlan:
        return self._tactics.plan(fighter, [f for f in self._tracker.order if f.user.gm != fighter.user.gm])

    def _steps_of(self, plan: TurnPlan) -> list[Step]:
        if plan.blows and plan.blows[0].aim != "strike" and self._tracker.running:
            stale = self._tracker.current is plan.fighter and self._slip("stale_declaration")
            if stale:
                return [partial(self._begin, plan), partial(self._declare_only, plan.blows[0])]
        scripts = [self._steps_of_blow(blow) for blow in plan.blows]
        steps: list[Step] = [partial(self._begin, plan)]
        if len(scripts) == 2 and not plan.blows[0].is_feint and self._random.random() < 0.5:
            return steps + [script[at] for at in range(5) for script in scripts if at < len(script)]
        return steps + [step for script in scripts for step in script]

    def _steps_of_blow(self, blow: MeantBlow) -> list[Step]:
        rolling = self.rolling
        attack, defend = partial(self._attack, blow), partial(self._defend, blow)
        early, drop = partial(rolling.damage, blow, early=True), partial(self._drop, blow)
        steps: list[Step] = [attack, defend, partial(rolling.damage, blow), drop]
        if self._slip("damage_before_attack"):
            steps = [early, attack, defend, drop]
        elif self._slip("damage_before_defense"):
            steps = [attack, early, partial(self._drop_early, blow), defend, drop]
        if self._slip("abandoned"):
            del steps[self._random.randint(1, 2) :]
        return steps

    def _shuffled_together(self, one: list[Step], other: list[Step]) -> list[Step]:
        sides = [one] * len(one) + [other] * len(other)
        self._random.shuffle(sides)
        return [side.pop(0) for side in sides]

    def _insert(self, steps: list[Step], step: Step, least: int = 1) -> int:
        at = self._random.randint(min(least, len(steps)), len(steps))
        steps.insert(at, step)
        return at

    def _fumble_the_tracker(self, steps: list[Step], plan: TurnPlan) -> bool:
        """Tells whether the tracker will have moved on by the end of these steps."""
        tracker = self._tracker
        if self._slip("tracker_early"):
            # A declaration or a feint's mark is in sight, so nobody goes on as if it stood once it has gone.
            plain = all(blow.aim == "strike" and not blow.feint for blow in plan.blows)
            self._insert(steps, tracker.forward, 2 if plain or len(plan.blows) < 2 else len(steps))
            return True
        if self._slip("tracker_and_back"):
            at = self._insert(steps, partial(tracker.forward, by_mistake=True))
            steps.insert(at + 1 + (at > 2 and self._random.random() < 0.3), tracker.back)
        elif self._slip("combatant_removed"):
            busy = {plan.fighter, *(blow.defender for blow in plan.blows)}
            for fighter in tracker.order:
                if fighter not in busy and sum(f.user.gm == fighter.user.gm for f in tracker.order) > 1:
                    self._insert(steps, partial(tracker.remove, fighter), 2)
                    break
        return False

    def _interrupt(self, steps: list[Step], plans: list[TurnPlan]) -> None:
        random, cast = self._random, self.room.cast
        blows = list(self.room.judge.accounts)[-2:] + [b for plan in plans for b in plan.blows]
        if self._slip("stray_defense"):
            by = random.choice([blow.defender for blow in blows] or cast)
            self._insert(steps, partial(self.rolling.stray_defense, by))
        if self._slip("stray_damage"):
            self._insert(
                steps, partial(self._stray_damage, random.choice([b.attacker for b in blows] or cast))
            )
        if self._slip("old_roll_deleted"):
            self._insert(steps, self._delete_an_old_roll)
        if self._slip("server_down"):
            self._insert(steps, self.room.cut_link)

    def _run(self, steps: list[Step]) -> None:
        """Takes the steps in order. One that has to wait is tried again after each of the rest."""
        waiting: list[Step] = []
        for step in steps:
            waiting.append(step)
            while done := next((one for one in waiting if one() is not False), None):
                waiting.remove(done)
                self._attend()

    def _attend(self, *, everything: bool = False) -> None:
        """Looks at what waits. The GM goes through the cards only now and then."""
        if everything or not self._slip("answer_put_off"):
            self.answers.answer_questions()
            self.answers.make_rolls()
        if everything:
            self.answers.apply_wounds()
            self.answers.make_rolls()

    def _begin(self, plan: TurnPlan) -> None:
        if self._tracker.running:
            self.room.set_maneuver(plan.fighter, plan.maneuver)

    def _declare_only(self, blow: MeantBlow) -> None:
        if self.room.linked:
            self.rolling.declare(blow)

    def _attack(self, blow: MeantBlow) -> None:
        self.exchanges += not blow.is_feint
        self.rolling.attack(blow)

    def _defend(self, blow: MeantBlow) -> bool:
        defender = blow.defender
        marked = defender.maneuver == "aod_double"
        blow.doubly_defended = marked or defender in self._tactics.defending
        return self.rolling.defend(blow)

    def _drop(self, blow: MeantBlow) -> bool:
        room, random = self.room, self._random
        if blow.hit and not (blow.landed or blow.stopped) and blow.damage:
            return False
        if not (blow.damage and blow.hit and room.linked and random.random() < self.habits.drops):
            return True
        if blow.stopped and not self._slip("drop_of_a_stopped_blow"):
            return True
        if self._slip("drop_on_wrong_token"):
            others = [fighter for fighter in room.cast if fighter not in (blow.defender, blow.targeted)]
            room.drop(blow.damage, random.choice(others), "a slip: the wrong token")
        for _ in range(1 + self._slip("drop_twice")):
            room.drop(blow.damage, blow.defender, f"for {blow}")
        return True

    def _drop_early(self, blow: MeantBlow) -> None:
        """The GM takes it that no defense is coming. If the drop writes nothing, he waits after all."""
        room = self.room
        waits = blow.hit and blow.damage and not (blow.undefended or blow.defense) and room.linked
        if waits and blow.damage and self.habits.drops and self._slip("drop_before_defense"):
            blow.undefended = True
            room.drop(blow.damage, blow.defender, f"for {blow}, before the defense")
            blow.undefended = room.judge.accounts[blow].written
            blow.defense_to_come = True

    def _stray_damage(self, by: Combatant) -> None:
        room = self.room
        rock = by.user.gm and room.linked and self._random.random() < 0.5
        victim = (
            self._random.choice([fighter for fighter in room.cast if fighter is not by]) if rock else None
        )
        blow = self.rolling.stray_damage(by, victim)
        if blow and blow.damage:
            room.drop(blow.damage, blow.defender, "the rock")

    def _delete_an_old_roll(self) -> None:
        """Somebody tidies the chat. What has been written is meant to stay."""
        written = [blow for blow, account in self.room.judge.accounts.items() if account.written]
        deleted = {act.on for act in self.room.story if act.kind == "delete"}
        for blow in written[-4:-2]:
            rolls = [r for r in (blow.attack, blow.defense, blow.damage) if r and r.message not in deleted]
            if rolls:
                self.room.delete(self._random.choice(rolls))
                return

    def _tend(self) -> None:
        """Keeps everybody fighting: the GM mends what is broken or dropped, and revives the fallen."""
        room = self.room
        for fighter in room.cast:
            actor = fighter.token.actor
            spoiled = any(
                "state" in wear or "hold" in wear or wear.get("lost", 0) >= (item.hp or 0)
                for wear in fighter.token.flags.get("wear", ())
                if (item := fighter.sheet.item(wear["id"]))
            )
            if spoiled:
                act = Act("command", f"GM mends {fighter.name}'s gear", token=fighter.uuid)
                act.text = "forget everything"
                room.command(act, GM, Cause(upkeep=True))
            if actor.statuses & set(CONDITIONS.values()) or actor.data["system"]["HP"]["value"] <= 0:
                act = room.begin(Act("tend", f"GM revives {fighter.name}", token=fighter.uuid))
                actor.statuses -= set(CONDITIONS.values())
                set_at(actor.data, "system.HP.value", fighter.sheet.hp)
                room.judge.accept()
                act.sheets = room.judge.sheets
