"""Where each Game Aid stores what the tests set up and read. Tests speak in 0.18's names on either."""

from copy import deepcopy

from tests.foundry.world import merge

TRACKERS = "system.additionalresources.tracker"
MOVED_SETTINGS = {
    "whisper-status-effects": "whisper-status-effectss",
    "only-gms-open-add": "damage.only-gms-open-add",
    "default-hitlocation": "damage.default-hitlocation",
    "show-the-math": "damage.show-the-math",
    "default-add-action": "damage.default-action",
    "combat-simple-damage": "damage.simple-add",
    "combat-apply-divisor": "damage.apply-divisor",
    "combat-blunt-trauma": "damage.blunt-trauma",
    "combat-body-hits": "damage.body-hits",
    "combat-location-modifiers": "damage.location-modifiers",
}


class Layout018:
    name = "0.18"
    migrates = False
    tracker_key = "value"

    def pool(self, stored):
        """What is left of HP or FP."""
        return stored["value"]

    def new_tracker(self, place, *, name, alias, value, most, counts_up):
        """The path of a tracker, and what is stored there."""
        tracker = {"name": name, "alias": alias, "value": value, "min": 0, "max": most, "thresholds": []}
        return f"{TRACKERS}.{place:04}", tracker | {"isDamageType": True, "isDamageTracker": counts_up}

    def changes(self, actor, changes):
        """An update of that stored actor, as this layout takes it."""
        return changes

    def delta(self, actor, delta):
        """The same for a `Delta` of the protocol. Its target may be gone, so `actor` is a function."""
        return delta

    def setting(self, key):
        return key

    def rows(self, actor, where):
        """The `equipment`, `melee` or `ranged` of a stored actor, in order. Each has a `name`."""
        system = actor["system"]
        return list((system["equipment"]["carried"] if where == "equipment" else system[where]).values())

    def dr_changes(self, actor, where, dr):
        key = _key_of(actor["system"]["hitlocations"], where)
        return {f"system.hitlocations.{key}.{field}": dr for field in ("dr", "import")}


class Layout1:
    name = "1.0"
    migrates = True
    tracker_key = "currentValue"

    def pool(self, stored):
        return stored["max"] - stored["damage"]

    def new_tracker(self, place, *, name, alias, value, most, counts_up):
        id_ = f"Tracker{place:09}"
        tracker = {"_id": id_, "name": name, "alias": alias, "currentValue": value, "initialValue": str(most)}
        return f"{TRACKERS}.{id_}", tracker | {"isDamageType": True, "isAccumulator": counts_up}

    def changes(self, actor, changes):
        changes = dict(changes)
        for pool in ("HP", "FP"):
            if f"system.{pool}.value" in changes:
                most = changes.get(f"system.{pool}.max", actor["system"][pool]["max"])
                changes[f"system.{pool}.damage"] = most - changes.pop(f"system.{pool}.value")
        return changes

    def delta(self, actor, delta):
        pool = {"system.HP.value": "HP", "system.FP.value": "FP"}.get(delta["path"])
        if pool is None:
            return delta
        floor = None if delta.get("cap") is None else actor()["system"][pool]["max"] - delta["cap"]
        return {"path": f"system.{pool}.damage", "by": -delta["by"], "floor": floor}

    def setting(self, key):
        return MOVED_SETTINGS.get(key, key)

    def rows(self, actor, where):
        if where == "equipment":
            pieces = [item for item in actor["items"] if item["type"] == "equipment"]
            pieces.sort(key=lambda item: item["sort"])
            return [
                item["system"] | {"name": item["name"]}
                for item in pieces
                if item["system"]["_carried"] and not item["system"]["containedBy"]
            ]
        return [
            action | {"name": action["name"] or item["name"]}
            for item in actor["items"]
            for action in item["system"]["actions"].values()
            if action["type"] == f"{where}Attack"
        ]

    def dr_changes(self, actor, where, dr):
        return {f"system.hitlocationsV2.{_key_of(actor['system']['hitlocationsV2'], where)}.importedDR": dr}


def _key_of(locations, where):
    return next(key for key, location in locations.items() if location["where"] == where)


LAYOUTS = {layout.name: layout for layout in (Layout018(), Layout1())}

_BLANKS = {
    **{pool: {"value": 10, "max": 10} for pool in ("FP", "QP")},
    **{key: {} for key in ("basicmove", "basicspeed", "conditions", "encumbrance", "traits")},
    "conditionalinjury": {"RT": {"value": 0}, "injury": {}},
}


def completed(source):
    """A 0.18 actor with the parts that a real one always has, and that 1.0's migration takes for granted."""
    system = merge(deepcopy(_BLANKS), source["system"])
    system["encumbrance"] = system["encumbrance"] or {
        "00000": {"dodge": system.get("currentdodge", 0), "current": True}
    }
    for row in system.get("melee", {}).values():
        row |= {score: str(row.get(score, "")) for score in ("parry", "block")}
    return source | {"system": system}
