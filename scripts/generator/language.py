"""The settings window's texts for the switches, as a language file that Foundry merges with lang/en.json."""

import json

from sunder_rules.switches import SWITCHES

CHOICE_NAMES = {
    "parry": {"threshold": "Parry Threshold", "off": "Never harmed"},
    "shields": {"off": "Never harmed"},
    "armor": {"low_tech": "As in Low-Tech"},
    "knockback": {"always": "From every cut and crush", "off": "None"},
    "shield_st": {"half_hp": "Half its HP", "basic_lift": "By Basic Lift"},
}
"""By switch, for the choices that do not read well as they are spelled."""
MODEL_NAMES = {"book": "By the book", "margins": "Margins of success", "broken_blade": "The Broken Blade"}
"""For the choices that mean the same in every switch."""


def switch_texts(name: str) -> dict[str, object]:
    """Reads a switch's title, its hint, and the name of each of its choices."""
    switch = SWITCHES[name]
    named = MODEL_NAMES | CHOICE_NAMES.get(name, {})
    choices = {
        value: named.get(value, value.replace("_", " ").capitalize())
        for value in switch.values
        if isinstance(value, str)
    }
    texts: dict[str, object] = {"name": switch.title, "hint": switch.hint}
    return texts | {"choices": choices} if choices else texts


def language_file() -> str:
    """Makes the English language file of the switches."""
    switches = {name: switch_texts(name) for name in SWITCHES}
    return json.dumps({"SUNDER": {"switches": switches}}, indent=2, ensure_ascii=False) + "\n"
