"""Monsters as a bestiary has them: an attack line, a DR, and no equipment."""

import html
import re

from tests.bridge.sheets.actors import actor, place
from tests.bridge.table.game import text_of

PLACES = (("Skull", "3-4", 2), ("Right Arm", "8", 0), ("Torso", "9-10", 0), ("Left Leg", "13-14", 0))


def mook(weapon="Broadsword", dr=0, notes="", damage="2d cut", name="Bandit", carried=(), st=10):
    row = {
        "name": weapon,
        "mode": "",
        "damage": damage,
        "st": str(st),
        "reach": "1",
        "parry": "9",
        "import": "12",
    }
    made = actor(
        carried,
        melee=[row],
        hitlocations=[place(where, dr + more, roll=roll) for where, roll, more in PLACES],
        notes=[{"notes": notes}],
    )
    made["system"] |= {"HP": {"value": 14, "max": 14}, "FP": {"value": 11, "max": 11}, "conditions": {}}
    made["system"]["attributes"]["ST"]["value"] = st + 3
    return made | {"name": name}


def guess_lines(card):
    """What each line of guesses says, without its controls."""
    block = re.search(r'sunder-guesses">(.*?)</ul>', card.gm_html or card.html)
    return (
        [text_of(line).removeprefix("Guess ") for line in re.findall(r"<li[^>]*>(.*?)<div", block[1])]
        if block
        else []
    )


def menu(card):
    """The first line's choices: each value by its label."""
    options = re.search(r'title="Correct…"(.*?)</select>', card.gm_html or card.html)[1]
    found = re.findall(r'<option value="([^"]+)"[^>]*>(.*?)</option>', options)
    return {html.unescape(label): html.unescape(value) for value, label in found}
