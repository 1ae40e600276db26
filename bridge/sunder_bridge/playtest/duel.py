"""One duel, fought through the real engine."""

from random import Random
from typing import NamedTuple

from sunder_bridge.playtest.duelist import Duelist, Plan
from sunder_rules import Exchange, RandomDice, Rules, check, resolve
from sunder_rules.book.injury import consciousness_target, death_rolls, stun_recovery_target

MOST_SECONDS = 120
TACTICS = (
    "The faster fighter starts. Each turn is one plain attack on the torso, with the best melee weapon.",
    "Each defends with the best of dodge, block and parry, and never retreats. Bare hands do not parry.",
    "Standing up takes two turns, picking a weapon up two or three, and readying or drawing one a turn.",
    "A broken weapon is used for what is left of it. A useless one gives way to the next best, or to fists.",
    "Shock, stunning and low HP count. Distance, fatigue, the critical tables and magic do not.",
    "A fighter loses on passing out, on dying, or when an arm is crippled that has no shield on it.",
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
                    return self._result(1 if one.out else 0, second)
        return self._result(None, MOST_SECONDS)

    def _result(self, winner: int | None, seconds: int) -> DuelResult:
        one, other = self._sides
        return DuelResult(winner, seconds, (one.firsts, other.firsts), self._injury, self._blunt)

    def _passes(self, target: int) -> bool:
        random = self._random
        return check(3 + int(random() * 6) + int(random() * 6) + int(random() * 6), target).passed

    def _turn(self, actor: Duelist, foe: Duelist, second: int) -> None:
        actor.just_attacked = False
        target = consciousness_target(actor.fighter, actor.hp)
        if target is not None and not self._passes(target):
            actor.out = True
        elif actor.stunned:
            actor.stunned = not self._passes(stun_recovery_target(actor.fighter))
        elif not actor.recover():
            self._strike(actor, foe, second)
        actor.shock = 0

    def _strike(self, actor: Duelist, foe: Duelist, second: int) -> None:
        attack, before = actor.attack(), foe.hp
        defense = foe.defense(actor.fighter, attack, self._rules)
        exchange = Exchange(actor.fighter, foe.as_target(attack.damage.type), attack, defense)
        outcome = resolve(exchange, self._rules, self._dice)
        actor.suffer(outcome.attacker, second)
        foe.suffer(outcome.defender, second)
        if injury := outcome.defender.injury:
            self._injury += injury
            if outcome.defender.blunt:
                self._blunt += injury
            rolls = death_rolls(foe.fighter, before, foe.hp)
            foe.out |= rolls is None or not all(self._passes(foe.fighter.ht) for _ in range(rolls))
