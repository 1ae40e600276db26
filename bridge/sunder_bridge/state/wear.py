"""What has become of an actor's gear, and the GM's corrections to it."""

from dataclasses import dataclass
from typing import TypedDict

from sunder_bridge.sheets import Correction, is_armor_id
from sunder_rules import is_of_use
from sunder_rules.model.gear import Hold, Remnant, State


@dataclass(frozen=True, kw_only=True)
class Wear:
    """What has happened to one item, or to one layer of armor."""

    id: str
    name: str = ""
    lost: int = 0
    state: State = "sound"
    remnant: Remnant | None = None
    hold: Hold = "ready"
    flung: int = 0
    marker: str | None = None
    spent: int = 0
    """How many of the stack have been set aside, while the sheet still counts `stack`."""
    stack: int = 0
    secrets: tuple[int, ...] = ()
    """The hidden rulings that it shows the result of."""

    @property
    def blank(self) -> bool:
        """Whether nothing has happened to it, so that it need not be stored."""
        return not (self.lost or self.spent or self.secrets) and (self.state, self.hold) == ("sound", "ready")

    @property
    def on_armor(self) -> bool:
        """Whether it is a layer of armor, whose id is `armor:<location>:<layer>`."""
        return is_armor_id(self.id)

    @property
    def useless(self) -> bool:
        """Whether it is past all use."""
        return not is_of_use(self)


class WearChange(TypedDict, total=False):
    """Some of the fields of a `Wear`."""

    state: State
    remnant: Remnant | None
    hold: Hold
    flung: int
    marker: str | None
    spent: int
    stack: int


@dataclass(frozen=True, slots=True)
class ActorFlags:
    """All that Sunder keeps on one actor."""

    wear: tuple[Wear, ...] = ()
    corrections: tuple[Correction, ...] = ()
    """Kept on the world actor, so that they show through on all its unlinked tokens."""
    own_corrections: tuple[Correction, ...] = ()
