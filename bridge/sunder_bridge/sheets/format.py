"""All that Sunder asks of one version of Game Aid. Each layout is a package that implements it."""

from collections.abc import Hashable, Mapping, Sequence, Set
from typing import Any, Literal, NamedTuple, Protocol

from sunder_bridge.protocol.writes import Delta, RowChange
from sunder_bridge.sheets.copying import ItemCopy
from sunder_bridge.sheets.model import Item, Mode
from sunder_bridge.sheets.rows import ActorRows
from sunder_bridge.sheets.situation import Added, Rolling, Situation
from sunder_rules import Damage

Maneuver = Literal[
    "all_out_attack_strong",
    "all_out_attack_double",
    "all_out_attack_feint",
    "all_out_attack",
    "all_out_defense_double",
    "feint",
    "ready",
    "other",
]
"""The maneuvers that a rule asks about. `all_out_attack` is any kind that has no name of its own here."""


class Tracker(NamedTuple):
    """FP, or a resource tracker that damage can be applied to."""

    id: str
    """`fp`, or the tracker's alias."""
    name: str
    value: int
    counts_up: bool = False
    """Damage adds to it."""


class SheetFormat(Hashable, Protocol):
    """One layout of Game Aid's actors and statuses. It holds no state, and can be hashed and pickled.

    `live` is always a token's values by path, as the module sends them for `live_paths`.
    """

    @property
    def fields(self) -> Mapping[str, tuple[str, ...] | None]:
        """The parts of an actor that the module sends: each path, with the keys to keep in a list's rows."""

    @property
    def live_paths(self) -> Sequence[str]:
        """The paths that change in a fight, which the module sends with every event."""

    @property
    def written_paths(self) -> Sequence[str]:
        """The paths at which every character stores a number that Sunder changes."""

    @property
    def vital_paths(self) -> Sequence[str]:
        """Those of `fields` that every character has, and without which he can't be read."""

    @property
    def follows_pools(self) -> bool:
        """Whether Game Aid, if it is set to mark the reeling and the very tired, sees Sunder's writes."""

    @property
    def migrates(self) -> bool:
        """Whether a world comes to this layout by a migration, which loses some things."""

    @property
    def statuses(self) -> Mapping[str, str]:
        """Game Aid's status id for each condition, by its name in the rulebook, such as `stunned`."""

    @property
    def other_postures(self) -> Sequence[str]:
        """The status ids that falling prone takes the place of."""

    @property
    def shock_levels(self) -> Sequence[str]:
        """The status ids for shock of 1, 2, and so on."""

    def read(self, actor: Mapping[str, Any]) -> ActorRows:
        """Reads an export, or what `fields` picks from a live actor.

        Raises SheetError for what is no actor of this layout, or is beyond `MAX_ROWS` or `MAX_DEPTH`.
        """

    def current_hp(self, live: Mapping[str, Any], full: int) -> int:
        """Gives the HP that a fighter has left, or `full` if the sheet does not say."""

    def hp_change(self, by: int, full: int, surplus: int = 0) -> Delta:
        """Makes the write that changes HP, to no more than `surplus` above `full`. Injury is negative."""

    def pools(self, live: Mapping[str, Any]) -> tuple[Tracker, ...]:
        """Lists what damage can come off besides HP: FP if the sheet has it, then the resource trackers."""

    def pool_change(self, live: Mapping[str, Any], pool_id: str, lost: int) -> Delta | None:
        """Makes the write that takes this much from a pool, or gives it back. None if the pool is gone."""

    def maneuver(self, live: Mapping[str, Any]) -> Maneuver:
        """Names the maneuver that a fighter has chosen."""

    def cannot_defend(self, live: Mapping[str, Any], statuses: Set[str]) -> bool:
        """Tells whether a fighter's maneuver or status ids rule out every active defense."""

    def may_parry(self, live: Mapping[str, Any]) -> bool:
        """Tells whether a fighter's maneuver leaves him a parry, as Move and Attack does not."""

    def current_dodge(self, live: Mapping[str, Any]) -> int | None:
        """Gives the Dodge that Game Aid would roll, before any modifier, if the sheet says."""

    def added_to(
        self, roll: Rolling, mode: Mode | None, roller: Situation, foe: Situation | None
    ) -> list[Added]:
        """Lists what Game Aid will add by itself to a roll with this row. `foe` is an attack's target."""

    def defense_roll(self, item: Item | None) -> str | None:
        """Writes the roll that parries or blocks with an item, or dodges with none. None if it can't."""

    def damage_roll(self, damage: Mode | Damage) -> str:
        """Writes the roll of a row's damage, or of these dice."""

    def success_roll(self, title: str, attribute: str, target: int) -> str:
        """Writes a roll of 3d against a figure that Sunder has worked out. `title` is in our own words."""

    def copied_rows(self, actor: Mapping[str, Any], copy: ItemCopy) -> tuple[RowChange, ...]:
        """Lays out one piece of an item of this actor's for another sheet, the equipment first.

        Every format lays it out alike, so that a ruling can be undone and redone after a migration.
        """

    def recount(self, item_id: str, count: int) -> RowChange:
        """Makes the change that sets how many there are in a stack."""

    def row_writes(
        self, actor: Mapping[str, Any], rows: Sequence[RowChange], *, taking_out: bool = False
    ) -> tuple[RowChange, ...]:
        """Gives the writes that carry out `copied_rows` or a `recount` here, or take those rows off."""

    def change_row(self, actor: dict[str, Any], change: RowChange) -> None:
        """Makes one of the `row_writes`, in place, as the module will."""

    def check(self, actor: object) -> None:
        """Raises SheetError, saying what it is instead, unless this is an actor of this layout."""

    def pick(self, actor: Mapping[str, Any]) -> dict[str, Any]:
        """Cuts an export down to what the module would send once Foundry had loaded it."""

    def export(self, fighter: Mapping[str, Any]) -> dict[str, Any]:
        """Lays out a built-in fighter's description as Foundry's Export Data would save the actor."""
