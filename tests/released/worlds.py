"""An in-memory world as JSON, and back. Fighters are built-in ones, and are stored by name."""

import gzip
import json
from pathlib import Path

from sunder_bridge import fighters
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import Moved, Point
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.protocol.writes import CardWrite, MarkWrite
from sunder_bridge.sheets.paths import set_at

RELEASED = Path(__file__).parent
V1, V3 = RELEASED / "v1", RELEASED / "v3"
SEED = "released"
TOKEN = "the-token-of-the-samples"
MANEUVER = "system.conditions.maneuver"


def read_sample(name, folder=V1):
    stored = (folder / name).read_bytes()
    return json.loads(gzip.decompress(stored) if name.endswith(".gz") else stored)


def dump_world(world):
    built_in = {fighters.load(name)["name"]: name for name in fighters.NAMES}
    return {
        "ruling": world.ruling,
        "settings": world.settings.model_dump(),
        "actors": {
            uuid: {"fighter": built_in[actor.data["name"]], **_dump_actor(actor)}
            for uuid, actor in world.actors.items()
        },
        "tokens": {uuid: _dump_token(token) for uuid, token in world.tokens.items()},
        "markers": [marker.model_dump() for marker in world.markers.values()],
        "cards": [card.model_dump() for card in world.cards.values()],
    }


def load_world(name, stored):
    world = World(name, Settings.model_validate(stored["settings"]))
    world.ruling = stored["ruling"]
    first_tokens = {}
    for uuid, kept in stored["tokens"].items():
        base = stored["actors"][kept["actor"]]
        source = first_tokens.get(kept["actor"]) or fighters.load(base["fighter"])
        token = world.add(source, name=kept["name"], owners=kept["owners"], linked=kept["own"] is None)
        first_tokens.setdefault(kept["actor"], token)
        assert (token.uuid, token.base.uuid) == (uuid, kept["actor"]), "The journal knows tokens by these"
        _load_actor(token.base, base)
        _load_actor(token.actor, kept["own"] or base)
        token.at, token.hidden, token.applied = Point(**kept["at"]), kept["hidden"], kept["applied"]
        token.moves = [Moved.model_validate(move) for move in kept["moves"]]
    world.markers = {marker["marker"]: MarkWrite.model_validate(marker) for marker in stored["markers"]}
    world.cards = {card["card"]: CardWrite.model_validate(card) for card in stored["cards"]}
    return world


def _dump_token(token):
    return {
        "name": token.name,
        "actor": token.base.uuid,
        "own": None if token.actor is token.base else _dump_actor(token.actor),
        "owners": token.owners,
        "hidden": token.hidden,
        "at": token.at.model_dump(),
        "moves": [move.model_dump() for move in token.moves],
        "applied": token.applied,
    }


def _dump_actor(actor):
    system = actor.data["system"]
    return {
        "hp": system["HP"]["value"],
        "maneuver": system.get("conditions", {}).get("maneuver"),
        "statuses": sorted(actor.statuses),
        "flags": actor.flags,
        "applied": actor.applied,
    }


def _load_actor(actor, kept):
    set_at(actor.data, "system.HP.value", kept["hp"])
    if kept["maneuver"]:
        set_at(actor.data, MANEUVER, kept["maneuver"])
    actor.statuses, actor.flags, actor.applied = set(kept["statuses"]), kept["flags"], kept["applied"]
