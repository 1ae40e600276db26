"""What the table and its shell, the server, give each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from hashlib import shake_128
from struct import unpack
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from sunder_bridge.protocol.events import CommandEvent, Event
from sunder_bridge.protocol.prompts import Prompt
from sunder_bridge.protocol.writes import Write
from sunder_bridge.sheets import DEFAULT_FORMAT, SheetFormat
from sunder_bridge.state.forecast import Forecast
from sunder_bridge.text.catalog import Catalog, english

if TYPE_CHECKING:
    from sunder_bridge.state.transaction import Transaction


class DieKey(NamedTuple):
    """Names one roll of Sunder's own, for good."""

    number: int
    """Its ruling's."""
    name: str
    """The engine's name for the roll: `damage`, `grip`, `defender.weapon.break`."""
    attempt: int
    """Rises with each reroll."""


Roller = Callable[[DieKey, int], list[int]]
"""Gives the faces of that many six-sided dice."""


def seeded_roller(seed: str) -> Roller:
    """Makes dice that depend on the seed and the key alone, so that no restart or repeat rolls anew."""

    def roll(key: DieKey, count: int) -> list[int]:
        noise = shake_128(f"{seed}/{key.number}/{key.name}/{key.attempt}".encode()).digest(8 * count)
        return [number % 6 + 1 for number in unpack(f"<{count}Q", noise)]

    return roll


@dataclass(frozen=True, kw_only=True)
class WorldSetup:
    """All that differs from one world's table to another's, besides its records."""

    roller: Roller
    salt: str
    """The secret from which its document ids are derived."""
    sheet_format: SheetFormat = DEFAULT_FORMAT
    untried: str | None = None
    """Its version of Game Aid, if Sunder has not been tried with that."""
    catalog: Catalog = field(default_factory=english)
    language: str = ""
    """The GM's, in which Game Aid may have written a type of damage."""
    prompts: bool = False
    """Its client shows prompts and makes real rolls for them. Without that, a question is a card."""
    wounds: bool = False
    """Its client has the status for a mortal wound, and shows some lines of a card to owners alone."""
    actors: bool = False
    """Its client can send an actor who has no token."""
    loot: bool = False
    """Its client can add rows to a sheet."""
    amends: bool = False
    """Its client can open Game Aid's dialog with another figure, and can leave a deleted card deleted."""
    victims: bool = False
    """Its client fits a button's roll to the victim and the secrecy that the prompt names."""
    practice: Callable[["Transaction", CommandEvent, Sequence[str]], None] | None = None
    """Answers `/sunder practice`. That takes a second table, so it is the shell's to give."""


class NeedSheets(Exception):
    """The event can't be ruled on without these tokens. The table is unchanged."""

    def __init__(self, tokens: list[str]) -> None:
        super().__init__(", ".join(tokens))
        self.tokens = tokens


Job = Callable[[], list[Write]]
"""Slow work for another process: picklable, and its writes are sent as an aside."""


@dataclass(slots=True)
class TableResult:
    """What came of one event."""

    writes: list[Write] = field(default_factory=list)
    records: dict[str, bytes | None] = field(default_factory=dict)
    """The table's state that changed, as JSON by key, to be stored with the answer. None deletes."""
    watch: list[str] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    prompts: list[Prompt] | None = None
    forecasts: list[Forecast] = field(default_factory=list)


class TableLike(Protocol):
    """What the server needs of a table, so that tests can give it another."""

    def handle(self, event: Event, ruling: int) -> TableResult:
        """Rules on one event. Raises NeedSheets."""

    def restart(self, ruling: int, reason: Literal["world_behind", "world_ahead"]) -> TableResult:
        """Forgets every ruling, and tells the GM why."""
