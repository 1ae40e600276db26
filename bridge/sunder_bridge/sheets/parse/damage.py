"""Finds the damage in whatever a sheet's damage field holds."""

import re
from typing import NamedTuple

from sunder_bridge.sheets.parse.figures import is_blank, plain
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_rules import DAMAGE_TYPES, Damage, DamageError, Formula, Motion

# Linked and alternative damages follow the first, and a roll link wraps its own in brackets.
_BETWEEN = re.compile(
    r"\. |[;:/\[\]\"]|,(?!\d{1,3} ?\))| or | plus |(?<=[a-z]{2}) \+ (?!\d+d?\b ?(?:[a-z(]|$))"
)
_BRACKETED = re.compile(r"\((\d+d[^()]*)\)")
_TYPE_APART = re.compile(
    r"(?:(?<=[\d)])|(?<=\dd|sw)|(?<=thr)) ?(?:[,/] ?([^\W\d]{2,12})\b(?![+-]\d)|\(([^\W\d]{2,12}[+-]{0,2})\))"
)
_TYPE_FIRST = re.compile(r"^([^\W\d]{2,12}):? (\d[\dd+\- ]*)$")
# Both the formula and what it comes to, as in `sw+2 (2d+1) cut`.
_TWICE = re.compile(r"(?:sw|thr)[a-z]*[\d+\- ]*\((\d+d[\d+\- ]*)\)|(\d+d[\d+\- ]*)\((?:sw|thr)[^()]*\)")
_FOOTNOTE = re.compile(r"[†‡]|\*(?! ?\d)")
_PIERCING = {"small piercing": "pi-", "large piercing": "pi+", "huge piercing": "pi++"}
_DIE = r"[dкдw]6?(?![^\W\dx])"
_DIVISOR = r"\( ?(?:[\d.,]{1,9}|∞|inf) ?\)"
_DAMAGE = re.compile(
    rf"(?:(?P<base>swing|sw|thrust|thr)|(?P<dice>\d{{1,4}}) ?{_DIE}|(?P<flat>\d{{1,5}}))"
    rf"(?P<adds>(?: ?[+-] ?\d{{1,5}}(?:{_DIE})?){{0,9}})"
    r"(?P<times> ?[x*] ?\d{1,4})?"
    rf" ?(?P<divisor>{_DIVISOR})?!?"
    r" ?(?P<type>[^\W\d]+(?:\+\+|[+-](?!\w))?)?\.?"
    rf" ?(?P<late_divisor>{_DIVISOR})?"
    r"(?P<words>.*)"
)
_NO_DAMAGE = re.compile(r"^(?:spec|see\b|slam|var|as\b)|\b(?:aff|affliction|ctrl|control|cp)\b")


class ParsedDamage(NamedTuple):
    """A row's damage. `typed` is whether the sheet gave its type."""

    damage: Damage
    motion: Motion | None
    """Known only where the sheet wrote `sw` or `thr`."""
    typed: bool


def read_damage(written: str, thrust: Formula, swing: Formula, lexicon: Lexicon) -> ParsedDamage | None:
    """Reads the first damage in a field, with `sw` and `thr` turned into dice."""
    text = _BRACKETED.sub(r";\1;", _tidied(plain(written)[:200], lexicon))
    for long, short in _PIERCING.items():
        text = text.replace(long, short)
    parts = (_DAMAGE.match(part.strip()) for part in _BETWEEN.split(text))
    return next(filter(None, (_parsed(found, thrust, swing, lexicon) for found in parts if found)), None)


def _tidied(text: str, lexicon: Lexicon) -> str:
    """One set of dice, then its type."""

    def joined(found: re.Match[str]) -> str:
        word = found[1] or found[2]
        return f" {word}" if word in DAMAGE_TYPES or lexicon["damage"].exactly(word) else found[0]

    text = _TWICE.sub(r"\1\2 ", _FOOTNOTE.sub("", text).replace("(1/2)", "(0.5)"))
    if (found := _TYPE_FIRST.match(text)) and lexicon["damage"].exactly(found[1]):
        text = f"{found[2]} {found[1]}"
    return " ".join(_TYPE_APART.sub(joined, re.sub(r"^d6\b", "1d", text)).split())


def means_no_damage(written: str) -> bool:
    """Tells whether the sheet means to give no dice, as with `-`, `see B405` or an affliction."""
    return is_blank(written) or bool(_NO_DAMAGE.search(plain(written)))


def read_dice(written: object) -> Formula | None:
    """Reads the dice that a field starts with, such as `2d-1`."""
    found = _DAMAGE.match(plain(written)[:200])
    if not found or not found["dice"]:
        return None
    dice, adds = _with_adds(Formula(int(found["dice"])), found["adds"])
    return Formula(dice, adds) if dice > 0 else None


def _with_adds(start: Formula, written: str) -> tuple[int, int]:
    dice, adds = start.dice, start.adds
    for amount, die in re.findall(r"([+-]\d+)([dкдw]6?)?", written.replace(" ", "")):
        dice, adds = (dice + int(amount), adds) if die else (dice, adds + int(amount))
    return dice, adds


def _parsed(found: re.Match[str], thrust: Formula, swing: Formula, lexicon: Lexicon) -> ParsedDamage | None:
    motion: Motion | None = None
    if found["base"]:
        motion, start = ("swing", swing) if found["base"].startswith("sw") else ("thrust", thrust)
    else:
        start = Formula(int(found["dice"] or 0), int(found["flat"] or 0))
    if not found["type"] and (found["flat"] or found["words"]):
        return None
    dice, adds = _with_adds(start, found["adds"])
    known = lexicon["damage"].exactly(found["type"] or "cr")
    kind = known.value if known else found["type"]
    roll = str(adds) if found["flat"] and not dice else f"{dice}d{adds:+}"
    divisor = found["divisor"] or found["late_divisor"] or ""
    try:
        damage = Damage.parse(f"{roll}{found['times'] or ''}{divisor} {kind} {found['words']}")
    except DamageError:
        return None
    return ParsedDamage(damage, motion, typed=bool(found["type"]))
