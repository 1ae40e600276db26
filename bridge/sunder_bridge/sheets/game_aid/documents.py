"""Makes documents that Foundry accepts, with ids that come out the same every time."""

from hashlib import sha256
from typing import Any


def lasting_id(owner: str, thing: str) -> str:
    """Makes the id of one owner's thing."""
    return sha256(f"{owner}/{thing}".encode()).hexdigest()[:16]


def actor_document(
    name: str, system: dict[str, Any], items: list[dict[str, Any]], version: str
) -> dict[str, Any]:
    """Wraps a character's data as Export Data would, under that version of Game Aid."""
    return {
        "_id": lasting_id(name, "actor"),
        "name": name,
        "type": "character",
        "img": "icons/svg/mystery-man.svg",
        "system": system,
        "prototypeToken": {"name": name},
        "items": items,
        "effects": [],
        "flags": {},
        "_stats": {"systemId": "gurps", "systemVersion": version},
    }
