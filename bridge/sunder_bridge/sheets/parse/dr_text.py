"""Reads what people write about DR: in a hit location's box, and in the notes of a piece of armor."""

import re
from typing import NamedTuple

from sunder_bridge.sheets.parse.damage_types import types_named
from sunder_bridge.sheets.parse.figures import Resistance, plain, resistance, stated
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.remarks import significant, without_markup
from sunder_rules import DamageType

WOUNDING_TYPES: tuple[DamageType, ...] = (
    *("cr", "cut", "imp", "pi-", "pi", "pi+", "pi++", "burn", "cor", "tox"),
)
_LABEL = re.compile(r"(?<![^\W\d])(?:rd|sr|сп)(?![^\W\d])")
_AGAINST = re.compile(r"\b(?:vs\b\.?|versus|against|gegen|contre|contra|против)(?!\w) ?")
# GCA adds up layers and the bonus from traits, as in `4/2* +2`.
_SUM = re.compile(r"\d{1,5} ?(?:\*|\*? ?[/|] ?\d{1,5} ?\*?)(?: ?\+ ?\d{1,5}(?: ?/ ?\d{1,5})? ?\*?){1,9}")
# GCA copies a piece's line of the table into its notes: `TL:2 LC:3 DR:4/2* Locations: torso, groin`.
_TABLE_DR = re.compile(r"(?<!cover )\bdr:(\d{1,3}(?:/\d{1,3})?\*?)(f?)")
_TO_PLACES = re.compile(r" (?:to|on) (?:the )?(.*)")
_CLAUSE_END = re.compile(r";|(?<!\b[Vv]s)\.(?!\d)")
_FIGURES = re.compile(r"^(?:dr)?[\d +*/|]*")
_SPLIT = re.compile(r"\bdr ?:? ?(\d{1,3} ?(?:/ ?\d{1,3} ?\*?|\*))")
_VERSUS = re.compile(
    r"(?<![\w/])(?:dr ?:? ?(?:is |of |only )*)?(?P<amount>[+-]?\d{1,3})\*? ?(?:dr ?)?(?:only )?vs "
    r"(?P<types>(?:(?![+-]?\d|\bdr\b).){2,90})"
)
_BONUS = re.compile(r"\bfortif\w* ?\(?\+?(\d)|(?<![\w/])(?:\+(\d) ?dr|dr ?\+(\d))\b(?! ?(?:only )?vs)")
_SCALED = re.compile(r"\d|doubl|tripl|hal[fv]|\bno dr|\bnot vs")
_WHEN = re.compile(r"\b(?:when|while|if|unless)\b")
_FRONT = re.compile(r"\bfront only|\bonly (?:\w+ ){0,4}front\b|\bfront(?:al)? (?:attacks|torso) only")
_OTHERS = re.compile(r"\b(?:others?|else|rest)\b")
_EXCEPT = re.compile(r"\b(?:all|every\w*|any\w*)\b.{0,20}?\b(?:but|except)\b|\bnon\b")
_HIGHER = re.compile(r"(?:higher|first)[^;]{0,40}? vs ([^;]*)")
_LOWER = re.compile(r"(?:lower|second)[^;]{0,40}? vs ([^;]*)")
_JOINING = re.compile(r"[/&]|\b(?:and|or|und|oder|et|ou|y|e|и|или)\b")
_IDLE = {"only", "dmg", "and", "or", "use", "s"}


class DRNotes(NamedTuple):
    """What a piece's name and notes say of its DR."""

    own: Resistance | None = None
    bonus: int = 0
    """From an enchantment or fine work, against everything."""
    changes: tuple[tuple[DamageType, int], ...] = ()
    """DR gained or lost against a type of damage."""
    totals: tuple[tuple[DamageType, int], ...] = ()
    """The piece's whole DR against a type of damage."""
    lower_against: tuple[DamageType, ...] = ()
    """The types that meet the second figure of its split DR."""
    conditions: tuple[str, ...] = ()
    """Remarks that give DR only some of the time, which no rule applies."""
    from_table: bool = False
    """`own` is copied from an armor table, where no star means rigid."""


def location_dr(value: object) -> Resistance | None:
    """Reads a hit location's DR, with GCA's `4/2* +2` and a label in any of Game Aid's languages."""
    written = _LABEL.sub("dr", plain(value))
    if found := _SUM.match(written):
        terms = [term for part in found[0].split("+") if (term := resistance(part.strip()))]
        first = sum(term.dr for term in terms)
        second = sum(term.dr if term.second is None else term.second for term in terms)
        return Resistance(first, None if second == first else second, "*" in found[0])
    return resistance(written)


def remark_after_dr(written: str) -> str:
    """Gives what follows the figures, as in `2 (Tough Skin)`, `5F` or `4,0,2`."""
    return _FIGURES.sub("", _LABEL.sub("dr", plain(written.strip("'\"")))).strip(" ().")


def has_third_figure(written: str) -> bool:
    """Tells whether a DR is split more than two ways, as `4/2/1` is."""
    return bool(re.search(r"[/|] ?\d+ ?\*? ?[/|] ?\d", written))


def read_dr_notes(name: str, notes: str, lexicon: Lexicon) -> DRNotes:
    """Reads forms such as `DR 4/2*`, `-2 DR vs. crushing` and `DR 12 vs. pi and cut, 5 vs. all else`."""
    whole_text = f"{name}; {without_markup(notes)}"
    written = _evened(whole_text)
    if not re.search(r"dr\b|\bdr|fortif|front| vs ", written):
        return DRNotes()
    changes: dict[DamageType, int] = {}
    totals: dict[DamageType, int] = {}
    conditions = [
        clause.strip()[:100]
        for clause in _CLAUSE_END.split(whole_text)
        if not _take_in(_evened(clause), changes, totals, lexicon)
    ]
    in_table, split, alone = _TABLE_DR.search(written), _SPLIT.search(written), stated(written).get("dr")
    if in_table and in_table[2] and not conditions:
        conditions.append(in_table[0].upper())
    bonus = _BONUS.search(written)
    return DRNotes(
        resistance(in_table[1] if in_table else split[1] if split else alone),
        int(bonus[bonus.lastindex or 1]) if bonus else 0,
        tuple(changes.items()),
        tuple(totals.items()),
        _lower_against(written, lexicon),
        tuple(conditions[:3]),
        from_table=bool(in_table),
    )


def _evened(written: str) -> str:
    return _AGAINST.sub("vs ", _LABEL.sub("dr", plain(written)))


def _take_in(
    clause: str, changes: dict[DamageType, int], totals: dict[DamageType, int], lexicon: Lexicon
) -> bool:
    """Adds a clause's figures to those so far. False if it gives DR in a way that no rule applies."""
    is_read = not _FRONT.search(clause)
    if not (totals or re.search(r"(?<![a-z])dr(?![a-z])", clause)):
        return is_read
    statements = list(_VERSUS.finditer(clause))
    for found in statements:
        amount = found["amount"]
        types = () if _WHEN.search(clause) else _types(found["types"], {*changes, *totals}, lexicon)
        (changes if amount[0] in "+-" else totals).update(dict.fromkeys(types, int(amount)))
        is_read &= bool(types)
    if statements or _SPLIT.search(clause) or _HIGHER.search(clause) or _LOWER.search(clause):
        return is_read
    is_sometimes = " vs " in clause and _SCALED.search(clause)
    return is_read and not is_sometimes and not (_BONUS.search(clause) and _WHEN.search(clause))


def all_but(*types: DamageType) -> tuple[DamageType, ...]:
    """Lists the other types of damage that armor stops."""
    return tuple(kind for kind in WOUNDING_TYPES if kind not in types)


def _lower_against(written: str, lexicon: Lexicon) -> tuple[DamageType, ...]:
    if (higher := _HIGHER.search(written)) and (types := _types(higher[1].split(".")[0], set(), lexicon)):
        return all_but(*types)
    lower = _LOWER.search(written)
    return _types(lower[1].split(".")[0], set(), lexicon) if lower and not _OTHERS.search(lower[1]) else ()


def _types(written: str, said: set[DamageType], lexicon: Lexicon) -> tuple[DamageType, ...]:
    """The types in a list, or none if it has a condition too, as `crushing from falls` has."""
    if _OTHERS.search(written.partition(",")[0]):
        return all_but(*said) if said else ()
    if excepted := _EXCEPT.match(written):
        spared = _types(written[excepted.end() :].lstrip(" -"), said, lexicon)
        return all_but(*spared) if spared else ()
    if (places := _TO_PLACES.search(written)) and lexicon["location"].terms(places[1]):
        written = written[: places.start()]
    found: list[DamageType] = []
    for index, part in enumerate(re.split(r"[,()\[\]]", written)):
        pieces = (
            " ".join(word for word in each.split() if word not in _IDLE) for each in _JOINING.split(part)
        )
        named = [_types_of(piece, lexicon) for piece in pieces if significant(piece, lexicon)]
        if index and not any(named) and not {"only", "from"} & set(tokens(part)):
            # The list has ended, as in `crushing, concealable`.
            break
        if not all(named):
            return ()
        found += [kind for kinds in named for kind in kinds]
    return tuple(found)


def _types_of(piece: str, lexicon: Lexicon) -> tuple[DamageType, ...]:
    # On armor, a bare `pi` is short for piercing of every size.
    return types_named(re.sub(r"\bpi(?![\w+-])", "piercing", piece), lexicon)
