"""The card of exact odds, with the defenses side by side. It is worked out in a process of its own."""

from collections.abc import Mapping
from dataclasses import dataclass

from sunder_bridge.cards.draw import draw
from sunder_bridge.protocol.writes import CardWrite, Write
from sunder_bridge.text.catalog import catalog_for
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.odds import chance_title, percent
from sunder_bridge.text.view import Card
from sunder_rules import DefenseKind, Exchange, Rules, RulesError
from sunder_rules.odds import Summary, odds


@dataclass(frozen=True)
class OddsJob:
    """One attack's odds, for one user. Calling it does the work."""

    write_id: str
    card_id: str
    user: str
    language: str
    title: Message
    exchanges: Mapping[DefenseKind, Exchange]
    rules: Rules

    def __call__(self) -> list[Write]:
        """Works the odds out, and gives their card."""
        html = draw(self._card(), catalog_for(self.language), [])
        return [CardWrite(id=self.write_id, card=self.card_id, html=html, user=self.user)]

    def _card(self) -> Card:
        try:
            columns = [odds(exchange, self.rules) for exchange in self.exchanges.values()]
        except RulesError as error:
            return Card(self.title, "problem", notes=[str(error)])
        table: list[list[Text]] = [["", *(term("defense", kind) for kind in self.exchanges)]]
        for name in Summary._fields:
            if any(chances := [getattr(column.summary, name) for column in columns]):
                table.append([chance_title(name), *map(percent, chances)])
        table.append(
            [Message("odds-mean_injury"), *(f"{float(column.mean_injury):.1f}" for column in columns)]
        )
        return Card(self.title, table=table, notes=[Message("odds-note")])
