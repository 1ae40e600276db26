"""The evening that the sample journals hold. Run as a module, it writes a sample of the present format.

A sample that has been released is never written again: later releases must open it as it is.
"""

import asyncio
import shutil
import tempfile
from pathlib import Path

from sunder_bridge import fighters
from sunder_bridge.demo.link import Link
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.journal.database import FILE_NAME, JOURNAL_VERSION
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening

SAMPLES = Path(__file__).parent / "samples"


def evening():
    """Leaves a settled exchange (#1), an edit, a stray roll, a declared beat and an open exchange."""
    world = World("sample", Settings(dice="auto"))
    knight = world.add(fighters.load("knight"), owners=["ann"])
    ogre = world.add(fighters.load("ogre"))
    players = Players(world)
    events = [
        players.turn(ogre),
        players.attack(ogre, knight, "Maul (Swung)", 13, 11),
        players.defend(knight, "parry", "Broadsword (Swung)", 13, 10),
        players.turn(ogre, 2),
        players.defend(ogre, "dodge", None, 9, 8),
        players.command("beat", knight),
        players.attack(ogre, knight, "Maul (Swung)", 13, 11),
        players.command("set maul hp 3", ogre),
    ]
    return world, players, events


async def write_sample():
    world, _, (*settled, last) = evening()
    with tempfile.TemporaryDirectory() as folder:
        async with (
            listening(Config(data_dir=Path(folder), seed="sample")) as server,
            Link(world, server.url, server.token) as link,
        ):
            for event in settled:
                await link.play(event)
            # The last is answered, but neither applied nor acknowledged.
            await link.send(link.with_sheets(last))
            await link.receive()
        shutil.copyfile(Path(folder) / FILE_NAME, SAMPLES / f"journal-{JOURNAL_VERSION}.sqlite3")


if __name__ == "__main__":
    asyncio.run(write_sample())
