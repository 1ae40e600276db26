"""What is on the sheets when the journal that knew its end is lost.

Whatever was made from a stance is ours, and ends. Shock may be the GM's or Game Aid's, so he is asked.
"""

from collections.abc import Iterator

from sunder_bridge.cards import badges
from sunder_bridge.cards.unread_writes import ended_modifiers, listed
from sunder_bridge.handlers.large_sheets import due_at_start
from sunder_bridge.protocol.events import TokenView, TurnEvent
from sunder_bridge.state.declarations import AIMS, GRIPS, PARRIES
from sunder_bridge.state.shock import ShockScale
from sunder_bridge.state.stored.flags import is_newer
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.view import Card, Control, Fact

MOST_SURVEYED = 150
"""This leaves room in an event for the tokens that it names."""
_MODIFIER_OF: dict[str, str | None] = {
    **{command: aim.opening or aim.kind for command, aim in AIMS.items()},
    **PARRIES,
    **{command: "grip" if grip == "defensive" else None for command, grip in GRIPS.items()},
}


def survey(transaction: Transaction, event: TurnEvent) -> None:
    """Looks at all who may bear anything. A client that does not list them has its combatants looked at."""
    named = event.turn.order + (event.ended or []) if event.lingering is None else event.lingering
    tokens = list(dict.fromkeys(_in_play_as(transaction, one) for one in named))
    transaction.need(*tokens[:MOST_SURVEYED])
    card, seen = Card(Message("leftover-title"), "problem"), set()
    for token in tokens[:MOST_SURVEYED]:
        # Reading it has its flags made anew. A large sheet is worth sending only for its badges.
        fighter = transaction.readable(token, lambda view: view.flags.get("badges"))
        view = fighter.view if fighter else transaction.view(token)
        if view and _lasting_id(view) not in seen:
            seen.add(_lasting_id(view))
            card.facts += _facts(transaction, view)
    current = transaction.view(event.turn.current)
    if current and (rolls := due_at_start(transaction, current)):
        card.facts.append(Fact(Message("leftover-turn", name=current.name), controls=rolls))
    if event.lingering and len(tokens) > MOST_SURVEYED:
        card.notes.append(Message("leftover-more", count=len(tokens) - MOST_SURVEYED))
    if card.facts or card.notes:
        transaction.tell_gm(card)


def stray_shock(transaction: Transaction, view: TokenView) -> list[str]:
    """Lists a token's statuses for shock that no ruling will end."""
    scale = ShockScale(transaction.world.sheet_format.shock_levels)
    twins = (token for token in transaction.stances if transaction.share_a_sheet(token, view.uuid))
    ours = {scale.status(transaction.stance_of(token).penalties) for token in twins}
    return [status for status in scale.levels if status in view.statuses and status not in ours]


def _in_play_as(transaction: Transaction, uuid: str) -> str:
    """A linked character's stance is kept for the token that he was last seen as."""
    known = (token for token, link in reversed([*transaction.links.items()]) if link.actor == uuid)
    return next(known, uuid)


def _lasting_id(view: TokenView) -> str:
    return view.actor if view.linked else view.uuid


def _facts(transaction: Transaction, view: TokenView) -> Iterator[Fact]:
    if stray_shock(transaction, view):
        token = _lasting_id(view) if transaction.world.actors else view.uuid
        clear = Control(Message("leftover-clear", name=view.name), "clear shock", token, gm_only=True)
        yield Fact(Message("leftover-shock", name=view.name), "bad", [clear])
    if what := _ended(transaction, view):
        written = transaction.writes_sheets and not is_newer(view.flags)
        yield Fact(Message("leftover-ended" if written else "leftover-ending", name=view.name, what=what))


def _ended(transaction: Transaction, view: TokenView) -> tuple[Text, ...]:
    """A declaration is named by its modifier, or by its command if it has none."""
    stance = transaction.stance_of(view.uuid)
    ids = [one for one in ended_modifiers(transaction, view).values() if english().has(f"modifier-{one}")]
    if badges.BEATEN in view.statuses and not badges.looks_beaten(stance) and "beaten_item" not in ids:
        ids.append("beaten")
    over = [one for one in listed(view, "declared") if one not in badges.declared(stance)]
    commands = [one for one, modifier in _MODIFIER_OF.items() if one in over and modifier not in ids]
    return (*(term("modifier", one) for one in dict.fromkeys(ids)), *(f"/sunder {one}" for one in commands))
