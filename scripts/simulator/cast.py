"""The fighters and the people who play them."""

from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any

from sunder_bridge import fighters
from sunder_bridge.demo.actors import Token
from sunder_bridge.demo.players import GM, player
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import User
from sunder_bridge.sheets import DEFAULT_FORMAT, Item, Sheet, Use, read_sheet

SPELL = "Fireball"
PLAYERS = ("player", "player2")
_HEROES = ("knight", "spearman", "archer", "caster")
_FOES = ("orc", "orc", "orc", "ogre", "knight", "spearman", "caster")


@dataclass(eq=False)
class Combatant:
    """A token, and what its player knows of it."""

    token: Token
    source: dict[str, Any]
    """His actor, as it was before the fight."""
    sheet: Sheet
    user: User
    traits: tuple[str, ...]
    maneuver: str | None = None
    lucky: bool = False
    """He has Luck, and has not used it in this fight."""
    attacks: list[Use] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The token's name, which no other has."""
        return self.token.name

    @property
    def uuid(self) -> str:
        """The token's UUID."""
        return self.token.uuid

    @property
    def weapon(self) -> Item:
        """The weapon that he mostly parries with."""
        return max(self.sheet.weapons, key=lambda item: item.modes[0].parry or 0)

    @property
    def helpless(self) -> bool:
        """He is unconscious, or has made an All-Out Attack."""
        return (self.maneuver or "").startswith("aoa_") or "disabled" in self.token.actor.statuses

    def can_use(self, item: Item) -> bool:
        """Tells whether the sheet shows that item whole and ready."""
        return not any(
            wear["id"] == item.id and ("state" in wear or "hold" in wear)
            for wear in self.token.flags.get("wear", ())
        )


@cache
def _actor(kind: str, traits: tuple[str, ...]) -> tuple[dict[str, Any], Sheet]:
    described = fighters.describe("spearman" if kind == "caster" else kind)
    described["traits"] = [*(trait for trait in described["traits"] if trait != "Luck"), *traits]
    if kind == "caster":
        described["name"] = "Hedge Wizard"
        described["ranged"] = [
            {"name": SPELL, "level": 14, "damage": "1d burn", "acc": "1", "range": "25/50", "rof": "1"}
        ]
    actor = DEFAULT_FORMAT.export(described)
    if kind == "caster":
        spell = {"name": SPELL, "class": "Missile", "import": 15, "level": 15, "contains": {}}
        actor["system"]["spells"] = {"00000": spell}
    return actor, read_sheet(actor)


def _attacks(sheet: Sheet) -> list[Use]:
    """Game Aid rolls the first of two rows with one label. Nobody here throws his weapon away."""
    uses = [Use(item, mode) for item in sheet.items for mode in item.modes if mode.damage and mode.level]
    first = {use.mode.label: use for use in sorted(uses, key=lambda use: use.mode.row_key, reverse=True)}
    return [use for use in uses if first[use.mode.label] is use and use.item.missile != "thrown"]


def draw_cast(world: World, random: Random) -> list[Combatant]:
    """Puts 3 to 8 fighters on the scene: the players' against the GM's, who are often alike."""
    size = random.randint(3, 8)
    heroes = random.sample(_HEROES, random.randint(1, min(4, size - 1)))
    seats = [(kind, player(PLAYERS[place % 2])) for place, kind in enumerate(heroes)]
    seats += [(random.choice(_FOES), GM) for _ in range(size - len(heroes))]
    cast: list[Combatant] = []
    mooks: dict[str, Combatant] = {}
    for kind, user in seats:
        like = mooks.get(kind) if user.gm else None
        chances = {"Luck": 0.1 if user.gm else 0.6, "Extra Attack 1": 0.15}
        traits = (
            like.traits if like else tuple(t for t, chance in chances.items() if random.random() < chance)
        )
        actor, sheet = _actor(kind, traits)
        name = f"{kind.title()} {len(cast) + 1}" if user.gm else kind.title()
        token = world.add(like.token if like else actor, name=name, owners=[] if user.gm else [user.id])
        cast.append(
            Combatant(token, actor, sheet, user, traits, lucky="Luck" in traits, attacks=_attacks(sheet))
        )
        if user.gm:
            mooks.setdefault(kind, cast[-1])
    return cast
