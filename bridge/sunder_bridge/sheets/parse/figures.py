"""Reads the small figures of a sheet as people write them: weights, ST, reach, DR."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from sunder_bridge.sheets.parse.text import text

MAX_SCORE = 10_000

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | {"×": "x", "⁄": "/"})
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_WHOLE = re.compile(r"\s*([+-]?\d{1,6})(?!\d)")
_AMOUNT = re.compile(
    r"(?:(?P<whole>\d{1,6}) )?(?P<over>\d{1,3})/(?P<under>[1-9]\d{0,2})(?!\d)"
    r"|(?P<grouped>[1-9]\d{0,2}(?:,\d{3}){1,2}(?:\.\d{1,20})?)(?![\d,])(?! ?(?:kg|кг|kilo))"
    r"|(?P<plain>\d{1,9}(?:[.,]\d{1,20})?|[.,]\d{1,20})(?!\d)"
)
KILOGRAM = Fraction(22046, 10000)
_UNITS = {
    **dict.fromkeys(("", "#", "lb", "lbs", "pound", "pounds", "pfund", "libra", "libras"), Fraction(1)),
    **dict.fromkeys(("ф", "фнт", "фунт", "фунта", "фунтов", "livre", "livres"), Fraction(1)),
    **dict.fromkeys(("oz", "ounce", "ounces", "унция", "унции", "унций"), Fraction(1, 16)),
    **dict.fromkeys(("kg", "kgs", "кг", "kilo", "kilos", "kilogram", "kilograms"), KILOGRAM),
    **dict.fromkeys(("kilogramm", "kilogramme", "килограмм", "килограмма"), KILOGRAM),
    **dict.fromkeys(("g", "gr", "г", "гр", "gram", "grams", "gramm", "грамм", "граммов"), KILOGRAM / 1000),
    **dict.fromkeys(("tn", "ton", "tons"), Fraction(2000)),
}
_UNIT = re.compile(r" ?(#|[^\W\d]*)\.?,? ?")
_AROUND_WEIGHT = re.compile(
    r"^(?:[~≈]|about|approx\.?|ca?\.|(?:weight|wt)\.?:?) ?| ?(?:each|ea\.?|apiece|†)$"
)
_SPACED_THOUSANDS = re.compile(r"(?<=\d) (?=\d{3}(?![\d/]))")
_MINIMUM = re.compile(r"[†‡✝( ]*(?:min\.? ?)?(?:st:? ?)?(\d{1,6})(?!\d)")
# A dagger that has been through the wrong encoding comes out as a question mark.
_TWO_HANDS = re.compile(r"[†✝✞]|&dagger;|\d[t?\ufffd]$|\b2[ -]?h|two[ -]?hand")
_DR = re.compile(r"(?:dr ?)?(\d{1,5}(?: ?\+ ?\d{1,5})*) ?\*? ?(?:[/|] ?(\d{1,5}(?: ?\+ ?\d{1,5})*))?(?!\d)")
_CRUSHING = re.compile(r"[,;(] ?(?:dr ?)?(\d{1,5}) (?:vs\.?|versus|against) cr")
_LABEL = r"(?:dr|hp|db)"
_STATEMENT = re.compile(rf"(?:{_LABEL} ?[:=]? ?\+?\d{{1,4}} ?)+|\+?\d{{1,4}} ?{_LABEL}")
_PAIRED = re.compile(r"dr ?/ ?hp ?[:=]? ?(\d{1,4}) ?/ ?(\d{1,4})")
_SHARED = re.compile(rf"({_LABEL} ?[:=]? ?\d{{1,4}}) ?/ ?(?={_LABEL})")


def plain(value: object) -> str:
    """Makes lowercase text of a field, with one kind of dash and of space."""
    written = text(value)
    if not written.isascii():
        written = re.sub(r"(?<=\d)(?=[¼½¾])", " ", written)
        written = unicodedata.normalize("NFKC", _UNSEEN.sub("", written)).translate(_DASHES)
    return " ".join(written.lower().split())


def whole(value: object) -> int | None:
    """Reads the whole number that a field starts with, as in `9U`."""
    found = _WHOLE.match(plain(value))
    return int(found[1]) if found else None


def positive(value: object) -> int | None:
    """Reads the whole number that a field starts with, if it is above 0."""
    number = whole(value)
    return number if number is not None and number > 0 else None


def first_score(*values: object, least: int = 1) -> int | None:
    """Reads the first of some fields that holds a believable score."""
    numbers = map(whole, values)
    return next((number for number in numbers if number is not None and least <= number <= MAX_SCORE), None)


def _amount(found: re.Match[str]) -> Fraction:
    if found["over"]:
        return int(found["whole"] or 0) + Fraction(int(found["over"]), int(found["under"]))
    written = found["grouped"].replace(",", "") if found["grouped"] else found["plain"].replace(",", ".")
    units, _, decimals = written.partition(".")
    return Fraction(int(units + decimals), 10 ** len(decimals))


def decimal(value: object) -> Fraction | None:
    """Reads the amount that a field starts with, such as `5.75`, `5,75` or `5 3/4`."""
    found = _AMOUNT.match(plain(value))
    return _amount(found) if found else None


def pounds(value: object) -> Fraction | None:
    """Reads a weight such as `3`, `1,5 kg` or `2 lb 8 oz`, to an ounce or a thousandth of a pound."""
    if not (written := plain(value)):
        return None
    written = _SPACED_THOUSANDS.sub("", _AROUND_WEIGHT.sub("", written))
    position, total = 0, Fraction(0)
    while amount := _AMOUNT.match(written, position):
        unit = _UNIT.match(written, amount.end())
        if not unit or unit[1] not in _UNITS:
            return None
        total += _amount(amount) * _UNITS[unit[1]]
        position = unit.end()
        if not unit[1]:
            break
    rest = written[position:]
    # What follows a slash or a bracket is the ammunition's weight, or a remark.
    if not position or (rest and rest[0] not in "/(*["):
        return None
    return total if 16 % total.denominator == 0 else round(total, 3)


def cents(value: object) -> int | None:
    """Reads a price such as `600`, `$1,200` or `2,50`, in cents. Another currency is not read."""
    written = _SPACED_THOUSANDS.sub("", plain(value).strip("$ "))
    found = _AMOUNT.fullmatch(written)
    return round(100 * _amount(found)) if found else None


def is_blank(value: object) -> bool:
    """Tells whether a field is empty, or says that there is no figure, as `-` and `n/a` do."""
    if isinstance(value, dict | list) and not text(value):
        return not any(value)
    return plain(value) in ("", "-", "--", "no", "n/a", "none", "neg", "neg.", "var", "var.", "nan")


def in_quotes(value: object) -> str:
    """Quotes a field for a complaint about it, or gives nothing if it is blank."""
    return "" if is_blank(value) else repr(value)[:60]


class Strength(NamedTuple):
    """A weapon's ST statistic: the minimum, and what its † or ‡ says."""

    minimum: int | None
    two_handed: bool
    unready: bool


def strength(value: object) -> Strength:
    """Reads a weapon's ST, such as `12`, `12†` or `13‡`."""
    written = text(value)
    # Older exports hold the daggers as UTF-8 read for Windows-1252.
    unready = "‡" in written or "â€¡" in written
    two_handed = unready or "â€" in written or bool(_TWO_HANDS.search(plain(written)))
    found = _MINIMUM.match(plain(written))
    return Strength(positive(found[1]) if found else None, two_handed, unready)


def reach(value: object) -> tuple[int, int] | None:
    """Reads the shortest and longest reach in yards, with close combat as 0."""
    yards = [int(part or 0) for part in re.findall(r"\b[cс]\b|(\d{1,3})", plain(value))]
    return (min(yards), max(yards)) if yards else None


class Resistance(NamedTuple):
    """A DR as written. `second` is the figure after a slash, and `flexible` is the star."""

    dr: int
    second: int | None
    flexible: bool


def resistance(value: object) -> Resistance | None:
    """Reads DR such as `4`, `4/2*`, `2+3` or `4 (2 vs. crushing)`."""
    written = plain(value).lstrip("+")
    found = _DR.match(written)
    if not found:
        return None
    first, second = (sum(map(int, part.split("+"))) if part else None for part in found.groups())
    if second is None and (remark := _CRUSHING.search(written)):
        second = int(remark[1])
    return Resistance(first or 0, second, "*" in written)


def clauses(notes: str) -> list[str]:
    """Splits a note into its parts, without markup and bracketed remarks."""
    if not notes:
        return []
    written = re.sub(r"<[^<>]*>|\n", ";", notes)
    written = re.sub(r"\([^()]*\)", " ", written)
    return [clause for part in re.split(r";|\.(?!\d)", written) if (clause := part.strip())]


def stated(*texts: str) -> dict[str, int]:
    """Finds DR, HP and DB where they stand alone, as in `DR 7, HP 40`; not `Cover DR 9` or `gives DR 4`."""
    figures: dict[str, int] = {}
    written = plain(re.sub(r"<[^<>]*>|\n", ";", ";".join(texts)))
    written = _SHARED.sub(r"\1;", _PAIRED.sub(r";dr \1;hp \2;", written))
    for part in re.split(r"[;,.()\[\]]", written):
        if _STATEMENT.fullmatch(part := part.strip()):
            for label, number in zip(re.findall(_LABEL, part), re.findall(r"\d+", part), strict=True):
                figures.setdefault(label, int(number))
    return figures
