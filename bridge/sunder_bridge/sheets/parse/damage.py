"""Finds the damage in whatever a sheet's damage field holds."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from sunder_bridge.sheets.parse.figures import is_blank, plain
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_rules import DAMAGE_TYPES, Damage, DamageError, DamageType, Formula, Motion
from sunder_rules.model.damage import KNOWN_WORDS, MAX_FOLLOW_UPS, type_named

# Follow-ups and alternatives come after the first damage, and a roll link wraps its own in brackets.
_BETWEEN = re.compile(
    r"(\. |[;:/\[\]\"]|,(?!\d{1,3} ?\))| or | plus | and "
    r"|(?<=[^\W\d]{2})(?<!sw)(?<!thr)(?<!swing)(?<!thrust)(?: \+|(?<!pi)\+(?=\d))|(?<=[+)-]) \+ )"
)
_JOINS = (",", "+", "plus", "and")
FOLLOW_UP = r"follow[ ‐‑–-]?ups?|f/u"
_MARK_BEFORE = re.compile(rf"\(?\b(?:({FOLLOW_UP})|link(?:ed)?)\b[: (]*(?:(?:attack|damage|of):? )?(?=\d)")
_MARK = re.compile(rf"\b(?:({FOLLOW_UP})|linked)\b")
_POINTS = re.compile(r"(?<=\d) ?(?:points?|pts?|hp)\b(?: of)?(?= (?!injury|dmg))")
_PER_DIE = re.compile(r" ?\(?([+-]) ?(\d{1,3}) ?(?:per |/ ?)d(?:ie)?\b ?\)?")
_PER_DIE_MARK = re.compile(r" ?\{([+-]\d+)\}")
_REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_FILLERS = ("damage", "dam", "with")
_PROSE = ("from", "if", "on", "to", "per", "unless", "when", "in", "for", "of", "after", "each", "against")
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
    r"[~≈]?(?:(?P<named>swing|sw|thrust|thr):? (?=\d{1,4} ?d))?"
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
    """Known only where the sheet wrote `sw` or `thr`, in place of the dice or before them."""
    typed: bool
    unread: str = ""
    """What the field joins to the damage that is no damage itself, as in `1d cr + Paralysis`."""
    alternative: str = ""
    """A second way to strike that the field gives, as in `2d cut or 1d imp`."""


def read_damage(written: str, thrust: Formula, swing: Formula, lexicon: Lexicon) -> ParsedDamage | None:
    """Reads the first damage in a field with its follow-ups, and with `sw` and `thr` turned into dice."""
    parts = _parts(written, lexicon)
    for _, part in parts:
        if carrier := _parsed(_MARK.sub("", part).strip(), thrust, swing, lexicon):
            break
    else:
        return None
    follow_ups, unread, alternative = [], [], ""
    for before, part in parts:
        marked = _MARK.search(part)
        if before in ("or", "/") and not marked:
            alternative = part if _parsed(part, thrust, swing, lexicon) else alternative
            break
        if not (marked or before in _JOINS):
            continue
        if found := _follow_up(part, thrust, swing, lexicon):
            if marked or before != "," or not _is_alternative(found, carrier):
                follow_ups.append(found.damage)
            else:
                alternative = alternative or part
        elif before == "," and not marked and set(part.split()) <= {*KNOWN_WORDS, *_FILLERS}:
            words = (*carrier.damage.words, *real_words(part))
            carrier = carrier._replace(damage=carrier.damage._replace(words=words))
        elif (marked or before != "," or part[:1].isdigit()) and re.search(r"[^\W\d]{2}", part):
            unread.append(part)
    unread += map(str, follow_ups[MAX_FOLLOW_UPS:])
    damage = carrier.damage._replace(follow_ups=tuple(follow_ups[:MAX_FOLLOW_UPS]))
    return carrier._replace(damage=damage, unread=", ".join(unread), alternative=alternative)


def read_follow_up(written: str, lexicon: Lexicon) -> Damage | None:
    """Reads the damage that is marked as a follow-up or as linked, in a clause of a note."""
    parts = _parts(re.sub(rf"(?i)\b({FOLLOW_UP}|linked)(?:,| [-–—]|=) ?", r"\1 ", written), lexicon)
    found = (_follow_up(part, Formula(0), Formula(0), lexicon) for _, part in parts if _MARK.search(part))
    return next((each.damage for each in found if each and not each.motion), None)


def type_written(word: str, lexicon: Lexicon) -> DamageType | None:
    """Finds a type of damage by its name or abbreviation, in any language of the vocabulary."""
    stem = word.rstrip("+-")
    known = lexicon["damage"].exactly(stem)
    if not known:
        return type_named(word)
    # Only piercing comes in sizes, which settles the French `perf+`.
    is_piercing = known.value == "pi" or (stem == "perf" and stem != word)
    return type_named(f"pi{word[len(stem) :]}" if is_piercing else known.value)


def real_words(written: str) -> tuple[str, ...]:
    """Picks the words after a damage type, such as `dkb`, from among remarks, figures and punctuation."""

    def unless_remark(found: re.Match[str]) -> str:
        return f" {found[1]} " if set(found[1].replace(",", " ").split()) <= set(KNOWN_WORDS) else " "

    words = (word.strip(".,;!)") for word in _REMARK.sub(unless_remark, written).replace(",", " ").split())
    # A figure starts another damage, or a remark.
    leading = takewhile(lambda word: not any(map(str.isdigit, word)), words)
    return tuple(dict.fromkeys(word for word in leading if word.isalpha() and word not in _FILLERS))


def _parts(written: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Each part of a field, with what divides it from the one before."""
    text = _PER_DIE.sub(r"{\1\2}", plain(written)[:200].replace("{", "(").replace("}", ")"))
    text = _MARK_BEFORE.sub(lambda found: ";follow-up " if found[1] else ";linked ", text)
    text = _BRACKETED.sub(r";\1;", _tidied(text, lexicon))
    for long, short in _PIERCING.items():
        text = text.replace(long, short)
    pieces = ["", *map(str.strip, _BETWEEN.split(text))]
    return zip(pieces[::2], pieces[1::2], strict=True)


def _follow_up(part: str, thrust: Formula, swing: Formula, lexicon: Lexicon) -> ParsedDamage | None:
    marked = _MARK.search(part)
    found = _parsed(_POINTS.sub("", _MARK.sub("", part)).strip(), thrust, swing, lexicon)
    if not found or not found.typed:
        return None
    # Prose follows it more often than words do.
    words = takewhile(lambda word: word not in _PROSE, found.damage.words)
    linked = ("linked",) if marked and not marked[1] else ()
    return found._replace(damage=found.damage._replace(words=(*words, *linked)))


def _is_alternative(second: ParsedDamage, first: ParsedDamage) -> bool:
    """Whether two damages with only a comma between them are a weapon's swing and its thrust."""
    return second.motion is not None or {first.damage.type, second.damage.type} == {"cut", "imp"}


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


def _parsed(part: str, thrust: Formula, swing: Formula, lexicon: Lexicon) -> ParsedDamage | None:
    if not (found := _DAMAGE.match(_PER_DIE_MARK.sub("", part))):
        return None
    motion: Motion | None = None
    if found["base"]:
        motion, start = ("swing", swing) if found["base"].startswith("sw") else ("thrust", thrust)
    else:
        start = Formula(int(found["dice"] or 0), int(found["flat"] or 0))
        if found["named"]:
            motion = "swing" if found["named"].startswith("sw") else "thrust"
    if not found["type"] and (found["flat"] or found["words"]):
        return None
    dice, adds = _with_adds(start, found["adds"])
    adds += dice * sum(map(int, _PER_DIE_MARK.findall(part)))
    if not (kind := type_written(found["type"] or "cr", lexicon)):
        return None
    words = " ".join(real_words(found["words"]))
    roll = str(adds) if found["flat"] and not dice else f"{dice}d{adds:+}"
    divisor = found["divisor"] or found["late_divisor"] or ""
    try:
        damage = Damage.parse(f"{roll}{found['times'] or ''}{divisor} {kind} {words}")
    except DamageError:
        return None
    return ParsedDamage(damage, motion, typed=bool(found["type"]))
