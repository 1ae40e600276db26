"""Short evenings of play, each of which leaves a world of its name with something unfinished."""

from sunder_bridge.protocol.events import Point
from tests.released.game import AXE, MAUL, RAPIER, SHIELD, SPEAR, STAB, STAFF, SWORD

EVENINGS = []


def evening(play):
    EVENINGS.append(play)
    return play


@evening
async def waiting(game):
    """#1 waits for the knight's grip roll, #2 for its damage and #3 for its defense."""
    ogre, knight, orc, spearman = game.add("ogre", "knight", "orc", "spearman")
    await game.turn(ogre)
    await game.attack(ogre, knight, MAUL, row="system.melee.00000")
    await game.defend(knight, "parry", SWORD, 13, 10)
    await game.attack(ogre, orc, MAUL)
    await game.defend(orc, "dodge", None, 9, 12)
    await game.attack(ogre, spearman, MAUL)


@evening
async def unapplied(game):
    """#1 waits for Apply, and has a spare damage roll. #2 has damage and no defense."""
    knight, orc, spearman = game.add("knight", "orc", "spearman")
    await game.turn(knight)
    attack = await game.attack(knight, orc, SWORD)
    await game.defend(orc, "parry", AXE, 11, 14)
    await game.damage(attack, "cut", 6)
    await game.damage(attack, "cut", 4)
    attack = await game.attack(knight, spearman, STAB)
    await game.damage(attack, "imp", 5, details={"location": "Left Leg", "divisor": 2})


@evening
async def held(game):
    """#1 came late, and #2 in preview."""
    knight, orc, spearman = game.add("knight", "orc", "spearman")
    await game.turn(knight)
    await game.hit(knight, orc, SWORD, "cut", 6, age=600)
    await game.say("rules preview on")
    await game.hit(knight, spearman, SWORD, "cut", 5)
    await game.say("rules preview off")


@evening
async def hidden(game):
    """#1 is a blind parry, #2 a hit with whispered damage, #3 a secret beat. #4 has been revealed."""
    ogre, knight, orc, spearman = game.add("ogre", "knight", "orc", "spearman")
    await game.turn(ogre)
    await game.attack(ogre, knight, MAUL)
    await game.defend(knight, "parry", SWORD, 13, 10, hidden=True)
    await game.say("force #1 drops")
    await game.say("die #1 fling 4")
    await game.hit(ogre, knight, MAUL, "cr", 6, hidden=True)
    await game.turn(orc)
    spearman.hidden = True
    await game.say("beat", orc, targets=[spearman])
    await game.attack(orc, spearman, AXE, total=7)
    await game.defend(spearman, "parry", STAFF, 11, 14)
    await game.say("damage #3 12")
    await game.turn(spearman)
    await game.hit(spearman, orc, SPEAR, "imp", 4)
    await game.say("reveal #4")


@evening
async def undone(game):
    """#1 is an undone hit and #2 an undone command. Undoing #3 and #5 had to leave something alone."""
    knight, orc, spearman = game.add("knight", "orc", "spearman")
    await game.turn(knight)
    await game.hit(knight, orc, SWORD, "cut", 6)
    await game.say("apply #1")
    await game.say("undo #1")
    await game.say("damage broadsword 4", knight)
    await game.say("undo #2")
    await game.say("set axe broken", orc)
    await game.say("set axe destroyed", orc)
    await game.say("undo #3 only")
    await game.hit(knight, spearman, SWORD, "cut", 8)
    await game.say("apply #5")
    await game.say("force #5 falls")
    spearman.actor.statuses.discard("prone")
    await game.say("undo #5")


@evening
async def refused(game):
    """Foundry refused the command #2 and the hit #3."""
    knight, orc = game.add("knight", "orc")
    await game.turn(knight)
    await game.hit(knight, orc, SWORD, "cut", 3)
    await game.say("apply #1")
    with game.world.locking(knight):
        await game.say("damage broadsword 4", knight)
    await game.hit(knight, orc, SWORD, "cut", 5)
    with game.world.locking(orc):
        await game.say("apply #3")


@evening
async def strays(game):
    """#3 is a parry and #4 a damage roll, both a turn late. #5 and #6 are rivals for one dodge."""
    orc, knight, spearman, archer = game.add("orc", "knight", "spearman", "archer")
    await game.turn(orc)
    chop = await game.attack(orc, spearman, AXE)
    await game.damage(chop, "cut", 7)
    await game.attack(orc, knight, AXE)
    await game.defend(knight, "dodge", None, 9, 12)
    await game.turn(spearman)
    await game.defend(spearman, "parry", STAFF, 11, 10)
    await game.damage(chop, "cut", 9, parent=None)
    first = await game.attack(spearman, archer, SPEAR)
    second = await game.attack(spearman, archer, STAFF)
    await game.damage(first, "imp", 3)
    await game.damage(second, "cr", 5)
    await game.defend(archer, "dodge", None, 10, 8)
    await game.attack(spearman, None, SPEAR, targets=[orc.uuid, knight.uuid])


@evening
async def lasting(game):
    """The orc's turn has begun, with shock from #1 and a beaten axe from #2. #4 ended the beat #3."""
    knight, orc, spearman = game.add("knight", "orc", "spearman")
    await game.turn(knight, 2)
    await game.hit(knight, orc, SWORD, "cut", 4)
    await game.say("apply #1")
    for number, foe, label in ((2, orc, AXE), (3, spearman, STAFF)):
        await game.say("beat", knight, targets=[foe])
        await game.attack(knight, foe, SWORD, 15, 7)
        await game.defend(foe, "parry", label, 11, 14)
        await game.say(f"damage #{number} 9")
    await game.say("recover", spearman)
    await game.turn(orc, 2)


@evening
async def no_combat(game):
    """The shock from #1 had run out when the GM changed its damage."""
    knight, orc = game.add("knight", "orc")
    await game.turn(None)
    await game.hit(knight, orc, SWORD, "cut", 3)
    await game.say("apply #1")
    for attacker, target, label in ((orc, knight, AXE), (knight, orc, SWORD)):
        await game.attack(attacker, target, label, total=16)
    await game.say("damage #1 4")


@evening
async def declared(game):
    """Everyone has declared something, and the beat #1 waits for a defense from its card."""
    knight, orc, archer, spearman, ogre = game.add("knight", "orc", "archer", "spearman", "ogre")
    await game.turn(knight)
    await game.say("beat", knight, targets=[spearman])
    await game.attack(knight, spearman, SWORD, 15, 7)
    await game.say("hand medium shield", knight)
    await game.say("beat", knight, targets=[orc])
    await game.say("strike shield", orc, targets=[knight])
    await game.say("support", orc)
    await game.say("cross main-gauche", archer)
    await game.say("chink vitals", archer)
    await game.say("hand spear", spearman)
    await game.say("grip defensive", spearman)
    await game.say("hand maul", ogre)
    await game.say("disarm", ogre, targets=[knight])


@evening
async def knockback(game):
    """The spearman has walked on from where #1 put him. #2 moved the orc, and felled him as he knelt."""
    ogre, orc, spearman = game.add("ogre", "orc", "spearman")
    spearman.at = Point(x=1000, y=1100)
    orc.actor.statuses.add("kneel")
    spearman.actor.statuses.add("prone")
    await game.turn(ogre)
    for number, victim in enumerate((spearman, orc), 1):
        await game.hit(ogre, victim, MAUL, "cr", 12)
        await game.say(f"apply #{number}")
        await game.say(f"force #{number} falls")
    await game.say("move #1")
    spearman.at = Point(x=700, y=1300)
    await game.say("damage #1 21")
    await game.say("move #2")


@evening
async def put_back(game):
    """The knockback of #1 has been undone."""
    ogre, orc = game.add("ogre", "orc")
    await game.turn(ogre)
    await game.hit(ogre, orc, MAUL, "cr", 11)
    for verb in ("apply", "move", "undo"):
        await game.say(f"{verb} #1")


@evening
async def dialog(game):
    """Game Aid's dialog applied #1, #2 and the unseen roll #3. The GM then forced #2 to hit."""
    knight, orc, spearman = game.add("knight", "orc", "spearman")
    await game.turn(knight)
    damage = await game.hit(knight, orc, SWORD, "cut", 6)
    await game.say("dialog #1")
    await game.apply_in_dialog(damage.id, orc, 6)
    attack = await game.attack(knight, spearman, SWORD)
    damage = await game.damage(attack, "cut", 4)
    await game.apply_in_dialog(damage.id, spearman, 3)
    await game.say("force #2 hit")
    await game.apply_in_dialog("a-fall", knight, 2)


@evening
async def gear(game):
    """Every field of wear and corrections, and commands that changed them."""
    knight, ogre, orc = game.add("knight", "ogre", "orc")
    twin = game.world.add(orc, name="Twin")
    await game.turn(ogre)
    for text, token in (
        ("set broadsword dr 5", knight),
        ("set broadsword dr 7", knight),
        ("set broadsword thrust reach 2", knight),
        ("set torso wear 12", knight),
        ("damage medium shield 9 cut", knight),
        ("set large knife unready", knight),
        ("set axe quality fine", orc),
        ("set axe swung min_st 9 only", twin),
        ("set small shield dr 2 only", twin),
        ("set axe broken", twin),
        ("set axe remnant baton", twin),
        ("set axe dropped", orc),
        ("pickup axe", orc),
        ("damage small shield 5", orc),
        ("repair small shield by 18", orc),
        ("set maul remnant baton", ogre),
        ("repair maul full", ogre),
        ("draw rock", ogre),
        ("draw rock", ogre),
    ):
        await game.say(text, token)
    await game.attack(ogre, knight, MAUL)
    await game.defend(knight, "parry", SWORD, 13, 10, hidden=True)
    await game.say("force drops")
    await game.say("die fling 4")
    await game.hit(twin, knight, AXE, "cut", 9)
    await game.say("set torso dr 3", orc)


@evening
async def maneuvers(game):
    """The rarer attacks and defenses, and rolls whose modifiers did not arrive."""
    knight, orc, archer, spearman = game.add("knight", "orc", "archer", "spearman")
    await game.say("rules dice auto")
    await game.say("rules grappling_bind on")
    await game.turn(orc)
    await game.say("clash", archer)
    await game.attack(orc, archer, AXE)
    await game.defend(archer, "parry", RAPIER, 12, 8)
    await game.say("choose #1 no_bind")
    await game.say("cross main-gauche", archer)
    await game.attack(orc, archer, AXE)
    await game.defend(archer, "parry", RAPIER, 12, 12, modifiers={})
    await game.say("strike shield", orc, targets=[knight])
    await game.attack(orc, knight, AXE, total=7, modifiers={})
    await game.defend(knight, "block", SHIELD, 13, 14)
    await game.defend(knight, "dodge", None, 12, 13)
    await game.turn(archer)
    game.set_maneuver(orc, "aoa_strong")
    orc.actor.statuses |= {"pinned", "prone"}
    await game.say("gap arm", archer)
    shot = await game.attack(archer, orc, "Longbow", 20, 9, ranged=True, row="system.ranged.00000")
    await game.drop(await game.damage(shot, "imp", 2), orc)
    await game.turn(spearman)
    game.set_maneuver(spearman, "aoa_strong")
    await game.say("hand quarterstaff", spearman)
    await game.say("grip defensive", spearman)
    swing = await game.attack(spearman, knight, STAFF, total=8, modifiers={})
    await game.defend(knight, "dodge", None, 12, 13)
    await game.damage(swing, "cr", 7)
    await game.turn(knight)
    game.set_maneuver(spearman, "attack")
    await game.attack(knight, spearman, SWORD)
    await game.defend(spearman, "parry", STAFF, 11, 11)
    await game.say("reroll damage")
    await game.say("force keeps")
    await game.say("disarm", knight, targets=[spearman])
    await game.attack(knight, spearman, SWORD, 15, 7)
    await game.defend(spearman, "dodge", None, 8, 12)
    await game.say("pickup", spearman)
    await game.say("support", knight)
    await game.attack(spearman, knight, STAFF)
    await game.defend(knight, "parry", SWORD, 13, 14)
    await game.say("damage 6")
    await game.say("location leg")


@evening
async def settings(game):
    """Every one of the table's settings is off its default. #1 waits for a roll under its own rules."""
    orc, knight = game.add("orc", "knight")
    for text in (
        "rules preset broken_blade",
        "rules armor_wear on",
        "rules wear_per_dr 5",
        "rules knockback always",
        "rules dice ask",
        "rules auto_injury on",
        "rules auto_move on",
        "rules default_location arm",
        "rules player_odds on",
        "word miecz sword",
    ):
        await game.say(text)
    await game.turn(orc)
    await game.attack(orc, knight, AXE)
    await game.defend(knight, "block", SHIELD, 13, 12)
    await game.say("rules preview on")
    await game.say("pause")


@evening
async def unacknowledged(game):
    """The server applied #1, and the world never heard its answer."""
    knight, orc = game.add("knight", "orc")
    await game.turn(knight)
    await game.hit(knight, orc, SWORD, "cut", 6)
    await game.link.send(game.link.with_sheets(game.players.command("apply #1", knight, orc)))
    await game.link.receive()
