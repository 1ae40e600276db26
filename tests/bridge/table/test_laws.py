"""Four laws of overrides, over evenings with every command, hand edits of HP, re-imports and new tokens."""

import os
import re
from dataclasses import replace

import pytest

from sunder_bridge.state.effects import Injury
from sunder_bridge.state.exchange import ExchangeRecord
from tests.bridge.table.evening import UntidyEvening
from tests.bridge.table.game import fp, set_hp, text_of, wear

SEEDS = range(int(os.environ.get("SUNDER_EVENINGS", "4")))
OVERRIDES = (
    "damage #N 3", "damage #N 14", "force #N hit", "force #N defended", "force #N breaks", "force #N drops",
    "force #N falls", "force #N stands", "die #N defense 17", "die #N attack 17", "location #N skull",
    "location #N left arm", "wound #N dr 0", "wound #N type burn", "critical #N triple", "critical #N fall",
)  # fmt: skip
EDITS = (
    "set sword hp 4", "set shield destroyed", "set axe dropped", "set spear broken", "repair full", "pickup",
    "set torso dr 1", "recover", "ready", "give axe to Bruno", "give sword to Ogre add",
)  # fmt: skip
BETWEEN_FIGHTS = (
    "take", "give axe", "give sword add", "give spear add", "identify", "repairs", "repairs roll sword",
    "repairs smith sword", "repairs replace shield", "repairs done", "reveal fight", "odds", "undo", "redo",
)  # fmt: skip


class LawfulEvening(UntidyEvening):
    """Between its acts, people edit HP by hand, import sheets again and replace tokens."""

    def __init__(self, seed, watcher=lambda game, answer: None):
        super().__init__(seed, watcher)
        self.tokens[3].name = "Bruno"
        self.game.rebuilds = False
        self.game.setup |= {"actors": True, "loot": True} if self.game.setup else {}

    def play_on(self):
        self.play(acts=3)
        self.game.configure(preview=False)
        token, other = self.chance.sample(self.tokens, 2)
        self.game.say(self.chance.choice(BETWEEN_FIGHTS), token, targets=[other])
        self.landed_blow()
        self.chance.choices([self.edit_hp, self.reimport, self.new_token], [5, 1, 1])[0]()

    def landed_blow(self):
        game, (attacker, victim) = self.game, self.chance.sample(self.tokens, 2)
        mode = self.mode(attacker, "weapons")
        attack = game.attack(attacker, victim, mode.label)
        number, kind = max(self.numbers_of(attack), default=1), self.chance.choice(["dodge", "parry"])
        game.defend(victim, kind, by=self.chance.choice([-3, -3, 3]), exchange=number)
        game.damage(attacker, self.chance.randint(4, 12), mode.damage.type, attack)
        game.say(f"apply #{number}")

    def numbers_of(self, attack):
        rulings = self.game.link.table.memory.rulings.values()
        return [
            one.number
            for one in rulings
            if isinstance(one, ExchangeRecord) and one.attack.message == attack.id
        ]

    def edit_hp(self):
        token = self.chance.choice(self.tokens)
        set_hp(token, self.chance.choice([self.full_hp(token), token.hp - 2, min(token.hp + 3, 10)]))

    def full_hp(self, token):
        return self.sheets[token.uuid].hp

    def reimport(self):
        actor = self.chance.choice(self.tokens).actor
        for row in actor.data["system"]["equipment"]["carried"].values():
            row["uuid"] += "x"
        actor.data["system"]["lastImport"] = str(self.chance.random())
        actor.sheet = None

    def new_token(self):
        """The knight is linked, so all that she has suffered stays with her."""
        old, tokens = self.game.knight, self.game.world.tokens
        new = self.game.knight = self.tokens[0] = replace(tokens.pop(old.uuid), uuid=f"{old.uuid}n", moves=[])
        tokens[new.uuid], self.sheets[new.uuid] = new, self.sheets[old.uuid]

    def exchanges(self):
        rulings = self.game.link.table.memory.rulings.values()
        return [one for one in rulings if isinstance(one, ExchangeRecord) and one.shown and not one.undone]

    def an_override(self):
        number = self.chance.choice([one.number for one in self.exchanges()[-4:]] or [1])
        return self.chance.choice(OVERRIDES).replace("#N", f"#{number}") + " only"

    def sheets_now(self):
        """A marker's id and the order of the records are not what anybody sees."""
        return [
            (
                token.hp,
                fp(token),
                {one["name"]: wear(token, one["name"]) for one in token.flags.get("wear", [])},
            )
            for token in self.tokens
        ]

    def statuses_now(self):
        return [set(token.actor.statuses) for token in self.tokens]


def last_figures(card):
    """What a card finally says of each fighter's HP, and of each item's."""
    facts = [text_of(one) for one in re.findall(r'<li class="sunder-(.*?)</li>', card.gm_html or card.html)]
    hp, gear, victim = {}, {}, None
    for fact in (one.partition(">")[2].strip() for one in facts):
        if found := re.match(r"(.+?) (stands to take|takes) |The blow to (.+?)'s", fact):
            victim = found[1] if found[2] == "takes" else None
        elif victim and (found := re.match(r"HP -?\d+ → (-?\d+)", fact)):
            hp[victim] = int(found[1])
        elif found := re.match(r"With what has happened since, (.+) is at (-?\d+)/\d+ HP", fact):
            hp[found[1]] = int(found[2])
        elif found := re.match(
            r"(?:With .*? since, )?(.+?)'s (.+?) (?:loses \d+ HP:|is at) (-?\d+)/(\d+)", fact
        ):
            gear[found[1], found[2]] = int(found[4]) - int(found[3])
    return hp, gear


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_says_what_the_sheet_has(seed):
    evening, checked = LawfulEvening(seed), 0
    for turn in range(60):
        if turn % 3 == 0:
            evening.play_on()
        evening.game.say(
            evening.chance.choice([*(evening.an_override() for _ in range(3)), "redo", "undo only"])
        )
        named = {token.name: token for token in evening.tokens}
        drawn = [one for one in evening.game.result.writes if one.type == "card" and not one.user]
        for card in (one for one in drawn if "sunder-provisional" not in (one.gm_html or one.html)):
            hp, gear = last_figures(card)
            assert {name: named[name].hp for name in hp} == hp
            assert {key: wear(named[key[0]], key[1]).get("lost", 0) for key in gear} == gear
            checked += len(hp) + len(gear)
    assert checked


def injury_of(exchange):
    return sum(
        one.amount for one in exchange.effects if isinstance(one, Injury) and one.token == exchange.defender
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_changing_a_ruling_writes_only_the_difference(seed):
    evening, checked = LawfulEvening(seed), 0
    game = evening.game
    for _ in range(20):
        evening.play_on()
        wounds = [one for one in evening.exchanges() if injury_of(one) and not (one.held or one.refused)]
        if not wounds:
            continue
        number, before = evening.chance.choice(wounds[-4:]).number, [token.hp for token in evening.tokens]
        was = injury_of(game.link.table.memory.rulings[number])
        game.say(f"damage #{number} {evening.chance.randint(3, 12)} only")
        exchange = game.link.table.memory.rulings[number]
        more = injury_of(exchange) - was
        for token, hp in zip(evening.tokens, before, strict=True):
            if token.uuid == exchange.defender:
                # Healing may have covered some of the difference, but is never taken away.
                assert min(0, more) <= hp - token.hp <= max(0, more)
                assert token.hp <= max(hp, evening.full_hp(token))
                checked += token.hp != hp
            elif token.uuid != exchange.attacker:
                assert token.hp == hp
    assert checked


@pytest.mark.parametrize("seed", SEEDS)
def test_doing_a_thing_twice_loses_nothing(seed):
    evening, changed = LawfulEvening(seed), 0
    for turn in range(100):
        if turn >= 20 and changed:
            break
        evening.play_on()
        token, before = evening.chance.choice(evening.tokens), evening.sheets_now()
        number = evening.chance.randint(1, evening.game.link.table.memory.turn_state.next_number)
        numbered = evening.chance.choice(["undo #N only", "redo #N", "apply #N", "reveal #N"])
        command = evening.chance.choice(
            [evening.an_override(), evening.chance.choice(EDITS), numbered.replace("#N", f"#{number}")]
        )
        evening.game.say(command, token)
        once = evening.sheets_now(), evening.statuses_now()
        evening.game.say(command, token)
        assert (evening.sheets_now(), evening.statuses_now()) == once, command
        changed += once[0] != before
    assert changed


@pytest.mark.parametrize("seed", SEEDS)
def test_a_bare_undo_takes_back_the_last_thing_that_the_gm_saw_and_says_what(seed):
    evening, changed = LawfulEvening(seed), 0
    for turn in range(100):
        if turn >= 20 and changed:
            break
        evening.play_on()
        before = evening.sheets_now()
        command = evening.chance.choice([evening.an_override(), evening.chance.choice(EDITS)])
        evening.game.say(command, evening.chance.choice(evening.tokens))
        if evening.sheets_now() != before:
            assert re.search("Undid (“.+”|#\\d+)", evening.game.say("undo")), command
            assert evening.sheets_now() == before, command
            changed += 1
    assert changed
