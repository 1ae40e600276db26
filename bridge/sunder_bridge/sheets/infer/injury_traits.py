"""Reads the traits that change what a blow does, and lists those that it can't."""

import re
from collections.abc import Set
from dataclasses import dataclass, field
from itertools import pairwise

from sunder_bridge.sheets.infer.vulnerabilities import merged, read_vulnerabilities
from sunder_bridge.sheets.parse.figures import clauses
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.remarks import (
    has_condition,
    is_limited,
    significant,
    trait_clauses,
    without_markup,
)
from sunder_bridge.sheets.rows import TraitRow
from sunder_bridge.sheets.traits import Traits, Weakness
from sunder_rules import DamageType

MAX_HARDENED = 6
MAX_REDUCTION = 1000
TOLERATED = frozenset(
    {
        "diffuse",
        "homogeneous",
        "unliving",
        "no_brain",
        "no_vitals",
        "no_neck",
        "no_eyes",
        "no_blood",
        "damage_reduction",
    }
)
_DEATHLESS = frozenset({"unkillable", "supernatural_durability"})
_NO_RULE = _DEATHLESS | {"insubstantiality", "easy_to_kill"}
# Traits that the rules apply always or never, and the field that settles each.
_ALL_OR_NOTHING = {
    **dict.fromkeys(("diffuse", "homogeneous", "unliving"), "tolerance"),
    **dict.fromkeys(("high_pain_threshold", "low_pain_threshold"), "pain_threshold"),
    **{name: name for name in ("hard_to_kill", "hard_to_subdue", "no_brain", "no_vitals", "unnatural")},
    **dict.fromkeys(("no_neck", "no_eyes"), ""),
}
_OF_PAIN = frozenset({"pain", "shock", "stun", "stunning", "knockdown"})
_MOST_LISTED = 20
_LONGEST_KIND = 4
_NOTE_LENGTH = 60
_VULNERABLE = re.compile(r"(?<!not )(?<!n't )\bvulnerab(?:le|ility)\b(?= to |:| ?\()([^;.]*)", re.IGNORECASE)
_RATE = re.compile(r"\b\d{1,2}d\b|(?:\bper |/ ?)(?:\d+ ?)?(?:sec|min|hour)\w*", re.IGNORECASE)
_FIGURE = re.compile(r"(?<![\w.])(?:1 ?/ ?|[x×])?(\d{1,4}(?:\.\d)?)(?![\d%])")
_SOME_OF_THE_TIME = {"limited", "ablative", "absorption", "directional", "bane", "vs", "versus", "reflection"}


@dataclass
class InjuryTraits:
    """Gathers one character's traits, a row at a time. An unread one keeps the field that settles it."""

    lexicon: Lexicon
    _certain: dict[DamageType, int] = field(default_factory=dict)
    _weaknesses: list[Weakness] = field(default_factory=list)
    _unread: dict[str, str] = field(default_factory=dict)
    _hardened: int = 0
    _hardened_dr: dict[TraitRow, int] = field(default_factory=dict)
    _has_soft_dr: bool = False
    _reduction: int = 1
    _unnatural: bool = False
    _defies_death: bool = False

    def leaves_out(self, row: TraitRow, found: Set[str]) -> bool:
        """Lists a trait as not applied if it holds only sometimes, as in `Only while berserk`."""
        about = next((about for trait, about in _ALL_OR_NOTHING.items() if trait in found), None)
        # Those two weigh their own limits, which need not bear on the rest of the row.
        if about is None or found & {"damage_reduction", "damage_resistance"}:
            return False
        if not has_condition(f"{row.name}; {row.notes}", self.lexicon):
            return False
        self._leave(row, about)
        return True

    def add(self, row: TraitRow, found: Set[str]) -> None:
        """Takes in a row, given the traits that it names."""
        if "vulnerability" in found:
            self._vulnerability(row)
        elif "weakness" in found:
            self._weakness(row)
        elif found & {*_DEATHLESS, "injury_tolerance", "damage_resistance"}:
            for said in _VULNERABLE.finditer(without_markup(f"{row.name}; {row.notes}")):
                self._vulnerability(row, said[1])
        if found & _NO_RULE:
            self._leave(row)
            self._defies_death |= bool(found & _DEATHLESS)
        if "immunity" in found and self._names_damage(f"{row.name}; {row.notes}", but="poison"):
            self._leave(row)
        elif "immunity" in found and _OF_PAIN.intersection(tokens(row.name)):
            self._leave(row, "pain_threshold")
        if "fragile" in found:
            self._fragile(row)
        elif found == {"other_fragile"} and self._is_bare(row):
            self._leave(row)
        if "injury_tolerance" in found:
            self._tolerance(row, found)
        if "damage_reduction" in found:
            self._damage_reduction(row)
        if found & {"damage_resistance", "hardened"}:
            self._damage_resistance(row, found)

    def onto(self, traits: Traits, corrected: Set[str]) -> Traits:
        """Adds what was found to the other traits. A correction settles what was unread about its field."""
        if self._has_soft_dr:
            # The rules harden all of his DR or none of it.
            for row in self._hardened_dr:
                self._leave(row, "hardened")
        return traits._replace(
            vulnerability=tuple(self._certain.items()),
            weaknesses=merged(self._weaknesses[:_MOST_LISTED]),
            damage_reduction=self._reduction,
            hardened=max(
                self._hardened, 0 if self._has_soft_dr else min(self._hardened_dr.values(), default=0)
            ),
            unnatural=self._unnatural,
            unread=tuple(name for name, about in self._unread.items() if about not in corrected)[
                :_MOST_LISTED
            ],
            defies_death=self._defies_death,
        )

    def _leave(self, row: TraitRow, about: str = "") -> None:
        note = without_markup(row.notes)
        note = note if len(note) <= _NOTE_LENGTH else f"{note[:_NOTE_LENGTH].rsplit(' ', 1)[0].rstrip(',;')}…"
        name = without_markup(row.name)[:100]
        self._unread.setdefault(f"{name} ({note})" if note else name, about)

    def _after_name(self, row: TraitRow) -> str:
        """All that the row says, less the trait's own name."""
        words = list(re.finditer(r"[^\W_]+", row.name))
        hits = self.lexicon["trait"].hits(tokens(row.name))
        end = words[min(hits[0].end, len(words)) - 1].end() if hits and words else 0
        return f"{row.name[end:]}; {row.notes}"

    def _is_bare(self, row: TraitRow) -> bool:
        """Whether an everyday word is the whole name, unlike `Fragile Ego` or `Hardened Criminal`."""
        return not significant(re.split(r"[;:,(\[]| [-–—] ", self._after_name(row))[0], self.lexicon)

    def _names_damage(self, written: str, but: str = "") -> bool:
        sources = [term.value for term in self.lexicon["source"].terms(written)]
        types = [term.value for term in self.lexicon["damage"].terms(written) if not term.translated]
        return bool({*sources, *types} - {but, "fat", "injury", "dmg", "kb"})

    def _vulnerability(self, row: TraitRow, written: str | None = None) -> None:
        found = read_vulnerabilities(self._after_name(row) if written is None else written, self.lexicon)
        for kind, multiplier in found.certain.items():
            self._certain[kind] = max(multiplier, self._certain.get(kind, 0))
        self._weaknesses += found.weaknesses
        if not found.clear and not row.is_container:
            self._leave(row, "vulnerability")

    def _weakness(self, row: TraitRow) -> None:
        """Weakness (B161) hurts by the minute, not by the blow, but people also mean Vulnerability by it."""
        written = self._after_name(row)
        is_timed = bool(_RATE.search(written))
        found = read_vulnerabilities(written, self.lexicon)
        has_multiplier = found.certain or any(not each.guessed for each in found.weaknesses)
        if not is_timed and (
            has_multiplier or (self._names_damage(written) and "for" not in tokens(written))
        ):
            self._vulnerability(row)
        elif self._is_bare(row) and not row.is_container:
            source = significant(_RATE.sub(" ", written), self.lexicon)
            if not source or self._names_damage(written):
                self._leave(row, "vulnerability")

    def _fragile(self, row: TraitRow) -> None:
        kinds = {term.value for term in self.lexicon["trait"].terms(self._after_name(row))}
        # The name's own kind outranks whatever the notes go on to say.
        named = {term.value for term in self.lexicon["trait"].terms(row.name)} & {
            "unnatural",
            "other_fragile",
        }
        kinds = named or kinds & {"unnatural", "other_fragile"}
        self._unnatural |= "unnatural" in kinds
        if "other_fragile" in kinds or (not kinds and self._is_bare(row) and not row.is_container):
            self._leave(row, "" if kinds else "unnatural")

    def _tolerance(self, row: TraitRow, found: Set[str]) -> None:
        if not found & TOLERATED:
            # `IT` is short for it, but `It Takes One to Know One` is not.
            if not row.is_container and (tokens(row.name)[0] != "it" or self._is_bare(row)):
                self._leave(row, "tolerance")
            return
        in_name = trait_clauses(self._after_name(TraitRow(name=row.name)))
        for clause in (*in_name, *clauses(without_markup(row.notes))):
            kinds = re.split(r",| and |&", clause)
            # A long clause is prose, and no list of kinds.
            if all(len(tokens(kind)) <= _LONGEST_KIND for kind in kinds) and not all(
                map(self._is_known, kinds)
            ):
                self._leave(row, "damage_reduction" if "damage_reduction" in found else "")

    def _is_known(self, kind: str) -> bool:
        named = {term.value for term in self.lexicon["trait"].terms(kind)}
        says_more = significant(_FIGURE.sub("", kind), self.lexicon)
        is_power = any(term.value == "power" for term in self.lexicon["wording"].terms(kind))
        return not says_more or is_power or bool(named & {*TOLERATED, "vulnerability", "damage_resistance"})

    def _figure_after(self, row: TraitRow, traits: Set[str]) -> str | None:
        """The figure that follows a modifier's name, or nothing. None if no clause starts with the name."""
        parts = [part for clause in trait_clauses(f"{row.name}; {row.notes}") for part in clause.split(",")]
        for index, (part, following) in enumerate(pairwise([*parts, ""])):
            words = tokens(part)
            hit = next((hit for hit in self.lexicon["trait"].hits(words) if hit.term.value in traits), None)
            # `battle-hardened` and `hardened by war` are prose.
            if not hit or (index and significant(" ".join(words[: hit.start]), self.lexicon)):
                continue
            after = " ".join(words[hit.end :])
            if _FIGURE.search(after):
                return next(reversed(_FIGURE.findall(part)), "")
            if index and significant(after, self.lexicon) and not is_limited(after, self.lexicon):
                continue
            # It may stand apart, as in `Damage Reduction (Divisor 2)`. After `DR (Hardened)` it is the DR.
            is_dr = hit.term.value == "hardened" and index > 0 and following.strip().isdecimal()
            apart = None if is_dr else _FIGURE.search(following)
            return apart[1] if apart and not significant(_FIGURE.sub("", following), self.lexicon) else ""
        return None

    def _damage_reduction(self, row: TraitRow) -> None:
        figure = self._figure_after(row, {"damage_reduction", "damage_resistance"})
        in_name = _FIGURE.findall(" ".join(trait_clauses(row.name)))
        figure = figure or str(row.level or next(iter(in_name), ""))
        modifiers = f"{row.name}; {'; '.join(_modifiers(row))}"
        is_limited_to_some = is_limited(modifiers, self.lexicon) or self._names_damage(
            _VULNERABLE.sub("", modifiers)
        )
        if figure.isdecimal() and 2 <= int(figure) <= MAX_REDUCTION and not is_limited_to_some:
            self._reduction = max(self._reduction, int(figure))
        else:
            self._leave(row, "damage_reduction")

    def _damage_resistance(self, row: TraitRow, found: Set[str]) -> None:
        is_dr = "damage_resistance" in found
        if row.is_container or not (is_dr or self._is_bare(row)):
            return
        modifiers = f"{row.name}; {'; '.join(_modifiers(row))}"
        words = set(tokens(modifiers))
        is_uncertain = bool(words & _SOME_OF_THE_TIME or "against" in tokens(row.name))
        if is_uncertain:
            self._leave(row)
        figure = self._figure_after(row, {"hardened"})
        if figure is None:
            self._has_soft_dr |= is_dr and not is_uncertain
            return
        if is_dr and self.lexicon["trait"].terms(row.name)[0].value == "hardened":
            # In `Hardened DR 5`, the figure is the DR.
            figure = ""
        figure = figure or str((None if is_dr else row.level) or 1)
        if is_limited(modifiers, self.lexicon) or not (
            figure.isdecimal() and 1 <= int(figure) <= MAX_HARDENED
        ):
            self._leave(row, "hardened")
        elif is_dr:
            self._hardened_dr[row] = int(figure)
        else:
            self._hardened = max(self._hardened, int(figure))


def _modifiers(row: TraitRow) -> list[str]:
    """The short clauses of a row's notes, which are its modifiers and not prose about it."""
    found = clauses(without_markup(row.notes)) or trait_clauses(row.notes)
    return [clause for clause in found if len(tokens(clause.partition(",")[0])) <= _LONGEST_KIND + 1]
