"""Random evenings: whatever might be rolled, typed and clicked, in whatever order."""

import random
import re
from unittest.mock import patch

from sunder_bridge.demo.link import DirectLink
from sunder_bridge.demo.players import GM
from sunder_bridge.demo.world import WriteRefused
from sunder_bridge.protocol.events import Point
from sunder_bridge.protocol.settings import DialogSettings
from sunder_bridge.sheets import read_sheet
from sunder_bridge.sheets.paths import set_at
from sunder_rules import PRESETS, SWITCHES
from tests.bridge.table.game import ANN, Game, fp

DECLARATIONS = (
    "beat", "beat shield", "strike", "strike shield", "disarm", "chink", "gap", "clash", "cross", "support",
    "grip two", "grip defensive", "grip one", "recover", "pickup", "cancel",
)  # fmt: skip
ORDERS = (
    "undo", "redo", "swap", "reroll damage", "damage 25", "force holds", "force breaks", "force hit",
    "force defended", "force drops", "die attack 3", "die defense 18", "repair full", "repair by 12", "apply",
    "move", "location skull", "location arm", "status", "log", "gear", "ready",
)  # fmt: skip
RARE_ORDERS = (
    "use", "reveal", "reveal gear", "dialog", "roll", "roll damage", "retry", "apply anyway", "hand", "draw",
    "choose weapon", "choose no_bind", "choose impale", "force falls", "force stands", "force keeps",
    "reroll grip", "die knockdown fail", "die attack 17", "undo all", "undo only", "repair", "repair by 9",
    "damage shield 3", "damage sword 2d+4 cut", "damage axe 3d cr", "set shield hp 1", "set sword dropped",
    "set axe dr 1", "set spear broken", "set torso dr 1 only", "set sword remnant dagger", "give knife",
    "set armor wear 12", "rules", "rules parry", "rules dice", "help", "help set", "word", "frobnicate",
    "feint", "feint no", "target", "undefended", "location random", "location large area",
    "location left hand", "wound dr 0", "wound times 3", "wound explosion 2", "wound pool fp", "wound reset",
    "wound follow_up 1d tox", "wound type burn", "wound direct", "apply quietly", "critical triple",
    "critical maximum", "critical hits self", "critical broken", "critical none", "kill", "spare",
    "force dies", "check stun", "check death", "skip",
)  # fmt: skip


class WatchedLink(DirectLink):
    """Shows `watcher` each event and its result, the reports of refused writes included."""

    def __init__(self, world, watcher):
        super().__init__(world, None)
        self.watcher = watcher

    def apply(self, answer):
        self.watcher(answer)
        return super().apply(answer)


class Evening:
    """`watcher` is given the game and the answer after every event."""

    def __init__(self, seed, watcher, make_game=Game):
        self.chance = chance = random.Random(seed)
        switches = {name: chance.choice(switch.values) for name, switch in SWITCHES.items() if switch.values}
        self.game = game = make_game(
            prompts=seed % 2 == 1,
            preset=chance.choice(list(PRESETS)),
            switches=dict(chance.sample(sorted(switches.items()), 8)),
            dice=chance.choice(["auto", "players", "ask"]),
            auto_injury=chance.random() < 0.5,
            auto_move=chance.random() < 0.5,
        )
        if seed % 3 == 0:
            flags = [name for name, field in DialogSettings.model_fields.items() if field.annotation is bool]
            game.game_aid(
                **{
                    name: chance.random() < 0.4
                    for name in flags
                    if name not in ("conditional_injury", "direct")
                }
            )
        game.link = WatchedLink(game.world, lambda answer: watcher(game, answer))
        game.roller = lambda key, count: random.Random(f"{seed}{tuple(key)}").choices(range(1, 7), k=count)
        orc = game.add("orc")
        game.rebuilds = seed % 4 == 0
        self.tokens = [
            game.knight,
            game.ogre,
            orc,
            game.add(orc),
            game.add_with("spearman", "Luck"),
            game.add_with("archer", "Luck", owners=["bo"]),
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
        steps = ["defend", "damage", "drop", "dialog", "setting", "again", "delete", "click"]
        for step in chance.choices(steps, [8, 4, 4, 1, 1, 2, 1, 4], k=chance.randint(0, 5)):
            age = 600 * (chance.random() < 0.05)
            if step == "setting":
                self.setting()
            elif step == "again":
                game.attack(
                    attacker, target, mode.label, chance.randint(-1, 6), total=chance.choice([4, 9, 10])
                )
            elif step == "delete":
                game.delete(game.last_roll)
            elif step == "click":
                self.click()
            elif step == "defend":
                kind = chance.choice(["parry", "parry", "block", "dodge"])
                label = (
                    self.mode(defender, "weapons").label
                    if kind == "parry" and chance.random() < 0.8
                    else None
                )
                game.defend(defender, kind, label, chance.randint(-3, 4), age=age)
            else:
                total, kind = chance.randint(1, 24), chance.choice([mode.damage.type] * 6 + ["burn", "fat"])
                roll = chance.choice([{}] * 8 + [{"word": "ex"}, {"count": 3, "totals": [total, 4, 9]}])
                damage = game.damage(attacker, total, kind, chance.choice([attack, None]), roll, age=age)
                if step == "drop":
                    game.drop(
                        damage,
                        chance.choice([defender, defender, *self.tokens[:1]]),
                        picked=chance.choice([None, [1]]) if roll.get("totals") else None,
                    )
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

    def press(self):
        """Any button of any prompt."""
        game, chance = self.game, self.chance
        if not (buttons := [button for prompt in game.world.prompts for button in prompt.buttons]):
            return
        button = chance.choice(buttons)
        token = game.world.tokens.get(button.token)
        if button.token and not token:
            return
        if button.command:
            game.say(button.command, *filter(None, [token]), targets=[chance.choice(self.tokens)])
        elif button.die:
            for _ in range(button.rerolls or 1):
                game.roll_for(button, chance.randint(3, 18), chance.choice([0, 0, 2]))
        elif not button.otf.startswith(("Dodge", "P:", "B:")):
            game.damage(token, chance.randint(1, 20), "cut", exchange=button.exchange)
        else:
            kind = {"D": "dodge", "P": "parry", "B": "block"}[button.otf[0]]
            game.defend(
                token,
                kind,
                button.otf[3:-1] if kind != "dodge" else None,
                chance.randint(-3, 4),
                exchange=button.exchange,
            )

    def click(self):
        if self.game.setup.get("prompts") and self.chance.random() < 0.6:
            self.press()
            return
        cards = [card for card in self.game.world.cards.values() if card.actions]
        if cards:
            card = self.chance.choice(cards[-4:])
            markup = card.gm_html or card.html
            index, rest = self.chance.choice(re.findall(r'action="(\d+)"(.*?)(?=data-sunder|$)', markup))
            values = re.findall(r'<option value="([^"]+)"', rest)
            values = values or (["0", "2", "7", "default"] if 'value="' in rest.partition(">")[0] else [])
            action = card.actions[int(index)]
            on_the_map = action.token is None or action.token in self.game.world.tokens
            if action.command and on_the_map and not action.command.startswith("set"):
                self.game.play(
                    self.game.players.click(action, self.chance.choice(values) if values else None)
                )

    def order(self):
        self.game.say(self.chance.choice(ORDERS), self.chance.choice(self.tokens))

    def turn(self):
        self.round += self.chance.random() < 0.4
        self.game.turn(self.chance.choice(self.tokens), self.round)

    def state(self):
        return [
            (token.hp, fp(token), token.flags.get("wear", []), set(token.actor.statuses))
            for token in self.tokens
        ]


class UntidyEvening(Evening):
    """Adds what undo alone can't put right: hand edits, lost tokens and writes that Foundry refuses."""

    def __init__(self, seed, watcher, make_game=Game):
        super().__init__(seed, watcher, make_game)
        self.damage_rolls = []

    def play(self, acts=70):
        tidy = {self.exchange: 10, self.click: 8, self.order: 4, self.turn: 2, self.setting: 1}
        untidy = {self.rare_order: 5, self.numbered_order: 2, self.loose_roll: 2, self.late_drop: 2}
        weights = tidy | untidy | {self.by_hand: 2, self.refused: 1, self.lost_token: 1, self.end_combat: 0.3}
        for act in self.chance.choices(list(weights), list(weights.values()), k=acts):
            act()

    def exchange(self):
        game, roll = self.game, self.game.damage

        def kept(*given, **more):
            self.damage_rolls.append(roll(*given, **more))
            return self.damage_rolls[-1]

        with patch.object(game, "damage", kept):
            super().exchange()

    def rare_order(self):
        token, foe = self.chance.sample(self.tokens, 2)
        author = ANN if self.chance.random() < 0.15 else GM
        self.game.say(self.chance.choice(RARE_ORDERS), token, targets=[foe], author=author)

    def numbered_order(self):
        numbers = [key.partition(":")[2] for key in self.game.link.records if key.startswith("ruling:")]
        one, other = self.chance.choices(sorted(numbers, key=int)[-5:] or ["1"], k=2)
        orders = [f"tie #{one} #{other}", f"tie #{one} #{other} damage", f"undo #{one} only", f"redo #{one}"]
        orders.append(f"tie #{one} #{other} follow-up")
        self.game.say(self.chance.choice([*orders, f"apply #{one}"]), self.chance.choice(self.tokens))

    def loose_roll(self):
        token = self.chance.choice(self.tokens)
        if self.chance.random() < 0.5:
            self.game.defend(token, self.chance.choice(["dodge", "parry"]), by=self.chance.randint(-3, 3))
        else:
            self.damage_rolls.append(self.game.damage(token, self.chance.randint(1, 20), "cut"))

    def late_drop(self):
        if self.damage_rolls:
            act = self.chance.choice([self.game.drop, self.game.drop, self.game.applied_in_game_aid])
            act(self.chance.choice(self.damage_rolls[-3:]), self.chance.choice(self.tokens))

    def by_hand(self):
        token, edit = self.chance.choice(self.tokens), self.chance.randrange(4)
        if edit == 0:
            token.actor.statuses.clear()
        elif edit == 1:
            token.hidden = not token.hidden
        elif edit == 2:
            token.at = Point(x=token.at.x, y=token.at.y + 100)
        else:
            maneuver = self.chance.choice(
                ["attack", "aoa_strong", "aod_double", "ready", "feint", "aoa_feint", "aoa_double"]
            )
            set_at(token.actor.data, "system.conditions.maneuver", maneuver)

    def refused(self):
        world, write = self.game.world, self.game.world.write

        def refusing(one):
            if one.type == "actor":
                raise WriteRefused("The actor is locked.")
            write(one)

        with patch.object(world, "write", refusing):
            self.chance.choice([self.exchange, self.order, self.click])()

    def lost_token(self):
        tokens, gone = self.game.world.tokens, self.chance.choice(self.tokens)
        with patch.dict(tokens):
            del tokens[gone.uuid]
            for _ in range(2):
                self.game.say(self.chance.choice(ORDERS))

    def end_combat(self):
        self.game.turn(None, ended=[token.uuid for token in self.tokens])
