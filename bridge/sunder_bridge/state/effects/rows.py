"""Changes to the rows of a sheet, which only looting makes."""

from dataclasses import dataclass, field
from typing import Literal, Self

from typing_extensions import override

from sunder_bridge.protocol.writes import RowChange
from sunder_bridge.state.effects.base import ItemEffect
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message, Text


@dataclass(frozen=True, kw_only=True)
class AddItem(ItemEffect):
    """Puts an item and its attacks on a sheet. Taking that back takes out those rows and no others."""

    kind: Literal["rows"] = "rows"
    rows: tuple[RowChange, ...] = field(compare=False)

    @override
    def apply(self, fighter: TokenState) -> Self:
        if not fighter.sheet.stock.row(self.item):
            fighter.change_rows(self.rows)
        return self

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        row = fighter.sheet.stock.row(self.item)
        if row and (row.count > 1 or row.is_container):
            return Message("skipped-item", name=fighter.name, item=self.name)
        fighter.change_rows(self.rows, taking_out=True)
        only_attacks = all(change.uuid != self.item for change in self.rows)
        return None if row or only_attacks else Message("skipped-item", name=fighter.name, item=self.name)


@dataclass(frozen=True, kw_only=True)
class TakeFromStack(ItemEffect):
    """Lowers the count of a stack by the one that gets a row of its own."""

    kind: Literal["count"] = "count"

    @override
    def apply(self, fighter: TokenState) -> Self:
        self._add(fighter, -1)
        return self

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        return None if self._add(fighter, 1) else Message("skipped-item", name=fighter.name, item=self.name)

    def _add(self, fighter: TokenState, more: int) -> bool:
        if row := fighter.sheet.stock.row(self.item):
            fighter.change_rows([fighter.format.recount(row.id, max(0, row.count + more))])
        return row is not None
