"""Records a tidy fight between the in-memory world and a server, one raw frame to a line."""

import asyncio
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from sunder_bridge.demo.link import SERVER_MESSAGE, Link
from sunder_bridge.demo.players import player
from sunder_bridge.protocol.events import Point
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening
from tests.released.game import AXE, KNIFE, MAUL, SHIELD, SWORD, Game
from tests.released.making.output import new_files
from tests.released.making.refusing import RefusingWorld
from tests.released.worlds import SEED, TOKEN

SCHEMA = Path(__file__).parents[3] / "docs" / "protocol.schema.json"
VERSIONS = {"module": "0.1.0", "foundry": "13.351", "game_aid": "0.18.22"}


class RecordingLink(Link):
    def __init__(self, world, url, frames, hello=None):
        super().__init__(world, url, TOKEN)
        self._frames, self._hello = frames, hello or {}

    async def send(self, message):
        if message.type == "hello":
            message = message.model_copy(update=self._hello)
        self._frames.append(message.model_dump_json())
        await self.socket.send(self._frames[-1])

    async def receive(self):
        self._frames.append(await self.socket.recv())
        return SERVER_MESSAGE.validate_json(self._frames[-1])


async def first_round(game):
    """Gear takes the blows: a block, a beat, and a parry that costs the knight her sword."""
    knight, orc, ogre = game.knight, game.orc, game.ogre
    await game.turn(orc)
    await game.attack(orc, knight, AXE, row="system.melee.00000")
    await game.defend(knight, "block", SHIELD, 13, 12)
    await game.turn(knight)
    await game.say("beat", knight, targets=[orc], author=player("player"))
    await game.attack(knight, orc, SWORD, 15, 10)
    await game.defend(orc, "parry", AXE, 11, 14, exchange=2)
    await game.turn(ogre)
    await game.attack(ogre, knight, MAUL)
    await game.defend(knight, "parry", SWORD, 13, 10)
    await game.say("roll #3 grip", knight, author=player("player"))
    await game.say("pickup broadsword", knight, author=player("player"))


async def second_round(game):
    """Wounds: by a drop, by Game Aid's dialog, and one that is refused, moved and undone."""
    knight, orc, ogre = game.knight, game.orc, game.ogre
    await game.turn(orc, 2)
    await game.drop(await game.hit(orc, knight, AXE, "cut", 7), knight)
    await game.turn(knight, 2)
    damage = await game.hit(knight, orc, KNIFE, "cut", 6)
    await game.say("dialog #6")
    await game.apply_in_dialog(damage.id, orc, 3)
    await game.turn(ogre, 2)
    await game.hit(ogre, orc, MAUL, "cr", 12)
    with game.world.locking(orc):
        await game.say("apply #7")
    for verb in ("retry", "move", "undo"):
        await game.say(f"{verb} #7")


async def upkeep(game):
    """Corrections, settings, slow work, a roll that no dice can make, and an answer that is lost."""
    link, players = game.link, game.players
    await game.say("set axe quality fine", game.orc)
    await game.say("set axe dr 5 only", game.orc)
    await game.say("rules auto_move on")
    await game.say("odds maul", game.ogre, targets=[game.orc])
    await link.receive()
    dodge = players.defend(game.orc, "dodge", None, 9, 18)
    await link.send(dodge.model_copy(update={"roll": dodge.roll.model_copy(update={"total": 19})}))
    await link.receive()
    await link.send(link.with_sheets(players.command("damage maul 2", game.ogre)))
    await link.receive()


async def record(folder):
    frames, world = [], RefusingWorld("conversation")
    async with listening(Config(data_dir=folder, token=TOKEN, seed=SEED)) as server:
        async with RecordingLink(world, server.url, frames, VERSIONS) as link:
            game = Game(link, "first")
            game.add("knight", "ogre", "orc")
            game.knight.at = Point(x=1100, y=1100)
            for part in (first_round, second_round, upkeep):
                await part(game)
        async with RecordingLink(world, server.url, frames) as link:
            game = Game(link, "second")
            # It names every token, so the replay can find each one's sheet further on.
            ended = await game.turn(None, ended=list(world.tokens))
            await link.play(ended)
        world.ruling = 3
        async with RecordingLink(world, server.url, frames, VERSIONS):
            pass  # The world has been restored from a backup, and is told so.
    return frames


def main():
    conversation, schema = new_files("conversation.jsonl", SCHEMA.name)
    with TemporaryDirectory() as temporary:
        frames = asyncio.run(record(Path(temporary)))
    conversation.write_text("".join(f"{frame}\n" for frame in frames), "utf-8")
    shutil.copy(SCHEMA, schema)


if __name__ == "__main__":
    main()
