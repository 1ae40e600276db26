"""Whatever is rolled, typed and clicked, in whatever order, the table answers, and undo leaves no trace."""

import os
import random
import re

import pytest

from sunder_bridge.sheets import read_sheet
from sunder_rules import PRESETS, SWITCHES
from tests.bridge.table.game import Game

DECLARATIONS = (
    "beat", "beat shield", "strike", "strike shield", "disarm", "chink", "gap", "clash", "cross", "support",
    "grip two", "grip defensive", "grip one", "recover", "pickup", "cancel",
)  # fmt: skip
ORDERS = (
    "undo", "redo", "swap", "reroll damage", "damage 25", "force holds", "force breaks", "force hit",
    "force defended", "force drops", "die attack 3", "die defense 18", "repair full", "repair by 12", "apply",
    "move", "location skull", "location arm", "status", "log", "gear", "ready",
)  # fmt: skip


class Evening:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        switches = {name: chance.choice(switch.values) for name, switch in SWITCHES.items() if switch.values}
        self.game = game = Game(
            preset=chance.choice(list(PRESETS)),
            switches=dict(chance.sample(sorted(switches.items()), 8)),
            dice=chance.choice(["auto", "players", "ask"]),
            auto_injury=chance.random() < 0.5,
            auto_move=chance.random() < 0.5,
        )
        game.roller = lambda key, count: random.Random(f"{seed}{key}").choices(range(1, 7), k=count)
        orc = game.add("orc")
        game.rebuilds = seed % 4 == 0
        self.tokens = [
            game.knight,
            game.ogre,
            orc,
            game.add(orc),
            game.add("spearman"),
            game.add("archer", owners=["bo"]),
        ]
        self.sheets = {token.uuid: read_sheet(token.actor.data) for token in self.tokens}
        self.round = 0

    def mode(self, token, items="items"):
        return self.chance.choice(
            [mode for item in getattr(self.sheets[token.uuid], items) for mode in item.modes]
        )

    def exchange(self):
        game, chance = self.game, self.chance
        attacker, defender = chance.sample(self.tokens, 2)
        for token, foe in ((attacker, defender), (defender, attacker)):
            if chance.random() < 0.3:
                game.say(chance.choice(DECLARATIONS), token, targets=[foe])
        mode = self.mode(attacker, chance.choice(["items", "weapons"]))
        target = defender if chance.random() < 0.9 else None
        total, hidden = chance.choice([4, 8, 10, 10, 10, 12, 18]), chance.random() < 0.1
        attack = game.attack(attacker, target, mode.label, chance.randint(-1, 6), total=total, hidden=hidden)
        steps = ["defend", "damage", "drop", "dialog", "setting"]
        for step in chance.choices(steps, [8, 4, 4, 1, 1], k=chance.randint(0, 4)):
            age = 600 * (chance.random() < 0.05)
            if step == "setting":
                self.setting()
            elif step == "defend":
                kind = chance.choice(["parry", "parry", "block", "dodge"])
                label = (
                    self.mode(defender, "weapons").label
                    if kind == "parry" and chance.random() < 0.8
                    else None
                )
                game.defend(defender, kind, label, chance.randint(-3, 4), age=age)
            else:
                damage = game.damage(
                    attacker, chance.randint(1, 24), mode.damage.type, chance.choice([attack, None]), age=age
                )
                if step == "drop":
                    game.drop(damage, chance.choice([defender, defender, *self.tokens[:1]]))
                elif step == "dialog":
                    game.applied_in_game_aid(damage, defender)

    def setting(self):
        chance = self.chance
        self.game.configure(
            preview=not self.game.world.settings.preview and chance.random() < 0.3,
            dice=chance.choice(["auto", "players", "ask"]),
            auto_injury=chance.random() < 0.5,
            auto_move=chance.random() < 0.5,
        )

    def click(self):
        cards = [card for card in self.game.world.cards.values() if card.actions]
        if cards:
            card = self.chance.choice(cards[-4:])
            markup = card.gm_html or card.html
            index, rest = self.chance.choice(re.findall(r'action="(\d+)"(.*?)(?=data-sunder|$)', markup))
            values = re.findall(r'<option value="([^"]+)"', rest)
            if (action := card.actions[int(index)]).command and not action.command.startswith("set"):
                self.game.play(
                    self.game.players.click(action, self.chance.choice(values) if values else None)
                )

    def order(self):
        self.game.say(self.chance.choice(ORDERS), self.chance.choice(self.tokens))

    def turn(self):
        self.round += self.chance.random() < 0.4
        self.game.turn(self.chance.choice(self.tokens), self.round)

    def state(self):
        return [(token.hp, token.flags.get("wear", []), set(token.actor.statuses)) for token in self.tokens]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SUNDER_EVENINGS", "12"))))
def test_undoing_a_whole_random_evening_restores_every_sheet(seed):
    evening = Evening(seed)
    game, before = evening.game, evening.state()
    acts = [evening.exchange, evening.click, evening.order, evening.turn, evening.setting]
    changed = False
    for done, act in enumerate(evening.chance.choices(acts, [5, 4, 2, 1, 1], k=400)):
        act()
        changed = changed or evening.state() != before
        if changed and done >= 40:
            break
    assert changed
    game.configure(preview=False)
    while "nothing to undo" not in game.say("undo all"):
        assert "Undid" in game.told()
    assert evening.state() == before
    assert not game.world.markers
