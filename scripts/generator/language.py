"""The settings window's texts for the switches, as a language file that Foundry merges with lang/en.json."""

import json

from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import term
from sunder_rules.switches import SWITCHES


def switch_texts(name: str) -> dict[str, object]:
    """Reads a switch's title, its hint, and the name of each of its choices from the catalog."""
    say = english().say
    values = (value for value in SWITCHES[name].values if isinstance(value, str))
    choices = {value: say(term("option", f"{name}-{value}")) for value in values}
    texts: dict[str, object] = {"name": say(term("switch", name)), "hint": say(term("hint", name))}
    return texts | {"choices": choices} if choices else texts


def language_file() -> str:
    """Makes the English language file of the switches."""
    switches = {name: switch_texts(name) for name in SWITCHES}
    return json.dumps({"SUNDER": {"switches": switches}}, indent=2, ensure_ascii=False) + "\n"
