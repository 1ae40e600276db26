"""What an item is made of and how well, with any DR and HP that the sheet states."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, cast

from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.standard import StandardWeapon
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.figures import stated
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_rules import Quality

# What each quality multiplies a price by (B274). Only a blade's is four times for fine.
_CHEAP, _FINE_BLADE, _VERY_FINE = Fraction(2, 5), 4, 20
_GCA_NOTES = re.compile(r"TL:\S* LC:")


class Build(NamedTuple):
    """An item's make, with the GM's corrections laid over it."""

    quality: Quality
    material: str
    figures: Mapping[str, int]
    """Its `dr` and `hp`, where they are stated."""
    unbreakable: bool
    guessed: tuple[str, ...]


def read_build(
    source: ItemSource,
    usual_material: str,
    fixes: Mapping[str, str],
    lexicon: Lexicon,
    *,
    priced_as: str = "",
    at_list_price: bool = False,
    is_energy: bool = False,
) -> Build:
    """Reads an item's name and notes. `priced_as` is the quality that its price suggests."""
    quality = names.quality(source.name, source.notes, lexicon)
    material = names.material(source.name, source.notes, lexicon)
    # What a stat block's notes say may be of another weapon than this row's.
    mentioned = (
        names.quality(*source.mention, lexicon)
        or names.quality_in_prose(source.notes, lexicon)
        or names.doubtful_quality(f"{source.name}; {source.mention.name}", lexicon)
    )
    made_of = material or names.material(*source.mention, lexicon)
    figures = stated(source.name, source.notes, source.mention.remark)
    figures |= {key: int(fixes[key]) for key in ("dr", "hp") if key in fixes}
    unbreakable = names.unbreakable(source.name, source.notes, lexicon)
    likely = mentioned.value if mentioned else priced_as
    is_unpriced = _is_from_gca(source) and not _price(source)
    # A modifier whose name was lost would still show in the price.
    may_be_unnamed = _lacks_modifiers(source) and not at_list_price and not is_unpriced
    doubts = {
        "quality": quality.translated and quality.value != priced_as
        if quality
        else bool(likely) or may_be_unnamed,
        "material": material is None or material.translated,
        "dr": "dr" not in figures,
        "hp": not figures.get("hp"),
        "unbreakable": not unbreakable and (is_energy or names.may_be_unbreakable(source.name, lexicon)),
    }
    return Build(
        cast(Quality, fixes.get("quality", quality.value if quality else likely or "good")),
        fixes.get("material", made_of.value if made_of else usual_material),
        figures,
        fixes["unbreakable"] == "yes" if "unbreakable" in fixes else unbreakable or is_energy,
        tuple(field for field, doubt in doubts.items() if doubt),
    )


def _is_from_gca(source: ItemSource) -> bool:
    return source.equipment is not None and bool(_GCA_NOTES.match(source.equipment.notes))


def _lacks_modifiers(source: ItemSource) -> bool:
    """Whether an import has left out its modifiers, as GCA's export always does."""
    return _is_from_gca(source) or (source.equipment is not None and "modifiers" in source.equipment.lost)


def _price(source: ItemSource) -> int | None:
    own = source.equipment.price if source.equipment else None
    return own or next((row.price for row in source.melee if row.price and _is_from_gca(source)), None)


def has_list_price(source: ItemSource, standard: StandardWeapon | None) -> bool:
    """Tells whether a weapon costs just what the books ask for an ordinary one."""
    return standard is not None and _price(source) == standard.cents


def quality_by_price(source: ItemSource, standard: StandardWeapon | None, *, is_english: bool) -> str:
    """Tells a quality from the price, where no words that Sunder knows could explain that otherwise."""
    equipment, price = source.equipment, _price(source)
    if not (standard and equipment and price and equipment.weight == standard.pounds):
        return ""
    if is_english and equipment.notes and not _lacks_modifiers(source):
        return ""
    times = Fraction(price, standard.cents)
    if standard.term.value in ("sword", "fencing", "knife") and times in (_FINE_BLADE, _VERY_FINE):
        return "fine" if times == _FINE_BLADE else "very_fine"
    return "cheap" if times == _CHEAP else ""
