"""Readies a server's process for play, so that the first ruling is as quick as the rest."""

import gc

from sunder_bridge import fighters
from sunder_bridge.demo.link import DirectLink
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.state.interface import WorldSetup, seeded_roller
from sunder_bridge.table import Table

_FULL_COLLECTIONS_APART = 100
"""Python's own figure is 10. A full one stops every world, and finds little, since rulings hold no cycles."""


def warm_up() -> None:
    """Rules on a parry at a scratch table, which loads the English, the vocabulary and the template."""
    world = World("warm-up", Settings(dice="auto"))
    knight, ogre = world.add(fighters.load("knight")), world.add(fighters.load("ogre"))
    table = Table({}, WorldSetup(roller=seeded_roller(""), salt=""))
    players, link = Players(world), DirectLink(world, table)
    link.play(players.attack(ogre, knight, "Maul (Swung)", 13, 11))
    link.play(players.defend(knight, "parry", "Broadsword (Swung)", 13, 10))
    # All that is loaded by now stays for good, so the collector need not pause a ruling to look through it.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTIONS_APART)
