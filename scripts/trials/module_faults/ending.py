"""What people can see of a world, in a form that two plays of one fight can be compared by."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tests.foundry.client import MODULE_ID
from tests.foundry.records import card_in
from tests.foundry.table import USERS, Table, user_id

GMS = ("cogm", "gm")
WRITE_IDS = ("applied",)
"""These hold the numbers of events, which reconnecting uses up."""
DERIVED_ID = re.compile(r"\b[0-9a-f]{16}\b")

Ending = dict[str, Any]
Spot = tuple[str, int, int]
"""A marker's id, and where it lies."""


def _ours(document: dict[str, Any]) -> Any:
    return document.get("flags", {}).get(MODULE_ID, {})


def rolls(table: Table) -> list[str]:
    """Gives the ids of the messages that people have rolled."""
    return [message["_id"] for message in table.world.documents["ChatMessage"] if message["rolls"]]


def _plain(table: Table, value: object) -> str:
    """Ids differ from one world to the next, and either GM may be the one who clicks."""
    text = json.dumps(value, sort_keys=True, ensure_ascii=False)
    for number, id_ in enumerate(rolls(table), 1):
        text = text.replace(id_, f"roll {number}")
    for gm in GMS:
        text = text.replace(user_id(gm), "a GM").replace(USERS[gm][0], "a GM")
    return DERIVED_ID.sub("an id", text)


def cards(table: Table) -> dict[str, str]:
    """Gives each card by its message's id: who is shown it, and all that it holds but its write's id.

    One that is kept in lines is read whole. Which forms the world had by then, and which lines an earlier
    drawing left behind, make no difference to anybody.
    """
    found = {}
    for message in table.world.documents["ChatMessage"]:
        if card := card_in(table.world, message):
            held = {key: value for key, value in card.items() if key != "write"}
            found[message["_id"]] = [message["content"], sorted(message["whisper"]), held]
    plain = json.loads(_plain(table, list(found.values())))
    return {id_: json.dumps(card, ensure_ascii=False) for id_, card in zip(found, plain, strict=True)}


def spaces_flung(table: Table, drawing: dict[str, Any]) -> int:
    """Gives how far from its owner a new marker lies.

    Its side is random by design. It is drawn from the marker's id, which differs in every world.
    """
    owner = table.world.find(_ours(drawing)["marker"]["token"])
    size = table.world.find(table.scene.uuid)["grid"]["size"]
    return int(max(round(abs(drawing[axis] - owner[axis]) / size) for axis in "xy"))


def board(table: Table, tokens: Sequence[Any], flung: Mapping[Spot, int]) -> Ending:
    """Gives the sheets, the tokens' places and the markers. `flung` has each marker as it was made."""
    seen: Ending = {}
    for token in tokens:
        actor = table.actor(token)
        flags = {key: value for key, value in _ours(actor).items() if key not in WRITE_IDS}
        # Game Aid keeps the maneuver as an effect, which its own code writes in the active GM's page.
        effects = [effect["statuses"] for effect in actor["effects"] if "maneuver" not in effect["statuses"]]
        seen |= {
            f"{token.name}'s HP and FP": [actor["system"][pool]["value"] for pool in ("HP", "FP")],
            f"{token.name}'s effects": sorted(effects),
            f"{token.name}'s flags": _plain(table, flags),
            f"{token.name}'s rows": _plain(
                table, [actor["system"].get(key) for key in ("equipment", "melee")]
            ),
            f"{token.name}'s place": table.position(token),
        }
    drawings = table.world.find(table.scene.uuid).get("drawings", [])
    markers = [
        [one["text"], flung.get((one["_id"], one["x"], one["y"])), one["hidden"], _ours(one)]
        for one in drawings
    ]
    return seen | {"markers": sorted(_plain(table, marker) for marker in markers)}


def differences(wanted: Ending, found: Ending) -> Iterator[str]:
    """Says in a line each what is not as it should be."""
    for key, value in wanted.items():
        if value == found[key]:
            continue
        if key == "cards" and len(value) != len(found[key]):
            yield f"cards: {len(found[key])}, not {len(value)}"
        one, other = value, found[key]
        if key == "cards":
            one, other = ([card for card in a if card not in b] for a, b in ((one, other), (other, one)))
            one, other = (re.sub(r"(<[^>]*>|\\+n|\s)+", " ", str(a)) for a in (one, other))
            if one == other:
                one, other = value, found[key]
        yield f"{key}: {_contrast(str(other), str(one))}"


def _contrast(found: str, wanted: str) -> str:
    """Leaves out the start that two long texts share."""
    same = next((n for n, (a, b) in enumerate(zip(found, wanted, strict=False)) if a != b), 0)
    start = max(0, same - 80)
    return f"{found[start : start + 300]}, not {wanted[start : start + 300]}"
