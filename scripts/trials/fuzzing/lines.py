"""Makes the lines that somebody might type after `/sunder`, sound or not."""

import re

from scripts.trials.fuzzing.choices import Choices
from scripts.trials.fuzzing.mutation import MARKUP
from scripts.trials.fuzzing.stage import Stage
from sunder_bridge.commands.registry import COMMANDS
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.sheets import CORRECTABLE
from sunder_rules import PRESETS, SWITCHES

_ITEMS = (
    "sword",
    "axe",
    "maul",
    "spear",
    "shield",
    "knife",
    "bow",
    "mail",
    "armor",
    "torso",
    "traits",
    "all",
)
_TOKENS = ("ysolde", "grumm", "orc", "second", "spearman", "archer", "@ysolde")
_PLACES = ("torso", "skull", "arm", "left hand", "leg", "neck", "vitals", "eye", "face")
_TYPES = ("cut", "cr", "imp", "burn", "tox", "fat", "pi++", "cor", "cr ex", "cr dkb")
_AMOUNTS = ("3", "1", "0", "12", "18", "40", "-1", "+2", "2d+1", "200d", "0.5", "²", "100000", "99999999999")
_DICE = ("damage", "attack", "defense", "grip", "break", "knockdown", "location", "death", "repair", "feint")
_VALUES = (
    *_AMOUNTS,
    *("on", "off", "auto", "default", "sound", "broken", "destroyed", "dropped", "unready", "cheap", "fine"),
    *("wood", "swing", "dagger", "plate", "homogenous", "diffuse", "fp", "cr 2", "1d tox", "ask", "game_aid"),
)
_BY_PLACEHOLDER: dict[str, tuple[str, ...]] = {
    "ITEM": _ITEMS,
    "ATTACK": _ITEMS,
    "TOKEN": _TOKENS,
    "LOCATION": _PLACES,
    "TYPE": _TYPES,
    "DIE": _DICE,
    "VALUE": _VALUES,
    "FIGURE": ("hp", "state", "wear", *sorted({one for figures in CORRECTABLE.values() for one in figures})),
    "PRESET": tuple(PRESETS),
    "SWITCH": (*SWITCHES, *Settings.model_fields),
    "COMMAND": tuple(COMMANDS),
    "JOB": ("roll", "smith", "replace", "modifier", "done"),
    "ANSWER": ("none", "both", "feint", "9", "10"),
    "CHOICE": ("weapon", "target", "impale", "crush", "bind", "no_bind"),
    "WORD": ("miecz", "maul", "forget"),
    "MEANING": ("sword", "shield", "mail", "skull", "cheap", "all"),
    "OUTCOME": (
        "hit",
        "defended",
        "holds",
        "breaks",
        "keeps",
        "drops",
        "stands",
        "falls",
        "dies",
        "recovers",
    ),
    "EFFECT": (
        "maximum",
        "triple",
        "half_dr",
        "victim_drops",
        "dropped",
        "broken",
        "fall",
        "hits_self",
        "none",
    ),
    "CONTROL": (
        *("damage", "dr", "type", "words", "divisor", "multiplier", "wounding", "extra_wounding", "shotgun"),
        *(
            "half_damage",
            "explosion",
            "times",
            "hits",
            "hardened",
            "vulnerability",
            "damage_reduction",
            "pool",
        ),
        *(
            "tolerance",
            "flexible",
            "blunt_trauma",
            "follow_up",
            "linked",
            "stunned",
            "prone",
            "direct",
            "reset",
        ),
    ),
    **dict.fromkeys(("AMOUNT", "TOTAL", "SKILL", "COUNT", "MODIFIER"), _AMOUNTS),
}
_WORDS = (
    *sorted({word for command in COMMANDS.values() for word in re.findall("[a-z]+", command.usage)[1:]}),
    *sorted({word for words in _BY_PLACEHOLDER.values() for word in words}),
)
_ODD_WORDS = (
    *_AMOUNTS,
    "'",
    '"',
    "“",
    "”",
    "#0",
    "#1",
    "#999",
    "nan",
    "inf",
    "1e9",
    "9" * 400,
    f'"{MARKUP}"',
)
_OPTIONAL = re.compile(r"\(([^()]*)\)")
_RIVALS = re.compile(r"[^\s()]+(?:\|[^\s()]+)+")
_PLACEHOLDER = re.compile(r"#[NM]|[A-Z]{2,}")


def any_word(choices: Choices) -> str:
    """Picks a word that some command takes, an odd one, or the fuzzer's own text."""
    kind = choices.below(4)
    return choices.text() if kind == 3 else choices.among(_ODD_WORDS if kind == 2 else _WORDS)


def by_usage(stage: Stage, choices: Choices, usage: str | None = None) -> str:
    """Fills in a command's usage line with words of the right kinds."""
    latest = [f"#{number}" for number in reversed(stage.table.memory.rulings)][:8] or ["#1"]
    line = usage or choices.among(list(COMMANDS.values())).usage
    line = _RIVALS.sub(lambda found: choices.among(found[0].split("|")), line)
    while "(" in line:
        line = _OPTIONAL.sub(lambda found: found[1] * choices.below(2), line)
    return _PLACEHOLDER.sub(lambda found: choices.among(_BY_PLACEHOLDER.get(found[0], latest)), line)


def any_words(choices: Choices) -> str:
    """Puts any words after a command's name."""
    name, count = choices.among(list(COMMANDS)), choices.among((0, 1, 1, 2, 2, 3, 3, 3, 4, 6))
    return " ".join([name, *(any_word(choices) for _ in range(count))])


def mistyped(line: str, choices: Choices) -> str:
    """Adds, changes or drops one word."""
    words = line.split()
    at = len(words) - choices.below(len(words) + 1)
    words[at : at + choices.below(2)] = [] if choices.one_in(4) else [any_word(choices)]
    return " ".join(words)
