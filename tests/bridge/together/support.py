"""A table with either client, and short ways to play on it."""

from tests.bridge.table.game import ANN, Game, text_of, wear

SWORD = "Broadsword"


def make(*, released=False, **settings):
    game = Game(prompts=not released, **settings)
    game.setup |= {} if released else {"actors": True, "loot": True}
    game.rig(grip=3)
    return game


def hit(game, victim, damage=8, **more):
    attack = game.attack(game.ogre, victim, "Maul (Swung)", **more)
    game.defend(victim, "dodge", by=-3)
    game.damage(game.ogre, damage, "cr", attack)
    game.say("apply")


def say(game, token, *lines):
    return [game.say(line, token) for line in lines][-1]


def ann_reads(game):
    own = [text_of(card.html) for card in game.world.cards.values() if card.user == ANN.id]
    notices = [one.text for one in game.world.notices.values() if one.user == ANN.id]
    return " ".join([game.players_see(), *own, *notices])


def lost(token, name):
    return wear(token, name).get("lost", 0)
