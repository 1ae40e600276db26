"""Reads the advantages that the rules use."""

import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from typing import Any, NamedTuple

from sunder_bridge.sheets.corrections import CORRECTABLE
from sunder_bridge.sheets.infer import trait_clues
from sunder_bridge.sheets.infer.injury_traits import TOLERATED, InjuryTraits
from sunder_bridge.sheets.infer.natural_dr import NaturalDR, read_natural_dr
from sunder_bridge.sheets.infer.physique import is_dressed
from sunder_bridge.sheets.parse.figures import clauses
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.locations import side_named
from sunder_bridge.sheets.parse.remarks import trait_clauses, without_markup
from sunder_bridge.sheets.rows import ActorRows, TraitRow
from sunder_bridge.sheets.traits import Traits
from sunder_rules import PainThreshold, Tolerance
from sunder_rules.book.luck import MINUTES_BETWEEN_USES

_LEVEL = re.compile(r"(?<![\w.\[+-])\+?(\d{1,4})(?![\d%\]])")
_LEVEL_IN_NOTES = re.compile(r"(?i)(?:levels?|lvl|lv) ?(\d{1,3})|\+?(\d{1,3}) (?:levels?|lvls?)")
_LABELED = re.compile(r"(?i)\s*(?:levels?|lvl)[:.] ?(\d{1,3})\b")
_NUMERALS = ("I", "II", "III", "IV", "V")
_NUMERAL = re.compile(rf" ({'|'.join(_NUMERALS)})(?: ?[(\[]|$)")
_ONE_ATTACK = {"only", "bite", "kicks", "lower"}
# The Mook Generator takes any figure in brackets for a self-control roll.
_AS_SELF_CONTROL = re.compile(r"^\[CR: (\d{1,3}) (.*)\]$")
_TOLERANCES: tuple[Tolerance, ...] = ("diffuse", "homogeneous", "unliving")
_FLAGS = ("no_brain", "no_vitals", "no_neck", "no_eyes", "perfect_balance", "combat_reflexes")
_MOST_LEVELS = 100
# After one of these, the rest of a name is what it is to, as in `Vulnerability (Diffuse light)`.
_WITH_A_SOURCE = {"vulnerability", "weakness", "immunity"}
_MODIFIERS = {*TOLERATED, "hardened", "unnatural", "other_fragile"}
_LUCK_LEVELS = {2: "extraordinary_luck", 3: "ridiculous_luck"}
_QUALIFIERS = {"increased", "decreased", "reduced", "extra", "natural", "racial"}


class TraitEffects(NamedTuple):
    """What a character's traits do for the rules, the scores and the armor."""

    traits: Traits
    striking_st: int
    block_bonus: int
    dodge_bonus: int
    natural_dr: tuple[NaturalDR, ...] = ()
    is_dressed: bool = False
    """He carries gear or seems to be a man, so DR that no trait gives is worn."""


def read_traits(actor: ActorRows, lexicon: Lexicon, corrected: Set[str]) -> TraitEffects:
    """Finds the traits that the rules use, and adds up their levels. A `corrected` one is never unread."""
    named: list[tuple[TraitRow, set[str]]] = []
    clues: list[TraitRow | None] = []
    natural_dr = []
    for row in _one_by_one(actor.traits, lexicon):
        found = _named_in(row.name, lexicon)
        if not found:
            level = _level(row)
            clues.append(trait_clues.by_page(row, level, lexicon))
            if trait_clues.is_dr_by_page(row, level, lexicon):
                hide = read_natural_dr(row, level, lexicon)
                natural_dr.append(hide._replace(guessed=("natural", *hide.guessed), by_page=True))
        elif not (row.is_container and found & {"damage_resistance", "striking_st"}):
            if "injury_tolerance" in found:
                # A remark in brackets may name other tolerances, unless it is the whole note.
                parts = clauses(without_markup(row.notes)) or [row.notes]
                found |= {term.value for part in parts for term in lexicon["trait"].terms(part)} & TOLERATED
                clues.append(trait_clues.tolerance_by_cost(row, found))
            if "damage_resistance" in found:
                natural_dr.append(read_natural_dr(row, _level(row), lexicon))
            named.append((row, found))
    if not actor.equipment:
        # A stat block's notes may hold traits. A full character's are his story.
        clues += trait_clues.in_notes(actor.notes, lexicon)
    effects = _effects(named, actor, lexicon, corrected)
    if likely := [(row, _named_in(row.name, lexicon)) for row in clues if row]:
        effects = effects._replace(
            traits=_with_guesses(
                effects.traits, _effects([*named, *likely], actor, lexicon, corrected).traits
            )
        )
    return effects._replace(
        natural_dr=tuple(natural_dr[:20]), is_dressed=is_dressed(actor, effects.traits, lexicon)
    )


def _with_guesses(stated: Traits, likely: Traits) -> Traits:
    """Takes from what is likely only what a GM can correct, and only where the sheet states nothing."""
    changes = {
        field: getattr(likely, field)
        for field in CORRECTABLE["traits"]
        if getattr(stated, field) == getattr(Traits(), field) != getattr(likely, field)
    }
    guessed = (*changes, *(["vulnerability"] if likely.weaknesses != stated.weaknesses else []))
    return stated._replace(**changes, weaknesses=likely.weaknesses, unread=likely.unread, guessed=guessed)


def _effects(
    named: Iterable[tuple[TraitRow, set[str]]], actor: ActorRows, lexicon: Lexicon, corrected: Set[str]
) -> TraitEffects:
    levels: dict[str, int] = {}
    injury = InjuryTraits(lexicon)
    for row, found in named:
        if injury.leaves_out(row, found):
            continue
        injury.add(row, found)
        words = set(tokens(f"{row.name} {row.notes}"))
        if "luck" in found:
            # GCS gives the higher levels as a modifier, which lands in the notes.
            found |= {f"{level}_luck" for level in words & {"extraordinary", "ridiculous"}}
            found |= {_LUCK_LEVELS.get(_level(row) or 1, "luck")}
        if "striking_st" in found and words & _ONE_ATTACK:
            continue
        sign = -1 if words & {"decreased", "reduced"} else 1
        for trait in found:
            # A trait with no level has one, but Striking ST must say how much it gives.
            level = _level(row) or (0 if trait == "striking_st" else 1)
            levels[trait] = levels.get(trait, 0) + sign * level
    pain: PainThreshold = "normal"
    if levels.keys() & {"high_pain_threshold", "low_pain_threshold"}:
        pain = "high" if "high_pain_threshold" in levels else "low"
    flags: dict[str, Any] = {flag: flag in levels for flag in _FLAGS}
    traits = Traits(
        tolerance=next((kind for kind in _TOLERANCES if kind in levels), "living"),
        pain_threshold=pain,
        luck_minutes=next((minutes for luck, minutes in MINUTES_BETWEEN_USES.items() if luck in levels), 0),
        extra_attacks=max(0, levels.get("extra_attack", 0)),
        hard_to_kill=min(max(0, levels.get("hard_to_kill", 0)), _MOST_LEVELS),
        hard_to_subdue=min(max(0, levels.get("hard_to_subdue", 0)), _MOST_LEVELS),
        left_handed=side_named(actor.hand, lexicon) == "left",
        male=_is_male(actor.gender, lexicon),
        **flags,
    )
    reflexes = 1 if traits.combat_reflexes else 0
    return TraitEffects(
        injury.onto(traits, corrected),
        levels.get("striking_st", 0),
        reflexes + levels.get("enhanced_block", 0),
        reflexes + levels.get("enhanced_dodge", 0),
    )


def _is_male(gender: str, lexicon: Lexicon) -> bool | None:
    said = {term.value for term in lexicon["gender"].terms(gender) if len(tokens(gender)) <= 2}
    # `N/A` and `w/e` hold letters that stand for a gender when alone.
    return said.pop() == "male" if len(said) == 1 and (len(gender) > 3 or "/" not in gender) else None


def _one_by_one(rows: Iterable[TraitRow], lexicon: Lexicon) -> Iterator[TraitRow]:
    """A stat block's traits may be pasted into one row."""
    for row in rows:
        if rolled := _AS_SELF_CONTROL.match(row.name):
            yield replace(row, name=f"{rolled[2]} {rolled[1]}")
            continue
        names: list[str] = []
        for mark, piece in _outside_brackets(row.name):
            # A comma also comes before a modifier, as in `Injury Tolerance, Unliving`.
            if mark == ";" or (_named_in(piece, lexicon) - _MODIFIERS and tokens(names[-1]) != ("it",)):
                names.append(piece)
            else:
                names[-1] += f",{piece}"
        yield from [TraitRow(name=name.strip()) for name in names] if len(names) > 1 else [row]


def _outside_brackets(name: str) -> Iterator[tuple[str, str]]:
    """Splits a name at commas and semicolons, and gives each piece with the mark before it."""
    depth, start, mark = 0, 0, ";"
    for found in re.finditer(r"[;,()]", name):
        if found[0] in "()":
            depth = max(0, depth + (1 if found[0] == "(" else -1))
        elif depth == 0 or ")" not in name[found.end() :]:
            yield mark, name[start : found.start()]
            start, mark = found.end(), found[0]
    yield mark, name[start:]


def _named_in(name: str, lexicon: Lexicon) -> set[str]:
    """The traits in a name that starts with one, unlike `Ally (Dr. Moss)` or `Enemy (The Unliving)`."""
    words = tokens(name)
    hits = lexicon["trait"].hits(words)
    if not hits or not (hits[0].term.own or set(words[: hits[0].start]) <= _QUALIFIERS):
        return set()
    first, *others = (hit.term.value for hit in hits)
    if words == ("рассеянныи",):
        # By itself, this is Absent-Minded and not Diffuse.
        return set()
    if first in _WITH_A_SOURCE:
        return {first}
    if first == "injury_tolerance" and others[:1] == ["damage_resistance"] and hits[1].start == hits[0].end:
        # `IT:DR` is Damage Reduction, which French also calls by the name of DR.
        others[0] = "damage_reduction"
    return {first, *others} - _WITH_A_SOURCE


def _level(row: TraitRow) -> int | None:
    if row.level:
        return row.level
    if found := _LEVEL.search(row.name):
        return int(found[1])
    if found := _NUMERAL.search(row.name):
        return _NUMERALS.index(found[1]) + 1
    parts = (part.strip() for clause in trait_clauses(row.notes) for part in clause.split(","))
    found = next(filter(None, map(_LEVEL_IN_NOTES.fullmatch, parts)), None) or _LABELED.match(row.notes)
    return int(found[found.lastindex or 1]) if found else None
