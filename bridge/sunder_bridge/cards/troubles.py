"""What the GM must know when the sheets are not quite as a ruling says."""

from sunder_bridge.state.ruling import RulingRecord
from sunder_bridge.text.sentences import say
from sunder_bridge.text.view import Card, Control


def add_troubles(card: Card, ruling: RulingRecord) -> None:
    card.notes += ruling.skipped
    if ruling.refused:
        card.tags.append(say("tag.refused"))
        card.notes.append(say("failed.note", why=ruling.refused))
        card.controls.append(Control(say("control.retry"), f"retry #{ruling.number}", primary=True))
