"""What has become of an actor's gear, and the GM's corrections to it."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from sunder_bridge.sheets import Correction, is_armor_id
from sunder_rules import is_of_use
from sunder_rules.model.gear import Hold, Remnant, State


@dataclass(frozen=True, kw_only=True)
class Thrown:
    """One of a stack of weapons, or the only one, that lies where it was thrown."""

    marker: str
    beside: str | None = None
    """The token that it was thrown at."""
    yards: int = 0
    stack: int = 1
    """The sheet's count at the time. Once somebody changes that, the new count is the truth."""
    secret: bool = False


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
    """How many of the stack have been set aside or taken, while the sheet still counts `stack`."""
    stack: int = 0
    secrets: tuple[int, ...] = ()
    """The hidden rulings that it shows the result of."""
    thrown: tuple[Thrown, ...] = ()

    @property
    def blank(self) -> bool:
        """Whether nothing has happened to it, so that it need not be stored."""
        marked = self.lost or self.spent or self.secrets or self.thrown
        return not marked and (self.state, self.hold) == ("sound", "ready")

    @property
    def damaged(self) -> bool:
        """Whether it is other than whole."""
        return bool(self.lost) or self.state != "sound"

    @property
    def gone(self) -> bool:
        """Whether somebody has taken the last one, though its row is still on the sheet."""
        return self.spent >= max(1, self.stack)

    @property
    def markers(self) -> tuple[str, ...]:
        """The markers of all of it that lies on the ground."""
        return (*filter(None, [self.marker]), *(piece.marker for piece in self.thrown))

    def left_of(self, count: int) -> int:
        """Counts how many he still has with him, of the `count` on his sheet."""
        spent = self.spent if self.stack == count else 0
        return count - spent - sum(one.stack == count for one in self.thrown)

    def all_thrown(self, count: int) -> bool:
        """Tells whether the last one that he had lies where he threw it."""
        return bool(self.thrown) and self.left_of(count) <= 0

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


@dataclass(frozen=True, kw_only=True)
class Sighting:
    """How the sheet stood when a worn item was last on it, to tell a re-import from a new item."""

    id: str
    name: str = ""
    imported: str = ""
    beside: tuple[str, ...] = ()
    """The ids of its namesakes, and of a few other rows."""
    fate: Literal["replaced", "doubted"] | None = None
    """What Sunder made of the namesake that it found in the item's place."""


@dataclass(frozen=True, slots=True)
class ActorFlags:
    """All that Sunder keeps on one actor."""

    wear: tuple[Wear, ...] = ()
    corrections: tuple[Correction, ...] = ()
    """Kept on the world actor, so that they show through on all its unlinked tokens."""
    own_corrections: tuple[Correction, ...] = ()
    sightings: tuple[Sighting, ...] = ()
