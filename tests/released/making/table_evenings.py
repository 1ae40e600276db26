"""Short evenings at a table with no socket, each of which leaves a world of its name unfinished.

Ann plays the knight, and the ogre is the GM's. Sunder's dice show 3s unless they are rigged.
"""

from tests.bridge.commands.support import armed
from tests.bridge.loot.support import delete, drag, edited, put_in, reimport, rows
from tests.bridge.table.game import ANN
from tests.released.game import SWORD

EVENINGS = []
NOON = 1_800_000_000.0


def evening(play):
    EVENINGS.append(play)
    return play


def lucky_knight(game):
    return game.add_with("knight", "Luck", name="Lucky", owners=["ann"])


@evening
def feint(game):
    """The ogre's feint #1, made by 6, waits for the knight to resist. It serves this turn's attack."""
    game.turn(game.ogre)
    game.maneuver(game.ogre, "aoa_feint")
    game.swing(by=6)


@evening
def own_roll(game):
    """#1 waits for the knight's own grip roll."""
    game.swing()
    game.parry()


@evening
def unpaired(game):
    """The knight's parry #3 fits the ogre's attack #1 and the orc's #2."""
    game.swing()
    game.attack(game.add("orc", name="Orc"), game.knight, "Axe (Swung)")
    game.parry()


@evening
def repeated(game):
    """Lucky has rolled 16, 9 and 12 to hit the ogre, against 15."""
    lucky = lucky_knight(game)
    for total in (16, 9, 12):
        game.attack(lucky, game.ogre, SWORD, by=15 - total, total=total, at=NOON)


@evening
def luck(game):
    """Lucky has rolled 3, 6 and 4 for the damage of her hit on the orc."""
    lucky, orc = lucky_knight(game), game.add("orc", name="Orc")
    game.attack(lucky, orc, SWORD)
    game.defend(orc, "dodge", by=-1)
    for total in (3, 6, 4):
        game.damage(lucky, total, "cut", at=NOON)


@evening
def gear_questions(game):
    """The knight asks for the ogre's maul, and her shield has a namesake. The orc gave one of three axes."""
    orc, spearman = game.add("orc", name="Orc"), game.add("spearman", name="Spearman")
    reimport(game.knight)
    game.say("damage shield 5", game.knight)
    put_in(game.knight, delete(game.knight, "Medium Shield"))
    reimport(game.knight)
    edited(game, game.knight)
    game.say("set maul dropped", game.ogre)
    game.say("take maul", game.knight, author=ANN)
    game.say("damage axe 4", orc)
    rows(orc, "Axe")[0]["count"] = 3
    drag(game, "Axe", orc, spearman)


@evening
def loot(game):
    """The spearman threw his spear in #2, and the knight took it in #3. #5 split the looter's two axes."""
    spearman, orc = game.add("spearman", name="Spearman"), game.add("orc", name="Orc")
    looter = game.add(armed("archer", "Axe", weight=4), name="Looter")
    game.say("damage spear 2", spearman)
    game.attack(spearman, game.ogre, "Spear (Thrown)", by=-3, ranged=True)
    game.say("take spear", game.knight)
    game.say("damage axe 4", orc)
    drag(game, "Axe", orc, looter)
    game.answer("Give the worn one its own row")


@evening
def thrown(game):
    """One of the spearman's three spears lies beside the ogre, after the miss #1."""
    spearman = game.add("spearman", name="Spearman")
    rows(spearman, "Spear")[0]["count"] = 3
    game.attack(spearman, game.ogre, "Spear (Thrown)", by=-3, ranged=True)


@evening
def body(game):
    """#1 took 4 FP from the orc, and in #2 the ogre recovered from stun."""
    game.strike(game.add("orc", name="Orc"), 4, "fat")
    game.click("Apply directly")
    game.ogre.actor.statuses.add("stun")
    game.say("check stun", game.ogre)


@evening
def repairs(game):
    """A smith has worked on the sword, and the shield's repair waits for Ann. A gear card is open."""
    for line in ("rules smith_fee 30", "damage broadsword 7", "damage shield 6", "repairs"):
        game.say(line, game.knight)
    game.say("repairs smith broadsword")
    game.say("repairs modifier -2")
    game.say("repairs roll shield", author=ANN)
    game.say("edit broadsword", game.knight)
