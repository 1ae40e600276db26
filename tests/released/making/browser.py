"""Plays in Chromium, and writes out what the module stored in each world, with the server's journal."""

import os
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sunder_bridge.journal.database import FILE_NAME
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from tests.browser.released.stored import STYLED_CLASSES, dump_table
from tests.foundry.client import MODULE_ID
from tests.foundry.stage import Stage
from tests.foundry.table import Table
from tests.released.game import AXE, MAUL, SHIELD, STAB, SWORD
from tests.released.making.output import new_files, pack_journal, write_json
from tests.released.worlds import SEED, TOKEN

FOUNDRY = 13
EARLIER_LOADS = 1000
"""A page's random ids follow from its count of loads, and those of a later test must not repeat these."""


def join_player(table):
    player = table.join("player")
    player.seat.loads = EARLIER_LOADS
    return player


def hit(client, attacker, victim, label, dice):
    """The victim is an NPC, who fails to dodge. Gives the damage message."""
    attack = client.attack(attacker, label, target=victim)
    client.table.gm.dodge(victim, by=-1)
    return client.click_damage_link(attack, dice=dice)


def unpair_at_next_load(gm):
    gm.seat.storage = {"gurps.changelogVersion": gm.table.hub.greeting["system"]["version"]}


def evening(table):
    """All is settled. The first hit is under the ledger's floor, and the others are in `seen`."""
    gm, player = table.gm, join_player(table)
    knight = table.add_token("knight", name="Knight", owner=player, at=(2, 2))
    ogre = table.add_token("ogre", name="Ogre", at=(3, 4))
    base = table.add_actor("orc", name="Orc")
    orc, twin = table.add_token(base, at=(4, 4)), table.add_token(base, name="Twin", at=(3, 2))
    gm.say("/sunder rules auto_injury on")
    gm.say("/sunder rules armor_wear on")
    gm.say("/sunder word miecz sword")
    hit(player, knight, twin, SWORD, [2, 2])
    for _ in range(23):
        gm.dodge(ogre)
    table.start_combat(ogre, knight, orc, twin)
    hit(gm, ogre, orc, MAUL, [2, 2, 2])
    for label in ("Move", "Undo", "Redo"):
        gm.click(gm.card(), label)
    gm.attack(ogre, MAUL, target=knight)
    player.parry(knight, SWORD, by=3)
    attack = gm.attack(ogre, MAUL, target=twin)
    gm.click_damage_link(attack, dice=[1, 1, 1])
    gm.select(knight)
    for line in ("set large knife dropped", "set broadsword quality fine", "damage shield 3", "undo"):
        gm.say(f"/sunder {line}")
    for line in ("gear", "rules", "no such command"):
        gm.say(f"/sunder {line}")
    player.select(knight)
    player.target(twin)
    player.say("/sunder gear")
    player.say("/sunder beat")
    player.block(knight, SHIELD)
    return {"styled": gm.js(STYLED_CLASSES)}


def offline(table):
    """The GM's browser lost its pairing after the beat #1, so every later stamp is unsettled."""
    gm, player = table.gm, join_player(table)
    knight = table.add_token("knight", name="Knight", owner=player)
    archer = table.add_token("archer", name="Archer", owner=player)
    base = table.add_actor("orc", name="Orc")
    orc, second, third = (table.add_token(base, name=name) for name in ("Orc", "Second", "Third"))
    gm.say("/sunder rules auto_injury on")
    player.select(knight)
    player.target(orc)
    player.say("/sunder beat")
    player.attack(knight, SWORD, target=orc, by=4)
    unpair_at_next_load(gm)
    gm.reload()
    gm.click(gm.card(), "Parry", total=15)
    stab = player.attack(knight, STAB, target=second, modifiers={"to hit Vitals": -3})
    gm.dodge(second, by=-1)
    player.click_damage_link(stab, dice=[1], modifiers={"for a strong arm": 1})
    gm.attack(second, AXE, target=knight)
    player.block(knight, SHIELD, by=1)
    player.attack(archer, "Longbow", target=third, ranged=True)
    gm.dodge(third, by=-1)
    gm.drop_damage(player.damage(archer, "Longbow", dice=[4]), third)
    gm.apply_in_game_aid()


def stopped_at(table, fault):
    """Applying a hit is cut short by a reload, after which the GM's browser has no pairing."""
    gm = table.gm
    knight, orc = table.add_token("knight", name="Knight"), table.add_token("orc", name="Orc")
    hit(gm, knight, orc, SWORD, [2, 2])
    unpair_at_next_load(gm)
    fault()
    gm.click(gm.card(), "Apply")


def wounds(write):
    return write["name"] in ("Actor", "ActorDelta", "Token") and "applied" in str(write["data"])


def interrupted(table):
    """The wound is on the sheet, and the ledger has not counted it."""
    stopped_at(table, lambda: table.reload_after_write(wounds))


def failed(table):
    """Foundry refused the wound, and the server has not been told."""

    def fault():
        table.refuse_write(lambda write: write["name"] == "ActiveEffect", times=3)
        table.reload_after_write(lambda write: write["data"][0].get("key") == f"{MODULE_ID}.ledger")

    stopped_at(table, fault)


def capture(folder, plays):
    worlds = {}
    config = Config(data_dir=folder, token=TOKEN, seed=SEED)
    with listening_in_thread(config) as server, closing(Stage()) as stage:
        for play in plays:
            table = Table(stage, FOUNDRY, server)
            table.configure(world_id=play.__name__)
            table.gm.seat.loads = EARLIER_LOADS
            more = play(table) or {}
            worlds[play.__name__] = dump_table(table) | more
            assert not table.errors(), table.errors()
            for client in list(table.clients):
                client.leave()
            table.close()
    return worlds


def main(plays=(evening, offline, interrupted, failed)):
    if not os.environ.get("SUNDER_GAME_AID"):
        sys.exit("Set SUNDER_GAME_AID, so that the stamps are those of the real Game Aid's rolls.")
    worlds_file, journal_file = new_files("browser-worlds.json", f"browser-{FILE_NAME}.gz")
    with TemporaryDirectory() as temporary:
        journal = Path(temporary) / FILE_NAME
        worlds = capture(journal.parent, plays)
        pack_journal(journal, journal_file)
    write_json(worlds_file, worlds, depth=3)


if __name__ == "__main__":
    main()
