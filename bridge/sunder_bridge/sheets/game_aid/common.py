"""The part of a `SheetFormat` that is the same in every version of Game Aid."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Any, ClassVar

from sunder_bridge.protocol.writes import RowChange
from sunder_bridge.sheets.format import Maneuver
from sunder_bridge.sheets.game_aid.looting import CARRIED
from sunder_bridge.sheets.game_aid.statuses import (
    HELPLESS,
    OTHER_POSTURES,
    SHOCK_LEVELS,
    STATUSES,
    maneuver_named,
)
from sunder_bridge.sheets.game_aid.tagged import TAGGED_PATHS, Tagging, added_to
from sunder_bridge.sheets.model import Item, Mode
from sunder_bridge.sheets.situation import Added, Rolling, Situation
from sunder_rules import Damage

_MANEUVER = "system.conditions.maneuver"
_DODGE = "system.currentdodge"
SITUATION_PATHS = (_MANEUVER, _DODGE, *TAGGED_PATHS)


def _row_roll(letter: str, mode: Mode) -> str:
    # A star matches anything, so it stands in for a quote that would end the name.
    label = mode.label.replace('"', "*")
    return f'{letter}:"{label}"'


@dataclass(frozen=True)
class GameAid:
    """Game Aid's statuses, maneuvers and On-the-Fly rolls."""

    statuses = STATUSES
    other_postures = OTHER_POSTURES
    shock_levels = SHOCK_LEVELS
    vital_paths = (
        "system.attributes.ST.value",
        "system.HP.max",
        "system.melee",
        "system.ranged",
        "system.ads",
        "system.skills",
        CARRIED,
        "system.hitlocations",
    )
    tagging: ClassVar[Tagging]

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
        return list(added_to(roll, mode, roller, foe, self.tagging))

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

    def recount(self, item_id: str, count: int) -> RowChange:
        """Makes the change that sets how many there are in a stack."""
        return RowChange(path=CARRIED, uuid=item_id, values={"count": count})
