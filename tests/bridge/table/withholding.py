"""A link that withholds sheets as the module does, without their being large."""

from sunder_bridge.demo.link import DirectLink
from sunder_bridge.protocol.base import SHEET_SUFFIX
from sunder_bridge.protocol.events import Withheld
from sunder_bridge.server.limits import MIB

ROOM = 8


class WithholdingLink(DirectLink):
    """`sizes` has the MiB of each large token, and `sent` lists the large sheets of the last event."""

    def __init__(self, world):
        super().__init__(world, None)
        self.sizes, self.sent = {}, []

    def with_sheets(self, event, needed=()):
        whole = super().with_sheets(event, [name.removesuffix(SHEET_SUFFIX) for name in needed])
        asked = [name.removesuffix(SHEET_SUFFIX) for name in needed if name.endswith(SHEET_SUFFIX)]
        self.sent, left = [], ROOM
        for token in asked:
            if self.sizes[token] <= left:
                self.sent.append(token)
                left -= self.sizes[token]
        return whole.model_copy(update={"tokens": [self._cut(view, left) for view in whole.tokens]})

    def _cut(self, view, left):
        size = self.sizes.get(view.uuid)
        if size is None or view.uuid in self.sent:
            return view
        why = "too_large" if size > ROOM else "crowded" if size > left else "unasked"
        return view.model_copy(update={"sheet": "", "withheld": Withheld(why=why, size=size * MIB)})
