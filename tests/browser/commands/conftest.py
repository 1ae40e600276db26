"""A player's knight between an ogre and two unlinked orcs.

| Who    | ST | HP | Torso                        | Gear, as DR/HP                                       |
|--------|----|----|------------------------------|------------------------------------------------------|
| Knight | 13 | 14 | mail, DR 4 (2 against blows) | Broadsword 6/11, Large Knife 6/8, Medium Shield 4/20 |
| Ogre   | 20 | 20 | hide, DR 2                   | Maul 4/18, 3d+6 cr                                   |
| Orc    | 13 | 15 | leather, DR 2                | cheap Axe 3/9, 2d+1 cut; Small Shield 4/15           |
"""

import pytest


class Skirmish:
    def __init__(self, table):
        self.table, self.gm = table, table.gm
        self.in_combat = False
        self.ogre = table.add_token("ogre", name="Ogre", at=(2, 4))
        self.knight = table.add_token("knight", name="Knight", owner="player", at=(3, 4))
        base = table.add_actor("orc", name="Orc")
        self.orc = table.add_token(base, name="Orc 1", at=(3, 3))
        self.other_orc = table.add_token(base, name="Orc 2", at=(2, 5))
        table.rules(dice="auto")

    def gear(self, token):
        """What is stored of each item that is not as new: `{"Axe": (4, "dropped")}`."""
        stored = (self.table.wear(token, wear["name"]) for wear in self.table.flags(token).get("wear", []))
        return {
            wear["name"]: (wear["lost"], *({wear["state"]} - {"sound"}), *({wear["hold"]} - {"ready"}))
            for wear in stored
        }

    def sheets(self):
        """Everything that a ruling can change."""
        table = self.table
        tokens = (self.ogre, self.knight, self.orc, self.other_orc)
        flags = [{key: kept for key, kept in table.flags(token).items() if kept} for token in tokens]
        for stored in flags:
            for bookkeeping in ("version", "applied"):
                stored.pop(bookkeeping, None)
        bodies = [(table.hp(token), table.statuses(token), table.position(token)) for token in tokens]
        return flags, bodies, table.settings()

    def parried(self, damage, grip=3):
        """The maul lands on the knight's sword."""
        self.table.rig(damage=damage - 6, grip=grip)
        self.gm.attack(self.ogre, "Maul (Swung)", target=self.knight)
        self.gm.parry(self.knight, "Broadsword (Swung)", by=3)

    def next_second(self):
        """Game Aid counts a fighter's parries until her next turn, so the knight is given one."""
        if self.in_combat:
            self.table.next_turn()
        else:
            self.table.start_combat(self.knight)
        self.in_combat = True

    def smash(self, victim, dice):
        """The ogre hits, and rolls 3d+6 before any defense. Gives the card."""
        self.gm.click_damage_link(self.gm.attack(self.ogre, "Maul (Swung)", target=victim), dice=dice)
        return self.gm.card()


@pytest.fixture
def fight(table):
    return Skirmish(table)
