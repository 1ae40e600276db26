"""A seeded, disorderly fight among the built-in fighters: rolls, clicks and commands."""

from collections.abc import Iterator
from random import Random
from typing import Any, Literal

from sunder_bridge import fighters
from sunder_bridge.demo.actors import Token
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import Event
from sunder_bridge.protocol.settings import Settings

PRESETS = ("standard", "standard", "margins", "broken_blade", "book")
COMMANDS = (
    "undo",
    "undo",
    "redo",
    "gear",
    "beat",
    "disarm",
    "recover",
    "pickup",
    "repair full",
    "reroll damage",
)
DICE: tuple[Literal["players", "auto", "ask"], ...] = ("players", "auto", "auto", "ask")


def set_scene(world: World, dice: Random) -> None:
    """Puts the fighters on the scene."""
    world.settings = Settings(
        preset=dice.choice(PRESETS),
        dice=dice.choice(DICE),
        auto_injury=dice.random() < 0.7,
        auto_move=dice.random() < 0.7,
    )
    world.add(fighters.load("knight"), owners=["ann"])
    world.add(fighters.load("ogre"))
    world.add(fighters.load("spearman"), owners=["bo"])
    world.add(world.add(fighters.load("orc")), name="Second Orc")


def brawl(world: World, players: Players, dice: Random, rounds: int) -> Iterator[Event]:
    """Gives a fight's events. Each depends on the world as the one before left it."""
    tokens = list(world.tokens.values())
    for round_number in range(1, rounds + 1):
        for attacker in tokens:
            yield players.turn(attacker, round_number)
            if dice.random() < 0.25:
                yield players.command(dice.choice(COMMANDS), attacker)
            defender = dice.choice([token for token in tokens if token is not attacker])
            yield from _exchange(players, dice, attacker, defender)
            buttons = [
                action
                for card in list(world.cards.values())[-2:]
                for action in card.actions
                if action.command
            ]
            if buttons and dice.random() < 0.6:
                yield players.click(dice.choice(buttons))


def _exchange(players: Players, dice: Random, attacker: Token, defender: Token) -> Iterator[Event]:
    def roll() -> int:
        return sum(dice.randint(1, 6) for _ in range(3))

    row = dice.choice(_rows(attacker)[:3])
    attack = players.attack(attacker, defender, _label(row), int(row["import"]), roll())
    yield attack
    defenses = [
        (kind, _label(held), int(score))
        for held in _rows(defender)[:3]
        for kind in ("parry", "block")
        if (score := str(held.get(kind) or "").rstrip("UF")).isdigit()
    ]
    kind: Any
    kind, label, target = dice.choice([*defenses, ("dodge", None, 9)])
    total = roll()
    yield players.defend(defender, kind, label, target, total)
    if total > target or dice.random() < 0.2:
        formula, _, damage_type = row["damage"].rpartition(" ")
        yield players.damage(attacker, formula, damage_type, dice.randint(2, 14), parent=attack.id)


def _rows(token: Token) -> list[dict[str, Any]]:
    return list(token.actor.data["system"]["melee"].values())


def _label(row: dict[str, Any]) -> str:
    return f"{row['name']} ({row['mode']})"
