"""Tells what a ranged row throws or shoots."""

from collections.abc import Iterable

from sunder_bridge.sheets.infer.shape import PHYSICAL
from sunder_bridge.sheets.model import Item, Mode
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.rows import EquipmentRow
from sunder_rules import Missile

THROWING = frozenset({"thrown", "throw", "hurled", "hurl"})


def shoots_bodkins(carried: Iterable[EquipmentRow]) -> bool:
    """Tells whether every arrow to hand is a bodkin."""
    to_hand = (set(tokens(row.name)) for row in carried if row.equipped and not row.is_container)
    arrows = [words for words in to_hand if words & {"arrow", "arrows", "bolt", "bolts"}]
    return bool(arrows) and all("bodkin" in words for words in arrows)


def missile_of(name: str, mode: Mode, melee: Item | None, lexicon: Lexicon, *, has_bodkins: bool) -> Missile:
    """Decides by a thing's name and its first ranged row. `melee` is the same thing in the hand."""
    said = f"{name} {mode.name}"
    found = {term.value for term in lexicon["missile"].terms(said)}
    damage = mode.damage
    if found and damage and damage.type in ("imp", "pi", "cut"):
        # Bodkins turn a bow's impaling into piercing.
        is_bodkin = "bodkin" in found or damage.type == "pi" or (has_bodkins and damage.type == "imp")
        return "bodkin" if is_bodkin and (damage.type == "imp" or damage.divisor > 1) else "arrow"
    if not THROWING.isdisjoint(tokens(said)):
        return "thrown"
    term = names.head(name, lexicon)
    is_weapon = (melee is not None and melee.breakable) or (term is not None and bool(term.skill))
    is_launcher = bool(lexicon["launcher"].terms(name)) or (
        melee is not None and melee.form == "missile_weapon"
    )
    is_shot = is_launcher or (damage is not None and damage.type not in PHYSICAL)
    return "thrown" if is_weapon and not is_shot else "shot"
