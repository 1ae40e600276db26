"""A world that can refuse writes, as Foundry can."""

from contextlib import contextmanager

from sunder_bridge.demo.world import World, WriteRefused

REASON = "The sheet is locked."


class RefusingWorld(World):
    _locked = None

    @contextmanager
    def locking(self, token):
        """Refuses writes to that token's actor."""
        self._locked = token.uuid
        yield
        self._locked = None

    def write(self, write):
        if write.type == "actor" and write.target == self._locked:
            raise WriteRefused(REASON)
        super().write(write)
