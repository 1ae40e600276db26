"""Reads the name of a type of damage, in any of Game Aid's languages."""

import re
from typing import cast

from sunder_bridge.sheets.parse.figures import plain
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.parse.remarks import significant
from sunder_rules import DamageType

PIERCING: tuple[DamageType, ...] = ("pi-", "pi", "pi+", "pi++")
_ABBREVIATED = re.compile(r"\b(?:pi|pa|пб)(\+\+|[+-]|)(?!\w)|\bperf(\+\+|[+-])")


def types_named(source: str, lexicon: Lexicon) -> tuple[DamageType, ...]:
    """Gives the types of damage that some words are, if they name a type and nothing more."""
    words = significant(source, lexicon)
    sizes = lexicon["piercing_size"].hits(words) if len(words) == 2 else []
    term = lexicon["damage"].exactly(words[1 - sizes[0].start] if sizes else " ".join(words))
    if not term or term.value in ("kb", "dmg", "injury") or (sizes and term.value != "pi"):
        return ()
    if sizes:
        return (cast(DamageType, sizes[0].term.value),)
    if short := _ABBREVIATED.search(plain(source)):
        return (cast(DamageType, f"pi{short[1] or short[2] or ''}"),)
    return PIERCING if term.value == "pi" else (cast(DamageType, term.value),)
