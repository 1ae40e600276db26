"""Sunder's own data in a Foundry world as JSON, and a world built back around it.

Of Game Aid's messages only the dice and the figures are kept, and of actors only HP and statuses.
"""

import json
import re
import time
from copy import deepcopy
from html import escape

from sunder_bridge import fighters
from tests.foundry.client import MODULE_ID
from tests.foundry.table import Ref, Scene, Token, fighter

SETTINGS = re.compile(rf"{MODULE_ID}\.(ledger|copies|table|order|copy-.*|form-.*)")
DAMAGE = ("id", "attacker", "dice", "damage", "damageType", "damageModifier", "armorDivisor", "hitlocation")
COMBATANT = ("_id", "tokenId", "sceneId", "actorId", "initiative")

# A class is styled if taking it off one of its elements changes how that element or one inside it looks.
STYLED_CLASSES = """() => {
  const looks = (element) => [element, ...element.querySelectorAll("*")].slice(0, 12).flatMap((node) =>
    [null, "::before"].map((part) => {
      const style = getComputedStyle(node, part);
      return [...style].map((name) => style.getPropertyValue(name)).join();
    })).join();
  const styled = new Set();
  const tries = new Map();
  for (const element of document.querySelectorAll(".sunder-card, .sunder-card [class]")) {
    for (const name of [...element.classList].filter((name) => !styled.has(name))) {
      tries.set(name, (tries.get(name) ?? 0) + 1);
      if (tries.get(name) > 3) continue;
      const before = looks(element);
      element.classList.remove(name);
      if (looks(element) !== before) styled.add(name);
      element.classList.add(name);
    }
  }
  return [...styled].sort();
}"""


def ours(document):
    return document.get("flags", {}).get(MODULE_ID, {})


def dump_table(table):
    documents, settings = table.world.documents, table.world.settings
    built_in = {fighters.load(name)["system"]["traits"]["title"]: name for name in fighters.NAMES}
    (scene,) = documents["Scene"]
    stored = {
        "saved_at": round(time.time() * 1000),
        "settings": {
            found[1]: value for key, value in settings.items() if (found := SETTINGS.fullmatch(key))
        },
        "scene": scene["_id"],
        "actors": [
            _cut(actor, ("_id", "name", "ownership"))
            | {"fighter": built_in[actor["system"]["traits"]["title"]], **_dump_actor(actor)}
            for actor in documents["Actor"]
        ],
        "tokens": [
            _cut(token, ("_id", "name", "actorId", "actorLink", "x", "y", "hidden"))
            | {"flags": ours(token), "delta": _dump_actor(token.get("delta") or {})}
            for token in scene["tokens"]
        ],
        "drawings": scene.get("drawings", []),
        "combats": [
            _cut(combat, ("_id", "scene", "active", "round", "turn"))
            | {"combatants": [_cut(combatant, COMBATANT) for combatant in combat["combatants"]]}
            for combat in documents["Combat"]
        ],
        "messages": [_dump_message(message) for message in documents["ChatMessage"] if ours(message)],
    }
    return deepcopy(stored)


def load_table(table, name, stored):
    """Fills a table whose pages have not loaded, as if it had been saved just now. Gives its tokens."""
    stored = _made_recent(stored)
    documents = table.world.documents
    table.configure(world_id=name)
    table.world.settings |= {f"{MODULE_ID}.{key}": value for key, value in stored["settings"].items()}
    stats = {"systemVersion": table.hub.greeting["system"]["version"]}
    for actor in stored["actors"]:
        source = fighter(actor["fighter"]) | _cut(actor, ("_id", "name", "ownership")) | {"_stats": stats}
        documents["Actor"].append(_load_actor(source, actor))
    (scene,) = documents["Scene"]
    scene["_id"], scene["drawings"] = stored["scene"], stored["drawings"]
    scene["tokens"] = [
        token | {"flags": _flagged(token["flags"]), "delta": _load_actor({}, token["delta"])}
        for token in stored["tokens"]
    ]
    documents["Combat"] += stored["combats"]
    documents["ChatMessage"] += map(_load_message, stored["messages"])
    table.scene = Scene(f"Scene.{scene['_id']}", table.scene.name, table.scene.grid, table.scene.size)
    return {token["name"]: _token(table.scene, token) for token in stored["tokens"]}


def _token(scene, token):
    actor = Ref(f"Actor.{token['actorId']}", token["name"])
    return Token(f"{scene.uuid}.Token.{token['_id']}", token["name"], scene, actor)


def _cut(document, keys):
    return {key: document[key] for key in keys if key in document}


def _flagged(flags):
    return {MODULE_ID: flags} if flags else {}


def _dump_actor(actor):
    statuses = {status for effect in actor.get("effects", []) for status in effect.get("statuses", [])}
    hp = actor.get("system", {}).get("HP", {}).get("value")
    return {"hp": hp, "statuses": sorted(statuses - {"maneuver"}), "flags": ours(actor)}


def _load_actor(source, kept):
    if kept["hp"] is not None:
        source.setdefault("system", {}).setdefault("HP", {})["value"] = kept["hp"]
    effects = [
        {"_id": f"Status{place:010}", "name": status, "statuses": [status]}
        for place, status in enumerate(kept["statuses"])
    ]
    return source | {"flags": _flagged(kept["flags"]), "effects": effects}


def _dump_message(message):
    kept = _cut(message, ("_id", "author", "timestamp", "whisper", "blind", "speaker"))
    kept["flags"] = ours(message)
    if "card" in kept["flags"]:
        kept["content"] = message["content"]
    elif message["rolls"]:
        roll = json.loads(message["rolls"][0])
        kept["faces"] = [result["result"] for term in roll["terms"] for result in term["results"]]
        kept["total"] = roll["total"]
    if transfer := message["flags"].get("gurps", {}).get("transfer"):
        kept["damage"] = [_cut(entry, DAMAGE) for entry in transfer["payload"]]
        listed = re.search(r"modifier-list.*?</ul>", message["content"], re.DOTALL)
        items = re.findall(r"<li[^>]*>(.*?)</li>", listed[0] if listed else "", re.DOTALL)
        kept["modifiers"] = [" ".join(re.sub(r"<[^>]+>", "", item).split()) for item in items]
    return kept


def _load_message(kept):
    message = _cut(kept, ("_id", "author", "timestamp", "whisper", "blind", "speaker"))
    message |= {"content": kept.get("content", "A roll"), "rolls": [], "flags": _flagged(kept["flags"])}
    if "faces" in kept:
        results = [{"result": face, "active": True} for face in kept["faces"]]
        die = {"number": len(results), "faces": 6, "results": results}
        message["rolls"] = [
            json.dumps({"formula": f"{len(results)}d6", "terms": [die], "total": kept["total"]})
        ]
    if "damage" in kept:
        message["flags"]["gurps"] = {"transfer": {"type": "damageItem", "payload": kept["damage"]}}
        listed = "".join(f"<li>{escape(modifier)}</li>" for modifier in kept["modifiers"])
        total = kept["damage"][0]["damage"]
        message["content"] = f'<ul class="modifier-list">{listed}</ul><span class="roll-value">{total}</span>'
    return message


def _made_recent(stored):
    """Moves every time forward, since the module passes over rolls that are hours old."""
    stored = deepcopy(stored)
    later = round(time.time() * 1000) - stored["saved_at"]
    ledger = stored["settings"]["ledger"]
    if ledger["floor"]:
        ledger["floor"] += later
    for entry in ledger.get("seen", []):
        entry["at"] += later
    for message in stored["messages"]:
        message["timestamp"] += later
    return stored
