"""A table with no socket, a world in memory, and dice that a test can rig."""

import html
import re

from sunder_bridge import fighters
from sunder_bridge.demo.link import DirectLink
from sunder_bridge.demo.players import GM, Players, player
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import (
    AppliedEvent,
    AskedRoll,
    DamageRoll,
    DeletedEvent,
    Modifier,
    SuccessRoll,
)
from sunder_bridge.protocol.settings import DialogSettings, Settings
from sunder_bridge.sheets import DEFAULT_FORMAT
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.table import Table

ANN = player("ann")


def text_of(markup):
    return " ".join(
        html.unescape(
            re.sub(r"<(?!/?span>)[^>]*>", " ", markup).replace("<span>", "").replace("</span>", "")
        ).split()
    )


def _modifiers(given):
    return [Modifier(label=label, value=value) for label, value in (given or {}).items()]


class Game:
    """Ann plays the knight; the ogre is the GM's. Sunder's dice show 3s unless rigged.

    The table is rebuilt from its records before every event, to show that they hold everything.
    """

    def __init__(self, *, prompts=False, sheet_format=DEFAULT_FORMAT, **settings):
        self.world = World(settings=Settings(**{"dice": "auto"} | settings), sheet_format=sheet_format)
        self.players = Players(self.world)
        self.rigged = {}
        self.rebuilds = True
        self.setup = {"prompts": True, "wounds": True} if prompts else {}
        """Further fields of the WorldSetup."""
        self.link = DirectLink(self.world, None)
        self.ogre = self.add("ogre", name="Ogre")
        self.knight = self.add("knight", name="Knight", owners=["ann"])

    def add(self, source, **more):
        actor = fighters.load(source, self.world.sheet_format) if isinstance(source, str) else source
        return self.world.add(actor, **more)

    def configure(self, **settings):
        self.world.settings = self.world.settings.model_copy(update=settings)

    def game_aid(self, **settings):
        """Sets Game Aid's own settings for its damage dialog."""
        self.world.dialog = DialogSettings(**settings)

    def rig(self, dice=(), **named):
        """The sum of the faces, before adds, for each named roll."""
        self.rigged |= dict(dice) | named

    def roller(self, key, count):
        share, extra = divmod(self.rigged.get(key.name, 3 * count), count or 1)
        return [share + (die < extra) for die in range(count)]

    def rebuild(self):
        setup = {"sheet_format": self.world.sheet_format} | self.setup
        self.link.table = Table(self.link.records, WorldSetup(roller=self.roller, salt="salt", **setup))

    def play(self, event):
        if self.rebuilds or self.link.table is None:
            self.rebuild()
        self.result = self.link.play(event)
        if event.type == "roll":
            self.last_roll = event
        return event

    def attack(self, token, target, label, by=4, modifiers=None, ranged=False, total=10, **more):
        roll = SuccessRoll(
            kind="attack",
            label=label,
            target=total + by,
            total=total,
            ranged=ranged,
            modifiers=_modifiers(modifiers),
        )
        return self.play(
            self.players.roll(token, roll, **{"targets": [target.uuid] if target else []} | more)
        )

    def defend(self, token, kind, label=None, by=3, modifiers=None, total=10, **more):
        """`by` is the margin of a roll of 10."""
        roll = SuccessRoll(
            kind=kind, label=label, target=10 + by, total=total, modifiers=_modifiers(modifiers)
        )
        return self.play(self.players.roll(token, roll, **more))

    def damage(self, token, total, kind="cr", parent=None, roll=(), **more):
        rolled = DamageRoll(kind="damage", total=total, damage_type=kind, **{"formula": "sw"} | dict(roll))
        return self.play(self.players.roll(token, rolled, parent=parent and parent.id, **more))

    def swing(self, **more):
        return self.attack(self.ogre, self.knight, "Maul (Swung)", **more)

    def parry(self, by=3, **more):
        return self.defend(self.knight, "parry", "Broadsword (Swung)", by, **more)

    def drop(self, damage, victim, **more):
        return self.play(self.players.drop(damage, victim, **more))

    def wound(self, damage, victim):
        """Drops a roll that has no card yet, and applies the wound that is then shown."""
        self.drop(damage, victim)
        self.click("Apply")

    def strike(self, victim, total, kind="cr", **roll):
        """Drops damage that has no attack on a token, which shows the wound."""
        damage = self.damage(self.ogre if victim is not self.ogre else self.knight, total, kind, roll=roll)
        self.drop(damage, victim)
        return damage

    def delete(self, roll, author=GM):
        self.play(
            DeletedEvent(type="deleted", id=f"deleted{roll.id}", after=0, author=author, message=roll.id)
        )

    def add_with(self, source, *traits, **more):
        """A built-in fighter with further traits: each a name, or a name and its notes."""
        actor = fighters.load(source)
        rows = (
            {"name": one} if isinstance(one, str) else {"name": one[0], "notes": one[1]} for one in traits
        )
        actor["system"]["ads"] |= {f"9{at:04}": row for at, row in enumerate(rows)}
        return self.add(actor, **more)

    def maneuver(self, token, maneuver):
        token.actor.data["system"]["conditions"]["maneuver"] = maneuver

    def questions(self):
        """The text of each open question, as prompts or as cards."""
        cards = [text_of(card.html) for card in self.world.cards.values() if "sunder-offer" in card.html]
        return cards + [prompt.text for prompt in self.world.prompts if prompt.kind == "question"]

    def answer(self, label):
        """The GM answers the first open question."""
        if self.setup.get("prompts"):
            return self.press(label)
        card = next(card for card in self.world.cards.values() if "sunder-offer" in card.html)
        return self.click(label, int(re.search(r">#(\d+)<", card.html)[1]))

    def waiting(self, user=GM):
        """The labels of the buttons that this user's list shows, by each prompt's text."""
        return {
            prompt.text: [button.label for button in prompt.buttons if user.gm or not button.gm_only]
            for prompt in self._prompts_for(user)
            if prompt.kind != "offer"
        }

    def _prompts_for(self, user):
        owned = {uuid for uuid, token in self.world.tokens.items() if user.id in token.owners}
        return [prompt for prompt in self.world.prompts if user.gm or prompt.token in owned]

    def buttons(self, label, user=GM):
        prompts = self._prompts_for(user)
        return [button for prompt in prompts for button in prompt.buttons if button.label.startswith(label)]

    def press(self, label, user=GM, targets=()):
        """Presses the first of the prompts' buttons whose label starts so, which must run a command."""
        button = self.buttons(label, user)[0]
        selected = [self.world.tokens[button.token]] if button.token else []
        return self.say(button.command, *selected, author=user, targets=targets)

    def roll_for(self, button, total, modifier=0, **more):
        """Makes the roll of a button that has a `die`."""
        roll, token = AskedRoll(kind="asked", total=total, modifier=modifier), self.world.tokens[button.token]
        luck = bool(getattr(button, "rerolls", 0))
        return self.play(
            self.players.roll(token, roll, exchange=button.exchange, die=button.die, luck=luck, **more)
        )

    def applied_in_game_aid(self, damage, victim):
        event = AppliedEvent(
            type="applied", id=f"applied{damage.id}", after=0, author=GM, message=damage.id, token=victim.uuid
        )
        return self.play(event)

    def turn(self, current, round_number=1, **more):
        return self.play(self.players.turn(current, round_number, **more))

    def say(self, text, *selected, **more):
        """Gives what the answer's cards and notices say."""
        self.play(self.players.command(text, *selected, **more))
        return self.told()

    def told(self):
        writes = self.result.writes
        said = [text_of(write.gm_html or write.html) for write in writes if write.type == "card"]
        return " ".join(said + [write.text for write in writes if write.type == "notice"])

    def card(self, number=None):
        """The card of that ruling, or the newest card."""
        cards = list(self.world.cards.values())
        if number is None:
            return cards[-1]
        return next(card for card in cards if f'"sunder-number">#{number}<' in card.html)

    def gm_sees(self, number=None):
        card = self.card(number)
        return text_of(card.gm_html or card.html)

    def players_see(self):
        return " ".join(
            text_of(card.html)
            for card in self.world.cards.values()
            if card.audience == "all" and not card.user
        )

    def click(self, label, number=None, value=None, author=GM):
        """Presses the button, or sets the select or text box, whose label starts so."""
        card = self.card(number)
        markup = (author.gm and card.gm_html) or card.html
        for index, rest in re.findall(r'data-sunder-action="(\d+)"([^<]*)', markup):
            if re.search(f'(>|title="){re.escape(label)}', html.unescape(rest)):
                self.play(self.players.click(card.actions[int(index)], value, author))
                return self.told()
        raise AssertionError(f"No {label!r} on the card: {text_of(markup)}")


def wear(token, name):
    """The item's stored wear, less its id and name; empty if it has none."""
    record = next((record for record in token.flags.get("wear", []) if record["name"] == name), {})
    return {key: value for key, value in record.items() if key not in ("id", "name", "marker")}


def badges(token):
    return {badge["name"]: badge["text"] for badge in token.flags.get("badges", [])}


def modifiers(token):
    return {one["label"].removeprefix("Sunder: "): one["value"] for one in token.flags.get("modifiers", [])}


def set_hp(token, hp):
    token.actor.data["system"]["HP"]["value"] = hp


def fp(token):
    return token.actor.sheet_format.pools(token.actor.live)[0].value
