"""The demo's fight. Attack and defense rolls are set, so that each rule shows; the rest is up to the dice."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sunder_bridge import fighters
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import Event
from sunder_bridge.protocol.settings import Settings

SWORD, SHIELD = "Broadsword (Swung)", "Medium Shield (Shield Bash)"
AXE, MAUL = "Axe (Swung)", "Maul (Swung)"


class Scene(NamedTuple):
    title: str
    story: str
    events: list[Event]


def set_stage() -> World:
    world = World("demo", Settings(dice="auto", auto_injury=True))
    world.add(fighters.load("orc"))
    world.add(fighters.load("knight"), owners=["player"])
    world.add(fighters.load("ogre"))
    return world


def scenes(world: World, dice: Random) -> Iterator[Scene]:
    orc, knight, ogre = world.tokens.values()
    table = Players(world)

    def rolled(count: int, adds: int) -> int:
        return sum(dice.randint(1, 6) for _ in range(count)) + adds

    yield Scene(
        "A shield takes the blow",
        f"{orc.name} swings his axe, and {knight.name} blocks by only 1.",
        [
            table.turn(orc),
            table.attack(orc, knight, AXE, 14, 10),
            table.defend(knight, "block", SHIELD, 13, 12),
        ],
    )
    yield Scene(
        "A beat",
        f"{knight.name} strikes at the axe to knock it aside.",
        [
            table.turn(knight),
            table.command("beat", knight, targets=[orc]),
            table.attack(knight, orc, SWORD, 15, 7),
            table.defend(orc, "parry", AXE, 11, 14),
        ],
    )
    yield Scene(
        "A maul against a sword",
        f"{ogre.name} swings his maul, and {knight.name} parries by 3.",
        [
            table.turn(ogre),
            table.attack(ogre, knight, MAUL, 13, 11),
            table.defend(knight, "parry", SWORD, 13, 10),
        ],
    )
    turn, chop = table.turn(orc, 2), table.attack(orc, knight, AXE, 14, 9)
    yield Scene(
        "An edge against mail",
        f"The axe gets past {knight.name}'s shield, and lands on her mail.",
        [
            turn,
            chop,
            table.defend(knight, "block", SHIELD, 13, 15),
            table.damage(orc, "2d+1", "cut", rolled(2, 1), parent=chop.id),
        ],
    )
    yield Scene(
        "The gear afterwards",
        "The GM types /sunder gear.",
        [table.command("gear", knight, orc, ogre)],
    )
