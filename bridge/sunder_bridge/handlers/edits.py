"""Changes made by a command. Each is a numbered ruling, to be undone like any other."""

from collections.abc import Iterable, Sequence

from sunder_bridge.cards.troubles import add_troubles
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.sheets import Item
from sunder_bridge.state.effects import Change, Effect, Relief
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import Edit
from sunder_bridge.state.token import Combatant
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say
from sunder_bridge.text.view import Card, Control, Fact, Line

IN_HAND = {"hold": "ready", "flung": 0, "marker": None}


def make_edit(
    session: Session,
    title: str,
    effects: Sequence[Effect],
    lines: Iterable[str] = (),
    seen: Sequence[Combatant] = (),
    working: Iterable[str] = (),
) -> Edit:
    """The card is public if it is about tokens that are `seen`, and gives away nothing hidden."""
    if session.settings.preview:
        raise Refused("refusal.preview")
    secret = any(who.view.hidden or any(wear.secrets for wear in who.wear.values()) for who in seen)
    edit = Edit(
        number=session.head.next_number,
        card=session.new_card,
        since=session.ruling,
        title=title,
        wanted=tuple(effects),
        lines=tuple(lines),
        working=tuple(working),
        public=bool(seen) and not secret,
    )
    settle_edit(session, session.add(edit))
    edit.changed = session.ruling
    return edit


def settle_edit(session: Session, edit: Edit) -> None:
    reconcile(session, edit, () if edit.undone else edit.wanted)
    show_edit(session, edit)


def show_edit(session: Session, edit: Edit) -> None:
    def card() -> Card:
        return Card(
            edit.title,
            "exchange",
            state="undone" if edit.undone else None,
            number=edit.number,
            tags=[say("tag.undone")] * edit.undone,
            facts=[Fact(line) for line in edit.lines],
            working=[Line(line) for line in edit.working],
        )

    for_gm, command = card(), "redo" if edit.undone else "undo"
    add_troubles(for_gm, edit)
    for_gm.controls.append(Control(say(f"control.{command}"), f"{command} #{edit.number}"))
    session.show(edit, for_gm, card() if edit.public else None)


def readying(
    fighter: Combatant, items: Iterable[Item], *, dropped_too: bool
) -> tuple[list[Effect], list[str]]:
    """What a Ready does: it readies these items, and ends the penalty from a beat."""
    effects: list[Effect] = []
    lines = []
    for item in items:
        hold = fighter.wear_of(item.id).hold
        if hold == "unready" or (hold == "dropped" and dropped_too):
            effects.append(Change(token=fighter.uuid, item=item.id, name=item.name, after=IN_HAND))
            lines.append(say("edit.readied", name=fighter.name, item=item.name))
    if any(effect.kind == "beat" for effect in fighter.stance.lasting):
        effects.append(Relief(token=fighter.uuid))
        lines.append(say("edit.relieved", name=fighter.name))
    return effects, lines
