"""Mistakes that leave no trace: the chat is just what ordinary play with another meaning would leave."""

from collections import Counter

from scripts.simulator.cast import Combatant
from scripts.simulator.habits import NoTrace
from scripts.simulator.meant import MeantBlow
from scripts.simulator.room import Room
from sunder_bridge.sheets import Use
from sunder_rules import Damage


class Traces:
    """Knows which rolls an onlooker would now expect, and counts the exceptions."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._recent: list[MeantBlow] = []
        """The blows that an onlooker would take to be still in play."""
        self._turn = ""
        self._counted: set[tuple[MeantBlow, str]] = set()
        self.excused: Counter[NoTrace] = Counter()

    def attacked(self, blow: MeantBlow) -> None:
        """Notes an attack roll. Two fighters may be rolling at once, but not three, nor across turns."""
        if self._room.turn != self._turn:
            self._turn, self._recent = self._room.turn, []
        self._recent.append(blow)
        while len({each.attacker for each in self._recent}) > 2:
            del self._recent[0]

    def take_at_its_word(self, blow: MeantBlow, target: Combatant | None) -> None:
        """Makes a stale target the true one, if the blow is about to be complete and nothing contradicts it.

        That takes a hit which allows him no defense, no defense by the intended foe, and damage that is
        rolled while `target`, the same foe or nobody, is targeted.
        """
        named = blow.targeted
        if not (named and named is not blow.defender and blow.attack and blow.hit):
            return
        if blow.beyond_defense and not blow.defense and target in (named, None):
            blow.defender, blow.feint, blow.undefended = named, None, True
            self._room.judge.open(blow)
            self.excused["wrong_target"] += 1

    def passes_for_a_second_attack(self, blow: MeantBlow) -> bool:
        """Tells whether a slip would be taken for the further attack that the fighter is seen to have."""
        self.excused["lookalike"] += blow.second_follows
        return blow.second_follows

    def defense_passes_for_another(self, by: Combatant, meant: MeantBlow | None) -> bool:
        """Tells whether a defense from the sheet would be just the roll that another blow waits for."""
        due = [b for b in self._recent if (b.targeted or b.defender) is by and self._awaits_defense(b)]
        if meant and meant.targeted in (by, None) and self._awaits_defense(meant):
            # Two attackers are two readings. One attacker's blows are met in their order.
            due = [b for b in due if b.attacker is meant.attacker and self._is_before(b, meant)]
        return self._passes(meant, "defense", due)

    def damage_passes(
        self,
        by: Combatant,
        use: Use | None,
        meant: MeantBlow | None,
        *,
        typed: bool = False,
        damage: Damage | None = None,
    ) -> bool:
        """Tells whether damage from the sheet would be just the roll that another blow waits for."""
        early = meant is not None and meant.attack is None
        rolled, target = damage or (use and use.mode.damage), self._room.targets.get(by.user.id)
        due = [
            blow
            for blow in self._recent
            if blow.attacker is by
            and blow is not meant
            and blow.use
            and self._awaits_damage(blow, early=early)
            if blow.use is use or (typed and blow.use.mode.damage == rolled)
            if target in (None, blow.targeted, blow.defender) or blow.targeted is None
        ]
        if meant and meant.attack and not meant.stopped and target in (None, meant.targeted, meant.defender):
            due = [blow for blow in due if blow.targeted is meant.targeted and self._is_before(blow, meant)]
        return self._passes(meant, "damage", due)

    def _passes(self, meant: MeantBlow | None, part: str, due: list[MeantBlow]) -> bool:
        if due and (meant is None or (meant, part) not in self._counted):
            self.excused["lookalike"] += 1
            self._counted |= {(meant, part)} if meant else set()
        return bool(due)

    def _is_before(self, blow: MeantBlow, other: MeantBlow) -> bool:
        return other not in self._recent or self._recent.index(blow) < self._recent.index(other)

    def _awaits_defense(self, blow: MeantBlow) -> bool:
        if not _looks_like_a_hit(blow) or not blow.attack or blow.attack.check.critical or blow.declined:
            return False
        twice = blow.defender.maneuver == "aod_double" and not (blow.stopped or blow.first_defense)
        return not (blow.damage and self._room.judge.accounts[blow].written) and (not blow.defense or twice)

    def _awaits_damage(self, blow: MeantBlow, *, early: bool) -> bool:
        # Damage just after a stopped blow looks like that blow's, and not like that of an attack yet to come.
        wanted = early or not blow.stopped or self._room.asks_for_damage(blow)
        return _looks_like_a_hit(blow) and wanted and not blow.damage


def _looks_like_a_hit(blow: MeantBlow) -> bool:
    marked = blow.is_feint and blow.attacker.maneuver in ("feint", "aoa_feint")
    return blow.attack is not None and (blow.attack.check.passed or blow.forced) and not marked
