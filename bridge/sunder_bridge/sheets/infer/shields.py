"""A shield's DB, whether the scores already hold it, and how tough the shield is."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, cast

from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.builds import read_build
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.weapons import Clues
from sunder_bridge.sheets.infer.weights import size_of, sized_for
from sunder_bridge.sheets.model import Item, Mode
from sunder_bridge.sheets.parse.figures import stated
from sunder_bridge.sheets.parse.lexicon import Term, tokens
from sunder_bridge.sheets.parse.names import without_title
from sunder_bridge.sheets.rows import ModifierRow
from sunder_bridge.text.message import Message
from sunder_rules import Quality, Shield, item_hp


class Rating(NamedTuple):
    """The Basic Set's figures for one size of shield."""

    pounds: int
    dr: int
    hp: int


# The Basic Set rates shields by size, and far tougher than their weight would (B287). 0 is its light shield.
_BASIC_SET = {0: Rating(2, 5, 20), 1: Rating(8, 6, 30), 2: Rating(15, 7, 40), 3: Rating(25, 9, 60)}
_CLOAKS = {1: Rating(2, 1, 3), 2: Rating(5, 1, 5)}
_BASIC_PAGES = ("b287", "b273", "б287", "dfa")
_BASIC_NAMES = ("light shield", "small shield", "medium shield", "large shield")
_VAGUE_SIZES = ("buckler", "heater", "riot")
_MOST_DB = 6
_METAL_BONUS = 3
_LIGHT_BUILD_DR = 2
_FORCE_POUNDS, _FORCE_DR = Fraction(1, 2), 100


class Defenses(NamedTuple):
    """What the sheet's scores give away about DB."""

    conditional: int | None
    """DB listed as a conditional modifier, which GCS leaves out of the scores."""
    block_bonus: int
    dodge_surplus: int | None
    """Dodge beyond what Basic Speed and traits explain."""
    blocking: int
    """How many things can block. The scores may hold the DB of them all."""
    knows_cloak: bool


def conditional_db(rows: Iterable[ModifierRow]) -> int | None:
    """Finds a shield's DB among the conditional modifiers."""
    for row in rows:
        words = set(tokens(row.situation))
        if {"dodge", "parry", "block"} <= words or "db" in words or {"defense", "bonus"} <= words:
            return row.bonus
    return None


def as_shield(item: Item, clues: Clues, defenses: Defenses, problems: list[Problem]) -> Item:
    """Makes a shield of an item. A cloak is a flimsy one, held as a buckler is."""
    source, fixes, lexicon = clues.source, clues.fixes, clues.lexicon
    is_cloak = clues.identity.term is not None and clues.identity.term.group == "cloak"
    size = None if is_cloak else _size(clues)
    db, db_guessed = _cloak_db(clues) if is_cloak else _db(clues, size, item.modes, defenses)
    in_scores, unsure = _db_in_scores(db, item.modes, defenses)
    scored = defenses.conditional or _block_surplus(item.modes, defenses)
    if scored and scored > 0 and scored != db and defenses.blocking <= 1 and "db" not in fixes:
        problems.append(Problem(item.name, Message("sheet-two_dbs", db=db, scored=scored)))
        db_guessed = db_guessed or _stated_db(source) is None
    # One who has no skill with a cloak is only wearing it.
    is_worn = is_cloak and not defenses.knows_cloak
    in_scores = in_scores and not (is_worn and _block_surplus(item.modes, defenses) is None)
    is_force = size is not None and size.group == "force"
    usual = "cloth" if is_cloak else (size and size.material) or "wood"
    build = read_build(source, usual, fixes, lexicon, is_energy=is_force)
    described = f"{item.name}; {source.notes}; {source.mention.name}; {source.mention.remark}"
    is_held = is_cloak or "buckler" in tokens(" ".join((item.name, *item.row_names, source.mention.name)))
    flags = {"db_in_scores": in_scores, "rimmed": bool(lexicon["rim"].terms(described)), "buckler": is_held}
    flags |= {flag: fixes[flag] == "yes" for flag in flags if flag in fixes}
    likely = _CLOAKS[min(max(db, 1), 2)].pounds if is_cloak else _usual_weight(db, size)
    weight = clues.weighed(sized_for(Fraction(likely), item.name, clues.wielder.st))
    shield = Shield(
        weight.pounds,
        int(fixes.get("db", db)),
        item.name,
        build.quality,
        rimmed=flags["rimmed"],
        reinforced="reinforced" in tokens(described),
        metal=lexicon["material"].groups[build.material].metal,
        buckler=flags["buckler"],
        unbreakable=build.unbreakable,
    )
    if is_cloak:
        _, dr, hp = _CLOAKS[min(max(shield.db, 1), 2)]
        figures = {"dr": dr, "hp": hp, **build.figures}
    else:
        figures = {"dr": _FORCE_DR, **build.figures} if is_force else dict(build.figures)
    doubts = {
        "weight": weight.guessed or (clues.wielder.is_metric and weight.pounds != likely),
        "db": db_guessed,
        "db_in_scores": unsure or is_worn,
    }
    return replace(
        item,
        shield=_with_toughness(shield, source, figures),
        material=build.material,
        db_in_scores=flags["db_in_scores"],
        guessed=(*(field for field, doubt in doubts.items() if doubt), *build.guessed),
    )


def _block_surplus(modes: tuple[Mode, ...], defenses: Defenses) -> int | None:
    scored = (
        mode.block - 3 - mode.level // 2 - defenses.block_bonus for mode in modes if mode.block and mode.level
    )
    # More than any shield gives is some other bonus, and says nothing.
    return next((surplus for surplus in scored if surplus <= _MOST_DB), None)


def _surplus(modes: tuple[Mode, ...], defenses: Defenses) -> int | None:
    surplus = _block_surplus(modes, defenses)
    return defenses.dodge_surplus if surplus is None else surplus


def _stated_db(source: ItemSource) -> int | None:
    name = re.sub(r"(?i) (?=db\W{0,3}\d)", ";", source.name)
    db = stated(name, source.notes, source.mention.remark).get("db")
    return db if db is not None and db <= 10 else None


def _size(clues: Clues) -> Term | None:
    sizes = clues.lexicon["shield_size"].terms(
        f"{without_title(clues.source.name)}; {clues.source.mention.name}"
    )
    # `Medium Shield, Light` is medium, and a light kite shield is still a kite.
    size = max(sizes, key=lambda term: (term.own, not term.weak, term.group != "light"), default=None)
    made_of = next((term.material for term in sizes if term.material), "")
    return replace(size, material=made_of) if size else None


def _db(clues: Clues, size: Term | None, modes: tuple[Mode, ...], defenses: Defenses) -> tuple[int, bool]:
    """Works out a shield's DB, and tells whether it is a guess."""
    if (db := _stated_db(clues.source)) is not None:
        return db, clues.source.implied
    if size and not size.weak:
        return int(size.value), size.translated
    scored = defenses.conditional or _surplus(modes, defenses)
    if size:
        # A round shield or a buckler comes in several sizes, and the score tells which this is.
        is_other = scored in (1, 2, 3) and scored != int(size.value) and defenses.blocking <= 1
        is_other = is_other and size.group in _VAGUE_SIZES
        by_weight = _db_by_weight(clues) if clues.weight else None
        db = scored if scored and is_other and by_weight in (None, scored) else int(size.value)
        return db, size.translated or scored != int(size.value)
    by_weight = _db_by_weight(clues)
    is_standard = clues.shape.weight in [rating.pounds for rating in _BASIC_SET.values()]
    # Combat Reflexes under a name that is not known leaves the score 1 too high.
    if scored and 1 <= scored <= 4 and not (is_standard and scored == by_weight + 1):
        return scored, True
    return by_weight, True


def _db_by_weight(clues: Clues) -> int:
    if clues.weight is None:
        return 2
    weight = clues.weight.pounds / size_of(clues.wielder.st) ** 2
    return 1 if weight <= 8 else 2 if weight <= 17 else 3


def _cloak_db(clues: Clues) -> tuple[int, bool]:
    if (db := _stated_db(clues.source)) is not None:
        return db, clues.source.implied
    words = tokens(clues.source.name)
    if "heavy" in words or "light" in words:
        return 2 if "heavy" in words else 1, False
    return 2 if (clues.shape.weight or 0) >= 4 else 1, True


def _db_in_scores(db: int, modes: tuple[Mode, ...], defenses: Defenses) -> tuple[bool, bool]:
    """Tells whether Dodge, Parry and Block already include the DB, and whether that is a guess."""
    surplus = _surplus(modes, defenses)
    if defenses.conditional:
        return False, surplus is not None and surplus >= db
    if surplus is None:
        return True, True
    if surplus < db == defenses.dodge_surplus:
        return True, True
    return surplus >= db, surplus not in (0, db)


def _usual_weight(db: int, size: Term | None) -> Fraction:
    if size and size.group == "force":
        return _FORCE_POUNDS
    is_light = db <= 1 and size is not None and size.group in ("light", "buckler")
    pounds = _BASIC_SET[0 if is_light else min(max(db, 1), 3)].pounds
    if size and size.weight and int(size.value) == db:
        return Fraction(size.weight)
    return Fraction(pounds, 2 if size and size.material == "plastic" else 1)


def _with_toughness(shield: Shield, source: ItemSource, figures: Mapping[str, int]) -> Shield:
    """Gives the shield its stated DR and HP, or else those of the book that its page reference names."""
    page = source.equipment.page.lower().replace(" ", "") if source.equipment else ""
    light = "light" in tokens(source.name)
    dr = hp = None
    if page.startswith(_BASIC_PAGES) or _has_lost_a_basic_page(source):
        rating = _BASIC_SET[0 if light and shield.db <= 1 else min(max(shield.db, 1), 3)]
        # A giant's shield is tougher in step with the cube root of its weight, as everything is.
        scale = 2 if shield.metal else float(shield.weight / rating.pounds) ** (1 / 3)
        dr = _for_quality(rating.dr + _METAL_BONUS if shield.metal else rating.dr, shield.quality)
        hp = max(1, _for_quality(round(rating.hp * scale), shield.quality))
    elif page.startswith("lt") and light and not shield.metal:
        dr = _for_quality(_LIGHT_BUILD_DR, shield.quality)
    return shield._replace(dr=figures.get("dr", dr), hp=figures.get("hp") or hp)


def _has_lost_a_basic_page(source: ItemSource) -> bool:
    """Its page went with its equipment, but Low-Tech has other names for its shields than the Basic Set."""
    is_lost = source.equipment is None and any("equipment" in row.lost for row in source.melee)
    return is_lost and " ".join(tokens(source.name)) in _BASIC_NAMES


def _for_quality(figure: int, quality: str) -> int:
    """Scales a figure as the rules scale HP for quality."""
    sample = Shield(Fraction(100**3, 512), 0, quality=cast(Quality, quality))
    return figure * item_hp(sample) // 100
