"""The world's stored documents, and the writes to them that Foundry's server would allow."""

from copy import deepcopy

ROOTS = ("User", "Actor", "Scene", "Combat", "ChatMessage")
EMBEDDED = {
    "Token": "tokens",
    "Wall": "walls",
    "Region": "regions",
    "Drawing": "drawings",
    "Tile": "tiles",
    "Note": "notes",
    "Item": "items",
    "ActiveEffect": "effects",
    "Combatant": "combatants",
}
OWNER = 3
PLAYER, TRUSTED, ASSISTANT, GAMEMASTER = 1, 2, 3, 4


class RefusedWriteError(Exception):
    pass


def merge(target, changes):
    """Objects merge and lists are replaced; `-=key` deletes and `==key` replaces."""
    for key, value in changes.items():
        if key.startswith("-="):
            target.pop(key[2:], None)
        elif key.startswith("=="):
            target[key[2:]] = deepcopy(value)
        elif isinstance(value, dict):
            if not isinstance(target.get(key), dict):
                target[key] = {}
            merge(target[key], value)
        else:
            target[key] = deepcopy(value)
    return target


def _with_id(members, id_):
    return next((member for member in members if member["_id"] == id_), None)


def _overlay(base, delta):
    members = {member["_id"]: member for member in [*base, *delta]}
    return [member for member in members.values() if not member.get("_tombstone")]


class World:
    def __init__(self):
        self.documents = {name: [] for name in ROOTS}
        self.settings = {}

    def find(self, uuid):
        """The stored form of a document. For an unlinked token's actor, that is the token's delta."""
        steps = uuid.split(".")
        found = None
        for name, id_ in zip(steps[::2], steps[1::2], strict=True):
            if found is not None and name == "Actor":
                found = found.setdefault("delta", {})
            elif (found := _with_id(self._members(found, name), id_)) is None:
                raise RefusedWriteError(f'{name} "{id_}" does not exist!')
        return found

    def actor(self, uuid):
        """A copy of the stored actor of a token, delta included, or of a world actor."""
        found = self.find(uuid)
        if uuid.startswith("Actor."):
            return deepcopy(found)
        actor = deepcopy(self.find(f"Actor.{found['actorId']}"))
        if found["actorLink"]:
            return actor
        delta = deepcopy(found.get("delta", {}))
        lists = {key: _overlay(actor.get(key, []), delta.pop(key, [])) for key in ("items", "effects")}
        return merge(actor, delta) | lists

    def write(self, user_id, action, name, parent, data):
        """Applies one operation; gives the type and sources of the top-level documents that it touched."""
        for entry in data:
            self._check(user_id, action, name, parent, entry)
        for entry in data:
            getattr(self, f"_{action}")(name, parent, entry)
        if parent:
            root, id_ = parent.split(".")[:2]
            return root, [self.find(f"{root}.{id_}")]
        return name, [] if action == "delete" else [self.find(f"{name}.{entry['_id']}") for entry in data]

    def role(self, user_id):
        return self.find(f"User.{user_id}")["role"]

    def _members(self, parent, name):
        return self.documents[name] if parent is None else parent.setdefault(EMBEDDED[name], [])

    def _siblings(self, name, parent):
        return self._members(parent and self.find(parent), name)

    def _inherited(self, name, parent, id_):
        """What an unlinked token's actor has by that id from its base."""
        if not parent or ".Actor." not in parent:
            return None
        return _with_id(self._siblings(name, f"Actor.{parent.rsplit('.')[-1]}"), id_)

    def _create(self, name, parent, source):
        siblings = self._siblings(name, parent)
        # An unlinked token's actor may take again an id that it had from its base, and has deleted.
        siblings[:] = [one for one in siblings if one != {"_id": source["_id"], "_tombstone": True}]
        if _with_id(siblings, source["_id"]):
            raise RefusedWriteError(f"The _id [{source['_id']}] already exists within the {name} collection")
        siblings.append(deepcopy(source))

    def _update(self, name, parent, changes):
        id_ = changes["_id"]
        inherited = self._inherited(name, parent, id_)
        if inherited and not _with_id(self._siblings(name, parent), id_):
            self._create(name, parent, inherited)
        target = self.find(".".join(filter(None, [parent, name, id_])))
        merge(target, {key: value for key, value in changes.items() if key != "_id"})

    def _delete(self, name, parent, id_):
        siblings = self._siblings(name, parent)
        inherited = self._inherited(name, parent, id_)
        if not inherited and not _with_id(siblings, id_):
            raise RefusedWriteError(f'{name} "{id_}" does not exist!')
        siblings[:] = [member for member in siblings if member["_id"] != id_]
        if inherited:
            siblings.append({"_id": id_, "_tombstone": True})

    def _check(self, user_id, action, name, parent, entry):
        if self.role(user_id) < ASSISTANT and not self._player_may(user_id, action, name, parent, entry):
            user = self.find(f"User.{user_id}")["name"]
            raise RefusedWriteError(f"User {user} lacks permission to {action} {name}")

    def _player_may(self, user_id, action, name, parent, entry):
        id_ = entry if action == "delete" else entry["_id"]
        uuid = ".".join(filter(None, [parent, name, id_]))
        match name, action:
            case "ChatMessage", "create":
                return entry["author"] == user_id
            case "ChatMessage", _:
                return self.find(uuid)["author"] == user_id and (action == "delete" or "author" not in entry)
            case "Drawing" | "Note", "create":
                return self.role(user_id) >= TRUSTED
            case "User", "update":
                return id_ == user_id and "role" not in entry
            case "Combat", "update":
                return set(entry) <= {"_id", "round", "turn"}
            case "Combatant", "update":
                return self._owns(user_id, f"Actor.{self.find(uuid)['actorId']}")
            case ("Actor" | "Token", "update") | ("Item" | "ActiveEffect", _):
                return "ownership" not in entry and self._owns(user_id, uuid)
        return False

    def _owns(self, user_id, uuid):
        steps = uuid.split(".")
        holder = ".".join(steps[: 4 if steps[0] == "Scene" else 2])
        if steps[0] == "Scene" and not self.find(holder)["actorId"]:
            return False
        ownership = self.actor(holder).get("ownership", {})
        return ownership.get(user_id, ownership.get("default", 0)) >= OWNER
