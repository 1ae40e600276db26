"""One duel, fought through the real engine."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from sunder_bridge.playtest.duelist import Duelist, Plan
from sunder_rules import Exchange, RandomDice, Rules, SideOutcome, resolve, resolve_alone
from sunder_rules.book import recovery
from sunder_rules.runtime.resolver import Resolver

MOST_SECONDS = 120
TACTICS = (
    "The faster fighter starts. Each turn is one plain attack on the torso, with the best melee weapon.",
    "Each defends with the best of dodge, block and parry, and never retreats. Bare hands do not parry.",
    "Standing up takes two turns, picking a weapon up two or three, and readying or drawing one a turn.",
    "A broken weapon is used for what is left of it. A useless one gives way to the next best, or to fists.",
    "Shock, stunning and low HP count. Distance, fatigue, the critical tables and magic do not.",
    "With their rolls switched off, stun lasts one turn, and a fighter at 0 HP or less loses.",
    "A fighter loses on passing out, on a failed roll against death, or when a shieldless arm is crippled.",
    f"A duel still going after {MOST_SECONDS} seconds is a draw.",
)


class DuelResult(NamedTuple):
    """How one duel went: who won, how soon, what befell each side, and the injury that both took."""

    winner: int | None
    """0 or 1, in the order given; None for a draw."""
    seconds: int
    firsts: tuple[dict[str, int], dict[str, int]]
    injury: int
    blunt: int


class Duel:
    """Two fighters who trade blows under one set of rules, with one generator for all their dice."""

    def __init__(self, plans: tuple[Plan, Plan], rules: Rules, random: Random) -> None:
        self._sides = (Duelist(plans[0]), Duelist(plans[1]))
        self._rules = rules
        self._random = random.random
        self._dice = RandomDice(random.random)
        self._injury = self._blunt = 0

    def fight(self) -> DuelResult:
        """Play turns until one fighter is out or the time is up."""
        pace = [(side.plan.sheet.basic_speed, side.plan.sheet.dx, self._random()) for side in self._sides]
        one, other = self._sides
        turns = ((one, other), (other, one)) if pace[0] > pace[1] else ((other, one), (one, other))
        for second in range(1, MOST_SECONDS + 1):
            for actor, foe in turns:
                self._turn(actor, foe, second)
                if actor.out or foe.out:
                    return self._result(None if one.out and other.out else int(one.out), second)
        return self._result(None, MOST_SECONDS)

    def _result(self, winner: int | None, seconds: int) -> DuelResult:
        one, other = self._sides
        return DuelResult(winner, seconds, (one.firsts, other.firsts), self._injury, self._blunt)

    def _alone(self, rule: Callable[[Resolver], None], actor: Duelist) -> SideOutcome:
        # What he would drop is of no account, since one who passes out has lost.
        fighter = actor.fighter._replace(current_hp=actor.hp, weapon=None, shield=None)
        return resolve_alone(rule, fighter, self._rules, self._dice).defender

    def _turn(self, actor: Duelist, foe: Duelist, second: int) -> None:
        rules, actor.just_attacked = self._rules, False
        # Even the stunned roll to stay conscious, since they go on defending.
        if actor.hp <= 0 and (
            not rules.consciousness_rolls or self._alone(recovery.stay_conscious, actor).unconscious
        ):
            actor.out = True
        elif actor.stunned:
            actor.stunned = rules.stun_recovery and not self._alone(recovery.end_stun, actor).recovered
        elif not actor.recover():
            self._strike(actor, foe, second)
            return
        actor.shock = 0

    def _strike(self, actor: Duelist, foe: Duelist, second: int) -> None:
        attack, rules = actor.attack(), self._rules
        # The old shock is spent. What this blow costs him is felt on his next turn.
        actor.shock = 0
        striker = actor.as_striker() if attack.limb else actor.fighter
        defense = foe.defense(striker, attack, rules)
        outcome = resolve(
            Exchange(striker, foe.as_target(attack.damage.type), attack, defense), rules, self._dice
        )
        for duelist, fate in ((actor, outcome.attacker), (foe, outcome.defender)):
            duelist.suffer(fate, second)
            self._injury += fate.hp_lost
            self._blunt += fate.injury if fate.blunt else 0
