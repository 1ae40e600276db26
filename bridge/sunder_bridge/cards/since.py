"""Where a sheet has gone on from what a ruling left, a card that is drawn again says so."""

from collections.abc import Iterator

from sunder_bridge.cards.audience import Audience, Told, plain
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.text.message import Message
from sunder_rules import Side


def since_facts(
    exchange: ExchangeRecord, resolution: Resolution, side: Side, audience: Audience
) -> Iterator[Told]:
    """Tells the HP that a fighter and his gear have now, if those are not the figures above."""
    inputs, fate = resolution.inputs, getattr(resolution.outcome, side)
    who = exchange.names[side == "defender"]
    fighter, health = inputs.fighters[side], inputs.health[side]
    if fighter is None or exchange.held or exchange.blind or not resolution.certain:
        return
    for _, item, before, after in inputs.touched(side, fate):
        if (
            after.injury
            and not fighter.wear_of(item.id).gone  # Its wear has gone with it.
            and (lost := fighter.wear_of(item.id).lost) != after.lost
            and not (exchange.refused and lost == before.lost)
        ):
            name = Message("owned", name=who, item=item.name)
            told = plain("info", "since-item", item=name, hp=after.max_hp - lost, full=after.max_hp)
            yield told if audience.is_player and not before.secrets else told._replace(public=None)
    is_untouched = exchange.refused and health and fighter.hp == health.hp
    if (
        exchange.confirmed
        and fate.hp_lost
        and health
        and fighter.hp != health.hp - fate.hp_lost
        and not is_untouched
    ):
        yield audience.of_hp(plain("info", "since-hp", name=who, hp=fighter.hp, full=fighter.sheet.hp))
