"""The exact odds of one character's attack on another, as `sunder odds A.json B.json` prints them."""

import json
from collections.abc import Mapping

from sunder_bridge.matchups.exchanges import Matchup
from sunder_bridge.scenario.chances import odds_json, odds_lines
from sunder_bridge.text.terminal import printable
from sunder_rules import Exchange, Rules
from sunder_rules.odds import odds


def as_json(match: Matchup, rule_sets: Mapping[str, Rules]) -> str:
    """Write the odds as JSON: by defense, and under that by preset if there are several."""

    def solved(exchange: Exchange) -> object:
        found = {name: odds_json(odds(exchange, rules), exchange) for name, rules in rule_sets.items()}
        return found if len(found) > 1 else next(iter(found.values()))

    return json.dumps({kind: solved(exchange) for kind, exchange in match.exchanges.items()})


def as_text(match: Matchup, rule_sets: Mapping[str, Rules]) -> str:
    """Write the odds with the defenses side by side; or for several presets, a table for each defense."""
    attacker, defender, attack, _ = next(iter(match.exchanges.values()))
    blow = f"{match.label} at {attack.skill}, {attack.damage}"
    lines = [printable(f"{attacker.name} attacks {defender.name}'s {attack.location}: {blow}")]
    defenses = {
        f"{kind.replace('_', ' ').title()} {exchange.defense.score}": exchange
        for kind, exchange in match.exchanges.items()
    }
    if len(rule_sets) == 1:
        (rules,) = rule_sets.values()
        lines += odds_lines({title: odds(exchange, rules) for title, exchange in defenses.items()})
    else:
        for title, exchange in defenses.items():
            lines += [
                "",
                title,
                *odds_lines({name: odds(exchange, each) for name, each in rule_sets.items()}),
            ]
    return "\n".join(lines)
