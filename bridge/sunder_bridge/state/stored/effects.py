"""The stored forms of effects, by their tags."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from sunder_bridge.protocol.writes import RowChange
from sunder_bridge.state import effects
from sunder_bridge.state.stance import TimedPenalty
from sunder_bridge.state.stored.flags import StoredThrown
from sunder_bridge.state.stored.form import StoredForm
from sunder_rules import Hold, Remnant, State


class StoredPenalty(StoredForm):
    """Shock, or a beat's penalty."""

    loads_as = TimedPenalty

    kind: Literal["shock", "beat"]
    ruling: int
    value: int
    item: str | None
    waits_for: str
    begun: bool
    round: int
    secret: bool
    deferred: bool


@with_config(ConfigDict(extra="forbid"))
class _StoredWearChange(TypedDict, total=False):
    state: State
    remnant: Remnant | None
    hold: Hold
    flung: int
    marker: str | None
    spent: int
    stack: int


class _OnItem(StoredForm):
    token: str
    item: str
    name: str


class _StoredLoss(StoredForm):
    token: str
    made: int
    found: int | None
    healed: int


class _StoredItemDamage(_StoredLoss):
    loads_as = effects.ItemDamage

    kind: Literal["wear"]
    item: str
    name: str
    by: int
    to: int | None


class _StoredItemChange(_OnItem):
    loads_as = effects.ItemChange

    kind: Literal["change"]
    after: _StoredWearChange
    before: _StoredWearChange
    made: int


class _StoredHideItem(_OnItem):
    loads_as = effects.HideItem

    kind: Literal["secret"]
    ruling: int


class _StoredThrow(_OnItem):
    loads_as = effects.Throw

    kind: Literal["throw"]
    piece: StoredThrown
    back: bool


class _StoredSetCorrection(_OnItem):
    loads_as = effects.SetCorrection

    kind: Literal["correction"]
    own: bool
    mode: str
    figure: str
    after: str | None
    before: str | None


class _StoredRowChange(StoredForm):
    loads_as = RowChange

    path: str
    uuid: str
    values: dict[str, str | int | float | bool]


class _StoredAddItem(_OnItem):
    loads_as = effects.AddItem

    kind: Literal["rows"]
    rows: tuple[_StoredRowChange, ...]


class _StoredTakeFromStack(_OnItem):
    loads_as = effects.TakeFromStack

    kind: Literal["count"]


class _StoredInjury(_StoredLoss):
    loads_as = effects.Injury

    kind: Literal["injury"]
    amount: int


class _StoredDrain(_StoredLoss):
    loads_as = effects.Drain

    kind: Literal["drain"]
    pool: str
    amount: int


class _StoredClearStatus(StoredForm):
    loads_as = effects.ClearStatus

    kind: Literal["cure"]
    token: str
    status: str
    had: bool


class _StoredSetStatus(StoredForm):
    loads_as = effects.SetStatus

    kind: Literal["status"]
    token: str
    status: str
    had: bool
    posture: str | None


class _StoredStartPenalty(StoredForm):
    loads_as = effects.StartPenalty

    kind: Literal["hindrance"]
    token: str
    what: tuple[Literal["shock", "beat"], int, str | None, bool]
    penalty: StoredPenalty = Field(alias="lasting")
    over: bool


class _StoredEndPenalty(StoredForm):
    loads_as = effects.EndPenalty

    kind: Literal["relief"]
    token: str
    ended: tuple[StoredPenalty, ...]


class _StoredPush(StoredForm):
    loads_as = effects.Push

    kind: Literal["push"]
    token: str
    away_from: str
    yards: int
    write: str


StoredEffect = Annotated[
    _StoredItemDamage
    | _StoredItemChange
    | _StoredHideItem
    | _StoredSetCorrection
    | _StoredThrow
    | _StoredAddItem
    | _StoredTakeFromStack
    | _StoredInjury
    | _StoredDrain
    | _StoredClearStatus
    | _StoredSetStatus
    | _StoredStartPenalty
    | _StoredEndPenalty
    | _StoredPush,
    Field(discriminator="kind"),
]
