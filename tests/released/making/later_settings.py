"""Writes out a world with the later fields of `table`, the settings beside it, and a stamp with a die."""

from tests.browser.released.stored import dump_table
from tests.foundry.client import MODULE_ID
from tests.released.game import MAUL, SWORD
from tests.released.making.browser import join_player, main, unpair_at_next_load


def later(table):
    """The GM's browser lost its pairing before the knight failed her own grip roll, by a modifier of -3."""
    gm, player = table.gm, join_player(table)
    knight = table.add_token("knight", name="Knight", owner=player, at=(2, 2))
    ogre = table.add_token("ogre", name="Ogre", at=(3, 2))
    gm.select(ogre)
    for line in ("rules injury sunder", "rules smith_fee 30", "rules smith_skill 16"):
        gm.say(f"/sunder {line}")
    for line in ("correct maul weight 14", "extend"):
        gm.say(f"/sunder {line}")
    gm.attack(ogre, MAUL, target=knight)
    player.parry(knight, SWORD, by=3)
    unpair_at_next_load(gm)
    gm.reload()
    player.answer("Roll grip", modifiers={"Slippery": -3}, by=-1)
    beside = {key: table.world.settings[f"{MODULE_ID}.{key}"] for key in ("language", "writer")}
    return {"settings": dump_table(table)["settings"] | beside}


if __name__ == "__main__":
    main([later])
