"""Reads skills and techniques, and matches them to the weapon that they are for."""

import re
from collections.abc import Iterable, Mapping

from sunder_bridge.sheets.model import Mode, Skill, Training
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import SkillRow

_TECHNIQUES = ("retain_weapon", "disarming", "clashing_parry", "beat", "targeted_attack")
_SPECIALTY = re.compile(r"[(:,]| [-–—] ")
_MAX_TECHNIQUES = 100
_MELEE_PAGE = re.compile(r"(?i)\D{0,3}20[89]\b")
_UNKNOWN_WEAPON = "?"


def read_skills(rows: Iterable[SkillRow], lexicon: Lexicon) -> tuple[Skill, ...]:
    """Reads each skill that has a name and a level, with its specialty and what it means to the rules."""
    skills = []
    for row in rows:
        if row.level and row.name:
            name, *rest = _SPECIALTY.split(row.name, maxsplit=1)
            term = lexicon["skill"].exactly(re.sub(r"/TL.*", "", name, flags=re.IGNORECASE))
            specialty = rest[0].strip().removesuffix(")") if rest else ""
            skills.append(Skill(row.name, row.level, specialty, term.value if term else ""))
    return tuple(skills)


def _weapon_skill(row: SkillRow, known: Mapping[str, str], lexicon: Lexicon) -> str:
    """In another language, a weapon skill is known by its weapon, or else by its page (B208)."""
    name = _SPECIALTY.split(row.name)[0]
    skill = known.get(name_key(name), "")
    if not skill and (term := names.is_one(name, lexicon)) and (term.translated or term.own):
        skill = term.skill
    if skill in ("Brawling", "Cloak"):
        return ""
    return skill or (_UNKNOWN_WEAPON if _MELEE_PAGE.match(row.page) else "")


class SkillMatcher:
    """Finds, for each weapon, the levels that the character has with it."""

    def __init__(self, skills: tuple[Skill, ...], rows: Iterable[SkillRow], lexicon: Lexicon) -> None:
        self._weapon_skills: dict[int, set[str]] = {}
        known = {name_key(term.skill): term.skill for term in lexicon["arms"].groups.values() if term.skill}
        for row in rows:
            if row.level and (skill := _weapon_skill(row, known, lexicon)):
                self._weapon_skills.setdefault(row.level, set()).add(skill)
        self._levels = {name_key(_SPECIALTY.split(skill.name)[0]): skill.level for skill in skills}
        self._techniques = [skill for skill in skills if skill.meaning in _TECHNIQUES][:_MAX_TECHNIQUES]

    def level(self, skill: str) -> int | None:
        """Finds a skill's level by its name, without any specialty."""
        return self._levels.get(name_key(skill))

    def weapon_skills_at(self, levels: Iterable[int | None]) -> set[str]:
        """Names the melee weapon skills that he has at any of these levels, in English."""
        return {skill for level in set(levels) for skill in self._weapon_skills.get(level or 0, ())}

    def training(self, name: str, usual_skill: str, modes: tuple[Mode, ...]) -> Training:
        """Gathers the skill level and the techniques that serve one weapon or shield."""
        levels = {mode.level for mode in modes if mode.level}
        usual = self._levels.get(name_key(usual_skill))
        found: dict[str, int] = {}
        for technique in self._techniques:
            aim = set(tokens(technique.specialty.partition("/")[2]))
            if technique.meaning == "targeted_attack" and not aim & {"weapon", "shield"}:
                continue
            if self._is_for(technique, name, usual_skill, set() if usual in levels else levels):
                found[technique.meaning] = max(technique.level, found.get(technique.meaning, 0))
        return Training(usual_skill, max(levels, default=usual), **found)

    def _is_for(self, technique: Skill, name: str, usual_skill: str, levels: set[int]) -> bool:
        specialty = name_key(re.split(r"\)| (?:swing|thrust)", technique.specialty, flags=re.IGNORECASE)[0])
        if not specialty or "@" in specialty or specialty in (name_key(usual_skill), name_key(name)):
            return True
        # A club may be used with Broadsword: the rows' level gives that away.
        return self._levels.get(specialty) in levels
