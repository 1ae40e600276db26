"""The exact chance of every outcome of an exchange, found by branching the real engine on its dice."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from sunder_rules.model.exchange import SIDES, SLOTS, Exchange
from sunder_rules.model.health import unharmed
from sunder_rules.model.success import check
from sunder_rules.runtime.branching import Branch, Branching, Fact, Watcher, ways_to_roll
from sunder_rules.runtime.dice import Dice, FixedDice
from sunder_rules.runtime.play import untouched
from sunder_rules.runtime.resolver import EXCHANGE
from sunder_rules.sequence.attack import run
from sunder_rules.sequence.defense import DEFENSE_ROLL
from sunder_rules.switches import Rules

Distribution = Mapping[Any, Fraction]
"""The chance of each value that can occur, in the values' order. The chances sum to exactly 1."""

Stakes = Mapping[str, Fraction]
"""What a defender weighs: each field of a Summary, `mean_injury`, and these further chances.

`gear` is that any item of his is damaged, broken or loosened, and each slot's name that its item is.
`beaten`, `stunned` and `dead` are that he is left so, and `felled` that the blow takes him to 0 HP or less.
"""

_EVENT = "event"
_CERTAIN = Fraction(1)
_FATES = {"penalty": "beaten", "stunned": "stunned", "unconscious": "stunned", "dead": "dead"}


class Summary(NamedTuple):
    """The chances that a table asks about. The first three sum to 1; the others may happen together."""

    missed: Fraction
    defended: Fraction
    hit: Fraction
    clean: Fraction
    """Defended, at no cost to the defender or anything that he holds."""
    damaged: Fraction
    """An item of the defender's loses HP."""
    unready: Fraction
    """One is left unready, and none is dropped."""
    dropped: Fraction
    broken: Fraction
    destroyed: Fraction
    knocked_back: Fraction
    injured: Fraction
    attacker_harmed: Fraction
    """The attacking item loses HP, breaks or is destroyed."""


class Odds(NamedTuple):
    """The exact chances of an exchange, field by field and in summary."""

    fields: Mapping[str, Distribution]
    """By the path of each field of an Outcome, such as `result` or `defender.weapon.state`."""
    summary: Summary

    @property
    def injury(self) -> Distribution:
        """The chance of each amount of injury to the defender."""
        return self.fields["defender.injury"]

    @property
    def mean_injury(self) -> Fraction:
        """The injury that the defender can expect."""
        return self.mean("defender.injury")

    def mean(self, path: str) -> Fraction:
        """Find the mean of a field that is always a number."""
        return sum((value * chance for value, chance in self.fields[path].items()), Fraction(0))


def odds(exchange: Exchange, rules: Rules, fixed: Dice | None = None) -> Odds:
    """Find the exact chance of everything that can come of an exchange.

    Every roll that `fixed` answers stays as it says, and every other is branched on.
    Raises MissingFigureError if any branch needs an optional figure that is absent.
    """
    return _odds(*_solved(exchange, rules, fixed, _events))


def _solved(
    exchange: Exchange, rules: Rules, fixed: Dice | None, watcher: Watcher
) -> tuple[Branching, Branch]:
    resolver = Branching(exchange, rules, fixed, watcher)
    (everything,) = resolver.solve(run, (), {}, answers=False)
    return resolver, everything


def _odds(resolver: Branching, everything: Branch) -> Odds:
    throws = everything.ways

    def distribution(path: str, unchanged: object) -> Distribution:
        if path not in everything.facts:
            return {unchanged: _CERTAIN}
        counts = dict(everything.facts[path])
        if rest := throws - sum(counts.values()):
            counts[unchanged] = counts.get(unchanged, 0) + rest
        ordered = sorted(counts, key=lambda value: (value is not None, value))
        return {value: Fraction(counts[value], throws) for value in ordered}

    def chance(owner: str, field: str, value: object = True) -> Fraction:
        return Fraction(everything.facts.get(f"{owner}.{field}", {}).get(value, 0), throws)

    fields = {field: distribution(f"{EXCHANGE}.{field}", None) for field in ("result", "threshold")}
    for side in SIDES:
        unchanged = [(item.path, untouched(item)._asdict()) for item in resolver.items[side].values()]
        body = unharmed(resolver.fighter(side))._asdict()
        for owner, values in [(side, {name: body[name] for name in body if name not in SLOTS}), *unchanged]:
            for field, value in values.items():
                path = f"{owner}.{field}"
                fields[path] = distribution(path, value)
    summary = Summary(
        missed=chance(EXCHANGE, "result", "missed"),
        defended=chance(EXCHANGE, "result", "defended"),
        hit=chance(EXCHANGE, "result", "hit"),
        clean=1 - chance(_EVENT, "not_clean"),
        damaged=chance(_EVENT, "damaged"),
        unready=chance(_EVENT, "loosened") - chance(_EVENT, "dropped"),
        dropped=chance(_EVENT, "dropped"),
        broken=chance(_EVENT, "broken"),
        destroyed=chance(_EVENT, "destroyed"),
        knocked_back=chance(_EVENT, "knocked_back"),
        injured=chance(_EVENT, "injured"),
        attacker_harmed=chance(_EVENT, "attacker_harmed"),
    )
    return Odds(fields, summary)


def stakes(exchange: Exchange, rules: Rules, fixed: Dice | None = None) -> Stakes:
    """Find the chances by which one defense is weighed against another. `fixed` is as for `odds`."""
    resolver, everything = _solved(exchange, rules, fixed, _events_and_stakes)
    found = _odds(resolver, everything)

    def chance(name: str) -> Fraction:
        return Fraction(everything.facts.get(f"{_EVENT}.{name}", {}).get(True, 0), everything.ways)

    had, left = exchange.defender.current_hp, found.fields["defender.hp"]
    felled = (share for hp, share in left.items() if had is not None and hp is not None and hp <= 0 < had)
    return {
        **found.summary._asdict(),
        **{name: chance(name) for name in ("gear", *SLOTS, "beaten", "stunned", "dead")},
        "felled": sum(felled, Fraction(0)),
        "mean_injury": found.mean_injury + found.mean("defender.follow_up_injury"),
    }


def stakes_of_two(first: Exchange, second: Stakes, rules: Rules, fixed: Dice | None = None) -> Stakes:
    """Find the stakes of All-Out Defense (Double), in which `second` follows a failed roll (B366)."""
    weighed = dict.fromkeys(second, Fraction(0))
    for total, ways in ways_to_roll(3):
        passes = check(total, first.defense.score).passed
        found = stakes(first, rules, FixedDice({DEFENSE_ROLL.name: total}, fixed)) if passes else second
        for name, chance in found.items():
            weighed[name] += chance * Fraction(ways, 6**3)
    return weighed


def _events_and_stakes(owner: str, field: str, value: object) -> list[Fact]:
    facts = _events(owner, field, value)
    names: tuple[str, ...] = ()
    if owner.startswith("defender.") and facts:
        names = ("gear", owner.removeprefix("defender."))
    elif owner == "defender" and value and field in _FATES:
        names = (_FATES[field],)
    return [*facts, *(f"{_EVENT}.{name}" for name in names)]


def _events(owner: str, field: str, value: object) -> list[Fact]:
    """The summary asks about several fields at once, so it is counted as the facts are put."""
    names: tuple[str, ...] = ()
    if owner.startswith("attacker."):
        names = ("attacker_harmed",) if field in ("injury", "state") else ()
    elif owner.startswith("defender."):
        if field == "injury":
            names = ("damaged", "not_clean")
        elif field == "state":
            names = (str(value), "not_clean")
        elif field == "hold" and value != "ready":
            names = (str(value), "loosened", "not_clean")
    elif owner == "defender" and field in ("injury", "follow_up_injury", "knockback"):
        names = ("knocked_back" if field == "knockback" else "injured", "not_clean")
    elif (owner == "defender" and field == "prone") or (field == "result" and value != "defended"):
        names = ("not_clean",)
    return [f"{_EVENT}.{name}" for name in names]
