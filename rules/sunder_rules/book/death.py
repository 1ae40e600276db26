"""Rolls against death (B419), and mortal wounds (B423)."""

from typing import Literal

from sunder_rules.book import knockdown
from sunder_rules.model.exchange import Fighter, Side
from sunder_rules.model.health import death_rolls, is_past_saving
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import Note, Resolver

DEATH_ROLL = RollSpec(
    "death",
    own_roll=True,
    based_on="HT",
    after_injury=True,
    forced_by={"survives": "pass", "dies": "fail"},
    victims=True,
)

_Fate = Literal["lives", "collapses", "mortal_wound", "dies"]
_RESULT: dict[_Fate, Note] = {
    "lives": Note("death.lives", "B419"),
    "collapses": Note("death.collapses", "B58"),
    "mortal_wound": Note("death.mortal_wound", "B423"),
    "dies": Note("death.dies", "B419"),
}
_PAST_SAVING = Note("death.past_saving", "B419")
_UNNATURAL = Note("death.unnatural", "B137")

_WORST_MORTAL_WOUND = 2
"""A roll that fails by more than this kills outright."""


def is_certain(resolver: Resolver, victim: Fighter, hp: int) -> bool:
    """Say whether a fall to this HP kills with no roll, so that no other roll can matter."""
    return resolver.rules.death_checks and (
        is_past_saving(victim, hp)
        or (victim.unnatural and death_rolls(victim, victim.current_hp or 0, hp) > 0)
    )


def face(resolver: Resolver, side: Side, hp: int, gone: tuple[HeldItem, ...]) -> None:
    """Make the rolls that a fall to this HP calls for, one for each new multiple of -HP."""
    victim = resolver.fighter(side)
    count = death_rolls(victim, victim.current_hp or 0, hp)
    if count:
        resolver.put(side, death_rolls=count)
    if is_certain(resolver, victim, hp):
        resolver.note(_UNNATURAL if count else _PAST_SAVING, side, hp=hp)
        _die(resolver, side, gone)
    elif count and resolver.rules.death_checks:
        _roll(resolver, side, count, gone, mortal=victim.mortally_wounded)


def linger(resolver: Resolver) -> None:
    """Make the roll that a mortally wounded fighter makes every half hour."""
    _roll(resolver, "defender", 1, (), mortal=True)


def _roll(resolver: Resolver, side: Side, count: int, gone: tuple[HeldItem, ...], *, mortal: bool) -> None:
    victim = resolver.fighter(side)
    bonus = victim.hard_to_kill

    def fate_of(check: Check) -> _Fate:
        if check.passed:
            return "collapses" if check.margin < bonus and not check.critical else "lives"
        return "mortal_wound" if check.margin >= -_WORST_MORTAL_WOUND else "dies"

    for occurrence in range(count):
        fate = resolver.test(
            DEATH_ROLL,
            side,
            victim.ht + bonus,
            fate_of,
            occurrence=occurrence,
            outright=bonus,
            badly=_WORST_MORTAL_WOUND + 1,
        )
        fate = "dies" if mortal and fate == "mortal_wound" else fate
        resolver.note(_RESULT[fate], side, DEATH_ROLL, ht=victim.ht, modifier=bonus)
        if fate == "dies":
            _die(resolver, side, gone)
            return
        if fate == "mortal_wound":
            mortal = True
            resolver.put(side, mortal_wound=True)
        if fate != "lives":
            knockdown.pass_out(resolver, side, gone)


def _die(resolver: Resolver, side: Side, gone: tuple[HeldItem, ...]) -> None:
    resolver.put(side, dead=True, mortal_wound=False, consciousness=None, prone=True)
    knockdown.let_go(resolver, side, gone)
