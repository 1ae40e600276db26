"""The load for the server's benchmarks: an ogre's maul against a knight's sword, over and over."""

import secrets
import time
from collections.abc import Iterator
from statistics import quantiles

from sunder_bridge import fighters
from sunder_bridge.demo.link import SERVER_MESSAGE, Link
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import Event
from sunder_bridge.protocol.messages import Ack, Answer
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.sheets.paths import set_at


class ParryDrill:
    """A world in which the knight parries the ogre, again and again."""

    def __init__(self, name: str) -> None:
        self.world = World(name, Settings(dice="auto"))
        self.knight = self.world.add(fighters.load("knight"), owners=["player"])
        self.ogre = self.world.add(fighters.load("ogre"))
        self._players = Players(self.world)
        self._swings = 0

    def exchange(self) -> Iterator[Event]:
        """Gives a new turn, a hit, and a parry within the threshold, with both fighters' HP changed."""
        self._swings = swing = self._swings + 1
        self.world.cards.clear()
        # A new sword each time, so that every parry is a full ruling: damage, breakage and the grip.
        self.knight.actor.flags.clear()
        for token in (self.knight, self.ogre):
            set_at(token.actor.data, "system.HP.value", 6 + swing % 9)
        players = self._players
        # Ids are random, as Foundry's are, since that is the harder case for the journal's index.
        yield players.turn(self.ogre, swing, id=secrets.token_hex(8))
        yield players.attack(self.ogre, self.knight, "Maul (Swung)", 13, 11, id=secrets.token_hex(8))
        yield players.defend(self.knight, "parry", "Broadsword (Swung)", 13, 10, id=secrets.token_hex(8))

    async def ruling(self, link: Link) -> tuple[float, bytes]:
        """Plays one exchange. Returns the seconds that its parry took to be ruled on, and that frame."""
        *lead_up, parry = self.exchange()
        for event in lead_up:
            await link.play(event)
        frame = self.frame(link, parry)
        seconds, answer = await timed(link, frame)
        if not {"actor", "card"} <= {write.type for write in answer.writes}:
            raise RuntimeError(
                f"The parry changed no sheet or drew no card, so it measures nothing: {answer}"
            )
        return seconds, frame

    def frame(self, link: Link, event: Event) -> bytes:
        """Encodes an event with both sheets, whatever the table has asked for."""
        return link.with_sheets(event, self.world.tokens).model_dump_json().encode()


async def timed(link: Link, frame: bytes) -> tuple[float, Answer]:
    """Sends a frame, and gives the seconds until its answer, and that answer."""
    started = time.perf_counter()
    await link.socket.send(frame, text=True)
    reply = await link.socket.recv(decode=False)
    seconds = time.perf_counter() - started
    answer = SERVER_MESSAGE.validate_json(reply)
    if not isinstance(answer, Answer):
        raise RuntimeError(f"The server gave no ruling: {answer}")
    link.apply(answer)
    await link.send(Ack(type="ack", ruling=answer.ruling))
    return seconds, answer


def p99(samples: list[float]) -> float:
    """Gives the 99th percentile."""
    return quantiles(samples, n=100)[98]
