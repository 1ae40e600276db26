"""The demo's fight. Attack and defense rolls are set, so that each rule shows; the rest is up to the dice."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sunder_bridge import fighters
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import Event
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.state.stored.flags import load_flags
from sunder_bridge.state.wear import Wear

SWORD, SHIELD = "Broadsword (Swung)", "Medium Shield (Shield Bash)"
AXE, MAUL = "Axe (Swung)", "Maul (Swung)"
MOST_SWINGS = 4


class Episode(NamedTuple):
    """One step of the fight: what the demo tells, and the events that it plays."""

    title: str
    story: str
    events: list[Event]


class Fight:
    """A knight against an orc and an ogre."""

    def __init__(self, seed: str) -> None:
        self.world = World("demo", Settings(dice="auto", auto_injury=True))
        self._orc = self.world.add(fighters.load("orc"))
        self._knight = self.world.add(fighters.load("knight"), owners=["player"])
        self._ogre = self.world.add(fighters.load("ogre"))
        self._table = Players(self.world)
        self._dice = Random(seed)

    def episodes(self) -> Iterator[Episode]:
        """Gives the steps in turn. Each depends on how the one before ended."""
        orc, knight, ogre, table = self._orc, self._knight, self._ogre, self._table
        chop = table.turn(orc), table.attack(orc, knight, AXE, 14, 9)
        damage = self._dice.randint(1, 6) + self._dice.randint(1, 6) + 1
        yield Episode(
            "Edge protection",
            f"{orc.name} swings his axe past {knight.name}'s shield, and rolls {damage} cutting on her mail.",
            [
                *chop,
                table.defend(knight, "block", SHIELD, 13, 15),
                table.damage(orc, "2d+1", "cut", damage, parent=chop[1].id),
            ],
        )
        yield Episode(
            "A shield takes the blow",
            "He swings again, and this time she blocks, by only 1.",
            [
                table.turn(orc, 2),
                table.attack(orc, knight, AXE, 14, 10),
                table.defend(knight, "block", SHIELD, 13, 12),
            ],
        )
        yield Episode(
            "A beat",
            "She declares a beat, and strikes at the axe to knock it aside.",
            [
                table.turn(knight, 2),
                table.command("beat", knight, targets=[orc]),
                table.attack(knight, orc, SWORD, 15, 7),
                table.defend(orc, "parry", AXE, 11, 14),
            ],
        )
        title, story = "A maul against a sword", f"{ogre.name} wades in, and she parries his maul by 3."
        lead_up: list[Event] = []
        for round_number in range(2, 2 + MOST_SWINGS):
            swing: list[Event] = [table.turn(ogre, round_number), table.attack(ogre, knight, MAUL, 13, 11)]
            yield Episode(title, story, [*lead_up, *swing, table.defend(knight, "parry", SWORD, 13, 10)])
            sword = self._sword()
            if sword.state != "sound":
                return
            title, story = "And again", "The maul comes round once more, and she parries by 3."
            lead_up = [table.turn(knight, round_number + 1)]
            if sword.hold != "ready":
                story = f"She recovers her sword. {story}"
                verb = "pickup" if sword.hold == "dropped" else "recover"
                lead_up.append(table.command(f"{verb} Broadsword", knight))

    def gear(self) -> Event:
        """Makes the command that lists what is left of everyone's gear."""
        return self._table.command("gear", self._knight, self._orc, self._ogre)

    def _sword(self) -> Wear:
        worn = load_flags(self._knight.flags, self._knight.name).wear
        return next((wear for wear in worn if wear.name == "Broadsword"), Wear(id=""))
