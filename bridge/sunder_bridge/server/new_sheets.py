"""Keeps worlds that send new sheets from holding up the others. Reading one takes as long as a ruling."""

import asyncio

from cachetools import LRUCache

from sunder_bridge.protocol.events import BaseEvent

_GAP_SECONDS = 0.001
_MOST_KNOWN = 200


class ReadingQueue:
    """Lets the events that bring new sheets through one at a time, with all that else has come between."""

    def __init__(self) -> None:
        self._gate = asyncio.Lock()

    async def wait(self) -> None:
        """Returns when one such event may be ruled on."""
        async with self._gate:
            await asyncio.sleep(_GAP_SECONDS)


class KnownSheets:
    """The sheets that one connection has lately sent."""

    def __init__(self) -> None:
        self._hashes: LRUCache[int, bool] = LRUCache(_MOST_KNOWN)

    def note(self, event: BaseEvent) -> bool:
        """Remembers an event's sheets, and tells whether any of them is new."""
        sent = {hash(view.sheet): True for view in event.tokens}
        any_new = not sent.keys() <= self._hashes.keys()
        self._hashes.update(sent)
        return any_new
