"""The card of exact odds, with the defenses side by side. It is worked out in a process of its own."""

from sunder_bridge.cards.draw import draw
from sunder_bridge.protocol.writes import CardWrite, Write
from sunder_bridge.text.sentences import say
from sunder_bridge.text.view import Card
from sunder_rules import Exchange, Rules, RulesError


def _card(title: str, exchanges: dict[str, Exchange], rules: Rules) -> Card:
    # Only the worker needs these, and the server starts sooner without them.
    from sunder_bridge.text.odds import LABELS, percent
    from sunder_rules.odds import odds

    try:
        columns = [odds(exchange, rules) for exchange in exchanges.values()]
    except RulesError as error:
        return Card(title, "problem", notes=[str(error)])
    table = [["", *exchanges]]
    for name, label in LABELS.items():
        if any(chances := [getattr(column.summary, name) for column in columns]):
            table.append([label, *map(percent, chances)])
    table.append([say("odds.mean_injury"), *(f"{float(column.mean_injury):.1f}" for column in columns)])
    return Card(title, table=table, notes=[say("odds.note")])


def odds_writes(
    write_id: str, card_id: str, user: str, title: str, exchanges: dict[str, Exchange], rules: Rules
) -> list[Write]:
    return [CardWrite(id=write_id, card=card_id, html=draw(_card(title, exchanges, rules), []), user=user)]
