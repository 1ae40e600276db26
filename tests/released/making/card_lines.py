"""Writes out a world with the cards and the ledger of version 2, and the settings that go with them."""

from tests.released.game import AXE
from tests.released.making.browser import hit, join_player, main


def lines(table):
    """The first card carries its forms and the second names them. A third attack waits for its defense."""
    gm, player = table.gm, join_player(table)
    knight = table.add_token("knight", name="Knight", owner=player, at=(2, 2))
    orc, twin = (table.add_token("orc", name=name) for name in ("Orc", "Twin"))
    table.start_combat(orc, knight, twin)
    gm.select(knight)
    gm.say("/sunder damage shield 3")
    hit(gm, orc, twin, AXE, [2, 2])
    attack = gm.attack(orc, AXE, target=knight)
    player.click(attack, "Dodge", by=-1)
    gm.click(attack, "Damage", dice=[2, 2])
    gm.click(gm.card(), "Apply")
    table.next_turn()
    table.next_turn()
    gm.attack(twin, AXE, target=knight)


if __name__ == "__main__":
    main([lines])
