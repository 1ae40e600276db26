"""Exact odds as `sunder odds` prints them: fractions in JSON, or percentages in a table."""

from collections.abc import Mapping
from fractions import Fraction

from sunder_bridge.scenario.output import Json, natural_weapons
from sunder_bridge.scenario.reading import Scenario
from sunder_bridge.text.catalog import english
from sunder_bridge.text.odds import chance_title, percent
from sunder_rules import (
    PRESETS,
    SIDES,
    Exchange,
    FieldError,
    FixedDice,
    MissingFigureError,
    Rules,
    RulesError,
)
from sunder_rules.odds import Distribution, Odds, Summary
from sunder_rules.odds import odds as exact_odds

_MOST_INJURY_ROWS = 12
_WHEN_POSSIBLE = {
    "Attacker injured": "attacker.injury",
    "Injured by a follow-up": "defender.follow_up_injury",
    "Mortally wounded": "defender.mortal_wound",
    "Killed": "defender.dead",
}
"""The rows that most exchanges have no use for, with the field that each is the chance of."""


def answer(scenario: Scenario, *, as_json: bool, compare: bool) -> Json | list[str]:
    """Work out a scenario's odds under its own rules, or with `compare`, under every preset."""
    exchange, fixed = scenario.subject, FixedDice(scenario.dice)
    if not isinstance(exchange, Exchange):
        raise FieldError("repair", "has no odds; they take an attacker, a defender and an attack")
    if not compare:
        found = exact_odds(exchange, scenario.rules, fixed)
        return odds_json(found, exchange) if as_json else odds_lines({"Chance": found})
    columns: dict[str, Odds | RulesError] = {}
    for name, rules in under_each_preset(scenario.rules).items():
        try:
            columns[name] = exact_odds(exchange, rules, fixed)
        except MissingFigureError as error:
            # One preset may need a figure that the others can do without.
            columns[name] = error
    faults = [column for column in columns.values() if isinstance(column, RulesError)]
    if len(faults) == len(columns):
        raise faults[0]
    if not as_json:
        return odds_lines(columns)
    return {
        name: odds_json(column, exchange) if isinstance(column, Odds) else {"error": str(column)}
        for name, column in columns.items()
    }


def under_each_preset(rules: Rules) -> dict[str, Rules]:
    """Give the presets, each keeping those switches of `rules` on which the presets all agree."""
    shared = [
        name for name in Rules._fields if len({getattr(preset, name) for preset in PRESETS.values()}) == 1
    ]
    kept = {name: getattr(rules, name) for name in shared}
    return {name: preset._replace(**kept) for name, preset in PRESETS.items()}


def odds_json(odds: Odds, exchange: Exchange) -> Json:
    """Write the chance of each value of each field as an exact fraction."""
    fields: dict[str, Distribution] = dict(odds.fields)
    for side in SIDES:
        for slot, item in natural_weapons(getattr(exchange, side)).items():
            fields |= {
                f"{side}.{slot}.{name}": {value: Fraction(1)} for name, value in item._asdict().items()
            }
    for name, chance in odds.summary._asdict().items():
        fields[f"summary.{name}"] = {False: 1 - chance, True: chance}
    return {
        path: {_key(value): str(chance) for value, chance in chances.items() if chance}
        for path, chances in fields.items()
    }


def odds_lines(columns: Mapping[str, Odds | RulesError]) -> list[str]:
    """Lay out a table with a column for each of the odds, and under it the reason for any that has none."""
    known = {title: odds for title, odds in columns.items() if isinstance(odds, Odds)}
    rows = [["", *known]]
    rows += [
        [
            english().say(chance_title(name)),
            *(percent(getattr(odds.summary, name)) for odds in known.values()),
        ]
        for name in Summary._fields
    ]
    for title, path in _WHEN_POSSIBLE.items():
        if any(chances := [_chance_of_any(odds.fields[path]) for odds in known.values()]):
            rows.append([title, *map(percent, chances)])
    if any(means := [odds.mean("defender.follow_up_injury") for odds in known.values()]):
        rows.append(["Mean follow-up injury", *(f"{float(mean):.2f}" for mean in means)])
    rows.append(["Mean injury", *(f"{float(odds.mean_injury):.2f}" for odds in known.values())])
    for band in _injury_bands(max((max(odds.injury) for odds in known.values()), default=0)):
        chances = [
            sum((chance for injury, chance in odds.injury.items() if injury in band), Fraction(0))
            for odds in known.values()
        ]
        if any(chances):
            span = f"{band[0]}" if len(band) == 1 else f"{band[0]}-{band[-1]}"
            rows.append([f"  Injury {span}", *map(percent, chances)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    ]
    return table + [f"{title}: {error}" for title, error in columns.items() if title not in known]


def _chance_of_any(chances: Distribution) -> Fraction:
    return sum((chance for value, chance in chances.items() if value), Fraction(0))


def _injury_bands(most: int) -> list[range]:
    width = max(1, -(-most // _MOST_INJURY_ROWS))
    return [range(1), *(range(low, min(low + width, most + 1)) for low in range(1, most + 1, width))]


def _key(value: object) -> str:
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
