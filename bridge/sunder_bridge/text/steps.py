"""The steps of a ruling as plain sentences. Whoever shows them must escape them: names are users' text."""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from string import Formatter

from sunder_rules import Exchange, Fighter, Reminder, Repair, Rolled, Side, Slot, Step

SENTENCES: dict[str, str] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

REMINDERS: dict[Reminder, str] = {
    "critical_hit": "Critical hit: roll on the Critical Hit Table (B556).",
    "critical_miss": "Critical miss: the attacker rolls on the Critical Miss Table (B556).",
    "critical_defense": "Critical defense: the attacker rolls on the Critical Miss Table (B556).",
    "critical_defense_failure": (
        "Critical failure on defense: a dodger falls, a shield is unready, "
        "and a parry rolls on the Critical Miss Table (B556)."
    ),
    "crippled_grip": "A crippled arm or hand drops what it holds (B421).",
}
_Phrase = Callable[[Step, Exchange | Repair], object]
_KIND_NAMES = {"fencing": "fencing sword", "two_handed_axe": "two-handed axe", "natural": "natural weapon"}
_DEFENSE_NAMES = {
    "supported_parry": "Supported Parry",
    "cross_parry": "Cross Parry",
    "clashing_parry": "Clashing Parry",
}


def describe(step: Step, exchange: Exchange | Repair) -> str:
    """One sentence for a step of this exchange or repair."""
    words: dict[str, object] = dict(step.figures)
    for name, phrase in _phrases_in(step.key):
        words[name] = phrase(step, exchange)
    text = SENTENCES[step.key].format_map(words)
    return "T" + text[1:] if text.startswith("the ") else text


def fighter_name(exchange: Exchange | Repair, side: Side) -> str:
    if isinstance(exchange, Repair):
        return exchange.owner.name or "the owner"
    return _fighter(exchange, side).name or f"the {side}"


def item_name(exchange: Exchange | Repair, side: Side, slot: Slot) -> str:
    """An item with its owner, such as `Sir Aldous's Broadsword`."""
    gear = getattr(_fighter(exchange, side), slot)
    kind = "blow" if gear is None else getattr(gear, "kind", "shield")
    return f"{fighter_name(exchange, side)}'s {(gear and gear.name) or _KIND_NAMES.get(kind, kind)}"


def roll_text(roll: Rolled) -> str:
    """A roll in words, such as `rolled 11 against 9, failed by 2`."""
    if roll.check is None:
        return f"{roll.formula} {'set to' if roll.forced else 'rolled'} {roll.total}"
    if roll.forced:
        return "ruled a success" if roll.check.passed else "ruled a failure"
    passed, margin, critical = roll.check
    result = (
        f"{'made' if passed else 'failed'} by {abs(margin)}"
        if margin
        else "just made"
        if passed
        else "failed"
    )
    return f"rolled {roll.total} against {roll.target}, {result}{', critically' if critical else ''}"


def _fighter(exchange: Exchange | Repair, side: Side) -> Fighter:
    if isinstance(exchange, Repair):
        return exchange.owner
    return exchange.attacker if side == "attacker" else exchange.defender


@cache
def _phrases_in(key: str) -> list[tuple[str, _Phrase]]:
    """Those that a sentence uses, besides the step's own figures."""
    used = {name for _, name, _, _ in Formatter().parse(SENTENCES[key])}
    return [(name, phrase) for name, phrase in _PHRASES.items() if name in used]


def _signed(figure: object, suffix: str = "") -> str:
    text = str(figure)
    return "" if text == "0" else f" - {text[1:]}{suffix}" if text[0] == "-" else f" + {text}{suffix}"


_PHRASES: dict[str, _Phrase] = {
    "who": lambda step, exchange: fighter_name(exchange, step.side),
    "foe": lambda step, exchange: fighter_name(
        exchange, "defender" if step.side == "attacker" else "attacker"
    ),
    "item": lambda step, exchange: item_name(exchange, step.side, step.item or "weapon"),
    "striker": lambda _, exchange: item_name(
        exchange, "attacker", exchange.attack.using if isinstance(exchange, Exchange) else "weapon"
    ),
    "roll": lambda step, _: roll_text(step.roll) if step.roll else "no roll",
    "die": lambda step, _: roll_text(step.roll) if step.roll else "no roll",
    "die_aside": lambda step, _: f": {roll_text(step.roll)}" if step.roll else "",
    "defense": lambda step, _: _DEFENSE_NAMES.get(str(step.figures["defense"]), step.figures["defense"]),
    "yards_text": lambda step, _: (
        "1 yard" if step.figures["yards"] == 1 else f"{step.figures['yards']} yards"
    ),
    "times_text": lambda step, _: "" if step.figures["times"] == "1" else f", x{step.figures['times']}",
    "hands_text": lambda step, _: _signed(step.figures["hands"], " for two hands"),
    "modifier_text": lambda step, _: _signed(step.figures["modifier"]),
}
