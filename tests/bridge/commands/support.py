"""Sheets to alter, and a world's whole state to compare.

| Who    | ST | HP | Torso                        | Gear, as DR/HP                                      |
|--------|----|----|------------------------------|-----------------------------------------------------|
| Knight | 13 | 14 | mail, DR 4 (2 against blows) | Broadsword 6/11, Large Knife 6/8, Medium Shield 4/20 |
| Ogre   | 20 | 20 | hide, DR 2                   | Maul 4/18, 3d+6 cr                                  |
| Orc    | 13 | 15 | leather, DR 2                | cheap Axe 3/9, 2d+1 cut; Small Shield 4/15          |
"""

import tomllib
from copy import deepcopy
from importlib.resources import files

from sunder_bridge.sheets import DEFAULT_FORMAT

SWORD = "Broadsword"
SHIELD = "Medium Shield"


def altered(name, *, melee=(), equipment=(), skills=(), **figures):
    """A built-in fighter with more rows, or other figures."""
    fighter = tomllib.loads(files("sunder_bridge.fighters").joinpath(f"{name}.toml").read_text("utf-8"))
    fighter["melee"] += melee
    fighter["equipment"] += equipment
    fighter["skills"] |= dict(skills)
    return DEFAULT_FORMAT.export(fighter | figures)


def armed(name, weapon, weight=3, count=1, damage="2d cut", **more):
    """A built-in fighter with one more weapon."""
    row = {
        "name": weapon,
        "mode": "Swung",
        "level": 12,
        "damage": damage,
        "st": "10",
        "reach": "1",
        "parry": "9",
    }
    return altered(name, melee=[row], equipment=[{"name": weapon, "weight": weight, "count": count}], **more)


def sheets(game):
    """All that Sunder can change in a world, less its cards."""
    world = game.world
    tokens = {
        token.name: (token.hp, token.at, set(token.actor.statuses), _kept(token.flags))
        for token in world.tokens.values()
    }
    return tokens, set(world.markers), world.settings


def _kept(flags):
    return {key: deepcopy(value) for key, value in flags.items() if value and key != "version"}


def corrections(token, key="corrections"):
    return {(one["name"], one["field"]): one["value"] for one in token.flags.get(key, [])}


def parried(game, damage=13):
    """The ogre's maul lands on the knight's sword, which loses all over its DR of 6."""
    game.rig(damage=damage - 6)
    game.swing()
    game.parry()


def hit(game, damage=10, apply=True):
    """The knight fails to dodge the maul, and takes all over her DR of 2."""
    attack = game.swing()
    game.defend(game.knight, "dodge", by=-3)
    game.damage(game.ogre, damage, parent=attack)
    if apply:
        game.say("apply")
