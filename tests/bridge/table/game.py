"""A table with no socket, a world in memory, and dice that a test can rig."""

import html
import re

from sunder_bridge import fighters
from sunder_bridge.demo.link import DirectLink
from sunder_bridge.demo.players import GM, Players, player
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import AppliedEvent, DamageRoll, Modifier, SuccessRoll
from sunder_bridge.protocol.settings import Settings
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

    def __init__(self, **settings):
        self.world = World(settings=Settings(**{"dice": "auto"} | settings))
        self.players = Players(self.world)
        self.rigged = {}
        self.rebuilds = True
        self.setup = {}
        """Further fields of the WorldSetup."""
        self.link = DirectLink(self.world, None)
        self.ogre = self.add("ogre", name="Ogre")
        self.knight = self.add("knight", name="Knight", owners=["ann"])

    def add(self, source, **more):
        return self.world.add(fighters.load(source) if isinstance(source, str) else source, **more)

    def configure(self, **settings):
        self.world.settings = self.world.settings.model_copy(update=settings)

    def rig(self, dice=(), **named):
        """The sum of the faces, before adds, for each named roll."""
        self.rigged |= dict(dice) | named

    def roller(self, key, count):
        share, extra = divmod(self.rigged.get(key.name, 3 * count), count or 1)
        return [share + (die < extra) for die in range(count)]

    def rebuild(self):
        self.link.table = Table(self.link.records, WorldSetup(roller=self.roller, salt="salt", **self.setup))

    def play(self, event):
        if self.rebuilds or self.link.table is None:
            self.rebuild()
        self.result = self.link.play(event)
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
        rolled = DamageRoll(kind="damage", formula="2d", total=total, damage_type=kind, **dict(roll))
        return self.play(self.players.roll(token, rolled, parent=parent and parent.id, **more))

    def swing(self, **more):
        return self.attack(self.ogre, self.knight, "Maul (Swung)", **more)

    def parry(self, by=3, **more):
        return self.defend(self.knight, "parry", "Broadsword (Swung)", by, **more)

    def drop(self, damage, victim, **more):
        return self.play(self.players.drop(damage, victim, **more))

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
