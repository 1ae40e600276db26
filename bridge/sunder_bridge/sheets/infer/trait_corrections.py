"""Lays a GM's corrections over the traits that were read."""

from collections.abc import Mapping
from typing import Any

from sunder_bridge.sheets.corrections import CORRECTABLE, TRAITS, CorrectionIndex
from sunder_bridge.sheets.infer.vulnerabilities import make_weakness, merged
from sunder_bridge.sheets.parse.damage_types import types_named
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.traits import Traits

_FLAGS = {"yes": True, "no": False}


def corrected_traits(traits: Traits, corrections: CorrectionIndex, lexicon: Lexicon) -> Traits:
    """Gives the traits as the GM has them. A vulnerability is corrected one source at a time."""
    fixes = {name: value for name, value in corrections.of(TRAITS).items() if name in CORRECTABLE["traits"]}
    sources = corrections.by_mode(TRAITS, "vulnerability")
    changes: dict[str, Any] = {
        name: int(value) if value.isdecimal() else _FLAGS.get(value, value)
        for name, value in fixes.items()
        if name != "vulnerability"
    }
    if "vulnerability" in fixes:
        changes |= {"vulnerability": (), "weaknesses": ()}
    corrected = corrected_fields(corrections)
    traits = traits._replace(**changes, corrected=corrected)
    traits = _with_sources(traits, sources, lexicon) if sources else traits
    guessed = [field for field in traits.guessed if field not in corrected]
    if any(each.guessed for each in traits.weaknesses):
        guessed.append("vulnerability")
    return traits._replace(guessed=tuple(dict.fromkeys(guessed)))


def corrected_fields(corrections: CorrectionIndex) -> tuple[str, ...]:
    """Lists the traits that have a correction."""
    names = {
        *corrections.of(TRAITS),
        *(["vulnerability"] if corrections.by_mode(TRAITS, "vulnerability") else []),
    }
    return tuple(name for name in CORRECTABLE["traits"] if name in names)


def _with_sources(traits: Traits, sources: Mapping[str, str], lexicon: Lexicon) -> Traits:
    certain, weaknesses = dict(traits.vulnerability), {each.id: each for each in traits.weaknesses}
    for source, value in sources.items():
        multiplier = int(value)
        if types := types_named(source, lexicon):
            certain |= dict.fromkeys(types, multiplier)
            # What is now certain must not be ticked a second time.
            weaknesses = {
                word: each
                for word, each in weaknesses.items()
                if each.material
                or not each.types
                or not set(each.types) <= set(types)
                or (multiplier == 1 and word != source)
            }
        elif tokens(source):
            new = make_weakness(source, multiplier, lexicon)
            old = weaknesses.get(source) or weaknesses.get(new.id) or new
            weaknesses[old.id] = old._replace(multiplier=multiplier, guessed=False)
    return traits._replace(
        vulnerability=tuple((kind, multiplier) for kind, multiplier in certain.items() if multiplier > 1),
        weaknesses=merged(each for each in weaknesses.values() if each.multiplier > 1),
    )
