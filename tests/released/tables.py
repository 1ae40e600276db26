"""A table with no socket as JSON, and back: its records, its world, and how its sheets were changed."""

import json

from sunder_bridge import fighters
from sunder_bridge.demo.link import DirectLink
from sunder_bridge.demo.players import Players
from sunder_bridge.protocol.prompts import Prompt
from tests.bridge.table.game import Game
from tests.released.worlds import dump_world, load_world


class TableGame(Game):
    """Its client can do all that the module can. Event ids start with `session`."""

    def __init__(self, session, **settings):
        super().__init__(prompts=True, **{"dice": "players"} | settings)
        self.setup |= {"actors": True, "loot": True, "amends": True}
        self._session = session

    def play(self, event):
        return super().play(event.model_copy(update={"id": f"{self._session}-{event.id}"}))

    def token(self, name):
        return next(token for token in self.world.tokens.values() if token.name == name)


def records_of(game):
    return {key: json.loads(stored) for key, stored in game.link.records.items()}


def dump_table_world(game):
    """Cards are left out, since they are large and the prompts hold every button that waits."""
    stored = dump_world(game.world) | {"cards": []}
    stored["prompts"] = [prompt.model_dump(exclude_defaults=True) for prompt in game.world.prompts]
    stored["edits"] = {
        actor.uuid: list(_edits(built_in, actor.data)) for actor, built_in in _actors(game.world, stored)
    }
    return stored


def load_table(name, stored, records):
    game = TableGame("new")
    game.world = load_world(name, stored)
    game.world.prompts = [Prompt.model_validate(prompt) for prompt in stored["prompts"]]
    for actor, built_in in _actors(game.world, stored):
        actor.data = _edited(built_in, stored["edits"][actor.uuid])
    game.players, game.link = Players(game.world), DirectLink(game.world, None)
    game.link.records = {key: json.dumps(record).encode() for key, record in records.items()}
    game.ogre, game.knight = game.token("Ogre"), game.token("Knight")
    return game


def _actors(world, stored):
    for token in world.tokens.values():
        for actor in (token.base, token.actor):
            yield actor, fighters.load(stored["actors"][token.base.uuid]["fighter"])


def _edits(old, new, path=()):
    """A path with its new value, or alone if its key is gone."""
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            yield from _edits(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
    elif old != new:
        yield [list(path), new]


def _edited(data, edits):
    for (*parents, key), *value in edits:
        holder = data
        for parent in parents:
            holder = holder[parent]
        if value:
            holder[key] = value[0]
        else:
            del holder[key]
    return data
