"""The `SheetFormat` of Game Aid 0.18."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sunder_bridge.protocol.writes import Delta, RowChange
from sunder_bridge.sheets.copying import ItemCopy
from sunder_bridge.sheets.format import Tracker
from sunder_bridge.sheets.game_aid.actor import read_rows
from sunder_bridge.sheets.game_aid.common import SITUATION_PATHS, GameAid
from sunder_bridge.sheets.game_aid.looting import copied_rows
from sunder_bridge.sheets.game_aid.row_changes import change_row
from sunder_bridge.sheets.game_aid.tagged import Tagging
from sunder_bridge.sheets.game_aid_018.exports import as_live
from sunder_bridge.sheets.game_aid_018.fields import FIELDS, pick
from sunder_bridge.sheets.game_aid_018.fighters import as_export
from sunder_bridge.sheets.game_aid_018.pools import FP, POOL_PATHS, change_pool, read_pools
from sunder_bridge.sheets.rows import ActorRows

_HP = "system.HP.value"


@dataclass(frozen=True)
class GameAid018(GameAid):
    """Game Aid 0.18, which keeps a character in nested lists under `system`, and HP as what is left."""

    fields = FIELDS
    live_paths = (_HP, *SITUATION_PATHS, *POOL_PATHS)
    written_paths = (_HP, FP)
    tagging = Tagging(for_each_tag=True, by_row=True)
    follows_pools = True
    migrates = False

    def read(self, actor: Mapping[str, Any]) -> ActorRows:
        """Reads an export, or what `fields` picks from a live actor."""
        return read_rows(as_live(actor))

    def current_hp(self, live: Mapping[str, Any], full: int) -> int:
        """Gives the HP that a fighter has left, or `full` if the sheet does not say."""
        try:
            return int(live[_HP])
        except (KeyError, TypeError, ValueError):
            return full

    def hp_change(self, by: int, full: int, surplus: int = 0) -> Delta:
        """Makes the write that changes HP, and never raises it more than `surplus` above `full`."""
        return Delta(path=_HP, by=by, cap=full + surplus)

    def pools(self, live: Mapping[str, Any]) -> tuple[Tracker, ...]:
        """Lists FP, then each resource tracker that Game Aid's dialog offers."""
        return read_pools(live)

    def pool_change(self, live: Mapping[str, Any], pool_id: str, lost: int) -> Delta | None:
        """Makes the write that takes this much from a pool, and never raises FP above its maximum."""
        return change_pool(live, pool_id, lost)

    def copied_rows(self, actor: Mapping[str, Any], copy: ItemCopy) -> tuple[RowChange, ...]:
        """Lays out one piece of an item of this actor's for another sheet, the equipment first."""
        return tuple(copied_rows(actor, copy))

    def row_writes(
        self, actor: Mapping[str, Any], rows: Sequence[RowChange], *, taking_out: bool = False
    ) -> tuple[RowChange, ...]:
        """Gives the writes that put these rows on a sheet, or take them off. Here a row is its own write."""
        return tuple(row.model_copy(update={"values": None}) if taking_out else row for row in rows)

    def change_row(self, actor: dict[str, Any], change: RowChange) -> None:
        """Makes a change to an actor's rows, in place, as the module will."""
        change_row(actor, change)

    def check(self, actor: object) -> None:
        """Raises SheetError, saying what it is instead, unless this is an actor of Game Aid 0.18."""
        as_live(actor)

    def pick(self, actor: Mapping[str, Any]) -> dict[str, Any]:
        """Cuts an export down to what the module would send once Foundry had loaded it."""
        return pick(actor)

    def export(self, fighter: Mapping[str, Any]) -> dict[str, Any]:
        """Lays out a built-in fighter's description as Foundry's Export Data would save the actor."""
        return as_export(fighter)
