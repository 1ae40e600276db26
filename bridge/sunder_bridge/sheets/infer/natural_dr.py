"""Reads Damage Resistance (B46): its level, where it lies, and whether it is flexible or limited."""

import re
from typing import NamedTuple

from sunder_bridge.sheets.parse.damage_types import types_named
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.remarks import significant, trait_clauses
from sunder_bridge.sheets.rows import TraitRow
from sunder_rules import DamageType

POINTS_PER_LEVEL = 5
_TOUGH_SKIN_POINTS = 3
_FLEXIBLE_POINTS = 4
_LONGEST_MODIFIER = 3
_FIGURE = re.compile(r"\bDR ?:? ?\+?(\d{1,4})\b")


class NaturalDR(NamedTuple):
    """Damage Resistance from a trait. With no `locations`, it covers all but the eyes."""

    name: str
    dr: int | None
    flexible: bool
    locations: frozenset[str]
    covers_eyes: bool = False
    limited: bool = False
    """It holds against only some damage, and so is seldom in a location's DR."""
    guessed: tuple[str, ...] = ()
    """`natural` if the trait or its level is a guess, and `flexible` if that is."""
    against: tuple[DamageType, ...] = ()
    """The types of damage that it is limited to, where it names any."""
    by_page: bool = False
    """Only its page reference says that it is Damage Resistance."""

    def covers(self, location: str) -> bool:
        """Tells whether it protects a location."""
        return location in self.locations if self.locations else location != "eye" or self.covers_eyes


def read_natural_dr(row: TraitRow, level: int | None, lexicon: Lexicon) -> NaturalDR:
    """Reads a trait that is Damage Resistance, by its modifiers and else by its cost."""
    written = f"{row.name}; {row.notes}"
    partial = [part for part in written.split(";") if _is_partial(part, lexicon)]
    locations = {term.value for part in partial for term in lexicon["location"].terms(part)}
    if "torso" in locations:
        locations |= {"vitals", "groin"}
    modifiers = {term.value for term in lexicon["dr_modifier"].terms(written)}
    stiffness = {term.value for term in lexicon["stiffness"].terms(written)}
    flexible, guessed = "flexible" in stiffness, []
    if level is None and (stated := _FIGURE.search(row.notes)):
        level = int(stated[1])
    each = _TOUGH_SKIN_POINTS if flexible else POINTS_PER_LEVEL
    if level is None and row.points and row.points > 0 and row.points % each == 0:
        level = row.points // each
        guessed.append("natural")
    limited = _is_limited(row, lexicon)
    if not stiffness and not (limited or locations or modifiers - {"eyes"}):
        is_discounted = bool(level and row.points and 0 < row.points < POINTS_PER_LEVEL * level)
        if is_discounted and level:
            # Some limitation has made it cheaper, and the sheet does not say which in words that we know.
            flexible = row.points in (_TOUGH_SKIN_POINTS * level, _FLEXIBLE_POINTS * level)
        if is_discounted or (row.points is None and _has_unread_modifier(row, lexicon)):
            guessed.append("flexible")
    covers_eyes = bool(modifiers & {"eyes", "force_field"})
    words = tokens(written) if limited else ()
    against = tuple(kind for word in words if len(word) > 3 for kind in types_named(word, lexicon))
    return NaturalDR(
        row.name, level, flexible, frozenset(locations), covers_eyes, limited, tuple(guessed), against
    )


def _is_partial(part: str, lexicon: Lexicon) -> bool:
    words = set(tokens(part))
    # `Skull has only 2 DR` limits nothing.
    is_only = "only" in words and not words & {"has", "is"}
    return is_only or any(term.value == "partial" for term in lexicon["dr_modifier"].terms(part))


def _is_limited(row: TraitRow, lexicon: Lexicon) -> bool:
    """`Limited, Fire` and `only vs. crushing`; not `no help against poison` or `not vs. silver`."""
    in_name = trait_clauses(row.name)
    for clause in (*in_name, *trait_clauses(row.notes)):
        for part in clause.split(","):
            words = tokens(part)
            hits = lexicon["dr_modifier"].hits(words)
            kinds = [hit.term.value for hit in hits]
            if "exception" in kinds:
                continue
            for hit in (hit for hit in hits if hit.term.value in ("limited", "against")):
                before = set(significant(" ".join(words[: hit.start]), lexicon)) - {"dr"}
                if clause in in_name or not before or "only" in words:
                    return True
            if "only" in words and (lexicon["source"].terms(part) or lexicon["damage"].terms(part)):
                return True
    return False


def _has_unread_modifier(row: TraitRow, lexicon: Lexicon) -> bool:
    """A word in brackets may be Tough Skin in a language that we lack."""
    return any(
        len(tokens(clause)) <= _LONGEST_MODIFIER and not clause.isascii() and significant(clause, lexicon)
        for clause in (*trait_clauses(row.name)[1:], *trait_clauses(row.notes))
    )
