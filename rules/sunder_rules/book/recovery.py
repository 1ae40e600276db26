"""The rolls of a turn: to stay conscious at its start (B419), and to recover from stun at its end (B420)."""

from sunder_rules.book import knockdown
from sunder_rules.model.health import consciousness_target
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.resolver import Note, Resolver, passed

CONSCIOUSNESS_ROLL = RollSpec(
    "consciousness", own_roll=True, based_on="HT", forced_by={"stands": "pass", "falls": "fail"}
)
_STUN_ROLL = RollSpec("stun", own_roll=True, based_on="HT", forced_by={"recovers": "pass"})
_MENTAL_STUN_ROLL = RollSpec("mental_stun", own_roll=True, based_on="IQ", forced_by={"recovers": "pass"})

_AWAKE = Note("consciousness.stays", "B419")
_PASSES_OUT = Note("consciousness.lost", "B419")
_RECOVERS = Note("stun.ends", "B420")
_STUNNED = Note("stun.lasts", "B420")

_COMBAT_REFLEXES = 6


def stay_conscious(resolver: Resolver) -> None:
    """Roll for the defender to stay conscious, if he is at 0 HP or less."""
    fighter = resolver.defender
    target = None if fighter.current_hp is None else consciousness_target(fighter, fighter.current_hp)
    if target is None:
        return
    awake = resolver.test(CONSCIOUSNESS_ROLL, "defender", target, passed)
    note = _AWAKE if awake else _PASSES_OUT
    resolver.note(note, "defender", CONSCIOUSNESS_ROLL, ht=fighter.ht, modifier=target - fighter.ht)
    if not awake:
        knockdown.pass_out(resolver, "defender")


def end_stun(resolver: Resolver) -> None:
    """Roll HT for the defender to recover from physical stun."""
    _recover(resolver, _STUN_ROLL, resolver.defender.ht)


def end_mental_stun(resolver: Resolver, iq: int, *, combat_reflexes: bool) -> None:
    """Roll IQ for the defender to recover from mental stun."""
    _recover(resolver, _MENTAL_STUN_ROLL, iq + (_COMBAT_REFLEXES if combat_reflexes else 0))


def _recover(resolver: Resolver, roll: RollSpec, target: int) -> None:
    recovered = resolver.test(roll, "defender", target, passed)
    resolver.note(_RECOVERS if recovered else _STUNNED, "defender", roll)
    if recovered:
        resolver.put("defender", recovered=True)
