"""The button that extends a correction to every item of its name, and what it would extend."""

from sunder_bridge.sheets import Correction
from sunder_bridge.sheets.world_corrections import for_the_world
from sunder_bridge.state.effects import SetCorrection
from sunder_bridge.state.records import ManualRuling, only_corrects
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control


def world_corrections_of(ruling: ManualRuling) -> list[Correction]:
    """Gives those of a ruling's corrections that could serve every item of their name, each once."""
    if not only_corrects(ruling):
        return []
    made = (
        Correction(item=one.item, name=one.name, field=one.figure, value=one.after, mode=one.mode)
        for one in ruling.wanted
        if isinstance(one, SetCorrection) and one.after is not None and not one.own
    )
    return list(dict.fromkeys(filter(None, map(for_the_world, made))))


def extend_controls(ruling: ManualRuling) -> list[Control]:
    """Makes the button that extends a ruling's corrections to the whole world, if they can be."""
    names = tuple(dict.fromkeys(one.name for one in world_corrections_of(ruling)))
    if ruling.undone or not names:
        return []
    return [Control(Message("guess-extend", names=names), f"extend #{ruling.number}")]
