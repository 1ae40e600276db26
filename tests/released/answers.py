"""What a server's reply does to a world, apart from its wording and from fields added since protocol 1."""

import re

WEAR = {
    **{"id": None, "name": "", "lost": 0, "state": "sound", "remnant": None, "hold": "ready"},
    **{"flung": 0, "marker": None, "spent": 0, "stack": 0, "secrets": []},
}
CORRECTION = {"item": None, "name": "", "field": None, "value": None, "mode": ""}
FLAGS = {
    "wear": WEAR,
    "corrections": CORRECTION,
    "own_corrections": CORRECTION,
    "modifiers": {"value": None, "rolls": None, "labels": None},
    "badges": {"equipment": None, "name": None, "rows": None, "gm_only": False, "command": None},
}
"""The keys of each flag's entries that are not wording, with their defaults."""
SETTINGS = (
    *("version", "preset", "switches", "dice", "preview", "auto_injury", "auto_move"),
    *("default_location", "player_odds", "paused", "words"),
)
PLAIN_WRITES = {
    "move": ("target", "away_from", "yards"),
    "place": ("target", "at"),
    "mark": ("marker", "near", "yards", "degrees", "hidden", "command"),
    "unmark": ("marker", "near"),
    "card": ("card", "audience", "user"),
    "uncard": ("card",),
    "dialog": ("target", "message"),
}
LATER_STATUSES = {"reeling"}
"""Those of rules that the release did not have."""
RELEASED_WRITES = {"actor", "notice", "settings", *PLAIN_WRITES}


def effect_of(writes, views):
    """What must be equal. Actors are compared as they end up, so a write that changes nothing is free."""
    effect = {
        kind: [_cut(write, keys) for write in writes if write["type"] == kind]
        for kind, keys in PLAIN_WRITES.items()
    }
    effect["card"].sort(key=lambda card: card["card"])
    effect["settings"] = [
        _cut(write["settings"], SETTINGS) for write in writes if write["type"] == "settings"
    ]
    effect["actors"] = _actors_after([write for write in writes if write["type"] == "actor"], views)
    return effect


def offered_by(writes):
    """What may grow: who gets a notice, and the buttons on the GM's and the players' version of each card."""
    offered = {("notice", write["user"]) for write in writes if write["type"] == "notice"}
    for card in (write for write in writes if write["type"] == "card"):
        for reader, html in (("gm", card["gm_html"] or card["html"]), ("others", card["html"])):
            for index in re.findall(r'data-sunder-action="(\d+)"', html):
                action = _cut(card["actions"][int(index)], ("command", "otf", "token", "exchange"))
                offered.add((card["card"], reader, *action.values()))
    return offered


def _cut(value, keys):
    return {key: value[key] for key in keys}


def _actors_after(writes, views):
    """By token, and for corrections by world actor."""
    actors = {}
    for view in views:
        flags = dict(view["flags"])
        shared = {"corrections": flags.pop("corrections", [])}
        actors[view["uuid"]] = {"deltas": [], "statuses": set(view["statuses"]), "flags": flags}
        actors[view["actor"]] = {"deltas": [], "statuses": set(), "flags": shared}
    for write in writes:
        actor = actors[write["target"]]
        actor["deltas"] += [_cut(delta, ("path", "by", "cap")) for delta in write["deltas"]]
        actor["statuses"] |= {status for status, active in write["statuses"].items() if active}
        actor["statuses"] -= {status for status, active in write["statuses"].items() if not active}
        actor["flags"] |= write["flags"]
    for actor in actors.values():
        actor["statuses"] -= LATER_STATUSES
    return {uuid: actor | {"flags": _released_flags(actor["flags"])} for uuid, actor in actors.items()}


def _released_flags(flags):
    released = {
        flag: [{key: entry.get(key, usual) for key, usual in keys.items()} for entry in flags.get(flag, [])]
        for flag, keys in FLAGS.items()
    }
    return released | {"declared": flags.get("declared", []), "version": flags.get("version", 1)}
