"""A shield's DB, whether the scores already hold it, and how tough the shield is."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple, cast

from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.model import Mode
from sunder_bridge.sheets.parse.figures import stated
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.rows import ModifierRow
from sunder_rules import Quality, Shield, item_hp


class Build(NamedTuple):
    """The Basic Set's figures for one size of shield."""

    pounds: int
    dr: int
    hp: int


# The Basic Set rates shields by size, and far tougher than their weight would (B287). 0 is its light shield.
_BASIC_SET = {0: Build(2, 5, 20), 1: Build(8, 6, 30), 2: Build(15, 7, 40), 3: Build(25, 9, 60)}
_BASIC_PAGES = ("b287", "b273", "dfa")
_METAL_BONUS = 3
_LIGHT_BUILD_DR = 2


class Defenses(NamedTuple):
    """What the sheet's scores give away about DB."""

    conditional: int | None
    """DB listed as a conditional modifier, which GCS leaves out of the scores."""
    block_bonus: int
    dodge_surplus: int | None
    """Dodge beyond what Basic Speed and traits explain."""


def conditional_db(rows: Iterable[ModifierRow]) -> int | None:
    """Finds a shield's DB among the conditional modifiers."""
    for row in rows:
        words = set(tokens(row.situation))
        if {"dodge", "parry", "block"} <= words or "db" in words or {"defense", "bonus"} <= words:
            return row.bonus
    return None


def _surplus(modes: tuple[Mode, ...], defenses: Defenses) -> int | None:
    for mode in modes:
        if mode.block and mode.level:
            return mode.block - 3 - mode.level // 2 - defenses.block_bonus
    return defenses.dodge_surplus


def defense_bonus(
    source: ItemSource, modes: tuple[Mode, ...], weight: Fraction | None, defenses: Defenses, lexicon: Lexicon
) -> tuple[int, bool]:
    """Works out a shield's DB, and tells whether it is a guess."""
    name = re.sub(r"(?i) (?=db\W{0,3}\d)", ";", source.name)
    if (db := stated(name, source.notes).get("db")) is not None and db <= 10:
        return db, False
    # The Shield of the Great King need not be great.
    sizes = lexicon["shield_size"].terms(re.sub(r"(?i) of [^,(]*", "", name))
    # `Medium Shield, Light` is medium, and a light kite shield is still a kite.
    size = max(sizes, key=lambda term: (term.own, not term.weak, term.group != "light"), default=None)
    if size and not size.weak:
        return int(size.value), size.translated
    scored = defenses.conditional or _surplus(modes, defenses)
    if size:
        return int(size.value), size.translated or scored != int(size.value)
    if scored and 1 <= scored <= 4:
        return scored, True
    return (2 if not weight else 1 if weight <= 8 else 2 if weight <= 17 else 3), True


def db_in_scores(db: int, modes: tuple[Mode, ...], defenses: Defenses) -> tuple[bool, bool]:
    """Tells whether Dodge, Parry and Block already include the DB, and whether that is a guess."""
    surplus = _surplus(modes, defenses)
    if defenses.conditional:
        return False, surplus is not None and surplus >= db
    if surplus is None:
        return True, True
    if surplus < db == defenses.dodge_surplus:
        return True, True
    return surplus >= db, surplus not in (0, db)


def usual_weight(db: int) -> Fraction:
    """Gives the Basic Set's weight for a shield of this DB."""
    return Fraction(_BASIC_SET[min(max(db, 1), 3)].pounds)


def with_toughness(shield: Shield, source: ItemSource, figures: Mapping[str, int]) -> Shield:
    """Gives the shield its stated DR and HP, or else those of the book that its page reference names."""
    page = source.equipment.page.lower().replace(" ", "") if source.equipment else ""
    light = "light" in tokens(source.name)
    dr = hp = None
    if page.startswith(_BASIC_PAGES):
        build = _BASIC_SET[0 if light and shield.db <= 1 else min(max(shield.db, 1), 3)]
        # A giant's shield is tougher in step with the cube root of its weight, as everything is.
        scale = 2 if shield.metal else float(shield.weight / build.pounds) ** (1 / 3)
        dr = for_quality(build.dr + _METAL_BONUS if shield.metal else build.dr, shield.quality)
        hp = max(1, for_quality(round(build.hp * scale), shield.quality))
    elif page.startswith("lt") and light and not shield.metal:
        dr = for_quality(_LIGHT_BUILD_DR, shield.quality)
    return shield._replace(dr=figures.get("dr", dr), hp=figures.get("hp") or hp)


def for_quality(figure: int, quality: str) -> int:
    """Scales a figure as the rules scale HP for quality."""
    sample = Shield(Fraction(100**3, 512), 0, quality=cast(Quality, quality))
    return figure * item_hp(sample) // 100
