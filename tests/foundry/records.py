"""Reads what the module stores in a short form, as docs/development.md describes it, without the module."""

import json
import re
from copy import deepcopy

from tests.foundry.client import MODULE_ID


def card_in(world, message):
    """A message's card as if it were kept whole, with the players' version as `html`. Empty for any other."""
    card = message.get("flags", {}).get(MODULE_ID, {}).get("card", {})
    if card.get("version") != 2:
        return card and {"html": message["content"], **_without(card, "lines", "all", "gm", "number")}
    actions = []

    def numbered(found):
        actions.append(json.loads(found[1].replace(" #N", f" #{card['number']}")))
        return f'data-sunder-action="{len(actions) - 1}"'

    def version(names):
        html = "".join(_filled(world, *card["lines"][name]) for name in names.split())
        html = re.sub(r' data-chosen="([^"]*)"(.*?<option value="\1")', r"\2 selected", html)
        return re.sub(r"data-does='([^']*)'", numbered, html)

    drawn = {"html": version(card["all"]), "gm_html": card["gm"] and version(card["gm"]), "actions": actions}
    return _without(card, "lines", "all", "gm", "number") | drawn


def _filled(world, form, *words):
    if "<" not in form:
        form = world.settings[f"{MODULE_ID}.form-{form}"]["html"]
    return "".join(piece + word for piece, word in zip(form.split("<>"), [*words, ""], strict=True))


def _without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


def ledger_in(world):
    """The ledger in the shape of version 1, but that its prompts are as they are stored."""
    ledger = deepcopy(world.settings[f"{MODULE_ID}.ledger"])
    if ledger["version"] != 2:
        return ledger
    seen = [{"id": id_, "at": ledger["floor"] + after} for id_, after in ledger.pop("after_floor")]
    if (turn := ledger["turn"]) and "current" in turn:
        _, combat, round_number, _ = turn["key"].split("/")
        turn |= {"combat": combat, "round": int(round_number)} | turn
    return {"failed": None, "prompts": []} | ledger | {"version": 1, "seen": seen}
