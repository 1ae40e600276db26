"""A playtest as a table in the terminal."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from sunder_bridge.playtest import findings
from sunder_bridge.playtest.duel import TACTICS
from sunder_bridge.playtest.runner import Playtest
from sunder_bridge.text.terminal import printable


def render(playtest: Playtest) -> RenderableType:
    """Lay out the findings as a table, between the fighters and the method."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 1, 0, 0))
    table.add_column(overflow="fold")
    for preset in playtest.tallies:
        table.add_column(preset, justify="right", no_wrap=True)
    for heading, lines in findings.sections(playtest).items():
        table.add_row(Text(printable(heading), "bold"))
        for title, cells in lines:
            table.add_row(title, *cells)
        table.add_section()
    fighters = zip(findings.names(playtest), playtest.plans, strict=True)
    return Group(
        *(Text(printable(f"{name}: {findings.arms(plan)}")) for name, plan in fighters),
        table,
        Text(findings.method(playtest)),
        Text(" ".join(TACTICS), "dim"),
    )
