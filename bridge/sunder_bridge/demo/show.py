"""Plays the demo's fight against a server of its own, and prints it."""

import tempfile
from pathlib import Path
from random import Random

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from sunder_bridge.demo.card_text import card_lines
from sunder_bridge.demo.fight import scenes, set_stage
from sunder_bridge.demo.link import Link
from sunder_bridge.protocol.writes import CardWrite
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening

STYLES = {"head": "cyan", "result": "bold", "bad": "red", "gone": "red", "worn": "yellow", "working": "dim"}


async def show_fight(seed: str, *, working: bool) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    world = set_stage()
    with tempfile.TemporaryDirectory() as folder:
        async with (
            listening(Config(data_dir=Path(folder), seed=seed)) as server,
            Link(world, server.url, server.token) as link,
        ):
            console.print(f"A fight at the toll bridge, played through a Sunder server (seed {seed}).")
            for scene in scenes(world, Random(seed)):
                before = dict(world.cards)
                for event in scene.events:
                    await link.play(event)
                console.print(f"\n{scene.title}", style="bold underline")
                console.print(scene.story, style="italic")
                for name, card in world.cards.items():
                    if card != before.get(name):
                        console.print(_drawn(card, working))
    console.print("\n--working shows the sums, and --seed changes the dice. To play in Foundry: sunder serve")


def _drawn(card: CardWrite, working: bool) -> Padding:
    lines = [line for line in card_lines(card.gm_html or card.html) if working or line.kind != "working"]
    text = Text("\n").join(Text(line.text, STYLES.get(line.kind, "")) for line in lines)
    return Padding.indent(text, 2)
