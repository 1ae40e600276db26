"""One attack against one defense, ready for exact odds."""

from collections.abc import Mapping
from typing import NamedTuple

from sunder_rules import Answer, Exchange, Request, Rules
from sunder_rules.odds import Stakes, stakes


class Trial(NamedTuple):
    """It can be pickled, and is its own dice: those already rolled stay, and the rest are branched on."""

    exchange: Exchange
    rules: Rules
    totals: Mapping[str, tuple[int, ...]]
    measured: bool
    """Its damage is known well enough to say what the blow would do, as a spell's is not."""

    def roll(self, request: Request) -> Answer:
        """Gives the total that the table has rolled, if it has."""
        totals = self.totals.get(request.name, ())
        return totals[request.occurrence] if request.occurrence < len(totals) else None

    def stakes(self) -> Stakes:
        """Works out the chances. Raises RulesError."""
        return stakes(self.exchange, self.rules, self)
