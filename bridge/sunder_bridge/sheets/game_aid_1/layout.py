"""The `SheetFormat` of Game Aid 1.0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sunder_bridge.protocol.writes import Delta, RowChange
from sunder_bridge.sheets.copying import ItemCopy
from sunder_bridge.sheets.format import Tracker
from sunder_bridge.sheets.game_aid.common import SITUATION_PATHS, GameAid
from sunder_bridge.sheets.game_aid.looting import copied_rows
from sunder_bridge.sheets.game_aid.picking import cut_down
from sunder_bridge.sheets.game_aid.tagged import Tagging
from sunder_bridge.sheets.game_aid_1.actor import read_actor
from sunder_bridge.sheets.game_aid_1.exports import as_live
from sunder_bridge.sheets.game_aid_1.fields import FIELDS
from sunder_bridge.sheets.game_aid_1.fighters import as_export
from sunder_bridge.sheets.game_aid_1.item_changes import change_item
from sunder_bridge.sheets.game_aid_1.looting import adding, removing
from sunder_bridge.sheets.game_aid_1.pools import (
    FP_DAMAGE,
    HP_DAMAGE,
    POOL_PATHS,
    change_pool,
    hp_left,
    read_pools,
)
from sunder_bridge.sheets.game_aid_1.views import as_lists
from sunder_bridge.sheets.rows import ActorRows


@dataclass(frozen=True)
class GameAid1(GameAid):
    """Game Aid 1.0, which keeps a character as Items, shows him as 0.18's lists, and counts HP as damage."""

    fields = FIELDS
    live_paths = (*POOL_PATHS, *SITUATION_PATHS)
    written_paths = (HP_DAMAGE, FP_DAMAGE)
    tagging = Tagging(for_each_tag=False, by_row=False)
    # It still watches `HP.value` and `FP.value`, which are no longer written.
    follows_pools = False
    migrates = True

    def read(self, actor: Mapping[str, Any]) -> ActorRows:
        """Reads an export, or what `fields` picks from a live actor."""
        return read_actor(as_live(actor))

    def current_hp(self, live: Mapping[str, Any], full: int) -> int:
        """Gives the HP that a fighter has left, or `full` if the sheet does not say."""
        return hp_left(live, full)

    def hp_change(self, by: int, full: int, surplus: int = 0) -> Delta:
        """Makes the write that changes HP. The stored damage rises with injury."""
        return Delta(path=HP_DAMAGE, by=-by, floor=-surplus)

    def pools(self, live: Mapping[str, Any]) -> tuple[Tracker, ...]:
        """Lists FP, then each resource tracker that Game Aid's dialog offers."""
        return read_pools(live)

    def pool_change(self, live: Mapping[str, Any], pool_id: str, lost: int) -> Delta | None:
        """Makes the write that takes this much from a pool, and never raises FP above its maximum."""
        return change_pool(live, pool_id, lost)

    def copied_rows(self, actor: Mapping[str, Any], copy: ItemCopy) -> tuple[RowChange, ...]:
        """Lays out one piece of an item of this actor's for another sheet, the equipment first."""
        return tuple(copied_rows(as_lists(as_live(actor), imported=""), copy))

    def row_writes(
        self, actor: Mapping[str, Any], rows: Sequence[RowChange], *, taking_out: bool = False
    ) -> tuple[RowChange, ...]:
        """Gives the writes of Items and actions that put these rows on a sheet, or take them off."""
        return tuple((removing if taking_out else adding)(as_live(actor), rows))

    def change_row(self, actor: dict[str, Any], change: RowChange) -> None:
        """Makes one of those writes, in place, as the module will."""
        change_item(actor, change)

    def check(self, actor: object) -> None:
        """Raises SheetError, saying what it is instead, unless this is an actor of Game Aid 1.0."""
        as_live(actor)

    def pick(self, actor: Mapping[str, Any]) -> dict[str, Any]:
        """Cuts an export down to what the module would send once Foundry had loaded it."""
        return cut_down(as_live(actor), FIELDS)

    def export(self, fighter: Mapping[str, Any]) -> dict[str, Any]:
        """Lays out a built-in fighter's description as Foundry's Export Data would save the actor."""
        return as_export(fighter)
