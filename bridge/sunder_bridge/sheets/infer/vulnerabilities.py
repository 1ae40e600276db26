"""Reads what a Vulnerability (B161) is to, and how much it multiplies."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from sunder_bridge.sheets.parse.damage_types import types_named
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.remarks import is_limited, significant, trait_clauses
from sunder_bridge.sheets.traits import Weakness
from sunder_rules import DamageType

USUAL_MULTIPLIER = 2
MAX_MULTIPLIER = 10
_LONGEST_LIMIT = 3
_IN_WORDS = {"double": 2, "doubled": 2, "triple": 3, "tripled": 3, "quadruple": 4}
_MULTIPLIER = re.compile(
    r"(?:(?<![^\W\d])[xх]|[×*]) ?(\d{1,3}(?:[.,]\d{1,3})?)|(?<![\d.,])(\d{1,3}(?:\.\d{1,3})?) ?[xх×](?!\w)"
    rf"|\b({'|'.join(_IN_WORDS)})\b",
    re.IGNORECASE,
)
_BETWEEN_SOURCES = re.compile(r"[,/&]| (?:and|or|и|или|und|oder|et|ou|y|o|e) ", re.IGNORECASE)


class Vulnerabilities(NamedTuple):
    """What one trait comes to. It is not `clear` if some of it could not be read."""

    certain: dict[DamageType, int]
    weaknesses: list[Weakness]
    clear: bool


def read_vulnerabilities(written: str, lexicon: Lexicon) -> Vulnerabilities:
    """Reads what follows the trait's name, such as `Crushing; Wounding x2` or `Silver x2, Fire x3`."""
    certain: dict[DamageType, int] = {}
    weaknesses: list[Weakness] = []
    groups = list(_groups(written, lexicon))
    clear = bool(groups)
    for clauses, figure in groups:
        if not clauses or (figure and not (figure.isdecimal() and 2 <= int(figure) <= MAX_MULTIPLIER)):
            clear = False
            continue
        first, *others = clauses
        limits = [clause for clause in others if is_limited(clause, lexicon)]
        # Any other clause is a remark, unless it is no more than the name of another source.
        sources = [
            first,
            *(clause for clause in others if clause not in limits and _is_known(clause, lexicon)),
        ]
        multiplier = int(figure or USUAL_MULTIPLIER)
        pieces = [piece.strip() for source in sources for piece in _BETWEEN_SOURCES.split(source)]
        pieces = [piece for piece in pieces if significant(piece, lexicon)]
        is_sure = figure and not limits and not is_limited(first, lexicon)
        open_pieces = [piece for piece in pieces if not (is_sure and types_named(piece, lexicon))]
        certain |= {
            kind: multiplier
            for piece in pieces
            if piece not in open_pieces
            for kind in types_named(piece, lexicon)
        }
        if open_pieces:
            brief = [limit for limit in limits if len(tokens(limit)) <= _LONGEST_LIMIT]
            name = ", ".join([*(sources if open_pieces == pieces else open_pieces), *brief])
            weaknesses.append(make_weakness(name, multiplier, lexicon)._replace(guessed=not figure))
    return Vulnerabilities(certain, weaknesses, clear)


def make_weakness(name: str, multiplier: int, lexicon: Lexicon) -> Weakness:
    """Makes a weakness to a source, with whatever would suggest that it applies."""
    sources = lexicon["source"].terms(name)
    types = [kind for term in sources for kind in term.covers]
    types += [kind for piece in _BETWEEN_SOURCES.split(name) for kind in _types_within(piece, lexicon)]
    materials = [term.material for term in sources] + [term.value for term in lexicon["material"].terms(name)]
    words = significant(name, lexicon) or tokens(name)
    word = next((word for word in words if lexicon["source"].exactly(word)), words[0])
    return Weakness(
        word[:30],
        name[:60],
        multiplier,
        tuple(cast(DamageType, kind) for kind in dict.fromkeys(types)),
        next((material for material in materials if material not in ("", "none")), ""),
    )


def merged(weaknesses: Iterable[Weakness]) -> tuple[Weakness, ...]:
    """Keeps one weakness of each name, the surest and then the worst, and gives each an id of its own."""
    by_name: dict[tuple[str, ...], Weakness] = {}
    for each in weaknesses:
        earlier = by_name.get(tokens(each.name), each)
        by_name[tokens(each.name)] = max(earlier, each, key=lambda one: (not one.guessed, one.multiplier))
    by_id: dict[str, Weakness] = {}
    for each in by_name.values():
        word, number = each.id, 1
        while word in by_id:
            number += 1
            word = f"{each.id}{number}"
        by_id[word] = each._replace(id=word)
    return tuple(by_id.values())


def _types_within(piece: str, lexicon: Lexicon) -> tuple[DamageType, ...]:
    words = tokens(piece)
    return types_named(piece, lexicon) or tuple(kind for word in words for kind in types_named(word, lexicon))


def _is_known(clause: str, lexicon: Lexicon) -> bool:
    pieces = (" ".join(significant(piece, lexicon)) for piece in _BETWEEN_SOURCES.split(clause))
    return all(types_named(piece, lexicon) or lexicon["source"].exactly(piece) for piece in pieces if piece)


def _groups(written: str, lexicon: Lexicon) -> Iterator[tuple[list[str], str]]:
    """Each multiplier as written, with the clauses that it is for."""
    clauses = trait_clauses(written)
    figures = {_figure(found) for clause in clauses for found in _MULTIPLIER.finditer(clause)}
    several = len(figures) > 1
    if several:
        clauses = [piece for clause in clauses for piece in re.split(r",(?!\d)| and ", clause)]
    waiting: list[str] = []
    for clause in clauses:
        if significant(source := _without_fillers(_MULTIPLIER.sub(" ", clause), lexicon), lexicon):
            waiting.append(source)
        found = list(_MULTIPLIER.finditer(clause))
        if several and found:
            # Two multipliers in one clause can't be told apart.
            yield (waiting if len(found) == 1 else []), _figure(found[0])
            waiting = []
    if waiting and (not several or any(_is_known(clause, lexicon) for clause in waiting)):
        yield waiting, "" if several else next(iter(figures), "")


def _figure(found: re.Match[str]) -> str:
    return found[1] or found[2] or str(_IN_WORDS.get(found[3].lower(), USUAL_MULTIPLIER))


def _without_fillers(clause: str, lexicon: Lexicon) -> str:
    """Trims `to silver weapons, Rare` to `silver`."""
    words = clause.split()
    kept = [index for index, word in enumerate(words) if significant(word, lexicon)]
    if not kept or not significant(clause, lexicon):
        return ""
    return " ".join(words[kept[0] : kept[-1] + 1]).strip(" ,.")
