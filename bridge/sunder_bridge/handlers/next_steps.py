"""Keeps the defenses that each waiting attack offers in step with the defender's sheet."""

from sunder_bridge.rulings import offered_rolls
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense


def refresh_defenses(transaction: Transaction) -> None:
    """Works the buttons out again for each defender whose sheet this event has read."""
    for exchange in transaction.fresh_exchanges() if transaction.world.prompts else ():
        defender = transaction.fighters.get(exchange.defender or "")
        if defender is None or not awaits_defense(exchange):
            continue
        attack = exchange.attack
        attacker = transaction.fighter(exchange.attacker) if attack.ranged else None
        use = attacker.sheet.find_mode(attack.label or "", attack.row, attack.ranged) if attacker else None
        offered = tuple(offered_rolls.defenses(defender, exchange, use))
        if offered != exchange.defense_rolls:
            transaction.edit(exchange).offer_defenses(offered)
