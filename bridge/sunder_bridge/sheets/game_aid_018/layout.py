"""The `SheetFormat` of Game Aid 0.18."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Any

from sunder_bridge.protocol.writes import Delta, RowChange
from sunder_bridge.sheets.copying import ItemCopy
from sunder_bridge.sheets.format import Maneuver, Tracker
from sunder_bridge.sheets.game_aid_018.actor import read_rows
from sunder_bridge.sheets.game_aid_018.exports import as_live
from sunder_bridge.sheets.game_aid_018.fields import FIELDS, pick
from sunder_bridge.sheets.game_aid_018.fighters import as_export
from sunder_bridge.sheets.game_aid_018.looting import CARRIED, change_row, copied_rows
from sunder_bridge.sheets.game_aid_018.pools import POOL_PATHS, change_pool, read_pools
from sunder_bridge.sheets.game_aid_018.statuses import (
    HELPLESS,
    OTHER_POSTURES,
    SHOCK_LEVELS,
    STATUSES,
    maneuver_named,
)
from sunder_bridge.sheets.game_aid_018.tagged import TAGGED_PATHS, added_to
from sunder_bridge.sheets.model import Item, Mode
from sunder_bridge.sheets.rows import ActorRows
from sunder_bridge.sheets.situation import Added, Rolling, Situation
from sunder_rules import Damage

_HP = "system.HP.value"
_MANEUVER = "system.conditions.maneuver"
_DODGE = "system.currentdodge"


def _row_roll(letter: str, mode: Mode) -> str:
    # A star matches anything, so it stands in for a quote that would end the name.
    label = mode.label.replace('"', "*")
    return f'{letter}:"{label}"'


@dataclass(frozen=True)
class GameAid018:
    """Game Aid 0.18, which keeps a character in nested lists under `system`, and HP as what is left."""

    fields = FIELDS
    live_paths = (_HP, _MANEUVER, _DODGE, *TAGGED_PATHS, *POOL_PATHS)
    statuses = STATUSES
    other_postures = OTHER_POSTURES
    shock_levels = SHOCK_LEVELS

    def read(self, actor: Mapping[str, Any]) -> ActorRows:
        """Reads an export, or what `fields` picks from a live actor."""
        return read_rows(as_live(actor))

    def current_hp(self, live: Mapping[str, Any], full: int) -> int:
        """Gives the HP that a fighter has left, or `full` if the sheet does not say."""
        try:
            return int(live[_HP])
        except (KeyError, TypeError, ValueError):
            return full

    def hp_change(self, by: int, full: int) -> Delta:
        """Makes the write that changes HP, and never raises it above `full`."""
        return Delta(path=_HP, by=by, cap=full)

    def pools(self, live: Mapping[str, Any]) -> tuple[Tracker, ...]:
        """Lists FP, then each resource tracker that Game Aid's dialog offers."""
        return read_pools(live)

    def pool_change(self, live: Mapping[str, Any], pool_id: str, lost: int) -> Delta | None:
        """Makes the write that takes this much from a pool, and never raises FP above its maximum."""
        return change_pool(live, pool_id, lost)

    def maneuver(self, live: Mapping[str, Any]) -> Maneuver:
        """Names the maneuver that a fighter has chosen."""
        return maneuver_named(str(live.get(_MANEUVER)))

    def cannot_defend(self, live: Mapping[str, Any], statuses: Set[str]) -> bool:
        """Tells whether a fighter is making an All-Out Attack, or is unconscious, asleep or dead."""
        all_out = self.maneuver(live).startswith("all_out_attack")
        return all_out or not HELPLESS.isdisjoint(statuses)

    def may_parry(self, live: Mapping[str, Any]) -> bool:
        """Tells whether a fighter's maneuver leaves him a parry."""
        return live.get(_MANEUVER) not in ("move_and_attack", "committed_aim")

    def current_dodge(self, live: Mapping[str, Any]) -> int | None:
        """Gives the Dodge that Game Aid has worked out, with reeling and the bonuses of items in it."""
        dodge = live.get(_DODGE)
        return dodge if isinstance(dodge, int) and 0 < dodge < 1000 else None

    def added_to(
        self, roll: Rolling, mode: Mode | None, roller: Situation, foe: Situation | None
    ) -> list[Added]:
        """Lists the tagged modifiers that Game Aid will add to a roll with this row."""
        return list(added_to(roll, mode, roller, foe))

    def defense_roll(self, item: Item | None) -> str | None:
        """Writes the On-the-Fly text that parries or blocks with an item, or dodges with none."""
        if item is None:
            return "Dodge"
        for mode in item.modes:
            if (mode.block if item.shield else mode.parry) is not None:
                defense = "Block" if item.shield else "Parry"
                return defense if mode.rolled_bare else _row_roll(defense[0], mode)
        return None

    def damage_roll(self, damage: Mode | Damage) -> str:
        """Writes the On-the-Fly text that rolls a row's damage, or these dice."""
        return _row_roll("D", damage) if isinstance(damage, Mode) else str(damage)

    def success_roll(self, title: str, attribute: str, target: int) -> str:
        """Writes the On-the-Fly text that rolls 3d against a figure that Sunder has worked out."""
        # Game Aid adds no shock to an attribute that is given its figure. Below 1 it would use the sheet's.
        return f'"{title}"{attribute}{max(target, 1)}'

    def copied_rows(self, actor: Mapping[str, Any], copy: ItemCopy) -> tuple[RowChange, ...]:
        """Lays out one piece of an item of this actor's for another sheet, the equipment first."""
        return tuple(copied_rows(actor, copy))

    def recount(self, item_id: str, count: int) -> RowChange:
        """Makes the change that sets how many there are in a stack."""
        return RowChange(path=CARRIED, uuid=item_id, values={"count": count})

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
