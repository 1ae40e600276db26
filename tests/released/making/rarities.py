"""Play that gives the keys and values which random evenings seldom reach. Only single records are kept."""

from typing import get_args

from sunder_bridge.protocol.events import Point, SuccessRoll
from sunder_rules import DamageType, Location, Remnant
from tests.bridge.commands.support import armed
from tests.bridge.loot.support import delete, edited, put_in, reimport, rows
from tests.bridge.table.game import ANN, set_hp
from tests.bridge.wounds.support import hurt
from tests.released.game import AXE, MAUL, RAPIER, SWORD
from tests.released.making.table_evenings import NOON, lucky_knight

RARITIES = []


def rarity(play):
    RARITIES.append(play)
    return play


@rarity
def damage_types(game):
    """A weapon's follow-ups give every type in one record."""
    for kind in get_args(DamageType):
        wielder = game.add(armed("spearman", "Brand", damage=f"2d {kind}"))
        game.attack(wielder, None, "Brand (Swung)", by=-1)
    follow_ups = ", ".join(f"1d {kind}" for kind in get_args(DamageType))
    game.attack(game.add(armed("spearman", "Brand", damage=f"2d cut, {follow_ups}")), None, "Brand (Swung)")


@rarity
def locations(game):
    for location in get_args(Location):
        game.say(f"chink {location}", game.knight)


@rarity
def remnants(game):
    for remnant in get_args(Remnant):
        game.say(f"set broadsword remnant {remnant}", game.knight)


@rarity
def corrections(game):
    orc = game.add("orc")
    for line in ("set axe swung min_st 9 only", "set axe swung reach 2", "set axe swung reach 1", "edit axe"):
        game.say(line, orc)
    own = next(one for one in game.card().actions if ":own:" in (one.command or ""))
    game.play(game.players.click(own))


@rarity
def blind_rolls(game):
    attack = game.swing(modifiers={"to hit Left Leg": -2})
    game.parry(by=-1, hidden=True)
    roll = {"label": MAUL, "location": "Left Leg", "formula": "3d"}
    game.damage(game.knight, 5, "cut", roll=roll, hidden=True, targets=[game.ogre.uuid])
    game.damage(game.ogre, 5, parent=attack, roll={"count": 2, "totals": [5, 6], "rolled_for": ["A", "B"]})
    game.strike(game.ogre, 3, "ctrl", tracker=True)


@rarity
def blind_task(game):
    game.knight.actor.statuses.add("stun")
    game.say("check stun", game.knight)
    game.roll_for(game.buttons("Roll stun", ANN)[0], 17, hidden=True)
    for line in ("reroll #1 stun", "die #1 stun 16", "force #1 recovers"):
        game.say(line)


@rarity
def hidden_throw(game):
    spearman = game.add("spearman")
    spearman.hidden = True
    rows(spearman, "Spear")[0]["count"] = 3
    game.attack(spearman, game.ogre, "Spear (Thrown)", by=-3, ranged=True)
    game.turn(game.ogre)
    game.maneuver(game.ogre, "feint")
    game.swing(hidden=True)


@rarity
def spent_luck(game):
    game.knight = lucky_knight(game)
    game.swing(at=NOON)
    for total in (15, 5):
        game.parry(total=total, at=NOON)
    game.press("Luck: keep the 5", ANN)


@rarity
def deaths(game):
    game.knight.actor.statuses.add("sunder-mortal")
    game.say("check death", game.knight)
    game.roll_for(game.buttons("Roll death", ANN)[0], 18)
    for line in ("spare", "kill"):
        game.say(line)
    game.ogre.actor.statuses |= {"sunder-mortal", "dead"}
    game.strike(game.ogre, 3)


@rarity
def step_back(game):
    set_hp(game.knight, 0)
    for token in (game.ogre, game.knight, game.ogre):
        game.turn(token)


@rarity
def healed(game):
    hurt(game, game.ogre, 5)
    set_hp(game.ogre, game.ogre.hp + 2)
    for line in ("undo #1", "redo #1"):
        game.say(line)


@rarity
def replaced(game):
    reimport(game.knight)
    game.say("damage shield 5", game.knight)
    put_in(game.knight, delete(game.knight, "Medium Shield"), save=True)
    edited(game, game.knight)


@rarity
def finished_repairs(game):
    game.turn(game.ogre)
    for line in ("set broadsword destroyed", "set shield broken", "repairs", "repairs replace broadsword"):
        game.say(line, game.knight)
    game.rig(repair=16)
    for line in ("repairs smith shield", "repairs done"):
        game.say(line)


@rarity
def told_once(game):
    game.game_aid(conditional_injury=True)
    game.swing()
    game.parry()
    game.setup |= {"untried": "1.9.0"}
    game.say("status")


@rarity
def late_follow_up(game):
    wielder, orc = game.add(armed("spearman", "Brand", damage="2d cut, 1d tox")), game.add("orc")
    attack = game.attack(wielder, orc, "Brand (Swung)")
    game.defend(orc, "dodge", by=-1)
    carrier = game.damage(wielder, 6, "cut", attack)
    game.say("apply #1")
    game.damage(wielder, 5, "burn", roll={"follows": carrier.id})


@rarity
def changed_sheet(game):
    game.swing()
    game.parry()
    delete(game.knight, "Broadsword")
    game.roll_for(game.buttons("Roll grip", ANN)[0], 17)


@rarity
def other_target(game):
    orc = game.add("orc")
    game.attack(game.knight, orc, SWORD)
    game.defend(orc, "parry", AXE, by=-1)
    game.damage(game.knight, 6, "cut", roll={"label": SWORD}, targets=[game.ogre.uuid])


@rarity
def secret_beat(game):
    orc = game.add("orc")
    orc.hidden = True
    game.say("beat", game.knight, targets=[orc])
    beat = SuccessRoll(kind="attack", label=SWORD, row="system.melee.00000", target=15, total=7)
    game.play(game.players.roll(game.knight, beat, targets=[orc.uuid], hidden=True, private=True))
    game.defend(orc, "parry", AXE, by=-4)
    for line in ("damage #1 9", "reveal #1", "recover"):
        game.say(line, orc)


@rarity
def knockback(game):
    orc = game.add("orc")
    orc.actor.statuses |= {"kneel", "pinned", "stun"}
    game.rig(knockdown=14)
    game.damage(game.ogre, 14, parent=game.attack(game.ogre, orc, MAUL, total=4))
    for line in ("apply #1", "move #1"):
        game.say(line)
    orc.at = Point(x=700, y=1300)
    game.say("damage #1 28")


@rarity
def shock_that_is_over(game):
    orc = game.add("orc")
    hurt(game, orc, 2)
    for round_number, token in ((1, orc), (2, game.ogre)):
        game.turn(token, round_number)
    game.say("damage #1 3")


@rarity
def clash(game):
    orc, archer = game.add("orc"), game.add("archer")
    game.configure(switches={"grappling_bind": True}, dice="auto")
    game.say("clash", archer)
    game.attack(orc, archer, AXE)
    game.defend(archer, "parry", RAPIER, by=2, total=8)
    game.say("choose #1 no_bind")
