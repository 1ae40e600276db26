"""Finds what gear costs: as the GM has corrected it, or else as its equipment row says."""

from collections.abc import Sequence

from sunder_bridge.sheets.corrections import ALL_ARMOR, CorrectionIndex
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.parse.figures import cents
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import EquipmentRow


def price_of(source: ItemSource, corrections: CorrectionIndex) -> int | None:
    """Gives a weapon's or a shield's price, in cents."""
    if corrected := corrections.of(source.id).get("price"):
        return cents(corrected)
    return source.equipment.price if source.equipment else None


def prices_by_name(
    carried: Sequence[EquipmentRow], corrections: CorrectionIndex
) -> tuple[tuple[str, int], ...]:
    """Gives the prices in which armor is looked up, since a layer knows its piece only by name."""
    # Of namesakes, the first that is worn counts.
    rows = sorted(carried, key=lambda row: not row.equipped)
    prices = {name_key(row.name): row.price for row in reversed(rows) if row.price}
    corrected = corrections.by_mode(ALL_ARMOR, "price")
    return tuple((prices | {piece: cents(price) or 0 for piece, price in corrected.items()}).items())
