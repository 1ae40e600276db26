"""`edit`: opens one thing on a gear card, and serves that card's controls."""

from dataclasses import replace

from sunder_bridge.cards.gear_editor import NOTHING, addressed
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.figures import id_of, set_figure
from sunder_bridge.handlers import gear_cards


def edit(call: Call) -> None:
    """Posts a gear card with one thing open. From a card's control, it changes and redraws that card."""
    transaction, fighters = call.transaction, call.fighters()
    new = gear_cards.new_card(transaction, fighters[0])
    shown = addressed(call.words[0], new) if call.words else None
    if shown is None:
        for fighter in fighters:
            opened = id_of(fighter, call.rest) if call.words else ""
            gear_cards.show(transaction, replace(gear_cards.new_card(transaction, fighter), opened=opened))
        return
    del call.words[0]
    if len(call.words) == 1:
        shown = replace(shown, opened="" if call.rest == NOTHING else call.rest)
    elif call.words:
        call.words += ["only"] if shown.own else []
        set_figure(call)
    gear_cards.show(transaction, shown)
