"""A player's card of a hidden ruling: his own gear and body, with nothing of the foe's dice or figures."""

from dataclasses import replace

from sunder_bridge.cards.audience import Audience
from sunder_bridge.cards.controls import shared_controls
from sunder_bridge.cards.facts import facts, throw_facts
from sunder_bridge.cards.troubles import qualified
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card, Fact
from sunder_rules import SIDES, Side, SideOutcome


def own_cards(exchange: ExchangeRecord, resolution: Resolution, world: WorldSetup) -> dict[str, Card]:
    """Makes a card for each player whose character a hidden ruling has touched, by the player's id."""
    cards: dict[str, Card] = {}
    if not (exchange.hidden and resolution.inputs.supported) or (exchange.held and not exchange.effects):
        return cards
    for side in SIDES:
        if not ((fighter := resolution.inputs.fighters[side]) and fighter.is_player):
            continue
        told = _facts(exchange, resolution, side, fighter)
        controls = [one for one in shared_controls(exchange, resolution, world) if one.token == fighter.uuid]
        for user in fighter.view.owners if told or (controls and not world.prompts) else ():
            title = Message("own-title", name=fighter.name)
            card = cards.setdefault(user, Card(title, "exchange", number=exchange.number))
            card.facts += told
            card.controls += controls
    return {user: qualified(card, exchange) for user, card in cards.items()}


def _facts(exchange: ExchangeRecord, resolution: Resolution, side: Side, fighter: TokenState) -> list[Fact]:
    known = replace(exchange, names=exchange.names_for(fighter.uuid))
    thrown = list(throw_facts(known)) if side == "attacker" else []
    if exchange.injury_pending:
        # The GM may yet change a wound that he has not applied, and nobody else has seen its dice.
        fate = getattr(resolution.outcome, side)
        gear = SideOutcome(fate.weapon, fate.second_weapon, fate.shield)
        resolution = resolution._replace(outcome=resolution.outcome._replace(attacker=gear, defender=gear))
    told = facts(known, resolution, side, Audience(is_player=True)) if resolution.certain else ()
    return [Fact(one.public, one.tone) for one in (*told, *thrown) if one.public]


def own_undone_card(exchange: ExchangeRecord) -> Card:
    """Makes the card that takes the place of one of those, when the ruling is undone."""
    return Card(Message("own-undone"), "exchange", "undone", exchange.number, tags=[Message("tag-undone")])
