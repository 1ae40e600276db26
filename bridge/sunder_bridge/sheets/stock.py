"""A sheet's equipment, weapon or not, as far as it tells one item from another of the same name."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class StockRow:
    """One equipment row. `id` is that of its item, and is empty if the row has none of its own."""

    id: str
    name: str
    count: int
    by_hand: bool
    """It was added in Foundry, so no import made it, and none changes its id."""
    is_container: bool


class Stock(NamedTuple):
    """Every equipment row. `imported` differs after each import, and is empty before the first."""

    rows: tuple[StockRow, ...] = ()
    imported: str = ""

    def row(self, item_id: str) -> StockRow | None:
        """Finds a row by its id."""
        return next((row for row in self.rows if item_id and row.id == item_id), None)


NO_STOCK = Stock()


def is_unlisted(item_id: str) -> bool:
    """Tells whether an item is known only by its name, as one with attacks and no equipment row is."""
    return item_id.startswith("name:")
