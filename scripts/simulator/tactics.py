"""What a fighter sets out to do in his turn."""

from random import Random
from typing import NamedTuple

from scripts.simulator.cast import SPELL, Combatant
from scripts.simulator.habits import Habits, Slips
from scripts.simulator.meant import Feint, MeantBlow
from sunder_bridge.sheets import Use
from sunder_rules import AttackKind, Location

_PLANS = {
    "attack": 60,
    "rapid_strike": 5,
    "dual": 3,
    "aoa_double": 6,
    "aoa_determined": 4,
    "feint": 4,
    "aoa_feint": 3,
    "at_weapon": 8,
    "aod_double": 7,
}
_PLACES: dict[Location, int] = {"neck": -5, "vitals": -3, "arm": -2, "leg": -2, "face": -5}
_AIMS: tuple[AttackKind, ...] = ("beat", "beat", "sunder", "disarm")


class TurnPlan(NamedTuple):
    """A fighter's turn."""

    fighter: Combatant
    maneuver: str
    """As it is marked on his token, in combat."""
    blows: list[MeantBlow]


class Tactics:
    """Chooses maneuvers, weapons and foes."""

    def __init__(self, random: Random, habits: Habits, slips: Slips) -> None:
        self._random, self._habits, self._slip = random, habits, slips
        self._feints: dict[Combatant, Feint] = {}
        self._foes: dict[Combatant, Combatant] = {}
        self.defending: set[Combatant] = set()
        """Those on All-Out Defense (Double)."""

    def plan(self, fighter: Combatant, foes: list[Combatant]) -> TurnPlan:
        """Plans one turn."""
        random, combat = self._random, self._habits.in_combat
        [plan] = random.choices(list(_PLANS), list(_PLANS.values()))
        needs_a_mark = plan in ("aoa_double", "feint", "aoa_feint", "aod_double")
        unmarked = (needs_a_mark or plan == "rapid_strike") and self._slip("unmarked")
        if plan.startswith(("aoa", "aod", "feint")) and not combat and not unmarked:
            plan = "attack"
        feint = self._feints.pop(fighter, None)
        self.defending.discard(fighter)
        if self._foes.get(fighter) not in foes or random.random() < (0.15 if feint else 0.4):
            self._foes[fighter] = random.choice(foes)
        blows = self._blows(fighter, plan, foes, unmarked=unmarked)
        for blow in blows:
            if blow.is_feint:
                blow.feint = Feint(blow.defender)
                if plan == "feint":
                    self._feints[fighter] = blow.feint
                else:
                    feint = blow.feint
            elif feint and feint.foe is blow.defender:
                blow.feint = feint
        if plan == "aod_double":
            self.defending.add(fighter)
        marked = plan.startswith(("aoa", "aod", "feint")) and not unmarked
        return TurnPlan(fighter, plan if marked else "attack", blows)

    def _blows(
        self, fighter: Combatant, plan: str, foes: list[Combatant], *, unmarked: bool
    ) -> list[MeantBlow]:
        random, foe = self._random, self._foes[fighter]
        rows = [use for use in fighter.attacks if fighter.can_use(use.item)]
        melee = [use for use in rows if not use.mode.ranged]
        armed = [use for use in melee if use.item.role == "weapon"]
        use = self._row(rows if plan == "attack" else melee)
        extra = "Extra Attack 1" in fighter.traits
        if plan == "aod_double":
            return []
        if plan == "at_weapon" and armed:
            return [MeantBlow(fighter, foe, random.choice(armed), random.choice(_AIMS), second_follows=extra)]
        if plan in ("feint", "aoa_feint"):
            seen = extra or (plan == "aoa_feint" and not unmarked)
            feint = MeantBlow(fighter, foe, use, is_feint=True, second_follows=seen)
            return [feint] if plan == "feint" else [feint, MeantBlow(fighter, foe, use, second_follows=extra)]
        pair = plan in ("rapid_strike", "dual", "aoa_double") or (extra and random.random() < 0.7)
        blows = [MeantBlow(fighter, foe, use, second_follows=extra or (pair and not unmarked))]
        if pair:
            other = [row for row in melee if row.item is not use.item]
            second = (
                self._row(other) if plan == "dual" else use if random.random() < 0.7 else self._row(melee)
            )
            blows.append(
                MeantBlow(
                    fighter, random.choice((foe, *foes)), second, second_follows=blows[0].second_follows
                )
            )
        for blow in blows:
            self._refine(blow, plan, unmarked=unmarked)
        return blows

    def _row(self, rows: list[Use]) -> Use:
        weights = [12 if row.mode.label == SPELL else 6 if row.item.role == "weapon" else 1 for row in rows]
        return self._random.choices(rows, weights)[0]

    def _refine(self, blow: MeantBlow, plan: str, *, unmarked: bool) -> None:
        random = self._random
        if plan == "rapid_strike":
            # At the -3 of a master, so that enough of them hit.
            blow.modifiers["GM's call" if unmarked else "Rapid Strike"] = -3
        elif plan == "dual":
            blow.modifiers["Dual-Weapon Attack"] = -2
        elif plan == "aoa_determined":
            blow.modifiers["All-Out Attack (Determined)"] = 4
        if blow.is_spell:
            blow.spell_dice = random.randint(1, 3)
        elif plan not in ("rapid_strike", "dual") and random.random() < 0.2:
            blow.location = random.choice(list(_PLACES))
            blow.modifiers[f"to hit {blow.location.title()}"] = _PLACES[blow.location]
