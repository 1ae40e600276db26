"""What can befall a page's write on its way through Foundry."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(eq=False)
class Fault:
    """Strikes `times` of the pages' writes that `where` accepts, once `after` of them have passed.

    | `kind` | The write is |
    | refuse | not stored, and its page is told so |
    | cut | stored, and its page never hears of it, or of anything else |
    | lose | stored, and its page never hears of it |
    | hold | kept back, while others pass it |
    | stall | kept back, with all that comes after it from `seat`, or else from any page |
    | watch | left alone |
    """

    kind: str
    where: Callable[[dict], bool]
    after: int = 0
    times: int = 1
    seat: str | None = None
    on_strike: Callable[[dict], None] | None = None
    """Called in the stage's thread, before the write is stored."""
    table: object = field(default=None, repr=False)
    struck: list = field(default_factory=list)
    kept: list = field(default_factory=list, repr=False)
    released: bool = False
    _has_struck: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def strikes(self, write):
        if self.released or len(self.struck) >= self.times:
            return False
        if self.seat not in (None, write["seat"]) or not self.where(write):
            return False
        self.after -= 1
        if self.after >= 0:
            return False
        self.struck.append(write)
        self._has_struck.set()
        if self.on_strike:
            self.on_strike(write)
        return True

    def stalls(self, seat):
        return self.kind == "stall" and self.struck and not self.released and self.seat in (None, seat.name)

    def wait(self):
        """Until it has struck."""
        self.table.stage.run(self._has_struck.wait())

    def release(self):
        """Lets through, in order, what it has kept back. It strikes no more."""
        self.table.stage.call(self.table.hub.release, self)
        self.table.settle()
