"""Changes made by a command. Each is a numbered ruling, to be undone like any other."""

from collections.abc import Iterable, Sequence

from sunder_bridge.cards.troubles import add_troubles
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.sheets import Item
from sunder_bridge.state.effects import Effect, EndPenalty, ItemChange
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import WearChange
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.view import Card, Control, Fact, Line

IN_HAND: WearChange = {"hold": "ready", "flung": 0, "marker": None}


def make_ruling(
    transaction: Transaction,
    title: Text,
    effects: Sequence[Effect],
    lines: Iterable[Text] = (),
    seen: Sequence[TokenState] = (),
    working: Iterable[Text] = (),
) -> ManualRuling:
    """The card is public if it is about tokens that are `seen`, and gives away nothing hidden."""
    if transaction.settings.preview:
        raise Refused("refusal-preview")
    secret = any(who.view.hidden or any(wear.secrets for wear in who.wear.values()) for who in seen)
    ruling = ManualRuling(
        number=transaction.turn_state.next_number,
        card=transaction.new_card,
        since=transaction.event_number,
        title=title,
        wanted=tuple(effects),
        lines=tuple(lines),
        working=tuple(working),
        public=bool(seen) and not secret,
    )
    update_manual_ruling(transaction, transaction.add(ruling))
    ruling.note_change(transaction.event_number)
    return ruling


def update_manual_ruling(transaction: Transaction, ruling: ManualRuling) -> None:
    reconcile(transaction, ruling, () if ruling.undone else ruling.wanted)
    show_manual_ruling(transaction, ruling)


def show_manual_ruling(transaction: Transaction, ruling: ManualRuling) -> None:
    def card() -> Card:
        return Card(
            ruling.title,
            "exchange",
            state="undone" if ruling.undone else None,
            number=ruling.number,
            tags=[Message("tag-undone")] if ruling.undone else [],
            facts=[Fact(line) for line in ruling.lines],
            working=[Line(line) for line in ruling.working],
        )

    for_gm, command = card(), "redo" if ruling.undone else "undo"
    add_troubles(for_gm, ruling)
    for_gm.controls.append(Control(Message(f"control-{command}"), f"{command} #{ruling.number}"))
    transaction.show(ruling, for_gm, card() if ruling.public else None)


def readying(
    fighter: TokenState, items: Iterable[Item], *, dropped_too: bool
) -> tuple[list[Effect], list[Text]]:
    """What a Ready does: it readies these items, and ends the penalty from a beat."""
    effects: list[Effect] = []
    lines: list[Text] = []
    for item in items:
        hold = fighter.wear_of(item.id).hold
        if hold == "unready" or (hold == "dropped" and dropped_too):
            effects.append(ItemChange(token=fighter.uuid, item=item.id, name=item.name, after=IN_HAND))
            lines.append(Message("edit-readied", name=fighter.name, item=item.name))
    if any(effect.kind == "beat" for effect in fighter.stance.penalties):
        effects.append(EndPenalty(token=fighter.uuid))
        lines.append(Message("edit-relieved", name=fighter.name))
    return effects, lines
